import { Matrix3 } from 'three/webgpu';
import { ballLatitude, onBall } from '../../geo/projection.ts';
import { onDisc, type Viewport } from '../../geo/viewport.ts';
import { clamp, cos, RADIANS_PER_DEGREE, sin } from '../../core/math.ts';
import { downAt, latitudeAt } from '../../core/tile.ts';
import type { ViewUniforms } from '../../shaders/tiles.ts';

/** The place on the map that the shader counts from, and the size there of one of the box's pixels. */
export interface Anchor {
  readonly across: number;
  readonly down: number;
  readonly pixel: number;
}

const LAST_LATITUDE = latitudeAt(0);
const spin = new Matrix3();

/** The anchor is under the box's centre, or where that is off the globe, at the disc's. */
export function writeAnchor(uniforms: ViewUniforms, viewport: Viewport): Anchor {
  const { width, height, radius, flattening } = viewport;
  const centre = onBall(...onDisc(viewport, { x: width / 2, y: height / 2 }), viewport);
  const [east, up] = Math.hypot(...centre) < 0.999 ? centre : [0, 0];
  uniforms.halfBox.set(...onBall(width / 2 / radius, 0, viewport), ...onBall(0, height / 2 / radius, viewport));
  uniforms.toCentre.set(centre[0] - east, centre[1] - up);
  const normal = uniforms.normal.set(east, up, Math.sqrt(1 - east * east - up * up));

  const [lean, polar] = [ballLatitude(viewport), 1 - flattening];
  const toGround = uniforms.toGround.set(1, 0, 0, 0, polar * cos(lean), polar * sin(lean), 0, -sin(lean), cos(lean));
  const { x, y, z } = uniforms.ground.copy(normal).applyMatrix3(toGround);
  const [turn, offAxis] = [Math.atan2(x, z) / RADIANS_PER_DEGREE, Math.hypot(x, z)];
  toGround.premultiply(spin.set(cos(turn), 0, -sin(turn), 0, 1, 0, sin(turn), 0, cos(turn)));
  uniforms.ground.set(0, y, offAxis);

  const latitude = Math.atan2(y, offAxis) / RADIANS_PER_DEGREE;
  const parallel = clamp(latitude, -LAST_LATITUDE, LAST_LATITUDE);
  uniforms.parallel.set(sin(parallel), cos(parallel) ** 2, sin(latitude) - sin(parallel));
  return {
    across: (viewport.longitude + turn) / 360 + 0.5,
    down: downAt(parallel),
    pixel: 1 / (2 * Math.PI * radius * cos(parallel)),
  };
}
