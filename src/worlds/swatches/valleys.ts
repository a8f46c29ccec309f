import { randomFor, type Random } from '../../core/random.ts';
import { inSlices, type Pause } from '../../core/tasks.ts';
import {
  blurred,
  doubled,
  eachRow,
  fieldOf,
  fractalField,
  indexAt,
  packRelief,
  powerLaw,
  SWATCH_SIZE,
  type Field,
} from './field.ts';

// Mountains that rivers have carved, by the stream power law, solved as by Braun and Willett (2013). The grid starts
// small and is doubled, so each level only has to add the next smaller tributaries.

/** The steps of erosion on the grid of each size. */
const STEPS = { 16: 30, 32: 20, 64: 16, 128: 12, 256: 8, 512: 5, 1024: 3 };
/** The slope of ground that drains nothing but itself. A river's slope falls with the square root of its basin's area. */
const HILLSIDE = 0.8;
/** How far the ground rises in each step, in cells. */
const UPLIFT = 0.5;
/** Hills wider than this many texels are left to the real map. */
const WIDEST = 16;

const NEIGHBOURS_X = [1, 0, -1, 0, 1, -1, -1, 1];
const NEIGHBOURS_Y = [0, 1, 0, -1, 1, 1, -1, -1];

/** For each cell, the neighbour that it drains to, or itself in a pit. Some chance in that keeps rivers off the grid's axes. */
async function drainageOf({ size, values }: Field, random: Random, pause: Pause): Promise<Int32Array> {
  const receivers = new Int32Array(values.length);
  await eachRow(size, pause, (y) => {
    for (let x = 0; x < size; x++) {
      const at = y * size + x;
      const diagonal = 0.45 + 0.52 * random();
      let steepest = 0;
      receivers[at] = at;
      for (let way = 0; way < 8; way++) {
        const other = indexAt(size, x + (NEIGHBOURS_X[way] as number), y + (NEIGHBOURS_Y[way] as number));
        const drop = ((values[at] as number) - (values[other] as number)) * (way < 4 ? 1 : diagonal);
        if (drop <= steepest) continue;
        steepest = drop;
        receivers[at] = other;
      }
    }
  });
  return receivers;
}

/** The cells in an order in which each comes before the one that it drains to, and the number that drain through each. */
async function basinsOf(receivers: Int32Array, pause: Pause) {
  const { length } = receivers;
  const [order, areas, donors] = [new Int32Array(length), new Float32Array(length).fill(1), new Int8Array(length)];
  await inSlices(length, pause, (from, to) => {
    for (let at = from; at < to; at++) if (receivers[at] !== at) (donors[receivers[at] as number] as number)++;
  });
  let count = 0;
  await inSlices(length, pause, (from, to) => {
    for (let source = from; source < to; source++) {
      for (let at = source; donors[at] === 0;) {
        const next = receivers[at] as number;
        order[count++] = at;
        donors[at] = -1;
        if (next === at) break;
        (areas[next] as number) += areas[at] as number;
        (donors[next] as number)--;
        at = next;
      }
    }
  });
  return { order, areas };
}

/** Lifts the ground by one step, and lets the rivers cut it. Heights are in cells. */
async function erode(ground: Field, random: Random, pause: Pause): Promise<void> {
  const { size, values } = ground;
  const receivers = await drainageOf(ground, random, pause);
  const { order, areas } = await basinsOf(receivers, pause);
  await inSlices(order.length, pause, (from, to) => {
    for (let index = from; index < to; index++) {
      const at = order[order.length - 1 - index] as number;
      const next = receivers[at] as number;
      const area = areas[at] as number;
      // A pit with a large basin is a lake, and stays where it is. A small one fills up.
      if (next === at) (values[at] as number) += area > values.length / 50 ? 0 : 2 * UPLIFT;
      else {
        const isDiagonal = (at ^ next) & (size - 1) && (at ^ next) >= size;
        const cutting = (UPLIFT * Math.sqrt(area)) / HILLSIDE / (isDiagonal ? Math.SQRT2 : 1);
        values[at] = ((values[at] as number) + UPLIFT + cutting * (values[next] as number)) / (1 + cutting);
      }
    }
  });
}

/** The tones of woods and farmland: blotches of all sizes, and rectangular fields that line up with their neighbours. */
async function landCover(random: Random, pause: Pause): Promise<Float32Array> {
  const tones = await fractalField(random, 32, 0.95, pause);
  const bearings = await fractalField(random, 64, 0.3, pause);
  await inSlices(90_000, pause, (from, to) => {
    for (let field = from; field < to; field++) {
      const [x, y] = [random(0, SWATCH_SIZE), random(0, SWATCH_SIZE)];
      const bearing = Math.round(1.5 * (bearings[indexAt(SWATCH_SIZE, x, y)] as number)) * 0.6;
      const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
      const length = powerLaw(random, 2, 9, 2);
      const [width, tone] = [length * random(0.4, 1), random(-1, 1) * 0.3];
      for (let along = 0; along < length; along += 0.5) {
        for (let across = 0; across < width; across += 0.5)
          (tones[indexAt(SWATCH_SIZE, x + along * cos - across * sin, y + along * sin + across * cos)] as number) +=
            tone;
      }
    }
  });
  return tones;
}

/** A swatch of ridges and branching valleys, with the tones of woods and fields. */
export async function valleySwatch(pause: Pause): Promise<Uint8Array> {
  const random = randomFor('swatch', 'valleys');
  let ground = fieldOf(8);
  for (const steps of Object.values(STEPS)) {
    ground = await doubled({ ...ground, values: ground.values.map((height) => 2 * height) }, pause, random, 0.45);
    for (let step = 0; step < steps; step++) await erode(ground, random, pause);
  }
  const { values: heights } = ground;
  const { values: broad } = await blurred(ground, WIDEST, pause);
  await inSlices(heights.length, pause, (from, to) => {
    for (let at = from; at < to; at++) (heights[at] as number) -= broad[at] as number;
  });
  return packRelief(heights, await landCover(random, pause), pause);
}
