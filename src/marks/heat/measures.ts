/** The standard deviation of the Gaussian kernel, in CSS pixels. */
export const HEAT_RADIUS = 4.5;
