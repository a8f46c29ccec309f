/** A place on the globe, in degrees. */
export interface Place {
  readonly latitude: number;
  readonly longitude: number;
}

/** Longitude first, as in GeoJSON. */
export type Position = readonly [longitude: number, latitude: number];
