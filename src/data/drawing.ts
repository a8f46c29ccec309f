import type { Circle } from '../geo/framing.ts';
import type { PlanetError } from '../core/errors.ts';
import type { Problem } from '../core/problems.ts';
import type { Outlines } from './regions/outlines.ts';
import type { Region } from './regions/region.ts';
import { whenOf } from './style/marks.ts';
import type { Styled } from './style/style.ts';
import type { Moment } from './timeline.ts';

/** What lies on a planet besides its maps: the layers of data, and the Earth's countries. */

/** What can change about a layer with no new work on its rows. */
export interface Showing {
  /** The same for all the drawings of one layer. */
  readonly key: object;
  readonly opacity: number;
  /** Of added rows, in seconds; 0 is for ever. */
  readonly lifetime: number;
  /** Whether added rows pulse and fade now. */
  readonly isLively: boolean;
  /** The second at which a pause has stopped their pulsing and fading. */
  readonly heldAt?: number | undefined;
}

/** The attribute that gives a layer a slider, or nothing. */
export type TimeControl = 'slider' | 'playing' | '';

/** One layer at one time. */
export interface Drawing extends Showing, Styled, Slice {}

/** The part of a styled dataset that shows at one time. */
export interface Slice {
  readonly moment: Moment | undefined;
  /** The number of rows that belong on the globe and are missing from it, with those left out for having no time. */
  readonly unplaced: number;
  /** What the attributes that ask for a time could not do. */
  readonly timeNotes: readonly Problem[];
  /** The first and the last `when` that show. */
  readonly range: readonly [from: number, to: number];
  /** For each region, the record that it shows, or -1. */
  readonly regionRecords: Int32Array;
  readonly fills: Uint32Array;
  readonly outlines: Uint32Array;
  readonly heatPaints: Uint32Array | undefined;
}

/** All that has been loaded for one planet. */
export interface GlobeData {
  /** From the bottom up. */
  readonly drawings: readonly Drawing[];
  readonly outlines: Outlines | undefined;
  /** Close up, the ground that the dots of the land have to cover. */
  readonly area: Circle | undefined;
  /** Close up, once lines and shapes have been cut finely. It is another when they have been again. */
  readonly exact: object | undefined;
  readonly highlighted: readonly Region[];
  readonly hasArcs: boolean;
  readonly hasBars: boolean;
  /** Whether a layer's file is on its way, or being read. */
  readonly isLoading: boolean;
  readonly isPending: boolean;
  readonly failure: PlanetError | undefined;
  /** Changes when it is other files, and not when it is only finer. */
  readonly identity: string;
}

export function isShown({ dataset, range }: Pick<Drawing, 'dataset' | 'range'>, record: number): boolean {
  const when = whenOf(dataset, record);
  return when >= range[0] && when <= range[1] && !dataset.records.dropped.has(record);
}

export const fillsCountries = ({ dataset }: Styled): boolean =>
  dataset.regionKind === 'countries' && dataset.fillsRegions;
