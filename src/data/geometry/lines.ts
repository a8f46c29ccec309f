import { direction, dot, RADIANS_PER_DEGREE, wrapDegrees } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { TypedList } from '../typed-list.ts';

/** Converts points, arcs and paths to the unit vector arrays that the GPU and picking both read. Longitude 0 is +z. */

interface Numbers {
  push(value: number): unknown;
}

export function pushVector(vectors: Numbers, longitude: number, latitude: number): void {
  const east = longitude * RADIANS_PER_DEGREE;
  const height = Math.sin(latitude * RADIANS_PER_DEGREE);
  const width = Math.sqrt(1 - height * height);
  vectors.push(Math.sin(east) * width);
  vectors.push(height);
  vectors.push(Math.cos(east) * width);
}

/** The longest straight segment that a line is cut into, in degrees. */
export const LONGEST_PIECE = 2;

/**
 * The change in longitude along the edge that ends at `index`. An edge that jumps the date line goes the short way, but
 * one from one side of the map to the other circles the globe.
 */
export function eastwardOf(line: readonly Position[], index: number): number {
  const step = (line[index] as Position)[0] - (line[index - 1] as Position)[0];
  if (Math.abs(step) <= 180) return step;
  const isInland = (other: Position | undefined, end: Position | undefined) =>
    other !== undefined && other[0] !== end?.[0];
  const passesThrough = isInland(line[index - 2], line[index - 1]) && isInland(line[index + 1], line[index]);
  return Math.abs(step) === 360 && !passesThrough ? step : wrapDegrees(step);
}

function piecesInEdge(line: readonly Position[], index: number, longest: number): number {
  const north = (line[index] as Position)[1] - (line[index - 1] as Position)[1];
  return Math.ceil(Math.sqrt(eastwardOf(line, index) ** 2 + north ** 2) / longest);
}

/** The number of segments that `piecesOfLines` cuts a line into. */
export function countPieces(line: readonly Position[]): number {
  let count = 0;
  for (let index = 1; index < line.length; index++) count += piecesInEdge(line, index, LONGEST_PIECE);
  return count;
}

/**
 * Cuts lines into short segments, and returns both ends of each. As in GeoJSON, edges are straight in longitude and
 * latitude.
 */
export function piecesOfLines(lines: readonly (readonly Position[])[], longest = LONGEST_PIECE): Float32Array {
  const ends = new TypedList(Float32Array);
  for (const line of lines) {
    for (let index = 1; index < line.length; index++) {
      const [longitude, latitude] = line[index - 1] as Position;
      const [east, north] = [eastwardOf(line, index), (line[index] as Position)[1] - latitude];
      const count = piecesInEdge(line, index, longest);
      for (let end = 0; end < 2 * count; end++) {
        const share = ((end + 1) >> 1) / count;
        pushVector(ends, longitude + share * east, latitude + share * north);
      }
    }
  }
  return ends.values.slice();
}

/** The number of straight segments used to draw and pick an arc. */
export const ARC_PIECES = 48;
export const ARC_FLOATS = 8;

/**
 * Appends an arc's eight floats: its start vector, its angle, its initial direction, and its fraction of the full arc
 * height.
 */
export function pushArc(frames: Numbers, from: Position, to: Position): void {
  const [start, end] = [direction(...from), direction(...to)];
  const along = dot(start, end);
  const across = end.map((part, axis) => part - along * (start[axis] as number));
  const length = Math.hypot(...across);
  const angle = Math.atan2(length, along);
  // The direction is undefined between identical or opposite points, so head north.
  const heading = length < 1e-9 ? direction(from[0], from[1] + 90) : across.map((part) => part / length);
  for (const value of [...start, angle, ...heading, Math.min(angle / 1.4, 1) ** 0.8]) frames.push(value);
}

/** The unit vector at `share` of the way along the arc whose floats start at index `at`. */
export function alongArc(frames: Float32Array, at: number, share: number): number[] {
  const part = (index: number) => frames[at + index] as number;
  return [0, 1, 2].map((axis) => part(axis) * Math.cos(share * part(3)) + part(4 + axis) * Math.sin(share * part(3)));
}

/** An arc's height at `t` (0 to 1) along it, as a fraction of its peak. The shader uses the same formula. */
export const riseAt = (t: number): number => 4 * t * (1 - t);
