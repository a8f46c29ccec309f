export type Line = readonly (readonly number[])[];

const digitsOf = (value: number): number[] =>
  value < 32 ? [93 + value] : [40 + (value % 32), ...digitsOf(value >> 5)];

/** Packs positions, in whole grid steps, into the text that `core/packed-line.ts` decodes. */
export const packLine = (line: Line): string =>
  line
    .flatMap((position, index) => position.map((at, axis) => at - (line[index - 1]?.[axis] ?? 0)))
    .map((step) => String.fromCharCode(...digitsOf(step < 0 ? ~(step << 1) : step << 1)))
    .join('');

/** Rounds a line to a grid with `grid` steps to a degree, and drops positions that repeat the one before. */
export const onGrid = (line: Line, grid: number): number[][] =>
  line
    .map((position) => position.map((degrees) => Math.round(degrees * grid) + 0))
    .filter(([x, y], index, all) => x !== all[index - 1]?.[0] || y !== all[index - 1]?.[1]);
