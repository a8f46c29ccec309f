import { direction, powerOfTwoAbove, RADIANS_PER_DEGREE } from '../../core/math.ts';
import type { Drape } from '../../data/geometry/drape.ts';
import { nearestRadius } from '../../geo/ground-in-view.ts';
import { isSlanted, type Viewport } from '../../geo/viewport.ts';
import { areaOf } from './outline-loader.ts';

/** How far an edge may sag below the ground, in device pixels. */
const MOST_SAG = 0.4;
/** In radii. No edge is much longer than this to begin with. */
const LONGEST_EDGE = 0.05;
/** The ground in view is at most this many edges across, which bounds the number of triangles. */
const MOST_EDGES = 128;

/**
 * How lines and areas have to be subdivided to lie on the ground, if they have to be. Meshes are built again when this
 * changes, so its numbers are rounded coarsely. `viewport` is in device pixels.
 */
export function drapeOf(viewport: Viewport): Drape | undefined {
  const area = isSlanted(viewport) ? areaOf(viewport) : undefined;
  if (!area) return undefined;
  const radius = powerOfTwoAbove(area.radius * RADIANS_PER_DEGREE);
  // A chord sags by an eighth of the square of its length.
  const longest = powerOfTwoAbove(
    Math.max(Math.sqrt((8 * MOST_SAG) / nearestRadius(viewport)) / 1.5, (2 * radius) / MOST_EDGES),
  );
  if (longest > LONGEST_EDGE) return undefined;
  const snapped = (part: number) => (Math.round((2 * part) / radius) * radius) / 2;
  const [x, y, z] = direction(area.longitude, area.latitude);
  return { centre: [snapped(x), snapped(y), snapped(z)], reach: 1.25 * radius, longest };
}
