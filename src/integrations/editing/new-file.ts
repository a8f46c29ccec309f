import { problem, type Problem } from '../../core/problems.ts';
import { clausesOf, whereOf } from '../../data/columns/clauses.ts';
import { isLabelHeading, placeHeadingsIn } from '../../data/columns/headings.ts';
import type { LayerReport } from '../../data/report.ts';
import { blankHeading } from '../../data/table.ts';
import { sentenceOf } from './advice.ts';
import { changed, type Attributes, type Changes } from './attribute-writer.ts';
import { documentKindOf } from './file-kinds.ts';
import type { LayerPreview, Trial } from './layer-preview.ts';
import type { Survey } from './survey.ts';
import { __, filled } from './translate.ts';
import type { LayerState } from './watched-layer.ts';

/** What an editor sets by itself when a file is chosen. */

/** The width in pixels of a planet with a table, unless its author gives one. */
export const TABLE_SIZE = '640';

/** A planet gets these with its first table, where it has none of its own: it stands still, and faces the data. */
export function forFirstTable(has: (attribute: string) => boolean): Record<string, string> {
  const isAimed = ['latitude', 'longitude', 'zoom', 'place'].some(has);
  const wanted = { spin: '0', ...(!isAimed && { span: 'fit' }), controls: 'zoom', size: TABLE_SIZE };
  return Object.fromEntries(Object.entries(wanted).filter(([name]) => !has(name)));
}

/** Parses a file as UTF-8 with a header. Only where that fails does it use the layer's `encoding` and `columns`. */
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
    // Numbered headings let the author choose its columns.
    reading.columns = layer.get('columns') ?? blankHeading(0);
    state = await read();
  }
  return { state, reading };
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

/** Unsets only the attributes that cannot hold for this file. */
function changesFor(survey: Survey, layer: Attributes, isNumbered: boolean): Changes {
  const strays = [...layer].filter(
    ([name, text]) => name.endsWith('-by') && name !== 'shapes-by' && text !== 'none' && !survey.has(text),
  );
  const isOtherMeasure = strays.some(([name]) => name === 'color-by');
  return {
    ...Object.fromEntries(strays.map(([name]) => [name, null])),
    ...(isOtherMeasure && { label: null, unit: null, domain: null }),
    // With no headings to go by, a list of airports would pass for one of countries.
    ...(isNumbered && { 'place-by': 'none', 'time-by': 'none' }),
    where: whereFor(layer.get('where') ?? '', survey) || null,
  };
}

export interface NewFile {
  readonly name: string;
  readonly src: string;
  /** The attributes of the layer whose file it replaces. */
  readonly layer?: Attributes | undefined;
  /** False on the Moon and the planets, where the Earth's towns are not found until the world is changed. */
  readonly isOnEarth: boolean;
  /** True if the author wants it even though no places are found in it. */
  readonly isInsisted?: boolean;
}

export type Outcome =
  | { readonly changes: Changes }
  /** `canInsist` is true if the file is a table, in which the author may be able to point out the places. */
  | { readonly refusal: string; readonly canInsist: boolean };

/** True if the file has places, and needs only a choice from the author to be drawn. */
function needsAChoice({ failure, survey }: LayerState, { isOnEarth }: NewFile, isNumbered: boolean): boolean {
  const mayHaveCoordinates = isNumbered && (survey?.columns.filter(({ isNumeric }) => isNumeric).length ?? 0) > 1;
  if (failure?.code === 'no-places') return mayHaveCoordinates || !isOnEarth;
  if (failure?.code === 'nothing-drawn') return !isOnEarth;
  return failure?.code === 'needs-shapes' || failure?.code === 'swapped-coordinates' || failure?.fix !== undefined;
}

function refusalOf({ name }: NewFile, cause: Problem, canInsist = false): Outcome {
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

/** Tries a file for a new layer or an old one, without changing what the preview shows. */
export async function tryNewFile(preview: LayerPreview, file: NewFile): Promise<Outcome> {
  const trial = preview.startTrial();
  const outcome = await judge(trial, file).catch((cause: Problem) => refusalOf(file, cause));
  if ('changes' in outcome) trial.keep();
  else trial.discard();
  return outcome;
}

/** More numbers than this beside a place are its details, and no one of them is the point of the table. */
const MOST_AMOUNTS = 3;

/** The column that a layer should show, where it has taken none by itself. */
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

/** A new layer gets these with its first report: a slider for its times, and its first column of numbers. */
export const firstChoices = (report: LayerReport, survey: Survey | undefined): Record<string, string> => ({
  ...(report.times.length > 1 && { slider: '' }),
  ...(survey && firstAmount(report, survey)),
});
