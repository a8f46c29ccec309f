import { wordsOfName } from '../regions/country-key.ts';

/** How the package's names are cut into files. The build writes them by these rules, and pages read them so. */

/** Letters that Unicode does not take for a plain one with an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
};

/** A name as it is looked up: without case, accents, punctuation or spaces. An airport's key is its code, in capitals. */
export const placeKey = (name: string): string =>
  wordsOfName(name.replace(/^Ft\b/i, 'Fort').replace(/^Mt\b/i, 'Mount'))
    .join('')
    .replace(/[^\0-~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** A name is in the `major` files if any place of that name is large. Most tables then need none of the `minor` ones. */
export const SHARDS = { major: 192, minor: 192 } as const;

export function shardOf(key: string, tier: keyof typeof SHARDS): string {
  let hash = 0;
  for (const letter of key) hash = (31 * hash + (letter.codePointAt(0) as number)) % 1_000_003;
  return `${tier}-${hash % SHARDS[tier]}.json`;
}

/** A town of so many people comes before the region around it. */
export const CITY = 250_000;
/** A town of so many comes before a country's foreign name: Granada is a town before it is the Spanish for Grenada. */
export const LARGE_TOWN = 100_000;

export const REGIONS_IN_FILE = 400;

/** The areas that towns lie in, by their numbers: a country's code, then the name and the short form of a region, parted by bars. */
export interface RegionFile {
  readonly regions: readonly string[];
}

/** Words that only say what kind of division it is. */
const DIVISION_WORDS =
  /^(state|province|provincia|region|regione|county|prefecture|oblast|department|departement|estado|kanton|canton|land|de|di|du|del)$/;

/** A division's name as it is looked up, so that "Province of Ontario" is Ontario. */
export function divisionKey(name: string): string {
  const words = wordsOfName(name.replace(/(?<=..)[省市県府都州]$/, ''));
  return placeKey(words.filter((word) => words.length === 1 || !DIVISION_WORDS.test(word)).join(' '));
}

export const divisionFileOf = (country: string): string => `divisions-${country}.json`;

/** Of one country: for the key of each name and code of its states and provinces, the numbers of the areas in it. */
export interface DivisionFile {
  readonly areas: Readonly<Record<string, readonly number[]>>;
}

/** For each country, the codes of its divisions, parted by spaces. */
export interface DivisionCodes {
  readonly codes: Readonly<Record<string, string>>;
}

/** The best known names on the Earth, in that order and parted by bars. Suggestions are made from them. */
export interface KnownNames {
  readonly names: string;
}

export const regionFileOf = (number: number): string => `regions-${Math.floor(number / REGIONS_IN_FILE)}.json`;

export interface Shard {
  /**
   * For each key its places, best first and parted by semicolons. Each is its region's number, its latitude and
   * longitude in thousandths of a degree, its people in hundreds, and, where they are not the usual, its name, kind
   * and radius, parted by bars.
   */
  readonly places: Readonly<Record<string, string>>;
}

/** The usual name of a key. */
export const nameOfKey = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1);

/** Of another world, the largest first. */
export interface FeatureFile {
  readonly features: readonly (readonly [
    name: string,
    kind: string,
    latitude: number,
    longitude: number,
    kilometres: number,
    ...otherNames: string[],
  ])[];
}

/** For each country, the least circle around its main parts: longitude, latitude and radius, in degrees. */
export type CountryCircles = Readonly<Record<string, readonly [number, number, number]>>;

/** Towns to label come in levels, each with those that have at least so many kilometres to themselves, in cells of so many degrees. */
export const TOWN_LEVELS = [
  { kilometres: 250, cell: 360 },
  { kilometres: 60, cell: 45 },
  { kilometres: 15, cell: 20 },
] as const;

export function townCellOf(level: number, latitude: number, longitude: number): string {
  const { cell } = TOWN_LEVELS[level] as (typeof TOWN_LEVELS)[number];
  return `towns-${level}-${Math.floor(Math.min(latitude + 90, 179) / cell)}-${Math.floor(((longitude + 180) % 360) / cell)}.json`;
}

export interface TownCell {
  /** `room` is in kilometres. */
  readonly towns: readonly (readonly [
    name: string,
    latitude: number,
    longitude: number,
    room: number,
    isCapital?: 1,
  ])[];
  /** In the first level: the files of the others, since most of the sea has none. */
  readonly cells?: readonly string[];
}
