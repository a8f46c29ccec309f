import { gpxGen } from '@tmcw/togeojson';
import type { Feature, Position } from 'geojson';
import type { LongText } from '../../core/long-text.ts';
import type { Pause } from '../../core/tasks.ts';

/**
 * Reads GPX. A track may have 100,000 points, and a DOM of those would stall the page for a second. So runs of plain
 * track points are taken out of the text before it is parsed, and a placeholder point stands for each run.
 */

const SLICE_CHARACTERS = 250_000;
/** The latitude that marks a placeholder. Its longitude is the index of its run. */
const PLACEHOLDER = 1e99;

const DEGREES = String.raw`"(-?\d+(?:\.\d*)?)"`;
const CHILDREN = String.raw`[^<]*(?:<(?!/?trkpt|!)[^<]*)*`;
/** Matches a track point with no comment inside. It captures a latitude and a longitude, or the two in reverse. */
const POINT = new RegExp(
  String.raw`<trkpt\s+(?:lat=${DEGREES}\s+lon=${DEGREES}|lon=${DEGREES}\s+lat=${DEGREES})\s*(?:/>|>${CHILDREN}</trkpt>)\s*`,
  'g',
);

/** The text that is left, and the positions of each run. A run's first point stays in the text, because a segment with only one point would be left out. */
export async function withoutTrackPoints(text: LongText, pause: Pause): Promise<{ rest: string; runs: Position[][] }> {
  const runs: Position[][] = [];
  let rest = '';
  for (let from = 0; from < text.length; from += SLICE_CHARACTERS, await pause()) {
    const slice = text.slice(from, from + SLICE_CHARACTERS);
    let [end, run]: [number, Position[] | undefined] = [0, undefined];
    for (const { index, 0: whole, 1: north, 2: east, 3: eastFirst, 4: northLast } of slice.matchAll(POINT)) {
      if (end === 0 || index > end) {
        rest += slice.slice(end, index + whole.length);
        run = undefined;
      } else {
        if (!run) rest += `<trkpt lat="${PLACEHOLDER}" lon="${runs.push((run = [])) - 1}"/>`;
        run.push([Number(east ?? eastFirst), Number(north ?? northLast)]);
      }
      end = index + whole.length;
    }
    rest += slice.slice(end);
  }
  return { rest, runs };
}

/** The features of a document whose placeholders stand for `runs`. */
export async function readGpx(xml: Document, runs: readonly Position[][], pause: Pause): Promise<Feature[]> {
  const restored = (line: Position[]): Position[] =>
    line.reduce<Position[]>((all, position) => {
      for (const each of (position[1] === PLACEHOLDER && runs[position[0] as number]) || [position]) all.push(each);
      return all;
    }, []);
  const features = [];
  for (const feature of gpxGen(xml)) {
    const { geometry, properties } = feature;
    if (geometry.type === 'LineString') geometry.coordinates = restored(geometry.coordinates);
    if (geometry.type === 'MultiLineString') geometry.coordinates = geometry.coordinates.map(restored);
    // These are lists with a time or a heart rate for each point, which a globe does not show.
    delete properties?.coordinateProperties;
    features.push(feature);
    await pause();
  }
  return features;
}
