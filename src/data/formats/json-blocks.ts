import { runAll, type Job, type Pacing } from '../../core/jobs.ts';
import type { LongText } from '../../core/long-text.ts';
import { clamp } from '../../core/math.ts';
import { checkCount, MAX_KEYS, MAX_ROWS } from '../limits.ts';
import { BLOCK_ROWS, SMALL_BLOCKS, SURE_POINT, type Table } from '../table.ts';
import { parseItems, tableOfBlocks } from './blocks.ts';
import { isFeature, isGeometry, isPlainObject } from './geojson.ts';
import { isJsonLines } from './json.ts';
import { addKeys, type KeyPaths } from './object-rows.ts';

/**
 * Keeps a large list of JSON rows or features as blocks of text, which workers can parse side by side. The cuts are
 * guessed from how the first item begins. A wrong guess leaves a block that does not parse, so it cannot go unnoticed.
 */

/** The list must start and end within this distance of the text's ends. */
const MARGIN = 20_000;
/** A block with more text than this would stall the page if it had to parse it. */
const LARGEST_BLOCK = 2_000_000;
const JOB_CHARACTERS = 1_000_000;
/** Features with more text than this are mostly coordinates. */
const LONG_FEATURE = 400;

/** Where the list's items end, if the text is an array, a FeatureCollection or has one item on each line. */
function endOfList(text: LongText, from: number, isLines: boolean): number {
  if (isLines) return text.length;
  const tailStart = text.length - MARGIN;
  const to = tailStart + ([...text.slice(tailStart).matchAll(/\}\s*\]/g)].at(-1)?.index ?? 0) + 1;
  const root: unknown = JSON.parse(`${text.slice(0, from)}0${text.slice(to)}`);
  const list = isPlainObject(root) && root.type === 'FeatureCollection' ? root.features : root;
  if (JSON.stringify(list) !== '[0]') throw new SyntaxError('The list is not the whole of the text.');
  return to;
}

/** Matches the gap between two items that begin as `first` does: with the same key, and for features the same type. */
function gapPattern(first: string, isLines: boolean): RegExp | undefined {
  const [, key, type = ''] = /^\s*\{\s*("[\w -]*")\s*:(\s*"Feature")?/.exec(first) ?? [];
  if (isLines) return /\}\s*\n\s*(?=\{)/;
  return key ? new RegExp(String.raw`\}\s*,\s*(?=\{\s*${key}\s*:${type && String.raw`\s*"Feature"`})`) : undefined;
}

/** Cuts the list that starts at `from` into blocks of at least `size`, as the text arrives. */
async function* blocksOfList(
  text: LongText,
  from: number,
  gap: RegExp,
  size: number,
  isLines: boolean,
): AsyncGenerator<string> {
  for (let at = from, reach = MARGIN; ;) {
    const isFarFromEnd = await text.reaches(at + size + reach + MARGIN);
    const to = isFarFromEnd ? at + size + reach : endOfList(text, from, isLines);
    const match = gap.exec(text.slice(at + size, to));
    if (match) {
      yield text.slice(at, at + size + match.index + 1);
      [at, reach] = [at + size + match.index + match[0].length, MARGIN];
    } else if (!isFarFromEnd) return yield text.slice(at, to);
    else if ((reach *= 2) > LARGEST_BLOCK) throw new SyntaxError('An item is too long for a block.');
  }
}

/** An item without its coordinates, which is all that the page needs to choose columns and to fill a tooltip. */
function previewOf(item: unknown): unknown {
  if (isGeometry(item)) return { type: item.type, coordinates: [] };
  return isFeature(item) ? { ...item, geometry: previewOf(item.geometry) } : item;
}

interface SurveyInput {
  readonly texts: readonly string[];
  readonly isLines: boolean;
  readonly needsPreviews: boolean;
}

/** Checks that blocks parse, and finds the headings of their items. */
export const surveyJob: Job<SurveyInput, { keys: KeyPaths; count: number; previews: string[] }> = {
  name: 'survey',
  async run({ texts, isLines, needsPreviews }, pause) {
    const survey = { keys: new Map(), count: 0, previews: [] as string[] };
    for (const text of texts) {
      const items = parseItems(text, isLines);
      addKeys(survey.keys, items);
      survey.count += items.length;
      if (needsPreviews) survey.previews.push(JSON.stringify(items.map(previewOf)).slice(1, -1));
      await pause();
    }
    return survey;
  },
};

async function surveyedTable(text: LongText, pacing: Pacing): Promise<Table | undefined> {
  const isLines = isJsonLines(text);
  const head = isLines ? /^/.exec('') : /^\s*\[|"features"\s*:\s*\[/.exec(text.slice(0, MARGIN));
  const from = head ? head.index + head[0].length : 0;
  const start = text.slice(from, from + 5 * MARGIN);
  const gap = head && gapPattern(start, isLines);
  if (!gap) return undefined;
  const itemLength = start.length / start.split(gap).length;
  const size = Math.round(clamp(BLOCK_ROWS * itemLength, 16_000, 300_000));
  const isLong = itemLength >= LONG_FEATURE;
  // The page would parse all of a small table anyway, for its sample.
  if (!isLong && !(await text.reaches(size * SMALL_BLOCKS))) return undefined;

  const texts: string[] = [];
  let features = head[0].includes('features');
  async function* inputs(pattern: RegExp): AsyncGenerator<SurveyInput> {
    const perJob = Math.ceil(JOB_CHARACTERS / size);
    const inputOf = (count: number) => ({ texts: texts.slice(-count), isLines, needsPreviews: features && isLong });
    for await (const block of blocksOfList(text, from, pattern, size, isLines)) {
      if (texts.push(block) === 1)
        features ||= parseItems(block, isLines)
          .slice(0, 1)
          .some((item) => isFeature(item) || isGeometry(item));
      if (texts.length % perJob === 0) yield inputOf(perJob);
    }
    if (texts.length % perJob > 0) yield inputOf(texts.length % perJob);
  }

  const keys: KeyPaths = new Map();
  const previews: string[] = [];
  let count = 0;
  for await (const survey of runAll(surveyJob, inputs(gap), pacing)) {
    for (const [heading, path] of survey.keys) if (path.length > 1 || !keys.has(heading)) keys.set(heading, path);
    checkCount(keys.size, MAX_KEYS, 'columns');
    checkCount((count += survey.count), MAX_ROWS, features ? 'features' : 'rows');
    previews.push(...survey.previews);
  }
  const facts = { headings: [...keys.keys()], firstNumber: 1, decimals: SURE_POINT, notes: [], features };
  const format = { paths: [...keys.values()], features, isLines };
  return tableOfBlocks(facts, { format, texts }, previews.length > 0 ? previews : undefined);
}

/** Resolves to `undefined` if the text is not a list that is worth cutting and can be cut. It then has to be parsed as a whole. */
export const tableOfJsonBlocks = (text: LongText, pacing: Pacing): Promise<Table | undefined> =>
  surveyedTable(text, pacing).catch((cause) => (cause instanceof SyntaxError ? undefined : Promise.reject(cause)));
