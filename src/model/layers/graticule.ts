import { cos, RADIANS_PER_DEGREE } from '../../core/math.ts';
import type { Graticule } from '../../data/geometry/graticule.ts';
import { isSlanted, type Viewport } from '../../geo/viewport.ts';
import { areaOf } from './outline-loader.ts';

/** The degrees between lines in a close view, from the finest up. */
const CLOSE_STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10];
/** The least distances between lines, in CSS pixels: in a close view, in a view of the world, and for an author's own step. */
const [CLOSE_GAP, WORLD_GAP, LEAST_GAP] = [80, 24, 4];
/** The most lines from the middle of the ground that a camera sees to its edge. */
const MOST_LINES = 300;
/** Lines that are too close together are thinned to every second, every fifth, and so on. */
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** Chooses the lines that the `graticule` attribute asks for in a view. */
export function graticuleOf(wanted: boolean | number, viewport: Viewport): Graticule | undefined {
  if (!wanted) return undefined;
  const area = areaOf(viewport);
  // A pitch foreshortens the ground, so that the lines across the view are closer together.
  const radius = viewport.radius * Math.sqrt(Math.max(cos(viewport.pitch), 0.1));
  const degreesIn = (pixels: number) => (pixels * viewport.pixelRatio) / radius / RADIANS_PER_DEGREE;
  // Lines around the whole world would be too many if they were less than a degree apart.
  const finest = Math.max(
    degreesIn(wanted === true ? CLOSE_GAP : LEAST_GAP),
    area ? (isSlanted(viewport) ? area.radius / MOST_LINES : 0) : 1,
  );
  const steps = wanted === true ? CLOSE_STEPS : STRIDES.map((stride) => stride * wanted);
  const step = steps.find((each) => each >= finest) ?? (degreesIn(WORLD_GAP) > 15 ? 30 : 15);
  return { step, area, hasPointPoles: !('parallels' in viewport.projection) };
}
