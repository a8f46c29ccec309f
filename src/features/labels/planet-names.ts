import { nearestRadius } from '../../geo/ground-in-view.ts';
import { isSlanted, unproject, type Viewport } from '../../geo/viewport.ts';
import { PlanetError } from '../../core/errors.ts';
import { causedBy } from '../../core/problems.ts';
import type { Place } from '../../core/place.ts';
import { memoize } from '../../core/memoize.ts';
import {
  countryName,
  featureCandidates,
  geographyCandidates,
  radiusForRank,
  radiusForRoom,
  regionCandidate,
  townCandidates,
  vectorOf,
  type Candidate,
} from '../../data/labels/candidates.ts';
import { openCountries, openNames } from '../../model/layers/assets.ts';
import {
  GEOGRAPHY_LANGUAGES,
  GEOGRAPHY_LEVELS,
  geographyLabelsOf,
  type GeographyLabels,
  TOWN_LEVELS,
  townCellOf,
  type FeatureFile,
  type TownCell,
} from '../../data/places/files.ts';
import type { Countries } from '../../data/regions/countries.ts';
import { Resource } from '../../io/resource.ts';
import { namedWorldOf } from '../../spec/named-world.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { roomAt } from './label-spots.ts';

/** The picture is sampled on a grid with this many steps a side, to find which cells of town names it shows. */
const STEPS = 8;
/** The globe's radius in CSS pixels at which the first town gets a label. */
const FIRST_TOWN_RADIUS = 380;

// Candidates are cached, because a new object would make its label be created and placed again.
const ofCell = memoize(townCandidates);
const ofCountries = memoize<Countries, Map<string | undefined, Candidate[]>>(() => new Map());
const ofGeography = memoize<GeographyLabels, Map<string | undefined, Candidate[]>>(() => new Map());

const byZoom = (candidates: readonly Candidate[]): Candidate[] => candidates.toSorted((a, b) => a.from - b.from);

/** The labels of continents, seas, islands, deserts and ranges at one level of detail. */
async function geographyOf(level: number, lang: string | undefined, open: <Json>(file: string) => Promise<Json>) {
  const language = GEOGRAPHY_LANGUAGES.find((each) => each === lang?.split('-')[0]);
  const [file, names] = await Promise.all([
    open<GeographyLabels>(geographyLabelsOf(level)),
    language ? open<string[]>(geographyLabelsOf(level, language)) : [],
  ]);
  const byLanguage = ofGeography(file);
  if (!byLanguage.has(language)) byLanguage.set(language, geographyCandidates(file, names));
  return byLanguage.get(language) as Candidate[];
}

const radiusForLevel = (level: number): number =>
  level === 0 ? FIRST_TOWN_RADIUS : radiusForRoom(TOWN_LEVELS[level - 1]?.kilometres as number);

/** False if a place is too far from a camera for the towns of a level to get labels there. */
function showsLevel(viewport: Viewport, place: Place, level: number): boolean {
  if (!isSlanted(viewport)) return true;
  const { facing, depth = 1 } = viewport.projection.projector(viewport)(vectorOf(place));
  return (viewport.radius / depth) * roomAt(facing) >= radiusForLevel(level);
}

function cellsInView(viewport: Viewport): string[] {
  const { width, height } = viewport;
  const levels = [...TOWN_LEVELS.keys()].filter((level) => nearestRadius(viewport) >= radiusForLevel(level));
  const places = Array.from({ length: levels.length > 1 ? (STEPS + 1) ** 2 : 0 }, (_, index) =>
    unproject(viewport, {
      x: (width * (index % (STEPS + 1))) / STEPS,
      y: (height * Math.floor(index / (STEPS + 1))) / STEPS,
    }),
  );
  const cells = levels.flatMap((level) =>
    [viewport, ...places].flatMap((place) =>
      place && (level === 0 || (place !== viewport && showsLevel(viewport, place, level)))
        ? townCellOf(level, place.latitude, level && place.longitude)
        : [],
    ),
  );
  return [...new Set(cells)].sort();
}

/** Loads the names that a planet's own labels need at its zoom, the most important first. */
export class PlanetNames extends Resource<readonly Candidate[]> {
  follow(settings: PlanetSettings, viewport: Viewport, lang: string | undefined, highlighted: readonly string[]): void {
    const { assets } = settings.values;
    const body = namedWorldOf(settings);
    if (!body) return this.want(undefined);
    const levels = GEOGRAPHY_LEVELS.flatMap((rank, level) =>
      rank === 0 || nearestRadius(viewport) >= radiusForRank(rank) ? level : [],
    );
    const cells = body === 'earth' ? cellsInView(viewport) : [];
    this.want({
      identity: `${assets} ${body} ${lang} ${cells} ${levels} ${highlighted}`,
      async load(until) {
        const open = <Json>(file: string) => openNames<Json>(file, settings, until);
        if (body !== 'earth') return byZoom(featureCandidates(await open<FeatureFile>(`${body}.json`), body));
        const [first, ...others] = cells;
        const [countries, world, geography] = await Promise.all([
          openCountries(settings, until),
          first && open<TownCell>(first),
          Promise.all(levels.map((level) => geographyOf(level, lang, open))),
        ]);
        const towns = world
          ? await Promise.all(others.filter((cell) => world.cells?.includes(cell)).map(open<TownCell>))
          : [];
        const byLanguage = ofCountries(countries);
        if (!byLanguage.has(lang))
          byLanguage.set(
            lang,
            countries.regions.map((region) => regionCandidate(region, 'country', countryName(region, lang))),
          );
        // A highlighted country is the subject of the picture, so it ranks first however small it is.
        const ranked = (byLanguage.get(lang) ?? []).map((each, index) =>
          highlighted.includes(countries.regions[index]?.code ?? '') ? { ...each, from: each.from / 1e4 } : each,
        );
        // Seas and ranges take the room that countries and large towns leave, and small towns take what is left then.
        return [[...ranked, ...(world ? ofCell(world) : [])], geography.flat(), towns.flatMap(ofCell)].flatMap(byZoom);
      },
      describe: (cause) =>
        new PlanetError(
          'place',
          causedBy(cause, '<flat-planet> could not load the names for its labels from', 'labels'),
        ),
    });
  }
}
