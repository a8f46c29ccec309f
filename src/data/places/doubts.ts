import { shorten } from '../../core/text.ts';
import type { Body } from '../../spec/real-worlds.ts';
import { LARGE_TOWN } from './files.ts';
import type { Entry } from './gazetteer.ts';

/** Builds the messages for a place name that is unknown or ambiguous. */

const VILLAGE = 5000;

/** An unambiguous name for a place, such as "Paris, Texas, US", which finds the same place when looked up. */
export const fullNameOf = ({ name, kind, country, region, code }: Entry): string =>
  kind === 'country'
    ? name
    : kind === 'airport'
      ? `${code} airport`
      : [kind === 'region' ? `${name} region` : name, region !== name && region, country].filter(Boolean).join(', ');

/** True if one place is the region around the other, like Lisbon and its district. Such a pair is not ambiguous. */
export function areOnePlace(a: Entry, b: Entry): boolean {
  const reach = Math.max(a.radius ?? 0, b.radius ?? 0) + 0.3;
  const isNear = Math.abs(a.latitude - b.latitude) < reach && Math.abs(a.longitude - b.longitude) < 2 * reach;
  return a.country === b.country && [a.kind, b.kind].includes('region') && isNear;
}

/**
 * A warning if the name is ambiguous: another match is over a tenth of the first's size, or a code such as CA fits two
 * countries.
 */
export function doubtOf(
  text: string,
  [best, ...others]: readonly Entry[],
  isNarrowed = /[,(]/.test(text),
): string | undefined {
  const isRival = (other: Entry, taken: Entry) =>
    taken.kind === 'country'
      ? other.country !== taken.country && (other.kind === 'airport' || other.size >= 5 * LARGE_TOWN)
      : other.kind === 'country'
        ? other.country !== taken.country && !isNarrowed
        : other.size > taken.size / 10 || (isNarrowed && other.country !== taken.country);
  // Nobody who writes "Red Sea" means the state in Sudan, so a sea, a range or the like is doubted only for its like.
  const rivals = others.filter((other) => (best?.ground ? other.ground && other.name === best.name : !other.ground));
  const next = best && rivals.find((other) => !areOnePlace(best, other) && isRival(other, best));
  // Also warn about a match with a village, since almost any word is the name of one.
  const isVillage = best?.kind === 'town' && best.size < VILLAGE && !isNarrowed;
  if (!best || !(next || isVillage)) return undefined;
  return `"${shorten(text, 60)}" is taken for ${isVillage ? 'the village of ' : ''}${fullNameOf(best)}${next ? `, and could be ${fullNameOf(next)}` : ''}`;
}

export const unknown = (text: string, body: Body): string =>
  `"${shorten(text, 60)}" is no known ${body === 'earth' ? 'country, town or airport' : `feature of ${{ luna: 'the Moon', mars: 'Mars', mercury: 'Mercury' }[body]}`}`;
