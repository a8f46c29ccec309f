import { direction, dot, RADIANS_PER_DEGREE, wrapDegrees } from '../core/math.ts';
import type { Circle } from '../core/place.ts';
import { unproject, type Viewport } from './viewport.ts';

/** A circle around the ground in the box, or `undefined` if a corner of the box is off the planet. */
export function groundInView(viewport: Viewport): Circle | undefined {
  const { width, height } = viewport;
  const centre = unproject(viewport, { x: width / 2, y: height / 2 });
  let nearness = 1;
  for (const x of [0, width]) {
    for (const y of [0, height]) {
      const corner = unproject(viewport, { x, y });
      if (!centre || !corner) return undefined;
      nearness = Math.min(
        nearness,
        dot(direction(centre.longitude, centre.latitude), direction(corner.longitude, corner.latitude)),
      );
    }
  }
  return centre ? { ...centre, radius: Math.max(Math.acos(nearness) / RADIANS_PER_DEGREE, 1e-3) } : undefined;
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
