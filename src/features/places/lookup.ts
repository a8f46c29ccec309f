import { vectorsOfCircle } from '../../geo/framing.ts';
import { PlanetError } from '../../core/errors.ts';
import { direction } from '../../core/math.ts';
import { problem, warnOnce } from '../../core/problems.ts';
import { unquote } from '../../core/text.ts';
import { openGazetteer } from '../../model/layers/gazetteer.ts';
import { openNames } from '../../model/layers/assets.ts';
import type { CountryCircles } from '../../data/places/files.ts';
import { doubtOf, unknown } from '../../data/places/doubts.ts';
import type { Entry, Gazetteer } from '../../data/places/gazetteer.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { suggestionsFor } from '../../data/places/suggestions.ts';

// Resolves a name that an author has written to a single place.

export async function unknownPlace(text: string, gazetteer: Gazetteer, attribute?: string): Promise<PlanetError> {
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

/** Returns the best match for a name, and warns if the author might have meant another. */
export async function bestFor(text: string, gazetteer: Gazetteer): Promise<Entry | undefined> {
  const entries = await gazetteer.find(unquote(text));
  const doubt = doubtOf(text, entries);
  if (doubt)
    warnOnce(
      problem(
        'ambiguous-place',
        `<flat-planet> is in doubt of a place: ${doubt}. Write the one that you mean in that way.`,
        { attribute: 'place' },
      ),
    );
  return entries[0];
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
  readonly ground: readonly number[];
}

/** Throws a `PlanetError` if the name is unknown. */
export async function lookUp(
  text: string,
  isFitted: boolean,
  settings: PlanetSettings,
  until: AbortSignal,
  attribute?: string,
): Promise<Found> {
  const gazetteer = openGazetteer(settings, until);
  const entry = await bestFor(text, gazetteer);
  if (!entry) throw await unknownPlace(text, gazetteer, attribute);
  const { kind, country, radius, longitude, latitude } = entry;
  const ground =
    isFitted && kind === 'country'
      ? await groundOfCountries([country], settings, until)
      : radius
        ? vectorsOfCircle({ ...entry, radius })
        : direction(longitude, latitude);
  return { entry, ground };
}
