import {
  Body,
  GeoVector,
  HelioVector,
  KM_PER_AU,
  MakeTime,
  Observer,
  ObserverVector,
  RotateVector,
  Rotation_EQJ_EQD,
  RotationAxis,
  SiderealTime,
  type Vector,
} from 'astronomy-engine';
import {
  cos,
  cross,
  direction,
  dot,
  RADIANS_PER_DEGREE,
  sin,
  wrapDegrees,
  type Vector as Direction,
} from '../core/math.ts';
import { placeOfVector, type Place } from '../core/place.ts';
import { MINUTE } from '../core/time-of-day.ts';
import { altOf } from './alt.ts';
import { place } from './kinds.ts';
import type { Values } from './parameters.ts';
import { isRealWorld, realWorlds, type RealWorld } from './real-worlds.ts';

/** Computes where the sun and the Earth are in the sky of a real world. Loaded only for a planet that has a `date`. */

type Axes = readonly [x: Direction, y: Direction, z: Direction];

export interface Sky {
  /** The place that has the sun overhead. */
  readonly sun: Place;
  /** The place that has the Earth overhead, or `null` if the world is the Earth. */
  readonly earth: Place | null;
  /** The distance between the centres of the world and the Earth, in kilometres. */
  readonly distance: number;
  /** The `tilt`, in degrees, that puts the observer's zenith at the top of the screen. */
  readonly tilt?: number;
  /** The world's x, y and z axes in celestial coordinates, where +y is the celestial pole and +z is the equinox. */
  readonly axes: Axes;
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
  // Titan is always beside Saturn, and its axis is within a degree of Saturn's. Its haze shows no longitudes.
  titan: Body.Saturn,
};

const LIGHT_DAYS_PER_AU = 0.0057755183;

/** Converts from astronomy-engine's axes, which have the pole along z, to ours, which have it along y. */
const toOurAxes = ({ x, y, z }: Vector): Direction => [y, z, x];

const placeToward = (toward: Direction, axes: Axes): Place => placeOfVector(axes.map((axis) => dot(axis, toward)));

function earthSky(date: Date): Sky {
  const meridian = 15 * SiderealTime(date);
  const axes: Axes = [direction(meridian + 90, 0), [0, 1, 0], direction(meridian, 0)];
  const sun = toOurAxes(RotateVector(Rotation_EQJ_EQD(date), GeoVector(Body.Sun, date, true)));
  return { sun: placeToward(sun, axes), earth: null, distance: 0, axes };
}

/**
 * The sky of a world as seen from the Earth at `date`, allowing for the light's travel time. Poles and prime meridians
 * follow the IAU.
 */
function skyOver(world: RealWorld, date: Date, observer: Place | undefined): Sky {
  if (world === 'earth') return earthSky(date);
  const fromEarth = GeoVector(BODIES[world], date, true);
  const then = MakeTime(date).AddDays(-fromEarth.Length() * LIGHT_DAYS_PER_AU);
  const { ra, dec, spin } = RotationAxis(BODIES[world], then);
  // The prime meridian is measured from the node, where the body's equator crosses the Earth's.
  const [pole, node] = [direction(15 * ra, dec), direction(15 * ra + 90, 0)];
  const meridian = cross(pole, node).map(
    (part, axis) => part * sin(spin) + (node[axis] as number) * cos(spin),
  ) as unknown as Direction;
  const axes: Axes = [cross(pole, meridian), pole, meridian];
  const standing =
    observer && toOurAxes(ObserverVector(date, new Observer(observer.latitude, observer.longitude, 0), false));
  const toViewer = toOurAxes(fromEarth).map((part, axis) => (standing?.[axis] ?? 0) - part) as unknown as Direction;
  const toSun = toOurAxes(HelioVector(BODIES[world], then)).map((part) => -part) as unknown as Direction;
  const distance = fromEarth.Length() * KM_PER_AU;
  const sky = { sun: placeToward(toSun, axes), earth: placeToward(toViewer, axes), distance, axes };
  if (!standing) return sky;
  const right = cross(standing, toViewer);
  const up = cross(toViewer, right);
  return { ...sky, tilt: Math.atan2(dot(pole, right) * Math.hypot(...toViewer), dot(pole, up)) / RADIANS_PER_DEGREE };
}

