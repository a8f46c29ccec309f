import { RADIANS_PER_DEGREE } from './math.ts';

/** A place on the globe, in degrees. */
export interface Place {
  readonly latitude: number;
  readonly longitude: number;
}

export type Axis = keyof Place;

/** A position in degrees, with the longitude first as in GeoJSON. */
export type Position = readonly [longitude: number, latitude: number];

/** The outline of a polygon, or one of its holes. */
export type Ring = readonly Position[];

/** The latitude and longitude that a 3D vector points to. The vector starts at index `at` of `vectors`. */
export function placeOfVector(vectors: ArrayLike<number>, at = 0): Place {
  const x = vectors[at] as number;
  const z = vectors[at + 2] as number;
  return {
    latitude: Math.atan2(vectors[at + 1] as number, Math.sqrt(x * x + z * z)) / RADIANS_PER_DEGREE,
    longitude: Math.atan2(x, z) / RADIANS_PER_DEGREE,
  };
}

/** A circle on the ground around a place. */
export interface Circle extends Place {
  /** In degrees. */
  readonly radius: number;
}
