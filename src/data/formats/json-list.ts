import type { LongText } from '../../core/long-text.ts';
import { isPlainObject } from './geojson.ts';
import { isJsonLines } from './json.ts';

/**
 * Cuts the text of a JSON list between its items, without parsing it. The cuts are guessed from how the first item
 * begins. A wrong guess leaves a block that does not parse, so it cannot go unnoticed.
 */

/** The list must start and end within this distance of the text's ends. */
const MARGIN = 20_000;

export interface JsonList {
  /** A `single` is one feature or geometry, which counts as a list of one. */
  readonly kind: 'array' | 'collection' | 'lines' | 'single';
  /** Where the first item starts. */
  readonly from: number;
  /** Matches the end of an item, and what follows up to the next one. */
  readonly gap: RegExp;
  /** The mean length of the first items. */
  readonly itemLength: number;
}

const SINGLE = /^\s*\{\s*"type"\s*:\s*"(Feature|(Multi)?(LineString|Polygon))"/;

/** Matches the gap between two items that begin as `first` does: with the same key, and for features the same type. */
function gapPattern(first: string): RegExp | undefined {
  const [, key, type = ''] = /^\s*\{\s*("[\w -]*")\s*:(\s*"Feature")?/.exec(first) ?? [];
  return key ? new RegExp(String.raw`\}\s*,\s*(?=\{\s*${key}\s*:${type && String.raw`\s*"Feature"`})`) : undefined;
}

/** Describes the list that a text seems to be, from its beginning. */
export function listIn(text: LongText): JsonList | undefined {
  const top = text.slice(0, MARGIN);
  const listAt = (kind: JsonList['kind'], from: number, pattern?: RegExp) => {
    const start = text.slice(from, from + 5 * MARGIN);
    const gap = pattern ?? gapPattern(start);
    return gap && { kind, from, gap, itemLength: start.length / start.split(gap).length };
  };
  if (isJsonLines(text)) return listAt('lines', 0, /\}\s*\n\s*(?=\{)/);
  if (SINGLE.test(top)) return listAt('single', 0, /(?!)/);
  const head = /^\s*\[|"features"\s*:\s*\[/.exec(top);
  return head ? listAt(head[0].includes('"') ? 'collection' : 'array', head.index + head[0].length) : undefined;
}

/** Where the last item ends. Throws a `SyntaxError` if the text around the list is not what it seemed to be. */
function endOf({ kind, from }: JsonList, text: LongText): number {
  if (kind === 'lines' || kind === 'single') return text.length;
  const tailStart = text.length - MARGIN;
  const to = tailStart + ([...text.slice(tailStart).matchAll(/\}\s*\]/g)].at(-1)?.index ?? 0) + 1;
  const root: unknown = JSON.parse(`${text.slice(0, from)}0${text.slice(to)}`);
  const list = isPlainObject(root) && root.type === 'FeatureCollection' ? root.features : root;
  if (JSON.stringify(list) !== '[0]') throw new SyntaxError('The list is not the whole of the text.');
  return to;
}

/** Cuts a list into blocks of at least `size` characters, as its text arrives. */
export async function* blocksOfList(list: JsonList, text: LongText, size: number): AsyncGenerator<string> {
  // The search goes a stretch at a time. If it misses a gap between two stretches, it cuts at the next gap.
  for (let at = list.from, stretch = at + size; ;) {
    const isFarFromEnd = await text.reaches(stretch + 2 * MARGIN);
    const to = isFarFromEnd ? stretch + MARGIN : endOf(list, text);
    const match = list.gap.exec(text.slice(stretch, to));
    if (match) {
      yield text.slice(at, stretch + match.index + 1);
      at = stretch + match.index + match[0].length;
    } else if (!isFarFromEnd) return yield text.slice(at, to);
    stretch = match ? at + size : to;
  }
}