/**
 * A cache of the place names given in `observer`. A name is `pending` during its lookup, and `null` if it is unknown.
 */
export const observers = new Map<string, Place | 'pending' | null>();

export function observerOf({ observer = '' }: Partial<Values>): Place | undefined {
  const [latitude, longitude] = place().parse(observer) ?? [];
  const found = latitude === undefined || longitude === undefined ? observers.get(observer) : { latitude, longitude };
  return typeof found === 'object' && found ? found : undefined;
}

export const isReadyFor = ({ observer = '' }: Partial<Values>): boolean => observers.get(observer) !== 'pending';

const resolveDate = ({ date }: Partial<Values>, now: number): Date => new Date(date === 'now' ? now : (date as string));

export function skyFor(given: Partial<Values>, now: number): Sky | undefined {
  return given.date && isRealWorld(given.preset)
    ? skyOver(given.preset, resolveDate(given, now), observerOf(given))
    : undefined;
}

export interface Illumination {
  /** The fraction of the disc that is lit. */
  readonly fraction: number;
  readonly phase:
    | 'new'
    | 'waxing crescent'
    | 'first quarter'
    | 'waxing gibbous'
    | 'full'
    | 'waning gibbous'
    | 'last quarter'
    | 'waning crescent';
}

/**
 * The phase of a world as seen from the Earth's centre, as in almanacs. The Earth itself is seen from above its
 * `latitude` and `longitude`.
 */
export function illuminationFor(given: Partial<Values>, now: number): Illumination | null {
  const { preset, date, latitude = realWorlds.earth.latitude, longitude = realWorlds.earth.longitude } = given;
  if (!date || !isRealWorld(preset)) return null;
  const [fraction = 0, later = 0] = [0, MINUTE].map((wait) => {
    const { sun, earth } = skyOver(preset, new Date(resolveDate(given, now).getTime() + wait), undefined);
    const viewer = earth ?? { latitude, longitude };
    return (1 + dot(direction(sun.longitude, sun.latitude), direction(viewer.longitude, viewer.latitude))) / 2;
  });
  // The thresholds give each of the Moon's four principal phases its name for about a day.
  const way = later > fraction ? 'waxing' : 'waning';
  const between =
    Math.abs(fraction - 0.5) < 0.05
      ? way === 'waxing'
        ? 'first quarter'
        : 'last quarter'
      : (`${way} ${fraction < 0.5 ? 'crescent' : 'gibbous'}` as const);
  return { fraction, phase: fraction < 0.01 ? 'new' : fraction > 0.99 ? 'full' : between };
}

/** The worlds whose default `alt` text includes their phase. */
const PHASED = ['luna', 'mercury', 'venus'];

export function valuesFor(given: Partial<Values>, now: number): Partial<Values> {
  const { sun, earth, tilt } = skyFor(given, now) as Sky;
  return {
    sun: [sun.latitude, sun.longitude],
    ...earth,
    ...(tilt !== undefined && { tilt }),
    ...(PHASED.includes(given.preset as string) && { alt: `${altOf(given)}, ${illuminationFor(given, now)?.phase}` }),
  };
}

/** The smallest movement, in pixels, that is worth drawing a new frame for. */
const VISIBLE_PIXELS = 0.25;

/** For a planet with `date="now"`: the milliseconds until its light or its orientation has visibly changed. */
export function untilSkyMoves(given: Partial<Values>, radius: number): number {
  const [first, later] = [0, MINUTE].map((wait) => skyFor(given, Date.now() + wait));
  const degrees = (['sun', 'earth'] as const).map((name) => {
    const [from, to] = [first?.[name], later?.[name]];
    return from && to ? Math.hypot(to.latitude - from.latitude, wrapDegrees(to.longitude - from.longitude)) : 0;
  });
  // `setTimeout` overflows on delays that do not fit in 32 bits.
  return Math.min(
    (MINUTE * VISIBLE_PIXELS) /
      (Math.max(...degrees, Math.abs(wrapDegrees((later?.tilt ?? 0) - (first?.tilt ?? 0)))) *
        RADIANS_PER_DEGREE *
        radius),
    2 ** 30,
  );
}
