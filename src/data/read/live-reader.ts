import { textOf } from '../../core/text.ts';
import type { Dataset } from '../dataset.ts';
import { addKeys, rowMakerOf, type KeyPaths } from '../formats/object-rows.ts';
import { tableOfObjects } from '../formats/rows.ts';
import type { Row, Table } from '../table.ts';
import { extendedTimeline } from './find-timeline.ts';
import type { ReadOptions } from './options.ts';
import { datasetOf, scanned, type Scan } from './read.ts';
import type { ScanPlan } from './scan-plan.ts';

/** Rows that were added while the page was running. Each change makes a new object. */
export interface AddedRows {
  /** The rows, of which the first `count` belong to this object. Later objects may append to the same array. */
  readonly rows: readonly object[];
  /** When each row arrived, in seconds on the clock of `performance.now()`. */
  readonly births: readonly number[];
  readonly count: number;
}

/** A table with fewer rows is read whole each time, since that costs next to nothing. */
const LEAST_ROWS = 1000;
/** A table that has grown by this share since it was last read whole is read whole again. */
const MOST_GROWTH = 0.2;
/** More rows than this at once would stall the page, because new rows are read in one go. */
const MOST_AT_ONCE = 10_000;

interface Reading {
  readonly scan: Scan;
  readonly keys: KeyPaths;
  readonly toRow: (item: unknown, born?: number) => Row;
  /** For each column, the forms that its cells had in the sample: see `formOf()`. */
  readonly forms: readonly Set<string>[];
  readonly wholeRows: number;
  added: AddedRows;
  dataset: Dataset;
}

/**
 * True for points and links, each of which is drawn without regard to any other row. False while a format is only a
 * guess, which a later row may correct. A doubt about a place does not count, since only a new name can settle it.
 */
const hasIndependentRecords = ({ plan }: Scan, { regions, paths, timeline, notes }: Dataset): boolean =>
  !plan.join &&
  regions.length + paths.length === 0 &&
  !timeline?.isSeries &&
  !notes.some(({ code }) => /^(ambiguous|assumed)-/.test(code) && code !== 'ambiguous-place');

/**
 * What a cell tells about its column's format. In the columns of values and times, that is how it is written, such as
 * `0,0 km` or `0-0-0`. In the others, it is only whether the cell is empty.
 */
function formOf(cell: unknown, index: number, { color, hasCategories, size, time }: ScanPlan): string {
  const hasFormat = index === size?.index || index === time?.index || (index === color?.index && !hasCategories);
  const text = textOf(cell);
  return hasFormat && typeof cell === 'string' ? text.replace(/\d+/g, '0') : text && 'filled';
}

const problemCount = ({ notes, skipProblems }: Dataset): number => notes.length + skipProblems.length;

/**
 * Reads the rows that are added to one file, with one choice of columns. It reads only the new rows, as long as they fit
 * what it has decided about the earlier ones, so a row costs the same however many came before it.
 */
export class LiveReader {
  readonly #file: Table | undefined;
  #last: Reading | undefined;

  constructor(file: Table | undefined) {
    this.#file = file;
  }

  async read(added: AddedRows, options: ReadOptions): Promise<Dataset> {
    const last = this.#last;
    // If this reading fails or is overtaken, the next one must start afresh.
    this.#last = undefined;
    const reading = (last && (await this.#readNew(last, added, options))) ?? (await this.#readWhole(added, options));
    if (hasIndependentRecords(reading.scan, reading.dataset)) this.#last = reading;
    return reading.dataset;
  }

  async #readWhole(added: AddedRows, options: ReadOptions): Promise<Reading> {
    const items = added.rows.slice(0, added.count);
    const { table, keys, paths } = await tableOfObjects(items, options.pause, {
      base: this.#file,
      births: added.births,
    });
    const scan = await scanned(table, options);
    const dataset = await datasetOf(table, scan, options);
    const { all, sample } = dataset.columns;
    const forms = all.map(({ index }) => new Set(['', ...sample.map((row) => formOf(row[index], index, scan.plan))]));
    return { scan, keys, toRow: rowMakerOf(paths, false), forms, wholeRows: dataset.rows, added, dataset };
  }

  /** Resolves to `undefined` if the new rows could change how the earlier ones are read. */
  async #readNew(last: Reading, added: AddedRows, options: ReadOptions): Promise<Reading | undefined> {
    const { scan, keys, dataset: before, wholeRows } = last;
    const [first, count] = [last.added.count, added.count - last.added.count];
    const isFew = count > 0 && count <= MOST_AT_ONCE && before.rows + count <= (1 + MOST_GROWTH) * wholeRows;
    if (added.rows !== last.added.rows || wholeRows < LEAST_ROWS || !isFew) return undefined;

    const items = added.rows.slice(first, added.count);
    const keyCount = keys.size;
    addKeys(keys, items);
    const rows = items.map((item, index) => last.toRow(item, added.births[first + index]));
    const { point, ends } = scan.roles.places;
    const isFamiliar = (row: Row) =>
      [point, ...ends].every((locator) => locator?.knows?.(row) ?? true) &&
      last.forms.every((forms, index) => forms.has(formOf(row[index], index, scan.plan)));
    if (keys.size > keyCount || !rows.every(isFamiliar)) return undefined;

    const { scanner, plan } = scan;
    scanner.scan(rows);
    const { time, row } = scanner.reader.records;
    const firstRecord = before.records.row.length;
    const times = [...(time?.subarray(firstRecord) ?? [])];
    const cellOf = (at: number) =>
      rows[(row[firstRecord + at] as number) - (scanner.nextRow - count)]?.[plan.time?.index ?? -1];
    if (times.some((start, at) => Number.isNaN(start) && textOf(cellOf(at)))) return undefined;
    const dated = times.filter((start) => !Number.isNaN(start));
    const timeline = dated.length > 0 ? extendedTimeline(before.timeline, dated) : before.timeline;
    if (dated.length > 0 && !timeline) return undefined;
    const dataset = await datasetOf(before.table.withRows(rows), scan, options, { before, timeline });
    const fits = hasIndependentRecords(scan, dataset) && problemCount(dataset) === problemCount(before);
    return fits && dataset.isSizeInPixels === before.isSizeInPixels ? { ...last, added, dataset } : undefined;
  }
}
