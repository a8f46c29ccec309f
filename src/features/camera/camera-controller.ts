import { perspective } from '../../geo/perspective/projection.ts';
import { usePerspective } from '../../geo/projections.ts';
import type { FeatureHost, PageFeature } from '../host.ts';

/** Lets a planet be seen in perspective, and from any direction. */
export class CameraController implements PageFeature {
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    usePerspective(perspective);
    host.model.hasCamera = true;
    this.#host = host;
  }

  hostUpdate(): void {
    void this.#host;
  }
}
