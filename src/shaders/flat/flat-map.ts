import { dFdx, dFdy, Fn, vec2, vec3 } from 'three/tsl';
import type { Viewport } from '../../geo/viewport.ts';
import { createFlatUniforms, type FlatUniforms } from '../camera-uniforms.ts';
import { anglesOf } from '../disc/sphere.ts';
import { references, type Float, type Vec2, type Vec3 } from '../nodes.ts';
import type { Cut } from '../projection.ts';

/**
 * The formulas of one flat map, from which `flat-shader.ts` makes a `ProjectionShader`. Directions are unit vectors in
 * body space, and points are in the picture plane. `ProjectionShader` explains sheets, `near` and the members of the same name.
 */
export interface FlatMap {
  /** Writes the uniforms that only this kind of map reads. */
  write?(uniforms: FlatUniforms, viewport: Viewport): void;
  /** Where a direction appears. Lines and areas give `near`, and lone points do not. */
  forward(direction: Vec3, near?: Vec3): Vec2;
  inverse(point: Vec2): Ground;
  sheets(viewport: Viewport, isContinuous: boolean): readonly number[];
  /** `offset` is in the picture plane. */
  cut(direction: Vec3, near: Vec3, offset?: Vec2): Cut;
  /** 1 if the present sheet shows a lone point in this direction, and otherwise 0. By default it shows them all. */
  shows?(direction: Vec3): Float;
  /** These two are as in a `ProjectionShader`. By default the ground faces the viewer, and altitude points up the screen. */
  facing?(direction: Vec3): Float;
  vertical?(direction: Vec3): Vec2;
}

/** The ground at a point of the picture plane. */
export interface Ground {
  /**
   * The step to it from the place looked at, as east, north and up there. Unlike a direction, a short step keeps its
   * precision in a close view.
   */
  readonly step: Vec3;
  /** The share of the pixel that is on the map. */
  readonly coverage: Float;
}

export const flat = references(createFlatUniforms());

/** The sine and the cosine of the latitude that is looked at. */
export const lean = flat.flatCentre.xy;

/** Converts a body-space vector to east, north and up at a latitude that has this sine and cosine. */
export const toLocal = ({ x, y, z }: Vec3, at: Vec2 = lean): Vec3 =>
  vec3(x, y.mul(at.y).sub(z.mul(at.x)), y.mul(at.x).add(z.mul(at.y)));

export const fromLocal = ({ x, y, z }: Vec3, at: Vec2 = lean): Vec3 =>
  vec3(x, y.mul(at.y).add(z.mul(at.x)), z.mul(at.y).sub(y.mul(at.x)));

export const shifted = (point: Vec2, offset: Vec2 | undefined): Vec2 => (offset ? point.add(offset) : point);

export const UP = vec3(0, 0, 1);

/** The angle that has this sine and cosine. Unlike a GPU's own arctangent, it is precise near 0. */
export const angleOf = Fn(([sine, cosine]: [Float, Float]) => anglesOf(vec3(sine, 0, cosine).toVar()).x, {
  sine: 'float',
  cosine: 'float',
  return: 'float',
});

/** The share of a pixel in which a smooth quantity is positive. */
export const shareWhere = (positive: Float): Float =>
  positive
    .div(vec2(dFdx(positive), dFdy(positive)).length().max(1e-12))
    .add(0.5)
    .saturate();
