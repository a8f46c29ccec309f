import { html, nothing, render, type ReactiveElement, type TemplateResult } from 'lit';
import type { CameraRig } from '../../camera/rig.ts';
import type { Point } from '../../camera/viewport.ts';
import type { Values } from '../../spec/parameters.ts';
import { adoptSheet } from '../dom.ts';
import { HandSteering } from './hand-steering.ts';
import { PauseButton } from './pause-button.ts';
import { PointerController } from './pointer.ts';
import type { SteeringOptions } from './steering.ts';
import { styles } from './styles.ts';
import { ZoomController } from './zoom.ts';

export interface ControlsOptions extends SteeringOptions {
  /** For its buttons. */
  readonly box: HTMLElement;
  readonly values: () => Values;
  /** Gives a function from the viewport's coordinates to the view's. */
  readonly measure: () => (event: MouseEvent) => Point;
  readonly focusCanvas: () => void;
  readonly prefersStill: () => boolean;
  /** Whether there is anything to pause. */
  readonly moves: () => boolean;
}

type Host = ReactiveElement & { paused: boolean; readonly pauseLabel: string; readonly zoom: number };

/** All that the `controls` attribute adds. */
export class Controls {
  readonly styles = styles;
  readonly #values: () => Values;
  readonly #moves: () => boolean;
  readonly #frame: HTMLElement;
  readonly #box: HTMLElement;
  readonly #zoom: ZoomController;
  readonly #pauseButton: PauseButton;

  constructor(host: Host, frame: HTMLElement, rig: CameraRig, options: ControlsOptions) {
    const { values, measure, focusCanvas, prefersStill } = options;
    const steering = new HandSteering(rig, options);
    this.#values = values;
    this.#moves = options.moves;
    this.#frame = frame;
    this.#box = options.box;
    this.#zoom = new ZoomController(host, frame, steering, { values, pointOf: (event) => measure()(event) });
    this.#pauseButton = new PauseButton(host, prefersStill);
    adoptSheet(host, styles);
    host.addController(this);
    new PointerController(host, frame, steering, {
      isEnabled: () => this.isTurnable,
      limitZoom: (factor) => (this.#zoom.isEnabled ? this.#zoom.limit(host.zoom * factor) / host.zoom : null),
      zoom: () => host.zoom,
      measure,
      focusCanvas,
    });
  }

  get isTurnable(): boolean {
    return this.#values().controls === true || this.#zoom.isEnabled;
  }

  get reducesMotion(): boolean {
    return this.#pauseButton.reducesMotion;
  }

  hostUpdated(): void {
    this.#frame.classList.toggle('turnable', this.isTurnable);
    this.#frame.classList.toggle('zoomable', this.#zoom.isEnabled);
    render(this.#template(), this.#box);
  }

  #template(): TemplateResult | typeof nothing {
    if (!this.#values().controls) return nothing;
    return html`<div class="buttons">
      ${this.#zoom.isEnabled ? this.#zoom.render() : nothing}${this.#moves() ? this.#pauseButton.render() : nothing}
    </div>`;
  }
}
