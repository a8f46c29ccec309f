import { writeFileSync } from 'node:fs';
import { merge, mesh } from 'topojson-client';
import { LANGUAGES } from '../../data/regions/countries.ts';
import {
  DIVIDED_COUNTRIES,
  INDEX_FILES,
  indexEntryOf,
  stateFileOf,
  type StateEntry,
  type StateFile,
} from '../../data/regions/states/files.ts';
import { stateKeyOf } from '../../data/regions/states/keys.ts';
import { atlasByCode } from '../countries/cut.ts';
import { shapesByCountry } from '../outlines/cut.ts';
import { onGrid } from '../outlines/pack-line.ts';
import {
  around,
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
} from '../outlines/polygons.ts';
import { FRAMED_WHOLE } from './corrections.ts';
import {
  countryOf,
  everything,
  levelsOf,
  localeOf,
  outlinesByCountry,
  topology,
  type Division,
  type Outline,
} from './divisions.ts';
import { keysOf } from './keys.ts';
import { gapBetween, mainlandOf, totalArea } from './mainland.ts';

// Writes the states and provinces of each country, and the index of their names: see data/regions/states/files.ts.

const SQUARE_KILOMETRES_PER_DEGREE = 12_360;
/** A country of more square degrees than this is seen from so far that a coarser grid will do. */
const LARGE_COUNTRY = 100;
/** Lakes are cut out of the states if they have this share of the country's area. */
const LEAST_LAKE = 1 / 5000;
/** The half width of the margin along a border, in degrees. The outlines are simplified by less than this. */
const MARGIN = 0.025;

const shapesIn = (outlines: readonly Outline[]): Shape[] => shapesOf(merge(topology, [...outlines]).coordinates);
const landByCountry = new Map([...outlinesByCountry].map(([country, outlines]) => [country, shapesIn(outlines)]));
const coarseCountries = (['110m', '50m'] as const).flatMap((scale) => shapesByCountry(atlasByCode(scale)));

const isDrawn = ([outline]: Rings, grid: number): boolean => outline !== undefined && onGrid(outline, grid).length > 3;

/**
 * The base map draws a country's states in place of its coarse outline. This is the land that would then be missing: what
 * that outline covers of its neighbours.
 */
function marginOf(country: string, water: Shape[], grid: number): Rings[] {
  const neighbours = [...landByCountry].flatMap(([other, shapes]) => (other === country ? [] : shapes));
  const covered = coarseCountries
    .flatMap(({ code, shapes }) => (code === country ? shapes : []))
    .flatMap((shape) =>
      neighbours
        .filter((other) => overlap(shape, other))
        .flatMap(({ rings }) => clip('ctIntersection', shape.rings, rings, grid)),
    );
  const isOwn = (outline: unknown) => countryOf(outline as Outline) === country;
  const borders = mesh(topology, everything, (a, b) => isOwn(a) !== isOwn(b)).coordinates as unknown as Rings;
  return around(
    covered.map(([outline]) => outline),
    borders,
    MARGIN * grid,
    grid,
  )
    .map((rings) => thinned(rings, 2 * MARGIN ** 2))
    .filter((rings) => isDrawn(rings, grid))
    .flatMap((rings) => withoutLakes(shapeOf(rings), water, grid));
}

/** An island of a few grid steps would vanish, and its state with it, so it is drawn as a small diamond. */
function smallestShape({ west, east, south, north }: Shape, grid: number): Shape {
  const steps = [
    [-2, 0],
    [0, -2],
    [2, 0],
    [0, 2],
    [-2, 0],
  ];
  return shapeOf([steps.map(([x, y]) => [(west + east) / 2 + x / grid, (south + north) / 2 + y / grid])]);
}

