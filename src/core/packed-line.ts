import type { Position } from './place.ts';

/**
 * The package's coasts are lines packed into text, at under three bytes for a position. Each coordinate is its step from
 * the last, on a grid of so many points to a degree, with its sign in its lowest bit. That is written five bits to a
 * character, the lowest first: from "(" on where more follow, and from "]" on for the last.
 */
export function unpackLine(text: string, grid: number): Position[] {
  const line: Position[] = [];
  const at: [number, number] = [0, 0];
  let [axis, value, shift] = [0, 0, 0];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    value += (code - (code < 93 ? 40 : 93)) << shift;
    shift += 5;
    if (code < 93) continue;
    (at[axis] as number) += value & 1 ? ~(value >> 1) : value >> 1;
    if (axis) line.push([at[0] / grid, at[1] / grid]);
    [axis, value, shift] = [1 - axis, 0, 0];
  }
  return line;
}
