import { byFrequency } from '../../core/collections.ts';
import type { Place } from '../../core/place.ts';
import {
  GEOGRAPHY_IN_FILE,
  GEOGRAPHY_LANGUAGES,
  GEOGRAPHY_LEVELS,
  geographyFileOf,
  geographyLabelsOf,
  placeKey,
} from '../../data/places/files.ts';
import { groupBy, type Town } from './divisions.ts';
import { degreesBetween, Outline, vectorOf } from './geography-shape.ts';
import { ALSO_CALLED, COMPOSED, ISLANDS_OF, readGeography, type Landform } from './geography-source.ts';

// Makes the files of continents, seas, islands, deserts and ranges: one set to look them up, and one for their labels.

const notice = 'Natural Earth. Public domain.';
/** Features with one name are parts of one thing if their circles are no more than this many degrees apart. */
const WIDEST_GAP = 8;

/** Lesser features are known only by their English names, and so are most of those in the polar regions. */
function translationsOf({ rank, kind, polygons, translations }: Landform): Landform['translations'] {
  const [, latitude] = polygons[0][0][0];
  const lastRank = Math.abs(latitude) > 66 || latitude < -55 ? 2 : /sea|gulf|strait|island|range/.test(kind) ? 5 : 4;
  return rank <= lastRank ? translations : {};
}

/** The value of `Shard.geography` for each key. */
export type GeographyKeys = Map<string, string>;

/** Something to look up. `names` count fully, and `otherNames` are foreign or shortened. */
interface Named extends Pick<Landform, 'name' | 'kind' | 'rank'> {
  readonly names: readonly string[];
  readonly otherNames: readonly string[];
  readonly parts: readonly Landform[];
}

/** Words that people add to a name of each kind, or leave off: "Sahara Desert", "Gobi". */
const GENERIC: Readonly<Record<string, readonly string[]>> = {
  desert: ['Desert'],
  range: ['Mountains', 'Range', 'Mountain Range'],
  island: ['Island'],
  islands: ['Islands', 'Island', 'Archipelago'],
  peninsula: ['Peninsula'],
  plateau: ['Plateau'],
};
/** Without its generic word, such a name would be an ordinary word, or would mean something else. */
const NO_NAME_ALONE =
  /^(\S{1,3}|.*(ern|an|ese|ic|ay)|(north|south|great|central|new|prince|king|queen|lesser|san|st\.) .*|north|south|long|bear|king|blue|coast|front|rocky|salt|line|flood|mill|horn|cape|ross|banks|scott|jones|smith|martin|crystal|channel|society|virgin|victoria|colorado|columbia|alaska|yukon|elephant|kangaroo|mafia|commander|loyalty|admiralty|executive committee|birch|caribou|loess|fraser)$/i;
/** The words for seas and oceans in other languages, which people leave off the best-known ones: "Méditerranée". */
const FOREIGN_SEA = /^(mer|mare?|oc[ée]ano?|morze) (des |de |dei |do |del )?/i;
const FOREIGN_RANGE =
  /^(cordill\S+|cordilheira|monts|montes|monti|montagnes|monta[ñn]h?as|d[ée]s\S*erto?) (de los |des |del |de |du |do |dos |delle )?/i;

function namedOf(parts: readonly Landform[]): Named {
  const [{ name, kind, rank }] = parts;
  const words = GENERIC[kind] ?? [];
  const stem = name.replace(new RegExp(` (${words.join('|')})$`), '');
  const translated = Object.values(translationsOf(parts[0]));
  const isFamousSea = /^(Pacific|Atlantic|Arctic|Mediterranean|Caribbean|Baltic|Adriatic|Aegean|Caspian) /.test(name);
  const generic = isFamousSea ? FOREIGN_SEA : rank <= 1 ? FOREIGN_RANGE : /^$/;
  const names = [name, ...(ALSO_CALLED[name] ?? [])];
  return {
    name,
    kind,
    rank,
    names,
    otherNames: [
      ...(NO_NAME_ALONE.test(stem) ? [] : [stem]),
      ...[stem, ...names.slice(1)].flatMap((each) => words.map((word) => `${each} ${word}`)),
      ...(kind.startsWith('island') ? [`Island of ${stem}`] : []),
      ...translated.flatMap((each) => [each, each.replace(generic, '')]),
    ],
    parts,
  };
}

