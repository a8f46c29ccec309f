/** In CSS pixels. That of heat is the deviation of its kernel. */
export const BAR_WIDTH = 4.5;
export const HEAT_RADIUS = 4.5;
/** How long an added row pulses. */
export const PULSE_SECONDS = 1.4;
