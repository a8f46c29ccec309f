import { direction, dot, type Vector } from '../../core/math.ts';
import { TOWN_LEVELS, townCellOf } from '../../data/places/files.ts';
import type { Town } from './divisions.ts';
import { TOWN_NOTICE } from './towns.ts';

/**
 * The files of towns to label. A town's `room` is its distance to the nearest more important town, which spreads labels
 * evenly. The room is capped by the town's size, so that a remote hamlet is not labelled before a city.
 */
export function townCellsOf(towns: readonly Town[]) {
  const weightOf = ({ population, featureCode }: Town) => population * (featureCode === 'PPLC' ? 4 : 1);
  const weighty = towns
    .filter((town) => town.featureCode !== 'PPLX' && weightOf(town) >= 3000)
    .sort((a, b) => weightOf(b) - weightOf(a));
  const bands = Array.from({ length: 181 }, (): Vector[] => []);
  const files: Record<string, { notice: string; towns: (string | number)[][]; cells?: string[] }> = {};
  for (const town of weighty) {
    const { name, latitude, longitude, featureCode } = town;
    const vector = direction(longitude, latitude);
    const most = 0.8 * Math.sqrt(weightOf(town));
    let nearest = Math.cos(most / 6378);
    const [band, reach] = [Math.round(latitude + 90), Math.ceil(most / 111)];
    for (const others of bands.slice(Math.max(band - reach, 0), band + reach + 1))
      for (const other of others) nearest = Math.max(nearest, dot(vector, other));
    bands[band].push(vector);
    // A large town beside a larger one should still come before a village that stands alone.
    const room = Math.round(Math.max(6378 * Math.acos(Math.min(nearest, 1)), Math.min(most / 25, 60)));
    const level = TOWN_LEVELS.findIndex(({ kilometres }) => room >= kilometres);
    if (level < 0) continue;
    const row = [
      name.split(/,| - | \/ /)[0],
      Number(latitude.toFixed(3)),
      Number(longitude.toFixed(3)),
      room,
      ...(featureCode === 'PPLC' ? [1] : []),
    ];
    (files[townCellOf(level, latitude, longitude)] ??= { notice: TOWN_NOTICE, towns: [] }).towns.push(row);
  }
  files[townCellOf(0, 0, 0)].cells = Object.keys(files).sort();
  return files;
}
