import { clamp, dot, fract, max, mix, pow, select, vec2 } from 'three/tsl';
import type { Float, Sampler, Vec2, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import type { Patch } from './sphere.ts';

/** How a map is wrapped around the planet. Texture coordinates start at the image's top left. */
export interface Chart {
  scale: Vec2;
  shift: Float;
  poleMargin: Float;
  /** Absent where the map wraps the globe just once. */
  repeat: Repeat | undefined;
}

interface Repeat {
  pinch: Float;
  isTile: Float;
}

export const groundChart = (variant: Pick<Variant, 'repeats'>): Chart => ({
  scale: planet.mapScale,
  shift: planet.mapShift,
  poleMargin: planet.poleMargin,
  repeat: variant.repeats ? { pinch: planet.pinch, isTile: planet.isTile } : undefined,
});

// The branch saves an unpinched map from computing a power in each step of a ray march.
const stretchAt = (width: Float, { pinch }: Repeat): Float =>
  select(pinch.greaterThan(0), pow(width, pinch.negate()), 1);

export function uvAt(angles: Vec2, width: Float, { scale, shift, poleMargin, repeat }: Chart): Vec2 {
  const u = angles.x.mul(scale.x).add(shift);
  const v = (latitude: Float) => latitude.mul(scale.y).negate().add(0.5);
  // A map with poles is never pinched.
  const betweenPoles = clamp(v(angles.y), poleMargin, poleMargin.oneMinus());
  if (!repeat) return vec2(u, betweenPoles);
  return vec2(u, select(poleMargin.greaterThan(0), betweenPoles, fract(v(angles.y.mul(stretchAt(width, repeat))))));
}

/**
 * Limits how narrow a 2:1 map's rows count as near the poles. Their true gradient would select the last mip level, and
 * leave a grey dot.
 */
const NARROWEST_ROW = 0.125;

/** Texture units for each radius walked east and north. */
function perRadiusAt({ angles, width, radial }: Patch, { scale, repeat }: Chart): Vec2 {
  if (!repeat) return scale.mul(vec2(max(width, NARROWEST_ROW).reciprocal(), -1));
  const rowWidth = max(width, mix(NARROWEST_ROW, 0.01, repeat.isTile));
  const perWidth = rowWidth.reciprocal().toVar();
  const pinchRate = repeat.pinch.mul(angles.y).mul(radial.y).mul(perWidth).add(1);
  return scale.mul(vec2(perWidth, stretchAt(rowWidth, repeat).mul(pinchRate).negate()));
}

/** Reads maps at one patch of ground. */
export interface Lookup {
  /** Converts a slope along u and v into a slope per radius eastward and northward. */
  slope(alongUv: Vec2): Vec2;
  /** Reads a map here, or `walk` radii east and north of here. */
  read(map: Sampler, walk?: Vec2): Vec4;
  /** Like `read`, but cheaper where the map is magnified. The map must be no larger than `planet.broadMapSize`. */
  readBroad(map: Sampler, walk?: Vec2): Vec4;
  /** Like `read`, but at a single mip level, which is cheaper. */
  peek(map: Sampler, level: Float, walk?: Vec2): Vec4;
}

/**
 * A map counts as magnified if a step to the next pixel and a step to the next row, added as squares, cross fewer texels
 * than this. One bilinear sample then does for anisotropic filtering, which takes a GPU several times as long.
 */
const MAGNIFIED_TEXELS = 1.45;

/** With `aside`, every read is moved that many radii east and north. */
export function lookupAt(patch: Patch, chart: Chart, aside?: Vec2): Lookup {
  const uv = uvAt(patch.angles, patch.width, chart).toVar();
  const perRadius = perRadiusAt(patch, chart).toVar();
  if (aside) uv.addAssign(aside.mul(perRadius));
  const dx = patch.dx.mul(perRadius).toVar();
  const dy = patch.dy.mul(perRadius).toVar();
  const uvOf = (walk?: Vec2) => (walk ? uv.add(walk.mul(perRadius)) : uv);
  const squaredSpan = dx.mul(dx).add(dy.mul(dy)).toVar();
  const isMagnified = dot(squaredSpan, planet.broadMapSize.mul(planet.broadMapSize))
    .lessThan(MAGNIFIED_TEXELS ** 2)
    .toVar();
  return {
    slope: (alongUv) => alongUv.mul(perRadius),
    peek: (map, level, walk) => map.level(uvOf(walk), level),
    read: (map, walk) => map.grad(uvOf(walk), dx, dy),
    readBroad(map, walk) {
      const at = uvOf(walk).toVar();
      return select(isMagnified, map.level(at), map.grad(at, dx, dy)).toVar() as Vec4;
    },
  };
}
