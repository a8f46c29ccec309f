import { direction, dot, RADIANS_PER_DEGREE, wrapDegrees } from '../core/math.ts';
import { memoize } from '../core/memoize.ts';
import type { Circle } from '../core/place.ts';
import type { Slant } from './projection.ts';
import { showsInset, toPlane, unproject, type Viewport } from './viewport.ts';

/** In degrees. On a flat map, the corners of a view that is wider than this need not be its farthest points. */
const WIDEST_FLAT = 45;

/** What a camera sees of the ground, or `undefined` if the projection is not oblique. */
export const slantOf = memoize((viewport: Viewport): Slant | undefined => {
  const [left, top] = toPlane(viewport, { x: 0, y: 0 });
  const [right, bottom] = toPlane(viewport, { x: viewport.width, y: viewport.height });
  return viewport.projection.slant?.(viewport, { left, right, bottom, top });
});

/** The planet's radius in pixels where the ground in the box is nearest to the eye. It decides how much detail is needed. */
export const nearestRadius = (viewport: Viewport): number => viewport.radius / (slantOf(viewport)?.nearestDepth ?? 1);

/**
 * A circle around the ground in the box, or `undefined` if the box shows an inset or the planet's edge. The horizon of a
 * camera that is close to the ground does not count as that edge.
 */
export function groundInView(viewport: Viewport): Circle | undefined {
  const { width, height, projection } = viewport;
  if (projection.slant) return slantOf(viewport)?.ground;
  const centre = unproject(viewport, { x: width / 2, y: height / 2 });
  if (!centre || showsInset(viewport)) return undefined;
  let nearness = 1;
  for (const x of [0, width]) {
    for (const y of [0, height]) {
      const corner = unproject(viewport, { x, y });
      if (!corner) return undefined;
      nearness = Math.min(
        nearness,
        dot(direction(centre.longitude, centre.latitude), direction(corner.longitude, corner.latitude)),
      );
    }
  }
  const radius = Math.max(Math.acos(nearness) / RADIANS_PER_DEGREE, 1e-3);
  const isTooWide = !projection.isGlobe && (radius > WIDEST_FLAT || width > Math.PI * viewport.radius);
  return isTooWide ? undefined : { ...centre, radius };
}

/** A somewhat larger circle, snapped to a grid so that it stays the same while the view moves a little. */
export function widened({ latitude, longitude, radius }: Circle): Circle {
  const step = 2 ** Math.floor(Math.log2(radius)) / 4;
  const snapped = (degrees: number) => step * Math.round(degrees / step);
  return {
    latitude: snapped(latitude),
    longitude: wrapDegrees(snapped(longitude)),
    radius: snapped(radius) + 2.5 * step,
  };
}
