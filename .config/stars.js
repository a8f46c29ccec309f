import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { packLine } from './pack-line.js';

const CATALOGUE = createRequire(import.meta.url).resolve('d3-celestial/data/stars.6.json');

/** The stars to magnitude 6, as `src/features/sky/stars.ts` reads them. The sun's colour stands in where one is not known. */
export function writeStars(folder) {
  const { features } = JSON.parse(readFileSync(CATALOGUE, 'utf8'));
  const lineOf = (pairOf, grid) =>
    packLine(features.map((star) => pairOf(star).map((part) => Math.round(part * grid))));
  const places = lineOf(({ geometry }) => geometry.coordinates, 20);
  const looks = lineOf(({ properties: { mag, bv } }) => [mag, bv === '' ? 0.65 : Number(bv)], 10);
  writeFileSync(`${folder}/stars.json`, JSON.stringify({ places, looks }));
}
