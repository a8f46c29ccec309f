import { centreFirst, tilesInView, type TileInView } from '../../geo/tiles-in-view.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { lineageOf, type Tile } from '../../core/tile.ts';
import { AT_ONCE } from '../../io/tiles/tile-loader.ts';
import { bytesOfTile } from './tile-texture.ts';

/** A texel may cover so many of the screen's pixels before its tile gives way to four. */
const MOST_STRETCH = 1.25;
/** In CSS pixels. */
const PHONE_WIDTH = 500;
/** The share of the budget that one view may take. The rest is for parents, and for the way back. */
const VIEW_SHARE = 0.7;

/** The bytes that a planet's tiles may hold, besides their composite and those that are on their way. */
export const budgetOf = ({ width, height, pixelRatio }: Viewport, side: number): number =>
  (width / pixelRatio <= PHONE_WIDTH ? 64e6 : 128e6) - 4 * width * height - AT_ONCE * bytesOfTile(side);

export interface Selection {
  /** Centre first. */
  readonly tiles: readonly Tile[];
  /** In the box's pixels: a tile that looks larger is split. */
  readonly largest: number;
}

/** A tile that is split for the sake of one child leaves others that look small, at the limb or a pole. A parent does for those. */
const coarsestFor = (tile: TileInView, largest: number): Tile =>
  lineageOf(tile)[Math.max(tile.z - Math.min(Math.floor(Math.log2(largest / tile.pixels)), 2), 0)] ?? tile;

/** The level follows the screen's pixels, as far as the budget allows. `density` is the share of them that has to be matched. */
export function selectTiles(viewport: Viewport, side: number, lastLevel: number, density: number): Selection {
  const most = Math.max((VIEW_SHARE * budgetOf(viewport, side)) / bytesOfTile(side), 4);
  // Some servers send a blank tile as one pixel.
  for (let largest = (MOST_STRETCH * Math.max(side, 256)) / density; ; largest *= 1.25) {
    const tiles = tilesInView(viewport, ({ z, pixels }) => z < lastLevel && pixels > largest);
    if (tiles.length <= most)
      return { tiles: centreFirst(tiles, viewport).map((tile) => coarsestFor(tile, largest)), largest };
  }
}
