import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Feature, Point } from 'geojson';
import { packLine } from '../outlines/pack-line.ts';

/** `bv` is the B-V colour index, which is empty if it is unknown. */
type Star = Feature<Point, { mag: number; bv: string }>;

const SUN_COLOR_INDEX = 0.65;

/** A camera's narrow view needs stars down to this magnitude, as a photograph of the night shows them. */
const FAINTEST = 6.6;

function starsOf(file: string): Star[] {
  const catalogue = createRequire(import.meta.url).resolve(`d3-celestial/data/${file}`);
  return JSON.parse(readFileSync(catalogue, 'utf8')).features;
}

function textOf(stars: readonly Star[]): string {
  const lineOf = (pairOf: (star: Star) => number[], grid: number) =>
    packLine(stars.map((star) => pairOf(star).map((part) => Math.round(part * grid))));
  const places = lineOf(({ geometry }) => geometry.coordinates, 20);
  const looks = lineOf(({ properties: { mag, bv } }) => [mag, bv === '' ? SUN_COLOR_INDEX : Number(bv)], 10);
  return JSON.stringify({ places, looks });
}

/** Writes the stars down to magnitude 6, and fainter ones for cameras, in the form that `features/sky/stars.ts` reads. */
export function write(folder: string): void {
  writeFileSync(`${folder}/stars.json`, textOf(starsOf('stars.6.json')));
  const faint = starsOf('stars.8.json').filter(({ properties: { mag } }) => mag > 6 && mag <= FAINTEST);
  writeFileSync(`${folder}/stars-faint.json`, textOf(faint));
}
