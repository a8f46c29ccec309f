import { nearestRadius } from '../../geo/ground-in-view.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { clamp, cos, sin } from '../../core/math.ts';
import { downAt, latitudeAt } from '../../core/tile.ts';
import { shaderOf } from '../../shaders/projections.ts';
import type { ViewUniforms } from '../../shaders/tiles.ts';

/** The point on the Mercator map that the shader measures from, and the size of one device pixel on the nearest ground. */
export interface Anchor {
  readonly across: number;
  readonly down: number;
  readonly pixel: number;
}

const LAST_LATITUDE = latitudeAt(0);

export function writeAnchor(uniforms: ViewUniforms, viewport: Viewport): Anchor {
  const { latitude, longitude } = shaderOf(viewport.projection).writeAnchor(uniforms, viewport);
  const parallel = clamp(latitude, -LAST_LATITUDE, LAST_LATITUDE);
  uniforms.parallel.set(sin(parallel), cos(parallel) ** 2, sin(latitude) - sin(parallel));
  return {
    across: longitude / 360 + 0.5,
    down: downAt(parallel),
    pixel: 1 / (2 * Math.PI * nearestRadius(viewport) * cos(parallel)),
  };
}
