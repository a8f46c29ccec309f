import { nothing, render, type ReactiveElement } from 'lit';
import type { CameraRig } from '../../model/rig.ts';
import type { Point } from '../../geo/viewport.ts';
import { controlsOf } from '../../spec/controls.ts';
import type { Values } from '../../spec/parameters.ts';
import { adoptSheet, create } from '../common/dom.ts';
import { turnOnClick } from './click-to-turn.ts';
import { HandSteering } from '../../model/hand-steering.ts';
import { PointerController } from './pointer.ts';
import type { SteeringOptions } from '../../model/steering.ts';
import { styles } from './styles.ts';
import { ZoomController } from './zoom.ts';

export interface ControlsOptions extends SteeringOptions {
  /** The corner that holds the planet's buttons. */
  readonly box: HTMLElement;
  readonly values: () => Values;
  /** Gives a function from the viewport's coordinates to the view's. */
  readonly measure: () => (event: MouseEvent) => Point;
  readonly focusCanvas: () => void;
  /** True if the click chose a point or a line of the planet's data. */
  readonly isOnMark: (click: MouseEvent) => boolean;
}

type Host = ReactiveElement & { readonly zoom: number };

/** The ways in which `controls` lets a visitor turn and zoom the planet. */
export class Controls {
  readonly styles = styles;
  readonly #values: () => Values;
  readonly #frame: HTMLElement;
  readonly #zoomButtons = create('div', { className: 'part' });
  readonly #zoom: ZoomController;

  constructor(host: Host, frame: HTMLElement, rig: CameraRig, options: ControlsOptions) {
    const { values, measure, focusCanvas, isOnMark, viewport } = options;
    const steering = new HandSteering(rig, options);
    const pointOf = (event: MouseEvent) => measure()(event);
    this.#values = values;
    this.#frame = frame;
    this.#zoom = new ZoomController(host, frame, steering, { values, pointOf });
    options.box.prepend(this.#zoomButtons);
    adoptSheet(host, styles);
    host.addController(this);
    new PointerController(host, frame, steering, {
      isEnabled: () => this.isTurnable,
      limitZoom: (factor) => (this.#zoom.isEnabled ? this.#zoom.limit(host.zoom * factor) / host.zoom : null),
      zoom: () => host.zoom,
      measure,
      focusCanvas,
    });
    turnOnClick(frame, rig, steering, { controls: () => controlsOf(values()), pointOf, viewport, isOnMark });
  }

  get isTurnable(): boolean {
    return controlsOf(this.#values()).turns;
  }

  hostUpdated(): void {
    this.#frame.classList.toggle('turnable', this.isTurnable);
    this.#frame.classList.toggle('zoomable', this.#zoom.isEnabled);
    render(this.#zoom.isEnabled ? this.#zoom.render() : nothing, this.#zoomButtons);
  }
}
