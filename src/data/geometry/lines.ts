import { geoDistance, geoInterpolate } from 'd3-geo';
import { RADIANS_PER_DEGREE } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Feature, Position } from '../features.ts';
import { pushVector } from './triangles.ts';

/** Points, arcs and paths as the arrays that both the GPU and picking read. */

const LONGEST_PIECE = 2 * RADIANS_PER_DEGREE;
const pair = ([longitude, latitude]: Position): [number, number] => [longitude, latitude];

export const between = (from: Position, to: Position, share: number): Position =>
  geoInterpolate(pair(from), pair(to))(share);

/** A unit vector for each point. */
export const pointVectorsOf = memoize((points: readonly Feature[]): Float32Array => {
  const vectors: number[] = [];
  for (const { positions } of points) pushVector(vectors, ...(positions[0] as Position));
  return new Float32Array(vectors);
});

/** Both ends of each piece of a line that follows great circles. */
export const piecesOfLine = memoize((line: readonly Position[]): Float32Array => {
  const ends: number[] = [];
  for (let index = 1; index < line.length; index++) {
    const [from, to] = [line[index - 1], line[index]] as [Position, Position];
    const count = Math.ceil(geoDistance(pair(from), pair(to)) / LONGEST_PIECE);
    for (let end = 0; end < 2 * count; end++)
      pushVector(ends, ...(count === 1 ? (end ? to : from) : between(from, to, ((end + 1) >> 1) / count)));
  }
  return new Float32Array(ends);
});

/** An arc is drawn, and picked, as so many straight pieces. */
export const ARC_PIECES = 48;
export const ARC_FLOATS = 8;

/** For each arc: its start and its angle, then the direction that it sets out in and its share of the full height. */
export const arcFramesOf = memoize((arcs: readonly Feature[]): Float32Array => {
  const frames: number[] = [];
  for (const { positions } of arcs) {
    const [from, to] = positions as [Position, Position];
    const angle = geoDistance(pair(from), pair(to));
    // Between antipodes every way is as short, and between twins there is none: both set out north.
    const quarter: Position = Math.sin(angle) < 1e-6 ? [from[0], from[1] + 90] : between(from, to, Math.PI / 2 / angle);
    pushVector(frames, ...from);
    frames.push(angle);
    pushVector(frames, ...quarter);
    frames.push(Math.min(angle / 1.4, 1) ** 0.8);
  }
  return new Float32Array(frames);
});

/** The share of its height that an arc has at `t` of its way. The shader has the same formula. */
export const riseAt = (t: number): number => 4 * t * (1 - t);
