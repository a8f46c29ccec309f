import { readColor } from '../../core/css.ts';
import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { Column, type Columns } from '../columns/column.ts';
import { isLabelHeading, rankOf, type HeadingRole } from '../columns/headings.ts';
import { isDayFirstIn, periodOfHeading, TimeReader, type Period } from '../columns/times.ts';
import { listed, quoted, type Notes } from '../errors.ts';
import { isStyleHeading } from './looks.ts';
import { chosenColumn, type ReadOptions } from './options.ts';
import type { Places } from './places.ts';

/** Decides which columns name, colour, size and date a table's rows. A guess is safe, or it is not made. */

export interface Roles {
  readonly places: Places;
  readonly name: Column | undefined;
  /** Numbers or categories, which go through a scale. */
  readonly color: Column | undefined;
  /** Whether the author asked for it, so that it wins over the colours that rows bring. */
  readonly isColorChosen: boolean;
  /** CSS colours. */
  readonly ownColor: Column | undefined;
  readonly size: Column | undefined;
  /** Whether it was taken for its heading, and may be CSS pixels. */
  readonly maySizeBePixels: boolean;
  readonly time: Column | undefined;
  /** Of a table with a column for each time. */
  readonly wide: WideColumns | undefined;
  readonly subject: Column | undefined;
}

export interface WideColumns {
  /** All their cells as one column, which stands in `color` or `size`. */
  readonly values: Column;
  readonly times: readonly { readonly column: Column; readonly period: Period }[];
}

export function findWide(columns: Columns): WideColumns | undefined {
  const isDayFirst = isDayFirstIn(columns.all.map(({ heading }) => heading));
  const times = columns.all.flatMap((column) => {
    const period = periodOfHeading(column.heading, isDayFirst);
    return period ? { column, period } : [];
  });
  const isEachOnce = new Set(times.map(({ period }) => period.start)).size === times.length;
  const values = new Column(
    columns,
    times.map(({ column }) => column.index),
    '',
  );
  return times.length > 0 && isEachOnce && values.isNumeric ? { values, times } : undefined;
}

const hasColors = (column: Column): boolean => !column.isNumeric && column.shareOf(readColor) > 0.8;

/** Under "Data" or "Time", 12 may be anything. */
function hasTimes(column: Column): boolean {
  const times = new TimeReader(column.texts);
  const isYears = rankOf(column.heading, 'time') === 0;
  return column.shareOf((text) => times.periodOf(text) && (isYears || !/^-?\d{1,3}(\.\d+)?$/.test(text))) > 0.8;
}

const looksLikeTimes = (column: Column): boolean => column.shareOf((text) => periodOfHeading(text)) === 1;

function repeatsRegions({ join }: Places, { sample }: Columns): boolean {
  const cells = sample.map((row) => textOf(row[join?.columns[0]?.index ?? -1])).filter(Boolean);
  return new Set(cells).size < cells.length;
}

function findTime(columns: Columns, places: Places, free: (column: Column) => boolean): Column | undefined {
  const named = columns.fitting('time').find((column) => free(column) && hasTimes(column));
  if (named || !repeatsRegions(places, columns)) return named;
  const [only, other] = columns.all.filter((column) => free(column) && looksLikeTimes(column));
  return other ? undefined : only;
}

/** The numbers that could be a row's value. */
function amountsIn(columns: Columns, free: (column: Column) => boolean, time: Column | undefined): Column[] {
  const isDegrees = ({ heading }: Column) => rankOf(heading, 'latitude') === 0 || rankOf(heading, 'longitude') === 0;
  const numeric = columns.all.filter(
    (column) => free(column) && !isDegrees(column) && !isStyleHeading(column.heading) && column.isNumeric,
  );
  if (numeric.length === 1) return numeric;
  const amounts = numeric.filter((column) => column !== time && !isLabelHeading(column.heading));
  const undated = amounts.filter((column) => !looksLikeTimes(column));
  return undated.length > 0 ? undated : amounts;
}

const hasPolygons = ({ sample }: Columns): boolean =>
  sample.some(({ geometry }) => geometry?.type?.endsWith('Polygon'));

