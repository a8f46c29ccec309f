import { pairOf, readDegrees } from '../../core/degrees.ts';
import { wrapDegrees } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Place } from '../../core/place.ts';
import type { Pause } from '../../core/tasks.ts';
import type { Body } from '../../spec/real-worlds.ts';
import type { Countries } from '../regions/countries.ts';
import { kilometresPerDegree } from '../../spec/radius.ts';
import {
  divisionFileOf,
  divisionKey,
  LARGE_TOWN,
  nameOfKey,
  placeKey,
  regionFileOf,
  REGIONS_IN_FILE,
  shardOf,
  type DivisionFile,
  type RegionFile,
  type FeatureFile,
  type Shard,
} from './files.ts';

/** A result of the element's `find()` method. */
export interface PlaceMatch extends Place {
  readonly name: string;
  /**
   * `country`, `region`, `town`, `airport` or `coordinates`; `continent`, `sea`, `island`, `range` and so on; on other
   * worlds `crater`, `mare`, `mons` and so on. A layer's feature has the `kind` that `featureAt()` gives it.
   */
  readonly kind: string;
  /** The ISO alpha-2 code. Empty for a sea, a range or the like, and on worlds other than the Earth. */
  readonly country: string;
  /** The state or province. */
  readonly region?: string;
}

export interface Entry extends PlaceMatch {
  /** A town's population, or a surface feature's diameter in kilometres. */
  readonly size: number;
  /** The radius in degrees, for places that are larger than a point. */
  readonly radius?: number;
  /** The points that `span="fit"` has to show, as unit vectors, if the place has an outline. */
  readonly ground?: ArrayLike<number>;
  /** An airport's IATA code. */
  readonly code?: string;
  /** The abbreviation of the state or province, such as IL. */
  readonly shortRegion?: string;
  /** The number of the area that contains the place, as used in its country's `DivisionFile`. */
  readonly area?: number;
}

export interface GazetteerSources {
  readonly body: Body;
  open(file: string): Promise<unknown>;
  countries(): Promise<Countries>;
  readonly pause: Pause;
}

/** The kind of place that a column's heading or cells suggest for all of its names. */
export type Expected = 'towns' | 'airports' | undefined;

/** How to interpret a qualifier: the text after a place's name, or in a column beside it. */
export type Within = 'country' | 'region' | 'either';

const LONGEST_NAME = 200;
/** Countries that people also write after a town in another country or territory, as in "Hong Kong, China". */
const ALSO_WRITTEN: Readonly<Record<string, string>> = { HK: 'CN', MO: 'CN', PR: 'US', GU: 'US', VI: 'US', CD: 'CG' };

const isInNamedRegion = ({ region, shortRegion }: Entry, key: string): boolean =>
  [region, shortRegion].some((each) => each && placeKey(each) === key);

/** Indexes surface features by name. Short names, such as Imbrium for Mare Imbrium, rank after full names. */
const featuresByKey = memoize(({ features }: FeatureFile) => {
  const index = new Map<string, FeatureFile['features'][number][]>();
  const add = (name: string, feature: FeatureFile['features'][number]) =>
    index.set(placeKey(name), [...new Set([...(index.get(placeKey(name)) ?? []), feature])]);
  for (const feature of features) {
    const [name, kind, , , , ...others] = feature;
    for (const each of [name, ...others, ...(kind === 'crater' ? [`${name} crater`, `crater ${name}`] : [])])
      add(each, feature);
  }
  for (const feature of features) {
    const [name, kind] = feature;
    const short = name.split(' ').filter((word) => !word.toLowerCase().startsWith(kind.slice(0, 3)));
    // A crater keeps its name to itself: "Plato" means the crater, never the Rimae Plato that are named after it.
    if (short.length > 0 && index.get(placeKey(short.join(' ')))?.[0]?.[1] !== 'crater') add(short.join(' '), feature);
  }
  return index;
});

async function parseEntry(key: string, text: string, gazetteer: Gazetteer): Promise<Entry> {
  const [number, north, east, hundreds, name, kind, radius] = text.split('|');
  const { regions } = (await gazetteer.open(regionFileOf(Number(number)))) as RegionFile;
  const [country = '', region, shortRegion] = (regions[Number(number) % REGIONS_IN_FILE] as string).split('|');
  return {
    name: name || nameOfKey(key),
    kind: kind || 'town',
    country,
    ...(region && { region }),
    latitude: Number(north) / 1000,
    longitude: Number(east) / 1000,
    size: 100 * Number(hundreds),
    area: Number(number),
    ...(radius && { radius: Number(radius) }),
    ...(shortRegion && { shortRegion }),
    ...(kind === 'airport' && { code: key }),
  };
}

