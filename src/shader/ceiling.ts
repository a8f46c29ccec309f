/**
 * A terrain map's alpha is a ceiling: no ground nearby is higher. It is worked out on a grid of cells, of the same
 * size for every map.
 */
export const CEILING_GRID = { width: 256, height: 128 };

/** How many cells to each side count as nearby. */
export const CEILING_CELLS = 4;

/** The angle within which a ceiling holds, on a map that goes once round. Blending between cells costs half of one. */
export const CEILING_REACH = (2 * Math.PI * (CEILING_CELLS - 0.5)) / CEILING_GRID.width;
