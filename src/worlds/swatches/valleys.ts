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

// Mountains that rivers have carved, by the stream power law, with the rivers ordered as by Braun and Willett (2013). The grid starts
// small and is doubled, so each level only has to add the next smaller tributaries.

/** The steps of erosion on the grid of each size. */
const STEPS = { 32: 30, 64: 24, 128: 18, 256: 10, 512: 6, 1024: 3 };
/** The slope of a hillside. Once it drains `HILLSIDE_AREA` texels it is a stream, whose slope falls with the root of that area. */
const STEEPEST = 0.75;
const HILLSIDE_AREA = 9;
/** The most lakes that the rivers end in. */
const LAKES = 40;
/** Hills wider than this many texels are left to the real map. */
const WIDEST = 32;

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

/** Moves the ground halfway to the shape in which its present rivers would cut as fast as it rises. Heights are in cells. Returns the area that each cell drains. */
async function erode({ size, values }: Field, hardness: Field, random: Random, pause: Pause): Promise<Float32Array> {
  const receivers = await drainageOf({ size, values }, random, pause);
  const { order, areas } = await basinsOf(receivers, pause);
  const steady = new Float32Array(values.length);
  const hillside = HILLSIDE_AREA * (size / SWATCH_SIZE) ** 2;
  await inSlices(order.length, pause, (from, to) => {
    for (let index = from; index < to; index++) {
      const at = order[order.length - 1 - index] as number;
      const [next, area] = [receivers[at] as number, areas[at] as number];
      const run = (at ^ next) & (size - 1) && (at ^ next) >= size ? Math.SQRT2 : 1;
      const slope = (STEEPEST * Math.exp(hardness.values[at] as number)) / Math.sqrt(1 + area / hillside);
      // A pit with a large basin is a lake. A small one fills up until it overflows.
      const floor = area > values.length / LAKES ? 0 : (values[at] as number) + slope;
      steady[at] = next === at ? floor : (steady[next] as number) + run * slope;
      values[at] = ((values[at] as number) + (steady[at] as number)) / 2;
    }
  });
  return areas;
}

/** The tones of woods and farmland: blotches of all sizes, and rectangular fields that line up with their neighbours. */
async function landCover(random: Random, pause: Pause): Promise<Float32Array> {
  const tones = await fractalField(random, 16, 1.05, pause);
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
  let [ground, hardness] = [fieldOf(16), fieldOf(16)];
  let areas: Float32Array = ground.values;
  for (const steps of Object.values(STEPS)) {
    const { size, values } = ground;
    ground = await doubled({ size, values: values.map((height) => 2 * height) }, pause, random, size / 5000);
    hardness = await doubled(hardness, pause, random, size < 64 ? 0.6 : 0.25);
    for (let step = 0; step < steps; step++) areas = await erode(ground, hardness, random, pause);
  }
  const { values: heights } = ground;
  const { values: broad } = await blurred(ground, WIDEST, pause);
  const rivers = fieldOf(SWATCH_SIZE);
  await inSlices(areas.length, pause, (from, to) => {
    for (let at = from; at < to; at++) rivers.values[at] = Math.max(Math.log((areas[at] as number) / 150), 0);
  });
  // Large rivers lie in troughs.
  const { values: troughs } = await blurred(rivers, 4, pause);
  await inSlices(heights.length, pause, (from, to) => {
    for (let at = from; at < to; at++) (heights[at] as number) -= (broad[at] as number) + 1.5 * (troughs[at] as number);
  });
  return packRelief(heights, await landCover(random, pause), pause);
}
