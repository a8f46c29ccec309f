import { ProblemError } from '../../core/problems.ts';
import { unquote } from '../../core/text.ts';
import { quoted } from '../errors.ts';

/** The text of a `where` attribute: `Series = Population; mag >= 2`. Quotes hold a semicolon or a sign. */

const CLAUSE = /^("[^"]*"|“[^”]*”|.+?)\s*(<=|>=|!=|<>|≤|≥|≠|==?|<|>)\s*(.*)$/s;
const SPELLINGS: Readonly<Record<string, string>> = { '==': '=', '<>': '!=', '≠': '!=', '≤': '<=', '≥': '>=' };

export interface Clause {
  readonly heading: string;
  readonly operator: string;
  readonly text: string;
}

/** Curly quotes may hold straight ones. */
const bare = (text: string): string => /^“([^”]*)”$/.exec(text)?.[1]?.trim() ?? unquote(text);

function clauseOf(written: string): Clause {
  const [, heading, sign = '', text = ''] = CLAUSE.exec(written) ?? [];
  if (!heading)
    throw new ProblemError(
      'invalid-where',
      `where has ${quoted(written)}, and takes a heading, one of = != < <= > >=, and a value.`,
      { attribute: 'where' },
    );
  return { heading: bare(heading), operator: SPELLINGS[sign] ?? sign, text: bare(text) };
}

export const clausesOf = (where: string): Clause[] =>
  (where.match(/(?:"[^"]*"|“[^”]*”|[^;])+/g) ?? []).flatMap((written) =>
    written.trim() ? clauseOf(written.trim()) : [],
  );

const spell = (text: string): string =>
  !/[;<>=≤≥≠"]|!$/.test(text) ? text : text.includes('"') ? `“${text}”` : `"${text}"`;

export const whereOf = (clauses: readonly Clause[]): string =>
  clauses.map(({ heading, operator, text }) => `${spell(heading)} ${operator} ${spell(text)}`).join('; ');
