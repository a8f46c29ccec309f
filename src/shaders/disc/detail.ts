import { dot, float, If, max, min, mix, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import type { Node } from 'three/webgpu';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { turn } from '../turn.ts';
import { planet } from '../uniforms.ts';
import type { Lookup } from './mapping.ts';
import { anglesOf, widthAt, type Patch } from './sphere.ts';

/**
 * The part of the planet that a detail map covers. The map is a piece of an equirectangular map whose own equator runs
 * through the view, so the planet's poles and date line need no special handling.
 */
export interface DetailRegion {
  /** From body space to the region's. */
  frame: Node<'mat3'>;
  /**
   * The centre (xy) and size (zw) as longitude and latitude in the region's space. The size is 0 if there is no map.
   */
  bounds: Vec4;
}

export const groundRegion: DetailRegion = { frame: planet.detailFrame, bounds: planet.detailBounds };
export const cloudRegion: DetailRegion = { frame: planet.cloudDetailFrame, bounds: planet.cloudDetailBounds };

/** The share of a detail map, at each edge, over which it fades into the coarse one. */
export const FEATHER = 0.03;

interface DetailSpot {
  uv: Vec2;
  /** 1 inside the region, and 0 outside. */
  weight: Float;
}

/** Where a body-space direction is on a detail map. */
export function spotIn({ frame, bounds }: DetailRegion, up: Vec3): DetailSpot {
  const spot = { uv: vec2(0).toVar(), weight: float(0).toVar() };
  If(bounds.z.greaterThan(0), () => {
    spot.uv.assign(anglesOf(frame.mul(up).normalize().toVar()).sub(bounds.xy).div(bounds.zw).mul(vec2(1, -1)).add(0.5));
    const inset = min(spot.uv, spot.uv.oneMinus());
    spot.weight.assign(smoothstep(0, FEATHER, min(inset.x, inset.y)));
  });
  return spot;
}

export type DetailLookup = Pick<Lookup, 'read' | 'slope'> & DetailSpot;

export function detailLookupAt(patch: Patch, region: DetailRegion): DetailLookup {
  const spot = spotIn(region, patch.radial);
  const up = region.frame.mul(patch.radial).normalize().toVar();
  const east = vec3(up.z.add(1e-9), 0, up.x.negate()).normalize().toVar();
  // The cosine and sine of the angle from the region's east to the planet's.
  const bearing = vec2(
    dot(region.frame.mul(patch.east), east),
    dot(region.frame.mul(patch.north), east).negate(),
  ).toVar();
  const perRadius = vec2(max(widthAt(up), 0.125), -1)
    .mul(max(region.bounds.zw, 1e-6))
    .reciprocal()
    .toVar();
  const onMap = (walk: Vec2) => turn(walk, bearing).mul(perRadius);
  const [dx, dy] = [onMap(patch.dx).toVar(), onMap(patch.dy).toVar()];
  return {
    ...spot,
    read: (map, walk) => map.grad(walk ? spot.uv.add(onMap(walk)) : spot.uv, dx, dy),
    slope: (alongUv) => turn(alongUv.mul(perRadius), bearing.mul(vec2(1, -1))),
  };
}

/** Blends the coarse map with the detail map by `weight`, and skips reading one that would not show. */
export function withDetail(weight: Float, coarse: () => Vec4, fine: () => Vec4): Vec4 {
  const value = vec4(0).toVar();
  If(weight.lessThan(1), () => {
    value.assign(coarse());
  });
  If(weight.greaterThan(0), () => {
    value.assign(mix(value, fine(), weight));
  });
  return value;
}
