import { ProblemError } from '../core/problems.ts';

export const MAX_MEGABYTES = 256;
/** A table with a column for each year counts once for each. */
export const MAX_ROWS = 5_000_000;
/** As many as Excel has. */
export const MAX_COLUMNS = 16_384;
/** Among all the objects of an array of rows. Each row gets a cell for every key. */
export const MAX_KEYS = 1000;
/** Each is looked up by itself. */
export const MAX_NAMES = 200_000;
/** Above every airline route. */
export const MAX_ARCS = 200_000;
/** Of lines and polygons. */
export const MAX_POSITIONS = 2_000_000;
/** In square degrees: the globe a hundred times over. */
export const MAX_POLYGON_AREA = 100 * 360 * 180;

export function checkCount(count: number, most: number, things: string): void {
  if (count > most)
    throw new ProblemError('over-limit', `it has more than the limit of ${most.toLocaleString('en')} ${things}.`, {
      values: { limit: most, things },
    });
}

/** Lines and outlines are cut into short pieces, so a few long edges can take as much memory as many positions. */
export const checkPieces = (count: number): void =>
  checkCount(count, 2 * MAX_POSITIONS, 'pieces of line, each at most 2° long');

/** Of a mark, in CSS pixels. */
export const MAX_SIZE = 200;
