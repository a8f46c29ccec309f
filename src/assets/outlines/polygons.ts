import { readFileSync } from 'node:fs';
import clipper from 'clipper-lib';
import type { Polygon } from 'geojson';
import { feature } from 'topojson-client';
import { topology } from 'topojson-server';
import { presimplify, simplify } from 'topojson-simplify';
import type { Objects, Topology } from 'topojson-specification';
import { unpackLine } from '../../core/packed-line.ts';
import type { Position, Ring } from '../../core/place.ts';
import { boundsOf, type Bounds } from '../../data/geometry/shapes.ts';
import { unwrapPolygon } from '../../data/geometry/unwrap.ts';
import { onGrid, packLine } from './pack-line.ts';

// Clips, simplifies and packs the polygons of countries and of their states.

export type Rings = readonly Ring[];
export type Shape = Bounds & { readonly rings: Rings };

export const shapeOf = (rings: Rings): Shape => ({ rings, ...boundsOf(rings[0].flat()) });

/** Grid steps to a degree, for the cells and the lakes. The source is no more precise than this. */
export const CELL_GRID = 250;

const packedLakes: [area: number, ...rings: string[]][] = JSON.parse(
  readFileSync('src/assets/outlines/lakes.json', 'utf8'),
);
export const lakes = packedLakes.map(([area, ...rings]) => ({
  area,
  rings: rings.map((ring) => unpackLine(ring, CELL_GRID)),
}));
export const overlap = (a: Bounds, b: Bounds) =>
  a.west < b.east && b.west < a.east && a.south < b.north && b.south < a.north;

/** Lays polygons out on the plane of longitude and latitude, as the element does. */
export const shapesOf = (polygons: number[][][][]) =>
  (polygons as [number, number][][][])
    .map((rings) => shapeOf(unwrapPolygon(rings)))
    .filter(({ rings }) => rings[0].length > 3);

/** A shape and its copies 360° to the west and east, since shapes may cross the date line. */
export const repeatsOf = (rings: Rings): Shape[] =>
  [-360, 0, 360].map((turn) => {
    const turned = rings.map((ring) => ring.map(([east, north]): Position => [east + turn, north]));
    return shapeOf(turned);
  });

const pathsOf = (all: Rings, grid: number) => all.map((ring) => onGrid(ring, grid).map(([X, Y]) => ({ X, Y })));

const polygonsIn = (tree: clipper.PolyTree, grid: number): Rings[] =>
  clipper.JS.PolyTreeToExPolygons(tree).map(({ outer, holes }) =>
    ([outer, ...(holes ?? [])] as clipper.Paths).map((path) =>
      [...path, path[0]].map(({ X, Y }): Position => [X / grid, Y / grid]),
    ),
  );

/** The parts of a polygon that are inside or outside `others`. Clipping works in whole grid steps, to avoid rounding errors. */
export function clip(type: 'ctDifference' | 'ctIntersection', rings: Rings, others: Rings, grid: number): Rings[] {
  const [run, tree] = [new clipper.Clipper(), new clipper.PolyTree()];
  run.AddPaths(pathsOf(rings, grid), clipper.PolyType.ptSubject, true);
  run.AddPaths(pathsOf(others, grid), clipper.PolyType.ptClip, true);
  run.Execute(clipper.ClipType[type], tree);
  return polygonsIn(tree, grid);
}

/** The ground within `steps` grid steps of some polygons or lines. */
export function around(outlines: Rings, lines: Rings, steps: number, grid: number): Rings[] {
  const [run, tree] = [new clipper.ClipperOffset(), new clipper.PolyTree()];
  const paths = pathsOf(outlines, grid).map((path) => (clipper.Clipper.Orientation(path) ? path : path.reverse()));
  run.AddPaths(paths, clipper.JoinType.jtMiter, clipper.EndType.etClosedPolygon);
  run.AddPaths(pathsOf(lines, grid), clipper.JoinType.jtMiter, clipper.EndType.etOpenButt);
  run.Execute(tree, steps);
  return polygonsIn(tree, grid);
}

export function withoutLakes(shape: Shape, water: Shape[], grid: number): Rings[] {
  const near = water.filter((lake) => overlap(shape, lake)).flatMap(({ rings }) => rings);
  return near.length > 0 ? clip('ctDifference', shape.rings, near, grid) : [shape.rings];
}

/** Simplifies a polygon by Visvalingam's method: a position stays if its triangle covers `area` square degrees. */
export function thinned(rings: Rings, area: number): Rings {
  const own = { type: 'Polygon', coordinates: rings } as unknown as Polygon;
  const topo = simplify(presimplify(topology({ own }) as Topology<Objects<object>>), area);
  const { geometry } = feature(topo, topo.objects.own) as unknown as { geometry: { coordinates: Rings } };
  return geometry.coordinates.filter((ring) => new Set(ring.map(String)).size > 2);
}

export const packRings = (rings: Rings, grid: number) =>
  rings
    .map((ring) => onGrid(ring, grid))
    .filter(({ length }, index) => length > 3 || index === 0)
    .map(packLine);
