import { placeOfVector, type Place } from '../../core/place.ts';
import { inSlices, type Pause } from '../../core/tasks.ts';
import type { Dataset, Instances } from '../dataset.ts';
import type { Drawing } from '../drawing.ts';
import { nameOf } from '../feature.ts';
import { ARC_FLOATS } from '../geometry/lines.ts';
import { groundOfLayers } from '../ground.ts';
import type { Region } from '../regions/region.ts';
import { placeKey } from './files.ts';
import type { Entry } from './gazetteer.ts';

/** Finds the features of a layer by their names, at all of the layer's times. */

/** Only this many of a layer's first records are searched. */
const MOST_RECORDS = 100_000;

/** The records of each name. An index serves all the datasets of one origin, and grows as rows are added. */
const indexes = new WeakMap<object, { count: number; readonly records: Map<string, number[]> }>();

const regionOf = ({ regions, records }: Dataset, record: number): Region | undefined =>
  regions[records.region?.[record] ?? -1];

function nameAt(drawing: Drawing, record: number): string {
  const region = regionOf(drawing.dataset, record);
  // The gazetteer knows the countries already, and their outlines too.
  if (region && drawing.dataset.regionKind === 'countries') return '';
  return nameOf({ drawing, record, region });
}

async function recordsNamed(key: string, drawing: Drawing, pause: Pause): Promise<number[]> {
  const { origin, records, roles, regions } = drawing.dataset;
  if (!key || !(roles.name || regions.length > 0)) return [];
  const index = indexes.get(origin) ?? { count: 0, records: new Map<string, number[]>() };
  indexes.set(origin, index);
  // Several searches may take turns at this, so each goes on from where the index has got to.
  while (index.count < Math.min(records.row.length, MOST_RECORDS)) {
    const record = index.count++;
    const own = placeKey(nameAt(drawing, record));
    if (own && !index.records.get(own)?.push(record)) index.records.set(own, [record]);
    if (record % 100 === 99) await pause();
  }
  return (index.records.get(key) ?? []).filter((record) => record < records.row.length && !records.dropped.has(record));
}

async function pick({ floats, records }: Instances, size: number, wanted: Set<number>, pause: Pause) {
  const [ownFloats, ownRecords]: [number[], number[]] = [[], []];
  await inSlices(records.length, pause, (from, to) => {
    for (let index = from; index < to; index++) {
      if (!wanted.has(records[index] as number)) continue;
      ownFloats.push(...floats.subarray(size * index, size * (index + 1)));
      ownRecords.push(records[index] as number);
    }
  });
  return { floats: Float32Array.from(ownFloats), records: Uint32Array.from(ownRecords) };
}

/** The features with this name, as one place. It lies on the first of them, and its ground covers them all. */
export async function findInLayer(name: string, drawing: Drawing, pause: Pause): Promise<Entry | undefined> {
  const found = await recordsNamed(placeKey(name), drawing, pause);
  if (found.length === 0) return undefined;
  const [{ dataset }, wanted, first] = [drawing, new Set(found), found[0] as number];
  const part: Dataset = {
    ...dataset,
    // A state is framed by its own shapes, and not with the rest of its country.
    ...(dataset.regionKind === 'states' && { regionKind: 'shapes', fillsRegions: true }),
    points: await pick(dataset.points, 3, wanted, pause),
    links: await pick(dataset.links, ARC_FLOATS, wanted, pause),
    paths: dataset.paths.filter(({ record }) => wanted.has(record)),
    records: { ...dataset.records, region: Float32Array.from(found, (each) => dataset.records.region?.[each] ?? -1) },
  };
  const ground = groundOfLayers([{ ...drawing, dataset: part }], []).vectors;
  if (ground.length === 0) return undefined;
  const [region, ends] = [dataset.fillsRegions ? regionOf(dataset, first) : undefined, part.paths[0]?.ends];
  const [kind, place]: [string, Place] = region
    ? [region.state ? 'region' : 'polygon', { longitude: region.middle[0], latitude: region.middle[1] }]
    : part.points.records.length > 0
      ? ['point', placeOfVector(ground)]
      : ends
        ? ['path', placeOfVector(ends, 6 * Math.floor(ends.length / 12))]
        : // The ground of an arc is its start, its middle and its end.
          ['arc', placeOfVector(ground, 3)];
  // Points are stored as 32-bit vectors, so further digits would be noise.
  const [latitude, longitude] = [place.latitude, place.longitude].map((each) => Number(each.toFixed(5)));
  return { name: nameAt(drawing, first), kind, country: '', latitude, longitude, size: Infinity, ground } as Entry;
}
