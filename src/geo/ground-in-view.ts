import { direction, dot, RADIANS_PER_DEGREE, wrapDegrees } from '../core/math.ts';
import type { Circle } from '../core/place.ts';
import { showsInset, unproject, type Viewport } from './viewport.ts';

/** In degrees. On a flat map, the corners of a view that is wider than this need not be its farthest points. */
const WIDEST_FLAT = 45;

/** A circle around the ground in the box, or `undefined` if the box shows the planet's edge or an inset. */
export function groundInView(viewport: Viewport): Circle | undefined {
  const { width, height, projection } = viewport;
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
