import { clausesOf, whereOf, type Clause } from '../../data/columns/clauses.ts';
import { choiceOf, including, OPERATORS } from './layer-form.ts';
import type { Survey, SurveyedColumn } from './survey.ts';

/** Presents a layer's `where` as rows of dropdowns. Each editing function returns the attribute's new text. */

function readable(where: string): Clause[] {
  try {
    return clausesOf(where);
  } catch {
    // The layer reports the syntax error itself, and the next condition that is added replaces the bad text.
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
      /** The values to choose from. If `undefined`, the editor shows a text box instead. */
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
  // For a new condition, suggest the text column with the fewest distinct values, such as a series or a sex.
  const count = ({ values, isNumeric }: SurveyedColumn) =>
    values && values.length > 1 && !isNumeric ? values.length : 1e6;
  const [next] = columns
    .filter(({ heading }) => !clauses.some((clause) => clause.heading === heading))
    .concat(columns.slice(0, 1))
    .sort((a, b) => count(a) - count(b));
  return { rows, withAnother: next && whereOf([...clauses, clauseOn(next)]) };
}
