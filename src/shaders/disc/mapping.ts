import { clamp, fract, max, mix, pow, select, vec2 } from 'three/tsl';
import type { Float, Sampler, Vec2, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Patch } from './sphere.ts';

/** How a map lies on the globe. Texture coordinates here run from the image's top left. */
export interface Chart {
  scale: Vec2;
  shift: Float;
  pinch: Float;
  poleMargin: Float;
  isTile: Float;
}

export const groundChart: Chart = {
  scale: planet.mapScale,
  shift: planet.mapShift,
  pinch: planet.pinch,
  poleMargin: planet.poleMargin,
  isTile: planet.isTile,
};

// The branch spares most planets a power for each step of a march.
const stretchAt = (width: Float, chart: Chart): Float =>
  select(chart.pinch.greaterThan(0), pow(width, chart.pinch.negate()), 1);

export function uvAt(angles: Vec2, width: Float, chart: Chart): Vec2 {
  const u = angles.x.mul(chart.scale.x).add(chart.shift);
  const v = (stretch: Float | number) => angles.y.mul(chart.scale.y).mul(stretch).negate().add(0.5);
  const margin = chart.poleMargin;
  // A map with poles is never pinched.
  return vec2(
    u,
    select(margin.greaterThan(0), clamp(v(1), margin, margin.oneMinus()), fract(v(stretchAt(width, chart)))),
  );
}

/** A patch's place on a chart. */
export interface Lookup {
  /** Turns a rise along u and v into one for each radius walked east and north. */
  slope(alongUv: Vec2): Vec2;
  /** Reads a map here, or `walk` radii east and north of here. */
  read(map: Sampler, walk?: Vec2): Vec4;
  /** The same at one mip level, which costs less. */
  peek(map: Sampler, level: Float, walk?: Vec2): Vec4;
}

export function lookupAt(patch: Patch, chart: Chart): Lookup {
  const { angles, width } = patch;
  const uv = uvAt(angles, width, chart).toVar();
  // Rows of a 2:1 map hold less detail toward the poles. Their true gradient would pick the last mip level: a grey dot.
  const rowWidth = max(width, mix(0.125, 0.01, chart.isTile));
  const perWidth = rowWidth.reciprocal().toVar();
  const pinchRate = chart.pinch.mul(angles.y).mul(patch.radial.y).mul(perWidth).add(1);
  // Texture units for each radius walked east and north.
  const perRadius = chart.scale.mul(vec2(perWidth, stretchAt(rowWidth, chart).mul(pinchRate).negate())).toVar();
  const dx = patch.dx.mul(perRadius).toVar();
  const dy = patch.dy.mul(perRadius).toVar();
  return {
    slope: (alongUv) => alongUv.mul(perRadius),
    peek: (map, level, walk) => map.level(walk ? uv.add(walk.mul(perRadius)) : uv, level),
    read: (map, walk) => map.grad(walk ? uv.add(walk.mul(perRadius)) : uv, dx, dy),
  };
}
