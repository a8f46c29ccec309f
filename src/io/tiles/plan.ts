import { isPolar, lineageOf, ROOT, type Tile } from '../../core/tile.ts';

/** What a source has answered so far. */
export interface Answers {
  has(tile: Tile): boolean;
  lacks(tile: Tile): boolean;
  /** The deepest level that it is known to have; -1 before any. */
  readonly knownLevel: number;
}

/** A stand-in is so many levels up, where one tile covers most of a view. */
const STAND_IN_LEVELS = 3;
/** A level that the server may not have is tried only for so many of its tiles, from the centre. */
const PROBES = 4;

/** With nothing to show yet. Servers may lack the first levels as well as the last, so no answer rules out another level. */
function firstOf(
  lineage: readonly Tile[],
  { lacks, knownLevel }: Answers,
): [standIn: Tile | undefined, sharp: Tile | undefined] {
  const own = lineage.at(-1) as Tile;
  const open = lineage.slice(0, -1).filter((tile) => !lacks(tile));
  const standIn =
    open.find(({ z }) => z === knownLevel) ?? open.findLast(({ z }) => z === 0 || (own.z - z) % STAND_IN_LEVELS === 0);
  return lacks(own) ? [standIn ?? open.at(-1), undefined] : [standIn, own];
}

/** Below the level that is `held`. */
function finerOf(lineage: readonly Tile[], held: number, answers: Answers): ReturnType<typeof firstOf> {
  const { lacks, knownLevel } = answers;
  // A missing tile of a level that never had one marks the server's end, and halving finds where that is.
  const end = lineage.findIndex((tile) => tile.z > knownLevel && lacks(tile));
  const open = lineage.slice(held + 1, end < 0 ? undefined : end).filter((tile) => !lacks(tile));
  const sharp = open.at(-1);
  if (end >= 0) return [undefined, sharp && sharp.z > knownLevel ? open[open.length >> 1] : sharp];
  return [open.length > STAND_IN_LEVELS + 1 ? open.at(-1 - STAND_IN_LEVELS) : undefined, sharp];
}

/** What to ask for next, in order, so that the `wanted` tiles show, or else their nearest parents. Those are centre first. */
export function tilesToAsk(wanted: readonly Tile[], answers: Answers): Tile[] {
  const seen: number[] = [];
  const pairs = wanted.map((tile) => {
    const rank = (seen[tile.z] = (seen[tile.z] ?? -1) + 1);
    const lineage = lineageOf(tile);
    const held = lineage.findLastIndex(answers.has);
    const pair = held < 0 ? firstOf(lineage, answers) : finerOf(lineage, held, answers);
    return pair.map((each) => (each && (each.z <= answers.knownLevel || rank < PROBES) ? [each] : []));
  });
  // The caps take their colour from the root.
  const caps = wanted.some(isPolar) && !answers.has(ROOT) && !answers.lacks(ROOT) ? [ROOT] : [];
  const all = [...caps, ...[0, 1].flatMap((kind) => pairs.flatMap((pair) => pair[kind] ?? []))];
  return [...new Map(all.map((tile) => [tile.key, tile])).values()];
}
