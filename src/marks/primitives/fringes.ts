import type { Run } from './batch.ts';

/** A hash of one piece of an outline. It is the same in both directions, and in practice differs between pieces. */
function hashOfPiece(ends: ArrayLike<number>, at: number): number {
  const sum = (axis: number) => (ends[at + axis] as number) + (ends[at + 3 + axis] as number);
  return sum(0) + Math.E * sum(1) + Math.PI * sum(2);
}

/**
 * The thin lines that antialias the edges of areas. An edge between two translucent areas gets none, since the line
 * would overlap the neighbour and show as a border.
 */
export function fringesOf(areas: readonly { edges: Float32Array; paint: number }[], isOpaque: boolean): Run[] {
  if (isOpaque) return areas.map(({ edges, paint }) => ({ floats: edges, paint }));
  const uses = new Map<number, number>();
  for (const { edges } of areas) {
    for (let at = 0; at < edges.length; at += 6) {
      const key = hashOfPiece(edges, at);
      uses.set(key, (uses.get(key) ?? 0) + 1);
    }
  }
  return areas.map(({ edges, paint }) => {
    const floats: number[] = [];
    for (let at = 0; at < edges.length; at += 6)
      if (uses.get(hashOfPiece(edges, at)) === 1) floats.push(...edges.subarray(at, at + 6));
    return { floats, paint };
  });
}
