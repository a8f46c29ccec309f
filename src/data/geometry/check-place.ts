import { BadRow } from '../errors.ts';

/** Allows longitudes from 0 to 360, and those from a map editor that was panned to a second copy of the world. */
const MAX_LONGITUDE = 720;

export function checkPlace(longitude: number, latitude: number): void {
  const east = Math.abs(longitude);
  const north = Math.abs(latitude);
  // Allow latitudes that rounding has pushed slightly past a pole.
  if (north <= 90.001 && east <= MAX_LONGITUDE) return;
  if (Number.isNaN(east + north)) throw new BadRow('bad-coordinates', 'its coordinates are not numbers');
  const isProjected = Math.max(east, north) > 360;
  const code = isProjected ? 'projected-coordinates' : east <= 90 ? 'swapped-coordinates' : 'bad-coordinates';
  throw new BadRow(code, `latitude ${latitude} and longitude ${longitude} are no place`);
}
