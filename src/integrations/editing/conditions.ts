import { clausesOf, whereOf, type Clause } from '../../data/columns/clauses.ts';
import { choiceOf, including, OPERATORS } from './layer-form.ts';
import type { Survey, SurveyedColumn } from './survey.ts';

/** A layer's `where` as rows of lists. Each change gives the attribute's new text. */

function readable(where: string): Clause[] {
  try {
    return clausesOf(where);
  } catch {
    // The layer's own error tells of it, and the next condition replaces it.
    return [];
  }
}

const clauseOn = ({ heading, example }: SurveyedColumn): Clause => ({ heading, operator: '=', text: example });

export function conditionsOf(where: string, survey: Survey | undefined) {
  const clauses = readable(where);
  const columns = survey?.columns.filter(({ series }) => !series) ?? [];
  const columnOf = (heading: string) => columns.find((column) => column.heading === heading);
  const rows = clauses.map((clause, index) => {
    const column = columnOf(clause.heading);
    const values = /[<>]/.test(clause.operator) ? undefined : column?.values;
    const change = (changes: Partial<Clause>) => whereOf(clauses.with(index, { ...clause, ...changes }));
    return {
      ...clause,
      headings: including(columns.map(choiceOf), clause.heading),
      operators: OPERATORS,
      /** Where there are none, it is typed. */
      values:
        values &&
        including(
          values.map((value) => ({ value, label: value })),
          clause.text,
        ),
      withHeading: (heading: string) => change({ heading, text: columnOf(heading)?.example ?? '' }),
      withOperator: (operator: string) => change({ operator }),
      withText: (text: string) => change({ text }),
      without: () => whereOf(clauses.toSpliced(index, 1)),
    };
  });
  // The likeliest is a column of a few words, such as a series or a sex.
  const count = ({ values, isNumeric }: SurveyedColumn) =>
    values && values.length > 1 && !isNumeric ? values.length : 1e6;
  const [next] = columns
    .filter(({ heading }) => !clauses.some((clause) => clause.heading === heading))
    .concat(columns.slice(0, 1))
    .sort((a, b) => count(a) - count(b));
  return { rows, withAnother: next && whereOf([...clauses, clauseOn(next)]) };
}
