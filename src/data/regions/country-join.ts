import type { Pause } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits } from '../columns/headings.ts';
import { isSum } from '../columns/sum.ts';
import { isMissing } from '../columns/numbers.ts';
import { BadRow, Notes, quoted, SUM_ROW } from '../errors.ts';
import { noHeader } from '../formats/header.ts';
import { remembered } from '../table.ts';
import type { Countries } from './countries.ts';
import { isDigits, type Join } from './join.ts';
import { isTotal, wholeOf } from './not-countries.ts';
import { usStateOf } from './us-states.ts';

interface Candidate {
  readonly column: Column;
  readonly kind: 'names' | 'letters' | 'digits';
  /** The number of distinct countries in the column. */
  readonly count: number;
  /** The fraction of the column's distinct cells that are countries, ignoring totals. */
  readonly share: number;
}

function judge(column: Column, find: (cell: unknown) => number | undefined): Candidate {
  const places = column.texts.filter(
    (text) => find(text) !== undefined || !(isTotal(text) || wholeOf(text) || isMissing(text)),
  );
  const found = places.flatMap((text) => find(text) ?? []);
  const kind = isDigits(column)
    ? 'digits'
    : column.shareOf((text) => /^[A-Z]{2,3}$/i.test(text)) > 0.7
      ? 'letters'
      : 'names';
  return { column, kind, count: new Set(found).size, share: found.length / places.length || 0 };
}

/**
 * True if the column can safely be read as countries. Codes match by chance more often than names, so more of them must
 * match.
 */
function isSafe({ column, kind, count, share }: Candidate): boolean {
  const saysCountry = fits(column.heading, 'country');
  if (kind === 'digits') return (saysCountry || /\b(iso|m49)/i.test(column.heading)) && share >= 0.85;
  if (kind === 'letters')
    return share >= (saysCountry ? 0.5 : 0.75) && (saysCountry || count > 2 || fits(column.heading, 'code'));
  return saysCountry ? count > 0 : share >= 0.5;
}

function looksLikeUsStates({ column, share }: Candidate): boolean {
  const states = column.shareOf(usStateOf);
  return states >= 0.7 && (states > share || (states === share && /\bstates?\b/i.test(column.heading)));
}

/** Names that usually mean one country, each with the code of the other country that it can mean. */
const SECOND_MEANINGS: Readonly<Record<string, string>> = { guyane: 'GY', congo: 'CD', 'virgin islands': 'VG' };

/**
 * Resolves ambiguous country names from context: beside "Republic of the Congo", "Congo" is the other Congo, unless that has its
 * own row.
 */
function secondMeaningsIn(texts: readonly string[], countries: Countries) {
  const [meanings, notes] = [new Map<string, number>(), new Notes()];
  for (const text of texts.filter((each) => Object.hasOwn(SECOND_MEANINGS, each.toLowerCase()))) {
    const [usual, second] = [text, SECOND_MEANINGS[text.toLowerCase()] as string].map((name) =>
      countries.indexOf(name),
    );
    const twin = texts.find(
      (other) => other.toLowerCase() !== text.toLowerCase() && countries.indexOf(other) === usual,
    );
    if (!twin || second === undefined || texts.some((other) => countries.indexOf(other) === second)) continue;
    meanings.set(text, second);
    notes.add(
      'ambiguous-place',
      `${quoted(text)} is taken for ${countries.regions[second]?.name}, since the table also has ${quoted(twin)}.`,
    );
  }
  return { meanings, notes };
}

function whyNoCountry(text: string): BadRow {
  if (!text) return new BadRow('no-place', 'it names no country');
  if (isSum(text)) return SUM_ROW;
  if (wholeOf(text))
    return new BadRow('part-of-country', `${text} is part of ${wholeOf(text)}, and needs shapes of its own`);
  return isTotal(text)
    ? new BadRow('total-row', `${quoted(text)} is a total, and no country`)
    : new BadRow('unknown-place', `${quoted(text)} is no known country`);
}

/**
 * Finds the column of countries by its contents, and matches rows to countries. `given` is the column that `place-by`
 * names.
 */
export async function joinCountries(
  columns: Columns,
  given: Column | undefined,
  countries: Countries,
  pause: Pause,
): Promise<Join | undefined> {
  const possible = columns.all.filter(
    (column) => column === given || fits(column.heading, 'country') || !column.isNumeric,
  );
  const judged = [];
  const likely = given ? [given] : columns.fitting('country');
  await countries.learnFor(
    (likely.length > 0 ? likely : possible).flatMap(({ texts }) => texts),
    pause,
  );
  const { meanings, notes } = secondMeaningsIn(likely[0]?.texts ?? [], countries);
  const find = remembered((text) => meanings.get(text) ?? countries.indexOf(text.replace(/^(\d+)\.0$/, '$1')));
  for (const column of possible) {
    judged.push(judge(column, find));
    await pause();
  }
  const isName = ({ kind }: Candidate) => Number(kind === 'names');
  judged.sort((a, b) => b.count - a.count || isName(b) - isName(a));

  const states = judged.find((each) => (!given || each.column === given) && looksLikeUsStates(each));
  const safe = judged.filter((each) => (each.column === given || isSafe(each)) && !looksLikeUsStates(each));
  const best = given
    ? safe.find(({ column }) => column === given)
    : (safe[0] ??
      judged.find((each) => isName(each) && fits(each.column.heading, 'country') && !looksLikeUsStates(each)));
  // A table of US states may also have a country column, with the single value "United States".
  if (states && (!best || best.count === 1)) return undefined;
  if (!best) return undefined;
  if (find(best.column.heading) !== undefined && best.kind === 'names' && !given)
    throw noHeader(columns.all.map(({ heading }) => heading));

  // Another column can stand in for unknown names if the two agree on the other rows. This rules out dialling codes.
  const agrees = ({ column }: Candidate) => {
    const pairs = columns.sample
      .map((row) => [find(row[column.index]), find(row[best.column.index])])
      .filter((pair) => !pair.includes(undefined));
    return pairs.filter(([own, other]) => own === other).length > 0.8 * pairs.length;
  };
  const others = judged.filter((each) => each !== best && each.count > best.count / 2 && agrees(each));
  // Try names before codes, since codes are often looked up from the names and are more often wrong.
  const order = given ? [best, ...others] : [best, ...others].sort((a, b) => isName(b) - isName(a));
  const mayBeStates =
    best.kind === 'letters' && !given && !fits(best.column.heading, 'country') && best.column.shareOf(usStateOf) === 1;
  if (mayBeStates)
    notes.add(
      'ambiguous-place',
      `${quoted(best.column.heading)} is read as countries. If it has US states, set shapes="US".`,
      { attribute: 'shapes', fix: { shapes: 'US' } },
    );
  const isDoubtful =
    best.count === 1 || best.share < (best.kind === 'letters' && !fits(best.column.heading, 'country') ? 1 : 0.5);

  return {
    regions: countries.regions,
    columns: [best, ...others].map(({ column }) => column),
    notes: notes.all,
    doubtfulShare: isDoubtful ? best.share : undefined,
    isDirect: (row) => find(row[(order[0] as Candidate).column.index]) !== undefined,
    regionOf(row) {
      const label = textOf(row[(order.find(isName) ?? best).column.index]);
      for (const { column } of order) {
        const index = find(row[column.index]);
        if (index !== undefined) return index;
        // Do not fall back to the code for part of a country: Scotland with the code GBR is not the United Kingdom.
        if (wholeOf(label)) break;
      }
      throw whyNoCountry(label || textOf(row[best.column.index]));
    },
  };
}
