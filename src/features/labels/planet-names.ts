import { unproject, type Viewport } from '../../geo/viewport.ts';
import { PlanetError } from '../../core/errors.ts';
import { causedBy } from '../../core/problems.ts';
import { memoize } from '../../core/memoize.ts';
import {
  countryName,
  featureCandidates,
  radiusForRoom,
  regionCandidate,
  townCandidates,
  type Candidate,
} from '../../data/labels/candidates.ts';
import { openCountries, openNames } from '../../model/layers/assets.ts';
import { TOWN_LEVELS, townCellOf, type FeatureFile, type TownCell } from '../../data/places/files.ts';
import type { Countries } from '../../data/regions/countries.ts';
import { Resource } from '../../io/resource.ts';
import { bodyOf } from '../../spec/real-worlds.ts';
import type { PlanetSettings } from '../../spec/settings.ts';

/** The picture is sampled on a grid with this many steps a side, to find which cells of town names it shows. */
const STEPS = 8;
/** The globe's radius in CSS pixels at which the first town gets a label. */
const FIRST_TOWN_RADIUS = 380;

// Candidates are cached, because a new object would make its label be created and placed again.
const ofCell = memoize(townCandidates);
const ofCountries = memoize<Countries, Map<string | undefined, Candidate[]>>(() => new Map());

function cellsInView(viewport: Viewport): string[] {
  const { width, height, radius } = viewport;
  const levels = [...TOWN_LEVELS.keys()].filter(
    (level) =>
      radius >= (level === 0 ? FIRST_TOWN_RADIUS : radiusForRoom(TOWN_LEVELS[level - 1]?.kilometres as number)),
  );
  const places = Array.from({ length: levels.length > 1 ? (STEPS + 1) ** 2 : 0 }, (_, index) =>
    unproject(viewport, {
      x: (width * (index % (STEPS + 1))) / STEPS,
      y: (height * Math.floor(index / (STEPS + 1))) / STEPS,
    }),
  );
  const cells = levels.flatMap((level) =>
    [viewport, ...places].flatMap((place) =>
      place && (level === 0 || place !== viewport) ? townCellOf(level, place.latitude, level && place.longitude) : [],
    ),
  );
  return [...new Set(cells)].sort();
}

/** Loads the names that a planet's own labels need at its zoom, the most important first. */
export class PlanetNames extends Resource<readonly Candidate[]> {
  follow(settings: PlanetSettings, viewport: Viewport, lang: string | undefined, highlighted: readonly string[]): void {
    const { preset, assets } = settings.values;
    const body = bodyOf(preset);
    const cells = body === 'earth' ? cellsInView(viewport) : [];
    this.want({
      identity: `${assets} ${body} ${lang} ${cells} ${highlighted}`,
      async load(until) {
        const open = <Json>(file: string) => openNames<Json>(file, settings, until);
        if (body !== 'earth')
          return featureCandidates(await open<FeatureFile>(`${body}.json`), body).sort((a, b) => a.from - b.from);
        const [first, ...others] = cells;
        const [countries, world] = await Promise.all([openCountries(settings, until), first && open<TownCell>(first)]);
        const towns = world
          ? [world, ...(await Promise.all(others.filter((cell) => world.cells?.includes(cell)).map(open<TownCell>)))]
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
        return [...ranked, ...towns.flatMap(ofCell)].sort((a, b) => a.from - b.from);
      },
      describe: (cause) =>
        new PlanetError(
          'place',
          causedBy(cause, '<flat-planet> could not load the names for its labels from', 'labels'),
        ),
    });
  }
}
