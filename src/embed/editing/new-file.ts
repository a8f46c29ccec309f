import { ProblemError } from '../../core/problems.ts';
import { clausesOf, whereOf } from '../../data/columns/clauses.ts';
import { isLabelHeading, placeHeadingsIn } from '../../data/columns/headings.ts';
import { quoted } from '../../data/errors.ts';
import type { LayerReport } from '../../data/report.ts';
import { blankHeading } from '../../data/table.ts';
import type { Attributes } from './attribute-writer.ts';
import { surveyOf, type Survey } from './survey.ts';

/** What an editor sets by itself when a file is chosen. */

/** A planet gets these with its first table, where it has none of its own: it stands still, and faces the data. */
export function forFirstTable(has: (attribute: string) => boolean): Record<string, string> {
  const isAimed = ['latitude', 'longitude', 'zoom', 'place'].some(has);
  const wanted = { spin: '0', ...(!isAimed && { span: 'fit' }), controls: 'zoom', size: '640' };
  return Object.fromEntries(Object.entries(wanted).filter(([name]) => !has(name)));
}

/** The layer's `encoding`, unless the file is plainly UTF-8. */
async function encodingFor(file: Blob, layer: Attributes): Promise<string | undefined> {
  if (!layer.has('encoding')) return undefined;
  const start = (await file.slice(0, 2 ** 20).text()).slice(0, -1);
  return /\P{ASCII}/u.test(start) && !start.includes('\ufffd') ? undefined : layer.get('encoding');
}

/** A file with no header keeps the layer's headings, or gets numbered ones, so that its columns can be chosen. */
async function read(file: Blob, layer: Attributes) {
  const [encoding, given] = [await encodingFor(file, layer), layer.get('columns')];
  const survey = await surveyOf(file, { encoding }).catch((cause: unknown) => {
    if (!(cause instanceof ProblemError && cause.code === 'no-header')) throw cause;
  });
  if (survey && (!given || placeHeadingsIn(survey.table.facts.headings) > 0)) return { survey, encoding };
  const columns = given ?? blankHeading(0);
  return { survey: await surveyOf(file, { encoding, columns }), encoding, columns };
}

/** The conditions whose columns the file has. */
function whereFor(where: string, { has }: Survey): string {
  try {
    const clauses = clausesOf(where);
    return clauses.every(({ heading }) => has(heading))
      ? where
      : whereOf(clauses.filter(({ heading }) => has(heading)));
  } catch {
    return where;
  }
}

/**
 * Reads a file for a layer, new or old. `changes` unset, by `null`, only what cannot hold for this file.
 * Rejects with an error that completes "… was not used:".
 */
export async function readNewFile(file: Blob, layer: Attributes) {
  const { survey, encoding = null, columns = null } = await read(file, layer);
  const strays = [...layer].filter(
    ([name, text]) => name.endsWith('-by') && name !== 'shapes-by' && text !== 'none' && !survey.has(text),
  );
  const isOtherMeasure = strays.some(([name]) => name === 'color-by');
  const changes: Record<string, string | null> = {
    ...Object.fromEntries(strays.map(([name]) => [name, null])),
    ...(isOtherMeasure && { label: null, unit: null, domain: null }),
    // With no headings to go by, a list of airports would pass for one of countries.
    ...(columns && !layer.has('columns') && { 'place-by': 'none', 'time-by': 'none' }),
    where: whereFor(layer.get('where') ?? '', survey) || null,
    encoding,
    columns,
  };
  return { survey, changes };
}

/** More numbers than this beside a place are its details, and no one of them is the point of the table. */
const MOST_AMOUNTS = 3;

/** The column that a layer should show, where it has taken none by itself. */
function firstAmount({ columns: taken, notes }: LayerReport, { columns, table }: Survey): Record<string, string> {
  if (taken.color || taken.size) return {};
  const doubt = notes.find((note) => note.endsWith(' in color-by.') && note.includes('columns of numbers'));
  const ofRegions = columns.find(({ heading }) => doubt?.includes(quoted(heading)));
  if (ofRegions) return { 'color-by': ofRegions.heading };
  const amounts = columns.filter(
    ({ heading, isNumeric }) => isNumeric && !isLabelHeading(heading) && !Object.values(taken).includes(heading),
  );
  const [first] = amounts;
  if (!first || table.facts.features || (amounts.length > MOST_AMOUNTS && taken.latitude)) return {};
  return { 'color-by': first.heading, ...(first.isPositive && { 'size-by': first.heading }) };
}

/** A new layer gets these with its first report: a slider for its times, and its first column of numbers. */
export const firstChoices = (report: LayerReport, survey: Survey | undefined): Record<string, string> => ({
  ...(report.times.length > 1 && { slider: '' }),
  ...(survey && firstAmount(report, survey)),
});
