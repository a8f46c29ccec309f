import { problem, warnOnce } from '../../core/problems.ts';
import { perspective } from '../../geo/perspective/projection.ts';
import { usePerspective } from '../../geo/projections.ts';
import type { FeatureHost, PageFeature } from '../host.ts';

/** A flight waits at most this long for the camera's shaders. */
const LONGEST_WAIT_MS = 3000;

/** Lets a planet be seen in perspective, and from any direction. */
export class CameraController implements PageFeature {
  readonly #host: FeatureHost;
  readonly #onFrame: (() => void)[] = [];

  constructor(host: FeatureHost) {
    usePerspective(perspective);
    host.model.hasCamera = true;
    this.#host = host;
  }

  hostUpdated(): void {
    const { element, model } = this.#host;
    if (model.values.altitude === null || !element.hasAttribute('altitude')) return;
    const distance = element.hasAttribute('zoom') ? 'zoom' : typeof model.values.span === 'number' && 'span';
    if (!distance) return;
    const message = `<flat-planet> ignores ${distance}, because altitude says how near the camera is. Use fov to magnify.`;
    warnOnce(problem('no-effect', message, { attribute: distance }));
  }

  afterFrame(): void {
    if (this.#host.model.drawnViewport?.projection.isOblique) for (const resolve of this.#onFrame.splice(0)) resolve();
  }

  /** Resolves after the camera's next frame, so that a flight does not pass unseen while its shaders compile. */
  async shown(): Promise<void> {
    const { mayAnimate, isWatched } = this.#host.model;
    if (!mayAnimate || !isWatched) return;
    await new Promise<void>((resolve) => {
      this.#onFrame.push(resolve);
      setTimeout(resolve, LONGEST_WAIT_MS);
    });
  }
}
