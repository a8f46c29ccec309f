import { mix, smoothstep } from '../../core/math.ts';
import { randomFor, type Random } from '../../core/random.ts';
import type { Pause } from '../../core/tasks.ts';
import { eachRow, fractalField, indexAt, packRelief, powerLaw, stamp, SWATCH_SIZE } from './field.ts';

// Ground that impacts have shaped. Lengths are in texels.

interface Ground {
  readonly heights: Float32Array;
  readonly tones: Float32Array;
  /** Noise that frays rims and ejecta. */
  readonly fraying: Float32Array;
}

/** How many radii from its centre a crater's ejecta reach. */
const REACH = 2.4;
/** The depth of a fresh crater, and the height of its rim, in radii (Pike, 1977). */
const [DEPTH, RIM] = [0.36, 0.075];

/** Digs one crater. `freshness` runs from 0 for a soft dimple to 1 for a sharp bowl with bright ejecta. */
function dig({ heights, tones, fraying }: Ground, x: number, y: number, radius: number, freshness: number): void {
  const level = heights[indexAt(SWATCH_SIZE, x, y)] as number;
  const depth = radius * mix(0.14, 1, freshness);
  const rounding = mix(0.42, 0.06, freshness) + 0.3 / radius;
  const glare = freshness ** 6 * 5;
  stamp(x, y, REACH * radius, (at, dx, dy) => {
    const fray = fraying[at] as number;
    const distance = (Math.sqrt(dx * dx + dy * dy) / radius) * (1 + 0.028 * fray);
    const bowl = RIM + DEPTH * (Math.max(distance * distance, 0.12) - 1);
    const blanket = Math.max((REACH - distance) / (REACH - 1), 0) ** 3;
    const outside = smoothstep(1 - rounding, 1 + rounding, distance);
    // The impact wipes out some of the older relief.
    const older = mix(level, heights[at] as number, mix(1 - 0.6 * freshness, 1, outside));
    heights[at] = older + depth * mix(bowl, RIM * blanket, outside);
    const wall = freshness * Math.min(distance * distance, 1) * (1 - outside);
    (tones[at] as number) += 1.6 * wall + glare * Math.min(blanket, 1) * (1 + 0.45 * fray);
  });
}

async function plainOf(random: Random, hummocks: number, pause: Pause): Promise<Ground> {
  const heights = await fractalField(random, 32, 0.47, pause);
  await eachRow(SWATCH_SIZE, pause, (y) => {
    for (let at = y * SWATCH_SIZE; at < (y + 1) * SWATCH_SIZE; at++) (heights[at] as number) *= hummocks;
  });
  const tones = await fractalField(random, 64, 0.85, pause);
  return { heights, tones, fraying: await fractalField(random, 8, 0.6, pause) };
}

/** Digs craters from the oldest to the freshest. Half the radius has four times as many. */
async function bombard(ground: Ground, random: Random, count: number, pause: Pause, after?: typeof dig): Promise<void> {
  for (let index = 0; index < count; index++) {
    const [x, y, radius] = [random(0, SWATCH_SIZE), random(0, SWATCH_SIZE), powerLaw(random, 1.5, 30, 2)];
    const freshness = (index / count) ** 3.5;
    dig(ground, x, y, radius, freshness);
    after?.(ground, x, y, radius, freshness);
    if (index % 256 === 0) await pause();
  }
}

/** A swatch of an airless world: hummocky dust, saturated with craters. */
export async function craterSwatch(pause: Pause): Promise<Uint8Array> {
  const random = randomFor('swatch', 'craters');
  const ground = await plainOf(random, 0.75, pause);
  await bombard(ground, random, 22_000, pause);
  return packRelief(ground.heights, ground.tones, pause);
}

/** Wind leaves a streak in the lee of some craters, where it has swept the dust away or has dropped it. */
const addStreak: typeof dig = ({ tones, fraying }, x, y, radius, freshness) => {
  if (radius < 2.5 || radius > 12 || freshness < 0.1) return;
  const [length, tone] = [radius * 9, y % 256 < 170 ? -2.6 : 2];
  stamp(x + length / 2, y, length / 2, (at, dx, dy) => {
    const along = dx / length + 0.5;
    const across = dy / radius / (1 + 0.5 * along) + 0.12 * (fraying[at] as number);
    (tones[at] as number) += tone * (1 - along) * Math.exp(-(across ** 4));
  });
};

/** A swatch of Mars: plains with the lobed edges of lava flows, low ridges, scattered craters and wind streaks. */
export async function desertSwatch(pause: Pause): Promise<Uint8Array> {
  const random = randomFor('swatch', 'desert');
  const ground = await plainOf(random, 0.3, pause);
  const { heights, tones } = ground;
  const [flows, folds] = [await fractalField(random, 64, 0.56, pause), await fractalField(random, 128, 0.5, pause)];
  await eachRow(SWATCH_SIZE, pause, (y) => {
    for (let x = 0; x < SWATCH_SIZE; x++) {
      const at = y * SWATCH_SIZE + x;
      const [flow, fold] = [1.4 * (flows[at] as number), folds[at] as number];
      const shelf = Math.floor(flow) + smoothstep(0.38, 0.62, flow - Math.floor(flow));
      const ridge = Math.exp(-((fold * 14) ** 2)) * smoothstep(-0.5, 1, flow);
      (heights[at] as number) += 0.36 * smoothstep(-1, 1, fold) * (shelf - flow) + 0.45 * ridge;
      (tones[at] as number) += 0.35 * shelf;
    }
  });
  await bombard(ground, random, 2200, pause, addStreak);
  return packRelief(heights, tones, pause);
}
