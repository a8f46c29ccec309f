import {
  Body,
  GeoVector,
  HelioVector,
  MakeTime,
  RotateVector,
  Rotation_EQJ_EQD,
  RotationAxis,
  SiderealTime,
  type Vector,
} from 'astronomy-engine';
import { RADIANS_PER_DEGREE, wrapDegrees } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import type { Values } from './parameters.ts';
import { isRealWorld, type RealWorld } from './real-worlds.ts';

/** Where the sun and the Earth stand over a world. This module is loaded only for a planet with a `date`. */

export interface Sky {
  /** The place that has the sun overhead. */
  readonly sun: Place;
  /** The place that has the Earth overhead; `null` on the Earth. */
  readonly earth: Place | null;
}

const BODIES = {
  mercury: Body.Mercury,
  venus: Body.Venus,
  luna: Body.Moon,
  mars: Body.Mars,
  jupiter: Body.Jupiter,
  saturn: Body.Saturn,
  uranus: Body.Uranus,
  neptune: Body.Neptune,
};

const LIGHT_DAYS_PER_AU = 0.0057755183;

const placeToward = (x: number, y: number, z: number, meridian: number): Place => ({
  latitude: Math.atan2(z, Math.hypot(x, y)) / RADIANS_PER_DEGREE,
  longitude: wrapDegrees(Math.atan2(y, x) / RADIANS_PER_DEGREE - meridian),
});

function earthSky(date: Date): Sky {
  const { x, y, z } = RotateVector(Rotation_EQJ_EQD(date), GeoVector(Body.Sun, date, true));
  return { sun: placeToward(x, y, z, 15 * SiderealTime(date)), earth: null };
}

/** As it is seen from the Earth at `date`, and so as it was when that light left it. Poles and meridians are the IAU's. */
function skyOver(world: RealWorld, date: Date): Sky {
  if (world === 'earth') return earthSky(date);
  const fromEarth = GeoVector(BODIES[world], date, true);
  const then = MakeTime(date).AddDays(-fromEarth.Length() * LIGHT_DAYS_PER_AU);
  const { ra, dec, spin } = RotationAxis(BODIES[world], then);
  const [alpha, delta] = [15 * ra * RADIANS_PER_DEGREE, dec * RADIANS_PER_DEGREE];
  // The body's meridian is measured from where its equator crosses the Earth's.
  const under = ({ x, y, z }: Vector): Place => {
    const node = x * Math.sin(alpha) - y * Math.cos(alpha);
    const poleward = -x * Math.cos(alpha) - y * Math.sin(alpha);
    return placeToward(
      node,
      -z * Math.cos(delta) - poleward * Math.sin(delta),
      poleward * Math.cos(delta) - z * Math.sin(delta),
      spin,
    );
  };
  return { sun: under(HelioVector(BODIES[world], then)), earth: under(fromEarth) };
}

export function skyFor({ date, preset }: Partial<Values>, now: number): Sky | undefined {
  return date && isRealWorld(preset) ? skyOver(preset, new Date(date === 'now' ? now : date)) : undefined;
}

const MINUTE = 60_000;
/** The least movement, in pixels, that is worth a frame. */
const VISIBLE_PIXELS = 0.25;

/** Milliseconds until the sun or the face of a planet with `date="now"` has visibly moved. */
export function untilSkyMoves(given: Partial<Values>, radius: number): number {
  const [first, later] = [0, MINUTE].map((wait) => skyFor(given, Date.now() + wait));
  const degrees = (['sun', 'earth'] as const).map((name) => {
    const [from, to] = [first?.[name], later?.[name]];
    return from && to ? Math.hypot(to.latitude - from.latitude, wrapDegrees(to.longitude - from.longitude)) : 0;
  });
  // A timer takes no more than 32 bits.
  return Math.min((MINUTE * VISIBLE_PIXELS) / (Math.max(...degrees) * RADIANS_PER_DEGREE * radius), 2 ** 30);
}
