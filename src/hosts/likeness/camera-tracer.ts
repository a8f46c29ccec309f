import { mix, type Vector } from '../../core/math.ts';
import { toPlane, type Viewport } from '../../geo/viewport.ts';
import type { Spot } from '../../marks/mark.ts';
import { globeTracer } from './globe-tracer.ts';
import { polygonOutlines } from './ring-path.ts';
import { TENTHS, type Tracer } from './tracer.ts';

/** The code that draws a planet under a camera as SVG. It is passed in, since only some pages download it. */
export type CameraCode = typeof import('./camera/index.ts');

const vectorOf = ([vector, altitude = 0]: Spot) =>
  Array.from(vector, (part) => part * (1 + altitude)) as unknown as Vector;

function halfway([from, fromHeight = 0]: Spot, [to, toHeight = 0]: Spot): Spot {
  const sum = Array.from(from, (part, axis) => part + (to[axis] as number));
  return [sum.map((part) => part / Math.hypot(...sum)), mix(fromHeight, toHeight, 0.5)];
}

/** Traces geometry on the ground that a camera sees. `view` is in CSS pixels. */
export function cameraTracer(view: Viewport, { sightOf, circle }: CameraCode): Tracer {
  const [[left, top], [right, bottom]] = [
    toPlane(view, { x: -1, y: -1 }),
    toPlane(view, { x: view.width + 1, y: view.height + 1 }),
  ];
  const inTenths = { ...view, x: TENTHS * view.x, y: TENTHS * view.y, radius: TENTHS * view.radius };
  const sight = sightOf(inTenths, { left, right, bottom, top });
  const { lines, triangles } = globeTracer(view);

  return {
    clips: [['clipPath', { id: 'globe' }, ['path', { d: sight.pathOf([circle(1, 1440)]) }]]],
    areas(outers, holes) {
      const outlines = polygonOutlines(outers.map(sight.refined), holes.map(sight.refined), sight.onDisc);
      return [{ d: sight.pathOf(outlines), 'clip-path': 'url(#globe)' }];
    },
    lines: (all) => lines(all.map((line) => sight.refinedLine(line, vectorOf, halfway))),
    triangles,
  };
}
