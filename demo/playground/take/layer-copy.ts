import type { Original } from '../../../src/integrations/editing/trimming/read-back.ts';
import { trimShapes } from '../../../src/integrations/editing/trimming/trimmed-shapes.ts';
import { trimTable } from '../../../src/integrations/editing/trimming/trimmed-table.ts';
import type { Settings } from '../../../src/integrations/editing/trimming/variants.ts';
import { attributeOf } from '../../../src/spec/parameters.ts';
import type { Changes, OwnFile, Tag } from '../design.ts';
import { rememberOrigin } from '../files/origins.ts';
import { contentOf, openCopy, smallOf } from '../files/store.ts';

/** The files that are handed out in place of one layer's own. */

export interface FileCopy {
  readonly attribute: string;
  readonly file: OwnFile;
  /** What the layer needs to read it. */
  readonly changes: Changes;
}

export interface LayerCopy {
  readonly files: readonly FileCopy[];
  /** The same rows for a `<table>`, where they are few enough. */
  readonly cells: { readonly rows: readonly (readonly string[])[]; readonly changes: Changes } | undefined;
  /** For each file, what leaves the page and what stays. */
  readonly accounts: readonly string[];
  /** The same in short, if there are any columns or rows that stay. */
  readonly summary: string | undefined;
}

const MOST_NAMED = 12;

function named(headings: readonly string[]): string {
  const rest = headings.length - MOST_NAMED;
  const some = headings.slice(0, MOST_NAMED).map((heading) => `“${heading}”`);
  return new Intl.ListFormat('en-GB').format(rest > 0 ? [...some, `${rest} more`] : some);
}

const rowsText = (count: number): string => `${count.toLocaleString()} ${count === 1 ? 'row' : 'rows'}`;

function accountOf({ name }: OwnFile, leaving: string, staying: readonly string[]): string {
  const rest = staying.filter(Boolean).join('; ');
  return `From ${name}, handed out: ${leaving}.${rest && ` Not handed out: ${rest}.`}`;
}

/** A trimmed copy has a name of its own, so that nobody uploads the whole file in its place. */
const nameOf = ({ name }: OwnFile, extension: string, isTrimmed: boolean): string =>
  `${name.replace(/\.\w+$/, '').replace(/(-trimmed)?$/, isTrimmed ? '-trimmed' : '$&')}.${extension}`;

/** A copy is UTF-8, with headings. */
const changesOf = (settings: Settings): Changes => ({
  columns: null,
  encoding: null,
  ...Object.fromEntries(Object.entries(settings).map(([name, text]) => [attributeOf(name), text || null])),
});

async function fileCopyOf(layer: Tag, attribute: string, content: File, changes: Changes): Promise<FileCopy> {
  const file = await openCopy(content);
  const back = Object.fromEntries(Object.keys(changes).map((name) => [name, layer.attributes.get(name) ?? null]));
  // Where the browser stores nothing, the layer's card says already that a reload may lose the file.
  if (smallOf(file))
    await rememberOrigin(file, { file: layer.files.get(attribute) as OwnFile, changes: back }).catch(() => {});
  return { attribute, file, changes };
}

/** `undefined` if a trimmed file would not draw what the preview does. */
export async function copyLayer(layer: Tag, original: Original): Promise<LayerCopy | undefined> {
  const [ownTable, ownShapes] = [layer.files.get('src'), layer.files.get('shapes')];
  const [table, shapes] = [ownTable && (await trimTable(original)), ownShapes && (await trimShapes(original))];
  if ((ownTable && !table) || (ownShapes && !shapes)) return undefined;
  const files: FileCopy[] = [];
  const accounts: string[] = [];
  let cells, summary;
  if (ownTable && table) {
    const { text, format, settings, kept, dropped, keptRows, droppedRows } = table;
    const hasOtherParts = Boolean(original.dataset.table.facts.otherParts?.length);
    const isTrimmed = dropped.length + droppedRows > 0 || hasOtherParts;
    const content = new File([text], nameOf(ownTable, format, isTrimmed));
    const copy = await fileCopyOf(layer, 'src', content, changesOf(settings));
    const inPage = smallOf(copy.file) && (await table.asCells());
    cells = inPage && { rows: inPage.rows, changes: changesOf(inPage.settings) };
    files.push(copy);
    const leaving = rowsText(keptRows) + (kept.length > 0 ? ` with ${named(kept)}` : '');
    summary = isTrimmed ? `Of ${ownTable.name} it has only ${leaving}.` : undefined;
    const otherParts = hasOtherParts ? `its other ${format === 'csv' ? 'sheets' : 'layers'}` : '';
    accounts.push(
      accountOf(ownTable, leaving, [named(dropped), droppedRows > 0 ? rowsText(droppedRows) : '', otherParts]),
    );
  }
  if (ownShapes && shapes) {
    const content = shapes.text
      ? new File([shapes.text], nameOf(ownShapes, 'geojson', true))
      : new File([contentOf(ownShapes) as File], ownShapes.name);
    files.push(await fileCopyOf(layer, 'shapes', content, {}));
    accounts.push(accountOf(ownShapes, `the outlines with ${named(shapes.kept)}`, [named(shapes.dropped)]));
  }
  return { files, cells, accounts, summary };
}
