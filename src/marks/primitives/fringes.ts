import { powerOfTwoAbove } from '../../core/math.ts';
import type { Run } from './batch.ts';

/** A hash of one piece of an outline. It is the same in both directions, and in practice differs between pieces. */
function hashOfPiece(ends: ArrayLike<number>, at: number): number {
  const sum = (axis: number) => (ends[at + axis] as number) + (ends[at + 3 + axis] as number);
  return sum(0) + Math.E * sum(1) + Math.PI * sum(2);
}

/** Counts how often each piece of outline occurs. A `Map` of a million pieces would take ten times as long. */
class PieceCounts {
  readonly #hashes: Float64Array;
  readonly #counts: Uint32Array;

  constructor(pieces: number) {
    this.#hashes = new Float64Array(powerOfTwoAbove(1.5 * pieces + 1));
    this.#counts = new Uint32Array(this.#hashes.length);
  }

  add(edges: Float32Array): void {
    for (let at = 0; at < edges.length; at += 6) (this.#counts[this.#slotOf(edges, at)] as number)++;
  }

  /** The pieces among `edges` that occur only once. */
  singlesIn(edges: Float32Array): Float32Array {
    let isSingle = false;
    return edges.filter((_, at) => (at % 6 ? isSingle : (isSingle = this.#counts[this.#slotOf(edges, at)] === 1)));
  }

  #slotOf(edges: Float32Array, at: number): number {
    const hash = hashOfPiece(edges, at);
    const last = this.#hashes.length - 1;
    let slot = (hash * 2 ** 44) & last;
    while (this.#counts[slot] && this.#hashes[slot] !== hash) slot = (slot + 1) & last;
    this.#hashes[slot] = hash;
    return slot;
  }
}

/**
 * The thin lines that antialias the edges of areas. An edge between two translucent areas gets none, since the line
 * would overlap the neighbour and show as a border. It yields after each area, so that the caller can pause.
 */
export function* fringesOf(
  areas: readonly { edges: Float32Array; paint: number }[],
  isOpaque: boolean,
): Generator<undefined, Run[]> {
  if (isOpaque) return areas.map(({ edges, paint }) => ({ floats: edges, paint }));
  const counts = new PieceCounts(areas.reduce((sum, { edges }) => sum + edges.length / 6, 0));
  const runs: Run[] = [];
  for (const { edges } of areas) yield void counts.add(edges);
  for (const { edges, paint } of areas) yield void runs.push({ floats: counts.singlesIn(edges), paint });
  return runs;
}
