import { minorRadius } from '../../geo/globe.ts';
import { project, type Viewport } from '../../geo/viewport.ts';
import { direction, type Vector } from '../../core/math.ts';
import { placeOfVector, type Position } from '../../core/place.ts';
import { hasGeometry } from '../../data/dataset.ts';
import { fillsCountries, type Drawing, type GlobeData } from '../../data/drawing.ts';
import { positionsOf } from '../../data/geometry/coordinates.ts';
import type { Shape } from '../../data/geometry/shapes.ts';
import { shapesOf, type Outlines } from '../../data/regions/outlines.ts';
import type { Region } from '../../data/regions/region.ts';
import { cssOf } from '../../data/style/paint.ts';
import { drawnIndices } from '../../data/style/when.ts';
import { marksOf, type Pen, type Spot } from '../../marks/mark.ts';
import { BORDER_WIDTH, SMALLEST_COUNTRY } from '../../marks/region/measures.ts';
import { isAtlas, type PlanetSettings } from '../../spec/settings.ts';
import { dotPattern } from './land.ts';
import { outlinesOf, pathOf } from './ring-path.ts';
import { withFallback, type SvgNode } from './svg.ts';

// Draws a planet's countries and layers as SVG, for a page with no GPU.

/** The most features that the SVG fallback draws, since each becomes an element of the page. */
export const MOST_FEATURES = 2000;
/** The SVG's unit is a tenth of a CSS pixel, so that paths can have whole numbers. */
const TENTHS = 10;
/** The diameter of the dot that stands for a small country, in CSS pixels. */
const SMALL_DOT = 6;

/** The number of features that a layer shows at its time. A layer that is far too large counts as infinite. */
export const countOf = (drawing: Drawing): number =>
  [drawing.points, drawing.links, drawing.paths].reduce(
    (sum, all) => sum + (all.records.length > 100 * MOST_FEATURES ? Infinity : drawnIndices(drawing, all).length),
    drawing.fills.filter(Boolean).length,
  );

const strokeOf = (width: number, color: string) => ({ stroke: color, 'stroke-width': TENTHS * width });

class SvgPen implements Pen {
  readonly view: Viewport;
  readonly nodes: SvgNode[] = [];
  readonly #outlines: Outlines | undefined;

  constructor(view: Viewport, outlines: Outlines | undefined) {
    this.view = view;
    this.#outlines = outlines;
  }

  area(shapes: readonly Shape[], look: SvgNode[1]): void {
    const { x, y, radius } = this.view;
    const projector = this.view.projection.projector(this.view);
    const toPlane = (position: Position): Vector => {
      const projected = projector(direction(...position));
      return [projected.x, projected.y, projected.facing];
    };
    const outlines = shapes.flatMap(({ rings }) => rings.flatMap((ring) => outlinesOf(positionsOf(ring), toPlane)));
    const d = pathOf(outlines, ([right, up]) => [TENTHS * (x + radius * right), TENTHS * (y - radius * up)]);
    // The part of an area that is behind a globe is drawn just outside it, and has to be clipped.
    const clip = this.view.projection.isGlobe && { 'clip-path': 'url(#globe)' };
    if (d) this.nodes.push(['path', { d, 'fill-rule': 'evenodd', ...clip, ...look }]);
  }

  /** With `isPairs`, every two spots are a piece of their own. */
  line(spots: readonly Spot[], width: number, color: string, isPairs = false): void {
    const runs: [number, number][][] = [[]];
    spots.forEach(([vector, altitude], index) => {
      const { x, y, visible } = project(this.view, placeOfVector(vector), altitude);
      const last = runs.at(-1)?.at(-1);
      if (!visible || (isPairs && index % 2 === 0 && (last?.[0] !== x || last[1] !== y))) runs.push([]);
      if (visible) runs.at(-1)?.push([x, y]);
    });
    const d = pathOf(runs, ([x, y]) => [TENTHS * x, TENTHS * y], '');
    if (d) this.nodes.push(['path', { d, fill: 'none', 'stroke-linecap': 'round', ...strokeOf(width, color) }]);
  }

  pieces(ends: Float32Array, width: number, color: string): void {
    const spots = Array.from({ length: ends.length / 3 }, (_, index): Spot => [
      ends.subarray(3 * index, 3 * index + 3),
    ]);
    this.line(spots, width, color, true);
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
    if (isSmall) this.dot(direction(...middle), SMALL_DOT, fill);
    else this.area(own, { fill, ...(outline && strokeOf(outline.width, outline.color)) });
  }

  /** All triangles of one paint become one path. */
  triangles(vertices: Float32Array, triangles: Uint32Array, paints: Uint32Array): void {
    const byPaint = new Map<number, [number, number][][]>();
    for (let at = 0; at < triangles.length; at += 3) {
      const corners = [...triangles.subarray(at, at + 3)];
      const paint = paints[corners[0] as number] ?? 0;
      if (paint >>> 24 === 0) continue;
      const points = corners.map((corner) => project(this.view, placeOfVector(vertices, 3 * corner)));
      if (!points.every(({ visible }) => visible)) continue;
      if (!byPaint.has(paint)) byPaint.set(paint, []);
      byPaint.get(paint)?.push(points.map(({ x, y }) => [TENTHS * x, TENTHS * y]));
    }
    for (const [paint, all] of byPaint)
      this.nodes.push([
        'path',
        { d: pathOf(all, (point) => point), fill: cssOf(paint), 'shape-rendering': 'crispEdges' },
      ]);
  }
}

/**
 * `view` is in CSS pixels. The land of an atlas is drawn from the outlines, so that the filled countries match its
 * coasts.
 */
export function drawMarks(settings: PlanetSettings, data: GlobeData, view: Viewport): SvgNode {
  const { landColor, borderColor, highlightColor, surface } = settings.values;
  const { outlines, highlighted, drawings } = data;
  const pen = new SvgPen(view, outlines);
  const [x, y, rx] = [view.x, view.y, view.radius].map((length) => TENTHS * length) as [number, number, number];
  const land = isAtlas(settings) ? (outlines?.countries.flatMap(({ shapes }) => shapes) ?? []) : [];
  const fill = surface === 'dots' ? 'url(#dots)' : withFallback(landColor);
  const over = drawings.findLastIndex(fillsCountries) + 1;
  const drawLayer = (drawing: Drawing) => {
    const own = new SvgPen(view, outlines);
    for (const mark of marksOf(drawing))
      if (hasGeometry(drawing.dataset, mark.geometry)) mark.svg(own, drawing, settings.values);
    pen.nodes.push(['g', { opacity: drawing.opacity }, ...own.nodes]);
  };
  pen.area(land, { fill });
  drawings.slice(0, over).forEach(drawLayer);
  for (const region of highlighted) pen.region(region, withFallback(highlightColor));
  if (outlines) pen.pieces(outlines.borders, BORDER_WIDTH, withFallback(borderColor));
  drawings.slice(over).forEach(drawLayer);
  return [
    'svg',
    { viewBox: `0 0 ${TENTHS * view.width} ${TENTHS * view.height}`, 'stroke-linejoin': 'round' },
    [
      'clipPath',
      { id: 'globe' },
      ['ellipse', { rx, ry: rx * minorRadius(view), transform: `translate(${x} ${y})rotate(${view.tilt})` }],
    ],
    dotPattern('dots', 5.5 * TENTHS, withFallback(landColor)),
    ...pen.nodes,
  ];
}
