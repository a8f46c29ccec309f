import { abs, atan, dot, exp, smoothstep, vec2, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../../shaders/nodes.ts';

// The glare that a camera's lens makes of bright light. All colours here are linear and unbounded.

/** The lengths of the diffraction spikes from seven aperture blades, in sun radii. No two blades are quite alike. */
const SPIKES = [4.6, 2.7, 3.7, 2.3, 4.1, 3.1, 2.5];

/** Dust and scratches split the glare into faint rays. These frequencies are coprime, so the pattern never repeats. */
export const RAYS = [7, 17, 29, 47, 73];

/** The direction in which the glare is smeared, as by a wiped window. */
const WIPE = vec2(0.6, -0.8);

const raysAt = (angle: Float): Float =>
  RAYS.map((count) =>
    angle
      .mul(count)
      .add(count ** 2)
      .sin(),
  )
    .reduce((sum, wave) => sum.add(wave))
    .mul(0.12)
    .add(0.75)
    .pow3();

/** The sun's glare at `offset` from its centre, in sun radii. */
export function glareAt(offset: Vec2): Vec3 {
  const square = dot(offset, offset);
  const distance = square.sqrt();
  const bloom = square.mul(0.5).add(1).pow(-2.3).mul(26);
  const wiped = offset.sub(WIPE.mul(dot(offset, WIPE).mul(0.45))).length();
  // Red light is bent furthest.
  const veil = exp(vec3(-0.26, -0.28, -0.31).mul(wiped)).mul(0.05);
  const rays = raysAt(atan(offset.y, offset.x.add(1e-6)))
    .mul(exp(distance.mul(-0.45)))
    .mul(0.09);
  const spikes = SPIKES.map((length, blade) => {
    const angle = 0.36 + (Math.PI * blade) / SPIKES.length;
    const along = dot(offset, vec2(Math.cos(angle), Math.sin(angle)));
    const across = dot(offset, vec2(-Math.sin(angle), Math.cos(angle)));
    const reach = along
      .sign()
      .mul(0.1 * Math.cos(blade * 2.4))
      .add(1)
      .mul(length);
    return exp(across.div(distance.mul(0.035).add(0.09)).pow2().add(distance.mul(2.6).div(reach)).negate());
  }).reduce((sum, spike) => sum.add(spike));
  return veil.add(bloom).add(rays).add(spikes.mul(2.2));
}

/**
 * The glow of an overexposed crescent, over both the sky and the night side. Lengths are in planet radii from its
 * centre.
 */
export function crescentGlow(point: Vec2, toSun: Vec2, width: Float): Float {
  const radius = point.length().max(1e-4);
  const widthHere = dot(point, toSun).div(radius).max(0).mul(width);
  const fromMiddle = abs(radius.sub(widthHere.mul(-0.3).add(1)));
  const near = exp(fromMiddle.div(widthHere.mul(0.2).add(0.008)).negate()).mul(widthHere);
  const far = exp(point.distance(toSun.mul(0.8)).mul(-3.2)).mul(width);
  return near
    .mul(0.9)
    .mul(smoothstep(0, 0.5, radius))
    .add(far.mul(0.04));
}
