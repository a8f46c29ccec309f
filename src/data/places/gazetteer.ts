import { pairOf, readDegrees } from '../../core/degrees.ts';
import { wrapDegrees } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Place } from '../../core/place.ts';
import type { Pause } from '../../core/tasks.ts';
import { shorten } from '../../core/text.ts';
import type { Body } from '../../spec/real-worlds.ts';
import type { Countries } from '../regions/countries.ts';
import { kilometresPerDegree } from './bodies.ts';
import {
  CITY,
  nameOfKey,
  placeKey,
  regionFileOf,
  REGIONS_IN_FILE,
  shardOf,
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
}

export interface GazetteerSources {
  readonly body: Body;
  open(file: string): Promise<unknown>;
  countries(): Promise<Countries>;
  readonly pause: Pause;
}

/** What a table's column says about all its names. */
export type Expected = 'towns' | 'airports' | undefined;

/** Granada is a town before it is the Spanish for Grenada. */
const LARGE_TOWN = 100_000;
const VILLAGE = 5000;
const LONGEST_NAME = 200;
/** The country that people may write after a town of another. */
const ALSO_WRITTEN: Readonly<Record<string, string>> = { HK: 'CN', MO: 'CN', PR: 'US', GU: 'US', VI: 'US', CD: 'CG' };

export const isInRegion = ({ region, shortRegion }: Entry, text: string): boolean =>
  [region, shortRegion].some((each) => each && placeKey(each) === placeKey(text));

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
  #regions: Promise<Set<string>> | undefined;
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
    if (/^[A-Z]{2,3}$/.test(last)) return this.narrow(await this.#named(first, expected, true), [last, ...qualifiers]);
    // "Frankfurt (Oder)" is all name.
    return qualifiers.length > 0 ? this.#listed(placeKey(text)) : [];
  }

  /** Those that lie in each of these countries or regions. */
  async narrow(entries: Entry[], qualifiers: readonly string[], by: 'country' | 'either' = 'either'): Promise<Entry[]> {
    let left = entries;
    for (const text of qualifiers) {
      const countries = await this.#sources.countries();
      const isIn = (entry: Entry) => {
        const { code } = countries.regions[countries.indexOf(text) ?? -1] ?? {};
        const state = ALSO_WRITTEN[entry.country] ?? countries.regions[countries.indexOf(entry.country) ?? -1]?.parent;
        return (
          (code !== undefined && (entry.country === code || state === code)) ||
          (by === 'either' && isInRegion(entry, text))
        );
      };
      if (left.length > 0 && !left.some(isIn)) await countries.learnFor([text], this.#sources.pause);
      left = left.filter(isIn);
    }
    // With the large towns of other countries gone, Virginia is the state again.
    const isAhead = ({ kind }: Entry) =>
      Number(kind === 'region' && qualifiers.length > 0 && (left[0]?.size ?? 0) < CITY);
    return left.toSorted((a, b) => isAhead(b) - isAhead(a));
  }

  /** Whether the package knows a region of that name, or short form, in this country. */
  async hasRegion(country: string, text: string): Promise<boolean> {
    this.#regions ??= this.open(regionFileOf(0)).then(async (first) => {
      const numbers = Array.from({ length: (first as RegionFile).files ?? 1 }, (_, file) => file * REGIONS_IN_FILE);
      const files = (await Promise.all(numbers.map((number) => this.open(regionFileOf(number))))) as RegionFile[];
      const keysOf = ([code, ...names]: string[]) => names.map((name) => code + placeKey(name));
      return new Set(files.flatMap(({ regions }) => regions.flatMap((region) => keysOf(region.split('|')))));
    });
    return (await this.#regions).has(country + placeKey(text));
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
    const isLarge = (towns[0]?.size ?? 0) >= LARGE_TOWN;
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

/** As it can be written to find it again. */
export const fullNameOf = ({ name, kind, country, region, code }: Entry): string =>
  kind === 'country'
    ? name
    : kind === 'airport'
      ? `${code} airport`
      : [kind === 'region' ? `${name} region` : name, region !== name && region, country].filter(Boolean).join(', ');

/** Says so where the next is over a tenth as large as the one that is taken, or where a code such as CA fits two ways. */
export function doubtOf(
  text: string,
  [best, ...others]: readonly Entry[],
  isNarrowed = /[,(]/.test(text),
): string | undefined {
  const isRival = (other: Entry, taken: Entry) =>
    taken.kind === 'country'
      ? other.country !== taken.country && (other.kind === 'airport' || other.size >= 5 * LARGE_TOWN)
      : other.kind === 'country'
        ? other.country !== taken.country && !isNarrowed
        : other.size > taken.size / 10 || (isNarrowed && other.country !== taken.country);
  const next = best && others.find((other) => isRival(other, best));
  // Almost any word is some village's name.
  const isVillage = best?.kind === 'town' && best.size < VILLAGE && !isNarrowed;
  if (!best || !(next || isVillage)) return undefined;
  return `"${shorten(text, 60)}" is taken for ${isVillage ? 'the village of ' : ''}${fullNameOf(best)}${next ? `, and could be ${fullNameOf(next)}` : ''}`;
}

export const unknown = (text: string, body: Body): string =>
  `"${shorten(text, 60)}" is no known ${body === 'earth' ? 'country, town or airport' : `feature of ${{ luna: 'the Moon', mars: 'Mars', mercury: 'Mercury' }[body]}`}`;
