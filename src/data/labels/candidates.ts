import { direction, RADIANS_PER_DEGREE, type Vector } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';
import type { Body } from '../../spec/real-worlds.ts';
import { kilometresPerDegree } from '../../spec/radius.ts';
import type { FeatureFile, GeographyLabels, TownCell } from '../places/files.ts';
import type { Region } from '../regions/region.ts';

/** Something on a planet that could get a label, and the zoom from which it does. */
export interface Candidate {
  /** Space-separated part names, by which a page styles the label with `::part()`. */
  readonly kind: string;
  readonly vector: Vector;
  /** The globe's radius, in CSS pixels, from which the label shows. A lower number also wins where labels collide. */
  readonly from: number;
  /** The globe's radius from which the label is hidden again, because the feature fills the view. */
  readonly until?: number;
  /** The width of an area, in radians. The label lies on the area if it fits, and beside it otherwise. */
  readonly across?: number;
  /** The width in CSS pixels of the mark that the label lies beside. */
  readonly mark?: number;
  /** True if the label draws its own dot as that mark. */
  readonly hasDot?: boolean;
  /** True if the label may move a line up or down on its area, to keep clear of other labels. */
  readonly mayShift?: boolean;
  /** True if no label may cover the area but its own, for as long as the area is small on screen. */
  readonly isKeptClear?: boolean;
  /** The area or the line that the label names. When `vector` is out of view, the label moves to a part that shows. */
  readonly region?: Region;
  readonly ends?: Float32Array;
  text(): string;
}

/** A town gets its label once the free ground around it is this many CSS pixels wide. */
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

/** In degrees. A region that is narrower gets its label as if it were this wide. */
const LEAST_EXTENT = 0.3;

/** A region gets its label once the longest word of its name nearly fits on it. */
export function regionCandidate(region: Region, kind: string, text: string): Candidate {
  const { middle, extent } = region;
  const longestWord = Math.max(...text.split(/\s/).map(({ length }) => length));
  const radians = Math.max(extent, LEAST_EXTENT) * RADIANS_PER_DEGREE;
  return {
    kind,
    vector: direction(...middle),
    from: (8 + 2.2 * longestWord) / radians,
    across: Infinity,
    region,
    text: () => text,
  };
}

/** A region counts as small if the median region of its layer is this many times as wide. */
const SMALL_REGION = 3;

/**
 * A label on a small region, such as Berlin among the German states, would hide its colour. So it gets a label beside it,
 * at the same zoom as the others, and their labels may move out of its way.
 */
export function sparingSmallRegions(candidates: Candidate[]): Candidate[] {
  const extents = Float64Array.from(candidates, ({ region }) => region?.extent ?? 0).sort();
  const least = (extents[extents.length >> 1] ?? 0) / SMALL_REGION;
  if (!((extents[0] as number) < least)) return candidates;
  return candidates.map((candidate) => {
    const region = candidate.region as Region;
    if (region.extent >= least) return { ...candidate, mayShift: true };
    const from = (candidate.from * Math.max(region.extent, LEAST_EXTENT)) / Math.max(2 * least, LEAST_EXTENT);
    return { ...candidate, from, across: region.extent * RADIANS_PER_DEGREE, isKeptClear: true };
  });
}

/** A country's name in the page's language, in the short form that an atlas would print. */
export function countryName({ name, code }: Region, lang: string | undefined): string {
  const local =
    code &&
    lang &&
    !lang.startsWith('en') &&
    new Intl.DisplayNames(lang, { type: 'region', fallback: 'none' }).of(code);
  return local || ({ CD: 'DR Congo', CG: 'Congo' }[code ?? ''] ?? name.replace(/ \(.*/, ''));
}

/** The widths in CSS pixels from which craters and other areas get a label, and at which they lose it again. */
const [CRATER_PIXELS, AREA_PIXELS, WIDEST_PIXELS] = [22, 55, 2500];
/**
 * Well-known features, which are labelled early. By size alone, large eroded craters that are hard to see would come
 * first.
 */
const LANDMARKS =
  /^(Tycho|Copernicus|Plato|Kepler|Aristarchus|Clavius|Ptolemaeus|Grimaldi|Langrenus|Theophilus|Aristoteles|Tsiolkovskiy|Sinus Iridum|Gale|Jezero|Gusev|Valles Marineris|Caloris Planitia|Kuiper|Hokusai|Debussy|Rachmaninoff)$/;

/** By rank: the globe's radius in CSS pixels from which a sea gets its label. Features on land come later. */
const RANK_RADII = [90, 280, 520, 900, 1500, 2400, 3600, 5000];
const LAND_LATER = 1.5;
/** On a larger globe, the countries' labels take the place of the continents'. */
const LAST_CONTINENT_RADIUS = 100;

export const radiusForRank = (rank: number): number => RANK_RADII[rank] ?? 8000;

/** Continents, seas, islands, deserts and ranges. `names` are their names in the page's language. */
export function geographyCandidates({ labels }: GeographyLabels, names: readonly string[]): Candidate[] {
  return labels.map(([english, kind, rank, latitude, longitude, degrees], index) => {
    const text = names[index] || english;
    const across = degrees * RADIANS_PER_DEGREE;
    const isWater = /ocean|sea|gulf|bay|strait/.test(kind);
    const longestWord = Math.max(...text.split(/\s/).map(({ length }) => length));
    const byRank = radiusForRank(kind === 'islands' ? Math.max(rank, 1) : rank);
    return {
      kind: kind === 'continent' ? kind : `area ${isWater ? 'water' : 'land'} ${kind}`,
      vector: direction(longitude, latitude),
      from: Math.max(kind === 'continent' ? 0 : isWater ? byRank : LAND_LATER * byRank, (4 * longestWord) / across),
      until: kind === 'continent' ? LAST_CONTINENT_RADIUS : Math.max(WIDEST_PIXELS / across, 4 * byRank),
      across: Infinity,
      mayShift: kind !== 'continent',
      text: () => text,
    };
  });
}

export function featureCandidates({ features }: FeatureFile, body: Body): Candidate[] {
  return features.map(([name, kind, latitude, longitude, kilometres]) => {
    // A landing site has no size, so it ranks as a crater of 12 km.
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
