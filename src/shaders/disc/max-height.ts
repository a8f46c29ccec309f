/**
 * A terrain map's alpha holds the "max height": the greatest height nearby, which lets a ray march skip empty air. It
 * is computed on a grid of this size for every map.
 */
export const MAX_HEIGHT_GRID = { width: 256, height: 128 };

/** How many cells to each side count as nearby. */
export const MAX_HEIGHT_CELLS = 4;

/** The angle within which a max height is valid, on a map that wraps the planet once. Filtering costs half a cell. */
export const MAX_HEIGHT_REACH = (2 * Math.PI * (MAX_HEIGHT_CELLS - 0.5)) / MAX_HEIGHT_GRID.width;
