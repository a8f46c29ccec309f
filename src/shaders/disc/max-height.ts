/**
 * A terrain map's alpha is a max height: no ground nearby is higher. It is worked out on a grid of cells, of the same
 * size for every map.
 */
export const MAX_HEIGHT_GRID = { width: 256, height: 128 };

/** How many cells to each side count as nearby. */
export const MAX_HEIGHT_CELLS = 4;

/** The angle within which a max height holds, on a map that goes once round. Blending between cells costs half of one. */
export const MAX_HEIGHT_REACH = (2 * Math.PI * (MAX_HEIGHT_CELLS - 0.5)) / MAX_HEIGHT_GRID.width;
