import { problem, type Problem } from '../../core/problems.ts';
import { clausesOf, whereOf } from '../../data/columns/clauses.ts';
import { isLabelHeading, placeHeadingsIn } from '../../data/columns/headings.ts';
import type { LayerReport } from '../../data/report.ts';
import { blankHeading } from '../../data/table.ts';
import { sentenceOf } from './advice.ts';
import { changed, type Attributes, type Changes } from './attribute-writer.ts';
import { documentKindOf, isShapefilePart } from './file-kinds.ts';
import type { LayerPreview, Trial } from './layer-preview.ts';
import type { Survey } from './survey.ts';
import { __, filled } from './translate.ts';
import type { LayerState } from './watched-layer.ts';

/** Tries a newly chosen data file, and picks the attributes that an editor sets for it automatically. */

/** The default width, in pixels, of a planet that shows a table. */
export const TABLE_SIZE = '640';

/**
 * The attributes to add with a planet's first table, unless already set: the planet stops spinning and faces the data.
 */
export function forFirstTable(has: (attribute: string) => boolean): Record<string, string> {
  const isAimed = ['latitude', 'longitude', 'zoom', 'place'].some(has);
  const wanted = { spin: '0', ...(!isAimed && { span: 'fit' }), controls: 'zoom', size: TABLE_SIZE };
  return Object.fromEntries(Object.entries(wanted).filter(([name]) => !has(name)));
}

/** Parses a file as UTF-8 with a header row. Only if that fails does it try the layer's `encoding` and `columns`. */
async function parse(trial: Trial, src: string, layer: Attributes) {
  const reading: Record<'encoding' | 'columns', string | null> = { encoding: null, columns: null };
  const read = () => trial.read(changed(new Map(), { src, ...reading }));
  let state = await read();
  if (layer.has('encoding') && (!state.survey || state.fileProblems?.some(({ code }) => code === 'not-decoded'))) {
    reading.encoding = layer.get('encoding') ?? null;
    state = await read();
  }
  const headings = state.survey?.table.facts.headings;
  if (state.failure?.code === 'no-header' || (headings && layer.has('columns') && placeHeadingsIn(headings) === 0)) {
    // Give the columns numbered headings, so that the author can choose among them.
    reading.columns = layer.get('columns') ?? blankHeading(0);
    state = await read();
  }
  return { state, reading };
}

/** Keeps only the `where` conditions whose columns exist in the new file. */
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

/** Removes the attributes that cannot apply to the new file, and keeps the rest. */
function changesFor(survey: Survey, layer: Attributes, isNumbered: boolean): Changes {
  const strays = [...layer].filter(
    ([name, text]) => name.endsWith('-by') && name !== 'shapes-by' && text !== 'none' && !survey.has(text),
  );
  const isOtherMeasure = strays.some(([name]) => name === 'color-by');
  return {
    ...Object.fromEntries(strays.map(([name]) => [name, null])),
    ...(isOtherMeasure && { label: null, unit: null, domain: null }),
    // Turn off detection: without headings, a list of airport codes could be mistaken for countries.
    ...(isNumbered && { 'place-by': 'none', 'time-by': 'none' }),
    where: whereFor(layer.get('where') ?? '', survey) || null,
  };
}

export interface NewFile {
  readonly name: string;
  readonly src: string;
  /** The attributes of the existing layer, if this file replaces that layer's file. */
  readonly layer?: Attributes | undefined;
  /** False on the Moon and other planets, where the Earth's towns cannot be found until the editor switches world. */
  readonly isOnEarth: boolean;
  /** True if the author chose to use the file even though no places were found in it. */
  readonly isInsisted?: boolean;
}

export type Outcome =
  | { readonly changes: Changes }
  /** `canInsist` is true if the file is a table, so the author may be able to pick the place columns by hand. */
  | { readonly refusal: string; readonly canInsist: boolean };

/** True if the file has places, and can be drawn once the author makes a choice. */
function needsAChoice({ failure, survey }: LayerState, { isOnEarth }: NewFile, isNumbered: boolean): boolean {
  const mayHaveCoordinates = isNumbered && (survey?.columns.filter(({ isNumeric }) => isNumeric).length ?? 0) > 1;
  if (failure?.code === 'no-places') return mayHaveCoordinates || !isOnEarth;
  if (failure?.code === 'nothing-drawn') return !isOnEarth;
  if (failure?.code === 'ambiguous-country') return true;
  return failure?.code === 'needs-shapes' || failure?.code === 'swapped-coordinates' || failure?.fix !== undefined;
}

function refusalOf({ name }: NewFile, cause: Problem, canInsist = false): Outcome {
  if (isShapefilePart(name)) {
    const why = __('It is only one part of a shapefile. Zip the .shp, .dbf and .prj files together.');
    return { refusal: filled(__('%1$s was not used. %2$s'), name, why), canInsist: false };
  }
  const kind = documentKindOf(name);
  const why = kind
    ? filled(__('It is %s. Copy the cells of its table, and paste them or save them as CSV.'), kind)
    : sentenceOf(cause);
  return { refusal: filled(__('%1$s was not used. %2$s'), name, why), canInsist: canInsist && !kind };
}

async function judge(trial: Trial, file: NewFile): Promise<Outcome> {
  const { src, layer = new Map<string, string>() } = file;
  const { state, reading } = await parse(trial, src, layer);
  const { survey } = state;
  if (!survey?.rows) {
    const empty = problem('no-rows', __('It has no rows under its headings.'));
    return refusalOf(file, survey ? empty : (state.failure ?? empty));
  }
  const isNumbered = reading.columns !== null && !layer.has('columns');
  const changes = { ...changesFor(survey, layer, isNumbered), ...reading };
  const tried = await trial.read(changed(layer, { ...changes, src }));
  return !tried.failure || file.isInsisted || needsAChoice(tried, file, isNumbered)
    ? { changes }
    : refusalOf(file, tried.failure, true);
}

/** Tries a file for a new or existing layer, without changing what the preview shows. */
export async function tryNewFile(preview: LayerPreview, file: NewFile): Promise<Outcome> {
  const trial = preview.startTrial();
  const outcome = await judge(trial, file).catch((cause: Problem) => refusalOf(file, cause));
  if ('changes' in outcome) trial.keep();
  else trial.discard();
  return outcome;
}

/** If points have more numeric columns than this, the columns are just details, and none is picked as the value. */
const MOST_AMOUNTS = 3;

/** Picks a value column for a layer that has not detected one itself. */
function firstAmount({ columns: taken, problems }: LayerReport, { columns, table }: Survey): Record<string, string> {
  if (taken.color || taken.size) return {};
  const fix = problems.find(({ code }) => code === 'several-values')?.fix;
  const amounts = columns.filter(
    ({ heading, isNumeric }) => isNumeric && !isLabelHeading(heading) && !Object.values(taken).includes(heading),
  );
  const first = fix ? columns.find(({ heading }) => Object.values(fix).includes(heading)) : amounts[0];
  if (!fix && (table.facts.features || (amounts.length > MOST_AMOUNTS && taken.latitude))) return {};
  if (first?.series) return { 'color-by': first.series, slider: '' };
  return fix ?? (first ? { 'color-by': first.heading, ...(first.isPositive && { 'size-by': first.heading }) } : {});
}

/** The attributes that a new layer gets after its first report: a time slider, and its first numeric column. */
export const firstChoices = (report: LayerReport, survey: Survey | undefined): Record<string, string> => ({
  ...(report.times.length > 1 && { slider: '' }),
  ...(survey && firstAmount(report, survey)),
});
