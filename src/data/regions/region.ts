import { cos } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { middleOf, type Shape } from '../geometry/shapes.ts';

/** An outlying state that has a row is framed with the mainland up to this distance, in degrees: the Canaries, but not Réunion. */
export const FARTHEST_FRAMED = 15;

/** What is known of one of the built-in states and provinces. */
export interface StateFacts {
  /** The ISO 3166-2 code, or empty for a state that has none. */
  readonly code: string;
  /** The ISO alpha-2 code of its country. */
  readonly country: string;
  /** The code of the base map's country that it is part of: GF for French Guiana, which is a state of FR. */
  readonly land: string;
  /** The land along its country's borders: see `StateFile.margin`. */
  readonly margin: readonly Shape[];
  /** Its positions lie on a grid with this many steps to a degree. */
  readonly grid: number;
  /** Its shapes without remote islands. */
  readonly mainShapes: readonly Shape[];
  /** How far it lies from the mainland, in degrees. It is 0 for a state that every map of the country shows. */
  readonly distance: number;
  /** True if it is on the map only when the table has a row for it. */
  readonly isOptional: boolean;
  /** Its name for pages in its country's language, if the table has given it none. */
  readonly local: { readonly language: string; readonly name: string } | undefined;
}

/** An area that has one value at a time: a country, a state, one of the author's `shapes`, or a polygon in the data file. */
export interface Region {
  readonly name: string;
  /** A country's ISO alpha-2 code. Its shapes come from the outlines, whose detail depends on the zoom. */
  readonly code?: string;
  /** For a territory: the code of the state whose value it shows if it has none of its own. */
  readonly parent?: string;
  readonly state?: StateFacts | undefined;
  readonly shapes?: readonly Shape[];
  /** A position well inside the region's largest part. */
  readonly middle: Position;
  /** The size of the region's largest part: the side, in degrees, of a square with the area of its bounding box. */
  readonly extent: number;
}

const extentOf = ({ west, east, south, north }: Shape): number =>
  Math.sqrt((east - west) * cos((south + north) / 2) * (north - south));

class RegionOfShapes implements Region {
  readonly name: string;
  readonly shapes: readonly Shape[];
  readonly extent: number;
  readonly state: StateFacts | undefined;

  constructor(shapes: readonly Shape[], name: string, state: StateFacts | undefined) {
    this.state = state;
    this.name = name;
    this.shapes = shapes;
    this.extent = shapes.reduce((most, shape) => Math.max(most, extentOf(shape)), 0);
  }

  /** This is worked out on demand, because few regions ever need their centre. */
  get middle(): Position {
    return this.shapes.length > 0 ? middleOf(this.shapes) : [0, 0];
  }
}

export const regionOfShapes = (shapes: readonly Shape[], name: string, state?: StateFacts): Region =>
  new RegionOfShapes(shapes, name, state);

/** The ISO code of a country or a state. */
export const codeOf = (region: Pick<Region, 'code' | 'state'> | undefined): string | undefined =>
  region?.code ?? (region?.state?.code || undefined);

/** A state's name in its country's language, if that is the page's too. */
export const localNameOf = (region: Pick<Region, 'state'> | undefined, lang: string | undefined): string | undefined =>
  lang?.split('-')[0]?.toLowerCase() === region?.state?.local?.language ? region?.state?.local?.name : undefined;

/** The shapes of all the regions that have their own. */
export const shapesIn = (regions: readonly Region[]): Shape[] => regions.flatMap(({ shapes }) => shapes ?? []);

/** The land along the borders of the countries whose states these are. */
export const marginsIn = (regions: readonly Region[]): Shape[] =>
  regions[0]?.state ? [...new Set(regions.map(({ state }) => state?.margin ?? []))].flat() : [];
