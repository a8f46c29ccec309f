import { vectorsOfCircle } from '../../geo/framing.ts';
import { PlanetError } from '../../core/errors.ts';
import { direction, dot, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { problem, warnOnce } from '../../core/problems.ts';
import { shorten, unquote } from '../../core/text.ts';
import { openGazetteer } from '../../model/layers/gazetteer.ts';
import { openNames } from '../../model/layers/assets.ts';
import type { CountryCircles } from '../../data/places/files.ts';
import { doubtOf, unknown } from '../../data/places/doubts.ts';
import { parseCoordinates, type Entry, type Gazetteer } from '../../data/places/gazetteer.ts';
import { findWithGeography } from '../../data/places/geography.ts';
import { namedWorldOf } from '../../spec/named-world.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { suggestionsFor } from '../../data/places/suggestions.ts';

// Resolves a name that an author has written to a single place.

/** The gazetteer of a planet's world, or `undefined` for a world that has no names of its own. */
export const namesOf = (settings: PlanetSettings, until: AbortSignal): Gazetteer | undefined =>
  namedWorldOf(settings) && openGazetteer(settings, until);

/** The places that a name may mean apart from the features of layers, best first. */
export async function builtInPlaces(text: string, gazetteer: Gazetteer | undefined): Promise<Entry[]> {
  return gazetteer
    ? findWithGeography(unquote(text), gazetteer)
    : [parseCoordinates(unquote(text).trim()) ?? []].flat();
}

export async function unknownPlace(
  text: string,
  gazetteer: Gazetteer | undefined,
  attribute?: string,
): Promise<PlanetError> {
  if (!gazetteer) {
    const message = `<flat-planet> cannot find a place: none of its layers has a feature called "${shorten(text, 60)}", and this world has no other names. Give its latitude and longitude, or for the Earth set preset="earth".`;
    return new PlanetError(
      'place',
      problem('unknown-place', message, { attribute, values: { name: text, suggestions: [] } }),
    );
  }
  // If the suggestions cannot be fetched, the error is reported without them.
  const suggestions = await suggestionsFor(unquote(text), gazetteer).catch((): string[] => []);
  const [first] = suggestions;
  const advice = first
    ? `Did you mean ${suggestions.map((name) => `"${name}"`).join(' or ')}?`
    : 'Check its spelling, or give its latitude and longitude.';
  const message = `<flat-planet> cannot find a place: ${unknown(text, gazetteer.body)}. ${advice}`;
  const fix = first && attribute ? { [attribute]: first } : undefined;
  return new PlanetError(
    'place',
    problem('unknown-place', message, { attribute, values: { name: text, suggestions }, fix }),
  );
}

/** Warns if the author might have meant another place than the first. */
export function warnOfDoubt(text: string, entries: readonly Entry[]): void {
  const doubt = doubtOf(text, entries);
  if (doubt)
    warnOnce(
      problem(
        'ambiguous-place',
        `<flat-planet> is in doubt of a place: ${doubt}. Write the one that you mean in that way.`,
        { attribute: 'place' },
      ),
    );
}

/** The outline of these countries' main parts, as unit vectors. */
export async function groundOfCountries(
  codes: readonly string[],
  settings: PlanetSettings,
  until: AbortSignal,
): Promise<number[]> {
  const circles = codes.length > 0 ? await openNames<CountryCircles>('circles.json', settings, until) : {};
  return codes.flatMap((code) => {
    const [longitude = 0, latitude = 0, radius] = circles[code] ?? [];
    return radius === undefined ? [] : vectorsOfCircle({ longitude, latitude, radius });
  });
}

export interface Found {
  readonly entry: Entry;
  /** The points that `span="fit"` has to show, as unit vectors. */
  readonly ground: ArrayLike<number>;
}

export interface Search {
  /** True if the ground is needed for `span="fit"`. */
  readonly isFitted: boolean;
  /** The feature of a layer that has the name, if there is one. */
  readonly own?: Entry | undefined;
  /** True if layers that are still loading may have the name, so it is too early to warn of a doubt. */
  readonly isEarly?: boolean;
  /** The attribute that an error names. */
  readonly attribute?: string | undefined;
}

/** True if a layer's feature only marks a country, as in a table that has each country's name and coordinates. */
const marksCountry = (own: Entry, { kind, longitude, latitude, radius = 0 }: Entry): boolean =>
  own.kind === 'point' &&
  kind === 'country' &&
  dot(direction(own.longitude, own.latitude), direction(longitude, latitude)) >
    Math.cos((2 * radius + 1) * RADIANS_PER_DEGREE);

/** Throws a `PlanetError` if the name is unknown. */
export async function lookUp(
  text: string,
  { isFitted, own, isEarly, attribute }: Search,
  settings: PlanetSettings,
  until: AbortSignal,
): Promise<Found> {
  const gazetteer = namesOf(settings, until);
  if (own && !(isFitted && own.kind === 'point')) return { entry: own, ground: own.ground ?? [] };
  const finding = builtInPlaces(text, gazetteer);
  const entries = await (own ? finding.catch(() => []) : finding);
  const [entry] = entries;
  if (own && !(entry && marksCountry(own, entry))) return { entry: own, ground: own.ground ?? [] };
  // An early failure is never reported, so it needs no suggestions from the gazetteer.
  if (!entry) throw await unknownPlace(text, isEarly ? undefined : gazetteer, attribute);
  if (!isEarly) warnOfDoubt(text, entries);
  const { kind, country, radius, longitude, latitude } = entry;
  const ground =
    isFitted && kind === 'country'
      ? await groundOfCountries([country], settings, until)
      : (entry.ground ?? (radius ? vectorsOfCircle({ ...entry, radius }) : direction(longitude, latitude)));
  return { entry, ground };
}
