import { clamp } from '../../core/math.ts';
import type { Pause } from '../../core/tasks.ts';
import type { Dataset } from '../../data/dataset.ts';
import { edgeLength, LONGEST_PIECE, piecesOfLines } from '../../data/geometry/lines.ts';
import { exactEnds, exactTessellations } from '../../data/geometry/tessellation.ts';
import { tessellationAt, triangulate } from '../../data/geometry/triangles.ts';
import { shapesIn } from '../../data/regions/region.ts';

// Subdivides lines and shapes for close-ups, where the straight pieces that suit a whole globe visibly leave the true
// edge.

/**
 * In degrees. A chord this long is within a quarter of a metre of the Earth's surface, which is under a pixel at the
 * greatest zoom.
 */
const SHORTEST_PIECE = 0.04;
/** The number of extra pieces that one layer may use. */
const SPARE_PIECES = 50_000;

function lengthOfLongEdges(line: Float64Array): number {
  let degrees = 0;
  for (let at = 2; at < line.length; at += 2) {
    const length = edgeLength(line, at);
    if (length > SHORTEST_PIECE) degrees += length;
  }
  return degrees;
}

/** Subdivides a layer's lines and shapes as finely as their total length allows. */
export async function makeExact({ paths, regions, fillsRegions }: Dataset, pause: Pause): Promise<void> {
  const shapes = fillsRegions ? shapesIn(regions) : [];
  const lines = [...new Set([...paths.flatMap((path) => path.lines), ...shapes.flatMap(({ rings }) => rings)])];
  const degrees = lines.reduce((sum, line) => sum + lengthOfLongEdges(line), 0);
  const longest = clamp(degrees / SPARE_PIECES, SHORTEST_PIECE, LONGEST_PIECE);
  if (degrees === 0 || longest === LONGEST_PIECE) return;
  for (const path of paths) {
    if (!exactEnds.has(path.ends)) exactEnds.set(path.ends, piecesOfLines(path.lines, longest));
    await pause();
  }
  for (const shape of shapes)
    if (!exactTessellations.has(shape) && shape.rings.some(lengthOfLongEdges))
      exactTessellations.set(shape, tessellationAt(await triangulate([shape], pause, longest), 0));
}
