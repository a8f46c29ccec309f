import { nothing } from 'lit';
import { HandSteering } from '../../model/hand-steering.ts';
import { controlsOf } from '../../spec/controls.ts';
import type { FeatureHost, PageFeature } from '../host.ts';
import { turnOnClick } from './click-to-turn.ts';
import { PointerController } from './pointer.ts';
import { styles } from './styles.ts';
import { ZoomController } from './zoom.ts';

/** Two fingers that move up or down would otherwise scroll the page, and end the gesture. */
function keepTwoFingers(event: TouchEvent): void {
  if (event.touches.length > 1 && event.cancelable) event.preventDefault();
}

/** The `controls` attribute, which lets the user turn and zoom the planet, and swing the camera. */
export class Controls implements PageFeature {
  readonly styles = styles;
  readonly #host: FeatureHost;
  readonly #zoom: ZoomController;

  constructor(host: FeatureHost) {
    const steering = new HandSteering(host.model);
    this.#host = host;
    this.#zoom = new ZoomController(host, steering);
    new PointerController(host, steering, this.#zoom);
    turnOnClick(host, steering);
  }

  get isTurnable(): boolean {
    return controlsOf(this.#host.model.values).turns;
  }

  render(): unknown {
    return this.#zoom.isEnabled ? this.#zoom.render() : nothing;
  }

  hostUpdated(): void {
    const frame = this.#host.frame();
    const { classList } = frame;
    const { zooms, pitches } = controlsOf(this.#host.model.values);
    classList.toggle('turnable', this.isTurnable);
    classList.toggle('zoomable', zooms);
    classList.toggle('two-fingered', zooms || pitches);
    // A listener that can cancel a scroll slows down all scrolling, so it is there only while it is needed.
    if (zooms || pitches) frame.addEventListener('touchmove', keepTwoFingers, { passive: false });
    else frame.removeEventListener('touchmove', keepTwoFingers);
  }
}
