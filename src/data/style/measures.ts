/** In CSS pixels. That of heat is the deviation of its kernel. */
export const BAR_WIDTH = 4.5;
export const HEAT_RADIUS = 4.5;
export const BORDER_WIDTH = 0.75;
/** A country that is smaller than this has a dot. */
export const SMALLEST_COUNTRY = 3.2;
/** How long an added row pulses. */
export const PULSE_SECONDS = 1.4;
/** A bar has its full length on screen from this far, in radii, from the disc's centre. Nearer, it points at the viewer. */
export const BAR_FULL_FROM = 0.2;
