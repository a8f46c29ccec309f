import { abs, cos, float, If, max, min, mix, sin, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { fractal } from '../noise.ts';
import { turn, turnEast } from '../turn.ts';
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
const alongAxis = (body: Vec3): Vec2 => turnEast(body, planet.polarTurn).xz;

/** The distance from the nearer pole: 0 at the pole, and 1 at the cap's nominal edge. */
const outward = (latitude: Float): Float =>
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

/**
 * A rocky world's ice cap: its colour (rgb) and cover (a). The seed shapes its lobes. It reaches farther on ground with
 * a bright `tone`, thins to frost at its edge, and is cut by spiral troughs.
 */
export function iceCap(patch: Patch, tone: Float): Vec4 {
  const ice = vec4(0).toVar();
  const nominal = outward(patch.angles.y).toVar();
  If(nominal.lessThan(1.9), () => {
    const scale = min(planet.polarSize, 0.45).toVar();
    const flat = alongAxis(patch.radial).div(scale).toVar();
    const origin = planet.seedOrigin.add(patch.radial.y.sign().mul(31)).toVar();
    const octaves = scale.div(planet.pixel).log2().sub(2).ceil().clamp(2, 8).toVar();
    const lobes = fractal(vec3(flat.mul(1.3), 0).add(origin), octaves, 0.66).toVar();
    const twist = nominal.mul(planet.seedOrigin.x.fract().mul(2.5).add(1.5)).toVar();
    const wound = turn(flat, vec2(cos(twist), sin(twist))).add(lobes.mul(0.12));
    const grain = fractal(vec3(wound.mul(2.6), nominal.mul(2)).add(origin), octaves.sub(1), 0.62).toVar();
    const thickness = nominal
      .oneMinus()
      .add(lobes.mul(0.34).add(grain.mul(0.16)).mul(scale.div(planet.polarSize)))
      .add(tone.sub(0.4).mul(0.3))
      .toVar();
    const frost = smoothstep(-0.55, 0.1, thickness)
      .pow2()
      .mul(smoothstep(-0.5, 0.7, grain))
      .mul(0.4);
    const troughs = smoothstep(0.05, 0.6, grain.negate())
      .mul(smoothstep(0, 0.9, nominal).mul(0.5).add(0.2))
      .toVar();
    const cover = max(frost, smoothstep(-0.08, 0.16, thickness)).mul(troughs.mul(0.55).oneMinus());
    ice.assign(vec4(planet.polarColor.mul(mix(vec3(1), vec3(0.6, 0.68, 0.78), troughs)), cover));
  });
  return ice;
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
