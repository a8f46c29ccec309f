import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import clipper from 'clipper-lib';
import type { MultiPolygon, Polygon } from 'geojson';
import { feature, mesh } from 'topojson-client';
import { topology } from 'topojson-server';
import { presimplify, quantile, simplify } from 'topojson-simplify';
import type { Objects, Topology } from 'topojson-specification';
import { unpackLine } from '../../core/packed-line.ts';
import type { Position, Ring } from '../../core/place.ts';
import { boundsOf, type Bounds } from '../../data/geometry/shapes.ts';
import { unwrapPolygon } from '../../data/geometry/unwrap.ts';
import { CELL_DEGREES, cellName } from '../../data/regions/cells.ts';
import type { OutlineFile } from '../../data/regions/outlines.ts';
import { atlasByCode, atlasOf, countriesOf, type Atlas } from '../countries/cut.ts';
import { onGrid, packLine, type Line } from './pack-line.ts';

// Writes the countries' outlines at three scales, and the coasts of the SVG fallback.

type Rings = readonly Ring[];
type Shape = Bounds & { readonly rings: Rings };
type Country = { readonly code: string; readonly name: string; readonly shapes: readonly Shape[] };

const shapeOf = (rings: Rings): Shape => ({ rings, ...boundsOf(rings[0].flat()) });

/** Grid steps to a degree, for the cells and the lakes. The source is no more precise than this. */
const CELL_GRID = 250;

/** `leastLake` is the area, in square kilometres, of the smallest lake that is cut out of the land. */
const SCALES = { '110m': { grid: 10, leastLake: Infinity }, '50m': { grid: 100, leastLake: 3000 } };

const packedLakes: [area: number, ...rings: string[]][] = JSON.parse(
  readFileSync('src/assets/outlines/lakes.json', 'utf8'),
);
const lakes = packedLakes.map(([area, ...rings]) => ({
  area,
  rings: rings.map((ring) => unpackLine(ring, CELL_GRID)),
}));
const overlap = (a: Bounds, b: Bounds) => a.west < b.east && b.west < a.east && a.south < b.north && b.south < a.north;

/** Lays polygons out on the plane of longitude and latitude, as the element does. */
const shapesOf = (polygons: number[][][][]) =>
  (polygons as [number, number][][][])
    .map((rings) => shapeOf(unwrapPolygon(rings)))
    .filter(({ rings }) => rings[0].length > 3);

/** A shape and its copies 360° to the west and east, since shapes may cross the date line. */
const repeatsOf = (rings: Rings): Shape[] =>
  [-360, 0, 360].map((turn) => {
    const turned = rings.map((ring) => ring.map(([east, north]): Position => [east + turn, north]));
    return shapeOf(turned);
  });

/** The parts of a polygon that are inside or outside `others`. Clipping works in whole grid steps, to avoid rounding errors. */
function clip(type: 'ctDifference' | 'ctIntersection', rings: Rings, others: Rings, grid: number): Rings[] {
  const pathsOf = (all: Rings) => all.map((ring) => onGrid(ring, grid).map(([X, Y]) => ({ X, Y })));
  const [run, tree] = [new clipper.Clipper(), new clipper.PolyTree()];
  run.AddPaths(pathsOf(rings), clipper.PolyType.ptSubject, true);
  run.AddPaths(pathsOf(others), clipper.PolyType.ptClip, true);
  run.Execute(clipper.ClipType[type], tree);
  return clipper.JS.PolyTreeToExPolygons(tree).map(({ outer, holes }) =>
    ([outer, ...(holes ?? [])] as clipper.Paths).map((path) =>
      [...path, path[0]].map(({ X, Y }): Position => [X / grid, Y / grid]),
    ),
  );
}

function withoutLakes(shape: Shape, water: Shape[], grid: number): Rings[] {
  const near = water.filter((lake) => overlap(shape, lake)).flatMap(({ rings }) => rings);
  return near.length > 0 ? clip('ctDifference', shape.rings, near, grid) : [shape.rings];
}

/** Simplifies a polygon by Visvalingam's method: a position stays if its triangle covers `area` square degrees. */
function thinned(rings: Position[][], area: number): Rings {
  const own = { type: 'Polygon', coordinates: rings } as unknown as Polygon;
  const topo = simplify(presimplify(topology({ own }) as Topology<Objects<object>>), area);
  const { geometry } = feature(topo, topo.objects.own) as unknown as { geometry: { coordinates: Rings } };
  return geometry.coordinates.filter((ring) => new Set(ring.map(String)).size > 2);
}

const packRings = (rings: Rings, grid: number) =>
  rings
    .map((ring) => onGrid(ring, grid))
    .filter(({ length }, index) => length > 3 || index === 0)
    .map(packLine);

const bordersOf = (atlas: Atlas) =>
  mesh(atlas, atlas.objects.countries, (a, b) => a !== b && (a.id !== b.id || !a.id)).coordinates;

