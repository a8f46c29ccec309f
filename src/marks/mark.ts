import type { Viewport } from '../geo/viewport.ts';
import type { Drawing } from '../data/drawing.ts';
import type { Feature } from '../data/feature.ts';
import type { Region } from '../data/regions/region.ts';
import type { MarkStyling } from '../data/style/options.ts';
import type { Values } from '../spec/parameters.ts';
import type { MarkMeshes } from './mesh-group.ts';

/**
 * One way of drawing a kind of geometry, such as bars for points. Each mark is declared in the `index.ts` of its folder,
 * and has a line in `marks.ts`. A declaration uses neither three nor the DOM: only `loadMeshes()` reaches three.
 */
export interface Mark extends MarkStyling {
  /** True if the mark draws its geometry when the author chooses no other. */
  readonly isDefault?: boolean;
  readonly legend: MarkLegend;
  /** The features that show at the drawing's time, in the order of the file. The keyboard steps through them. */
  features(drawing: Drawing): Iterable<Feature>;
  /** The features that may get a label, the most important first. */
  labels(drawing: Drawing): Iterable<Labelled>;
  /** Draws the mark in the SVG fallback, for a page with no GPU. */
  svg(pen: Pen, drawing: Drawing, values: Values): void;
  /** Imports the code that draws the mark on the GPU and picks it. */
  loadMeshes(): Promise<MarkMeshes>;
}

/** How a mark appears in the legend. */
export interface MarkLegend {
  /** The shape of the sample beside a category's name. */
  readonly swatch: 'area' | 'dot' | 'line';
  /** The width and height, in CSS pixels, of the sample that stands for a size. Without this, sizes show as circles. */
  sizeSample?(size: number): readonly [width: number, height: number];
  /** For a mark that works out its own colours: its paints from low to high. They replace the keys of the scales. */
  ramp?(drawing: Drawing): readonly number[];
}

export interface Labelled {
  readonly feature: Feature;
  /** The width in CSS pixels that the label must keep clear of. Without it, the label lies on the feature's region. */
  readonly size?: number;
  /** The pieces of a line, along which the label moves to stay in view. */
  readonly ends?: Float32Array;
}

/** A unit vector, and a height above the ground in planet radii. */
export type Spot = readonly [vector: ArrayLike<number>, altitude?: number];

/** Draws into the SVG fallback, and leaves out what the globe hides. Sizes are in CSS pixels, and colours are CSS. */
export interface Pen {
  readonly view: Viewport;
  dot(vector: ArrayLike<number>, size: number, color: string): void;
  /** A line through some spots. */
  line(spots: readonly Spot[], width: number, color: string): void;
  /** Straight pieces on the ground. `ends` has two unit vectors for each. */
  pieces(ends: Float32Array, width: number, color: string): void;
  /** A filled region, or a dot if it is a country that is too small to see. */
  region(region: Region, fill: string, outline?: { width: number; color: string }): void;
  /** Triangles on the ground. Each takes the paint of its first vertex. */
  triangles(vertices: Float32Array, triangles: Uint32Array, paints: Uint32Array): void;
}

/**
 * A layer's marks, from the bottom up. src/data knows only their `MarkStyling`, but keeps the objects that it is
 * given.
 */
export const marksOf = ({ options }: Drawing): readonly Mark[] => options.marks as readonly Mark[];
