import { problem, ProblemError, type Problem } from '../../../../core/problems.ts';
import { quoted } from '../../../errors.ts';
import { BLOCK_ROWS, Table } from '../../../table.ts';
import { tableOfArrays } from '../../rows.ts';
import { choiceNote, partNamed, type ArchiveOptions, type Members } from '../contents.ts';
import { bookOf, type Book, type Sheet } from './book.ts';
import { gridOf, type Grid } from './sheet.ts';

/** Reads one sheet of an Excel workbook: the one that the URL names, or else the first visible one that has places. */

const tableOfGrid = ({ rows }: Grid, { headings }: ArchiveOptions): Table => tableOfArrays(rows, headings);

async function hasPlaces(top: Grid, options: ArchiveOptions): Promise<boolean> {
  try {
    return (await options.hasPlaces?.(tableOfGrid(top, options))) ?? true;
  } catch (cause) {
    if (cause instanceof ProblemError && cause.code === 'no-header') return false;
    throw cause;
  }
}

/** Judges each sheet by its first rows. If none has places, the largest is taken, so that the error names its headings. */
async function chooseSheet(book: Book, options: ArchiveOptions, notes: Problem[]): Promise<Sheet> {
  const visible = book.sheets.filter(({ isHidden }) => !isHidden);
  if (visible.length === 1) return visible[0] as Sheet;
  const filled: Sheet[] = [];
  const placed: Sheet[] = [];
  for (const sheet of visible) {
    const top = await gridOf(sheet, book, BLOCK_ROWS);
    if (top.rows.length === 0) continue;
    filled.push(sheet);
    if (await hasPlaces(top, options)) placed.push(sheet);
    if (placed.length > 1) break;
  }
  const [chosen, other] = placed.length > 0 ? placed : filled.sort((a, b) => b.member.size - a.member.size);
  if (!chosen) throw new ProblemError('empty-file', 'it is a workbook with no cells on its visible sheets.');
  const names = visible.map(({ name }) => name);
  if (other) notes.push(choiceNote('sheet', names, chosen.name, other.name));
  return chosen;
}

export async function readWorkbook(members: Members, options: ArchiveOptions): Promise<Table> {
  const book = await bookOf(members);
  const notes: Problem[] = [];
  const { object } = options;
  const sheet = object ? partNamed(book.sheets, object, 'sheet') : await chooseSheet(book, options, notes);
  const grid = await gridOf(sheet, book);
  const { rows, uncalculated: count } = grid;
  if (rows.length === 0) throw new ProblemError('empty-file', `its sheet ${quoted(sheet.name)} is empty.`);
  if (count > 0) {
    const message = `${count} of its formulas ${count > 1 ? 'have' : 'has'} no saved result. Open the workbook in Excel or LibreOffice, and save it again.`;
    notes.push(problem('left-out', message, { values: { count } }));
  }
  await options.pause();
  const { facts, blocks } = tableOfGrid(grid, options);
  const otherParts = book.sheets.filter((other) => other !== sheet).map(({ name }) => name);
  return new Table({ ...facts, notes, otherParts }, blocks);
}
