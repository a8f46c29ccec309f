import { runAll, type Job, type Pacing } from '../../core/jobs.ts';
import type { LongText } from '../../core/long-text.ts';
import { clamp } from '../../core/math.ts';
import { checkCount, MAX_KEYS, MAX_ROWS } from '../limits.ts';
import { BLOCK_ROWS, SMALL_BLOCKS, SURE_POINT, type Table } from '../table.ts';
import { parseItems, tableOfBlocks } from './blocks.ts';
import { isFeature, isGeometry } from './geojson.ts';
import { blocksOfList, listIn } from './json-list.ts';
import { previewByCutting, previewOfItems } from './json-preview.ts';
import { parseWhole } from './json.ts';
import { addKeys, type KeyPaths } from './object-rows.ts';

/** Keeps a large list of JSON rows or features as blocks of text, which workers can parse side by side. */

const JOB_CHARACTERS = 1_000_000;
/** Features with more text than this are mostly coordinates. */
const LONG_FEATURE = 400;

const hasGeometry = (item: unknown): boolean => isFeature(item) || isGeometry(item);

interface SurveyInput {
  readonly texts: readonly string[];
  readonly isLines: boolean;
  /** True if the list begins with long lines or polygons, so that most of its text is likely to be coordinates. */
  readonly hasLines: boolean;
}

interface BlockSurvey {
  readonly count: number;
  readonly startsWithFeature: boolean;
  /** The block's text without its coordinates, if those are most of it. */
  readonly preview: string | undefined;
}

/** Checks that blocks were cut between items, and finds the headings of those items. */
export const surveyJob: Job<SurveyInput, { keys: KeyPaths; blocks: BlockSurvey[] }> = {
  name: 'survey',
  async run({ texts, isLines, hasLines }, pause) {
    const keys: KeyPaths = new Map();
    const blocks = [];
    for (const text of texts) {
      const cut = hasLines ? previewByCutting(text, isLines) : undefined;
      const items = cut?.items ?? parseItems(text, isLines);
      addKeys(keys, items);
      const startsWithFeature = hasGeometry(items[0]);
      const needsPreview = startsWithFeature && text.length > LONG_FEATURE * items.length;
      const preview = needsPreview ? (cut?.text ?? previewOfItems(items)) : undefined;
      blocks.push({ count: items.length, startsWithFeature, preview });
      await pause();
    }
    return { keys, blocks };
  },
};

async function surveyedTable(text: LongText, pacing: Pacing): Promise<Table | undefined> {
  const list = listIn(text);
  if (!list) return undefined;
  const size = Math.round(clamp(BLOCK_ROWS * list.itemLength, 16_000, 300_000));
  // A small table's sample is all of its rows, so with short items, workers would save the page no parsing.
  if (list.itemLength < LONG_FEATURE && !(await text.reaches(size * SMALL_BLOCKS))) return undefined;

  const isLines = list.kind === 'lines';
  const hasLines = list.itemLength > LONG_FEATURE && /"(Multi)?(LineString|Polygon)"/.test(text.slice(0, 100_000));
  const texts: string[] = [];
  async function* inputsOf(blocks: AsyncIterable<string>): AsyncGenerator<SurveyInput> {
    let [sent, length] = [0, 0];
    for await (const block of blocks) {
      texts.push(block);
      if ((length += block.length) < JOB_CHARACTERS) continue;
      yield { texts: texts.slice(sent), isLines, hasLines };
      [sent, length] = [texts.length, 0];
    }
    if (sent < texts.length) yield { texts: texts.slice(sent), isLines, hasLines };
  }

  const keys: KeyPaths = new Map();
  const blocks: BlockSurvey[] = [];
  for await (const survey of runAll(surveyJob, inputsOf(blocksOfList(list, text, size)), pacing)) {
    for (const [heading, path] of survey.keys) if (path.length > 1 || !keys.has(heading)) keys.set(heading, path);
    checkCount(keys.size, MAX_KEYS, 'columns');
    blocks.push(...survey.blocks);
  }
  const features = list.kind === 'collection' || Boolean(blocks[0]?.startsWithFeature);
  const count = blocks.reduce((sum, block) => sum + block.count, 0);
  if (list.kind === 'single' && !(features && count === 1)) return undefined;
  checkCount(count, MAX_ROWS, features ? 'features' : 'rows');
  return tableOfBlocks(
    { headings: [...keys.keys()], firstNumber: 1, decimals: SURE_POINT, notes: [], features },
    {
      format: { paths: [...keys.values()], features, isLines },
      texts,
      rows: count,
      check: () => void parseWhole(text),
    },
    blocks.some(({ preview }) => preview) ? texts.map((whole, index) => blocks[index]?.preview ?? whole) : undefined,
  );
}

/**
 * Resolves to `undefined` if the text is not a list that is worth cutting and can be cut. It then has to be parsed as a
 * whole.
 */
export const tableOfJsonBlocks = (text: LongText, pacing: Pacing): Promise<Table | undefined> =>
  surveyedTable(text, pacing).catch((cause) => (cause instanceof SyntaxError ? undefined : Promise.reject(cause)));
