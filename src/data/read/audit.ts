import type { Geometry } from '../channels.ts';
import type { Column } from '../columns/column.ts';
import { hasGeometry, type Dataset } from '../dataset.ts';
import { listed, quoted, type Notes } from '../errors.ts';
import { chosenColumn, type Choice, type ReadOptions } from './options.ts';

/**
 * Reports the attributes about reading a table that had no effect, so that nothing the author asked for is silently
 * ignored.
 */

type Read = Pick<Dataset, 'columns' | 'roles' | 'records' | 'timeline' | 'fillsRegions' | Geometry>;

const hasValues = (values: Float64Array | undefined): boolean => values?.some((value) => !Number.isNaN(value)) ?? false;

/**
 * For each attribute that names a column, a function that says why the column had no effect, or returns false if it had
 * one.
 */
function causesOf(read: Read, options: ReadOptions): Record<Choice, (column: Column) => string | false> {
  const { roles, records, timeline, columns } = read;
  const { places } = roles;
  const placedBy = (options.shapes ?? options.country) ? 'shapes' : options.placeBy ? 'place-by' : 'other columns';
  const isPlacing = (column: Column) => places.reads.includes(column);
  const ofDegrees = (other: string) => (column: Column) =>
    !isPlacing(column) &&
    (placedBy === 'other columns' ? `there is no ${other} column` : `rows are placed by ${placedBy}`);
  const ofEnd = (other: string) => (column: Column) =>
    !isPlacing(column) &&
    (places.join && placedBy !== 'other columns' ? `rows are placed by ${placedBy}` : `an arc also needs ${other}`);
  const isEmpty = (column: Column) => `${quoted(column.heading)} has no values`;
  return {
    latitudeBy: ofDegrees('longitude'),
    longitudeBy: ofDegrees('latitude'),
    placeBy: (column) => !isPlacing(column) && `${quoted(column.heading)} has no known places`,
    fromBy: ofEnd('to-by'),
    toBy: ofEnd('from-by'),
    nameBy: (column) => column.texts.length === 0 && columns.sample.length > 0 && isEmpty(column),
    colorBy: (column) =>
      options.mark?.channels.ownColor ?? (column === roles.color && !hasValues(records.color) && isEmpty(column)),
    sizeBy: (column) => !hasValues(records.size) && isEmpty(column),
    timeBy: (column) => !timeline && whyNoTimesIn(column),
  };
}

export const whyNoTimesIn = ({ heading, texts }: Column): string =>
  texts.length === 0
    ? `${quoted(heading)} is empty`
    : `the cells under ${quoted(heading)}, such as ${listed(texts.slice(0, 2))}, cannot be read as times. Write them as 2024 or 2024-03-05`;

export function auditChoices(read: Read, options: ReadOptions, notes: Notes): void {
  if (read.records.row.length === 0) return;
  const noEffect = (attribute: string, why: string, values = {}) =>
    notes.add('no-effect', `${attribute} has no effect: ${why}.`, { attribute, values });

  for (const [name, causeFor] of Object.entries(causesOf(read, options))) {
    const [attribute, heading] = [name.replace('By', '-by'), options[name as Choice]];
    const column = read.columns.find(heading) && chosenColumn(read.columns, options, name as Choice);
    if (!column) continue;
    const cause = causeFor(column);
    if (cause) noEffect(attribute, cause, { column: column.heading });
    const twins = read.columns.repeatedAs(heading)?.indices.map((index) => read.columns.all[index]?.heading ?? '');
    if (twins)
      notes.add(
        'repeated-heading',
        `Several columns are headed ${quoted(heading)}, and ${attribute} takes the first. They go by the names ${listed(twins)}.`,
        { attribute, values: { columns: twins } },
      );
  }
  if (options.shapesBy && !options.shapes)
    noEffect('shapes-by', options.country ? 'shapes names a country, and no file' : 'the layer has no shapes');
  const { mark } = options;
  if (!mark || hasGeometry(read, mark.geometry)) return;
  const causes: Partial<Record<Geometry, string>> = {
    links: 'no line has just two positions',
    points: `${mark.name} needs points or regions, and the file has only lines`,
  };
  noEffect('mark', causes[mark.geometry] ?? `the file has no ${mark.geometry}`);
}
