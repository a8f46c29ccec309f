import { clamp, powerOfTwoAbove, RADIANS_PER_DEGREE, wrap, wrapDegrees } from '../../../core/math.ts';
import { CELL_DEGREES } from '../../../data/regions/cells.ts';
import { shownBounds, shownMiddle, unproject, type Viewport } from '../../../geo/viewport.ts';

/** A block of the cells that the finest outlines are cut into. Columns count eastward, and rows northward. */
export interface CoastWindow {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
  /** The texels along each side of a cell. */
  readonly side: number;
}

export const COLUMNS = 360 / CELL_DEGREES;
/** The cells that a window may reach to each side of the middle of the view, eastward and northward. */
const REACH = [2, 1] as const;
const MOST_TEXELS = 10 * 2 ** 20;
const MAX_SIDE = 4096;
/** The outlines hold nothing that is finer than a texel of the largest side, which is 0.8 km. */
const SIDES = [512, 2048] as const;
/** Below this radius in pixels, the coasts of the colour map are sharp enough. */
const LEAST_RADIUS = 1800;
const SAMPLES = 8;

/** The cells under the view, or `undefined` if it is too distant to need them. */
export function coastWindowOf(viewport: Viewport): CoastWindow | undefined {
  const shown = shownBounds(viewport);
  if (!shown || viewport.radius * (1 + viewport.perspective) < LEAST_RADIUS) return undefined;
  const { left, right, top, bottom } = shown;
  const places = Array.from({ length: (SAMPLES + 1) ** 2 }, (_, index) => {
    // Rows crowd toward the top, where a horizon would be.
    const [across, down] = [(index % (SAMPLES + 1)) / SAMPLES, (Math.floor(index / (SAMPLES + 1)) / SAMPLES) ** 2];
    return unproject(viewport, { x: left + across * (right - left), y: top + down * (bottom - top) }) ?? [];
  }).flat();
  const middle = unproject(viewport, { x: shownMiddle(viewport).x, y: 0.3 * top + 0.7 * bottom }) ?? places.at(-1);
  if (!middle) return undefined;
  const rangeOf = (centre: number, steps: number[], reach: number) => {
    const cellOf = (step: number) => Math.floor((centre + step) / CELL_DEGREES);
    const cells = [0, ...steps].map((step) => clamp(cellOf(step), cellOf(0) - reach, cellOf(0) + reach));
    return [Math.min(...cells), Math.max(...cells) - Math.min(...cells) + 1] as const;
  };
  const eastward = places.map(({ longitude }) => wrapDegrees(longitude - middle.longitude));
  const northward = places.map(({ latitude }) => Math.min(latitude, 89.9) - middle.latitude);
  const [column, columns] = rangeOf(middle.longitude + 180, eastward, REACH[0]);
  const [row, rows] = rangeOf(Math.min(middle.latitude, 89.9) + 90, northward, REACH[1]);
  let side = clamp(powerOfTwoAbove(viewport.radius * CELL_DEGREES * RADIANS_PER_DEGREE), ...SIDES);
  while (side * side * columns * rows > MOST_TEXELS || side * Math.max(columns, rows) > MAX_SIDE) side /= 2;
  return { column: wrap(column, COLUMNS), row, columns, rows, side };
}
