import { problem, type Problem } from '../../../core/problems.ts';
import { textOf } from '../../../core/text.ts';
import type { Column } from '../../columns/column.ts';
import { looseKey } from '../../columns/headings.ts';
import { isSum } from '../../columns/sum.ts';
import { BadRow, listed, quoted, SUM_ROW } from '../../errors.ts';
import type { Row } from '../../table.ts';
import type { Countries } from '../countries.ts';
import type { Join } from '../join.ts';
import { FARTHEST_FRAMED, type Region } from '../region.ts';
import { usStateOf } from '../us-states.ts';
import type { StateEntry } from './files.ts';
import { isCode, isWhole } from './judge.ts';
import { stateKeyOf } from './keys.ts';
import type { Level } from './states.ts';

// Matches a table's rows to the built-in states of one or several countries.

/** One country's part of a table: the level of its states, and the distinct cells that name them. */
export interface Part {
  readonly level: Level;
  readonly texts: readonly string[];
}

/**
 * Looks up a cell among the others of its column. A name that two states have goes to the one that no other cell names:
 * beside "Kyiv City", "Kyiv" is the oblast.
 */
function finderOf({ level, texts }: Part): (text: string) => readonly number[] {
  const explicit = texts.filter((text) => stateKeyOf(text).kind);
  const found = new Map<string, readonly number[]>();
  const lookUp = (text: string) => {
    const [own, { core, kind }] = [level.find(text), stateKeyOf(text)];
    const twins = kind ? [] : explicit.filter((other) => stateKeyOf(other).core === core);
    const taken = twins.flatMap((other) => level.find(other));
    const free = [...new Set([...own, ...level.namesakesOf(core)])].filter((index) => !taken.includes(index));
    return taken.length > 0 && free.length === 1 ? free : own;
  };
  return (text) => found.get(text) ?? (found.set(text, lookUp(text)).get(text) as number[]);
}

/** True if a cell can be shown as a state's name: it is no code or abbreviation, has no footnote and is not in capitals. */
const isPresentable = (text: string): boolean =>
  !isCode(text) &&
  !/[\d.,*†[(]/.test(text) &&
  (usStateOf(text) ?? text) === text &&
  !/^\P{Ll}*\p{Lu}\P{Ll}*$|^\p{Ll}/u.test(text);

/** The states by the names that the table has for them. The others are in English, or in the local language if the table is. */
function regionsOf({ level, texts }: Part, find: (text: string) => readonly number[]): Region[] {
  const named = new Map(
    texts.filter((text) => isPresentable(text) && find(text).length === 1).map((text) => [find(text)[0], text]),
  );
  const keys = new Set(texts.map(looseKey));
  const countIn = (language: 'name' | 'local') =>
    level.entries.filter((entry) => entry.local && keys.has(looseKey(entry[language] as string))).length;
  const isLocal = countIn('local') > countIn('name');
  return level.entries.map(({ name, local = name }, index) =>
    level.regionOf(index, named.get(index) ?? (isLocal ? local : name)),
  );
}

function whyNoState(text: string, found: readonly number[], { entries, states }: Level, countries: Countries): BadRow {
  if (isWhole(text, states.country, countries))
    return new BadRow('total-row', `${quoted(text)} is a total, and no state`);
  const country = countries.regions[countries.indexOf(states.country) ?? -1]?.name;
  if (found.length === 0)
    return new BadRow('unknown-place', `${quoted(text)} is no state or province in the outlines of ${country}`);
  const choices = found.map((index) => entries[index] as StateEntry).map(({ code, name }) => code || name);
  return new BadRow('ambiguous-place', `${quoted(text)} could be ${listed(choices)}. Write the one that you mean`);
}

/** Tells the author of states with a row that the framed view leaves out, as it does Réunion beside France. */
function notesOnOverseas(named: readonly Region[]): Problem[] {
  const names = named.flatMap(({ name, state }) => (Number(state?.distance) > FARTHEST_FRAMED ? name : []));
  if (names.length === 0 || names.length === named.length) return [];
  const message = `A view that frames the mainland leaves out ${listed(names)}. To show those rows, add a planet with another place.`;
  return [problem('outlying-states', message, { values: { names } })];
}

/** `columns` starts with the column of states. `countryOf` gives the ISO code of a row's country, if it has one. */
export function joinStates(
  columns: readonly [states: Column, ...others: Column[]],
  parts: readonly Part[],
  countryOf: (row: Row) => string | undefined,
  countries: Countries,
): Join {
  const regions: Region[] = [];
  const named = new Set<Region>();
  const byCountry = new Map(
    parts.map((part) => {
      const [find, first] = [finderOf(part), regions.length];
      regions.push(...regionsOf(part, find));
      for (const index of part.texts.flatMap(find)) named.add(regions[first + index] as Region);
      return [part.level.states.country, { level: part.level, find, first }];
    }),
  );
  return {
    regions,
    columns,
    notes: notesOnOverseas([...named]),
    regionOf(row) {
      const text = textOf(row[columns[0].index]);
      const part = byCountry.get(countryOf(row) ?? '');
      const found = part?.find(text) ?? [];
      if (part && found.length === 1) return part.first + (found[0] as number);
      if (!text) throw new BadRow('no-place', 'it names no state or province');
      if (isSum(text)) throw SUM_ROW;
      // Statistics offices put their source and footnotes under the table, in its first column.
      if (row.length > 1 && row.filter(textOf).length === 1 && found.length === 0)
        throw new BadRow('no-value', `${quoted(text)} is no state or province, and has no value`);
      if (part) throw whyNoState(text, found, part.level, countries);
      throw new BadRow('unknown-place', `${quoted(text)} is in no country whose states or provinces are known`);
    },
  };
}
