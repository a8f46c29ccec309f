import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { geoArea, geoCentroid, geoContains, geoDistance } from 'd3-geo';
import type { MultiPolygon, Polygon } from 'geojson';
import iso from 'i18n-iso-countries';
import { feature } from 'topojson-client';
import type * as Topo from 'topojson-specification';
import { direction } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { coordinatesOf } from '../../data/geometry/coordinates.ts';
import { middleOf } from '../../data/geometry/shapes.ts';
import { shapeOf } from '../../data/geometry/unwrap.ts';
import type { CountryCircles } from '../../data/places/files.ts';
import { LANGUAGES, type CountryTable, type OtherCountryNames } from '../../data/regions/countries.ts';
import { countryKey } from '../../data/regions/country-key.ts';
import { circleAround } from '../../geo/framing.ts';

// Reads world-atlas by ISO codes, and writes the table of the countries' names.

type Named = { name: string };
type Outline = Topo.Polygon<Named> | Topo.MultiPolygon<Named>;
export type Atlas = Topo.Topology<Record<string, Topo.GeometryCollection<Named>>>;
export type Scale = '110m' | '50m' | '10m';

const require = createRequire(import.meta.url);
export const atlasOf = (scale: Scale): Atlas =>
  JSON.parse(readFileSync(require.resolve(`world-atlas/countries-${scale}.json`), 'utf8'));

const outlinesOf = (atlas: Atlas) => atlas.objects.countries.geometries as Outline[];

/** The countries of an atlas that `atlasByCode()` has made. `code` is empty for land that has none. */
export const countriesOf = (atlas: Atlas) =>
  feature(atlas, atlas.objects.countries).features.map(({ id = '', properties, geometry }) => ({
    code: id as string,
    name: properties.name,
    polygons: (geometry as MultiPolygon).coordinates as [number, number][][][],
  }));

/** Land with no number in world-atlas gets the code that ISO 3166 counts it under. Kosovo has its customary code. */
const UNNUMBERED: Record<string, string> = {
  Kosovo: 'XK',
  Somaliland: 'SO',
  'N. Cyprus': 'CY',
  'Indian Ocean Ter.': 'CX',
};
const labelOf = ({ properties }: Outline) => (properties as Named).name;
const codeOf = (outline: Outline) => (outline.id ? iso.numericToAlpha2(outline.id) : UNNUMBERED[labelOf(outline)]);

/** Names that the World Bank, the UN and Our World in Data use, and everyday ones. */
const OTHER_NAMES = {
  AE: ['UAE'],
  AX: ['Aland'],
  BQ: ['Bonaire, Saint Eustatius and Saba', 'BES Islands'],
  CC: ['Cocos Islands', 'Îles Cocos'],
  CW: ['Curacao'],
  FK: ['Falkland Islands', 'Falklands', 'Îles Falkland'],
  FO: ['Faeroe Islands', 'Faroes'],
  MF: ['Saint Martin'],
  MP: ['Northern Marianas'],
  PR: ['Puerto Rico (US)'],
  SH: ['Saint Helena, Ascension and Tristan da Cunha'],
  SX: ['Sint Maarten', 'Saint Martin (Dutch part)'],
  TW: [
    'Republic of China',
    'Chinese Taipei',
    'Taiwan, China',
    'China, Taiwan Province of China',
    'Taiwan Province of China',
  ],
  VI: ['Virgin Islands', 'United States Virgin Islands'],
  CN: ['China, mainland', 'China, P.R.: Mainland'],
  CI: ["Republic of Côte d'Ivoire", 'Ivory Coast'],
  BA: ['Bosnia'],
  BN: ['Brunei'],
  BO: ['Bolivia (Plurinational State of)'],
  BS: ['Bahamas, The'],
  CD: [
    'Congo, Dem. Rep.',
    'DR Congo',
    'DRC',
    'Congo, Democratic Republic of the',
    'Congo (Kinshasa)',
    'Congo (DRC)',
    'Congo DR',
  ],
  CG: ['Congo', 'Congo, Rep.', 'Republic of the Congo', 'Congo (Brazzaville)'],
  CV: ['Republic of Cabo Verde', 'Cabo Verde', 'Cape Verde'],
  EG: ['Egypt, Arab Rep.'],
  FM: ['Micronesia, Fed. Sts.', 'Micronesia (country)', 'Micronesia', 'Federated States of Micronesia'],
  GB: ['UK', 'Britain', 'Great Britain', 'United Kingdom of Great Britain and Northern Ireland'],
  GR: ['EL', 'Hellenic Republic'],
  GF: ['Guyane'],
  IO: ["Territoires britanniques de l'océan Indien"],
  // The name in Google's French reports.
  EH: ['Sahara oriental'],
  FR: ['French Republic'],
  CH: ['Swiss Confederation'],
  HK: [
    'Hong Kong',
    'Hong Kong SAR',
    'Hong Kong SAR, China',
    'Hong Kong, China',
    'China, Hong Kong Special Administrative Region',
    'China, Hong Kong SAR',
  ],
  IR: ['Iran, Islamic Rep.', 'Iran (Islamic Republic of)'],
  KG: ['Kyrgyz Republic'],
  KP: [
    "Korea, Dem. People's Rep.",
    "Democratic People's Republic of Korea",
    'Korea, North',
    'DPRK',
    'Korea, Dem. Rep.',
    'Korea DPR',
    "Korea, Democratic People's Republic of",
  ],
  KR: ['Korea', 'Korea, Rep.', 'Korea, South', 'Republic of Korea'],
  LA: ['Lao PDR'],
  MD: ['Republic of Moldova'],
  MK: ['Macédoine', 'Mazedonien', 'Macedonia', 'Macedonia, FYR', 'The former Yugoslav Republic of Macedonia'],
  MM: ['Myanmar', 'Burma'],
  MO: [
    'Macao',
    'Macau',
    'Macao SAR',
    'Macao SAR, China',
    'Macao, China',
    'China, Macao Special Administrative Region',
    'China, Macao SAR',
  ],
  NL: ['Holland', 'Netherlands (Kingdom of the)'],
  PS: [
    'Palestine',
    'West Bank and Gaza',
    'occupied Palestinian territory',
    'occupied Palestinian territory, including east Jerusalem',
  ],
  SK: ['Slovak Republic'],
  SO: ['Somalia, Fed. Rep.'],
  SZ: ['Swaziland'],
  ST: ['Sao Tome'],
  TL: ['Democratic Republic of Timor-Leste', 'East Timor', 'Timor'],
  TR: ['Republic of Türkiye', 'Turkey', 'Turkiye'],
  TZ: ['Tanzania, United Republic of'],
  VA: ['Vatican', 'Holy See'],
  VE: ['Venezuela, RB', 'Venezuela (Bolivarian Republic of)'],
  VN: ['Viet Nam'],
  XK: ['XKX', 'KSV', 'OWID_KOS', 'Kosovo (under UNSC res. 1244)'],
  YE: ['Yemen, Rep.'],
};

