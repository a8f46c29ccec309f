import { clamp, mix, wrapDegrees } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import type { Values } from '../spec/parameters.ts';

/** Where the visitor looks from: the place at the disc's centre, and a factor on the radius. */
export interface Camera extends Place {
  /** It is not wrapped: a fractional texture scale does not repeat each turn. */
  readonly longitude: number;
  readonly zoom: number;
}

/** Degrees by which the place at the centre moves. */
export type Turn = readonly [north: number, east: number];

/** The camera that a planet's values ask for, once it has spun until their `time`. */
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

/** The short way round. */
export const turnBetween = (from: Place, to: Place): Turn => [
  to.latitude - from.latitude,
  wrapDegrees(to.longitude - from.longitude),
];

/** Even in ratio, as a zoom looks even, and exact at its end. */
export const zoomBetween = (from: number, to: number, share: number): number =>
  share === 1 || from === to ? to : Math.exp(mix(Math.log(from), Math.log(to), share));
