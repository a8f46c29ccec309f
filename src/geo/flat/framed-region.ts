import { clamp } from '../../core/math.ts';
import { placeOfVector } from '../../core/place.ts';
import type { FramedRegion } from '../../spec/settings.ts';
import { centredOn, circleAround, sampleOf } from '../framing.ts';
import { flatMapOf } from './index.ts';
import { INSETS, showsOf } from './insets.ts';

/** A circle with this radius, in degrees, is a hemisphere. */
const HEMISPHERE = 90;
/** However tall or wide a region is, its map is no taller than a square and no wider than a world map. */
const ASPECT_RATIOS = [1, 2] as const;
/** The share of a map's ground that must lie in the United States for the map to get insets. */
const MOSTLY = 0.97;
/** The ground must span this many degrees of the contiguous states, or it is not a map of the whole country. */
const LEAST_WIDTH = 30;

/** The insets that hold some of the ground, if that is the ground of the United States. */
function insetsFor(vectors: ArrayLike<number>): string[] {
  const sample = sampleOf(vectors);
  const mainland = sample
    .map((vector) => placeOfVector(vector))
    .filter(({ latitude, longitude }) => latitude > 24 && latitude < 49.5 && longitude > -125 && longitude < -66.5)
    .map(({ longitude }) => longitude);
  const outlying = sample.filter((vector) => INSETS.some((inset) => showsOf(inset)(vector)));
  const isUnitedStates =
    Math.max(...mainland) - Math.min(...mainland) > LEAST_WIDTH &&
    mainland.length + outlying.length >= MOSTLY * sample.length;
  // A sample could miss a small island, so all of the ground is searched.
  const holdsGround = (inset: (typeof INSETS)[number]) => {
    const shows = showsOf(inset);
    for (let at = 0; at < vectors.length; at += 3) if (shows(vectors, at)) return true;
    return false;
  };
  return isUnitedStates ? INSETS.filter(holdsGround).map(({ name }) => name) : [];
}

/** Describes the ground that `span="fit"` shows, as unit vectors. The result is `undefined` if no hemisphere holds it. */
export function framedRegionOf(vectors: ArrayLike<number>, mayHaveInsets = true): FramedRegion | undefined {
  if (vectors.length === 0 || circleAround(vectors).radius >= HEMISPHERE) return undefined;
  const insets = mayHaveInsets ? insetsFor(vectors) : [];
  const { across, down } = centredOn(vectors, flatMapOf('azimuthal', insets), 0, 0);
  // Rounding keeps the element's height still while live data changes its extent a little.
  return { insets, aspectRatio: clamp(Math.round((10 * across) / down) / 10 || 1, ...ASPECT_RATIOS) };
}
