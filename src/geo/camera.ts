import { clamp, cos, mix, RADIANS_PER_DEGREE, wrapDegrees } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import { MIN_ALTITUDE, type Values } from '../spec/parameters.ts';
import { radiusOf } from '../spec/radius.ts';

/** The place that the user looks at, a factor on the planet's radius there, and the direction that it is seen from. */
export interface Camera extends Place {
  /** Not wrapped to ±180, because a map at a fractional `texture-scale` does not repeat with each turn. */
  readonly longitude: number;
  /** In perspective, a zoom of 1 makes the box two radii high at the place looked at. */
  readonly zoom: number;
  /** The degrees between the line of sight and the vertical. `pitch`, `heading` and `perspective` are 0 if left out. */
  readonly pitch?: number;
  /** The compass direction that is up in the picture. */
  readonly heading?: number;
  /** From 0 for parallel rays to 1 for the whole `fov`. A flight passes through the values in between, and may be stopped there. */
  readonly perspective?: number;
}

/** What turns a camera's zoom into a distance in kilometres. */
export type Optics = Pick<Values, 'fov' | 'preset'>;

/** A change of the camera's latitude and longitude, in degrees. */
export type Turn = readonly [north: number, east: number];

/** Half the picture's height, at a distance of 1 from the eye. */
export const spreadOf = ({ fov }: Optics): number => Math.tan((fov / 2) * RADIANS_PER_DEGREE);

/** The zoom of a camera in perspective that is `altitude` kilometres high. */
export function zoomAt(altitude: number, pitch: number, optics: Optics): number {
  // The law of cosines, in the triangle of the eye, the place looked at and the planet's centre.
  const excess = (1 + altitude / radiusOf(optics.preset)) ** 2 - 1;
  return (Math.sqrt(cos(pitch) ** 2 + excess) + cos(pitch)) / excess / spreadOf(optics);
}

/** The camera's height in kilometres, or `null` if its rays are parallel. */
export function altitudeOf({ zoom, pitch = 0, perspective }: Camera, optics: Optics): number | null {
  if (!perspective) return null;
  const distance = 1 / (zoom * perspective * spreadOf(optics));
  return (Math.sqrt(1 + distance * (distance + 2 * cos(pitch))) - 1) * radiusOf(optics.preset);
}

/** The zoom that a planet's attributes ask for. An altitude takes the place of `zoom`. */
export const ownZoomOf = (values: Pick<Values, 'zoom' | 'altitude' | 'pitch'> & Optics): number =>
  values.altitude === null ? values.zoom : zoomAt(values.altitude, values.pitch, values);

/** The camera that a planet's attributes describe, after spinning for `time` seconds. */
export function cameraOf(values: Values): Required<Camera> {
  const { latitude, longitude, spin, time, altitude, pitch, heading } = values;
  return {
    latitude,
    longitude: longitude - spin * time,
    zoom: ownZoomOf(values),
    pitch,
    heading,
    perspective: Number(altitude !== null),
  };
}

export const turned = (
  { latitude, longitude, zoom, pitch = 0, heading = 0, perspective = 0 }: Camera,
  [north, east]: Turn,
): Required<Camera> => ({
  latitude: clamp(latitude + north, -90, 90),
  longitude: longitude + east,
  zoom,
  pitch,
  heading,
  perspective,
});

/** What a flight or an attribute changes about a camera, apart from the place that it looks at. */
export interface ShotChange {
  readonly zoom?: number | undefined;
  /** In kilometres. It takes the place of `zoom`, and `null` turns perspective off. */
  readonly altitude?: number | null | undefined;
  readonly pitch?: number | undefined;
  readonly heading?: number | undefined;
}

/** A camera after a change. A new pitch keeps the altitude, and leaving perspective goes back to the planet's own zoom. */
export function changed(camera: Camera, change: ShotChange, values: Optics & { zoom: number }): Required<Camera> {
  const before = turned(camera, [0, 0]);
  const { zoom, altitude, pitch = before.pitch, heading = before.heading } = change;
  const after = { ...before, pitch, heading, zoom: zoom ?? before.zoom };
  if (altitude) return { ...after, zoom: zoomAt(altitude, pitch, values), perspective: 1 };
  if (!before.perspective) return after;
  if (altitude === null) return { ...after, zoom: zoom ?? values.zoom, perspective: 0 };
  if (zoom !== undefined) return { ...after, zoom: Math.min(zoom, zoomAt(MIN_ALTITUDE, pitch, values)) };
  if (pitch === before.pitch) return after;
  return { ...after, zoom: zoomAt(altitudeOf(before, values) as number, pitch, values) / before.perspective };
}

/** True if two cameras differ at most in the place that they look at. */
export const isSameShot = (a: Camera, b: Camera | undefined): boolean =>
  a.zoom === b?.zoom && a.pitch === b.pitch && a.heading === b.heading && a.perspective === b.perspective;

/** The turn from one place to another, going the shorter way in longitude. */
export const turnBetween = (from: Place, to: Place): Turn => [
  to.latitude - from.latitude,
  wrapDegrees(to.longitude - from.longitude),
];

/** Interpolates a zoom logarithmically, which looks steady. It returns exactly `to` at the end. */
export const zoomBetween = (from: number, to: number, share: number): number =>
  share === 1 || from === to ? to : Math.exp(mix(Math.log(from), Math.log(to), share));
