import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits, wordsOf } from '../columns/headings.ts';
import { listed, quoted } from '../errors.ts';
import type { Countries } from '../regions/countries.ts';
import { isDigits, type Join } from '../regions/join.ts';
import { fitOf, isCode, likelyCountries, spreadOf, type Fit } from '../regions/states/judge.ts';
import { partsOfCode } from '../regions/states/keys.ts';
import { joinStates, type Part } from '../regions/states/state-join.ts';
import { usStateOf } from '../regions/us-states.ts';
import { remembered, type Row, type Table } from '../table.ts';
import type { ReadOptions } from './options.ts';

/** Decides whether a table without coordinates is about states or provinces, and of which countries. */

/** The fraction of a column's cells that must be states. Codes match by chance more often than names do. */
const LEAST_SHARE = { names: 0.6, codes: 0.9 };
/** Under a heading that does not say what they are, it takes this many codes to tell a country. */
const LEAST_CODES = 5;
const SAMPLED_TOWNS = 12;
/** A column with more distinct cells than this is not one country's states. */
const MOST_CELLS = 600;

const STATE_HEADING =
  /\b(states?|provin[cszt]\w*|regi(on|ao)\w*|bundesl\w+|prefectures?|[ck]anton\w*|depart[ae]\w+|estados?|entidad|uf|count(y|ies)|oblast|wojewodztwo|voivodeship|comunidad\w*|ccaa|governorate|fylke|lan|maakunta|judet|megye|subdivision|admin ?1|adm ?1)\b|^il$|省|地区|都道府県|州|регион|област|субъект|시도/;

const saysStates = ({ heading }: Column): boolean => STATE_HEADING.test(wordsOf(heading).normalize());
export const saysTowns = ({ heading }: Column): boolean => fits(heading, 'town') || fits(heading, 'airport');
const hasCodes = (column: Column): boolean => column.shareOf(isCode) > 0.7;
const mayBeStates = (column: Column): boolean =>
  !column.isNumeric && !saysTowns(column) && column.shareOf((text) => /\p{L}/u.test(text) && !/\d{4}/.test(text)) > 0.5;
const countryOf = ({ level }: Fit): string => level.states.country;

/** Numbers can be states' codes, such as 75 for Paris, only where the heading says so and the country is known. */
const mayBeNumberedStates = (column: Column): boolean =>
  hasCodes(column) && (saysStates(column) || /\b(code|id|iso|fips|insee|dep)\b/.test(wordsOf(column.heading)));

function openStates(country: string, { states, onStates }: ReadOptions) {
  onStates?.(true);
  return states.states(country);
}

async function fitsOf(texts: readonly string[], codes: readonly string[], options: ReadOptions): Promise<Fit[]> {
  const [countries, ...all] = await Promise.all([
    options.countries(),
    ...codes.map((code) => openStates(code, options)),
  ]);
  const fits: Fit[] = [];
  for (const states of all) {
    if (states) fits.push(fitOf(texts.slice(0, MOST_CELLS), states, countries));
    await options.pause();
  }
  return fits.sort((a, b) => b.share - a.share);
}

/** True if a column is surely of US states. That needs no file, so their outlines can be requested at once. */
const isOfUsStates = (column: Column): boolean =>
  column.shareOf(usStateOf) >= 0.7 &&
  (!hasCodes(column) || /\bstates?\b/.test(wordsOf(column.heading)) || column.texts.length > 12);

/** Starts to fetch the US states if a column has them, so that they arrive with the countries' names. */
export function prefetchStates(columns: Columns, chosen: Column | undefined, options: ReadOptions): void {
  const candidates = chosen ? [chosen] : columns.all.slice(0, 20);
  const isLikely =
    !candidates.some(saysTowns) && candidates.some((column) => column.texts.length > 1 && isOfUsStates(column));
  // Looking up towns takes a while, and the first picture need not wait for that.
  if (candidates.some(saysTowns)) options.onStates?.(false);
  if (isLikely) openStates('US', options).catch(() => {});
}

