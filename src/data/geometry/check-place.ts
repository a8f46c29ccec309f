import { BadRow } from '../errors.ts';

/** Longitudes may run from 0 to 360, and map editors give those of a second copy of the world. */
const MAX_LONGITUDE = 720;

export function checkPlace(longitude: number, latitude: number): void {
  const east = Math.abs(longitude);
  const north = Math.abs(latitude);
  // Rounding leaves some files a hair past the pole.
  if (north <= 90.001 && east <= MAX_LONGITUDE) return;
  if (Number.isNaN(east + north)) throw new BadRow('bad-coordinates', 'its coordinates are not numbers');
  const isProjected = Math.max(east, north) > 360;
  const code = isProjected ? 'projected-coordinates' : east <= 90 ? 'swapped-coordinates' : 'bad-coordinates';
  throw new BadRow(code, `latitude ${latitude} and longitude ${longitude} are no place`);
}
