import { runAll, runsOf, type Job, type Pacing } from '../../core/jobs.ts';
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

/** A shorter text is parsed sooner than workers could be asked. */
const LEAST_CHARACTERS = 1_000_000;
/** The list must start and end within this distance of the text's ends. */
const MARGIN = 20_000;
/** A block with more text than this would stall the page if it had to parse it. */
const LARGEST_BLOCK = 2_000_000;
const JOB_CHARACTERS = 1_000_000;
/** Features with more text than this are mostly coordinates. */
const LONG_FEATURE = 400;

/** Where the list's items start and end, if the text is an array, a FeatureCollection or has one item on each line. */
function boundsOfList(text: LongText, isLines: boolean): [from: number, to: number] | undefined {
  if (isLines) return [0, text.length];
  const head = /^\s*\[|"features"\s*:\s*\[/.exec(text.slice(0, MARGIN));
  const tailStart = text.length - MARGIN;
  const tail = [...text.slice(tailStart).matchAll(/\}\s*\]/g)].at(-1);
  if (!head || !tail) return undefined;
  const [from, to] = [head.index + head[0].length, tailStart + tail.index + 1];
  const root: unknown = JSON.parse(`${text.slice(0, from)}0${text.slice(to)}`);
  const list = isPlainObject(root) && root.type === 'FeatureCollection' ? root.features : root;
  return JSON.stringify(list) === '[0]' ? [from, to] : undefined;
}

/** Matches the gap between two items that begin as `first` does: with the same key, and for features the same type. */
function gapPattern(first: string, isLines: boolean): RegExp | undefined {
  const [, key, type = ''] = /^\s*\{\s*("[\w -]*")\s*:(\s*"Feature")?/.exec(first) ?? [];
  if (isLines) return /\}\s*\n\s*(?=\{)/;
  return key ? new RegExp(String.raw`\}\s*,\s*(?=\{\s*${key}\s*:${type && String.raw`\s*"Feature"`})`) : undefined;
}

function blocksOfList(text: LongText, isLines: boolean): { texts: string[]; itemLength: number } | undefined {
  const [from = 0, to = 0] = boundsOfList(text, isLines) ?? [];
  const start = text.slice(from, Math.min(from + 5 * MARGIN, to));
  const gap = gapPattern(start, isLines);
  if (!gap) return undefined;
  const itemLength = start.length / start.split(gap).length;
  const size = Math.round(clamp(BLOCK_ROWS * itemLength, 16_000, 300_000));
  const texts: string[] = [];
  for (let at = from, reach = MARGIN; at < to;) {
    const match = gap.exec(text.slice(at + size, Math.min(at + size + reach, to)));
    if (match || at + size + reach >= to) {
      const end = match ? at + size + match.index : to;
      texts.push(text.slice(at, match ? end + 1 : to));
      [at, reach] = [end + (match?.[0].length ?? 0), MARGIN];
    } else if ((reach *= 2) > LARGEST_BLOCK) return undefined;
  }
  return { texts, itemLength };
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
  const { texts = [], itemLength = 0 } = blocksOfList(text, isLines) ?? {};
  if (texts.length <= SMALL_BLOCKS && itemLength < LONG_FEATURE) return undefined;
  const [first] = parseItems(texts[0] as string, isLines);
  const isCollection = !isLines && !/^\s*\[/.test(text.slice(0, MARGIN));
  const features = isCollection || isFeature(first) || isGeometry(first);
  const needsPreviews = features && itemLength >= LONG_FEATURE;
  const inputs = runsOf(texts, ({ length }) => length, JOB_CHARACTERS).map((run) => ({
    texts: run,
    isLines,
    needsPreviews,
  }));

  const keys: KeyPaths = new Map();
  const previews: string[] = [];
  let count = 0;
  for await (const survey of runAll(surveyJob, inputs, pacing)) {
    for (const [heading, path] of survey.keys) if (path.length > 1 || !keys.has(heading)) keys.set(heading, path);
    checkCount(keys.size, MAX_KEYS, 'columns');
    checkCount((count += survey.count), MAX_ROWS, features ? 'features' : 'rows');
    previews.push(...survey.previews);
  }
  const facts = { headings: [...keys.keys()], firstNumber: 1, decimals: SURE_POINT, notes: [], features };
  const format = { paths: [...keys.values()], features, isLines };
  return tableOfBlocks(facts, { format, texts }, needsPreviews ? previews : undefined);
}

/** Resolves to `undefined` if the text is short, or is not a list that can be cut. It then has to be parsed as a whole. */
export const tableOfJsonBlocks = async (text: LongText, pacing: Pacing): Promise<Table | undefined> =>
  text.length < LEAST_CHARACTERS
    ? undefined
    : surveyedTable(text, pacing).catch((cause) => (cause instanceof SyntaxError ? undefined : Promise.reject(cause)));
