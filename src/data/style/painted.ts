import { inSlices, type Pause } from '../../core/tasks.ts';
import type { Dataset, Instances } from '../dataset.ts';
import { MAX_SIZE } from '../limits.ts';
import { whenOf } from './when.ts';

/** Instances as the arrays that the GPU reads. Each array has a fixed number of entries for each instance. */
export interface Packed {
  readonly floats: Float32Array;
  readonly paints: Uint32Array;
  /** In CSS pixels. */
  readonly sizes: Float32Array;
  /** Two for each instance: its time as `whenOf()` gives it, and the second at which its row was added. If there are none, both are 0. */
  readonly whens: Float32Array | undefined;
}

/** Points, links or paths with their colours and sizes, in the order in which they are drawn. */
export interface Painted extends Packed, Instances {
  /** The greatest of `sizes`. */
  readonly largest: number;
  /**
   * Set if rows have been added since all were last painted: the instances of that time, and the later ones. Only the later
   * ones then need new meshes.
   */
  readonly parts?: readonly [settled: Painted, recent: Packed];
}

/** The parts of some instances that each get meshes of their own. */
export const partsOf = (painted: Painted): readonly Packed[] => painted.parts ?? [painted];

export interface Painter {
  paintOf(record: number): number;
  sizeOf(record: number): number;
  /** True if `sizeOf()` gives the same size for every record. */
  readonly isOneSize?: boolean;
}

/** Sorting by size tells this many sizes apart within one pixel. */
const SIZE_STEPS = 8;

/** Sorts the indices in `order` by their integer keys, with a stable counting sort. */
async function sortedBy(order: Uint32Array, keyCount: number, sortKeyOf: (index: number) => number, pause: Pause) {
  const [starts, sorted] = [new Uint32Array(keyCount + 1), new Uint32Array(order.length)];
  await inSlices(order.length, pause, (from, to) => {
    for (let index = from; index < to; index++) (starts[sortKeyOf(index) + 1] as number)++;
  });
  for (let key = 1; key < starts.length; key++) (starts[key] as number) += starts[key - 1] as number;
  await inSlices(order.length, pause, (from, to) => {
    for (let at = from; at < to; at++)
      sorted[(starts[sortKeyOf(order[at] as number)] as number)++] = order[at] as number;
  });
  return sorted;
}

/** For each category, its rank from the commonest to the rarest. */
function rarityOf(categories: Float64Array, count: number): Uint32Array {
  const [counts, ranks] = [new Uint32Array(count), new Uint32Array(count)];
  for (const category of categories) if (category >= 0) (counts[category] as number)++;
  const commonFirst = [...counts.keys()].sort((a, b) => (counts[b] as number) - (counts[a] as number));
  commonFirst.forEach((category, rank) => (ranks[category] = rank));
  return ranks;
}

/**
 * The indices of the instances from the bottom up: small over large, and at equal size a rare category over a common
 * one.
 */
async function drawingOrder(
  { records, categories }: Dataset,
  instances: Instances,
  sizes: Float32Array | undefined,
  pause: Pause,
) {
  const { color } = records;
  if (!sizes && !(categories && color)) return undefined;
  let order = new Uint32Array(instances.records.length).map((_, index) => index);
  if (categories && color) {
    const ranks = rarityOf(color, categories.length);
    const rankOf = (index: number) => (ranks[color[instances.records[index] as number] as number] ?? -1) + 1;
    order = await sortedBy(order, categories.length + 1, rankOf, pause);
  }
  const bucketOf = (index: number) => Math.round((MAX_SIZE - (sizes?.[index] as number)) * SIZE_STEPS);
  return sizes ? sortedBy(order, MAX_SIZE * SIZE_STEPS + 1, bucketOf, pause) : order;
}

export async function paintInstances(
  dataset: Dataset,
  instances: Instances,
  painter: Painter,
  pause: Pause,
): Promise<Painted> {
  const { length } = instances.records;
  const { born, dropped } = dataset.records;
  const stride = instances.floats.length / length;
  const own = new Float32Array(length);
  let [least, largest] = [Infinity, 0];
  if (painter.isOneSize && length > 0) own.fill((least = largest = Math.min(painter.sizeOf(0), MAX_SIZE)));
  else
    await inSlices(length, pause, (from, to) => {
      for (let index = from; index < to; index++) {
        const size = (own[index] = Math.min(painter.sizeOf(instances.records[index] as number), MAX_SIZE));
        if (size < least) least = size;
        if (size > largest) largest = size;
      }
    });
  const order = await drawingOrder(dataset, instances, least < largest ? own : undefined, pause);
  const { floats, records } = order
    ? { floats: new Float32Array(length * stride), records: new Uint32Array(length) }
    : instances;
  const [paints, sizes, whens] = [
    new Uint32Array(length),
    order ? new Float32Array(length) : own,
    dataset.timeline || born ? new Float32Array(2 * length) : undefined,
  ];
  await inSlices(length, pause, (from, to) => {
    for (let place = from; place < to; place++) {
      const index = order ? (order[place] as number) : place;
      const record = instances.records[index] as number;
      paints[place] = dropped.size > 0 && dropped.has(record) ? 0 : painter.paintOf(record);
      if (whens) whens[2 * place] = whenOf(dataset, record);
      if (whens && born) whens[2 * place + 1] = born[record] as number;
      if (!order) continue;
      records[place] = record;
      sizes[place] = own[index] as number;
      for (let part = 0; part < stride; part++)
        floats[place * stride + part] = instances.floats[index * stride + part] as number;
    }
  });
  return { floats, records, paints, sizes, whens, largest };
}
