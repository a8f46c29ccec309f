import { project, type Viewport } from '../../geo/viewport.ts';
import { direction } from '../../core/math.ts';
import { placeOfVector } from '../../core/place.ts';
import { hasGeometry } from '../../data/dataset.ts';
import { fillsCountries, type Drawing, type GlobeData } from '../../data/drawing.ts';
import { positionsOf } from '../../data/geometry/coordinates.ts';
import { piecesOfGraticule } from '../../data/geometry/graticule.ts';
import { SegmentList } from '../../data/geometry/lines.ts';
import { isSeam, type Shape } from '../../data/geometry/shapes.ts';
import { shapesOf, type Outlines } from '../../data/regions/outlines.ts';
import type { Region } from '../../data/regions/region.ts';
import { cssOf } from '../../data/style/paint.ts';
import { drawnIndices } from '../../data/style/when.ts';
import { marksOf, type Pen, type Spot } from '../../marks/mark.ts';
import { graticuleStrokesOf } from '../../marks/region/graticule-strokes.ts';
import { BORDER_WIDTH, COAST_WIDTH, SMALLEST_COUNTRY } from '../../marks/region/measures.ts';
import { isAtlas, type PlanetSettings } from '../../spec/settings.ts';
import { globeTracer } from './globe-tracer.ts';
import { dotPattern } from './land.ts';
import { withFallback, type SvgNode } from './svg.ts';
import { pathsOf, TENTHS, type Tracer } from './tracer.ts';

// Draws a planet's countries and layers as SVG, for a page with no GPU.

/** The most features that the SVG fallback draws, since each becomes an element of the page. */
export const MOST_FEATURES = 2000;
/** The diameter of the dot that stands for a small country, in CSS pixels. */
const SMALL_DOT = 6;

/** The number of features that a layer shows at its time. A layer that is far too large counts as infinite. */
export const countOf = (drawing: Drawing): number =>
  [drawing.points, drawing.links, drawing.paths].reduce(
    (sum, all) => sum + (all.records.length > 100 * MOST_FEATURES ? Infinity : drawnIndices(drawing, all).length),
    drawing.fills.filter(Boolean).length,
  );

const strokeOf = (width: number, color: string) => ({ stroke: color, 'stroke-width': TENTHS * width });

/** Joins the pieces that meet end to end. `ends` has two unit vectors for each piece. */
function linesOf(ends: Float32Array): Spot[][] {
  const lines: Spot[][] = [];
  for (let at = 0; at < ends.length; at += 6) {
    const goesOn = [0, 1, 2].every((axis) => ends[at + axis] === ends[at - 3 + axis]);
    if (!goesOn) lines.push([[ends.subarray(at, at + 3)]]);
    lines.at(-1)?.push([ends.subarray(at + 3, at + 6)]);
  }
  return lines;
}

/** The edges of some shapes, without the seams at which they were cut. */
function edgesOf(shapes: readonly Shape[]): Float32Array {
  const ends = new SegmentList();
  for (const shape of shapes)
    for (const ring of shape.rings)
      for (let at = 0; at + 2 < ring.length; at += 2)
        if (!isSeam(shape, ring, at)) ends.addLine(ring.subarray(at, at + 4));
  return ends.values;
}

class SvgPen implements Pen {
  readonly view: Viewport;
  readonly nodes: SvgNode[] = [];
  readonly #tracer: Tracer;
  readonly #outlines: Outlines | undefined;

  constructor(view: Viewport, tracer: Tracer, outlines: Outlines | undefined) {
    this.view = view;
    this.#tracer = tracer;
    this.#outlines = outlines;
  }

