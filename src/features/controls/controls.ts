import { nothing } from 'lit';
import { HandSteering } from '../../model/hand-steering.ts';
import { controlsOf } from '../../spec/controls.ts';
import type { FeatureHost, PageFeature } from '../host.ts';
import { turnOnClick } from './click-to-turn.ts';
import { PointerController } from './pointer.ts';
import { styles } from './styles.ts';
import { ZoomController } from './zoom.ts';

/** The `controls` attribute, which lets the user turn and zoom the planet. */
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
    const { classList } = this.#host.frame();
    classList.toggle('turnable', this.isTurnable);
    classList.toggle('zoomable', this.#zoom.isEnabled);
  }
}