/** Many provinces are named after their capital, so a list of towns can look like provinces. */
async function areTowns(column: Column, found: readonly Fit[], options: ReadOptions): Promise<boolean> {
  if (saysStates(column) || fits(column.heading, 'country') || hasCodes(column) || isOfUsStates(column)) return false;
  const isComplete = found.some(
    ({ count, level, share }) => count >= Math.max(0.9 * level.entries.length, 8) && share >= 0.9,
  );
  if (isComplete && !fits(column.heading, 'place')) return false;
  const gazetteer = await options.gazetteer();
  const matches = await Promise.all(spreadOf(column.texts, SAMPLED_TOWNS).map((text) => gazetteer.find(text)));
  const towns = matches.filter(
    (entries) => entries.find(({ country }) => found.map(countryOf).includes(country))?.kind === 'town',
  );
  return towns.length >= (2 / 3) * matches.length;
}

/** The countries whose states a column has. There are several if they fit equally well. */
async function judge(column: Column, options: ReadOptions): Promise<Fit[]> {
  const { texts } = column;
  // Some countries' codes are single letters, but so are grades and weekdays.
  if (texts.length > MOST_CELLS || (!saysStates(column) && column.shareOf((text) => text.length === 1) > 0.5))
    return [];
  const isKnown = isOfUsStates(column);
  const codes = isKnown ? ['US'] : await likelyCountries(texts, options.states);
  const all = await fitsOf(texts, codes, options);
  const [best] = all;
  const isChance = hasCodes(column) && !isKnown;
  const leastCount = saysStates(column)
    ? isKnown
      ? 1
      : 2
    : isChance && !fits(column.heading, 'code')
      ? LEAST_CODES
      : 2;
  if (!best || best.count < leastCount || best.share < LEAST_SHARE[isChance ? 'codes' : 'names']) return [];
  return (await areTowns(column, [best], options)) ? [] : all.filter(({ share }) => share === best.share);
}

const verdicts = new WeakMap<Column, Promise<Fit[]>>();

/** The same as `judge()`, but a column is judged only once. */
export function statesIn(column: Column, options: ReadOptions): Promise<Fit[]> {
  if (!verdicts.has(column))
    verdicts.set(column, options.body === 'earth' ? judge(column, options) : Promise.resolve([]));
  return verdicts.get(column) as Promise<Fit[]>;
}

function ambiguousCountry(column: Column, tied: readonly Fit[], countries: Countries): ProblemError {
  const codes = tied.map(countryOf).sort();
  const names = codes.map((code) => countries.regions[countries.indexOf(code) ?? -1]?.name);
  return new ProblemError(
    'ambiguous-country',
    `under ${quoted(column.heading)} it has states or provinces that could be those of ${names.join(' or of ')}. Say which with ${codes.map((code) => `shapes="${code}"`).join(' or ')}.`,
    { attribute: 'shapes', values: { column: column.heading, countries: codes } },
  );
}

const LOWER_HEADING =
  /^(count(y|ies)|district|(land)?kreis|municip\w+|commune|comune|gemeinde|parish|borough|zip( code)?)( name)?$/;

/** Throws if the rows are divisions of the states, such as counties, whose outlines are not built in. */
function refuseCounties({ all }: Columns, states: Column): void {
  const finer = all.find(
    ({ heading, texts }) => LOWER_HEADING.test(wordsOf(heading)) && texts.length > states.texts.length,
  );
  if (finer)
    throw new ProblemError(
      'needs-shapes',
      `under ${quoted(finer.heading)} it has parts of states, which need their outlines in shapes="…". For the states, set place-by="${states.heading}".`,
      { attribute: 'shapes', values: { column: finer.heading } },
    );
}

const joinOne = (column: Column, fit: Fit, countries: Countries): Join =>
  joinStates([column], [{ level: fit.level, texts: column.texts }], () => countryOf(fit), countries);

