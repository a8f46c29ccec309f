import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Feature, Point } from 'geojson';
import { packLine } from '../outlines/pack-line.ts';

/** `bv` is the B-V colour index, which is empty if it is unknown. */
type Star = Feature<Point, { mag: number; bv: string }>;

const SUN_COLOR_INDEX = 0.65;

/** Writes the stars down to magnitude 6, in the form that `features/sky/stars.ts` reads. */
export function write(folder: string): void {
  const catalogue = createRequire(import.meta.url).resolve('d3-celestial/data/stars.6.json');
  const stars: Star[] = JSON.parse(readFileSync(catalogue, 'utf8')).features;
  const lineOf = (pairOf: (star: Star) => number[], grid: number) =>
    packLine(stars.map((star) => pairOf(star).map((part) => Math.round(part * grid))));
  const places = lineOf(({ geometry }) => geometry.coordinates, 20);
  const looks = lineOf(({ properties: { mag, bv } }) => [mag, bv === '' ? SUN_COLOR_INDEX : Number(bv)], 10);
  writeFileSync(`${folder}/stars.json`, JSON.stringify({ places, looks }));
}
