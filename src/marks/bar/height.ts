import type { Projector } from '../../geo/projection.ts';
import { BAR_FULL_FROM } from './measures.ts';

/**
 * The height of a bar that is `length` long in the picture plane, and stands on the vector at index `at`. A caller that
 * has just projected that vector can pass the result.
 */
export function heightOfBar(
  project: Projector,
  vectors: ArrayLike<number>,
  at: number,
  length: number,
  { heightScale, depth } = project(vectors, at),
): number {
  const height = length / Math.max(heightScale, BAR_FULL_FROM / (depth ?? 1));
  if (depth === undefined) return height;
  // Perspective magnifies the part of the bar that is nearer to the eye.
  const nearing = 1 - (project(vectors, at, 1).depth as number) / depth;
  return height / Math.max(1 + height * nearing, 0.25);
}
