import { abs, float, If, max, min, smoothstep, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { fractal } from '../noise.ts';
import { turnEast } from '../turn.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import type { Patch } from './sphere.ts';

/** The polar texture's scale, in texture units per radius. */
const PATCH_SCALE = 0.4;
/** How far a polar cap's edge strays from a circle, as a share of the cap's size. */
const RAGGEDNESS = 0.3;

/** When a pixel is smaller than this many radii, the cap's edge starts to sharpen. */
const SOFT_PIXEL = 1 / 400;

/** Projects a body-space point onto the equatorial plane, in coordinates that turn with the ground. */
export const alongAxis = (body: Vec3): Vec2 => turnEast(body, planet.polarTurn).xz;

/** The distance from the nearer pole: 0 at the pole, and 1 at the cap's nominal edge. */
export const outward = (latitude: Float): Float =>
  float(Math.PI / 2)
    .sub(abs(latitude))
    .div(planet.polarSize);

/** The share of the ground that a plain polar cap covers here. */
export function polarCover(patch: Patch): Float {
  const distance = outward(patch.angles.y).toVar();
  // A large cap's edge strays no farther than a medium one's.
  const stray = min(float(0.45).div(planet.polarSize), 1).mul(RAGGEDNESS).toVar();
  // Close up, the edge gets more octaves of noise and less blur.
  const closeness = float(SOFT_PIXEL).div(planet.pixel).log2().clamp(0, 4).toVar();
  If(abs(distance.sub(1)).lessThan(stray.mul(1.7)), () => {
    const ground = vec3(alongAxis(patch.radial), patch.radial.y).div(min(planet.polarSize, 0.45)).mul(2.2);
    distance.addAssign(fractal(ground, closeness.mul(1.3).add(5).ceil(), 0.68).clamp(-1.2, 1.2).mul(stray));
  });
  const blur = max(stray.mul(0.38).mul(closeness.mul(-0.8).exp2()), planet.pixel.div(planet.polarSize));
  return smoothstep(blur.negate(), blur, distance.oneMinus());
}

export function polarAlbedo(patch: Patch, variant: Variant): Vec3 {
  if (!variant.polarTexture) return planet.polarColor;
  const moved = (walk: Vec2) => alongAxis(patch.east.mul(walk.x).add(patch.north.mul(walk.y))).mul(PATCH_SCALE);
  const uv = alongAxis(patch.radial).mul(PATCH_SCALE).add(0.5);
  return planet.polarTexture.grad(uv, moved(patch.dx), moved(patch.dy)).rgb.mul(planet.polarColor);
}

/** The share of a tiling map's relief that is kept. It would bunch into a star at the pole, so the cap levels it. */
export const polarRelief = (latitude: Float): Float =>
  smoothstep(0.6, 1.1, outward(latitude)).oneMinus().mul(planet.isTile).oneMinus();
