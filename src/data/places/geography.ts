import { direction } from '../../core/math.ts';
import { areOnePlace } from './doubts.ts';
import { geographyFileOf, GEOGRAPHY_IN_FILE, placeKey, shardOf, type GeographyFile, type Shard } from './files.ts';
import type { Entry, Gazetteer } from './gazetteer.ts';

/**
 * Looks up continents, seas, islands, deserts and ranges. Tables do not use these names: there, a row such as "Africa"
 * is a total and not a place.
 */

/** By a feature's rank: the population of a town that is as well known. */
const FAME = [2_000_000, 1_000_000, 100_000, 25_000, 20_000, 20_000, 5000];
/** A feature counts for this much under a foreign or shortened name. */
const OTHER_NAME = 1 / 20;
/** Words such as "the", which `placeKey()` drops only in English. */
const ARTICLE = /^(?:(?:der|die|das|le|la|les|el|los|las|il|lo|gli|i|o|a|os|as|de|het)\s+|l['’])/i;

async function featureOf(id: string, gazetteer: Gazetteer): Promise<{ entry: Entry; countries: string[] }> {
  const number = Math.abs(Number(id));
  const { features } = (await gazetteer.open(geographyFileOf(number))) as GeographyFile;
  const feature = features[number % GEOGRAPHY_IN_FILE] as GeographyFile['features'][number];
  const [name, kind, rank, latitude, longitude, radius, countries, outline] = feature;
  const size = (FAME[rank] ?? 5000) * (id.startsWith('-') ? OTHER_NAME : 1);
  const ground = outline.flatMap((east, at) =>
    at % 2 ? [] : direction(east / 100, (outline[at + 1] as number) / 100),
  );
  const entry = { name, kind, country: '', latitude, longitude, size, radius, ground };
  return { entry, countries: countries.split(' ').filter(Boolean) };
}

async function idsOf(name: string, gazetteer: Gazetteer): Promise<string[]> {
  const key = placeKey(name);
  for (const tier of key ? (['major', 'minor'] as const) : []) {
    const { places, geography } = (await gazetteer.open(shardOf(key, tier))) as Shard;
    if (Object.hasOwn(geography, key)) return (geography[key] as string).split(' ');
    if (Object.hasOwn(places, key)) return [];
  }
  return ARTICLE.test(name) ? idsOf(name.replace(ARTICLE, ''), gazetteer) : [];
}

async function findFeatures(text: string, gazetteer: Gazetteer): Promise<Entry[]> {
  const [name = '', ...qualifiers] = text
    .trim()
    .split(/\s*[,(]\s*|\)$/, 3)
    .filter(Boolean);
  const found = await Promise.all((await idsOf(name, gazetteer)).map((id) => featureOf(id, gazetteer)));
  const narrowed = found.map(async ({ entry, countries }) => {
    const inCountries = countries.map((country) => ({ ...entry, country }));
    if (qualifiers.length > 0) return (await gazetteer.narrow(inCountries, qualifiers, 'country')).slice(0, 1);
    // Namesakes, such as the two Sierra Nevadas, are told apart by their countries.
    const hasNamesake = found.some((other) => other.entry !== entry && other.entry.name === entry.name);
    return (hasNamesake && inCountries[0]) || entry;
  });
  return (await Promise.all(narrowed)).flat();
}

/** True if a town or a region is the feature under another kind, like the region of Sicily or the town of Rhodes. */
function standsFor(place: Entry, feature: Entry): boolean {
  const isLand = !/ocean|sea|gulf|bay/.test(feature.kind);
  const isAlike = (feature.radius as number) < (place.kind === 'region' ? 12 : 0.7);
  return isLand && isAlike && areOnePlace(place, { ...feature, kind: 'region', country: place.country });
}

/** All the places with this name, best first. A feature comes before a town or region only if it is better known. */
export async function findWithGeography(text: string, gazetteer: Gazetteer): Promise<Entry[]> {
  const places = await gazetteer.find(text, undefined, async () => (await findFeatures(text, gazetteer)).length > 0);
  const [best] = places;
  if (gazetteer.body !== 'earth' || (best && /country|coordinates|airport/.test(best.kind))) return places;
  // A short foreign name is often a town's own by chance: Sara is a town, and only in Portuguese the Sahara.
  const mayLead = ({ name }: Entry) => placeKey(text).length > 4 || placeKey(name).startsWith(placeKey(text));
  const features = await findFeatures(text, gazetteer);
  const distinct = features.filter((feature) => !best || !standsFor(best, feature));
  const isAhead = (feature: Entry) =>
    !best || (distinct.length === features.length && feature.size > best.size && mayLead(feature));
  return [...distinct.filter(isAhead), ...places, ...distinct.filter((feature) => !isAhead(feature))];
}
