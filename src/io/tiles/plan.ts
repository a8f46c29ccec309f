import { isPolar, lineageOf, ROOT, type Tile } from '../../core/tile.ts';

/** What is known so far about which tiles a source has. */
export interface Answers {
  has(tile: Tile): boolean;
  lacks(tile: Tile): boolean;
  /** The highest zoom level that the source is known to have, or -1 before any tile has loaded. */
  readonly knownLevel: number;
}

/** A placeholder tile is loaded from this many levels up, where one tile covers most of the view. */
const STAND_IN_LEVELS = 3;
/** For a level that the server may not have, only this many tiles are tried, starting from the view's centre. */
const PROBES = 4;

/**
 * Picks a placeholder and a sharp tile when nothing in `lineage` has loaded. A server may lack its first levels as well
 * as its last, so a missing tile does not rule out other levels.
 */
function firstTiles(
  lineage: readonly Tile[],
  { lacks, knownLevel }: Answers,
): [standIn: Tile | undefined, sharp: Tile | undefined] {
  const own = lineage.at(-1) as Tile;
  const open = lineage.slice(0, -1).filter((tile) => !lacks(tile));
  const standIn =
    open.find(({ z }) => z === knownLevel) ?? open.findLast(({ z }) => z === 0 || (own.z - z) % STAND_IN_LEVELS === 0);
  return lacks(own) ? [standIn ?? open.at(-1), undefined] : [standIn, own];
}

/** Picks a placeholder and a sharp tile that are finer than level `held`, which has already loaded. */
function finerTiles(lineage: readonly Tile[], held: number, answers: Answers): ReturnType<typeof firstTiles> {
  const { lacks, knownLevel } = answers;
  // A tile that is missing above `knownLevel` is probably past the server's last level. Bisect to find that level.
  const end = lineage.findIndex((tile) => tile.z > knownLevel && lacks(tile));
  const open = lineage.slice(held + 1, end < 0 ? undefined : end).filter((tile) => !lacks(tile));
  const sharp = open.at(-1);
  if (end >= 0) return [undefined, sharp && sharp.z > knownLevel ? open[open.length >> 1] : sharp];
  return [open.length > STAND_IN_LEVELS + 1 ? open.at(-1 - STAND_IN_LEVELS) : undefined, sharp];
}

/**
 * The tiles to request next, in order, to show the `wanted` tiles or their nearest ancestors. `wanted` is sorted from
 * the centre outward.
 */
export function tilesToAsk(wanted: readonly Tile[], answers: Answers): Tile[] {
  const seen: number[] = [];
  const pairs = wanted.map((tile) => {
    const rank = (seen[tile.z] = (seen[tile.z] ?? -1) + 1);
    const lineage = lineageOf(tile);
    const held = lineage.findLastIndex(answers.has);
    const pair = held < 0 ? firstTiles(lineage, answers) : finerTiles(lineage, held, answers);
    return pair.map((each) => (each && (each.z <= answers.knownLevel || rank < PROBES) ? [each] : []));
  });
  // The poles, which Web Mercator does not cover, take their colour from the root tile.
  const caps = wanted.some(isPolar) && !answers.has(ROOT) && !answers.lacks(ROOT) ? [ROOT] : [];
  const all = [...caps, ...[0, 1].flatMap((kind) => pairs.flatMap((pair) => pair[kind] ?? []))];
  return [...new Map(all.map((tile) => [tile.key, tile])).values()];
}
