import { minorRadius } from '../../geo/globe.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { direction, type Vector } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { pathOf, polygonOutlines, type Point } from './ring-path.ts';
import { TENTHS, type Tracer } from './tracer.ts';

/** The tangent of the greatest angle from a camera's line of sight at which a point is drawn. */
const WIDEST = 50;

/** Traces geometry on the near side of a globe. `view` is in CSS pixels. */
export function globeTracer(view: Viewport): Tracer {
  const [x, y, radius] = [TENTHS * view.x, TENTHS * view.y, TENTHS * view.radius];
  const project = view.projection.projector(view);
  const toSvg = ([right, up]: Point): Point => [x + radius * right, y - radius * up];
  const onDisc = (position: Position): Vector => {
    const projected = project(direction(...position));
    return [projected.x, projected.y, projected.facing];
  };
  const ifVisible = (vector: ArrayLike<number>, altitude?: number): Point | undefined => {
    const projected = project(vector, 0, altitude);
    // Under a camera, a point that is beside the eye lies almost infinitely far from the box.
    const isFar = view.convergence * Math.hypot(projected.x, projected.y) > WIDEST;
    return projected.isOccluded || isFar ? undefined : [projected.x, projected.y];
  };
  const disc = { rx: radius, ry: radius * minorRadius(view), transform: `translate(${x} ${y})rotate(${view.tilt})` };

  return {
    clips: [['clipPath', { id: 'globe' }, ['ellipse', disc]]],

    areas(outers, holes) {
      const outlines = polygonOutlines(outers, holes, onDisc);
      // The part of an area that is behind the globe is drawn just outside it, and has to be clipped.
      return [{ d: pathOf(outlines, toSvg), 'clip-path': 'url(#globe)' }];
    },

    lines(lines) {
      const runs: Point[][] = [];
      for (const line of lines) {
        let run: Point[] | undefined;
        for (const spot of line) {
          const point = ifVisible(...spot);
          if (!point) run = undefined;
          else if (run) run.push(point);
          else runs.push((run = [point]));
        }
      }
      return [{ d: pathOf(runs, toSvg, '') }];
    },

    triangles(triangles) {
      const projected = triangles.map((corners) => corners.map((corner) => ifVisible(corner)));
      const visible = projected.filter((corners): corners is Point[] => corners.every(Boolean));
      return [{ d: pathOf(visible, toSvg) }];
    },
  };
}
