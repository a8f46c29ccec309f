import { mix, smoothstep } from 'three/tsl';
import type { Float, Vec3, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

/** What tiles make of one pixel's ground. */
export interface Tiles {
  color: Vec3;
  /** How much of the colour map they replace. */
  cover: Float;
  /** Of the ground. */
  opacity: Float;
}

export function tilesAt(texel: Vec4): Tiles {
  // The shares of neighbours are rounded to bytes, and may add up to a little less than all.
  const alpha = texel.a.mul(1.012).min(1).mul(planet.tileShare).toVar();
  return {
    color: texel.rgb.div(texel.a.max(1e-3)).toVar(),
    cover: mix(alpha, 1, planet.tilesOnly),
    opacity: mix(mix(planet.opacity, 1, alpha), alpha, planet.tilesOnly),
  };
}

/** Close up, tiles show in their own colours. Toward the limb they keep their air. `facing` is 1 at the disc's centre. */
export const closeUp = (seen: Vec3, { color, cover }: Tiles, facing: Float): Vec3 =>
  mix(seen, color, planet.closeUp.mul(cover).mul(smoothstep(0.2, 0.6, facing)));
