import { ProblemError } from '../../core/problems.ts';
import { unquote } from '../../core/text.ts';
import { quoted } from '../errors.ts';

/**
 * Parses a `where` attribute, such as `Series = Population; mag >= 2`. A value that contains a semicolon or an operator
 * must be quoted.
 */

const OPERATOR = '<=|>=|=>|=<|!==?|<>|≤|≥|≠|={1,3}|<|>';
const CLAUSE = new RegExp(String.raw`^("[^"]*"|“[^”]*”|.+?)\s*(${OPERATOR})\s*(.*)$`, 's');
const WORDED_CLAUSE = /^("[^"]*"|.+?)\s+(not in|in|is not|is)\s+(.*)$/is;
const SPELLINGS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(['==', '===', 'in', 'is'].map((sign) => [sign, '='])),
  ...Object.fromEntries(['<>', '≠', '!==', 'not in', 'is not'].map((sign) => [sign, '!='])),
  '≤': '<=',
  '=<': '<=',
  '≥': '>=',
  '=>': '>=',
};
/** Separators that may replace the semicolon between conditions. Quoted text is matched too, so that it is skipped. */
const CONNECTOR = /"[^"]*"|“[^”]*”|(\s+(?:and|or)\s+|\s*(?:&&?|\|\||,|\n)\s*)/gi;

export interface Clause {
  readonly heading: string;
  readonly operator: string;
  readonly text: string;
}

/**
 * Removes the quotes around a value. Curly quotes may contain straight ones, and a list of quoted values is left as it
 * is.
 */
const stripQuotes = (text: string): string =>
  /^“([^”]*)”$/.exec(text)?.[1]?.trim() ?? (/^'.*'\s*,\s*'/.test(text) ? text : unquote(text));

const invalid = (message: string): ProblemError => new ProblemError('invalid-where', message, { attribute: 'where' });

function parseClause(written: string): Clause {
  const [, heading, sign = '', text = ''] = CLAUSE.exec(written) ?? WORDED_CLAUSE.exec(written) ?? [];
  if (!heading) throw invalid(`where has ${quoted(written)}, and takes a heading, one of = != < <= > >=, and a value.`);
  return { heading: stripQuotes(heading), operator: SPELLINGS[sign.toLowerCase()] ?? sign, text: stripQuotes(text) };
}

/**
 * Splits `type != blast and mag > 2` in two, but leaves `Country = Trinidad and Tobago` whole. A connector counts only
 * if it follows a complete condition and precedes a column name with an operator.
 */
function splitAtConnectors(written: string, isHeading: (text: string) => boolean): Clause[] {
  const clauses: Clause[] = [];
  const connectors = [...written.matchAll(CONNECTOR)].filter((match) => match[1]);
  let [start, isEither] = [0, false];
  const add = (end: number) => {
    const [before, clause] = [clauses.at(-1), parseClause(written.slice(start, end))];
    if (isEither && !(before?.operator === '=' && clause.operator === '=' && before.heading === clause.heading))
      throw invalid(`where has ${quoted(written)}, and "or" can only join two values of one column.`);
    clauses.push(clause);
  };
  connectors.forEach(({ index, 0: connector }, order) => {
    const next = index + connector.length;
    const [, heading] = CLAUSE.exec(written.slice(next, connectors[order + 4]?.index)) ?? [];
    if (!heading || !isHeading(stripQuotes(heading)) || !CLAUSE.test(written.slice(start, index))) return;
    add(index);
    [start, isEither] = [next, /or|\|/i.test(connector)];
  });
  add(written.length);
  return clauses;
}

/** The test for a column name when the table is not known: any text that contains no connector. */
const mayBeHeading = (text: string): boolean => ![...text.matchAll(CONNECTOR)].some((match) => match[1]);

export const clausesOf = (where: string, isHeading = mayBeHeading): Clause[] =>
  (where.match(/(?:"[^"]*"|“[^”]*”|[^;])+/g) ?? []).flatMap((written) =>
    written.trim() ? splitAtConnectors(written.trim(), isHeading) : [],
  );

/** Splits a list such as `blast, ice`, `(blast, ice)` or `blast or ice` into its values. */
export function listedValues(text: string): string[] {
  const inner = text.replace(/^\((.*)\)$|^\[(.*)\]$/s, '$1$2');
  const parts = inner.split(/\s*(?:,|\|\|?|\s(?:or|and)\s)\s*(?=[^"]*(?:"[^"]*"[^"]*)*$)/i);
  return parts.map((part) => unquote(part)).filter(Boolean);
}

const quoteIfNeeded = (text: string): string =>
  !/[;<>=≤≥≠"]|!$/.test(text) ? text : text.includes('"') ? `“${text}”` : `"${text}"`;

export const whereOf = (clauses: readonly Clause[]): string =>
  clauses
    .map(({ heading, operator, text }) => `${quoteIfNeeded(heading)} ${operator} ${quoteIfNeeded(text)}`)
    .join('; ');
