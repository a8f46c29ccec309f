import { abs, dot, If, select, smoothstep, vec2, vec3 } from 'three/tsl';
import { DataTexture, LinearFilter, type Texture } from 'three/webgpu';
import type { Float, Sampler, Vec2, Vec3 } from '../../shaders/nodes.ts';
import { GLARE_REACH, PEAKS, SOFTENING, starburstTexels, TABLE } from './starburst-table.ts';

// The sun's glare on the GPU. Colours are linear and unbounded, and are for a sun that nothing dims. Lengths are those of
// `starburst-table.ts`.

/**
 * Reflections between the glasses of the lens. They lie on the line from the sun through the middle of the picture:
 * `along` is 1 at the sun and 0 in the middle.
 */
const GHOSTS = [
  { along: 0.52, radius: 3, color: vec3(0.02, 0.016, 0.035) },
  { along: 0.21, radius: 5.5, color: vec3(0.008, 0.007, 0.014) },
  { along: -0.38, radius: 2.2, color: vec3(0.008, 0.03, 0.016) },
  { along: -0.83, radius: 9, color: vec3(0.009, 0.005, 0.01) },
];
const LARGEST_GHOST = Math.max(...GHOSTS.map(({ radius }) => radius));

export const createStarburst = (): Texture =>
  Object.assign(new DataTexture(new Uint8Array(starburstTexels().buffer), TABLE.width, TABLE.height), {
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  });

/** `offset` is from the sun. `sharpness` is below 1 if the lens makes the sun so large that its spikes are blurred away. */
export function starburstAt(table: Sampler, offset: Vec2, sharpness: Float): Vec3 {
  const nearness = dot(offset, offset).add(SOFTENING).inverseSqrt().toVar();
  const up = offset.y
    .div(abs(offset.x).add(abs(offset.y)).add(1e-6))
    .mul(0.25)
    .toVar();
  const around = select(offset.x.greaterThan(0), up.add(0.25), up.negate().add(0.75));
  const size = vec2(TABLE.width, TABLE.height);
  const uv = vec2(around, nearness.mul(GLARE_REACH).inverseSqrt()).mul(size.sub(1).div(size)).add(vec2(0.5).div(size));
  const { r: bloom, g: spikes, b: blueBloom } = table.level(uv).rgb.pow2().mul(nearness.pow3()).toVar();
  return vec3(bloom, bloom, blueBloom).mul(PEAKS.bloom).add(spikes.mul(sharpness).mul(PEAKS.spikes));
}

/** Adds the ghosts to `light`. `fromMiddle` is the sun's own offset from the line of sight. Their size is the lens's, whatever the sun's is. */
export function addGhosts(light: Vec3, offset: Vec2, fromMiddle: Vec2, strength: Float): void {
  const offLine = offset.x.mul(fromMiddle.y).sub(offset.y.mul(fromMiddle.x));
  If(offLine.pow2().lessThan(dot(fromMiddle, fromMiddle).mul(LARGEST_GHOST ** 2)), () => {
    for (const { along, radius, color } of GHOSTS) {
      const share = offset
        .add(fromMiddle.mul(1 - along))
        .length()
        .div(radius)
        .toVar();
      light.addAssign(color.mul(strength).mul(smoothstep(0.8, 1, share).oneMinus().mul(share.mul(0.5).add(0.6))));
    }
  });
}

/** How a sensor fills up with light, in sRGB. It is within 3% of the encoding of 1 - exp(-light), at a third of the cost. */
export const recordedInSrgb = (light: Vec3): Vec3 =>
  light.mul(light.add(0.9).mul(light).add(0.007).inverseSqrt()).mul(1.1);
