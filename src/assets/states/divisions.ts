import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type * as Topo from 'topojson-specification';
import { US_STATES } from '../../data/regions/us-states.ts';
import { groupBy } from '../names/divisions.ts';
import { addIsoNames, addUsualNames, restOf, type Named } from './other-lists.ts';
import * as corrections from './corrections.ts';

// Groups Natural Earth's divisions into the levels of each country, and gathers their names and codes.

type Properties = Record<string, string>;
export type Outline = (Topo.Polygon | Topo.MultiPolygon) & { properties: Properties };

export interface Division extends Named {
  readonly english: string;
  readonly local: string;
  readonly outlines: readonly Outline[];
  readonly land?: string | undefined;
  readonly isOptional?: boolean;
}

export const topology: Topo.Topology = JSON.parse(
  gunzipSync(readFileSync('src/assets/names/provinces.topo.json.gz')).toString(),
);
export const everything = Object.values(topology.objects)[0] as Topo.GeometryCollection;

/** Natural Earth counts Crimea under Russia. Its ISO code decides here. */
export const countryOf = ({ properties }: Outline): string =>
  properties.iso_3166_2.startsWith('UA-') ? 'UA' : properties.iso_a2;

export const outlinesByCountry = groupBy(
  (everything.geometries as Outline[]).filter(({ arcs }) => arcs),
  countryOf,
);

export const localeOf = (country: string): Intl.Locale => new Intl.Locale(`und-${country}`).maximize();

const split = (text = ''): string[] => text.split('|').filter(Boolean);

function divisionOf(outlines: readonly Outline[]): Division {
  const { properties } = outlines.find((each) => !/island/i.test(each.properties.name)) ?? outlines[0];
  const { iso_3166_2: given, name, name_en: english, iso_a2: country } = properties;
  const { language, script } = localeOf(countryOf(outlines[0]));
  const inLanguage = language === 'en' ? english : properties[`name_${script === 'Hant' ? 'zht' : language}`];
  const renamed = corrections.RENAMED[given];
  const isMistaken = corrections.MISTAKEN.includes(given);
  // Swiss cantons have several languages, and `name` is in each canton's own.
  const [usual, local] = renamed ?? [english || name, (country !== 'CH' && inLanguage) || name];
  const code = corrections.RECODED[given] ?? (given.includes('~') ? '' : given);
  const foreign = Object.entries(properties).flatMap(([column, text]) =>
    /^name_(?!alt)/.test(column) ? split(text) : [],
  );
  const shortForms = country === 'US' ? US_STATES.find(([own]) => own === restOf(given))?.slice(2) : undefined;
  // In the US, the FIPS 10-4 number is also the code that the census uses.
  const census = country === 'US' ? [properties.fips.slice(2)] : [];
  return {
    code,
    english: usual,
    local,
    names: [
      [...(renamed ?? [usual, local, name]), ...(corrections.OTHER_NAMES[given] ?? []), ...(shortForms ?? [])],
      [restOf(code), ...census],
      isMistaken ? [] : foreign,
      isMistaken ? [] : [...split(properties.name_alt), properties.postal],
    ],
    outlines,
    land: corrections.LANDS[given],
  };
}

function regionOf(country: string, name: string, members: readonly Division[]): Division {
  const [code, english, local, ...others] = corrections.REGIONS[`${country} ${name}`] ?? ['', name, name];
  // A region of one province is also known by that province's names, but not by its codes.
  const [only] = members.length === 1 ? members : [];
  return {
    code,
    english,
    local,
    names: [[english, local, ...others], [restOf(code)], only?.names[2] ?? [], [name, ...(only?.names[0] ?? [])]],
    outlines: members.flatMap(({ outlines }) => outlines),
    land: only?.land,
  };
}

function territoriesOf(country: string): Division[] {
  return Object.entries(corrections.TERRITORIES)
    .filter(([code]) => code.startsWith(country))
    .map(([code, [land, ...others]]) => {
      const [english, local] = ['en', localeOf(country).language].map((language) =>
        (new Intl.DisplayNames(language, { type: 'region' }).of(land) as string).replace(' SAR China', ''),
      );
      const outlines = outlinesByCountry.get(land) ?? [];
      return {
        code,
        english,
        local,
        names: [[english, local, ...others], [restOf(code)], [], []],
        outlines,
        land,
        isOptional: true,
      };
    });
}

/** The ways to divide a country, coarsest first. */
export function levelsOf(country: string): Division[][] {
  const named = (outlinesByCountry.get(country) ?? []).filter(({ properties }) => properties.name);
  const identityOf = ({ properties: { iso_3166_2: code, name_en: name } }: Outline) =>
    corrections.JOINED.includes(code) ? code : `${code} ${name}`;
  const divisions = [...groupBy(named, identityOf).values()].map(divisionOf);
  const groupedBy = (nameOf: (properties: Properties) => string) =>
    [...groupBy(divisions, ({ outlines }) => nameOf(outlines[0].properties))].flatMap(([name, members]) =>
      name ? regionOf(country, name, members) : [],
    );
  const higher = !corrections.HAVE_REGIONS.includes(country)
    ? []
    : country === 'GB'
      ? [
          groupedBy(({ geonunit }) => geonunit),
          groupedBy(({ geonunit, region }) => (geonunit === 'England' ? region : geonunit)),
        ]
      : [groupedBy(({ region }) => region)];
  for (const level of higher) addIsoNames(country, level, 'regions');
  addIsoNames(country, divisions, higher.length === 0 ? 'only' : 'lower');
  addUsualNames(country, higher[0] ?? divisions);
  const beside = divisions.filter(({ code }) => corrections.BESIDE_REGIONS.includes(code));
  higher[0]?.push(...beside.map((division) => ({ ...division, isOptional: true })));
  return [...higher, [...divisions, ...territoriesOf(country)]];
}
