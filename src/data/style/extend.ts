import { memoize } from '../../core/memoize.ts';
import type { Dataset, Instances } from '../dataset.ts';
import { MAX_SIZE } from '../limits.ts';
import { TypedList } from '../typed-list.ts';
import type { Packed, Painted, Painter } from './painted.ts';
import { paintersOf } from './painters.ts';
import type { Styled } from './style.ts';
import { whenOf } from './when.ts';

// Styles only the rows that were added to a layer, on the scales that the earlier rows have given it.

/** The arrays of instances that were painted and sorted together, with those of later rows appended on top. */
class PaintedList {
  readonly #settled: Painted;
  readonly #lists;
  #largest: number;

  constructor(settled: Painted) {
    const listOf = <Values extends Float32Array | Uint32Array>(
      Values: new (length: number) => Values,
      values?: Values,
    ) => {
      const list = new TypedList(Values, 1.25 * (values?.length ?? 0));
      list.append(values ?? []);
      return list;
    };
    this.#settled = settled;
    this.#largest = settled.largest;
    this.#lists = {
      floats: listOf(Float32Array, settled.floats),
      records: listOf(Uint32Array, settled.records),
      paints: listOf(Uint32Array, settled.paints),
      sizes: listOf(Float32Array, settled.sizes),
      whens: listOf(Float32Array, settled.whens),
    };
  }

  /** Paints the instances that the list does not have yet, and returns all of them. */
  extendTo(instances: Instances, dataset: Dataset, painter: Painter): Painted {
    const { floats, records, paints, sizes, whens } = this.#lists;
    floats.append(instances.floats.subarray(floats.length));
    for (const record of instances.records.subarray(records.length)) {
      const size = Math.min(painter.sizeOf(record), MAX_SIZE);
      this.#largest = Math.max(this.#largest, size);
      records.push(record);
      paints.push(painter.paintOf(record));
      sizes.push(size);
      whens.push(whenOf(dataset, record));
      whens.push(dataset.records.born?.[record] ?? 0);
    }
    const all = { floats: floats.values, paints: paints.values, sizes: sizes.values, whens: whens.values };
    const settled = this.#settled;
    const count = settled.records.length;
    const recent: Packed = {
      floats: all.floats.subarray(settled.floats.length),
      paints: all.paints.subarray(count),
      sizes: all.sizes.subarray(count),
      whens: all.whens.subarray(2 * count),
    };
    return { ...all, records: records.values, largest: this.#largest, parts: [settled, recent] };
  }
}

const listAfter = memoize((settled: Painted) => new PaintedList(settled));

/** True if the values of the new records have a place on the scales as they are. */
function fitScales({ scales, dataset, hasMissing }: Styled, { records, categories }: Dataset): boolean {
  const first = dataset.records.row.length;
  const within = (values: Float64Array | undefined, [least, greatest] = [Infinity, -Infinity]) =>
    values
      ?.subarray(first)
      .every((value) => (Number.isNaN(value) ? hasMissing : value >= least && value <= greatest)) ?? true;
  return (
    categories?.length === dataset.categories?.length &&
    within(records.color, categories ? [0, Infinity] : scales.colorExtent) &&
    within(records.size, dataset.isSizeInPixels ? [-Infinity, Infinity] : scales.sizeExtent)
  );
}

/** Returns `undefined` if `dataset` does not continue the dataset of `before`, or if its new rows need other scales. */
export function extendedStyle(before: Styled, dataset: Dataset): Styled | undefined {
  const { options, mainMark, scales, sizeRange, derived } = before;
  const startOf = ({ timeline }: Dataset) => timeline?.steps[0]?.start;
  const isContinued = dataset.origin === before.dataset.origin && startOf(dataset) === startOf(before.dataset);
  const hasSameMarks = (['points', 'links'] as const).every(
    (geometry) => dataset[geometry].records.length > 0 === before[geometry].records.length > 0,
  );
  if (!isContinued || !hasSameMarks || Object.keys(derived).length > 0 || !fitScales(before, dataset)) return undefined;
  const painters = paintersOf(dataset, options, mainMark, scales, sizeRange, before.painters.pointSize);
  const [points, links] = (['points', 'links'] as const).map((geometry) =>
    listAfter(before[geometry].parts?.[0] ?? before[geometry]).extendTo(dataset[geometry], dataset, painters[geometry]),
  ) as [Painted, Painted];
  return { ...before, dataset, painters, points, links };
}
