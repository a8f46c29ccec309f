import { minorRadius, pointOf } from '../../geo/globe.ts';
import { project, type Viewport } from '../../geo/viewport.ts';
import { placeOfVector, type Position } from '../../core/place.ts';
import { fillsCountries, isShown, type Drawing, type GlobeData } from '../../data/drawing.ts';
import { alongArc, ARC_FLOATS, ARC_PIECES, riseAt } from '../../data/geometry/lines.ts';
import type { Shape } from '../../data/geometry/shapes.ts';
import { shapesOf, type Outlines } from '../../data/regions/outlines.ts';
import type { Region } from '../../data/regions/region.ts';
import type { Marks } from '../../data/style/marks.ts';
import { BAR_FULL_FROM, BAR_WIDTH, BORDER_WIDTH, SMALLEST_COUNTRY } from '../../data/style/measures.ts';
import { cssOf } from '../../data/style/paint.ts';
import { isAtlas, type PlanetSettings } from '../../spec/settings.ts';
import { dotPattern } from './land.ts';
import { outlinesOf, pathOf } from './ring-path.ts';
import { paintOf, type SvgNode } from './svg.ts';

/** A planet's countries and data as SVG, for a page on which nothing else can draw. Its unit is a tenth of a CSS pixel. */

/** Each is an element of the page. */
export const MOST_FEATURES = 2000;
const TENTHS = 10;
/** In CSS pixels. */
const SMALL_DOT = 6;

const shownOf = (drawing: Drawing, { records, paints }: Marks): number[] =>
  [...records.keys()].filter((index) => paints[index] && isShown(drawing, records[index] as number));

/** Of those that show at its time. Many more are not counted one by one. */
export const countOf = (drawing: Drawing): number =>
  [drawing.points, drawing.arcs, drawing.paths].reduce(
    (sum, marks) => sum + (marks.records.length > 100 * MOST_FEATURES ? Infinity : shownOf(drawing, marks).length),
    drawing.fills.filter(Boolean).length,
  );

class Pen {
  readonly #view: Viewport;
  readonly #outlines: Outlines | undefined;

  constructor(view: Viewport, outlines: Outlines | undefined) {
    this.#view = view;
    this.#outlines = outlines;
  }

