import { clamp, direction, dot, dotAt, RADIANS_PER_DEGREE, type Vector } from '../core/math.ts';
import { memoize, memoizeLast } from '../core/memoize.ts';
import { type Circle, placeOfVector, type Place } from '../core/place.ts';
import { axesOf, type Pose } from './pose.ts';
import type { Projection, Projector } from './projection.ts';
import { mapSizeOf, type Viewport } from './viewport.ts';

/** Works out where to look, and how far to zoom, to show some ground. The ground is a flat list of unit vectors. */

export interface Framing {
  readonly place: Place;
  readonly zoom: number;
  /** True if the view shows the whole planet. */
  readonly isWhole: boolean;
}

/** The share of the box that the framed ground may fill. */
const FILL = { globe: 0.84, flat: 0.93 };
/** The degrees of ground that are shown around a single point. */
const POINT_SPAN = 4.5;
/** Ground that is more degrees than this from the centre is too foreshortened to count as visible. */
const WIDEST_RADIUS = 80;
/** In degrees. Ground within this radius may be that of a single inset. */
const WIDEST_INSET = 22;
const MOST_SAMPLED = 3000;

const vectorAt = (vectors: ArrayLike<number>, at: number) =>
  [vectors[at], vectors[at + 1], vectors[at + 2]] as unknown as Vector;

/** Some thousands of the vectors, evenly spaced through their list. */
export function sampleOf(vectors: ArrayLike<number>): Vector[] {
  const stride = 3 * Math.ceil(vectors.length / 3 / MOST_SAMPLED);
  return Array.from({ length: Math.ceil(vectors.length / stride) }, (_, index) => vectorAt(vectors, index * stride));
}

/** The zoom at which the box's shorter side spans `degrees` of ground, by the map's scale at a place. */
export function zoomForSpan(viewport: Viewport, degrees: number, { latitude, longitude }: Place = viewport): number {
  const { projection, width, height, radius, zoom } = viewport;
  const project = projection.projector({ latitude, longitude, tilt: 0, flattening: 0 });
  const scale = projection.isGlobe ? 1 : Math.sqrt(project(direction(longitude, clamp(latitude, -85, 85))).areaScale);
  return (zoom * Math.min(width, height)) / (radius * scale * degrees * RADIANS_PER_DEGREE);
}

/**
 * Approximates the smallest circle around the vectors, by Bădoiu and Clarkson's method of stepping toward the farthest
 * one. It works across the date line and the poles. If no hemisphere holds them all, it is centred on their mean.
 */
export const circleAround = memoize((vectors: ArrayLike<number>): Circle => {
  const some = sampleOf(vectors);
  const packed = Float64Array.from(some.flat());
  // This loop runs a million times before a framed planet's first picture, so it reads a typed array.
  const farthestFrom = (middle: Vector): Vector => {
    let [farthest, least] = [0, Infinity];
    for (let at = 0; at < packed.length; at += 3) {
      const nearness = dotAt(middle, packed, at);
      if (nearness >= least) continue;
      farthest = at;
      least = nearness;
    }
    return vectorAt(packed, farthest);
  };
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
});

/** Unit vectors along the edge of a circle, as a flat list. */
export function vectorsOfCircle({ latitude, longitude, radius }: Circle): number[] {
  const axes = axesOf(0, latitude, longitude);
  return Array.from({ length: 24 }, (_, index) => direction(15 * index, 90 - radius)).flatMap(([x, out, y]) =>
    [0, 1, 2].map(
      (axis) => x * (axes[0][axis] as number) + y * (axes[1][axis] as number) + out * (axes[2][axis] as number),
    ),
  );
}

/** The rectangle around the projected vectors, and the least `facing` among them. */
function extentOf(vectors: ArrayLike<number>, project: Projector) {
  const extent = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity, facing: Infinity };
  for (let at = 0; at < vectors.length; at += 3) {
    const { x, y, facing } = project(vectors, at);
    if (facing < extent.facing) extent.facing = facing;
    if (facing < 0) continue;
    if (x < extent.left) extent.left = x;
    if (x > extent.right) extent.right = x;
    if (y < extent.bottom) extent.bottom = y;
    if (y > extent.top) extent.top = y;
  }
  return extent;
}

/**
 * The place to look at so that the vectors are centred, and the size in radii of the rectangle around them then. The size
 * is infinite if a globe cannot show them all at once.
 */
function centring(vectors: ArrayLike<number>, projection: Projection, shape: Omit<Pose, keyof Place>) {
  const extentFrom = (centre: Place) => extentOf(vectors, projection.projector({ ...shape, ...centre, flattening: 0 }));
  const { latitude, longitude, radius } = circleAround(vectors);
  let place: Place = { latitude, longitude };
  // Ground around a place in an inset is framed at the inset's scale.
  const { areaScale } = projection.projector({ ...shape, ...place })(direction(longitude, latitude));
  const diameter = 2 * radius * RADIANS_PER_DEGREE * Math.sqrt(areaScale);
  if (projection.insetBounds && areaScale !== 1 && radius < WIDEST_INSET)
    return { place, across: diameter, down: diameter };
  let extent = extentFrom(place);
  if (projection.isGlobe && extent.facing < Math.cos(WIDEST_RADIUS * RADIANS_PER_DEGREE))
    return { place, across: Infinity, down: Infinity };
  // Centre the rectangle around the points, not the circle. Near a pole that would rotate the picture.
  // Insets put the rectangle far from the circle, so then the centring is repeated.
  for (let steps = projection.insetBounds ? 3 : 1; steps > 0 && Math.abs(place.latitude) < 70; steps--) {
    const [x, y] = [(extent.left + extent.right) / 2, (extent.bottom + extent.top) / 2];
    const pose = { ...shape, ...place };
    place = projection.unproject(pose, x, y) ?? place;
    if (projection.insetBounds) place = projection.centreFor(pose, place, 0, 0);
    extent = extentFrom(place);
  }
  return { place, across: 2 * Math.max(-extent.left, extent.right), down: 2 * Math.max(-extent.bottom, extent.top) };
}

const centringOf = memoize((vectors: ArrayLike<number>) =>
  memoizeLast((projection: Projection, tilt: number, flattening: number) =>
    centring(vectors, projection, { tilt, flattening }),
  ),
);

/** As `centring()`. The result does not depend on the box, so it is kept for the next resize. */
export const centredOn = (vectors: ArrayLike<number>, projection: Projection, tilt: number, flattening: number) =>
  centringOf(vectors)(projection, tilt, flattening);

/**
 * The view that shows all the vectors as large as the box allows. It shows the whole planet instead if they cannot all
 * be seen at once, or if zooming in would magnify them less than `leastGain` times.
 */
export function framingOf(vectors: ArrayLike<number>, viewport: Viewport, leastGain = 1): Framing {
  const { projection, width, height, radius, reach, tilt, heading, zoom, flattening } = viewport;
  const zoomToFit = (across: number, down: number) => (zoom * Math.min(width / across, height / down)) / radius;
  const whole = zoomToFit(...mapSizeOf(projection)) / reach;
  const { place, across, down } = centredOn(vectors, projection, tilt - heading, flattening);
  if (Math.max(across, down) < 1e-5) return { place, zoom: zoomForSpan(viewport, POINT_SPAN, place), isWhole: false };
  const fitted = FILL[projection.isGlobe ? 'globe' : 'flat'] * zoomToFit(across, down);
  const isWhole = fitted < leastGain * whole;
  return { place, zoom: isWhole ? whole : fitted, isWhole };
}
