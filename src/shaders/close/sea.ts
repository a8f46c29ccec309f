import { float, If, max, min, mix, vec2, vec3, vec4 } from 'three/tsl';
import type { Lookup } from '../disc/mapping.ts';
import type { Patch } from '../disc/sphere.ts';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { ramp } from './cheap.ts';
import { mainTexel, type Relief, type Spot } from './scales.ts';

// The Earth's sea and its shore, close up. Colours are linear.

/** The light that comes back out of deep water, and what a sandy floor adds. Most of the sea's blue is the air above it. */
const DEEP = vec3(0.004, 0.016, 0.046);
const SHALLOW = vec3(0.012, 0.062, 0.058);
/** Land that is too small for the colour map to show. */
const ISLET = vec3(0.045, 0.06, 0.028);
/** A texel of the colour map, in radii. */
const MAP_TEXEL = (2 * Math.PI) / 4096;

/** In the colour map, only water is much bluer than it is red or green. */
const bluenessOf = ({ r, g, b }: Vec3): Float => b.div(max(r, g).add(0.002));

/** The share of a colour that is snow or ice. Sand is as bright, but redder. */
export const snowIn = ({ r, g, b }: Vec3): Float =>
  min(g, b).mul(1.9).sub(max(r, b).mul(0.95)).sub(0.02).div(0.45).saturate();

/** 1 for a colour with no sea mixed into it. Light grey is snow in a cold place, and elsewhere a mixture of sand and sea. */
const purityOf = ({ r, g, b }: Vec3, coldness: Float): Float =>
  ramp(1, 0.55, b.div(mix(r, g, 0.3).add(0.002)).sub(min(r, g).mul(coldness).mul(4)));

/** A patch on the mask that was drawn from the outlines. */
export interface Coast {
  readonly uv: Vec2;
  /** 1 on the mask, and 0 beyond it. */
  readonly weight: Float;
  /** The share of land within some kilometres. */
  readonly nearby: Float;
  /** 0 in the open sea, and otherwise 1. */
  readonly mayBeLand: Float;
}

export function coastAt({ angles }: Patch): Coast {
  const { xy: corner, zw: perRadian } = planet.coastBounds;
  const uv = angles.sub(corner).mul(perRadian).toVar();
  const outward = uv.sub(0.5).abs().toVar();
  const weight = ramp(0.5, 0.49, max(outward.x, outward.y)).mul(planet.closeness).toVar();
  const nearby = planet.coasts.level(uv, planet.coastTexel.y).r.toVar();
  return { uv, weight, nearby, mayBeLand: nearby.add(weight.oneMinus()).sign() };
}

export interface Shore {
  /** The share of the pixel that is water. */
  readonly water: Float;
  /** From 0 in the open sea to about 1 at the coast. */
  readonly shallowness: Float;
}

/**
 * Finds the shore in the mask, or beyond that in the colour map. Either is blurred close up, so it is cut at half its
 * height, where the swatch frays it.
 */
export function shoreAt(patch: Patch, spot: Spot, { uv, weight, nearby }: Coast, color: Vec3, detail: Relief): Shore {
  const [water, shallowness] = [nearby.oneMinus().toVar(), float(0).toVar()];
  If(nearby.mul(water).add(weight.oneMinus()).greaterThan(0), () => {
    const perRadius = planet.coastBounds.zw.div(vec2(patch.width, 1)).toVar();
    const aside = vec2(detail.tone, detail.height).mul(planet.coastTexel.x.mul(0.16)).mul(perRadius);
    const masked = planet.coasts.grad(uv.add(aside), patch.dx.mul(perRadius), patch.dy.mul(perRadius)).r;
    const land = mix(ramp(2.1, 1, bluenessOf(color)), masked, weight).toVar();
    const fraying = detail.height.mul(0.6).add(detail.tone.mul(0.7)).toVar();
    const texel = mix(MAP_TEXEL / 2, planet.coastTexel.x, weight);
    const sharpness = texel.div(spot.footprint.mul(mainTexel).mul(1.5)).max(1);
    const level = land.sub(0.5).add(fraying.mul(land).mul(land.oneMinus()).mul(0.3));
    water.assign(level.mul(sharpness).negate().add(0.5).saturate());
    shallowness.assign(nearby.min(0.5).add(land.mul(0.7)).mul(fraying.mul(0.14).add(0.9)).pow2().mul(weight));
  });
  // Floating ice is sea in the outlines.
  water.mulAssign(ramp(0.6, 0.4, color.r.mul(ramp(0.7, 0.8, patch.radial.y.abs()))));
  return { water, shallowness };
}

/** The sea's colour. Where the map's is greenish, there is a bank or a reef. */
export function seaColor(color: Vec3, { shallowness }: Shore): Vec3 {
  const bank = color.g
    .sub(color.r.mul(2).max(0.03))
    .max(0)
    .mul(ramp(0, 0.03, color.b.sub(color.g)));
  return DEEP.add(SHALLOW.mul(bank.mul(35).add(shallowness).min(2.5)));
}

const AROUND = [0, 1, 2, 3, 4].map((step): Vec2 => vec2(Math.cos(step * 1.257), Math.sin(step * 1.257)));

/** The land's colour. By the coast the map has sea mixed into it, so there it is taken from the pure land nearby. */
export function landColor(color: Vec3, lookup: Lookup, coldness: Float): Vec3 {
  const land = vec3(color).toVar();
  const purity = purityOf(color, coldness).toVar();
  If(purity.lessThan(0.9), () => {
    const sum = vec4(ISLET, 1).mul(0.002).add(vec4(color, 1).mul(purity.pow2())).toVar();
    for (const way of AROUND) {
      const other = lookup.peek(planet.albedo, float(0), way.mul(1.1 * MAP_TEXEL)).rgb.toVar();
      sum.addAssign(vec4(other, 1).mul(purityOf(other, coldness).pow2()));
    }
    land.assign(mix(sum.rgb.div(sum.a), color, purity.div(0.9).pow4()));
  });
  return land;
}
