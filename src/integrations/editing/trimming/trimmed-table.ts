import type { Column } from '../../../data/columns/column.ts';
import { tableOf } from '../../../data/formats/formats.ts';
import { tableOfArrays } from '../../../data/formats/rows.ts';
import { drawsTheSame, type Original } from './read-back.ts';
import { usedColumnsOf, usedRowsOf } from './used.ts';
import { DECIMALS, rolesOf, sheetOf, spelledOut, type Settings, type UsedRow } from './variants.ts';
import { gridOf, write, type FileFormat, type Sheet } from './write.ts';

/** Makes a copy of a table with only the columns and rows that the globe uses, and checks that it draws the same. */

export interface TrimmedTable {
  readonly text: string;
  readonly format: FileFormat;
  /** The attributes that the layer needs to read the copy. `where` is cleared, because the copy is already filtered. */
  readonly settings: Settings;
  /** The headings of the columns that the copy has. */
  readonly kept: readonly string[];
  readonly dropped: readonly string[];
  readonly keptRows: number;
  readonly droppedRows: number;
  /** The copy as cells for an HTML `<table>`, if it would be read the same way whatever the page's language. */
  asCells(): Promise<{ rows: string[][]; settings: Settings } | undefined>;
}

interface Candidate {
  readonly original: Original;
  readonly sheet: Sheet;
  readonly format: FileFormat;
  readonly settings: Settings;
}

/** The placeholder for a row that could not be placed, so that the legend still counts how many are missing. */
const UNPLACED = '?';

function withUnplaced(sheet: Sheet, count: number): Sheet {
  const unplaced = { cells: sheet.headings.map(() => UNPLACED) };
  return { ...sheet, rows: sheet.rows.concat(Array.from({ length: count }, () => unplaced)) };
}

function formatsOf({ dataset: { table, roles } }: Original, rows: readonly UsedRow[]): FileFormat[] {
  if (!table.facts.features) return [rows[0]?.row.object ? 'json' : 'csv'];
  // Features that are located by their properties may not need their geometries.
  return roles.places.reads.length > 0 ? ['json', 'geojson'] : ['geojson'];
}

/** Tries ways of writing a copy with these columns, and returns the first that draws the same as the original. */
async function findCopy(original: Original, rows: readonly UsedRow[], columns: readonly Column[]) {
  const { dataset, pause } = original;
  const kept = new Set(rows.length > 0 && dataset.unplaced > 0 ? dataset.records.row : []);
  const unplaced =
    dataset.unplaced - dataset.skipped.filter(({ row }) => kept.has(row - dataset.table.facts.firstNumber)).length;
  const spellings = [
    () => ({ original, sheet: sheetOf(rows, columns), settings: {} }),
    // Tooltips are not compared here, because one that quotes a date would show the new format.
    () => ({ original: { ...original, tooltip: '' }, ...spelledOut(dataset, rows, columns) }),
  ];
  for (const spell of spellings) {
    const spelling = spell();
    for (const count of unplaced > 0 ? [unplaced, 0] : [0]) {
      const sheet = withUnplaced(spelling.sheet, count);
      for (const format of formatsOf(original, rows)) {
        const text = write(sheet, format);
        let table: ReturnType<typeof tableOf> | undefined;
        for (const roles of rolesOf(dataset))
          for (const decimal of DECIMALS) {
            const settings = { ...roles, ...decimal, ...spelling.settings, where: '' };
            if (await drawsTheSame(spelling.original, () => (table ??= tableOf(text, { pause })), settings))
              return { original: spelling.original, sheet, format, settings, text, columns };
          }
      }
    }
  }
  return undefined;
}

/**
 * A fallback for when the result depends on a column with no role: starts from all columns, and drops each unneeded
 * one.
 */
async function findByElimination(original: Original, rows: readonly UsedRow[], used: readonly Column[]) {
  const { all } = original.dataset.columns;
  let copy = used.length < all.length ? await findCopy(original, rows, all) : undefined;
  for (const column of all.filter((each) => !used.includes(each))) {
    if (!copy) break;
    const fewer = copy.columns.filter((each) => each !== column);
    copy = (await findCopy(original, rows, fewer)) ?? copy;
  }
  return copy;
}

async function cellsOf({ original, sheet, format, settings }: Candidate): ReturnType<TrimmedTable['asCells']> {
  if (format !== 'csv') return undefined;
  const rows = gridOf(sheet).map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ')));
  for (const decimal of DECIMALS) {
    // An HTML table's numbers are read in the page's language, so check both decimal separators.
    const readsWith = (mark: '.' | ',') =>
      drawsTheSame(original, () => tableOfArrays(rows, undefined, { mark, isSure: false }), {
        ...settings,
        ...decimal,
      });
    if ((await readsWith('.')) && (await readsWith(','))) return { rows, settings: { ...settings, ...decimal } };
  }
  return undefined;
}

/** Makes the trimmed copy. Returns `undefined` if every trimmed copy would draw something different. */
export async function trimTable(original: Original): Promise<TrimmedTable | undefined> {
  const { dataset, tooltip, pause } = original;
  const records = usedRowsOf(dataset);
  const rows: UsedRow[] = [];
  await dataset.table.scan((row, index) => {
    const record = records.get(index);
    if (record !== undefined) rows.push({ row, record });
  }, pause);
  const used = usedColumnsOf(dataset, tooltip);
  const copy = (await findCopy(original, rows, used)) ?? (await findByElimination(original, rows, used));
  if (!copy) return undefined;
  const { text, format, settings, columns } = copy;
  return {
    text,
    format,
    settings,
    kept: columns.map(({ heading }) => heading),
    dropped: dataset.columns.all.filter((column) => !columns.includes(column)).map(({ heading }) => heading),
    keptRows: rows.length,
    droppedRows: dataset.rows - rows.length,
    asCells: () => cellsOf(copy),
  };
}
