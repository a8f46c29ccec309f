import type { PlaceMatch } from '../../data/places/gazetteer.ts';

/** The number of place search results that an editor lists. */

const MOST_LISTED = 6;
const AROUND_A_TOWN = '4000 km';

export interface Found extends PlaceMatch {
  readonly title: string;
  /** The attributes that centre a planet on this place. */
  readonly aim: { readonly place: string; readonly span: string };
}

export function listOf(typed: string, matches: readonly PlaceMatch[]): Found[] {
  const countries = new Intl.DisplayNames(document.documentElement.lang || 'en', { type: 'region' });
  return matches.slice(0, MOST_LISTED).map((match, index) => {
    const { name, kind, region, country, latitude, longitude } = match;
    const within = kind === 'country' ? [] : [region, /^[A-Z]{2}$/.test(country) ? countries.of(country) : kind];
    // The typed name finds only its first match, so the other matches use coordinates.
    const place = index === 0 ? typed : [latitude, longitude].map((degrees) => Number(degrees.toFixed(4))).join(', ');
    const span = index === 0 && !['town', 'airport', 'coordinates'].includes(kind) ? 'fit' : AROUND_A_TOWN;
    return { ...match, title: [...new Set([name, ...within])].filter(Boolean).join(', '), aim: { place, span } };
  });
}