/** Joins the features that the source has in pieces, such as the North and the South Pacific. */
function joinedParts(namesakes: readonly Landform[]): Landform[][] {
  if (namesakes.length === 1) return [[...namesakes]];
  const [first, ...others] = namesakes.map((each) => new Outline([each]).circle);
  const touchFirst = others.every(
    (other) => degreesBetween(vectorOf(first), vectorOf(other)) < first.radius + other.radius + WIDEST_GAP,
  );
  return touchFirst ? [[...namesakes]] : namesakes.map((each) => [each]);
}

function thingsToLookUp(all: readonly Landform[], kept: readonly Landform[]): Named[] {
  const called = (names: readonly string[] = []) => all.filter(({ name }) => names.includes(name));
  const whole = [...groupBy(kept, ({ name }) => name).values()]
    .flatMap(joinedParts)
    .map((parts) => namedOf([...parts, ...called(ISLANDS_OF[parts[0].name])]));
  const halves = called(['Pacific Ocean', 'Atlantic Ocean']).map((part) => {
    const name = `${new Outline([part]).circle.latitude > 0 ? 'North' : 'South'} ${part.name}`;
    return { ...part, name, names: [name, name.replace(' Ocean', '')], otherNames: [], parts: [part] };
  });
  const composed = Object.entries(COMPOSED).map(([name, { kind, parts, otherNames }]) => ({
    name,
    kind,
    rank: 0,
    names: [name],
    otherNames,
    parts: called(parts),
  }));
  return [...composed, ...halves, ...whole];
}

const rounded = (degrees: number) => Number(degrees.toFixed(2));

/** The countries that have towns on a feature, so that "Sierra Nevada, Spain" can be told from its namesake. */
function countriesOn(outline: Outline, towns: readonly Town[]): string {
  const isNear = ({ latitude, longitude }: Town) =>
    outline.shapes.some(
      ({ west, east, south, north }) =>
        latitude >= south && latitude <= north && longitude >= west && longitude <= east,
    );
  const { latitude, radius } = outline.circle;
  const near = towns.filter((town) => Math.abs(town.latitude - latitude) <= radius && isNear(town));
  const some = near.filter((_, index) => index % Math.ceil(near.length / 600) === 0);
  const inside = some.filter((town) => outline.contains([town.longitude, town.latitude]));
  return byFrequency((inside.length > 0 ? inside : some).map(({ country }) => country))
    .map(([country]) => country)
    .join(' ');
}

/** A group of islands or a continent is centred as a whole. The middle of a curved range or sea may lie outside it. */
function middleOf({ kind }: Pick<Landform, 'kind'>, outline: Outline): Place {
  const { circle } = outline;
  const isCentred = /islands|continent/.test(kind) || outline.contains([circle.longitude, circle.latitude]);
  return isCentred ? circle : outline.heart();
}

function lookupFiles(things: readonly Named[], towns: readonly Town[]) {
  const files: Record<string, { notice: string; features: unknown[] }> = {};
  const ids = new Map<string, string[]>();
  for (const [number, thing] of things.entries()) {
    const { name, kind, rank, parts } = thing;
    const outline = new Outline(parts);
    const { latitude, longitude } = middleOf(thing, outline);
    const outermost = outline
      .outermost(rank <= 1 ? 32 : rank <= 4 ? 12 : 8)
      .flatMap((place) => [place.longitude, place.latitude].map((degrees) => Math.round(100 * degrees)));
    const countries = rank === 0 ? '' : countriesOn(outline, towns);
    const numbers = [latitude, longitude, outline.circle.radius].map(rounded);
    (files[geographyFileOf(number)] ??= { notice, features: [] }).features[number % GEOGRAPHY_IN_FILE] = [
      name,
      kind,
      rank,
      ...numbers,
      countries,
      outermost,
    ];
    const own = new Set(thing.names.map(placeKey));
    for (const key of new Set([...own, ...thing.otherNames.map(placeKey)]))
      if (key) ids.set(key, [...(ids.get(key) ?? []), `${own.has(key) ? '' : '-'}${number}`]);
  }
  const isOther = (id: string) => Number(id.startsWith('-'));
  const keys: GeographyKeys = new Map(
    [...ids].map(([key, each]) => [key, each.sort((a, b) => isOther(a) - isOther(b)).join(' ')]),
  );
  return { files, keys };
}

