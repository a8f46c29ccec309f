/**
 * A terrain map's alpha holds its "steepness": the greatest rise from that texel to any other nearby, divided by the
 * distance between them. So no ground reaches into the cone of that slope above the texel, as in cone step mapping. A ray
 * that climbs faster is never blocked, and any other ray can skip ahead to the cone's side.
 *
 * Steepness is computed on a grid of this size for every map, and stored as the rise in height for each cell.
 */
export const STEEPNESS_GRID = { width: 256, height: 128 };

/** How many cells to each side count as nearby. */
export const STEEPNESS_CELLS = 6;

/** A map's columns narrow toward the poles. This margin covers how much they do so within the searched cells. */
export const STEEPNESS_MARGIN = 1.2;