export function parseCoordinates(text: string): Entry | undefined {
  if (!/\d/.test(text)) return undefined;
  const [north, east] = pairOf(text);
  const [latitude, longitude] = [readDegrees(north, 'latitude'), readDegrees(east, 'longitude')];
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 360
    ? {
        name: text,
        kind: 'coordinates',
        country: '',
        latitude,
        longitude: longitude > 180 ? wrapDegrees(longitude) : longitude,
        size: 0,
      }
    : undefined;
}

/** Looks up places by name. It fetches only the files that contain the requested names. */
export class Gazetteer {
  readonly body: Body;
  readonly #sources: GazetteerSources;
  readonly #files = new Map<string, Promise<unknown>>();

  constructor(sources: GazetteerSources) {
    this.body = sources.body;
    this.#sources = sources;
  }

  /**
   * The places with this name, best match first. Text after a comma narrows the search, as in "Paris, Texas". So may the
   * last words without a comma, unless `isOneName` says that they belong to the name.
   */
  async find(given: string, expected?: Expected, isOneName?: () => Promise<boolean>): Promise<Entry[]> {
    const text = given.trim();
    if (text.length > LONGEST_NAME) return [];
    const coordinates = parseCoordinates(text);
    if (coordinates) return [coordinates];
    if (this.body !== 'earth') return this.#features(text);
    const parts = text.split(/\s*[,(/]\s*|\)$/, 5).filter(Boolean);
    // Try the whole text first, since a country's name may contain a comma: "Korea, South".
    const whole = parts.length > 1 ? await this.#countries(text) : [];
    if (whole.length > 0) return whole;
    const [name = '', ...qualifiers] = parts;
    const found = await this.narrow(await this.#named(name, expected, qualifiers.length > 0), qualifiers);
    if (found.length > 0) return found;
    const [, first = '', last = ''] = /^(.+) (\S+)$/.exec(name) ?? [];
    if (/^(state|province|region)$/i.test(last))
      return this.narrow(
        (await this.#listed(placeKey(first))).filter(({ kind }) => kind === 'region'),
        qualifiers,
      );
    if (/^airport$/i.test(last)) return this.#listed(first.toUpperCase(), ['major']);
    // The brackets may be part of the name, as in "Frankfurt (Oder)".
    const unsplit = qualifiers.length > 0 ? await this.#listed(placeKey(text)) : [];
    return unsplit.length > 0 || (await isOneName?.()) ? unsplit : this.#withoutComma(name, qualifiers, expected);
  }

  /** Reads "Paris France" or "Albany New York" as a name followed by a qualifier. */
  async #withoutComma(text: string, qualifiers: readonly string[], expected: Expected): Promise<Entry[]> {
    const words = text.split(/\s+/);
    for (let count = 1; count < Math.min(words.length, 5) && words.length < 8; count++) {
      const [name, within] = [words.slice(0, -count).join(' '), words.slice(-count).join(' ')];
      // A short word that is not in capitals is not a code: "Made in", "Me or", "Salem Or".
      if (/^\p{L}\p{Ll}{0,2}$/u.test(within)) continue;
      const named = await this.#named(name, expected, true);
      const found = await this.narrow(
        named.filter(({ kind }) => kind !== 'country'),
        [within, ...qualifiers],
      );
      if (found.length > 0) return found;
      // There may be two qualifiers, as in "Paris Texas USA".
      const inner =
        count === 1 && words.length > 2 && qualifiers.length === 0
          ? await this.#withoutComma(name, [within], expected)
          : [];
      if (inner.length > 0) return inner;
    }
    return [];
  }

  /** Keeps the entries that are inside all of the countries or regions that `qualifiers` names. */
  async narrow(entries: Entry[], qualifiers: readonly string[], within: Within = 'either'): Promise<Entry[]> {
    let left = entries;
    for (const text of qualifiers) if (left.length > 0) left = await this.#inside(left, text, within);
    return left;
  }

  /**
   * Keeps the entries inside one country or region. Tries English names and common codes first, which need no download.
   */
  async #inside(entries: Entry[], text: string, within: Within): Promise<Entry[]> {
    const [countries, key] = [await this.#sources.countries(), placeKey(text)];
    const isInside = () => {
      const { code } = (within !== 'region' && countries.regions[countries.indexOf(text) ?? -1]) || {};
      const stateOf = (own: string) => ALSO_WRITTEN[own] ?? countries.regions[countries.indexOf(own) ?? -1]?.parent;
      return (entry: Entry) =>
        (code !== undefined && (entry.country === code || stateOf(entry.country) === code)) ||
        // A territory such as Puerto Rico may appear in a column of states.
        (within === 'region' &&
          entry.country in ALSO_WRITTEN &&
          countries.regions[countries.indexOf(text) ?? -1]?.code === entry.country) ||
        (within !== 'country' && isInNamedRegion(entry, key));
    };
    const plainly = entries.filter(isInside());
    // A short code may fit several regions (MI is Michigan or Milan), so keep looking unless the best entry matched.
    if (plainly.length > 0 && !(within === 'region' && key.length <= 3 && entries[0] !== plainly[0])) return plainly;
    const areas =
      within === 'country' ? [] : await Promise.all(entries.map(({ country }) => this.#areasOf(country, text)));
    const inDivision = entries.filter(
      (entry, index) => plainly.includes(entry) || areas[index]?.includes(entry.area ?? -1),
    );
    if (inDivision.length > 0 || within === 'region') return inDivision;
    await countries.learnFor([text], this.#sources.pause);
    return entries.filter(isInside());
  }

  async #areasOf(country: string, text: string): Promise<readonly number[]> {
    const [{ areas }, key] = [(await this.open(divisionFileOf(country))) as DivisionFile, divisionKey(text)];
    return Object.hasOwn(areas, key) ? (areas[key] as number[]) : [];
  }

  /** True if the country has a state or province with this name or code. */
  async hasRegion(country: string, text: string): Promise<boolean> {
    return (await this.#areasOf(country, text)).length > 0;
  }

  async #named(name: string, expected: Expected, isNarrowed: boolean): Promise<Entry[]> {
    const [listed, airports, countries] = await Promise.all([
      this.#listed(placeKey(name)),
      /^[a-z]{3}$/i.test(name) ? this.#listed(name.toUpperCase(), ['major']) : [],
      this.#sources.countries(),
    ]);
    const isTown = ({ kind }: Entry) => Number(kind === 'town');
    const towns = expected === 'towns' ? listed.toSorted((a, b) => isTown(b) - isTown(a)) : listed;
    // In a column of airport codes, an unknown code such as DRO must not match the village of Dro.
    if (expected === 'airports') return /^[A-Z]{3}$/.test(name) ? airports : [...airports, ...towns];
    const isLarge = towns[0]?.kind === 'town' && towns[0].size >= LARGE_TOWN;
    if (!isLarge && !isNarrowed) await countries.learnFor([name], this.#sources.pause);
    const country = isLarge && !countries.isEnglish(name) ? [] : await this.#countries(name);
    // Letter case tells a word from a code: Bra is a town, and BRA is Brazil.
    const isWord = /^(?!Usa)\p{Lu}\p{Ll}{2}$/u.test(name);
    // In a column of towns, a city-state such as Monaco ranks above a village of the same name.
    if (expected === 'towns' && !isLarge && !isWord && (country[0]?.radius ?? 1) < 0.5) return [...country, ...towns];
    if (expected === 'towns' || isWord || isNarrowed) return [...towns, ...country, ...airports];
    return name === name.toUpperCase() ? [...country, ...airports, ...towns] : [...country, ...towns, ...airports];
  }

  async #countries(name: string): Promise<Entry[]> {
    const countries = await this.#sources.countries();
    const found = /^\d+$/.test(name) ? undefined : countries.regions[countries.indexOf(name) ?? -1];
    if (!found) return [];
    const [longitude, latitude] = found.middle;
    return [
      {
        name: found.name,
        kind: 'country',
        country: found.code ?? '',
        latitude,
        longitude,
        size: Infinity,
        radius: found.extent / 2,
      },
    ];
  }

  async #listed(key: string, tiers: readonly ('major' | 'minor')[] = ['major', 'minor']): Promise<Entry[]> {
    for (const tier of key ? tiers : []) {
      const shard = (await this.open(shardOf(key, tier))) as Shard;
      if (Object.hasOwn(shard.places, key))
        return Promise.all((shard.places[key] as string).split(';').map((text) => parseEntry(key, text, this)));
    }
    return [];
  }

  async #features(name: string): Promise<Entry[]> {
    const found = featuresByKey((await this.open(`${this.body}.json`)) as FeatureFile).get(placeKey(name)) ?? [];
    return found.map(([own, kind, latitude, longitude, size]) => {
      const radius = size / 2 / kilometresPerDegree(this.body);
      return { name: own, kind, country: '', latitude, longitude, size, radius };
    });
  }

  open(file: string): Promise<unknown> {
    if (!this.#files.has(file)) this.#files.set(file, this.#sources.open(file));
    return this.#files.get(file) as Promise<unknown>;
  }
}

export const matchOf = ({ name, kind, country, region, latitude, longitude }: Entry): PlaceMatch => ({
  name,
  kind,
  country,
  ...(region && { region }),
  latitude,
  longitude,
});
