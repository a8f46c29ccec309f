import { GEOMETRIES, markFor } from '../data/channels.ts';
import type { Drawing } from '../data/drawing.ts';
import type { Feature } from '../data/feature.ts';
import { marksOf } from './mark.ts';

/** The features of a layer that show at its time, mark by mark. */
export function* featuresOf(drawing: Drawing): Generator<Feature> {
  for (const geometry of GEOMETRIES) yield* markFor(marksOf(drawing), geometry).features(drawing);
}
