import type { Feature, Geometry } from 'geojson';
import type { Pause } from '../../core/tasks.ts';

/**
 * Most large KML files list plain points that differ only in their name, description and position. A DOM of those is slow
 * to build and to read. So of each run of such placemarks only the first stays in the text, and the others copy its feature.
 */

/** What sets a placemark apart from the first of its run. */
export interface Repeat {
  readonly name: string;
  readonly description: string | undefined;
  readonly coordinates: number[];
}

/** The first placemark of a run gets this `id`, followed by the index of the run. */
const RUN_ID = 'flat-planet-run-';

/** Text that an XML parser would neither change nor refuse. */
const TEXT = String.raw`([^<>&\0-\x08\x0b-\x1f\ufffe\uffff]+)`;
const SPACE = String.raw`[ \t\r\n]*`;
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const element = (name: string, content: string): string => `<${name}>${content}</${name}>${SPACE}`;

const CDATA = String.raw`<!\[CDATA\[[^]*?(?:\]\]>|$)`;

/** Matches a plain placemark. It also matches a CDATA section, so that the text inside is passed over. */
const PLACEMARK = new RegExp(
  `${CDATA}|` +
    element(
      'Placemark',
      [
        element('name', TEXT),
        `(?:${element('description', TEXT)})?`,
        `(?:${element('styleUrl', TEXT)})?`,
        element('Point', SPACE + element('coordinates', `${SPACE}(${NUMBER}(?:,${NUMBER}){1,2})${SPACE}`)),
      ].reduce((all, part) => all + part, SPACE),
    ),
  'g',
);

/** The text that is left, and the repeats that were taken out of it, by the `id` of the first placemark of their run. */
export async function withoutRepeats(text: string, pause: Pause) {
  const repeats = new Map<unknown, Repeat[]>();
  let rest = '';
  let [copied, count] = [0, 0];
  let run: { start: number; end: number; kind: string; repeats: Repeat[] } | undefined;
  for (const { index, 0: whole, 1: name, 2: description, 3: style, 4: position = '' } of text.matchAll(PLACEMARK)) {
    if (!name) continue;
    const [end, kind] = [index + whole.length, `${description ? 'described' : 'bare'} ${style ?? ''}`];
    if (run?.end === index && run.kind === kind) {
      if (run.repeats.push({ name, description, coordinates: position.split(',').map(Number) }) === 1) {
        const id = RUN_ID + repeats.size;
        repeats.set(id, run.repeats);
        rest += text.slice(copied, run.start) + text.slice(run.start, index).replace('>', ` id="${id}">`);
      }
      copied = run.end = end;
    } else run = { start: index, end, kind, repeats: [] };
    if (++count % 500 === 0) await pause();
  }
  return { rest: rest + text.slice(copied), repeats };
}

/** The features of a whole run, from the feature of its first placemark. */
export function featuresOfRun(first: Feature<Geometry | null>, repeats: readonly Repeat[]) {
  delete first.id;
  const featureOf = ({ name, description, coordinates }: Repeat): Feature => ({
    type: 'Feature',
    geometry: { type: 'Point', coordinates },
    properties: description ? { ...first.properties, name, description } : { ...first.properties, name },
  });
  return [first, ...repeats.map(featureOf)];
}
