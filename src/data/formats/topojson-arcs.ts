import type { Topology } from 'topojson-specification';
import { LongText } from '../../core/long-text.ts';
import type { Pause } from '../../core/tasks.ts';
import { parseJson } from './json.ts';

/** Parses a large TopoJSON file but for its arcs, which are most of it. Each arc stays as text until it is needed. */

/** Below this length, parsing the whole file here is faster than starting workers. */
const LEAST_CHARACTERS = 300_000;

/** Matches the start of a list of arcs that is too long to be one geometry's list of indices. */
const ARCS = /"arcs"\s*:\s*(?=\[\s*\[\s*\[[^"{}]{20000})/;
const BETWEEN_ARCS = /\]\s*\]\s*,/g;

/** A topology whose `arcs` parses an arc each time that one is asked for. */
export interface LazyTopology extends Topology {
  readonly arcTexts: readonly string[];
}

async function textsOfArcs(list: string, pause: Pause): Promise<string[]> {
  const texts: string[] = [];
  let from = 1;
  for (const { index, 0: between } of list.matchAll(BETWEEN_ARCS)) {
    if (texts.push(list.slice(from, index + between.length - 1)) % 1000 === 0) await pause();
    from = index + between.length;
  }
  return [...texts, list.slice(from, -1)];
}

/** Resolves to `undefined` if the text is not a large topology with plain arcs. */
export async function lazyTopologyOf(text: LongText, pause: Pause): Promise<LazyTopology | undefined> {
  const mayBeTopology = /"Topology"/.test(text.slice(0, 2000) + text.slice(text.length - 2000));
  if (text.length < LEAST_CHARACTERS || !mayBeTopology) return undefined;
  const whole = text.slice(0);
  const start = ARCS.exec(whole);
  if (!start) return undefined;
  const from = start.index + start[0].length;
  const next = Math.min(...['"', '}'].map((mark) => whole.indexOf(mark, from)).filter((at) => at > 0));
  const to = whole.lastIndexOf(']', next) + 1;
  const list = whole.slice(from, to);
  await pause();
  // An arc that is empty or null would go uncounted, and give all later arcs the wrong index.
  if (list.includes('n') || /\[\s*\]/.test(list)) return undefined;
  const rest = new LongText(`${whole.slice(0, from)}0${whole.slice(to)}`);
  // A text that does not parse is left to the ordinary way, which can say where its fault is.
  const root = (await parseJson(rest, pause).catch(() => undefined)) as { type?: unknown; arcs?: unknown } | undefined;
  if (root?.type !== 'Topology' || root.arcs !== 0) return undefined;
  const arcTexts = await textsOfArcs(list, pause);
  const arcs = new Proxy([], { get: (_, index) => JSON.parse(arcTexts[Number(index)] as string) });
  return { ...(root as Topology), arcs, arcTexts };
}
