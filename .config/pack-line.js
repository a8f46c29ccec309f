const digitsOf = (value) => (value < 32 ? [93 + value] : [40 + (value % 32), ...digitsOf(value >> 5)]);

/** The reverse of `src/core/packed-line.ts`, for positions that are already whole steps of the grid. */
export const packLine = (line) =>
  line
    .flatMap((position, index) => position.map((at, axis) => at - (line[index - 1]?.[axis] ?? 0)))
    .map((step) => String.fromCharCode(...digitsOf(step < 0 ? ~(step << 1) : step << 1)))
    .join('');

/** In whole steps of a grid with so many points to a degree, and with no position twice in a row. */
export const onGrid = (line, grid) =>
  line
    .map((position) => position.map((degrees) => Math.round(degrees * grid) + 0))
    .filter(([x, y], index, all) => x !== all[index - 1]?.[0] || y !== all[index - 1]?.[1]);
