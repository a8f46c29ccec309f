import { shorten } from '../../core/text.ts';
import type { Body } from '../../spec/real-worlds.ts';
import { LARGE_TOWN } from './files.ts';
import type { Entry } from './gazetteer.ts';

/** Says when a name is unknown, or could mean another place than the one that was taken. */

const VILLAGE = 5000;

/** A name that finds this place again. */
export const fullNameOf = ({ name, kind, country, region, code }: Entry): string =>
  kind === 'country'
    ? name
    : kind === 'airport'
      ? `${code} airport`
      : [kind === 'region' ? `${name} region` : name, region !== name && region, country].filter(Boolean).join(', ');

/** Whether one is the region around the other, as the district of Lisbon is. Such a pair is no cause for doubt. */
export function areOnePlace(a: Entry, b: Entry): boolean {
  const reach = Math.max(a.radius ?? 0, b.radius ?? 0) + 0.3;
  const isNear = Math.abs(a.latitude - b.latitude) < reach && Math.abs(a.longitude - b.longitude) < 2 * reach;
  return a.country === b.country && [a.kind, b.kind].includes('region') && isNear;
}

/** Says so where another match is over a tenth as large as the first, or where a code such as CA fits two ways. */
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
  const next = best && others.find((other) => !areOnePlace(best, other) && isRival(other, best));
  // Almost any word is some village's name.
  const isVillage = best?.kind === 'town' && best.size < VILLAGE && !isNarrowed;
  if (!best || !(next || isVillage)) return undefined;
  return `"${shorten(text, 60)}" is taken for ${isVillage ? 'the village of ' : ''}${fullNameOf(best)}${next ? `, and could be ${fullNameOf(next)}` : ''}`;
}

export const unknown = (text: string, body: Body): string =>
  `"${shorten(text, 60)}" is no known ${body === 'earth' ? 'country, town or airport' : `feature of ${{ luna: 'the Moon', mars: 'Mars', mercury: 'Mercury' }[body]}`}`;
