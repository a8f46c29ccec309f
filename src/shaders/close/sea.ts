import { dot, float, If, max, min, mix, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import type { Sightlines } from '../disc/close-ground.ts';
import type { Lookup } from '../disc/mapping.ts';
import type { Patch } from '../disc/sphere.ts';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Relief } from './scales.ts';

// The Earth's sea and its shore, close up. Colours are linear.

/** The light that comes back out of deep water, and what a sandy floor adds. Most of the sea's blue is the air above it. */
const DEEP = vec3(0.004, 0.016, 0.046);
const SHALLOW = vec3(0.012, 0.062, 0.058);
/** Land that is too small for the colour map to show. */
const ISLET = vec3(0.085, 0.09, 0.045);
/** In radii: a texel of the colour map, and how far from the coast the sea is shallow. */
const MAP_TEXEL = (2 * Math.PI) / 4096;
const SHELF = 0.0011;

/** In the colour map, only water is much bluer than it is red or green. */
const bluenessOf = ({ r, g, b }: Vec3): Float => b.div(max(r, g).add(0.002));

/** The share of a colour that is snow or ice. Sand is as bright, but redder. */
export const snowIn = ({ r, g, b }: Vec3): Float =>
  min(g, b).mul(1.9).sub(max(r, b).mul(0.95)).sub(0.02).div(0.45).saturate();

/** 1 for a colour with no sea mixed into it. Light grey is snow in a cold place, and elsewhere a mixture of sand and sea. */
const purityOf = ({ r, g, b }: Vec3, coldness: Float): Float =>
  smoothstep(0.5, 1.05, b.div(mix(r, g, 0.3).add(0.002)).sub(min(r, g).mul(coldness).mul(4))).oneMinus();

export interface Shore {
  /** The share of the pixel that is water. */
  readonly water: Float;
  /** From 0 in the open sea to about 1 at the coast. */
  readonly shallowness: Float;
}

/**
 * Finds the coast in the mask that was drawn from the outlines, or beyond that mask in the colour map. Either is blurred
 * close up, so it is cut at half its height, where the swatch frays it.
 */
export function shoreAt(patch: Patch, color: Vec3, detail: Relief): Shore {
  const { xy: corner, zw: perRadian } = planet.coastBounds;
  const fraying = detail.height.mul(0.6).add(detail.tone.mul(0.7)).toVar();
  const land = smoothstep(0.9, 2.2, bluenessOf(color)).oneMinus().toVar();
  const [texel, shallowness] = [float(MAP_TEXEL / 2).toVar(), float(0).toVar()];
  const uv = patch.angles.sub(corner).mul(perRadian).toVar();
  const inset = min(uv, uv.oneMinus()).toVar();
  const weight = smoothstep(0, 0.01, min(inset.x, inset.y)).mul(planet.closeness).toVar();
  If(weight.greaterThan(0), () => {
    const perRadius = perRadian.div(vec2(patch.width, 1)).toVar();
    const aside = vec2(detail.tone, detail.height).mul(planet.coastTexel.mul(0.16)).mul(perRadius);
    const masked = planet.coasts.grad(uv.add(aside), patch.dx.mul(perRadius), patch.dy.mul(perRadius)).r;
    land.assign(mix(land, masked, weight));
    texel.assign(mix(texel, planet.coastTexel, weight));
    If(land.lessThan(1), () => {
      const nearby = planet.coasts.level(uv.add(aside.mul(4)), float(SHELF).div(planet.coastTexel).log2()).r;
      shallowness.assign(nearby.min(0.5).add(land.mul(0.7)).mul(fraying.mul(0.14).add(0.9)).pow2().mul(weight));
    });
  });
  const sharpness = texel.div(patch.dx.length().add(patch.dy.length()).mul(0.6)).max(1);
  const level = land.sub(0.5).add(fraying.mul(land).mul(land.oneMinus()).mul(0.3));
  // Floating ice is sea in the outlines.
  const open = smoothstep(0.7, 1, snowIn(color))
    .mul(smoothstep(0.7, 0.8, patch.radial.y.abs()))
    .oneMinus();
  return { water: level.mul(sharpness).negate().add(0.5).saturate().mul(open).toVar(), shallowness };
}

/** The sea's colour. Where the map's is greenish, there is a bank or a reef. */
export function seaColor(color: Vec3, { shallowness }: Shore): Vec3 {
  const bank = color.g
    .sub(color.r.mul(2).max(0.03))
    .max(0)
    .mul(smoothstep(1, 1.8, bluenessOf(color)));
  return DEEP.add(SHALLOW.mul(bank.mul(35).add(shallowness).min(2.5)));
}

const AROUND = [0, 1, 2, 3, 4].map((step): Vec2 => vec2(Math.cos(step * 1.257), Math.sin(step * 1.257)));

/** The land's colour. By the coast the map has sea mixed into it, so there it is taken from the pure land nearby. */
export function landColor(color: Vec3, lookup: Lookup, coldness: Float): Vec3 {
  const land = vec3(color).toVar();
  const purity = purityOf(color, coldness).toVar();
  If(purity.lessThan(0.98), () => {
    const sum = vec4(ISLET, 1).mul(0.002).add(vec4(color, 1).mul(purity.pow2())).toVar();
    for (const way of AROUND) {
      const other = lookup.peek(planet.albedo, float(0), way.mul(1.1 * MAP_TEXEL)).rgb.toVar();
      sum.addAssign(vec4(other, 1).mul(purityOf(other, coldness).pow2()));
    }
    land.assign(mix(sum.rgb.div(sum.a), color, purity.div(0.98).pow4()));
  });
  return land;
}

/** The variance of the slopes of waves in a moderate wind (Cox and Munk, 1954). */
const WAVES = 0.03;

/** The sun's reflection on waves. A positive `wind` makes them steeper than usual, and the glint wider. */
export function seaGlint({ light, eye }: Sightlines, half: Vec3, wind: Float): Vec3 {
  const variance = wind.mul(0.11).exp().mul(WAVES).toVar();
  const level = half.z.pow2().toVar();
  const facets = level.reciprocal().oneMinus().div(variance).exp().div(variance.mul(level.pow2()));
  const slant = dot(light, half).saturate().oneMinus().toVar();
  const fresnel = slant.pow4().mul(slant).mul(0.98).add(0.02);
  return vec3(1, 0.97, 0.92).mul(
    facets
      .mul(fresnel)
      .mul(smoothstep(0, 0.1, light.z))
      .div(eye.z.max(0.2).mul(4)),
  );
}
