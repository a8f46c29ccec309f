import { ProblemError } from '../../core/problems.ts';
import { unquote } from '../../core/text.ts';
import { quoted } from '../errors.ts';

/** The text of a `where` attribute: `Series = Population; mag >= 2`. Quotes keep a semicolon or a sign inside a value. */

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
/** What may stand between two conditions in place of a semicolon. Quoted text is matched too, so that it is stepped over. */
const CONNECTOR = /"[^"]*"|“[^”]*”|(\s+(?:and|or)\s+|\s*(?:&&?|\|\||,|\n)\s*)/gi;

export interface Clause {
  readonly heading: string;
  readonly operator: string;
  readonly text: string;
}

/** Curly quotes may hold straight ones. A list of quoted values keeps its quotes. */
const bare = (text: string): string =>
  /^“([^”]*)”$/.exec(text)?.[1]?.trim() ?? (/^'.*'\s*,\s*'/.test(text) ? text : unquote(text));

const invalid = (message: string): ProblemError => new ProblemError('invalid-where', message, { attribute: 'where' });

function clauseOf(written: string): Clause {
  const [, heading, sign = '', text = ''] = CLAUSE.exec(written) ?? WORDED_CLAUSE.exec(written) ?? [];
  if (!heading) throw invalid(`where has ${quoted(written)}, and takes a heading, one of = != < <= > >=, and a value.`);
  return { heading: bare(heading), operator: SPELLINGS[sign.toLowerCase()] ?? sign, text: bare(text) };
}

/**
 * Splits `type != blast and mag > 2` in two, and leaves `Country = Trinidad and Tobago` whole. A connector counts only
 * between a whole condition and a heading with an operator.
 */
function splitAtConnectors(written: string, isHeading: (text: string) => boolean): Clause[] {
  const clauses: Clause[] = [];
  const connectors = [...written.matchAll(CONNECTOR)].filter((match) => match[1]);
  let [start, isEither] = [0, false];
  const add = (end: number) => {
    const [before, clause] = [clauses.at(-1), clauseOf(written.slice(start, end))];
    if (isEither && !(before?.operator === '=' && clause.operator === '=' && before.heading === clause.heading))
      throw invalid(`where has ${quoted(written)}, and "or" can only join two values of one column.`);
    clauses.push(clause);
  };
  connectors.forEach(({ index, 0: connector }, order) => {
    const next = index + connector.length;
    const [, heading] = CLAUSE.exec(written.slice(next, connectors[order + 4]?.index)) ?? [];
    if (!heading || !isHeading(bare(heading)) || !CLAUSE.test(written.slice(start, index))) return;
    add(index);
    [start, isEither] = [next, /or|\|/i.test(connector)];
  });
  add(written.length);
  return clauses;
}

/** Without the table's headings at hand, any text with no connector in it may be one. */
const mayBeHeading = (text: string): boolean => ![...text.matchAll(CONNECTOR)].some((match) => match[1]);

export const clausesOf = (where: string, isHeading = mayBeHeading): Clause[] =>
  (where.match(/(?:"[^"]*"|“[^”]*”|[^;])+/g) ?? []).flatMap((written) =>
    written.trim() ? splitAtConnectors(written.trim(), isHeading) : [],
  );

/** The values of a list such as `blast, ice`, `(blast, ice)` or `blast or ice`. */
export function listedValues(text: string): string[] {
  const inner = text.replace(/^\((.*)\)$|^\[(.*)\]$/s, '$1$2');
  const parts = inner.split(/\s*(?:,|\|\|?|\s(?:or|and)\s)\s*(?=[^"]*(?:"[^"]*"[^"]*)*$)/i);
  return parts.map((part) => unquote(part)).filter(Boolean);
}

const spell = (text: string): string =>
  !/[;<>=≤≥≠"]|!$/.test(text) ? text : text.includes('"') ? `“${text}”` : `"${text}"`;

export const whereOf = (clauses: readonly Clause[]): string =>
  clauses.map(({ heading, operator, text }) => `${spell(heading)} ${operator} ${spell(text)}`).join('; ');
