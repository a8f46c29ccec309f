import { mkdirSync, writeFileSync } from 'node:fs';
import type { MultiPolygon } from 'geojson';
import { feature, mesh } from 'topojson-client';
import { presimplify, quantile, simplify } from 'topojson-simplify';
import { CELL_DEGREES, cellName } from '../../data/regions/cells.ts';
import type { OutlineFile } from '../../data/regions/outlines.ts';
import { atlasByCode, atlasOf, countriesOf, type Atlas } from '../countries/cut.ts';
import { onGrid, packLine, type Line } from './pack-line.ts';
import {
  CELL_GRID,
  clip,
  lakes,
  overlap,
  packRings,
  repeatsOf,
  shapeOf,
  shapesOf,
  thinned,
  withoutLakes,
  type Rings,
  type Shape,
} from './polygons.ts';

// Writes the countries' outlines at three scales, and the coasts of the SVG fallback.

type Country = { readonly code: string; readonly name: string; readonly shapes: readonly Shape[] };

/** `leastLake` is the area, in square kilometres, of the smallest lake that is cut out of the land. */
const SCALES = { '110m': { grid: 10, leastLake: Infinity }, '50m': { grid: 100, leastLake: 3000 } };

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

export const shapesByCountry = (atlas: Atlas): Country[] =>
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
