import type { PlanetError } from '../core/errors.ts';

/** What lies on a planet besides its maps: the author's data, and the Earth's countries. */

/** Longitude first, as in GeoJSON. */
export type Position = readonly [longitude: number, latitude: number];

/** A polygon on the plane of longitude and latitude, cut so that it has no jump. Its longitudes may pass 180. */
export interface Shape {
  /** The outline, then the holes. */
  readonly rings: readonly (readonly Position[])[];
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

/** What `featureAt()` gives, and the `detail` of the feature events. */
export interface PickedFeature {
  readonly kind: 'point' | 'arc' | 'path' | 'polygon' | 'country';
  readonly properties: Readonly<Record<string, unknown>>;
}

export interface Feature extends PickedFeature {
  readonly name?: string | undefined;
  /** One for a point, two for an arc, and more for a path. */
  readonly positions: readonly Position[];
  readonly shapes?: readonly Shape[];
  /** A CSS colour. That of a polygon is its outline's. */
  readonly color?: string | undefined;
  readonly opacity?: number | undefined;
  /** A point's diameter or a line's width, in CSS pixels. */
  readonly size?: number | undefined;
  readonly fill?: string | undefined;
  readonly fillOpacity?: number | undefined;
  /** Of a country. */
  readonly code?: string;
  readonly value?: number | undefined;
}

export type Features = Readonly<Record<PickedFeature['kind'], readonly Feature[]>>;

export interface Country {
  /** ISO alpha-2; empty for land that has none. */
  readonly code: string;
  readonly name: string;
  readonly shapes: readonly Shape[];
}

export interface Outlines {
  readonly countries: readonly Country[];
  readonly borders: readonly (readonly Position[])[];
}

/** All of that which has been loaded for one planet. */
export interface GlobeData {
  readonly features: Features;
  readonly outlines: Outlines | undefined;
  /** Country codes. */
  readonly highlighted: readonly string[];
  readonly isPending: boolean;
  readonly failure: PlanetError | undefined;
  /** Changes when it is other data, and not when it is only finer. */
  readonly identity: string;
}
