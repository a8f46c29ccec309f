import { clamp, mix, RADIANS_PER_DEGREE, wrapDegrees } from '../../../core/math.ts';
import { placeOfVector } from '../../../core/place.ts';
import type { Viewport } from '../../../geo/viewport.ts';
import type { Spot } from '../../../marks/mark.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import { pathOf, type Point } from '../ring-path.ts';
import { TENTHS, type Tracer } from '../tracer.ts';
import { nightOf } from './night.ts';
import { clipsOf, sheetsOf, traceOn, type Layout, type Sheet } from './sheets.ts';
import { polygonsOf } from './spherical.ts';

/** In CSS pixels. Paths are cut this far outside the box, so that the ends of wide lines do not show. */
const OVERHANG = 20;
/** In degrees. A longitude that comes from a unit vector of 32-bit floats is off by less than this. */
const ROUNDING = 1e-4;

function positionOf(vector: ArrayLike<number>): [longitude: number, latitude: number] {
  const { longitude, latitude } = placeOfVector(vector);
  return [longitude, latitude];
}

/** A line along the meridian at which the map is cut lies on both of its edges. Rounding would scatter it between them. */
function onBothEdges(line: [number, number][], edge: number): number[][][] {
  if (!line.every(([longitude]) => Math.abs(wrapDegrees(longitude - edge)) < ROUNDING)) return [line];
  return [edge - ROUNDING, edge + ROUNDING].map((longitude) => line.map(([, latitude]) => [longitude, latitude]));
}

/** d3-geo knows no heights, so a raised line is projected a step at a time, and each step is then moved up. */
function raisedOn(sheet: Sheet, line: readonly Spot[], radius: number): Point[][] {
  const runs: Point[][] = [];
  line.slice(1).forEach(([to, toHeight = 0], index) => {
    const [from, fromHeight = 0] = line[index] as Spot;
    const parts = sheet.project({ type: 'LineString', coordinates: [from, to].map(positionOf) }, true);
    const last = parts.flat().length - 1;
    let at = 0;
    for (const part of parts) {
      const points = part.map(([x, y]): Point => [x, y - radius * mix(fromHeight, toHeight, at++ / last)]);
      const run = runs.at(-1);
      if (run && String(run.at(-1)) === String(points[0])) run.push(...points.slice(1));
      else runs.push(points);
    }
  });
  return runs;
}

const isRaised = (line: readonly Spot[]): boolean => line.some(([, altitude]) => altitude);

/** A small triangle as a closed ring that runs clockwise. */
function ringOf(corners: readonly ArrayLike<number>[]): number[][] {
  const ring = corners.map(positionOf);
  const [[x, y], b, c] = ring as unknown as [Point, Point, Point];
  const turn = wrapDegrees(b[0] - x) * (c[1] - y) - wrapDegrees(c[0] - x) * (b[1] - y);
  ring.push([x, y]);
  return turn > 0 ? ring.reverse() : ring;
}

/** Traces geometry on a flat map and its insets. `view` is in CSS pixels. */
export function flatTracer(view: Viewport, settings: PlanetSettings): Tracer {
  const layout: Layout = {
    origin: [TENTHS * view.x, TENTHS * view.y],
    radius: TENTHS * view.radius,
    extent: [
      [-TENTHS * OVERHANG, -TENTHS * OVERHANG],
      [TENTHS * (view.width + OVERHANG), TENTHS * (view.height + OVERHANG)],
    ],
    precision: 2,
  };
  const sheets = sheetsOf(view.projection, view, layout, 'marks');
  // A great circle of this many degrees stays within a quarter of a pixel of the parallel between its ends.
  const longest = clamp(Math.sqrt(4 / view.radius) / RADIANS_PER_DEGREE, 0.1, 2);

  return {
    clips: clipsOf(sheets),
    night: nightOf(settings, sheets),
    areas: (outers, holes) => traceOn(sheets, polygonsOf(outers, longest, view), polygonsOf(holes, longest, view)),

    lines(lines) {
      const raised = lines.filter(isRaised);
      const coordinates = lines
        .filter((line) => !isRaised(line))
        .map((line) => line.map(([vector]) => positionOf(vector)))
        .flatMap((line) => onBothEdges(line, view.longitude + 180));
      return sheets.map((sheet) => {
        const onGround = sheet.project({ type: 'MultiLineString', coordinates });
        const runs = [...onGround, ...raised.flatMap((line) => raisedOn(sheet, line, layout.radius))];
        return { d: pathOf(runs, (point) => point, ''), ...(sheet.clip && { 'clip-path': sheet.clip.url }) };
      });
    },

    triangles: (triangles) =>
      traceOn(sheets, { type: 'MultiPolygon', coordinates: triangles.map((corners) => [ringOf(corners)]) }),
  };
}
