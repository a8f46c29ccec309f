import { packLines, unpackLines, type PackedLines } from './coordinates.ts';
import type { Shape } from './shapes.ts';

/** Shapes in the form in which they pass between threads. */
export interface PackedShapes {
  readonly rings: PackedLines;
  /** Six numbers for each shape: its count of rings, its four bounds, and its `cutAt` or 0. */
  readonly numbers: Float64Array;
}

export function packShapes(shapes: readonly Shape[]): PackedShapes {
  const numbers = new Float64Array(6 * shapes.length);
  shapes.forEach(({ rings, west, east, south, north, cutAt = 0 }, index) =>
    numbers.set([rings.length, west, east, south, north, cutAt], 6 * index),
  );
  return { rings: packLines(shapes.flatMap(({ rings }) => rings)), numbers };
}

export function unpackShapes({ rings, numbers }: PackedShapes): Shape[] {
  const lines = unpackLines(rings);
  let first = 0;
  return Array.from({ length: numbers.length / 6 }, (_, index) => {
    const part = (at: number) => numbers[6 * index + at] as number;
    const own = lines.slice(first, (first += part(0)));
    return { rings: own, west: part(1), east: part(2), south: part(3), north: part(4), cutAt: part(5) || undefined };
  });
}
