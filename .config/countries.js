import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import iso from 'i18n-iso-countries';
import { quantize } from 'topojson-client';
import { runnerImport } from 'vite';

// Writes the countries' outlines from world-atlas, and the table of their names.

const { countryKey } = (await runnerImport('./src/data/country-key.ts', { configFile: false })).module;
const require = createRequire(import.meta.url);
const atlasOf = (scale) => JSON.parse(readFileSync(require.resolve(`world-atlas/countries-${scale}.json`), 'utf8'));

/** Land that world-atlas gives no number is counted as ISO 3166 counts it. Kosovo has its customary code. */
const UNNUMBERED = { Kosovo: 'XK', Somaliland: 'SO', 'N. Cyprus': 'CY', 'Indian Ocean Ter.': 'CX' };
const codeOf = ({ id, properties }) => (id ? iso.numericToAlpha2(id) : UNNUMBERED[properties.name]);

/** As the World Bank, the UN and Our World in Data write them, and as people do. */
const OTHER_NAMES = {
  AE: ['UAE'],
  BA: ['Bosnia'],
  BN: ['Brunei'],
  BO: ['Bolivia (Plurinational State of)'],
  BS: ['Bahamas, The'],
  CD: ['Congo, Dem. Rep.', 'DR Congo', 'DRC', 'Congo, Democratic Republic of the', 'Congo (Kinshasa)'],
  CG: ['Congo', 'Congo, Rep.', 'Republic of the Congo', 'Congo (Brazzaville)'],
  CV: ['Cabo Verde', 'Cape Verde'],
  EG: ['Egypt, Arab Rep.'],
  FM: ['Micronesia, Fed. Sts.', 'Micronesia (country)', 'Federated States of Micronesia'],
  GB: ['UK', 'Britain', 'Great Britain', 'United Kingdom of Great Britain and Northern Ireland'],
  GR: ['EL'],
  HK: ['Hong Kong', 'Hong Kong SAR', 'Hong Kong SAR, China', 'China, Hong Kong SAR'],
  IR: ['Iran, Islamic Rep.', 'Iran (Islamic Republic of)'],
  KG: ['Kyrgyz Republic'],
  KP: [
    "Korea, Dem. People's Rep.",
    "Democratic People's Republic of Korea",
    'Korea, North',
    'DPRK',
    "Korea, Democratic People's Republic of",
  ],
  KR: ['Korea', 'Korea, Rep.', 'Korea, South', 'Republic of Korea'],
  LA: ['Lao PDR'],
  MD: ['Republic of Moldova'],
  MK: ['Macedonia'],
  MM: ['Myanmar', 'Burma'],
  MO: ['Macao', 'Macau', 'Macao SAR', 'Macao SAR, China', 'China, Macao SAR'],
  NL: ['Holland', 'Netherlands (Kingdom of the)'],
  PS: ['Palestine', 'West Bank and Gaza'],
  SK: ['Slovak Republic'],
  SO: ['Somalia, Fed. Rep.'],
  SZ: ['Swaziland'],
  TL: ['East Timor'],
  TR: ['Turkey', 'Turkiye'],
  TZ: ['Tanzania, United Republic of'],
  VA: ['Vatican', 'Holy See'],
  VE: ['Venezuela, RB', 'Venezuela (Bolivarian Republic of)'],
  VN: ['Viet Nam'],
  XK: ['XKX'],
  YE: ['Yemen, Rep.'],
};

const english = new Intl.DisplayNames('en', { type: 'region' });
const nameOf = (code) => english.of(code).replace(' SAR China', '');

export function countryNames() {
  const drawn = atlasOf('50m').objects.countries.geometries;
  const codes = Object.keys(iso.getAlpha2Codes());
  // Where two countries claim a name, the list above decides.
  const owners = new Map();
  const claim = (code, names) => names.filter(Boolean).forEach((name) => owners.set(countryKey(name), code));
  for (const country of drawn) if (country.id) claim(codeOf(country), [country.properties.name]);
  for (const code of codes)
    claim(code, [...iso.getName(code, 'en', { select: 'all' }), iso.alpha2ToAlpha3(code), iso.alpha2ToNumeric(code)]);
  for (const [code, names] of Object.entries(OTHER_NAMES)) claim(code, names);
  const keysOf = (code) =>
    [...owners].flatMap(([key, owner]) => (owner === code && key !== countryKey(nameOf(code)) ? key : []));
  return Object.fromEntries(codes.map((code) => [code, [nameOf(code), ...keysOf(code)]]));
}

export function outlines(scale) {
  const steps = { '110m': 7201, '50m': 72_001 }[scale];
  const { transform, arcs, objects, ...atlas } = atlasOf(scale);
  const geometries = objects.countries.geometries.map((country) => {
    const id = codeOf(country);
    return { ...country, id, properties: { name: id ? nameOf(id) : country.properties.name } };
  });
  const inDegrees = arcs.map((arc) => {
    const at = [0, 0];
    return arc.map((step) =>
      step.map((delta, axis) => (at[axis] += delta) * transform.scale[axis] + transform.translate[axis]),
    );
  });
  return quantize({ ...atlas, arcs: inDegrees, objects: { countries: { ...objects.countries, geometries } } }, steps);
}

export function writeCountries(folder) {
  const files = {
    'countries-110m': outlines('110m'),
    'countries-50m': outlines('50m'),
    'country-names': countryNames(),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}.json`, JSON.stringify(content));
}
