import { direction, dot, RADIANS_PER_DEGREE, wrapDegrees } from '../../core/math.ts';
import { placeOfVector, type Place, type Position } from '../../core/place.ts';
import { TypedList } from '../typed-list.ts';

/** Points, arcs and paths as the arrays that both the GPU and picking read. Longitude 0 is +z. */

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

/** In degrees. */
export const LONGEST_PIECE = 2;

/** How far east an edge goes. One that jumps the date line goes the short way, and one from end to end of the map all round. */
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

/** How many pieces `piecesOfLines` will cut a line into. */
export function countPieces(line: readonly Position[]): number {
  let count = 0;
  for (let index = 1; index < line.length; index++) count += piecesInEdge(line, index, LONGEST_PIECE);
  return count;
}

/** Both ends of each piece of some lines. As in GeoJSON, an edge is straight in longitude and latitude. */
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

/** An arc is drawn, and picked, as so many straight pieces. */
export const ARC_PIECES = 48;
export const ARC_FLOATS = 8;

/** An arc's start and its angle, then the direction that it sets out in and its share of the full height. */
export function pushArc(frames: Numbers, from: Position, to: Position): void {
  const [start, end] = [direction(...from), direction(...to)];
  const along = dot(start, end);
  const across = end.map((part, axis) => part - along * (start[axis] as number));
  const length = Math.hypot(...across);
  const angle = Math.atan2(length, along);
  // Between antipodes every way is as short, and between twins there is none: both set out north.
  const heading = length < 1e-9 ? direction(from[0], from[1] + 90) : across.map((part) => part / length);
  for (const value of [...start, angle, ...heading, Math.min(angle / 1.4, 1) ** 0.8]) frames.push(value);
}

/** The direction at a share of the way along the arc that begins `at`. */
export function alongArc(frames: Float32Array, at: number, share: number): number[] {
  const part = (index: number) => frames[at + index] as number;
  return [0, 1, 2].map((axis) => part(axis) * Math.cos(share * part(3)) + part(4 + axis) * Math.sin(share * part(3)));
}

/** The place under the top of the arc that begins `at`, and its share of the full height. */
export const topOfArc = (frames: Float32Array, at: number): Place & { rise: number } => ({
  ...placeOfVector(alongArc(frames, at, 0.5)),
  rise: frames[at + 7] as number,
});

/** The share of its height that an arc has at `t` of its way. The shader has the same formula. */
export const riseAt = (t: number): number => 4 * t * (1 - t);
