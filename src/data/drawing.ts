import type { Circle } from '../core/place.ts';
import type { PlanetError } from '../core/errors.ts';
import type { Values } from '../spec/parameters.ts';
import type { Drape } from './geometry/drape.ts';
import type { Graticule } from './geometry/graticule.ts';
import type { Outlines } from './regions/outlines.ts';
import type { Region } from './regions/region.ts';
import type { MarkStyling } from './style/options.ts';
import type { Slice } from './style/slice.ts';
import type { Styled } from './style/style.ts';

/** The settings of a layer that can change without its rows being read or styled again. */
export interface Showing {
  /** Identifies the layer: all of its drawings have the same key. */
  readonly key: object;
  readonly opacity: number;
  /** How long added rows stay, in seconds. 0 keeps them for ever. */
  readonly lifetime: number;
  /** True if added rows are pulsing and fading now. */
  readonly isLively: boolean;
  /** While the planet is paused: the time in seconds at which added rows stopped pulsing and fading. */
  readonly heldAt?: number | undefined;
}

/** One layer at one time, ready to be drawn. */
export interface Drawing extends Showing, Styled, Slice {}

/** Everything that is drawn over one planet's surface: its layers of data, and the Earth's countries. */
export interface GlobeData {
  /** From the bottom layer to the top one. */
  readonly drawings: readonly Drawing[];
  readonly outlines: Outlines | undefined;
  readonly graticule: Graticule | undefined;
  /** When zoomed in on dotted land: the part of the ground that needs dots. */
  readonly area: Circle | undefined;
  /**
   * Set when zoomed in, once lines and shapes are finely subdivided. Each subdivision replaces it, so it is a cache
   * key.
   */
  readonly exact: object | undefined;
  /** Set when a camera looks along the ground from close by. */
  readonly drape: Drape | undefined;
  readonly highlighted: readonly Region[];
  /** The marks that layers are likely to need once they have their rows. */
  readonly expectedMarks: readonly MarkStyling[];
  readonly isPending: boolean;
  readonly failure: PlanetError | undefined;
  /** Changes when the layers show other files, but not when more detail arrives. */
  readonly identity: string;
}

export const fillsCountries = ({ dataset }: Styled): boolean =>
  dataset.regionKind === 'countries' && dataset.fillsRegions;

/** How far the highest mark of any layer rises above the ground, in planet radii. */
export function dataHeightOf(values: Values, data: GlobeData | undefined): number {
  let highest = 0;
  for (const { dataset, options } of data?.drawings ?? [])
    for (const mark of options.marks) highest = Math.max(highest, mark.height?.(dataset, values) ?? 0);
  return highest;
}
