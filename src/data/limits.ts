/** Above a town for every place on Earth, and every airline route. */
export const MAX_MEGABYTES = 64;
export const MAX_FEATURES = 1_000_000;
/** As many as Excel has. */
export const MAX_COLUMNS = 16_384;
/** Among all the objects of an array of rows. Each row gets a cell for every key. */
export const MAX_KEYS = 1000;
export const MAX_ARCS = 200_000;
export const MAX_POSITIONS = 2_000_000;
/** In square degrees: the globe a hundred times over. */
export const MAX_POLYGON_AREA = 100 * 360 * 180;

export class OverLimit extends Error {}

export function checkCount(count: number, most: number, things: string): void {
  if (count > most) throw new OverLimit(`it has more than the limit of ${most.toLocaleString('en')} ${things}.`);
}
