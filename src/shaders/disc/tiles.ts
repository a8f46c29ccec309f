import { mix, smoothstep } from 'three/tsl';
import type { Float, Vec3, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

/** The map tiles' contribution to one pixel of ground. */
export interface Tiles {
  color: Vec3;
  /** How much of the colour map the tiles replace, from 0 to 1. */
  cover: Float;
  /** The opacity of the ground with its tiles. */
  opacity: Float;
}

export function tilesAt(texel: Vec4): Tiles {
  // Neighbouring tiles' shares are rounded to bytes and may add up to just under 1, so round the alpha up.
  const alpha = texel.a.mul(1.012).min(1).mul(planet.tileShare).toVar();
  return {
    color: texel.rgb.div(texel.a.max(1e-3)).toVar(),
    cover: mix(alpha, 1, planet.tilesOnly),
    opacity: mix(mix(planet.opacity, 1, alpha), alpha, planet.tilesOnly),
  };
}

/**
 * Close up, tiles show in their own unlit colours, except near the limb. `facing` is 1 when seen from straight above.
 * A camera may see all its ground at a slant, so it keeps the light and the haze only toward its horizon.
 */
export const closeUp = (seen: Vec3, { color, cover }: Tiles, facing: Float, isOblique = false): Vec3 =>
  mix(
    seen,
    color,
    planet.closeUp.mul(cover).mul(isOblique ? smoothstep(0, 0.3, facing) : smoothstep(0.2, 0.6, facing)),
  );
