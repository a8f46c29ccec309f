import { Break, float, If, int, Loop, select, vec2, vec3, vec4 } from 'three/tsl';
import { RADIANS_PER_DEGREE, wrap } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';
import { DEVIATIONS, STEEPEST, SWATCH_SIZE } from '../../worlds/swatches/field.ts';
import type { Patch } from '../disc/sphere.ts';
import type { Float, Sampler, Vec2, Vec4 } from '../nodes.ts';
import { turn } from '../turn.ts';
import { planet, SWATCH_SCALES, type Uniforms } from '../uniforms.ts';
import { ramp } from './cheap.ts';

/**
 * Lays a swatch (worlds/swatches/) over the globe at several scales. It lies on Mercator's projection, which keeps circles
 * round and has no seam. A point of that map, taken as a complex number, is multiplied by a pair of whole numbers to give
 * its place on the swatch. That turns the swatch as well as shrinking it, and it still fits around the equator.
 */

export type Repeats = readonly [along: number, across: number];

/** Each scale is the one before it, multiplied by this. It is five times smaller, and turned by 53°. */
const STEP: Repeats = [3, 4];
const RATIO = Math.hypot(...STEP);
/** The index of the largest scale that shows at the equator. Mercator's projection shrinks the ones before it to fit the poles. */
export const MAIN_SCALE = 2;
/** A scale fades in as its texels shrink between these multiples of the main scale's at the equator. */
const LARGEST = [1.5, 2.1] as const;

const times = ([a, b]: Repeats, [c, d]: Repeats): Repeats => [a * c - b * d, a * d + b * c];

/**
 * Writes where the place looked at lies on each scale. The shader adds only the small step from there, so the detail
 * stays precise close up.
 */
export function writeScales(uniforms: Uniforms, { latitude, longitude }: Place, repeats: Repeats): void {
  const side = latitude < 0 ? -1 : 1;
  const stretch = Math.fround(Math.tan((45 + Math.min(Math.abs(latitude), 89.99) / 2) * RADIANS_PER_DEGREE));
  const place: Repeats = [longitude / 360, (side * Math.log(stretch)) / (2 * Math.PI)];
  uniforms.swatchAnchor.set(
    stretch,
    side,
    (2 * Math.PI) / (SWATCH_SIZE * Math.hypot(...repeats) * RATIO ** MAIN_SCALE),
  );
  uniforms.swatchScales.reduce((factor, scale) => {
    const [u, v] = times(place, factor);
    scale.set(wrap(u, 1), wrap(v, 1), ...factor);
    return times(factor, STEP);
  }, repeats);
}

/** The angle that a texel of the main scale spans at the equator. */
export const mainTexel = planet.swatchAnchor.z;

/** The logarithm of `a` over `b`. A GPU's own is off by metres of ground where the two are nearly equal. */
function logRatio(a: Float, b: Float): Float {
  const x = a.sub(b).div(a.add(b)).toVar();
  return select(
    x.abs().lessThan(0.02),
    x
      .pow3()
      .mul(2 / 3)
      .add(x.mul(2)),
    a.div(b).log(),
  );
}

/** A patch on Mercator's projection, in turns of the globe from the place looked at. */
export interface Spot {
  readonly at: Vec2;
  readonly dx: Vec2;
  readonly dy: Vec2;
  readonly width: Float;
  /** The side of a square with the area of the pixel's ground, in texels of the main scale at the equator. */
  readonly footprint: Float;
}

export function spotOf({ angles, radial, width, dx, dy }: Patch): Spot {
  const { x: stretch, y: side } = planet.swatchAnchor;
  const north = logRatio(radial.y.mul(side).add(1).max(1e-7).div(width).toVar(), stretch).mul(side);
  const perRadius = float(0.5 / Math.PI)
    .div(width)
    .toVar();
  return {
    at: vec2(angles.x, north)
      .mul(0.5 / Math.PI)
      .toVar(),
    dx: dx.mul(perRadius).toVar(),
    dy: dy.mul(perRadius).toVar(),
    width,
    footprint: dx.x.mul(dy.y).sub(dx.y.mul(dy.x)).abs().sqrt().div(mainTexel).toVar(),
  };
}

const readAt = (swatch: Sampler, { at, dx, dy }: Spot, { xy: offset, zw: factor }: Vec4): Vec4 =>
  swatch.grad(turn(at, factor).add(offset), turn(dx, factor), turn(dy, factor)).toVar();

/** Reads a swatch at one scale. */
export const readScale = (swatch: Sampler, spot: Spot, index: number): Vec4 =>
  readAt(swatch, spot, planet.swatchScales.element(int(index)).toVar());

/** The sum of a swatch of relief over its scales. Everything is 0 on average, and where the detail is too far to see. */
export interface Relief {
  /** In standard deviations. */
  readonly height: Float;
  /** Eastward and northward. */
  readonly slope: Vec2;
  /** In standard deviations. */
  readonly tone: Float;
}

/** The slopes and the tones of each scale are this much weaker than those of the one before, and its heights this much lower. */
const [GENTLER, LOWER] = [0.82, 0.45];

/**
 * Adds up the scales that can be seen, and multiplies them by `strength`. One is left out when a pixel spans more than
 * `reach` of its texels.
 */
export function reliefAt(swatch: Sampler, spot: Spot, reach: number, strength: Float): Relief {
  const sum = vec4(0).toVar();
  If(strength.greaterThan(0), () => {
    const first = int(MAIN_SCALE).toVar();
    // The size of the first scale's texels here, as a multiple of the main scale's at the equator.
    const size = float(spot.width).toVar();
    for (let scale = MAIN_SCALE; scale > 0; scale--) {
      If(size.lessThan(LARGEST[1] / RATIO), () => {
        first.subAssign(1);
        size.mulAssign(RATIO);
      });
    }
    const span = spot.footprint.div(size.mul(reach)).toVar();
    // While the first scale fades in, the weights of the others slide down by one scale.
    const share = ramp(LARGEST[1], LARGEST[0], size).toVar();
    const weights = vec2(strength).toVar();
    Loop({ type: 'int', start: first, end: int(SWATCH_SCALES) }, ({ i }) => {
      If(span.greaterThan(1), () => void Break());
      const scale = planet.swatchScales.element(i).toVar();
      const texel = readAt(swatch, spot, scale).sub(0.5).toVar();
      const shown = weights.mul(ramp(1, 0.4, span).mul(share)).toVar();
      const turnBack = scale.zw.mul(vec2(1, -1)).normalize();
      sum.addAssign(vec4(texel.r.mul(shown.y), vec3(turn(texel.gb, turnBack), texel.a).mul(shown.x)));
      weights.mulAssign(
        vec2(GENTLER - 1, LOWER - 1)
          .mul(share)
          .add(1),
      );
      share.assign(1);
      span.mulAssign(RATIO);
    });
    sum.mulAssign(vec4(2 * DEVIATIONS, 2 * STEEPEST, 2 * STEEPEST, 2 * DEVIATIONS));
  });
  return { height: sum.r, slope: sum.gb, tone: sum.a };
}
