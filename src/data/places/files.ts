import { capitalize } from '../../core/text.ts';
import { wordsOfName } from '../regions/country-key.ts';

/**
 * The file layout of the built-in gazetteer. The build writes the files with these functions, and pages read them with
 * the same.
 */

/** ASCII spellings for letters that Unicode normalisation does not decompose. */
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

/** The lookup key of a place name: no case, accents, punctuation or spaces. An airport's key is its upper-case code. */
export const placeKey = (name: string): string =>
  wordsOfName(name.replace(/^Ft\b/i, 'Fort').replace(/^Mt\b/i, 'Mount'))
    .join('')
    .replace(/[^\0-~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/**
 * The number of files in each tier. A name is in `major` if any place of that name is large, so most tables need no
 * `minor` file.
 */
export const SHARDS = { major: 192, minor: 192 } as const;

export function shardOf(key: string, tier: keyof typeof SHARDS): string {
  let hash = 0;
  for (const letter of key) hash = (31 * hash + (letter.codePointAt(0) as number)) % 1_000_003;
  return `${tier}-${hash % SHARDS[tier]}.json`;
}

/** A town with at least this population ranks above the region of the same name. */
export const CITY = 250_000;
/**
 * A town with at least this population ranks above a country's foreign name: Granada is the city, not Spanish for
 * Grenada.
 */
export const LARGE_TOWN = 100_000;

export const REGIONS_IN_FILE = 400;

/** The areas that towns are in, indexed by area number. Each is "country code|region name|short region name". */
export interface RegionFile {
  readonly regions: readonly string[];
}

/** Generic words for a kind of administrative division, which are ignored in its name. */
const DIVISION_WORDS =
  /^(state|province|provincia|region|regione|county|prefecture|oblast|department|departement|estado|kanton|canton|land|de|di|du|del)$/;

/** The lookup key of a state's or province's name. "Province of Ontario" has the same key as "Ontario". */
export function divisionKey(name: string): string {
  const words = wordsOfName(name.replace(/(?<=..)[省市県府都州]$/, ''));
  return placeKey(words.filter((word) => words.length === 1 || !DIVISION_WORDS.test(word)).join(' '));
}

export const divisionFileOf = (country: string): string => `divisions-${country}.json`;

/** One country's states and provinces. Maps the key of each name and code to the numbers of the areas inside it. */
export interface DivisionFile {
  readonly areas: Readonly<Record<string, readonly number[]>>;
}

/** For each country, the space-separated codes of its states and provinces. */
export interface DivisionCodes {
  readonly codes: Readonly<Record<string, string>>;
}

/** The best-known place names on the Earth, separated by "|", most famous first. Used for spelling suggestions. */
export interface KnownNames {
  readonly names: string;
}

export const regionFileOf = (number: number): string => `regions-${Math.floor(number / REGIONS_IN_FILE)}.json`;

export interface Shard {
  /**
   * Maps each key to its places, separated by ";", best first. A place's fields are separated by "|": area number,
   * latitude and longitude in thousandths of a degree, population in hundreds, and optionally name, kind and radius.
   */
  readonly places: Readonly<Record<string, string>>;
  /**
   * Maps each key to the numbers of its continents, seas, islands and so on, separated by spaces, best first. A minus
   * sign marks a foreign or shortened name. A key that `places` has in the major tier is in that tier here too.
   */
  readonly geography: Readonly<Record<string, string>>;
}

export const GEOGRAPHY_IN_FILE = 40;

export const geographyFileOf = (number: number): string => `geography-${Math.floor(number / GEOGRAPHY_IN_FILE)}.json`;

export interface GeographyFile {
  /**
   * The rank is 0 for the best known. `countries` are space-separated codes. `outline` has the outermost positions, as
   * longitudes and latitudes in turn, in hundredths of a degree.
   */
  readonly features: readonly (readonly [
    name: string,
    kind: string,
    rank: number,
    latitude: number,
    longitude: number,
    radius: number,
    countries: string,
    outline: readonly number[],
  ])[];
}

/** The languages besides English that continents, seas and so on have names in. */
export const GEOGRAPHY_LANGUAGES = 'ar de es fr hi id it ja ko nl pl pt ru tr uk zh'.split(' ');

/** The levels of detail for the labels of continents, seas and so on: the first rank of each. */
export const GEOGRAPHY_LEVELS = [0, 3] as const;

/** With a language, the file is a list of the names in that language. A name that is empty there is the English one. */
export const geographyLabelsOf = (level: number, language?: string): string =>
  `geography-labels-${level}${language ? `-${language}` : ''}.json`;

export interface GeographyLabels {
  /** `across` is the width in degrees that the feature has for its label. */
  readonly labels: readonly (readonly [
    name: string,
    kind: string,
    rank: number,
    latitude: number,
    longitude: number,
    across: number,
  ])[];
}

/** The default name for a key, used when the file stores none. */
export const nameOfKey = (key: string): string => capitalize(key);

/** The named surface features of the Moon, Mars or Mercury, largest first. */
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

/** For each country, the smallest circle around its main parts: longitude, latitude and radius, in degrees. */
export type CountryCircles = Readonly<Record<string, readonly [number, number, number]>>;

/**
 * The levels of detail for town labels. A level has the towns with at least `kilometres` of free space, in files of
 * `cell` degrees.
 */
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
  /** `room` is the free space around the town, in kilometres. */
  readonly towns: readonly (readonly [
    name: string,
    latitude: number,
    longitude: number,
    room: number,
    isCapital?: 1,
  ])[];
  /** Only in the first level: the list of the other levels' files. Most cells at sea have no file. */
  readonly cells?: readonly string[];
}
