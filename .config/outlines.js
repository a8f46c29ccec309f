import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import clipper from 'clipper-lib';
import { feature, mesh } from 'topojson-client';
import { topology } from 'topojson-server';
import { presimplify, quantile, simplify } from 'topojson-simplify';
import { runnerImport } from 'vite';
import { atlasByCode, atlasOf } from './countries.js';
import { onGrid, packLine } from './pack-line.js';

// Writes the countries' outlines at three scales, and the coasts of the likeness.

const MODULES = ['core/packed-line', 'data/regions/cells', 'data/geometry/shapes', 'data/geometry/unwrap'].map(
  (name) => `./src/${name}.ts`,
);
const [{ unpackLine }, { CELL_DEGREES, cellName }, { boundsOf }, { shapeOf }] = await Promise.all(
  MODULES.map(async (file) => (await runnerImport(file, { configFile: false })).module),
);
/** Points to a degree, of the cells and of the lakes. The source has no more. */
const CELL_GRID = 250;
const LAKES = 'src/assets/lakes.json';
export const OUTLINE_SOURCES = ['.config/outlines.js', '.config/pack-line.js', LAKES, ...MODULES];

/** Lakes are in square kilometres. */
const SCALES = { '110m': { grid: 10, leastLake: Infinity }, '50m': { grid: 100, leastLake: 3000 } };

const lakes = JSON.parse(readFileSync(LAKES, 'utf8')).map(([area, ...rings]) => ({
  area,
  rings: rings.map((ring) => unpackLine(ring, CELL_GRID)),
}));
const overlap = (a, b) => a.west < b.east && b.west < a.east && a.south < b.north && b.south < a.north;
const mapPositions = (rings, change) => rings.map((ring) => ring.map(change));

/** Its polygons on the plane, as the element reads them. */
const shapesOf = ({ coordinates }) =>
  coordinates.map((rings) => shapeOf(rings)).filter(({ rings }) => rings[0].length > 3);

/** The same ground a turn to the east and to the west too, since a shape may pass the date line. */
const repeatsOf = (rings) =>
  [-360, 0, 360].map((turn) => {
    const turned = mapPositions(rings, ([east, north]) => [east + turn, north]);
    return { rings: turned, ...boundsOf(turned[0]) };
  });

/** What is inside or outside of `others`, as polygons. It works in whole steps of a grid, where nothing can go wrong by rounding. */
function clip(type, rings, others, grid) {
  const pathsOf = (all) => all.map((ring) => onGrid(ring, grid).map(([X, Y]) => ({ X, Y })));
  const [run, tree] = [new clipper.Clipper(), new clipper.PolyTree()];
  run.AddPaths(pathsOf(rings), clipper.PolyType.ptSubject, true);
  run.AddPaths(pathsOf(others), clipper.PolyType.ptClip, true);
  run.Execute(clipper.ClipType[type], tree);
  return clipper.JS.PolyTreeToExPolygons(tree).map(({ outer, holes }) =>
    [outer, ...holes].map((path) => [...path, path[0]].map(({ X, Y }) => [X / grid, Y / grid])),
  );
}

function withoutLakes(shape, water, grid) {
  const near = water.filter((lake) => overlap(shape, lake)).flatMap(({ rings }) => rings);
  return near.length > 0 ? clip('ctDifference', shape.rings, near, grid) : [shape.rings];
}

/** With so few positions that each takes off a triangle of at least so many square degrees. */
function thinned(rings, area) {
  const topo = simplify(presimplify(topology({ own: { type: 'Polygon', coordinates: rings } })), area);
  return feature(topo, topo.objects.own).geometry.coordinates.filter((ring) => new Set(ring.map(String)).size > 2);
}

const packRings = (rings, grid) =>
  rings
    .map((ring) => onGrid(ring, grid))
    .filter(({ length }, index) => length > 3 || index === 0)
    .map(packLine);

const bordersOf = (atlas) =>
  mesh(atlas, atlas.objects.countries, (a, b) => a !== b && (a.id !== b.id || !a.id)).coordinates;

