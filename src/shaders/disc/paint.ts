import { mix, smoothstep, vec2, vec4 } from 'three/tsl';
import type { Float, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import type { Patch } from './sphere.ts';

/** The height of a rocky world's seas in its terrain map. */
export const SEA_HEIGHT = 0.45;

const MOLTEN_DEPTH = 0.06;
/** Depth beyond `MOLTEN_DEPTH` is stored this much larger, so that a narrow hot channel survives mipmapping. */
const DEPTH_WEIGHT = 9;

/**
 * Encodes lava for its map: the molten share up to 1, plus any further depth. Unlike plain depth, the molten share of a
 * thin crack survives being averaged with the rock around it.
 */
export const meltOf = (depth: Float): Float =>
  smoothstep(-0.1, MOLTEN_DEPTH, depth).pow2().add(depth.sub(MOLTEN_DEPTH).max(0).mul(DEPTH_WEIGHT));

/** How much of a pixel is sea, and where its colour lies in the sea's palette. */
interface Sea {
  share: Float;
  shallowness: Float;
}

const waterAt = (depth: Float, shore: Float): Sea => ({
  share: smoothstep(shore.negate(), shore, depth).toVar(),
  shallowness: depth.max(0).mul(-30).exp().mul(0.72).add(depth.max(0).mul(-4).exp().mul(0.2)),
});

function lavaAt(melt: Float, shore: Float): Sea {
  // Where a pixel spans whole cracks the map holds an average, so draw less lava than it says, but hotter.
  const blur = smoothstep(0.01, 0.06, shore).toVar();
  const depth = melt
    .sub(mix(1, 0.6, blur))
    .div(DEPTH_WEIGHT)
    .add(MOLTEN_DEPTH);
  return {
    share: melt
      .mul(mix(1, 0.8, blur))
      .saturate()
      .toVar(),
    shallowness: smoothstep(0.03, 0.22, depth).oneMinus(),
  };
}

/**
 * Colours a rocky world at draw time, so that a new palette needs no bake and coasts are crisp at any size. `depth` is
 * the sea's depth, negative on land, or for lava the result of `meltOf`. Returns linear colour, with the share of sea
 * in alpha.
 */
export function paintRock(tone: Float, depth: Float, patch: Patch, variant: Variant): Vec4 {
  const land = planet.landPalette.level(vec2(tone, 0.5)).rgb;
  if (!variant.seas) return vec4(land, 0);
  const shore = patch.dx.length().add(patch.dy.length()).mul(0.6).toVar();
  const { share, shallowness } = (variant.lava ? lavaAt : waterAt)(depth, shore);
  return vec4(mix(land, planet.seaPalette.level(vec2(shallowness, 0.5)).rgb, share), share);
}
