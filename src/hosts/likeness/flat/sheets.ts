import {
  geoAzimuthalEqualArea,
  geoCircle,
  geoProjection,
  geoStream,
  type GeoPermissibleObjects,
  type GeoProjection,
} from 'd3-geo';
import { clamp } from '../../../core/math.ts';
import type { CylindricalProjection } from '../../../geo/flat/cylindrical.ts';
import { INSET_GAP, type InsetProjection } from '../../../geo/flat/insets.ts';
import type { Pose } from '../../../geo/pose.ts';
import type { Bounds, Projection } from '../../../geo/projection.ts';
import { pathOf, type Point } from '../ring-path.ts';
import type { SvgNode } from '../svg.ts';
import type { Trace } from '../tracer.ts';

// Gives a flat map's view to d3-geo, which cuts paths at the map's edge and adds points where they curve.

/** Where a map lies in an SVG, in that SVG's units. */
export interface Layout {
  /** Where the place that is looked at appears. */
  readonly origin: Point;
  readonly radius: number;
  /** The top left and bottom right corners of what may show. */
  readonly extent: readonly [Point, Point];
  /** How far a path may stray from the true curve. */
  readonly precision: number;
}

/** The main map or an inset. */
export interface Sheet {
  /** The outlines or lines that a geometry becomes. With `isWhole`, those outside the layout's extent are kept. */
  project(geometry: GeoPermissibleObjects, isWhole?: boolean): Point[][];
  /** Keeps the main map and its insets apart. A map without insets needs none. */
  readonly clip?: { readonly node: SvgNode; readonly url: string };
}

/** In radians. Mercator has no poles, so ground beyond its edge is drawn just past it, where it is cut off. */
const PAST_EDGE = 0.01;
/** In degrees. No inset shows ground that is farther from its centre. */
const INSET_REACH = 30;

function cylindricalOf({ parallels: { width, height, lastLatitude } }: CylindricalProjection): GeoProjection {
  const last = Math.min(lastLatitude + PAST_EDGE, Math.PI / 2);
  return geoProjection((longitude, latitude) => [longitude * width(latitude), height(clamp(latitude, -last, last))]);
}

const azimuthalAt = ({ latitude, longitude }: Pose) => geoAzimuthalEqualArea().rotate([-longitude, -latitude]);

function pointsOf(geometry: GeoPermissibleObjects, map: GeoProjection): Point[][] {
  const lines: Point[][] = [];
  const ignore = () => {};
  const collect = {
    lineStart: () => void lines.push([]),
    point: (x: number, y: number) => void lines.at(-1)?.push([x, y]),
    lineEnd: ignore,
    polygonStart: ignore,
    polygonEnd: ignore,
  };
  geoStream(geometry, map.stream(collect));
  return lines;
}

const cornersOf = ([[left, top], [right, bottom]]: Layout['extent']): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** The main map, followed by its insets. `id` prefixes the ids of their clip paths. */
export function sheetsOf(projection: Projection, pose: Pose, layout: Layout, id: string): Sheet[] {
  const { origin, radius, extent, precision } = layout;
  const toSvg = (x: number, y: number): [number, number] => [origin[0] + radius * x, origin[1] - radius * y];
  const boxOf = ({ left, right, top, bottom }: Bounds, margin = 0): Layout['extent'] => [
    toSvg(left - margin, top + margin),
    toSvg(right + margin, bottom - margin),
  ];
  const inExtent = ([x, y]: Point): [number, number] => [
    clamp(x, extent[0][0], extent[1][0]),
    clamp(y, extent[0][1], extent[1][1]),
  ];
  const sheetOf = (map: GeoProjection, [from, to]: Layout['extent']): Sheet => ({
    project: (geometry, isWhole) =>
      pointsOf(geometry, map.precision(precision).clipExtent(isWhole ? null : [inExtent(from), inExtent(to)])),
  });
  const clipOf = (name: string, boxes: Layout['extent'][]): NonNullable<Sheet['clip']> => {
    const d = pathOf(boxes.map(cornersOf), inExtent);
    return {
      node: ['clipPath', { id: id + name }, ['path', { d, 'clip-rule': 'evenodd' }]],
      url: `url(#${id}${name})`,
    };
  };

  const bounds = projection.bounds(pose);
  const map =
    'parallels' in projection
      ? cylindricalOf(projection as CylindricalProjection).rotate([-pose.longitude, 0])
      : azimuthalAt(pose);
  map.scale(radius).translate(toSvg(0, (bounds.top + bounds.bottom) / 2));
  const main = sheetOf(map, boxOf(bounds));
  const boxes = projection.insetBounds?.(pose);
  if (!boxes) return [main];

  const insets = (projection as InsetProjection).insets.map((inset, index): Sheet => {
    const box = boxes[index] as Bounds;
    const own = azimuthalAt(inset.pose)
      .clipAngle(INSET_REACH)
      .scale(radius * inset.scale)
      .translate(toSvg((box.left + box.right) / 2, (box.top + box.bottom) / 2));
    return { ...sheetOf(own, boxOf(box, INSET_GAP)), clip: clipOf(`i${index}`, [boxOf(box)]) };
  });
  return [{ ...main, clip: clipOf('i', [extent, ...boxes.map((box) => boxOf(box, INSET_GAP))]) }, ...insets];
}

export const clipsOf = (sheets: readonly Sheet[]): SvgNode[] => sheets.flatMap(({ clip }) => (clip ? [clip.node] : []));

/** The outlines of an area on each sheet. */
export const traceOn = (
  sheets: readonly Sheet[],
  area: GeoPermissibleObjects,
  holes?: GeoPermissibleObjects,
): Trace[] =>
  sheets.map(({ project, clip }) => ({
    d: pathOf([...project(area), ...(holes ? project(holes) : []).map((hole) => hole.reverse())], (point) => point),
    ...(clip && { 'clip-path': clip.url }),
  }));

/** A circle on the ground. Its radius is in degrees. */
export const circleAt = (longitude: number, latitude: number, radius: number) =>
  geoCircle().center([longitude, latitude]).radius(radius).precision(6)();
