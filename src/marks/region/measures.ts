/** The widths of borders and coasts, in CSS pixels. */
export const BORDER_WIDTH = 0.75;

export const COAST_WIDTH = 0.9;

/** A country that is narrower than this many CSS pixels is drawn as a dot. */
export const SMALLEST_COUNTRY = 3.2;