export function findRoles(columns: Columns, places: Places, options: ReadOptions, notes: Notes): Roles {
  const anyWide = options.timeBy ? undefined : findWide(columns);
  // A column for each year has no heading that could be named.
  const choose = (name: 'colorBy' | 'sizeBy') =>
    anyWide && /^values?$/i.test(options[name]) ? anyWide.values : chosenColumn(columns, options, name);
  const [chosenColor, chosenSize] = [choose('colorBy'), choose('sizeBy')];
  const [chosenTime, chosenName] = [chosenColumn(columns, options, 'timeBy'), chosenColumn(columns, options, 'nameBy')];
  if (chosenSize && !chosenSize.isNumeric && chosenSize.texts.length > 0)
    throw new ProblemError(
      'wrong-column-type',
      `size-by takes numbers, and ${quoted(chosenSize.heading)} has ${listed(chosenSize.texts, 4)}.`,
      { attribute: 'size-by', values: { column: chosenSize.heading } },
    );
  const isChosen = (column: Column) => column === chosenColor || column === chosenSize || column === chosenTime;
  const free = (column: Column) => !places.taken.includes(column) && !isChosen(column);
  const guess = (role: HeadingRole) => columns.fitting(role).find((column) => free(column) && column.texts.length > 0);

  const isOwnColor = chosenColor && !options.isCategorical && hasColors(chosenColor);
  const ownColor = isOwnColor ? chosenColor : chosenColor === undefined ? guess('color') : undefined;
  const isStyled = ownColor !== undefined || columns.all.some(({ heading }) => isStyleHeading(heading));
  const isRegions = places.join !== undefined || (hasPolygons(columns) && !isStyled && !options.hasColor);
  const needsSize = chosenSize === undefined && (options.mark === 'bar' || (isRegions && options.mark !== 'auto'));
  let time = chosenTime === undefined ? findTime(columns, places, free) : (chosenTime ?? undefined);

  const takesWide =
    anyWide && (anyWide.times.length > 1 || isRegions) && !anyWide.times.some(({ column }) => isChosen(column));
  let value = guess('value') ?? (takesWide ? anyWide.values : undefined);
  if (!value && (needsSize || (isRegions && chosenColor === undefined && !ownColor))) {
    const amounts = amountsIn(
      columns,
      (column) => free(column) && (column !== time || !repeatsRegions(places, columns)),
      time,
    );
    if (amounts.length === 1) [value] = amounts;
    const [headings, attribute] = [amounts.map(({ heading }) => heading), needsSize ? 'size-by' : 'color-by'];
    if (amounts.length > 1)
      notes.add(
        'several-values',
        `It has several columns of numbers. Name one of ${listed(headings, 20)} in ${attribute}.`,
        { attribute, values: { columns: headings }, fix: { [attribute]: headings[0] as string } },
      );
  }
  if (value === time) time = undefined;

  const sizeHeaded =
    chosenSize === undefined && !needsSize && !isRegions
      ? columns.fitting('size').find((column) => free(column) && column.isNumeric)
      : undefined;
  const size = chosenSize ?? (needsSize && value?.isNumeric ? value : sizeHeaded);
  // What sizes a mark is not told a second time by its colour.
  const color =
    chosenColor === undefined && value !== size ? value : isOwnColor ? undefined : (chosenColor ?? undefined);
  const wide = anyWide && [color, size].includes(anyWide.values) ? anyWide : undefined;
  return {
    places,
    name:
      chosenName === undefined
        ? places.join && !places.point
          ? undefined
          : guessName(columns, places)
        : (chosenName ?? undefined),
    color,
    isColorChosen: Boolean(chosenColor),
    ownColor,
    size,
    maySizeBePixels: size !== undefined && size === sizeHeaded,
    time: wide ? undefined : time,
    wide,
    subject: columns.fitting('subject').find((column) => !column.isNumeric),
  };
}

/** A point that stands for a country is named by it. */
function guessName(columns: Columns, places: Places): Column | undefined {
  const isFree = (column: Column) => !places.taken.includes(column) && column.texts.length > 0;
  const isEachOnce = ({ texts }: Column) => texts.length >= 0.9 * columns.sample.length;
  return (
    columns.fitting('name').find(isFree) ??
    (places.point?.isByName ? places.point.columns[0] : undefined) ??
    columns.fitting('country').find((column) => isFree(column) && !column.isNumeric && isEachOnce(column))
  );
}
