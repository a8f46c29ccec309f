/** The look of features that bring none, where no attribute says. */

/** In CSS pixels. */
export const LINE_WIDTH = 1.75;
export const FILL_OPACITY = 0.5;
/** Low to high, for countries' values where the author gives no palette. */
export const VALUE_PALETTE = ['#fff1b8', '#ffb25c', '#f0594e', '#a3206c'];
