import type { Position } from './place.ts';

/**
 * Decodes a line from the text format of the built-in outlines, which takes under three bytes per position. Each
 * coordinate is stored as the difference from the previous one, in 1/`grid` degrees, with the sign in the lowest bit.
 * Each character holds five bits, lowest first: offset from "(" if more characters follow, and from "]" for the last.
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