  area(shapes: readonly Shape[], fill: string): void {
    const outers = shapes.flatMap(({ rings }) => rings.slice(0, 1).map(positionsOf));
    const holes = shapes.flatMap(({ rings }) => rings.slice(1).map(positionsOf));
    this.nodes.push(...pathsOf(this.#tracer.areas(outers, holes), { fill }));
  }

  line(spots: readonly Spot[], width: number, color: string): void {
    this.#stroke([spots], width, color);
  }

  pieces(ends: Float32Array, width: number, color: string): void {
    this.#stroke(linesOf(ends), width, color);
  }

  #stroke(lines: readonly (readonly Spot[])[], width: number, color: string): void {
    const look = { fill: 'none', 'stroke-linecap': 'round', ...strokeOf(width, color) };
    this.nodes.push(...pathsOf(this.#tracer.lines(lines), look));
  }

  dot(vector: ArrayLike<number>, size: number, fill: string): void {
    const { x, y, visible } = project(this.view, placeOfVector(vector));
    const rim = strokeOf(size > 3 ? 0.6 : 0, '#0006');
    if (visible) this.nodes.push(['circle', { cx: TENTHS * x, cy: TENTHS * y, r: (TENTHS * size) / 2, fill, ...rim }]);
  }

  region(region: Region, fill: string, outline?: { width: number; color: string }): void {
    const { code, extent, middle } = region;
    const own = shapesOf(region, this.#outlines);
    const isSmall =
      code && this.#outlines && (own.length === 0 || (extent * Math.PI * this.view.radius) / 180 < SMALLEST_COUNTRY);
    if (isSmall) return this.dot(direction(...middle), SMALL_DOT, fill);
    this.area(own, fill);
    if (outline?.width) this.pieces(edgesOf(own), outline.width, outline.color);
  }

  /** All triangles of one paint become one path. */
  triangles(vertices: Float32Array, triangles: Uint32Array, paints: Uint32Array): void {
    const byPaint = new Map<number, Float32Array[][]>();
    for (let at = 0; at < triangles.length; at += 3) {
      const corners = [...triangles.subarray(at, at + 3)];
      const paint = paints[corners[0] as number] ?? 0;
      if (paint >>> 24 === 0) continue;
      if (!byPaint.has(paint)) byPaint.set(paint, []);
      byPaint.get(paint)?.push(corners.map((corner) => vertices.subarray(3 * corner, 3 * corner + 3)));
    }
    for (const [paint, all] of byPaint)
      this.nodes.push(...pathsOf(this.#tracer.triangles(all), { fill: cssOf(paint), 'shape-rendering': 'crispEdges' }));
  }
}

/**
 * `view` is in CSS pixels, and a flat map needs its own `tracer`. The land of an atlas is drawn from the outlines, so
 * that the filled countries match its coasts.
 */
export function drawMarks(
  settings: PlanetSettings,
  data: GlobeData,
  view: Viewport,
  tracer = globeTracer(view),
): SvgNode {
  const { landColor, borderColor, coastColor, highlightColor, surface } = settings.values;
  const { outlines, graticule, highlighted, drawings } = data;
  const pen = new SvgPen(view, tracer, outlines);
  const over = drawings.findLastIndex(fillsCountries) + 1;
  const overRegions = Math.max(drawings.findLastIndex(({ dataset }) => hasGeometry(dataset, 'regions')) + 1, over);
  const drawLayer = (drawing: Drawing) => {
    const own = new SvgPen(view, tracer, outlines);
    for (const mark of marksOf(drawing))
      if (hasGeometry(drawing.dataset, mark.geometry)) mark.svg(own, drawing, settings.values);
    pen.nodes.push(['g', { opacity: drawing.opacity }, ...own.nodes]);
  };
  if (outlines && isAtlas(settings)) {
    const land = outlines.countries.flatMap(({ shapes }) => shapes);
    pen.area(land, surface === 'dots' ? 'url(#dots)' : withFallback(landColor));
    pen.nodes.push(...(tracer.night ?? []));
  }
  if (graticule) {
    const ends = piecesOfGraticule(graticule);
    for (const { width, color } of graticuleStrokesOf(settings)) pen.pieces(ends, width, withFallback(color));
  }
  drawings.slice(0, over).forEach(drawLayer);
  for (const region of highlighted) pen.region(region, withFallback(highlightColor));
  if (outlines) pen.pieces(outlines.borders, BORDER_WIDTH, withFallback(borderColor));
  drawings.slice(over, overRegions).forEach(drawLayer);
  if (outlines?.coasts) pen.pieces(outlines.coasts, COAST_WIDTH, withFallback(coastColor));
  drawings.slice(overRegions).forEach(drawLayer);
  return [
    'svg',
    { viewBox: `0 0 ${TENTHS * view.width} ${TENTHS * view.height}`, 'stroke-linejoin': 'round' },
    ...tracer.clips,
    dotPattern('dots', 5.5 * TENTHS, withFallback(landColor)),
    ...pen.nodes,
  ];
}
