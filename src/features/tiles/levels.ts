import { centreFirst, tilesInView, type TileInView } from '../../geo/tiles-in-view.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { lineageOf, type Tile } from '../../core/tile.ts';
import { AT_ONCE } from '../../io/tiles/tile-loader.ts';
import { bytesOfTile } from './tile-texture.ts';

/** A tile is split into four when one of its texels would cover more device pixels than this. */
const MOST_STRETCH = 1.25;
/** A box up to this wide, in CSS pixels, gets the smaller memory budget of a phone. */
const PHONE_WIDTH = 500;
/** The share of the memory budget for the current view. The rest holds parent tiles and recently seen ones. */
const VIEW_SHARE = 0.7;

/** The bytes that a planet's cached tiles may use, after subtracting their composite and the downloads in flight. */
export const budgetOf = ({ width, height, pixelRatio }: Viewport, side: number): number =>
  (width / pixelRatio <= PHONE_WIDTH ? 64e6 : 128e6) - 4 * width * height - AT_ONCE * bytesOfTile(side);

export interface Selection {
  /** The tiles to load, nearest to the centre first. */
  readonly tiles: readonly Tile[];
  /** The size in device pixels above which a tile is split. */
  readonly largest: number;
}

/**
 * Splitting a tile for one child leaves siblings that look small, at the limb or a pole. Their parent is loaded
 * instead.
 */
const coarsestFor = (tile: TileInView, largest: number): Tile =>
  lineageOf(tile)[Math.max(tile.z - Math.min(Math.floor(Math.log2(largest / tile.pixels)), 2), 0)] ?? tile;

/**
 * Chooses tiles whose texels match the screen, within the budget. `density` is the share of its resolution to match.
 */
export function selectTiles(viewport: Viewport, side: number, lastLevel: number, density: number): Selection {
  const most = Math.max((VIEW_SHARE * budgetOf(viewport, side)) / bytesOfTile(side), 4);
  // Some servers send a blank tile as one pixel.
  for (let largest = (MOST_STRETCH * Math.max(side, 256)) / density; ; largest *= 1.25) {
    const tiles = tilesInView(viewport, ({ z, pixels }) => z < lastLevel && pixels > largest);
    if (tiles.length <= most)
      return { tiles: centreFirst(tiles, viewport).map((tile) => coarsestFor(tile, largest)), largest };
  }
}
