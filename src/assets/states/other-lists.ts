import { distance } from 'fastest-levenshtein';
import { iso31662 } from 'iso-3166';
import { stateKeyOf } from '../../data/regions/states/keys.ts';
import { groupBy, ourAirports } from '../names/divisions.ts';

// Adds the names and codes of two other lists to Natural Earth's divisions. Many codes have been given to other divisions
// over the years, so the lists are matched by name first.

export interface Named {
  code: string;
  /** The state's names and codes, in groups from the most to the least trusted. The first code is the rest of `code`. */
  readonly names: [own: string[], codes: string[], foreign: string[], doubtful: string[]];
}

export const restOf = (code: string): string => code.slice(3);

const coreOf = (name: string): string => stateKeyOf(name).core;
const coresOf = ({ names: [own, , foreign] }: Named): string[] => [...own, ...foreign].map(coreOf);
const isCurrent = (code: string): boolean => iso31662.some((entry) => entry.code === code);

/** The entry of ISO's list that has a division's name, or its code and a similar name. */
function isoEntryOf(division: Named, all: typeof iso31662, isOfLevel: (parent: string) => boolean) {
  const cores = coresOf(division);
  const named = all.filter(({ name }) => cores.includes(coreOf(name)));
  const coded = all.find(({ code }) => code === division.code);
  if (coded && named.includes(coded)) return coded;
  const ofLevel = named.length > 1 ? named.filter(({ parent }) => isOfLevel(parent)) : named;
  const core = coreOf(coded?.name ?? '');
  const isSimilar = cores.some((each) => distance(each, core) <= 0.4 * Math.max(each.length, core.length));
  // Codes of letters abbreviate a name, and are hardly ever given to another division.
  if (coded && !/\d/.test(coded.code) && (isSimilar || ofLevel.length === 0)) return coded;
  return ofLevel.length === 1 ? ofLevel[0] : isSimilar ? coded : undefined;
}

/** Gives divisions their present ISO codes, and ISO's names, which are in the local language. */
export function addIsoNames(country: string, divisions: readonly Named[], level: 'regions' | 'lower' | 'only'): void {
  const listed = iso31662.filter(({ code }) => code.startsWith(country));
  const highest = listed.filter(({ parent }) => parent === country);
  // Where ISO lists districts too, one of them may have a region's English name.
  const hasLowerCodes = listed.some(
    ({ code, parent }) => parent !== country && divisions.some((each) => each.code === code),
  );
  const isHighest = level === 'regions' || (level === 'only' && highest.length === divisions.length && !hasLowerCodes);
  const all = isHighest ? highest : listed;
  const matches = divisions.map((division) =>
    isoEntryOf(division, all, (parent) => (parent === country) === (level !== 'lower')),
  );
  const taken = groupBy(matches, (match) => match?.code);
  const isRenumbered =
    divisions.filter(({ code }, index) => matches[index] && matches[index].code !== code && isCurrent(code)).length > 3;
  divisions.forEach((division, index) => {
    const [match, [own, codes, , doubtful]] = [matches[index], division.names];
    if (match && taken.get(match.code)?.length === 1) {
      // An outdated code goes on working, unless it now belongs to another division.
      if (!isCurrent(division.code)) doubtful.push(codes[0]);
      own.push(match.name);
      [division.code, codes[0]] = [match.code, restOf(match.code)];
    } else if (
      division.code !== match?.code &&
      (taken.has(division.code) || (isRenumbered && isCurrent(division.code)))
    )
      division.code = codes[0] = '';
  });
  for (const twins of groupBy(divisions, ({ code }) => code).values())
    if (twins.length > 1) for (const twin of twins) twin.code = '';
}

/** Adds the English names that OurAirports has, and the former codes that it still uses, such as CN-11 for Beijing. */
export function addUsualNames(country: string, divisions: readonly Named[]): void {
  const regions = ourAirports.regions
    .filter((region) => region.iso_country === country)
    .map(({ name, local_code: rest }) => ({
      name,
      code: `${country}-${rest}`,
      namesakes: divisions.filter((division) => coresOf(division).includes(coreOf(name))),
    }));
  const known = regions.filter(({ namesakes }) => namesakes.length === 1);
  const agrees =
    known.filter(({ code, namesakes }) => code === namesakes[0].code).length >= 0.9 * Math.max(known.length, 1);
  for (const { name, code, namesakes } of regions) {
    if (namesakes.length === 1 && !isCurrent(code)) namesakes[0].names[3].push(restOf(code));
    if (namesakes.length === 0 && agrees) divisions.find((division) => division.code === code)?.names[3].push(name);
  }
}
