import { ProblemError } from '../core/problems.ts';

/** The limit on a file, and on all that is unpacked from an archive. */
export const MAX_MEGABYTES = 256;
export const MAX_ZIPPED_FILES = 10_000;
/** The limit on a sheet's cells, including the empty ones that lie to the left of others. */
export const MAX_CELLS = 20_000_000;
/** The row limit. In a table with a column for each year, each row counts once per year. */
export const MAX_ROWS = 5_000_000;
/** The column limit, which is the same as Excel's. */
export const MAX_COLUMNS = 16_384;
/** The limit on distinct keys across an array of row objects. Every row gets a cell for every key. */
export const MAX_KEYS = 1000;
/** The limit on distinct place names, each of which needs its own lookup. */
export const MAX_NAMES = 200_000;
/** The limit on arcs. It is more than the number of airline routes in the world. */
export const MAX_ARCS = 200_000;
/** The limit on the vertices of all lines and polygons. */
export const MAX_POSITIONS = 2_000_000;
/** The limit on the polygons' total area, in square degrees: a hundred times the whole globe. */
export const MAX_POLYGON_AREA = 100 * 360 * 180;

export function checkCount(count: number, most: number, things: string): void {
  if (count > most)
    throw new ProblemError('over-limit', `it has more than the limit of ${most.toLocaleString('en')} ${things}.`, {
      values: { limit: most, things },
    });
}

/**
 * Enforces the limit on line segments. Edges are cut into short segments, so a few long edges can use a lot of memory.
 */
export const checkPieces = (count: number): void =>
  checkCount(count, 2 * MAX_POSITIONS, 'pieces of line, each at most 2° long');

/** The largest size of a mark, in CSS pixels. */
export const MAX_SIZE = 200;