/** `polygonsOf` turns a country's shapes into the polygons to write. Polygons too small for the grid are left out. */
const packCountries = (
  countries: readonly Country[],
  polygonsOf: (shapes: readonly Shape[]) => Rings[],
  grid: number,
) =>
  countries
    .map(({ code, name, shapes }): OutlineFile['countries'][number] => [
      code,
      name,
      ...polygonsOf(shapes)
        .filter(([outline]) => onGrid(outline, grid).length > 3)
        .map((rings) => packRings(rings, grid)),
    ])
    .filter(({ length }) => length > 2);

const shapesByCountry = (atlas: Atlas): Country[] =>
  countriesOf(atlas).map(({ code, name, polygons }) => ({ code, name, shapes: shapesOf(polygons) }));

export function wholeOutlines(scale: keyof typeof SCALES): OutlineFile {
  const { grid, leastLake } = SCALES[scale];
  const atlas = atlasByCode(scale);
  const water = lakes.filter(({ area }) => area >= leastLake).flatMap(({ rings }) => repeatsOf(thinned(rings, 1e-3)));
  return {
    grid,
    countries: packCountries(
      shapesByCountry(atlas),
      (shapes) => shapes.flatMap((shape) => withoutLakes(shape, water, grid)),
      grid,
    ),
    borders: bordersOf(atlas).map((line) => packLine(onGrid(line, grid))),
  };
}

const cellAt = ([east, north]: number[]) =>
  cellName(Math.floor(east / CELL_DEGREES + 12) % 24, Math.floor(north / CELL_DEGREES + 6));

/** Cuts a line into runs that each lie in one cell, apart from a last step of at most half a degree. */
function* runsOf(line: Line): Generator<[cell: string, run: Line]> {
  const dense = line.flatMap((to, index) => {
    const from = line[index - 1] ?? to;
    const count = Math.max(Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 0.5), 1);
    return Array.from({ length: count }, (_, step) =>
      from.map((at, axis) => at + ((to[axis] - at) * (step + 1)) / count),
    );
  });
  for (let first = 0, index = 1; index <= dense.length; index++) {
    if (index < dense.length && cellAt(dense[index]) === cellAt(dense[first])) continue;
    // The step across the edge is in both cells.
    yield [cellAt(dense[first]), dense.slice(Math.max(first - 1, 0), index + 1)];
    first = index;
  }
}

function writeCells(folder: string) {
  const atlas = atlasByCode('10m');
  const water = lakes.flatMap(({ rings }) => repeatsOf(rings));
  const countries = shapesByCountry(atlas).map((country) => ({
    ...country,
    shapes: country.shapes.flatMap(({ rings }) => repeatsOf(rings)),
  }));
  const borders = bordersOf(atlas).flatMap((line) => [...runsOf(line)]);

  mkdirSync(folder);
  for (let at = 0; at < 24 * 12; at++) {
    const [column, row] = [at % 24, Math.floor(at / 24)];
    const [west, south] = [CELL_DEGREES * column - 180, CELL_DEGREES * row - 90];
    const [east, north] = [west + CELL_DEGREES, south + CELL_DEGREES];
    const box: Rings = [
      [
        [west, south],
        [east, south],
        [east, north],
        [west, north],
        [west, south],
      ],
    ];
    const polygonsOf = (shapes: readonly Shape[]) =>
      shapes
        .filter((shape) => overlap(shape, { west, east, south, north }))
        .flatMap(({ rings }) => clip('ctIntersection', rings, box, CELL_GRID))
        .flatMap((rings) => withoutLakes(shapeOf(rings), water, CELL_GRID));
    const file: OutlineFile = {
      grid: CELL_GRID,
      cutAt: CELL_DEGREES,
      countries: packCountries(countries, polygonsOf, CELL_GRID),
      borders: borders.flatMap(([cell, run]) =>
        cell === cellName(column, row) ? packLine(onGrid(run, CELL_GRID)) : [],
      ),
    };
    writeFileSync(`${folder}/${cellName(column, row)}.json`, JSON.stringify(file));
  }
}

export function write(folder: string): void {
  for (const scale of ['110m', '50m'] as const)
    writeFileSync(`${folder}/countries-${scale}.json`, JSON.stringify(wholeOutlines(scale)));
  writeCells(`${folder}/outlines`);
}

const COAST_GRID = 4;
/** The share of the 1:110m coasts' positions that the SVG fallback keeps. */
const COAST_SHARE = 0.55;

/** The text of `src/hosts/likeness/coasts.generated.ts`. */
export function coastsModule(): string {
  const weighed = presimplify(atlasOf('110m'));
  const land = simplify(weighed, quantile(weighed, COAST_SHARE));
  const rings = shapesOf((feature(land, land.objects.land).features[0].geometry as MultiPolygon).coordinates)
    .flatMap((shape) => shape.rings)
    .map((ring) => onGrid(ring, COAST_GRID))
    .filter(({ length }) => length > 3);
  return `// Written by the build, from Natural Earth (public domain).

export const COAST_GRID = ${COAST_GRID};

/** The coasts' rings, separated by spaces. \`core/packed-line.ts\` decodes each. */
export const COASTS =
  '${rings.map(packLine).join(' ')}';
`;
}
