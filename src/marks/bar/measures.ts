/** In CSS pixels. */
export const BAR_WIDTH = 4.5;

/**
 * A bar has its full length on screen from this distance from the disc's centre, in radii. Nearer bars point at the
 * viewer.
 */
export const BAR_FULL_FROM = 0.2;