/** Matches the rows to the states of the country that `shapes` names. */
export async function joinNamedCountry(
  columns: Columns,
  chosen: Column | undefined,
  options: ReadOptions,
): Promise<Join> {
  const given = options.country.toUpperCase();
  // Most authors write the two-letter code, whose file can be requested beside the countries' names.
  if (given.length === 2) openStates(given, options).catch(() => {});
  const countries = await options.countries();
  const { code, name } = countries.regions[countries.indexOf(given) ?? -1] ?? {};
  const states = code && (await openStates(code, options));
  if (!states)
    throw new ProblemError(
      'needs-shapes',
      `shapes has ${quoted(options.country)}, ${name ? `and there are no built-in states or provinces of ${name}` : 'which is no country’s code'}. Give the URL of a file of outlines.`,
      { attribute: 'shapes' },
    );
  let best: { column: Column; fit: Fit } | undefined;
  for (const column of chosen ? [chosen] : columns.all.filter((each) => !each.isNumeric || mayBeNumberedStates(each))) {
    const fit = fitOf(column.texts.slice(0, MOST_CELLS), states, countries);
    if (fit.count > (best?.fit.count ?? 0) && (chosen || fit.share >= 1 / 3)) best = { column, fit };
    await options.pause();
  }
  // A row for the whole country may have its name in any language.
  await countries.learnFor(best?.column.texts ?? [], options.pause);
  if (best) return joinOne(best.column, best.fit, countries);
  const examples = listed(
    states.levels
      .at(-1)
      ?.entries.slice(0, 2)
      .flatMap((entry) => [entry.name, entry.code])
      .filter(Boolean) ?? [],
  );
  throw new ProblemError(
    'no-match',
    `${chosen ? `nothing under ${quoted(chosen.heading)} matches` : 'no column matches'} the states or provinces of ${name}, such as ${examples}. Name one of ${columns.headings} in place-by.`,
    { attribute: 'place-by' },
  );
}

/** The distinct cells of a column, by the country of their row. */
function textsByCountry(column: Column, countryIn: (row: Row) => string | undefined) {
  const texts = new Map<string, Set<string>>();
  const add = (row: Row) => {
    const [country, text] = [countryIn(row), textOf(row[column.index])];
    const own = country && text ? (texts.get(country) ?? texts.set(country, new Set()).get(country)) : undefined;
    if (own && own.size < MOST_CELLS) own.add(text);
  };
  return { texts, add };
}

/** Matches the rows to the states of several countries, if most of the column's cells are states of their row's country. */
async function joinSeveral(
  table: Table,
  columns: Columns,
  own: readonly [states: Column, ...others: Column[]],
  countryIn: (row: Row) => string | undefined,
  options: ReadOptions,
): Promise<Join | undefined> {
  const [column] = own;
  const { texts, add } = textsByCountry(column, countryIn);
  const partsOf = (codes: readonly string[]) =>
    Promise.all(
      codes.map(async (code) => {
        const cells = [...(texts.get(code) ?? [])];
        return { fit: (await fitsOf(cells, [code], options))[0], texts: cells };
      }),
    );
  columns.sample.forEach(add);
  const commonest = [...texts].sort(([, a], [, b]) => b.size - a.size).slice(0, 3);
  const tried = await partsOf(commonest.map(([code]) => code));
  const count = tried.reduce((sum, part) => sum + part.texts.length, 0);
  const known = tried.reduce((sum, part) => sum + part.texts.length * (part.fit?.share ?? 0), 0);
  if (!(known / count >= LEAST_SHARE.names)) return undefined;
  if (
    await areTowns(
      column,
      tried.flatMap(({ fit }) => fit ?? []),
      options,
    )
  )
    return undefined;
  await table.scan(add, options.pause);
  const parts = (await partsOf([...texts.keys()])).flatMap(({ fit, texts }): Part[] =>
    fit?.count ? [{ level: fit.level, texts }] : [],
  );
  return joinStates(own, parts, countryIn, await options.countries());
}

