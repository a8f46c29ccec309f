import { writeFileSync } from 'node:fs';
import { divisionFileOf, divisionKey, nameOfKey, regionFileOf, shardOf, SHARDS } from '../../data/places/files.ts';
import { countryCircles, countryNames, otherCountryNames } from '../countries/cut.ts';
import type { Area } from './divisions.ts';
import { featureFiles } from './features.ts';
import { geographyFiles, type GeographyKeys } from './geography.ts';
import { fameOf, placesByKey, type EntriesByKey, type Entry } from './ranking.ts';
import { townCellsOf } from './town-cells.ts';
import { TOWN_NOTICE } from './towns.ts';

// Cuts the names of towns, airports, seas, ranges and other worlds' features into the files that data/places/files.ts describes.

const MAJOR_TOWN = 15_000;

function shardsOf(byKey: EntriesByKey, geographyKeys: GeographyKeys) {
  const regionFiles: Record<string, { notice: string; regions: string[] }> = {};
  const divisionFiles: Record<string, { areas: Record<string, number[]> }> = {};
  const shards: Record<string, { notice: string; places: Record<string, string>; geography: Record<string, string> }> =
    Object.fromEntries(
      Object.entries(SHARDS).flatMap(([tier, count]) =>
        Array.from({ length: count }, (_, index) => [
          `${tier}-${index}.json`,
          { notice: TOWN_NOTICE, places: {}, geography: {} },
        ]),
      ),
    );
  // A place that is in no town's area, such as an airport, counts its whole country as its area.
  const areaOf = ({ area, country }: Entry) => area ?? country;
  const numbers = new Map<Area | string, number>();
  for (const country of Object.keys(countryNames())) divisionFiles[divisionFileOf(country)] = { areas: {} };
  const all = [...byKey.values()].flat().sort((a, b) => (a.country < b.country ? -1 : Number(a.country > b.country)));
  for (const place of all) {
    if (numbers.has(areaOf(place))) continue;
    const [{ country, region, short, area }, number] = [place, numbers.size];
    numbers.set(areaOf(place), number);
    const { regions } = (regionFiles[regionFileOf(number)] ??= { notice: TOWN_NOTICE, regions: [] });
    regions.push([country, region, short].join('|').replace(/\|+$/, ''));
    const { areas } = (divisionFiles[divisionFileOf(country)] ??= { areas: {} });
    for (const key of new Set(area?.names.map(divisionKey))) if (key) (areas[key] ??= []).push(number);
  }
  for (const [key, places] of [...byKey].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const isMajor = /^[A-Z]{3}$/.test(key) || places.some(({ population }) => population >= MAJOR_TOWN);
    const { places: texts } = shards[shardOf(key, isMajor ? 'major' : 'minor')];
    const textOf = (place: Entry) => {
      const { name, kind, latitude, longitude, population, radius } = place;
      const measures = [1000 * latitude, 1000 * longitude, population / 100].map(Math.round);
      return [
        numbers.get(areaOf(place)),
        ...measures,
        name === nameOfKey(key) ? '' : name.replace(/[|;]/g, ','),
        kind,
        radius,
      ]
        .join('|')
        .replace(/\|+$/, '');
    };
    texts[key] = places.map(textOf).join(';');
  }
  for (const [key, ids] of geographyKeys) {
    const isMajor = key in shards[shardOf(key, 'major')].places;
    shards[shardOf(key, isMajor ? 'major' : 'minor')].geography[key] = ids;
  }
  return { ...shards, ...regionFiles, ...divisionFiles };
}

const KNOWN_NAMES = 4000;

function knownNamesOf(byKey: EntriesByKey, geography: readonly string[]) {
  const places = [...new Set([...byKey.values()].map(([best]) => best))].filter(({ kind }) => kind !== 'airport');
  const names = places.sort((a, b) => fameOf(b) - fameOf(a)).map(({ name }) => name);
  const countries = Object.values(countryNames()).map(([name]) => name);
  return {
    notice: TOWN_NOTICE,
    names: [...new Set([...countries, ...geography, ...names])].slice(0, KNOWN_NAMES + geography.length).join('|'),
  };
}

export function write(folder: string): void {
  const { towns, byKey, codes } = placesByKey();
  const geography = geographyFiles(towns);
  const files = {
    ...shardsOf(byKey, geography.keys),
    ...geography.files,
    ...townCellsOf(towns),
    ...featureFiles(),
    'known.json': knownNamesOf(byKey, geography.wellKnown),
    'codes.json': { codes },
    'country-names.json': otherCountryNames(),
    'circles.json': countryCircles(),
  };

  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, JSON.stringify(content));
}
