/** A picture as a coarse grid of mean colours: enough for palette, continents, bands and storm, and blind to finer detail. */

const CELLS = 16;
/** Out of 255: over the whole picture, and in the patch of 2 by 2 cells that differs most. */
const TOLERANCE = { overall: 3, patch: 12 };

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const range = (length) => Array.from({ length }, (_, index) => index);

/** Rows of cells, each with red, green and blue. */
export function thumbnailOf({ width, data }) {
  const side = width / CELLS;
  const cell = (column, row, channel) =>
    mean(
      range(side ** 2).map(
        (at) => data[4 * ((row * side + Math.floor(at / side)) * width + column * side + (at % side)) + channel],
      ),
    );
  return range(CELLS).map((row) =>
    range(CELLS).map((column) => range(3).map((channel) => Math.round(cell(column, row, channel)))),
  );
}

export const toText = (thumbnail) => thumbnail.map((row) => Buffer.from(row.flat()).toString('hex'));
export const fromText = (rows) => rows.map((row) => row.match(/.{6}/g).map((hex) => [...Buffer.from(hex, 'hex')]));

export function compare(a, b) {
  const gaps = a.map((row, y) =>
    row.map((color, x) => mean(color.map((value, channel) => Math.abs(value - b[y][x][channel])))),
  );
  const patches = range(CELLS - 1).flatMap((y) =>
    range(CELLS - 1).map((x) => mean([gaps[y][x], gaps[y][x + 1], gaps[y + 1][x], gaps[y + 1][x + 1]])),
  );
  const [overall, patch] = [mean(gaps.flat()), Math.max(...patches)];
  return {
    isSame: overall <= TOLERANCE.overall && patch <= TOLERANCE.patch,
    summary: `differs by ${overall.toFixed(1)} overall and ${patch.toFixed(1)} in one patch`,
  };
}