function entriesOf(country: string, divisions: readonly Division[], water: Shape[], grid: number): StateEntry[] {
  const shapesOfEach = divisions.map(({ outlines }) => {
    const whole = shapesIn(outlines);
    const dry = whole.flatMap((shape) => withoutLakes(shape, water, grid)).filter((rings) => isDrawn(rings, grid));
    return dry.length > 0 ? dry.map(shapeOf) : whole.slice(0, 1).map((shape) => smallestShape(shape, grid));
  });
  const mainland = mainlandOf(shapesOfEach.flatMap((shapes, index) => (divisions[index].isOptional ? [] : shapes)));
  const countryNames = ['en', ...LANGUAGES].map(
    (language) => new Intl.DisplayNames(language, { type: 'region' }).of(country) as string,
  );
  const keys = keysOf(divisions, shapesOfEach.map(totalArea), countryNames);
  return divisions.map(({ code, english, local, land, isOptional }, index) => {
    const shapes = shapesOfEach[index];
    const isOutlying = !shapes.some((shape) => mainland.has(shape));
    const main = isOutlying ? mainlandOf(shapes) : mainland;
    const [near, remote] = [true, false].map((isMain) => shapes.filter((shape) => main.has(shape) === isMain));
    const gaps = isOutlying ? near.flatMap((shape) => [...mainland].map((other) => gapBetween(shape, other))) : [];
    const hasDistance = gaps.length > 0 && (isOptional || !FRAMED_WHOLE.includes(country));
    return {
      code,
      name: english,
      ...(local !== english && { local }),
      keys: keys[index].join('|'),
      polygons: [...near, ...remote].map(({ rings }) => packRings(rings, grid)),
      ...(remote.length > 0 && { remote: remote.length }),
      ...(hasDistance && { distance: Math.round(gaps.reduce((least, gap) => Math.min(least, gap))) }),
      ...(land && { land }),
      ...(isOptional && { isOptional }),
    };
  });
}

function fileOf(country: string): StateFile {
  const land = landByCountry.get(country) ?? [];
  const area = totalArea(land);
  const grid = area > LARGE_COUNTRY ? 100 : CELL_GRID;
  const water = lakes
    .filter((lake) => lake.area >= LEAST_LAKE * area * SQUARE_KILOMETRES_PER_DEGREE)
    .filter(({ rings }) => repeatsOf(rings).some((lake) => land.some((shape) => overlap(shape, lake))))
    .flatMap(({ rings }) => repeatsOf(area > LARGE_COUNTRY ? thinned(rings, 1e-3) : rings));
  return {
    grid,
    language: localeOf(country).language,
    levels: levelsOf(country).map((divisions) => entriesOf(country, divisions, water, grid)),
    margin: marginOf(country, water, grid).map((rings) => packRings(rings, grid)),
  };
}

/** Any firm has regions called North and Central, so such names do not show which country a table is about. */
const DIRECTIONS = /^((north|south|east|west|far|upper)(ern)?|cent(ral|re|er)|coast(al)?|capital|littoral|islands?)+$/;

export function write(folder: string): void {
  const index: Record<string, Record<string, Set<string>>> = {};
  for (let file = 0; file < INDEX_FILES; file++) index[`index-${file}.json`] = {};
  for (const country of DIVIDED_COUNTRIES) {
    const states = fileOf(country);
    writeFileSync(`${folder}/${stateFileOf(country)}`, JSON.stringify(states));
    for (const { name, keys } of states.levels.flat()) {
      const isDirection = DIRECTIONS.test(stateKeyOf(name).core);
      for (const key of keys
        .split('|')
        .filter((each) => /^\D*$/.test(each) && !DIRECTIONS.test(each) && !(isDirection && each.length > 3))) {
        const { file, mark } = indexEntryOf(key);
        (index[file][country] ??= new Set()).add(mark);
      }
    }
  }
  for (const [file, countries] of Object.entries(index)) {
    const lists = Object.entries(countries).map(([country, marks]) => [country, [...marks].sort().join(' ')]);
    writeFileSync(`${folder}/${file}`, JSON.stringify(Object.fromEntries(lists)));
  }
}