const english = new Intl.DisplayNames('en', { type: 'region' });
const nameOf = (code: string) => (english.of(code) as string).replace(' SAR China', '');

/** world-atlas draws these as part of their states. Each has the code that it is drawn under, and boxes of west, south, east and north. */
const TERRITORIES: Record<string, [state: string, ...boxes: number[][]]> = {
  GF: ['FR', [-55, 1, -51, 7]],
  GP: ['FR', [-62, 15.7, -60.9, 16.6]],
  MQ: ['FR', [-61.4, 14.3, -60.7, 15]],
  RE: ['FR', [55, -22, 56, -20]],
  YT: ['FR', [44.9, -13.1, 45.4, -12.5]],
  BQ: ['NL', [-69, 11.9, -62.8, 17.8]],
  SJ: ['NO', [-10, 70.5, -7, 71.5], [9, 74, 35, 81]],
  BV: ['NO', [3, -55, 4, -54]],
  TK: ['NZ', [-173, -10, -171, -8]],
  CC: ['CX', [96, -13, 97.5, -11]],
};

/** The territories that are legally part of a state, and so take its value where a table has none for them. */
const PARTS_OF_STATES: Record<string, string> = {
  GF: 'FR',
  GP: 'FR',
  MQ: 'FR',
  RE: 'FR',
  YT: 'FR',
  BQ: 'NL',
  SJ: 'NO',
  AX: 'FI',
};

/** The atlas with ISO alpha-2 codes as ids, and each territory as a country of its own. */
export function atlasByCode(scale: Scale): Atlas {
  const atlas = atlasOf(scale);
  const geometries = outlinesOf(atlas).flatMap((country) => {
    const state = codeOf(country);
    const parts = new Map<string | undefined, number[][][]>();
    for (const arcs of country.type === 'Polygon' ? [country.arcs] : country.arcs) {
      const [x, y] = feature(atlas, { type: 'Polygon', arcs }).geometry.coordinates[0][0];
      const holds = ([west, south, east, north]: number[]) => x >= west && x <= east && y >= south && y <= north;
      const [id = state] =
        Object.entries(TERRITORIES).find(([, [own, ...boxes]]) => own === state && boxes.some(holds)) ?? [];
      parts.set(id, [...(parts.get(id) ?? []), arcs]);
    }
    return [...parts].map(([id, arcs]) => ({
      type: 'MultiPolygon' as const,
      id,
      arcs,
      properties: { name: id ? nameOf(id) : labelOf(country) },
    }));
  });
  return { ...atlas, objects: { countries: { type: 'GeometryCollection', geometries } } };
}

const rounded = (degrees: number) => Number(degrees.toFixed(2));

