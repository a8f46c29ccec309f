import { direction, RADIANS_PER_DEGREE, type Vector } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';
import type { Body } from '../../spec/real-worlds.ts';
import { kilometresPerDegree } from '../places/bodies.ts';
import type { FeatureFile, TownCell } from '../places/files.ts';
import type { Region } from '../regions/region.ts';

/** What could be labelled on a planet, and from which zoom on. */

export interface Candidate {
  /** Words for `::part()`. */
  readonly kind: string;
  readonly vector: Vector;
  /** The disc's radius, in CSS pixels, from which it has a label. The lower, the more important. */
  readonly from: number;
  /** The radius from which it is too large to have a middle. */
  readonly until?: number;
  /** In radians, of something with an area. A label lies on it where there is room, and else beside it. */
  readonly across?: number;
  /** In CSS pixels, of a mark that a label lies beside. */
  readonly mark?: number;
  /** Whether the label brings that mark itself. */
  readonly hasDot?: boolean;
  /** The area or the line that it names. When `vector` is out of view, the label moves to a part that shows. */
  readonly region?: Region;
  readonly ends?: Float32Array;
  text(): string;
}

/** A town has a label once its room is so many pixels. */
const TOWN_PIXELS = 72;
const EARTH_KILOMETRES = 6378;

export const vectorOf = ({ latitude, longitude }: Place): Vector => direction(longitude, latitude);

export const radiusForRoom = (kilometres: number): number => (TOWN_PIXELS * EARTH_KILOMETRES) / kilometres;

/** Towns come only after the countries, since a small globe has no room for both. */
const FIRST_TOWN_RADIUS = 260;

export const townCandidates = ({ towns }: TownCell): Candidate[] =>
  towns.map(([name, latitude, longitude, room, isCapital]) => ({
    kind: isCapital ? 'town capital' : 'town',
    vector: direction(longitude, latitude),
    from: radiusForRoom(room) + FIRST_TOWN_RADIUS * Math.min(room / 2500, 1),
    mark: 5,
    hasDot: true,
    text: () => name,
  }));

/** Its name may be somewhat wider than it is. */
export function regionCandidate(region: Region, kind: string, text: string): Candidate {
  const { middle, extent } = region;
  const longestWord = Math.max(...text.split(/\s/).map(({ length }) => length));
  const radians = Math.max(extent, 0.3) * RADIANS_PER_DEGREE;
  return {
    kind,
    vector: direction(...middle),
    from: (8 + 2.2 * longestWord) / radians,
    across: Infinity,
    region,
    text: () => text,
  };
}

/** In the page's language, and as short as an atlas has it. */
export function countryName({ name, code }: Region, lang: string | undefined): string {
  const local =
    code &&
    lang &&
    !lang.startsWith('en') &&
    new Intl.DisplayNames(lang, { type: 'region', fallback: 'none' }).of(code);
  return local || ({ CD: 'DR Congo', CG: 'Congo' }[code ?? ''] ?? name.replace(/ \(.*/, ''));
}

/** A crater has a label once it is so many pixels across. Plains and valleys have no clear edge, and wait for more. */
const [CRATER_PIXELS, AREA_PIXELS, WIDEST_PIXELS] = [22, 55, 2500];
/** Size alone would put ruins that nobody can make out before the landmarks. */
const LANDMARKS =
  /^(Tycho|Copernicus|Plato|Kepler|Aristarchus|Clavius|Ptolemaeus|Grimaldi|Langrenus|Theophilus|Aristoteles|Tsiolkovskiy|Sinus Iridum|Gale|Jezero|Gusev|Valles Marineris|Caloris Planitia|Kuiper|Hokusai|Debussy|Rachmaninoff)$/;

export function featureCandidates({ features }: FeatureFile, body: Body): Candidate[] {
  return features.map(([name, kind, latitude, longitude, kilometres]) => {
    // A landing site has no size, and matters more than a crater of its size would.
    const across = ((kilometres || 12) / kilometresPerDegree(body)) * RADIANS_PER_DEGREE;
    const common = { vector: direction(longitude, latitude), text: () => name };
    if (kilometres === 0) return { ...common, kind, from: CRATER_PIXELS / across, mark: 5, hasDot: true };
    const isClear = /crater|mons|mare|oceanus|patera|tholus/.test(kind);
    return {
      ...common,
      kind: kind === 'crater' ? kind : `area ${kind}`,
      from:
        (LANDMARKS.test(name)
          ? Math.min(CRATER_PIXELS, 250 * across)
          : kind === 'crater'
            ? CRATER_PIXELS * Math.max(kilometres / 110, 1) ** 1.3
            : isClear
              ? AREA_PIXELS / 1.6
              : 2 * AREA_PIXELS) / across,
      until: WIDEST_PIXELS / across,
      across: kind === 'crater' ? across : Infinity,
    };
  });
}