/** `polygonsOf` gives a country's, from its shapes. Those that the grid is too coarse for are left out. */
const packCountries = (countries, polygonsOf, grid) =>
  countries
    .map(({ id, name, shapes }) => [
      id,
      name,
      ...polygonsOf(shapes)
        .filter(([outline]) => onGrid(outline, grid).length > 3)
        .map((rings) => packRings(rings, grid)),
    ])
    .filter(({ length }) => length > 2);

const countriesOf = (atlas) =>
  feature(atlas, atlas.objects.countries).features.map(({ id = '', properties: { name }, geometry }) => ({
    id,
    name,
    shapes: shapesOf(geometry),
  }));

export function wholeOutlines(scale) {
  const { grid, leastLake } = SCALES[scale];
  const atlas = atlasByCode(scale);
  const water = lakes.filter(({ area }) => area >= leastLake).flatMap(({ rings }) => repeatsOf(thinned(rings, 1e-3)));
  return {
    grid,
    countries: packCountries(
      countriesOf(atlas),
      (shapes) => shapes.flatMap((shape) => withoutLakes(shape, water, grid)),
      grid,
    ),
    borders: bordersOf(atlas).map((line) => packLine(onGrid(line, grid))),
  };
}

const cellAt = ([east, north]) =>
  cellName(Math.floor(east / CELL_DEGREES + 12) % 24, Math.floor(north / CELL_DEGREES + 6));

/** In runs, each of which lies in one cell but for its last step. That is short, and within the margin around a view. */
function* runsOf(line) {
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

function writeCells(folder) {
  const atlas = atlasByCode('10m');
  const water = lakes.flatMap(({ rings }) => repeatsOf(rings));
  const countries = countriesOf(atlas).map((country) => ({
    ...country,
    shapes: country.shapes.flatMap(({ rings }) => repeatsOf(rings)),
  }));
  const borders = bordersOf(atlas).flatMap((line) => [...runsOf(line)]);

  mkdirSync(folder);
  for (let at = 0; at < 24 * 12; at++) {
    const [column, row] = [at % 24, Math.floor(at / 24)];
    const [west, south] = [CELL_DEGREES * column - 180, CELL_DEGREES * row - 90];
    const [east, north] = [west + CELL_DEGREES, south + CELL_DEGREES];
    const box = [
      [
        [west, south],
        [east, south],
        [east, north],
        [west, north],
        [west, south],
      ],
    ];
    const polygonsOf = (shapes) =>
      shapes
        .filter((shape) => overlap(shape, { west, east, south, north }))
        .flatMap(({ rings }) => clip('ctIntersection', rings, box, CELL_GRID))
        .flatMap((rings) => withoutLakes({ rings, ...boundsOf(rings[0]) }, water, CELL_GRID));
    const file = {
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

export function writeOutlines(folder) {
  for (const scale of Object.keys(SCALES))
    writeFileSync(`${folder}/countries-${scale}.json`, JSON.stringify(wholeOutlines(scale)));
  writeCells(`${folder}/outlines`);
}

const COAST_GRID = 4;
/** The share of the 1:110m coasts' positions that the likeness keeps. */
const COAST_SHARE = 0.55;

/** The text of `src/hosts/likeness/coasts.generated.ts`. */
export function coastsModule() {
  const weighed = presimplify(JSON.parse(JSON.stringify(atlasOf('110m'))));
  const land = simplify(weighed, quantile(weighed, COAST_SHARE));
  const rings = shapesOf(feature(land, land.objects.land).features[0].geometry)
    .flatMap((shape) => shape.rings)
    .map((ring) => onGrid(ring, COAST_GRID))
    .filter(({ length }) => length > 3);
  return `// Written by the build, from Natural Earth (public domain).

export const COAST_GRID = ${COAST_GRID};

/** Rings, parted by spaces, and packed as \`core/packed-line.ts\` says. */
export const COASTS =
  '${rings.map(packLine).join(' ')}';
`;
}