/** The middle of each country's largest part, and the side of a square as large as that, in degrees. */
function middles() {
  const found = new Map<string, number[]>();
  for (const atlas of (['10m', '50m'] as const).map(atlasByCode)) {
    const areas = new Map<string, number>();
    for (const { code, polygons } of countriesOf(atlas)) {
      for (const coordinates of polygons) {
        const polygon: Polygon = { type: 'Polygon', coordinates };
        // Some rings of the Maldives wind the wrong way.
        const area = geoArea(polygon) > 2 * Math.PI ? 0 : geoArea(polygon);
        if (area <= (areas.get(code) ?? -1)) continue;
        areas.set(code, area);
        const centroid = geoCentroid(polygon);
        const middle =
          area && geoContains(polygon, centroid)
            ? centroid
            : area
              ? middleOf([shapeOf(coordinates.map(coordinatesOf))])
              : coordinates[0][0];
        found.set(code, [...middle, (Math.sqrt(area) * 180) / Math.PI].map(rounded));
      }
    }
  }
  return found;
}

/** Parts of a country that are further apart than this, in radians, are overseas. */
const WIDEST_STRAIT = 0.1;

/** A circle for each country, around its largest part, any part that is a tenth as large, and the islands near those. */
export function countryCircles(): CountryCircles {
  const circles: Record<string, [number, number, number]> = {};
  // The 1:10m outlines are used only for countries that the 1:50m ones lack.
  for (const atlas of (['50m', '10m'] as const).map(atlasByCode)) {
    const countries = countriesOf(atlas);
    for (const code of new Set(countries.map(({ code }) => code).filter((code) => code && !(code in circles)))) {
      const parts = countries
        .flatMap((country) => (country.code === code ? country.polygons : []))
        .map((coordinates) => {
          const area = geoArea({ type: 'Polygon', coordinates });
          // Antarctica's coast is its second ring.
          const ring = coordinates.flat();
          return {
            area: area > 2 * Math.PI ? 0 : area,
            ring,
            some: ring.filter((_, index) => index % Math.ceil(ring.length / 150) === 0),
          };
        });
      const largest = Math.max(...parts.map(({ area }) => area));
      const kept = new Set(parts.filter(({ area }) => area >= largest / 10));
      type Part = (typeof parts)[number];
      const isNear = (a: Part, b: Part) =>
        a.some.some((here) => b.some.some((there) => geoDistance(here, there) < WIDEST_STRAIT));
      for (const part of kept) for (const other of parts) if (!kept.has(other) && isNear(part, other)) kept.add(other);
      const { longitude, latitude, radius } = circleAround(
        [...kept].flatMap(({ ring }) => ring.flatMap((position: Position) => direction(...position))),
      );
      circles[code] = [rounded(longitude), rounded(latitude), rounded(radius)];
    }
  }
  return circles;
}

export function countryNames(): CountryTable {
  const drawn = outlinesOf(atlasOf('50m'));
  const codes = Object.keys(iso.getAlpha2Codes());
  const places = middles();
  // Where two countries claim a name, the later claim wins, so `OTHER_NAMES` decides.
  const owners = new Map<string, string | undefined>();
  const claim = (code: string | undefined, names: (string | undefined)[]) =>
    names.forEach((name) => name && owners.set(countryKey(name), code));
  for (const country of drawn)
    if (country.id && labelOf(country) !== 'Ashmore and Cartier Is.') claim(codeOf(country), [labelOf(country)]);
  for (const code of codes)
    claim(code, [
      ...(iso.getName(code, 'en', { select: 'all' }) ?? []),
      iso.alpha2ToAlpha3(code),
      iso.alpha2ToNumeric(code),
    ]);
  for (const [code, names] of Object.entries(OTHER_NAMES)) claim(code, names);
  const keysOf = (code: string) =>
    [...owners].flatMap(([key, owner]) => (owner === code && key !== countryKey(nameOf(code)) ? key : []));
  return Object.fromEntries(
    codes.map((code) => [
      code,
      [nameOf(code), ...(places.get(code) as [number, number, number]), PARTS_OF_STATES[code] ?? '', ...keysOf(code)],
    ]),
  );
}

/** The countries' foreign names that `Intl` lacks. A name that two countries share, in any languages, is left out. */
export function otherCountryNames(): OtherCountryNames {
  const owners = new Map<string, string | undefined>();
  for (const language of LANGUAGES.filter((each) => iso.getSupportedLanguages().includes(each))) {
    const usual = new Intl.DisplayNames(language, { type: 'region' });
    for (const [code, names] of Object.entries(iso.getNames(language, { select: 'all' })))
      for (const key of names.map(countryKey))
        if (key !== countryKey(usual.of(code) as string) && !/^[a-z ]{0,3}$/.test(key))
          owners.set(key, (owners.get(key) ?? code) === code ? code : '');
  }
  const names: Record<string, string[]> = {};
  for (const [key, code] of owners) if (code) (names[code] ??= []).push(key);
  return names;
}

export const write = (folder: string): void =>
  writeFileSync(`${folder}/countries.json`, JSON.stringify(countryNames()));
