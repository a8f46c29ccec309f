import { pairOf, readDegrees } from '../../core/degrees.ts';
import { wrapDegrees } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Place } from '../../core/place.ts';
import type { Pause } from '../../core/tasks.ts';
import type { Body } from '../../spec/real-worlds.ts';
import type { Countries } from '../regions/countries.ts';
import { kilometresPerDegree } from './bodies.ts';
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

/** What `find()` gives. */
export interface PlaceMatch extends Place {
  readonly name: string;
  /** `country`, `region`, `town`, `airport` or `coordinates`; on other worlds `crater`, `mare`, `mons` and so on. */
  readonly kind: string;
  /** ISO alpha-2. It is empty on other worlds. */
  readonly country: string;
  /** The state or province. */
  readonly region?: string;
}

export interface Entry extends PlaceMatch {
  /** People, or the kilometres across a feature. */
  readonly size: number;
  /** In degrees, of what is more than a point. */
  readonly radius?: number;
  /** Of an airport. */
  readonly code?: string;
  /** Such as IL. */
  readonly shortRegion?: string;
  /** The number of the area that it lies in, by which its country's `DivisionFile` knows it. */
  readonly area?: number;
}

export interface GazetteerSources {
  readonly body: Body;
  open(file: string): Promise<unknown>;
  countries(): Promise<Countries>;
  readonly pause: Pause;
}

/** What a table's column says about all its names. */
export type Expected = 'towns' | 'airports' | undefined;

/** What a text after a name, or in a column beside it, is taken for. */
export type Within = 'country' | 'region' | 'either';

const LONGEST_NAME = 200;
/** The country that people may write after a town of another. */
const ALSO_WRITTEN: Readonly<Record<string, string>> = { HK: 'CN', MO: 'CN', PR: 'US', GU: 'US', VI: 'US', CD: 'CG' };

const isInNamedRegion = ({ region, shortRegion }: Entry, key: string): boolean =>
  [region, shortRegion].some((each) => each && placeKey(each) === key);

/** Each feature by its names. One that leaves out the kind, as Imbrium does, comes after those that are whole. */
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
    // Rimae Plato are named after the crater, and nobody who says Plato means them.
    if (short.length > 0 && index.get(placeKey(short.join(' ')))?.[0]?.[1] !== 'crater') add(short.join(' '), feature);
  }
  return index;
});

async function entryOf(key: string, text: string, gazetteer: Gazetteer): Promise<Entry> {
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

function coordinatesOf(text: string): Entry | undefined {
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

/** Finds places by their names, and fetches only the files that those are in. */
export class Gazetteer {
  readonly body: Body;
  readonly #sources: GazetteerSources;
  readonly #files = new Map<string, Promise<unknown>>();

  constructor(sources: GazetteerSources) {
    this.body = sources.body;
    this.#sources = sources;
  }

  /** The best first. What follows a comma narrows it, as in "Paris, Texas". */
  async find(given: string, expected?: Expected): Promise<Entry[]> {
    const text = given.trim();
    if (text.length > LONGEST_NAME) return [];
    const coordinates = /\d/.test(text) && coordinatesOf(text);
    if (coordinates) return [coordinates];
    if (this.body !== 'earth') return this.#features(text);
    const parts = text.split(/\s*[,(/]\s*|\)$/, 5).filter(Boolean);
    // A name may have a comma of its own: "Korea, South".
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
    // "Frankfurt (Oder)" is all name.
    const unsplit = qualifiers.length > 0 ? await this.#listed(placeKey(text)) : [];
    return unsplit.length > 0 ? unsplit : this.#withoutComma(name, qualifiers, expected);
  }

  /** Reads "Paris France" and "Albany New York" as a name and what it lies in. */
  async #withoutComma(text: string, qualifiers: readonly string[], expected: Expected): Promise<Entry[]> {
    const words = text.split(/\s+/);
    for (let count = 1; count < Math.min(words.length, 5) && words.length < 8; count++) {
      const [name, within] = [words.slice(0, -count).join(' '), words.slice(-count).join(' ')];
      // In "Made in", "Me or" and "Salem Or" the last word is no code.
      if (/^\p{L}\p{Ll}{0,2}$/u.test(within)) continue;
      const named = await this.#named(name, expected, true);
      const found = await this.narrow(
        named.filter(({ kind }) => kind !== 'country'),
        [within, ...qualifiers],
      );
      if (found.length > 0) return found;
      // "Paris Texas USA" has two.
      const inner =
        count === 1 && words.length > 2 && qualifiers.length === 0
          ? await this.#withoutComma(name, [within], expected)
          : [];
      if (inner.length > 0) return inner;
    }
    return [];
  }

  /** Those that lie in each of these countries or regions. */
  async narrow(entries: Entry[], qualifiers: readonly string[], within: Within = 'either'): Promise<Entry[]> {
    let left = entries;
    for (const text of qualifiers) if (left.length > 0) left = await this.#inside(left, text, within);
    return left;
  }

  /** The English name or the usual code settles most, and needs no download. */
  async #inside(entries: Entry[], text: string, within: Within): Promise<Entry[]> {
    const [countries, key] = [await this.#sources.countries(), placeKey(text)];
    const isInside = () => {
      const { code } = (within !== 'region' && countries.regions[countries.indexOf(text) ?? -1]) || {};
      const stateOf = (own: string) => ALSO_WRITTEN[own] ?? countries.regions[countries.indexOf(own) ?? -1]?.parent;
      return (entry: Entry) =>
        (code !== undefined && (entry.country === code || stateOf(entry.country) === code)) ||
        // Puerto Rico stands in a column of states.
        (within === 'region' &&
          entry.country in ALSO_WRITTEN &&
          countries.regions[countries.indexOf(text) ?? -1]?.code === entry.country) ||
        (within !== 'country' && isInNamedRegion(entry, key));
    };
    const plainly = entries.filter(isInside());
    // A column's MI may be Michigan by its usual code, and Milan by another.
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

  /** Whether this country has a state or a province of that name or code. */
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
    // Among codes, one that is not known is not the village of Dro.
    if (expected === 'airports') return /^[A-Z]{3}$/.test(name) ? airports : [...airports, ...towns];
    const isLarge = towns[0]?.kind === 'town' && towns[0].size >= LARGE_TOWN;
    if (!isLarge && !isNarrowed) await countries.learnFor([name], this.#sources.pause);
    const country = isLarge && !countries.isEnglish(name) ? [] : await this.#countries(name);
    // Bra is a town, and BRA is Brazil.
    const isWord = /^(?!Usa)\p{Lu}\p{Ll}{2}$/u.test(name);
    // In a column of towns, Monaco is the state and not a hamlet somewhere else.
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
        return Promise.all((shard.places[key] as string).split(';').map((text) => entryOf(key, text, this)));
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
