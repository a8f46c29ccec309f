import { EVERYDAY_WORDS } from './everyday-words.ts';

// Decides which rows of the reference answer what was typed into its filter.

export interface Row {
  /** Of the attribute, member, event, slot or part, without a method's arguments. */
  readonly name: string;
  readonly text: string;
}

/** Drops case, dashes and British spelling, so that `haloColor` finds `halo-color`, and "color" finds "colours". */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('-', '')
    .replace(/(col|behavi|neighb)our/g, '$1or')
    .replace(/(cent|met)re(d?)/g, (_, stem: string, past: string) => `${stem}er${past && 'ed'}`)
    .replaceAll('grey', 'gray')
    .replaceAll('licence', 'license');

/** Fewer letters than this begin too many words. */
const SHORTEST_START = 3;

/** The names that an everyday word means. The word may be a plural, or still be half typed. */
const namesMeantBy = (word: string): string[] =>
  Object.entries(EVERYDAY_WORDS).flatMap(([words, names]) =>
    words.split(' ').some((each) => word === `${each}s` || (word.length >= SHORTEST_START && each.startsWith(word)))
      ? names.split(' ')
      : [],
  );

export const isNamed = ({ name }: Row, pattern: string): boolean =>
  pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;

function rowsWithWord<T extends Row>(rows: readonly T[], word: string): T[] {
  const meant = namesMeantBy(word);
  return rows.filter((row) => plain(row.text).includes(word) || meant.some((name) => isNamed(row, name)));
}

/** A name that no attribute has, as in `speed="2"`, is searched for as a word. */
function rowsOfAttribute<T extends Row>(rows: readonly T[], name: string): T[] {
  const named = rows.filter((row) => plain(row.name) === name);
  return named.length > 0 ? named : rowsWithWord(rows, name);
}

const TAGS = /<\/?[\w-]+|\/?>/g;
/** Its closing quote may not have been typed yet. */
const VALUES = /=\s*(?:["“”][^"“”]*["“”]?|['‘’][^'‘’]*['‘’]?|[^\s>]*)/g;
const wordsOf = (text: string): string[] => plain(text).match(/[^\s"'“”‘’`]+/g) ?? [];

/** Words find the rows that answer all of them. Pasted markup finds the row of each of its attributes. */
export function search<T extends Row>(rows: readonly T[], query: string): readonly T[] {
  const isMarkup = /[a-z]\s*=|^\s*<[a-z]/i.test(query);
  const names = isMarkup ? wordsOf(query.replace(VALUES, ' ').replace(TAGS, ' ')) : [];
  if (names.length > 0) return names.flatMap((name) => rowsOfAttribute(rows, name));
  return wordsOf(query).reduce((left, word) => rowsWithWord(left, word), rows);
}
