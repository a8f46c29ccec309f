import { locateOutlines } from '../../assets/locate-outlines.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { readOutlines, type OutlineFile, type Outlines } from '../../data/regions/outlines.ts';
import { openAsset } from '../../io/open-asset.ts';

/**
 * The longest piece of an edge, in degrees. Neighbouring cells must subdivide their common edge alike, or a crack would
 * show.
 */
export const CELL_PIECE = 0.25;

const readCell = (file: OutlineFile): Outlines => readOutlines(file, CELL_PIECE);

/** Fetches the 1:10m outlines of some grid cells, and joins them. */
export async function openCells(
  names: readonly string[],
  settings: PlanetSettings,
  until: AbortSignal,
): Promise<Outlines> {
  const cells = await Promise.all(
    names.map((name) => openAsset(`outlines/${name}.json`, settings, until, readCell, locateOutlines)),
  );
  const borders = new Float32Array(cells.reduce((sum, cell) => sum + cell.borders.length, 0));
  cells.reduce((at, cell) => (borders.set(cell.borders, at), at + cell.borders.length), 0);
  return { countries: cells.flatMap(({ countries }) => countries), borders, grid: cells[0]?.grid ?? 1 };
}
