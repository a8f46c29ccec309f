import type { LongText } from '../../core/long-text.ts';
import { messageOf, ProblemError } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { copyOf, parseItems } from './blocks.ts';

/**
 * Parses JSON without stalling the page. A long text is cut at commas. Each slice is completed with the brackets that
 * are open at its two ends, given to `JSON.parse()`, and merged into the containers that earlier slices left open.
 */

/** A text of this length is parsed in about 25 ms, and need not be cut. */
const LONGEST_WHOLE = 1_500_000;
const SLICE_CHARACTERS = 250_000;
/** How much text is searched for the comma that ends a slice, at first. */
const REACH = SLICE_CHARACTERS + 1000;

/** The key under which a slice continues the open member of an object. */
const CONTINUED = '\0continued';

const QUOTE = 34;
const BACKSLASH = 92;
const COMMA = 44;
const OPEN_ARRAY = 91;
const CLOSE_ARRAY = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;

type Container = unknown[] | Record<string, unknown>;

/** True for newline-delimited JSON, which has one object on each line. */
export const isJsonLines = (text: LongText): boolean => /^\s*\{.*\}\r?\n\s*\{/.test(text.slice(0, 20_000));

interface Cut {
  /** The index of the comma. */
  readonly at: number;
  /** How many of the containers that were open at the slice's start are still open. */
  readonly kept: number;
  /** The containers that the slice has opened: each one's closing bracket, and its key if its parent is an object. */
  readonly opened: readonly { readonly closer: string; readonly key: string }[];
}

/** Finds the first comma between values that comes after a slice's worth of text. */
function cutOf(text: string, startDepth: number): Cut | undefined {
  // For each depth: the index of the opening bracket, and the bounds of the last string before it.
  const marks: number[] = [];
  let [depth, kept, stringStart, stringEnd] = [startDepth, startDepth, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      stringStart = at;
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++) if (text.charCodeAt(at) === BACKSLASH) at++;
      stringEnd = at + 1;
    } else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      const mark = 3 * (depth++ - kept);
      marks[mark] = at;
      marks[mark + 1] = stringStart;
      marks[mark + 2] = stringEnd;
    } else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) {
      kept = Math.min(kept, --depth);
    } else if (code === COMMA && at >= SLICE_CHARACTERS && depth > 0) {
      const opened = Array.from({ length: depth - kept }, (_, level) => ({
        closer: text[marks[3 * level] as number] === '[' ? ']' : '}',
        key: text.slice(marks[3 * level + 1], marks[3 * level + 2]),
      }));
      return { at, kept, opened };
    }
  }
  return undefined;
}

/** Moves the members of a parsed slice into the containers that it continues, from the outermost inward. */
function merge(open: readonly Container[], slice: Container): void {
  open.reduce((part, container, level) => {
    const isInnermost = level === open.length - 1;
    if (Array.isArray(part)) {
      for (let index = isInnermost ? 0 : 1; index < part.length; index++) (container as unknown[]).push(part[index]);
      return part[0] as Container;
    }
    const { [CONTINUED]: continued, ...members } = Object.getOwnPropertyDescriptors(part);
    Object.defineProperties(container, members);
    return continued?.value as Container;
  }, slice);
}

const openerOf = (container: Container, level: number, { length }: readonly Container[]): string =>
  Array.isArray(container) ? '[' : level < length - 1 ? `{${JSON.stringify(CONTINUED)}:` : '{';

async function parseInSlices(text: LongText, pause: Pause): Promise<object> {
  const open: Container[] = [];
  let root: Container | undefined;
  for (let from = 0, reach = text.length <= LONGEST_WHOLE ? Infinity : REACH; ; await pause()) {
    const ahead = copyOf(text.slice(from, from + reach));
    const isLast = from + reach >= text.length;
    const cut = isLast ? undefined : cutOf(ahead, open.length);
    if (!cut && !isLast) {
      reach *= 2;
      continue;
    }
    const { at, kept = 0, opened = [] } = cut ?? {};
    const closers = [
      ...open.slice(0, kept).map((each) => (Array.isArray(each) ? ']' : '}')),
      ...opened.map(({ closer }) => closer),
    ];
    const slice: Container = JSON.parse(open.map(openerOf).join('') + ahead.slice(0, at) + closers.reverse().join(''));
    root ??= slice;
    merge(open, slice);
    if (at === undefined) return root;
    open.length = kept;
    for (const { key } of opened) {
      const parent = open.at(-1);
      open.push((!parent ? root : Array.isArray(parent) ? parent.at(-1) : parent[JSON.parse(key)]) as Container);
    }
    [from, reach] = [from + at + 1, REACH];
  }
}

/** Parses a text in one go, so that an error gives the position of the fault in the whole text. */
export function parseWhole(text: LongText): object {
  try {
    return isJsonLines(text) ? parseItems(text.slice(0), true) : JSON.parse(text.slice(0));
  } catch (cause) {
    throw cause instanceof SyntaxError
      ? new ProblemError('invalid-json', `it is not valid JSON (${messageOf(cause)}).`)
      : cause;
  }
}

export async function parseJson(text: LongText, pause: Pause): Promise<object> {
  if (isJsonLines(text)) return parseWhole(text);
  return parseInSlices(text, pause).catch((cause) =>
    cause instanceof SyntaxError ? parseWhole(text) : Promise.reject(cause),
  );
}