/** True if a column divides the rows' countries: it has several cells for some, and each cell belongs to one country. */
function dividesCountries(column: Column, countryIn: (row: Row) => string | undefined, { sample }: Columns): boolean {
  const { texts, add } = textsByCountry(column, countryIn);
  sample.forEach(add);
  const pairs = [...texts.values()].reduce((sum, { size }) => sum + size, 0);
  return pairs >= 1.2 * texts.size && (pairs < 1.2 * column.texts.length || saysStates(column));
}

const hasWholeCodes = (column: Column): boolean =>
  column.shareOf((text) => /^[A-Z]{2}-/i.test(text) && partsOfCode(text)) > 0.7;

/**
 * Finds a column of states, and matches the rows to them. `join` is the match with countries, if there is one. It stands
 * unless it is doubtful, or another column divides those countries.
 */
export async function findStates(
  table: Table,
  columns: Columns,
  chosen: Column | undefined,
  join: Join | undefined,
  options: ReadOptions,
): Promise<Join | undefined> {
  if (options.body !== 'earth') return undefined;
  const countries = await options.countries();
  const [joined] = join?.columns ?? [];
  const words = chosen ? [chosen].filter((each) => !each.isNumeric) : columns.all.filter(mayBeStates);
  const headed = words.filter((column) => saysStates(column) || fits(column.heading, 'place'));
  // The finest column is tried first: a table of provinces often has their regions too.
  const byFineness = (a: Column, b: Column) => b.texts.length - a.texts.length;
  const candidates = [...new Set([...headed.sort(byFineness), ...words.filter(isOfUsStates), ...words.slice(0, 2)])];

  for (const column of words.slice(0, 20).filter(hasWholeCodes)) {
    const countryIn = remembered(
      (text) => countries.regions[countries.indexOf(partsOfCode(text)?.[0] ?? '') ?? -1]?.code,
    );
    const found = await joinSeveral(table, columns, [column], (row) => countryIn(row[column.index]), options);
    if (found) return found;
  }

  const codeOf = remembered((text) => countries.regions[countries.indexOf(text) ?? -1]?.code);
  const isCountries = (column: Column) => column !== chosen && column.shareOf(codeOf) >= 0.5 && !isOfUsStates(column);
  const beside = [...columns.fitting('country'), ...(joined && !saysStates(joined) ? [joined] : [])].find(isCountries);
  if (beside && (chosen ? join?.doubtfulShare !== undefined || !join : true)) {
    const countryIn = (row: Row) => codeOf(row[beside.index]);
    const numbered = (chosen ? [chosen] : columns.all).filter((each) => isDigits(each) && (chosen ?? saysStates(each)));
    for (const column of [...candidates, ...numbered].filter(
      (each) => !join?.columns.includes(each) || each === chosen,
    )) {
      if (!dividesCountries(column, countryIn, columns)) continue;
      const found = await joinSeveral(table, columns, [column, beside], countryIn, options);
      if (found) return found;
    }
  }

  // Codes such as BE, GE and LU are all countries, but not under the heading "Canton".
  const isMisread = joined && saysStates(joined) && hasCodes(joined) && !/regi/.test(wordsOf(joined.heading));
  if (join && join.doubtfulShare === undefined && !isMisread) return undefined;
  if (!join && !chosen && columns.all.some(saysTowns)) return undefined;
  for (const column of joined ? new Set([joined, ...headed]) : candidates) {
    if (column === beside && column.shareOf(codeOf) === 1) continue;
    const tied = await statesIn(column, options);
    const [best] = tied;
    const asCountries = column === joined && !isMisread ? column.texts.filter(codeOf).length : 0;
    if (!best || best.count <= asCountries) continue;
    if (tied.length > 1) throw ambiguousCountry(column, tied, countries);
    if (!chosen) refuseCounties(columns, column);
    return joinOne(column, best, countries);
  }
  return undefined;
}
