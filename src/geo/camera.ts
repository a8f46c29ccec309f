import { clamp, mix, wrapDegrees } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import type { Values } from '../spec/parameters.ts';

/** The place that the user looks at, and a factor on the planet's radius. */
export interface Camera extends Place {
  /** Not wrapped to ±180, because a map at a fractional `texture-scale` does not repeat with each turn. */
  readonly longitude: number;
  readonly zoom: number;
}

/** A change of the camera's latitude and longitude, in degrees. */
export type Turn = readonly [north: number, east: number];

/** The camera that a planet's attributes describe, after spinning for `time` seconds. */
export const cameraOf = ({ latitude, longitude, zoom, spin, time }: Values): Camera => ({
  latitude,
  longitude: longitude - spin * time,
  zoom,
});

export const turned = ({ latitude, longitude, zoom }: Camera, [north, east]: Turn): Camera => ({
  latitude: clamp(latitude + north, -90, 90),
  longitude: longitude + east,
  zoom,
});

/** The turn from one place to another, going the shorter way in longitude. */
export const turnBetween = (from: Place, to: Place): Turn => [
  to.latitude - from.latitude,
  wrapDegrees(to.longitude - from.longitude),
];

/** Interpolates a zoom logarithmically, which looks steady. It returns exactly `to` at the end. */
export const zoomBetween = (from: number, to: number, share: number): number =>
  share === 1 || from === to ? to : Math.exp(mix(Math.log(from), Math.log(to), share));
