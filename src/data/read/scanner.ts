import { textOf } from '../../core/text.ts';
import { Filter } from '../columns/filter.ts';
import { isSum } from '../columns/sum.ts';
import { BadRow, SUM_ROW } from '../errors.ts';
import { GeometryReader } from '../geometry/reader.ts';
import { checkCount, MAX_ROWS } from '../limits.ts';
import type { Row } from '../table.ts';
import { placerOf, type Placed } from './placer.ts';
import { RecordReader } from './record-reader.ts';
import type { ScanPlan } from './scan-plan.ts';
import { Tally } from './tally.ts';

/** What a scanner has made of some rows, as plain data. */
export type ScannedPart = Scanner['part'];

function checkShape(row: Row, width: number): void {
  // Extra cells mean that the row's cells have shifted, for example because of an unquoted decimal comma.
  if (row.length > width && row.slice(width).some(textOf))
    throw new BadRow('malformed-row', 'it has more cells than there are headings');
  if (row.length < width && /\n.*[,;\t|]/.test(textOf(row.at(-1)).slice(0, 2000)))
    throw new BadRow('malformed-row', 'it has a quote that is not closed, and that swallows the rows after it');
}

const isNamedSum = (row: Row): boolean => isSum(textOf(row.find(textOf)));

const UNITS_ROW = new BadRow('units-row', 'it gives the units of the columns');

/** What only the scanner of a whole table knows. A worker's scanner sees rows from the middle. */
interface WholeTable {
  isUnitsRow(row: Row): boolean;
}

/**
 * Reads a table's rows, in order, as a `ScanPlan` says. A large table is divided among the scanners of several workers,
 * and the page's scanner appends their parts.
 */
export class Scanner {
  readonly tally: Tally;
  readonly reader: RecordReader;
  readonly geometries: GeometryReader;
  readonly filter: Filter | undefined;
  /** The rows that were matched to their region through a secondary column. */
  readonly indirectRows = new Set<number>();
  /** The first two distinct cells of the column that may say what the table is about. */
  readonly subjects = new Set<unknown>();
  /** The index of the next row. Empty rows count too. */
  nextRow = 0;
  readonly #plan: ScanPlan;
  readonly #whole: WholeTable | undefined;
  readonly #placeOf: (row: Row) => Placed;
  /** The sum of the latitudes so far. */
  #latitudes = 0;

  constructor(plan: ScanPlan, expectedRows: number, whole?: WholeTable) {
    this.#plan = plan;
    this.#whole = whole;
    this.tally = new Tally(plan.facts);
    this.reader = new RecordReader(plan, expectedRows);
    this.geometries = new GeometryReader(plan.readsLinks);
    this.filter = plan.conditions && new Filter(plan.conditions);
    this.#placeOf = placerOf(plan.places, this.geometries);
  }

  get part() {
    const { nextRow, subjects, geometries } = this;
    return {
      nextRow,
      subjects,
      latitudes: this.#latitudes,
      tally: this.tally.part,
      records: this.reader.part,
      totals: geometries.totals,
      doubts: geometries.doubts,
      matched: this.filter?.matched ?? [],
    };
  }

  scan(rows: readonly Row[]): void {
    for (const row of rows) this.#visit(row, this.nextRow++);
    checkCount(this.tally.rows, MAX_ROWS, 'rows');
  }

  /** Continues with the rows that another scanner has read. */
  append(part: ScannedPart): void {
    this.tally.append(part.tally, this.nextRow);
    checkCount(this.tally.rows, MAX_ROWS, 'rows');
    this.geometries.count(part.totals);
    this.reader.append(part.records, this.nextRow);
    for (const doubt of part.doubts) this.geometries.doubt(doubt);
    for (const cell of part.subjects) this.#seeSubject(cell);
    part.matched.forEach((values, list) => values.forEach((value) => this.filter?.matched[list]?.add(value)));
    this.#latitudes += part.latitudes;
    this.nextRow += part.nextRow;
  }

  #visit(row: Row, index: number): void {
    const { tally, filter } = this;
    const { width, join, subjectColumn } = this.#plan;
    if (!row[0] && row.geometry === undefined && !row.some(textOf)) return;
    tally.rows++;
    if (filter && !filter.keeps(row)) return;
    tally.kept++;
    try {
      if (row.length !== width && !row.object) checkShape(row, width);
      const placed = this.#placeOf(row);
      if (Array.isArray(placed)) this.#addLatitude(placed[1], row);
      this.reader.read(row, index, placed);
      if (join?.isDirect?.(row) === false) this.indirectRows.add(index);
      if (subjectColumn !== undefined) this.#seeSubject(row[subjectColumn]);
    } catch (cause) {
      if (!(cause instanceof BadRow)) throw cause;
      tally.skip(index, isNamedSum(row) ? SUM_ROW : index === 0 && this.#whole?.isUnitsRow(row) ? UNITS_ROW : cause);
    }
  }

  /**
   * Detects a totals row by its latitude being the sum of those above. The name alone is not enough: a place may be
   * called Total.
   */
  #addLatitude(latitude: number, row: Row): void {
    const isTheSum = Math.abs(latitude - this.#latitudes) < 0.01 && this.tally.kept > 2;
    if (isTheSum && this.#whole && isNamedSum(row)) throw SUM_ROW;
    this.#latitudes += latitude;
  }

  #seeSubject(cell: unknown): void {
    if (this.subjects.size < 2) this.subjects.add(cell);
  }
}
