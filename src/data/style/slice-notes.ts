import type { Problem } from '../../core/problems.ts';
import type { Dataset } from '../dataset.ts';
import { listed, Notes, quoted } from '../errors.ts';
import { whyNoTimesIn } from '../read/audit.ts';

// Reports what `at`, `slider` and `playing` cannot do with a dataset.

/** Why a dataset has no times, with the attributes that would give it some. */
function whyTimeless({ roles, columns }: Dataset): { why: string; column?: string; fix?: Record<string, string> } {
  const { color, size, series } = roles;
  const whole = series.find(({ times }) => times.some(({ column }) => column === color || column === size));
  if (whole) {
    const attribute = whole.times.some(({ column }) => column === color) ? 'color-by' : 'size-by';
    const name = whole.values.heading || 'value';
    return {
      why: `${attribute} names the column of one time. For all of them, set ${attribute}="${name}"`,
      fix: { [attribute]: name },
    };
  }
  const column = roles.time ?? columns.fitting('time')[0];
  if (!column) return { why: 'the table has no column of years or dates. Name one in time-by' };
  const { heading } = column;
  return column.times.share > 0.5 && !roles.time
    ? {
        why: `no column is taken for the time. For ${quoted(heading)}, name it in time-by`,
        column: heading,
        fix: { 'time-by': heading },
      }
    : { why: whyNoTimesIn(column), column: heading };
}

/**
 * `attribute` is `at`, `slider` or `playing`. `undated` is the number of rows that are hidden because they have no
 * time.
 */
export function timeNotesOf(dataset: Dataset, attribute: string, undated: number): Problem[] {
  const { timeline, roles, records, kept } = dataset;
  const notes = new Notes();
  if (!timeline && records.row.length > 0) {
    const { why, column, fix } = whyTimeless(dataset);
    notes.add('no-effect', `${attribute} has no effect: ${why}.`, { attribute, values: { column }, fix });
  }
  if (timeline?.steps.length === 1 && attribute !== 'at' && !records.born)
    notes.add('no-effect', `${attribute} has no effect: the table has only one time, ${timeline.steps[0]?.label}.`, {
      attribute,
    });
  const heading = roles.time?.heading ?? '';
  if (undated > 0)
    notes.add(
      'bad-time',
      `${undated} of ${kept} rows ${undated > 1 ? 'have' : 'has'} no time that can be read under ${quoted(heading)}, and ${undated > 1 ? 'are' : 'is'} not shown at any time.`,
      { attribute, values: { column: heading, count: undated } },
    );
  const others = roles.otherTimes.map((column) => column.heading);
  if (timeline && roles.time && others.length > 0)
    notes.add('several-times', `Times are taken from ${quoted(heading)}. For ${listed(others, 4)}, set time-by.`, {
      attribute: 'time-by',
      values: { columns: [heading, ...others] },
      fix: { 'time-by': heading },
    });
  return notes.all;
}
