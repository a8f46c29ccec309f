import { atan, dot, exp, smoothstep, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../../shaders/nodes.ts';
import { raysAt } from '../sky/lens.ts';

// The glare in a photograph that has the sun in it. Colours are linear and unbounded, and are for a sun that nothing
// dims. Lengths are in about the sun's radius, as a normal lens shows it.

/** No glare shows farther from the sun than this. */
export const GLARE_REACH = 130;

/** An iris of seven blades diffracts light into fourteen spikes. */
const SPIKES = 14;
const FIRST_SPIKE = 0.17;

/**
 * Reflections between the glasses of the lens. They lie on the line from the sun through the middle of the picture:
 * `along` is 1 at the sun and 0 in the middle.
 */
const GHOSTS = [
  { along: 0.52, radius: 2.2, color: vec3(0.004, 0.005, 0.022) },
  { along: 0.21, radius: 3.8, color: vec3(0.002, 0.003, 0.011) },
  { along: -0.38, radius: 1.7, color: vec3(0.004, 0.016, 0.008) },
  { along: -0.83, radius: 6.5, color: vec3(0.005, 0.003, 0.008) },
];

/** Each spike is a narrow fan. No two blades are quite alike, and red is bent farthest, which bands the spike faintly. */
function spikesAt(distance: Float, angle: Float, pixel: Float): Vec3 {
  const turns = angle
    .sub(FIRST_SPIKE)
    .mul(SPIKES / (2 * Math.PI))
    .toVar();
  const spike = turns.round().toVar();
  const unevenness = (count: number) =>
    spike
      .mul((2 * Math.PI * count) / SPIKES)
      .add(count)
      .sin();
  const aside = turns
    .sub(spike)
    .add(unevenness(4).mul(0.035))
    .mul((2 * Math.PI) / SPIKES)
    .toVar();
  const trueWidth = distance.mul(0.008).add(0.36).toVar();
  const width = trueWidth.max(pixel.mul(0.6)).toVar();
  const core = exp(aside.mul(distance).div(width).pow2().negate()).mul(trueWidth.div(width));
  const fan = exp(aside.div(0.05).pow2().negate()).mul(0.16);
  const length = unevenness(6).mul(7).add(unevenness(5).mul(5)).add(unevenness(1).mul(3)).add(20).toVar();
  const bands = vec3(0.5, 0.58, 0.68).mul(distance).add(spike).sin().mul(0.07).add(1);
  return bands.mul(
    core
      .add(fan)
      .mul(exp(distance.div(length).negate()))
      .mul(560)
      .div(distance.pow2().add(6)),
  );
}

/**
 * `offset` is from the sun, `fromMiddle` is the sun's own offset from the line of sight, and `pixel` a pixel's size.
 * `sharpness` is below 1 if the lens makes the sun so large that its spikes are blurred away.
 */
export function starburstAt(offset: Vec2, fromMiddle: Vec2, pixel: Float, sharpness: Float): Vec3 {
  const square = dot(offset, offset).toVar();
  const distance = square.sqrt().toVar();
  const angle = atan(offset.y, offset.x.add(1e-6)).toVar();
  // Dust and scratches streak the bloom, the more so the farther out.
  const streaks = raysAt(angle)
    .add(raysAt(angle.mul(3)))
    .sub(1)
    .mul(smoothstep(1, 22, distance).mul(0.3))
    .add(1);
  const bloom = vec3(square.add(1.5))
    .pow(vec3(-1.62, -1.62, -1.58))
    .mul(streaks)
    .mul(2300);
  const veil = exp(distance.div(vec3(-15, -15, -17))).mul(0.07);
  const ghosts = GHOSTS.map(({ along, radius, color }) => {
    const share = offset
      .add(fromMiddle.mul(1 - along))
      .length()
      .div(radius)
      .toVar();
    return color.mul(smoothstep(0.8, 1, share).oneMinus().mul(share.mul(0.5).add(0.6)));
  }).reduce((sum, ghost) => sum.add(ghost));
  const fade = smoothstep(0.3 * GLARE_REACH, GLARE_REACH, distance).oneMinus();
  return bloom
    .add(veil)
    .add(spikesAt(distance, angle, pixel).mul(sharpness))
    .mul(fade)
    .add(ghosts);
}