/** Where an atlas prints these names, as latitude and longitude: in open water, or clear of the large countries' names. */
const LABEL_PLACES: Readonly<Record<string, readonly (readonly [number, number])[]>> = {
  'Pacific Ocean': [
    [18, -142],
    [-24, -122],
  ],
  'Atlantic Ocean': [
    [29, -42],
    [-27, -14],
  ],
  'Indian Ocean': [[-22, 78]],
  'Southern Ocean': [[-62, 5]],
  'Arctic Ocean': [[82, -160]],
  'Mediterranean Sea': [[34.6, 18.5]],
  Europe: [[50, 16]],
};

/** The kinds that get labels. Coasts, plains, basins and so on would crowd the map. */
const LABELLED = /^(continent|ocean|sea|gulf|bay|strait|reef|islands?|desert|range|plateau)$/;
/** Groups that are made of other groups, and islands that a country's label already stands for. */
const UNLABELLED =
  /^(Malay Archipelago|West Indies|British Isles|Great Britain|(Greater|Lesser) Sunda Islands|Greater Antilles|Canadian Arctic Archipelago|Hispaniola|Timor|Trinidad|Virgin Islands|Svalbard|Micronesia|Western Plateau|Northwest Passage)$/;

function labelFiles(kept: readonly Landform[]) {
  const isLabelled = ({ name, kind }: Landform) => LABELLED.test(kind) && !UNLABELLED.test(name);

  const features = [...groupBy(kept.filter(isLabelled), ({ name }) => name).values()].flatMap(joinedParts);
  const labels = features.flatMap((parts) => {
    const [feature] = parts;
    const outline = new Outline(parts);
    const heart = outline.heart();
    const { radius } = outline.circle;
    // A narrow sea has less room for a label than its length suggests. A label may overhang an island or a range.
    const across = /sea|gulf|bay|strait/.test(feature.kind)
      ? Math.min(2 * radius, 3 * heart.clearance)
      : Math.min(radius, 60);
    // The middle of a long chain of islands may lie far from all of them.
    const { latitude, longitude } = feature.kind === 'islands' && radius < 5 ? outline.circle : heart;
    const places = LABEL_PLACES[feature.name] ?? [[latitude, longitude]];
    return places.map((place) => ({ feature, numbers: [...place, Math.max(across, 0.05)].map(rounded) }));
  });
  const files: Record<string, unknown> = {};
  const levelOf = (rank: number) => GEOGRAPHY_LEVELS.findLastIndex((first) => rank >= first);
  for (const [level, own] of groupBy(labels, ({ feature }) => levelOf(feature.rank))) {
    const rows = own.map(({ feature: { name, kind, rank }, numbers }) => [name, kind, rank, ...numbers]);
    files[geographyLabelsOf(level)] = { notice, labels: rows };
    for (const language of GEOGRAPHY_LANGUAGES)
      files[geographyLabelsOf(level, language)] = own.map(({ feature }) => {
        const name = translationsOf(feature)[language] ?? '';
        return name === feature.name ? '' : name;
      });
  }
  return files;
}

export function geographyFiles(towns: readonly Town[]) {
  const { all, kept } = readGeography();
  const things = thingsToLookUp(all, kept);
  const { files, keys } = lookupFiles(things, towns);
  const wellKnown = things.flatMap(({ rank, names }) => (rank <= 3 ? names : []));
  return { files: { ...files, ...labelFiles(kept) }, keys, wellKnown };
}
