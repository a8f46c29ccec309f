import { mix, smoothstep } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { RAYS } from '../sky/lens.ts';

// The glare in a photograph that has the sun in it, worked out once for all directions and distances. Lengths are in
// about the sun's radius, as a normal lens shows it. The table holds the light times the cube of the distance, which
// changes slowly outward.

/** No glare shows farther from the sun than this. */
export const GLARE_REACH = 130;
/** This is added to the square of every distance, so that the glare has a finite peak. */
export const SOFTENING = 1.5;
/** Columns go once around the sun, and rows outward by the root of the distance. */
export const TABLE = { width: 1024, height: 32 };
/** The greatest values of the bloom (red and blue channels) and of the spikes (green). A texel holds its share's root. */
export const PEAKS = { bloom: 4000, spikes: 10_000 };

/** An iris of seven blades diffracts light into fourteen spikes. */
const SPIKES = 14;
const FIRST_SPIKE = 0.17;

const bell = (share: number): number => Math.exp(-(share ** 2));

const raysAt = (angle: number): number =>
  (0.75 + 0.12 * RAYS.reduce((sum, count) => sum + Math.sin(angle * count + count ** 2), 0)) ** 3;

/** Columns are evenly spaced around a diamond, from its bottom corner, so that the shader needs no arctangent. */
function angleOf(column: number): number {
  const around = (4 * column) / (TABLE.width - 1);
  const up = around < 2 ? around - 1 : 3 - around;
  return Math.atan2(up, (1 - Math.abs(up)) * (around < 2 ? 1 : -1));
}

/** The nearest spike's length and strength, and the angle from it. No two blades are quite alike. */
function spikeNear(angle: number): { length: number; strength: number; aside: number } {
  const step = (2 * Math.PI) / SPIKES;
  const spike = Math.round((angle - FIRST_SPIKE) / step);
  const unevenness = (count: number) => Math.sin(spike * count * step + count);
  return {
    length: 20 + 7 * unevenness(6) + 5 * unevenness(5) + 3 * unevenness(1),
    strength: (0.72 + 0.26 * unevenness(3) + 0.2 * unevenness(8)) ** 3,
    aside: angle - FIRST_SPIKE - step * (spike - 0.035 * unevenness(4)),
  };
}

export const starburstTexels = memoizeLast((): Uint8ClampedArray => {
  const { width, height } = TABLE;
  const texels = new Uint8ClampedArray(4 * width * height).fill(255);
  const columns = Array.from({ length: width }, (_, column) => {
    const angle = angleOf(column);
    return { ...spikeNear(angle), streaks: raysAt(angle) + raysAt(3 * angle) - 1 };
  });
  for (let row = 0; row < height; row++) {
    const distance = Math.max(GLARE_REACH * (row / (height - 1)) ** 2, 1);
    const fade = 1 - smoothstep(0.3 * GLARE_REACH, GLARE_REACH, distance);
    // Dust and scratches streak the bloom, the more so the farther out. The lens's coatings leave a bluish veil.
    const [bloom, streakiness] = [2300 * distance ** -0.24, 0.3 * smoothstep(1, 22, distance)];
    const veil = 0.07 * Math.exp(-distance / 15) * distance ** 3;
    const blueness = mix(1, 1.25, smoothstep(3, 40, distance));
    const [spikeWidth, spikeLight] = [0.42 + 0.008 * distance, (520 * distance ** 3) / (distance ** 2 + 4.5)];
    columns.forEach(({ length, strength, aside, streaks }, column) => {
      const glow = (fade * (bloom * (1 + streaks * streakiness) + veil)) / PEAKS.bloom;
      const fan = strength * (0.7 * bell((aside * distance) / spikeWidth) + 0.2 * bell(aside / 0.06));
      const at = 4 * (row * width + column);
      texels[at] = 255 * Math.sqrt(glow);
      texels[at + 1] = 255 * Math.sqrt((fade * fan * Math.exp(-distance / length) * spikeLight) / PEAKS.spikes);
      texels[at + 2] = 255 * Math.sqrt(glow * blueness);
    });
  }
  return texels;
});