  area(shapes: readonly Shape[], look: SvgNode[1]): SvgNode[] {
    const { x, y, radius } = this.#view;
    const onDisc = ([longitude, latitude]: Position) => pointOf({ latitude, longitude }, this.#view);
    const outlines = shapes.flatMap(({ rings }) => rings.flatMap((ring) => outlinesOf(ring, onDisc)));
    const d = pathOf(outlines, ([right, up]) => [TENTHS * (x + radius * right), TENTHS * (y - radius * up)]);
    return d ? [['path', { d, 'fill-rule': 'evenodd', 'clip-path': 'url(#globe)', ...look }]] : [];
  }

  /** `points` are unit vectors, each with its altitude. What the globe hides is left out. */
  line(
    points: readonly (readonly [vector: ArrayLike<number>, altitude?: number])[],
    isPairs: boolean,
    look: SvgNode[1],
  ): SvgNode[] {
    const runs: [number, number][][] = [[]];
    points.forEach(([vector, altitude], index) => {
      const { x, y, visible } = project(this.#view, placeOfVector(vector), altitude);
      const last = runs.at(-1)?.at(-1);
      if (!visible || (isPairs && index % 2 === 0 && (last?.[0] !== x || last[1] !== y))) runs.push([]);
      if (visible) runs.at(-1)?.push([x, y]);
    });
    const d = pathOf(runs, ([x, y]) => [TENTHS * x, TENTHS * y], '');
    return d ? [['path', { d, fill: 'none', 'stroke-linecap': 'round', ...look }]] : [];
  }

  pieces(ends: Float32Array, look: SvgNode[1]): SvgNode[] {
    return this.line(
      Array.from({ length: ends.length / 3 }, (_, index) => [ends.subarray(3 * index, 3 * index + 3)]),
      true,
      look,
    );
  }

  dot(place: Parameters<typeof project>[1], size: number, fill: string): SvgNode[] {
    const { x, y, visible } = project(this.#view, place);
    const rim = { stroke: '#0006', 'stroke-width': size > 3 ? 0.6 * TENTHS : 0 };
    return visible ? [['circle', { cx: TENTHS * x, cy: TENTHS * y, r: (TENTHS * size) / 2, fill, ...rim }]] : [];
  }

  /** A country that is too small to be seen is a dot. */
  region(region: Region, look: SvgNode[1]): SvgNode[] {
    const { code, extent, middle } = region;
    const own = shapesOf(region, this.#outlines);
    const isSmall =
      code && this.#outlines && (own.length === 0 || (extent * Math.PI * this.#view.radius) / 180 < SMALLEST_COUNTRY);
    return isSmall
      ? this.dot({ longitude: middle[0], latitude: middle[1] }, SMALL_DOT, String(look.fill))
      : this.area(own, look);
  }

  bar(foot: Float32Array, size: number, stroke: string): SvgNode[] {
    const [right, up] = pointOf(placeOfVector(foot), this.#view);
    const height = size / this.#view.radius / Math.max(Math.hypot(right, up), BAR_FULL_FROM);
    return this.line([[foot], [foot, height]], false, { stroke, 'stroke-width': TENTHS * BAR_WIDTH });
  }
}

/** Each of its triangles has one colour, and those of one colour are one path. */
function drawHeat({ scales: { heat }, heatPaints }: Drawing, view: Viewport): SvgNode[] {
  const cells = new Map<number, [number, number][][]>();
  for (let at = 0; heat && at < heat.triangles.length; at += 3) {
    const corners = [...heat.triangles.subarray(at, at + 3)];
    const paint = heatPaints?.[corners[0] as number] ?? 0;
    const points = paint >>> 24 ? corners.map((corner) => project(view, placeOfVector(heat.vertices, 3 * corner))) : [];
    if (points.length > 0 && points.every(({ visible }) => visible))
      (cells.get(paint) ?? cells.set(paint, []).get(paint))?.push(points.map(({ x, y }) => [TENTHS * x, TENTHS * y]));
  }
  return [...cells].map(([paint, all]) => [
    'path',
    { d: pathOf(all, (point) => point), fill: cssOf(paint), 'shape-rendering': 'crispEdges' },
  ]);
}

function drawLayer(drawing: Drawing, pen: Pen, view: Viewport, arcHeight: number): SvgNode {
  const { dataset, fills, outlines, outlineWidths, points, arcs, paths, options, scales } = drawing;
  const strokeOf = ({ paints, sizes }: Marks, index: number) => ({
    stroke: cssOf(paints[index] as number),
    'stroke-width': TENTHS * (sizes[index] as number),
  });
  const regions = [...outlineWidths].flatMap(([index, width]) =>
    fills[index] || !dataset.regions[index]?.code
      ? pen.region(dataset.regions[index] as Region, {
          fill: cssOf(fills[index] as number),
          stroke: cssOf(outlines[index] as number),
          'stroke-width': TENTHS * width,
        })
      : [],
  );
  const lines = shownOf(drawing, paths).flatMap((index) =>
    pen.pieces(dataset.paths[paths.floats[index] as number]?.ends as Float32Array, strokeOf(paths, index)),
  );
  const flights = shownOf(drawing, arcs).flatMap((index) => {
    const height = arcHeight * (arcs.floats[ARC_FLOATS * index + 7] as number);
    const shares = Array.from({ length: ARC_PIECES + 1 }, (_, piece) => piece / ARC_PIECES);
    const along = shares.map(
      (share) => [alongArc(arcs.floats, ARC_FLOATS * index, share), height * riseAt(share)] as const,
    );
    return pen.line(along, false, strokeOf(arcs, index));
  });
  const dots = (scales.heat ? [] : shownOf(drawing, points)).flatMap((index) => {
    const [vector, size, color] = [
      points.floats.subarray(3 * index, 3 * index + 3),
      points.sizes[index] as number,
      cssOf(points.paints[index] as number),
    ];
    return options.mark === 'bar' ? pen.bar(vector, size, color) : pen.dot(placeOfVector(vector), size, color);
  });
  return ['g', { opacity: drawing.opacity }, ...regions, ...drawHeat(drawing, view), ...lines, ...flights, ...dots];
}

/** `view` is in CSS pixels. The land of an atlas is drawn from the outlines, so that its countries fit it. */
export function drawMarks(settings: PlanetSettings, data: GlobeData, view: Viewport): SvgNode {
  const { landColor, borderColor, highlightColor, surface, arcHeight } = settings.values;
  const { outlines, highlighted, drawings } = data;
  const pen = new Pen(view, outlines);
  const [x, y, rx] = [view.x, view.y, view.radius].map((length) => TENTHS * length) as [number, number, number];
  const land = isAtlas(settings) ? (outlines?.countries.flatMap(({ shapes }) => shapes) ?? []) : [];
  const fill = surface === 'dots' ? 'url(#dots)' : paintOf(landColor);
  const over = drawings.findLastIndex(fillsCountries) + 1;
  const layers = drawings.map((drawing) => drawLayer(drawing, pen, view, arcHeight));
  return [
    'svg',
    { viewBox: `0 0 ${TENTHS * view.width} ${TENTHS * view.height}`, 'stroke-linejoin': 'round' },
    [
      'clipPath',
      { id: 'globe' },
      ['ellipse', { rx, ry: rx * minorRadius(view), transform: `translate(${x} ${y})rotate(${view.tilt})` }],
    ],
    dotPattern('dots', 5.5 * TENTHS, paintOf(landColor)),
    ...pen.area(land, { fill }),
    ...layers.slice(0, over),
    ...highlighted.flatMap((region) => pen.region(region, { fill: paintOf(highlightColor) })),
    ...(outlines
      ? pen.pieces(outlines.borders, { stroke: paintOf(borderColor), 'stroke-width': BORDER_WIDTH * TENTHS })
      : []),
    ...layers.slice(over),
  ];
}
