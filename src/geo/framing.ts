import { direction, dot, RADIANS_PER_DEGREE, type Vector } from '../core/math.ts';
import { placeOfVector, type Place } from '../core/place.ts';
import { axesOf, placeAt } from './projection.ts';
import type { Viewport } from './viewport.ts';

/** How far to zoom, and where to look, for some ground to show. Ground is given as unit vectors, three numbers each. */

export interface Framing {
  readonly place: Place;
  readonly zoom: number;
}

export interface Circle extends Place {
  /** In degrees. */
  readonly radius: number;
}

/** The share of the box that what is fitted may fill. */
const FILL = 0.84;
/** In degrees. A lone point shows with this much ground around it. */
const POINT_SPAN = 4.5;
/** Beyond this from the centre, ground is too foreshortened to count as shown. */
const WIDEST_RADIUS = 80;
const MOST_SAMPLED = 3000;

const vectorAt = (vectors: ArrayLike<number>, at: number) =>
  [vectors[at], vectors[at + 1], vectors[at + 2]] as unknown as Vector;

/** The zoom at which the box's shorter side is so many degrees of ground, by the scale at the disc's centre. */
export const zoomForSpan = ({ width, height, radius, zoom }: Viewport, degrees: number): number =>
  (zoom * Math.min(width, height)) / (radius * degrees * RADIANS_PER_DEGREE);

/**
 * Nearly the least circle around them, by Bădoiu and Clarkson's steps toward the farthest. Vectors know no date line and
 * no pole. Of points that no hemisphere holds, it is around their mean.
 */
export function circleAround(vectors: ArrayLike<number>): Circle {
  const stride = 3 * Math.ceil(vectors.length / 3 / MOST_SAMPLED);
  const some = Array.from({ length: Math.ceil(vectors.length / stride) }, (_, index) =>
    vectorAt(vectors, index * stride),
  );
  const farthestFrom = (middle: Vector) =>
    some.reduce((far, each) => (dot(each, middle) < dot(far, middle) ? each : far));
  const toward = (from: Vector, to: Vector, share: number) =>
    from.map((part, axis) => part + share * ((to[axis] as number) - part)) as unknown as Vector;
  const mean = some.reduce((sum, each, index) => toward(sum, each, 1 / (index + 1)));
  let middle = mean;
  for (let step = 2; step < 400; step++) middle = toward(middle, farthestFrom(middle), 1 / step);
  const circleAt = (centre: Vector): Circle => ({
    ...placeOfVector(centre),
    radius: Math.acos(Math.min(dot(farthestFrom(centre), centre) / Math.hypot(...centre), 1)) / RADIANS_PER_DEGREE,
  });
  const least = circleAt(middle);
  return least.radius < 90 ? least : { ...circleAt(mean), radius: 180 };
}

/** Some points on its edge. */
export function vectorsOfCircle({ latitude, longitude, radius }: Circle): number[] {
  const axes = axesOf(0, latitude, longitude);
  return Array.from({ length: 24 }, (_, index) => direction(15 * index, 90 - radius)).flatMap(([x, out, y]) =>
    [0, 1, 2].map(
      (axis) => x * (axes[0][axis] as number) + y * (axes[1][axis] as number) + out * (axes[2][axis] as number),
    ),
  );
}

/** The least and greatest of them along an axis. */
function extentAlong(vectors: ArrayLike<number>, [x, y, z]: Vector): [number, number] {
  const ends = { least: Infinity, greatest: -Infinity };
  for (let at = 0; at < vectors.length; at += 3) {
    const along = x * (vectors[at] as number) + y * (vectors[at + 1] as number) + z * (vectors[at + 2] as number);
    if (along < ends.least) ends.least = along;
    if (along > ends.greatest) ends.greatest = along;
  }
  return [ends.least, ends.greatest];
}

/**
 * Shows them all, as large as the box allows. Where that cannot be, it shows the whole globe from the side that has most.
 * So it does where they would not be `leastGain` times as large as on that.
 */
export function framingOf(vectors: ArrayLike<number>, viewport: Viewport, leastGain = 1): Framing {
  const { width, height, radius, reach, tilt, zoom, flattening } = viewport;
  const whole = (zoom * Math.min(width, height)) / (2 * radius * reach);
  let place: Place = circleAround(vectors);
  const extents = () =>
    axesOf(tilt, place.latitude, place.longitude).map((axis) => extentAlong(vectors, axis)) as [
      [number, number],
      [number, number],
      [number, number],
    ];
  const [[left, right], [bottom, top], [depth]] = extents();
  if (depth < Math.cos(WIDEST_RADIUS * RADIANS_PER_DEGREE)) return { place, zoom: whole };
  // A circle's middle is not that of the box around the same points. Near a pole, though, a step aside turns the picture.
  if (Math.abs(place.latitude) < 70)
    place = placeAt((left + right) / 2, (bottom + top) / 2, { ...place, tilt, flattening }) ?? place;
  const [across = 0, down = 0] = extents().map(([least, greatest]) => 2 * Math.max(-least, greatest));
  if (Math.max(across, down) < 1e-5) return { place, zoom: zoomForSpan(viewport, POINT_SPAN) };
  const fitted = (zoom * FILL * Math.min(width / across, height / down)) / radius;
  return { place, zoom: fitted < leastGain * whole ? whole : fitted };
}
