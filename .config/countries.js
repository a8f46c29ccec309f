import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { geoArea, geoCentroid, geoContains, geoDistance } from 'd3-geo';
import iso from 'i18n-iso-countries';
import { feature } from 'topojson-client';
import { runnerImport } from 'vite';

// Reads world-atlas by ISO codes, and writes the table of the countries' names.

const load = async (file) => (await runnerImport(`./src/data/${file}.ts`, { configFile: false })).module;
const [{ countryKey }, { middleOf }, { shapeOf }, { LANGUAGES }] = await Promise.all(
  ['regions/country-key', 'geometry/shapes', 'geometry/unwrap', 'regions/countries'].map(load),
);
const { direction } = await load('../core/math');
export const COUNTRY_SOURCES = [
  '.config/countries.js',
  'src/data/regions/countries.ts',
  'src/data/regions/country-key.ts',
  'src/data/geometry/shapes.ts',
  'src/data/geometry/unwrap.ts',
];
const require = createRequire(import.meta.url);
export const atlasOf = (scale) =>
  JSON.parse(readFileSync(require.resolve(`world-atlas/countries-${scale}.json`), 'utf8'));

/** Land that world-atlas gives no number is counted as ISO 3166 counts it. Kosovo has its customary code. */
const UNNUMBERED = { Kosovo: 'XK', Somaliland: 'SO', 'N. Cyprus': 'CY', 'Indian Ocean Ter.': 'CX' };
const codeOf = ({ id, properties }) => (id ? iso.numericToAlpha2(id) : UNNUMBERED[properties.name]);

/** As the World Bank, the UN and Our World in Data write them, and as people do. */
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
  // Google's French reports call it so.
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
const nameOf = (code) => english.of(code).replace(' SAR China', '');

/** world-atlas draws these as part of their states. Each has the code that it is drawn under, and boxes of west, south, east and north. */
const TERRITORIES = {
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
const PARTS_OF_STATES = { GF: 'FR', GP: 'FR', MQ: 'FR', RE: 'FR', YT: 'FR', BQ: 'NL', SJ: 'NO', AX: 'FI' };

/** With each territory as a country of its own. */
export function atlasByCode(scale) {
  const atlas = atlasOf(scale);
  const geometries = atlas.objects.countries.geometries.flatMap((country) => {
    const state = codeOf(country);
    const parts = new Map();
    for (const arcs of country.type === 'Polygon' ? [country.arcs] : country.arcs) {
      const [x, y] = feature(atlas, { type: 'Polygon', arcs }).geometry.coordinates[0][0];
      const holds = ([west, south, east, north]) => x >= west && x <= east && y >= south && y <= north;
      const [id = state] =
        Object.entries(TERRITORIES).find(([, [own, ...boxes]]) => own === state && boxes.some(holds)) ?? [];
      parts.set(id, [...(parts.get(id) ?? []), arcs]);
    }
    return [...parts].map(([id, arcs]) => ({
      type: 'MultiPolygon',
      id,
      arcs,
      properties: { name: id ? nameOf(id) : country.properties.name },
    }));
  });
  return { ...atlas, objects: { countries: { type: 'GeometryCollection', geometries } } };
}

/** The middle of each country's largest part, and the side of a square as large as that, in degrees. */
function middles() {
  const found = new Map();
  for (const atlas of ['10m', '50m'].map(atlasByCode)) {
    const areas = new Map();
    for (const { id, geometry } of feature(atlas, atlas.objects.countries).features) {
      for (const coordinates of geometry.coordinates) {
        const polygon = { type: 'Polygon', coordinates };
        // Some rings of the Maldives wind the wrong way.
        const area = geoArea(polygon) > 2 * Math.PI ? 0 : geoArea(polygon);
        if (area <= (areas.get(id) ?? -1)) continue;
        areas.set(id, area);
        const centroid = geoCentroid(polygon);
        const middle =
          area && geoContains(polygon, centroid)
            ? centroid
            : area
              ? middleOf([shapeOf(coordinates)])
              : coordinates[0][0];
        found.set(
          id,
          [...middle, (Math.sqrt(area) * 180) / Math.PI].map((degrees) => Number(degrees.toFixed(2))),
        );
      }
    }
  }
  return found;
}

/** Parts of a country that are further apart than this, in radians, are overseas. */
const WIDEST_STRAIT = 0.1;

/** `CountryCircles`. They hold the largest part, any that is a tenth as large, and the islands that lead on from those. */
export function countryCircles(circleAround) {
  const circles = {};
  // The finer outlines serve only the countries that the coarser lack.
  for (const atlas of ['50m', '10m'].map(atlasByCode)) {
    const { features } = feature(atlas, atlas.objects.countries);
    for (const code of new Set(features.map(({ id }) => id).filter((id) => id && !(id in circles)))) {
      const parts = features
        .flatMap(({ id, geometry }) => (id === code ? geometry.coordinates : []))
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
      const isNear = (a, b) => a.some.some((here) => b.some.some((there) => geoDistance(here, there) < WIDEST_STRAIT));
      for (const part of kept) for (const other of parts) if (!kept.has(other) && isNear(part, other)) kept.add(other);
      const { longitude, latitude, radius } = circleAround(
        [...kept].flatMap(({ ring }) => ring.flatMap((position) => direction(...position))),
      );
      circles[code] = [longitude, latitude, radius].map((degrees) => Number(degrees.toFixed(2)));
    }
  }
  return circles;
}

/** A `CountryTable`. */
export function countryNames() {
  const drawn = atlasOf('50m').objects.countries.geometries;
  const codes = Object.keys(iso.getAlpha2Codes());
  const places = middles();
  // Where two countries claim a name, the list above decides.
  const owners = new Map();
  const claim = (code, names) => names.filter(Boolean).forEach((name) => owners.set(countryKey(name), code));
  for (const country of drawn)
    if (country.id && country.properties.name !== 'Ashmore and Cartier Is.')
      claim(codeOf(country), [country.properties.name]);
  for (const code of codes)
    claim(code, [...iso.getName(code, 'en', { select: 'all' }), iso.alpha2ToAlpha3(code), iso.alpha2ToNumeric(code)]);
  for (const [code, names] of Object.entries(OTHER_NAMES)) claim(code, names);
  const keysOf = (code) =>
    [...owners].flatMap(([key, owner]) => (owner === code && key !== countryKey(nameOf(code)) ? key : []));
  return Object.fromEntries(
    codes.map((code) => [code, [nameOf(code), ...places.get(code), PARTS_OF_STATES[code] ?? '', ...keysOf(code)]]),
  );
}

/** `OtherCountryNames`. A name that two countries have, in any languages, is left out. */
export function otherCountryNames() {
  const owners = new Map();
  for (const language of LANGUAGES.filter((each) => iso.getSupportedLanguages().includes(each))) {
    const usual = new Intl.DisplayNames(language, { type: 'region' });
    for (const [code, names] of Object.entries(iso.getNames(language, { select: 'all' })))
      for (const key of names.map(countryKey))
        if (key !== countryKey(usual.of(code)) && !/^[a-z ]{0,3}$/.test(key))
          owners.set(key, (owners.get(key) ?? code) === code ? code : '');
  }
  const names = {};
  for (const [key, code] of owners) if (code) (names[code] ??= []).push(key);
  return names;
}

export const writeCountries = (folder) => writeFileSync(`${folder}/countries.json`, JSON.stringify(countryNames()));
