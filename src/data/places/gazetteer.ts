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
const LONGEST_NAME = 200;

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
    const parts = text.split(/\s*[,(]\s*|\)$/, 5).filter(Boolean);
    // A name may have a comma of its own: "Korea, South".
    const whole = parts.length > 1 ? await this.#countries(text) : [];
    if (whole.length > 0) return whole;
    const [name = '', ...qualifiers] = parts;
    const found = await this.narrow(await this.#named(name, expected, qualifiers.length > 0), qualifiers);
    if (found.length > 0 || qualifiers.length === 0) return found;
    // "Frankfurt (Oder)" is all name, and "Paris, Texas" must not become a place that is written with no comma.
    return (await this.#listed(placeKey(text))).filter((entry) => placeKey(entry.name) === placeKey(text));
  }

  /** Those that lie in each of these countries or regions. */
  async narrow(entries: Entry[], qualifiers: readonly string[]): Promise<Entry[]> {
    let left = entries;
    for (const text of qualifiers) {
      const key = placeKey(text);
      const countries = await this.#sources.countries();
      const isIn = ({ country, region = '', shortRegion = '' }: Entry) => {
        const { code } = countries.regions[countries.indexOf(text) ?? -1] ?? {};
        return country === code || [region, shortRegion].some((each) => each && placeKey(each) === key);
      };
      if (left.length > 0 && !left.some(isIn)) await countries.learnFor([text], this.#sources.pause);
      left = left.filter(isIn);
    }
    return left;
  }

  async #named(name: string, expected: Expected, isNarrowed: boolean): Promise<Entry[]> {
    const isCode = /^[a-z]{3}$/i.test(name);
    const [listed, airports, countries] = await Promise.all([
      this.#listed(placeKey(name)),
      isCode ? this.#listed(name.toUpperCase(), ['major']) : [],
      this.#sources.countries(),
    ]);
    const towns = expected === 'towns' ? listed.filter(({ kind }) => kind === 'town') : listed;
    const isLarge = (towns[0]?.size ?? 0) >= LARGE_TOWN;
    if (!isLarge && !isNarrowed) await countries.learnFor([name], this.#sources.pause);
    const country = isLarge && !countries.isEnglish(name) ? [] : await this.#countries(name);
    if (expected === 'airports') return [...airports, ...towns];
    // Bra is a town, and BRA is Brazil.
    const isWord = name.length <= 3 && name !== name.toUpperCase();
    // In a column of towns, Monaco is the state and not a hamlet somewhere else.
    if (expected === 'towns' && !isLarge && !isWord)
      return [...country.filter(({ radius = 0 }) => radius < 0.5), ...towns, ...airports];
    return expected === 'towns' || isWord || isNarrowed
      ? [...towns, ...country, ...airports]
      : [...country, ...airports, ...towns];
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
export const fullNameOf = ({ name, kind, country, region }: Entry): string =>
  kind === 'country' ? name : [name, region !== name && region, country].filter(Boolean).join(', ');

/** Says so where the next is over a tenth as large as the one that is taken. */
export function doubtOf(text: string, [best, ...others]: readonly Entry[]): string | undefined {
  const isRival = (other: Entry, taken: Entry) =>
    taken.kind === 'country'
      ? other.country !== taken.country && (other.kind === 'airport' || other.size >= 5 * LARGE_TOWN)
      : other.kind !== 'country' && other.size > taken.size / 10;
  const next = best && others.find((other) => isRival(other, best));
  return next && `"${shorten(text, 60)}" is taken for ${fullNameOf(best)}, and could be ${fullNameOf(next)}`;
}

export const unknown = (text: string, body: Body): string =>
  `"${shorten(text, 60)}" is no known ${body === 'earth' ? 'country, town or airport' : `feature of ${{ luna: 'the Moon', mars: 'Mars', mercury: 'Mercury' }[body]}`}`;
