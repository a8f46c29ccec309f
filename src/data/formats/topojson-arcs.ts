import type { Topology } from 'topojson-specification';
import { LongText } from '../../core/long-text.ts';
import type { Pause } from '../../core/tasks.ts';
import { parseJson } from './json.ts';

/** Parses a large TopoJSON file but for its arcs, which are most of it. Each arc stays as text until it is needed. */

/** Below this length, parsing the whole file here is faster than starting workers. */
const LEAST_CHARACTERS = 300_000;

/** Matches the start of a list of arcs that is too long to be one geometry's list of indices. */
const ARCS = /"arcs"\s*:\s*(?=\[\s*\[\s*\[[^"{}]{20000})/;

/** A topology whose `arcs` parses an arc each time that one is asked for. */
export interface LazyTopology extends Topology {
  readonly arcTexts: readonly string[];
}

/** Resolves to `undefined` if an arc is empty or null. It would go uncounted, and shift all later indices. */
async function textsOfArcs(list: string, pause: Pause): Promise<string[] | undefined> {
  if (list.includes('n')) return undefined;
  const texts: string[] = [];
  for (let from = 1, between = /\]\s*\]\s*,/g; from > 0; from = between.lastIndex) {
    const text = list.slice(from, between.test(list) ? between.lastIndex - 1 : -1);
    if (/^\s*\[\s*\]/.test(text)) return undefined;
    if (texts.push(text) % 1000 === 0) await pause();
  }
  return texts;
}

/** Resolves to `undefined` if the text is not a large topology with plain arcs. */
export async function lazyTopologyOf(text: LongText, pause: Pause): Promise<LazyTopology | undefined> {
  const mayBeTopology = /"Topology"/.test(text.slice(0, 2000) + text.slice(text.length - 2000));
  if (text.length < LEAST_CHARACTERS || !mayBeTopology) return undefined;
  await pause();
  const whole = text.slice(0);
  const start = ARCS.exec(whole);
  if (!start) return undefined;
  await pause();
  const from = start.index + start[0].length;
  const next = Math.min(...['"', '}'].map((mark) => whole.indexOf(mark, from)).filter((at) => at > 0));
  const to = whole.lastIndexOf(']', next) + 1;
  const list = whole.slice(from, to);
  await pause();
  const arcTexts = await textsOfArcs(list, pause);
  if (!arcTexts) return undefined;
  const rest = new LongText(`${whole.slice(0, from)}0${whole.slice(to)}`);
  // A text that does not parse is left to the ordinary way, which can say where its fault is.
  const root = (await parseJson(rest, pause).catch(() => undefined)) as { type?: unknown; arcs?: unknown } | undefined;
  if (root?.type !== 'Topology' || root.arcs !== 0) return undefined;
  const arcs = new Proxy([], { get: (_, index) => JSON.parse(arcTexts[Number(index)] as string) });
  return { ...(root as Topology), arcs, arcTexts };
}
