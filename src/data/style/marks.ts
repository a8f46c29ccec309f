import { inSlices, type Pause } from '../../core/tasks.ts';
import type { Period } from '../columns/times.ts';
import type { Dataset, Instances } from '../dataset.ts';
import { MAX_SIZE } from '../limits.ts';

/** Marks as the arrays that the GPU reads. Each has one entry for each mark, or so many. */
export interface Packed {
  readonly floats: Float32Array;
  readonly paints: Uint32Array;
  /** In CSS pixels. */
  readonly sizes: Float32Array;
  /** Two for each: its time, as `whenOf` gives it, and the second at which it was added. */
  readonly whens: Float32Array;
}

/** In the order in which they are drawn. */
export interface Marks extends Packed, Instances {
  readonly largest: number;
}

export interface Painter {
  paintOf(record: number): number;
  sizeOf(record: number): number;
  /** Whether `sizeOf()` is the same for all. */
  readonly isOneSize?: boolean;
}

/** Later than any time. It is no infinity, which a shader need not handle. */
export const UNDATED = 1e30;

/** A record's time as a shader's float holds it: from the first, since all of a date's digits would not fit. */
export function whenOf({ records: { time }, timeline }: Dataset, record: number): number {
  if (!time || !timeline) return 0;
  const since = (time[record] as number) - (timeline.steps[0] as Period).start;
  return Number.isNaN(since) ? UNDATED : Math.fround(since);
}

/** Sizes that are closer than one part in so many of a pixel count as the same. */
const SIZE_STEPS = 8;

/** Where each goes, so that small marks lie over large ones. It is a counting sort, which keeps the file's order among equals. */
async function placesBySize(sizes: Float32Array, pause: Pause): Promise<Uint32Array> {
  const bucketOf = (size: number) => Math.round((MAX_SIZE - size) * SIZE_STEPS);
  const starts = new Uint32Array(MAX_SIZE * SIZE_STEPS + 2);
  for (let index = 0; index < sizes.length; index++) (starts[bucketOf(sizes[index] as number) + 1] as number)++;
  for (let bucket = 1; bucket < starts.length; bucket++) (starts[bucket] as number) += starts[bucket - 1] as number;
  await pause();
  const places = new Uint32Array(sizes.length);
  for (let index = 0; index < sizes.length; index++)
    places[index] = (starts[bucketOf(sizes[index] as number)] as number)++;
  return places;
}

export async function marksOf(dataset: Dataset, instances: Instances, painter: Painter, pause: Pause): Promise<Marks> {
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
  const places = least < largest ? await placesBySize(own, pause) : undefined;
  const { floats, records } = places
    ? { floats: new Float32Array(length * stride), records: new Uint32Array(length) }
    : instances;
  const [paints, sizes, whens] = [
    new Uint32Array(length),
    places ? new Float32Array(length) : own,
    new Float32Array(2 * length),
  ];
  await inSlices(length, pause, (from, to) => {
    for (let index = from; index < to; index++) {
      const record = instances.records[index] as number;
      const place = places ? (places[index] as number) : index;
      paints[place] = dropped.size > 0 && dropped.has(record) ? 0 : painter.paintOf(record);
      if (dataset.timeline) whens[2 * place] = whenOf(dataset, record);
      if (born) whens[2 * place + 1] = born[record] as number;
      if (!places) continue;
      records[place] = record;
      sizes[place] = own[index] as number;
      for (let part = 0; part < stride; part++)
        floats[place * stride + part] = instances.floats[index * stride + part] as number;
    }
  });
  return { floats, records, paints, sizes, whens, largest };
}
