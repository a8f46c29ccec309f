// What the reader and the scales need to know about a mark. The marks themselves are in src/marks, which imports this.

/** The kinds of geometry that a `Dataset` holds, in the order in which a layer lists its features. */
export const GEOMETRIES = ['points', 'links', 'paths', 'regions'] as const;

export type Geometry = (typeof GEOMETRIES)[number];

/** How the numbers of `size-by` become CSS pixels. */
export interface SizeChannel {
  /** Whether the mark's area or its length is proportional to the value. */
  readonly proportion: 'area' | 'length';
  /** True if the mark means nothing without sizes, so the reader guesses a column when the author names none. */
  readonly isRequired?: boolean;
  /** The opacity of sized marks that have no colour scale. Less than 1 lets overlapping marks show through. */
  readonly opacity?: number;
  /**
   * The default `size-range`, in CSS pixels. `room` is the shorter side of the planet's box, and `share` is the greatest
   * value divided by the sum of the values that show at one time.
   */
  range(room: number, share: number): readonly [least: number, greatest: number];
}

/** Which columns a mark uses. By default `color-by` goes through a colour scale, and `size-by` through no scale. */
export interface Channels {
  /**
   * Set if the mark works out its own colours from `palette`. The text tells the author why `color-by` has no effect.
   */
  readonly ownColor?: string;
  readonly size?: SizeChannel;
}

/** The part of a mark that decides how a table is read. */
export interface MarkReading {
  /** The mark's word in the `mark` attribute. */
  readonly name: string;
  /**
   * The geometry that the mark draws. If the author chooses a mark of points, each region is read as a point at its
   * middle. With a mark of links, each line of two positions is read as a link.
   */
  readonly geometry: Geometry;
  readonly channels: Channels;
}

/** The one mark among a layer's marks that draws a kind of geometry. */
export const markFor = <Mark extends MarkReading>(marks: readonly Mark[], geometry: Geometry): Mark =>
  marks.find((mark) => mark.geometry === geometry) as Mark;
