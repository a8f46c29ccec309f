import type { Position } from '../../core/place.ts';

/**
 * A line or a ring, as longitudes and latitudes in turn. A million positions in this form take a fraction of the memory
 * of as many pairs, and pass quickly between threads.
 */
export type Coordinates = ArrayLike<number>;

export function coordinatesOf(positions: readonly Position[]): Float64Array {
  const line = new Float64Array(2 * positions.length);
  positions.forEach((position, index) => {
    line[2 * index] = position[0];
    line[2 * index + 1] = position[1];
  });
  return line;
}

export const positionAt = (line: Coordinates, index: number): Position => [
  line[2 * index] as number,
  line[2 * index + 1] as number,
];

export const positionsOf = (line: Coordinates): Position[] =>
  Array.from({ length: line.length / 2 }, (_, index) => positionAt(line, index));

/** Many lines in one array. Threads exchange that ten times as fast as an array for each line. */
export interface PackedLines {
  readonly coordinates: Float64Array;
  /** The index in `coordinates` at which each line ends. */
  readonly ends: Uint32Array;
}

export function packLines(lines: readonly Float64Array[]): PackedLines {
  let end = 0;
  const ends = new Uint32Array(lines.map(({ length }) => (end += length)));
  const coordinates = new Float64Array(end);
  lines.forEach((line, index) => coordinates.set(line, ends[index - 1] ?? 0));
  return { coordinates, ends };
}

export const unpackLines = ({ coordinates, ends }: PackedLines): Float64Array[] =>
  [...ends].map((end, index) => coordinates.subarray(ends[index - 1] ?? 0, end));
