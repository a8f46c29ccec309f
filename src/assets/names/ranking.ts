import { direction } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';
import { CITY, placeKey } from '../../data/places/files.ts';
import { circleAround } from '../../geo/framing.ts';
import { divide, groupBy, ourAirports, type Division, type Town } from './divisions.ts';
import { readTowns } from './towns.ts';

// Decides which towns, regions and airports each name may mean, and in what order.

/** Anything that can be looked up by name. A town has no `kind`. */
export interface Entry
  extends
    Place,
    Pick<Town, 'name' | 'country' | 'region' | 'short' | 'population'>,
    Partial<Pick<Town, 'others' | 'featureCode' | 'area'>> {
  readonly kind?: 'region' | 'airport';
  /** A region's radius in degrees, its towns, and whether it is of the second level. */
  readonly radius?: string;
  readonly towns?: ReadonlySet<Entry>;
  readonly isLower?: boolean;
}

/** One name of a place. `isOwn` is false for a former or foreign name. */
interface Naming {
  readonly key: string;
  readonly place: Entry;
  readonly isOwn: boolean;
}

export type EntriesByKey = Map<string, Entry[]>;

/** From this size a town's own name wins over another town's old or foreign one: Salem is not Jerusalem. */
const KNOWN_TOWN = 40_000;

/** Places a state or province in the middle of its towns. Without these entries, "California" would find a town in Maryland. */
function regionOf({ names, towns, isLower }: Division): Entry {
  const { radius, ...middle } = circleAround(
    towns.flatMap(({ longitude, latitude }) => direction(longitude, latitude)),
  );
  const [{ country, region, short, area }] = towns;
  return {
    name: names[0],
    kind: 'region',
    country,
    ...(isLower ? { region, short, area } : { region: '', short: '' }),
    ...middle,
    radius: Math.max(1.1 * radius, 0.3).toFixed(1),
    population: towns.reduce((sum, town) => sum + town.population, 0),
    towns: new Set(towns),
    isLower,
  };
}

/** A place comes before a larger one of its name if it is this many times as well known. */
const FAR_BETTER_KNOWN = 3;

/**
 * How well known a place is, whatever its kind. A town that has names in many languages is known abroad, and a capital more so. A region has
 * no such count, and is known about as well as a town with a few, or at the lower level with none.
 */
export const fameOf = ({ kind, population, others = [], featureCode, isLower }: Entry) =>
  population * (kind ? (isLower ? 2 : 10) : (others.length + 2) ** 1.5 * (featureCode === 'PPLC' ? 3 : 1));

/** The places of one name, best first. */
function ranked(named: Naming[]): Entry[] {
  const largest = Math.max(...named.map(({ place, isOwn }) => (isOwn && !place.kind ? place.population : 0)));
  const isSecond = ({ isOwn }: Naming) => !isOwn && largest >= KNOWN_TOWN;
  const unique = (all: Naming[]) =>
    [...new Set(all.map(({ place }) => place))].sort((a, b) => b.population - a.population);
  const [first, second] = [unique(named.filter((each) => !isSecond(each))), unique(named.filter(isSecond))];
  // A town counts for a tenth as much under a former or foreign name.
  const owners = new Set(named.flatMap(({ place, isOwn }) => (isOwn ? place : [])));
  const fameBy = (place: Entry) => fameOf(place) / (owners.has(place) ? 1 : 10);
  const towns = first.filter(({ kind }) => !kind);
  const byFame = towns.toSorted((a, b) => fameBy(b) - fameBy(a));
  const order = towns.length > 0 && fameBy(byFame[0]) >= FAR_BETTER_KNOWN * fameBy(towns[0]) ? byFame : towns;
  for (const region of first.filter(({ kind }) => kind)) {
    // A region that is named after its chief town comes after that town, and after any place that is better known.
    const isAhead = (place: Entry) =>
      fameBy(place) >= fameBy(region) ||
      (region.towns?.has(place) && place.population >= Math.min(CITY, region.population / 20));
    order.splice(order.findLastIndex(isAhead) + 1, 0, region);
  }
  return [...new Set([...order, ...second])];
}

/** Finds the places that each lookup key may mean, best first. */
export function placesByKey() {
  const towns = readTowns();
  const { areas, divisions, codes } = divide(towns);
  for (const area of areas) for (const town of area.towns) town.area = area;
  const isCode = (name: string) => /^[A-Z]{3}$/.test(name);
  const named: Naming[] = [
    ...towns.flatMap((town) => [
      { key: placeKey(town.name), place: town, isOwn: true },
      ...town.usual
        .filter((name) => name !== town.name && town.population >= 8000)
        .map((name) => ({ key: placeKey(name), place: town, isOwn: true })),
      ...town.others
        .filter((name) => !isCode(name))
        .map((name) => ({ key: placeKey(name), place: town, isOwn: false })),
    ]),
    ...divisions.flatMap((division) => {
      const place = regionOf(division);
      return division.names.map((name) => ({ key: placeKey(name), place, isOwn: true }));
    }),
  ];
  const byKey: EntriesByKey = new Map();
  for (const [key, all] of groupBy(
    named.filter((each) => each.key),
    (each) => each.key,
  ))
    byKey.set(key, ranked(all));
  // A code such as NYC stands for a whole town, unless an airport has it.
  for (const town of towns.toReversed()) for (const code of town.others.filter(isCode)) byKey.set(code, [town]);
  for (const { iata_code: code, name, iso_country: country, ...airport } of ourAirports.airports) {
    const [latitude, longitude] = [Number(airport.latitude_deg), Number(airport.longitude_deg)];
    if (isCode(code))
      byKey.set(code, [{ name, kind: 'airport', country, region: '', short: '', latitude, longitude, population: 0 }]);
  }
  return { towns, byKey, codes };
}
