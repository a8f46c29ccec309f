import { readColor } from '../../core/css.ts';
import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits, isLabelHeading, looseKey, rankOf, type HeadingRole } from '../columns/headings.ts';
import { listed, quoted, type Notes } from '../errors.ts';
import { findTimes, looksLikeTimes, repeatsRegions } from './find-time.ts';
import { isStyleHeading } from './looks.ts';
import { chosenColumn, fillsRegions, type ReadOptions } from './options.ts';
import type { Places } from './places.ts';
import { findSeries, type Series } from './series.ts';

/**
 * Decides which columns give each row's name, colour, size and time. A guess that is not safe is reported, or is not
 * made.
 */

export interface Roles {
  readonly places: Places;
  readonly name: Column | undefined;
  /** The name for rows whose `name` cell is empty, such as the country where there is no province. */
  readonly secondName: Column | undefined;
  /** The column of numbers or categories that the colour scale maps. */
  readonly color: Column | undefined;
  /** True if the author set `color-by`, which then overrides the rows' own colours. */
  readonly isColorChosen: boolean;
  /** A column of CSS colours, which are used as they are. */
  readonly ownColor: Column | undefined;
  readonly size: Column | undefined;
  /** True if the size column was detected by its heading, so its values may be CSS pixels. */
  readonly maySizeBePixels: boolean;
  readonly time: Column | undefined;
  /** Other columns that could have been the time. */
  readonly otherTimes: readonly Column[];
  /** For a table with a column for each time: the series that is used as `color` or `size`. */
  readonly wide: Series | undefined;
  /** All the series that the table has. */
  readonly series: readonly Series[];
  readonly subject: Column | undefined;
}

type Filter = (column: Column) => boolean;

/** The most categories that a detected column may have: the number of colours in the default palette. */
const MOST_CATEGORIES = 8;

const hasColors = (column: Column): boolean => !column.isNumeric && column.shareOf(readColor) > 0.8;

/** The numeric columns that could be the rows' value. */
function amountsIn(columns: Columns, isFree: Filter, time: Column | undefined): Column[] {
  const isDegrees = ({ heading }: Column) => rankOf(heading, 'latitude') === 0 || rankOf(heading, 'longitude') === 0;
  const numeric = columns.all.filter(
    (column) => isFree(column) && !isDegrees(column) && !isStyleHeading(column.heading) && column.isNumeric,
  );
  if (numeric.length === 1) return numeric;
  const amounts = numeric.filter((column) => column !== time && !isLabelHeading(column.heading));
  const undated = amounts.filter((column) => !looksLikeTimes(column));
  return undated.length > 0 ? undated : amounts;
}

/** The columns with a few distinct words that group the rows, such as Live, Planned and Pilot. */
function categoriesIn({ all, sample }: Columns, isFree: Filter): Column[] {
  return all.filter((column) => {
    const { length } = column.texts;
    const repeats = length < sample.filter((row) => textOf(row[column.index])).length;
    const isFew = length > 1 && length <= MOST_CATEGORIES;
    return isFree(column) && !column.isNumeric && isFew && (repeats || fits(column.heading, 'category'));
  });
}

const hasPolygons = ({ sample }: Columns): boolean =>
  sample.some(({ geometry }) => geometry?.type === 'Polygon' || geometry?.type === 'MultiPolygon');

/**
 * The column or series that `color-by` or `size-by` names. A series whose headings are only times is called "value".
 */
function chosenValues(columns: Columns, series: readonly Series[], options: ReadOptions, name: 'colorBy' | 'sizeBy') {
  const key = looseKey(options[name]);
  const named = series.find(({ values: { heading } }) => (heading ? looseKey(heading) === key : /^values?$/.test(key)));
  const isColumn = named?.values.heading && columns.all.some(({ heading }) => looseKey(heading) === key);
  return named && !isColumn ? named.values : chosenColumn(columns, options, name);
}

/** Returns the only candidate. If there are several, returns none and adds a note that asks the author to choose. */
function onlyOf(candidates: readonly Column[], kind: string, attribute: string, notes: Notes): Column | undefined {
  const headings = candidates.map(({ heading }) => heading);
  if (headings.length < 2) return candidates[0];
  notes.add(
    'several-values',
    `It has several columns of ${kind}. Name one of ${listed(headings, 20)} in ${attribute}.`,
    {
      attribute,
      values: { columns: headings },
      fix: { [attribute]: headings[0] as string },
    },
  );
  return undefined;
}

/** The default series to show. A named series is used only if the table has no other value columns. */
function usualSeries(series: readonly Series[], amounts: () => Column[], isRegions: boolean): Series | undefined {
  const [first] = series;
  if (!first?.values.heading) return first && (first.times.length > 1 || isRegions) ? first : undefined;
  const members = new Set(series.flatMap(({ times }) => times.map(({ column }) => column)));
  return amounts().every((column) => members.has(column)) ? first : undefined;
}

export function findRoles(columns: Columns, places: Places, options: ReadOptions, notes: Notes): Roles {
  const series = options.timeBy ? [] : findSeries(columns);
  const chosenColor = chosenValues(columns, series, options, 'colorBy');
  const chosenSize = chosenValues(columns, series, options, 'sizeBy');
  const chosenTime = chosenColumn(columns, options, 'timeBy');
  if (chosenSize && !chosenSize.isNumeric && chosenSize.texts.length > 0)
    throw new ProblemError(
      'wrong-column-type',
      `size-by takes numbers, and ${quoted(chosenSize.heading)} has ${listed(chosenSize.texts, 4)}.`,
      { attribute: 'size-by', values: { column: chosenSize.heading } },
    );
  const isChosen = (column: Column) => column === chosenColor || column === chosenSize || column === chosenTime;
  const isFree = (column: Column) => !places.taken.includes(column) && !isChosen(column);
  const guess = (role: HeadingRole) => columns.fitting(role).find((each) => isFree(each) && each.texts.length > 0);

  const isOwnColor = chosenColor && !options.isCategorical && hasColors(chosenColor);
  const ownColor = isOwnColor ? chosenColor : chosenColor === undefined ? guess('color') : undefined;
  const isStyled = ownColor !== undefined || columns.all.some(({ heading }) => isStyleHeading(heading));
  const isRegions = places.join !== undefined || (hasPolygons(columns) && !isStyled && !options.hasColor);
  const needsSize =
    chosenSize === undefined && (options.mark?.channels.size?.isRequired || (isRegions && !fillsRegions(options)));
  const needsColor = isRegions && chosenColor === undefined && !ownColor;
  const attribute = needsSize ? 'size-by' : 'color-by';
  const [guessedTime, ...otherTimes] = chosenTime === undefined ? findTimes(columns, places, isFree) : [];
  const time = chosenTime ?? guessedTime;

  const isNeededAsTime = (column: Column) => column === time && repeatsRegions(places, columns);
  const amounts = () => amountsIn(columns, (column) => isFree(column) && !isNeededAsTime(column), time);
  const isSeriesChosen = series.some(
    ({ values, times }) => isChosen(values) || times.some(({ column }) => isChosen(column)),
  );
  const usual = isSeriesChosen ? undefined : usualSeries(series, amounts, isRegions);
  const chosenSeries = series.filter(({ values }) => isChosen(values));
  let value = guess('value') ?? usual?.values ?? chosenSeries[0]?.values;
  if (!value && (needsSize || needsColor)) {
    const numbers = amounts();
    const takesWords = numbers.length === 0 && !needsSize && places.join && !options.hasColor;
    value = takesWords
      ? onlyOf(
          categoriesIn(columns, (column) => isFree(column) && column !== time),
          'categories',
          attribute,
          notes,
        )
      : onlyOf(numbers, 'numbers', attribute, notes);
  }

  const sizeHeaded =
    chosenSize === undefined && !needsSize && !isRegions
      ? columns.fitting('size').find((column) => isFree(column) && column.isNumeric)
      : undefined;
  const size = chosenSize ?? (needsSize && value?.isNumeric ? value : sizeHeaded);
  // A detected column that sets the size does not also set the colour.
  const color =
    chosenColor === undefined && value !== size ? value : isOwnColor ? undefined : (chosenColor ?? undefined);
  const [wide, secondWide] = series.filter(({ values }) => values === color || values === size);
  if (secondWide)
    throw new ProblemError('wrong-column-type', 'color-by and size-by name two series, and a layer shows only one.', {
      attribute: 'size-by',
    });
  if (wide && wide === usual && series.length > 1) {
    const names = series.map(({ values }) => values.heading);
    const message = `It has the series ${listed(names)}, and shows the first. For another, name it in ${attribute}.`;
    notes.add('several-series', message, {
      attribute,
      values: { series: names },
      fix: { [attribute]: wide.values.heading },
    });
  }

  const chosenName = chosenColumn(columns, options, 'nameBy');
  const isNamedByRegion = places.join && !places.point;
  const [name, secondName] = chosenName !== undefined || isNamedByRegion ? [chosenName] : guessNames(columns, places);
  return {
    places,
    name: name ?? undefined,
    secondName,
    color,
    isColorChosen: Boolean(chosenColor),
    ownColor,
    size,
    maySizeBePixels: size !== undefined && size === sizeHeaded,
    time: wide || value === time ? undefined : time,
    otherTimes,
    wide,
    series,
    subject: columns.fitting('subject').find((column) => !column.isNumeric),
  };
}

/**
 * Detects the column that names the rows. Falls back to a province or country column, if that identifies each point.
 */
function guessNames(columns: Columns, places: Places): [Column?, Column?] {
  const isFree = (column: Column) => !places.taken.includes(column) && column.texts.length > 0;
  const [position] = places.point?.columns ?? [];
  // Break ties by the number of distinct names, so that "nom_commune" wins over "nom_region".
  const byRank = (a: Column, b: Column) =>
    rankOf(a.heading, 'name') - rankOf(b.heading, 'name') || b.texts.length - a.texts.length;
  const name =
    columns
      .fitting('name')
      .filter((column) => isFree(column) && !(rankOf(column.heading, 'name') > 3 && column.isNumeric))
      .sort(byRank)[0] ?? (places.point?.isByName ? position : undefined);
  if (name) return [name];

  const [state, country] = (['state', 'country'] as const).map((role) =>
    columns.fitting(role).find((column) => isFree(column) && !column.isNumeric),
  );
  const countOf = (textIn: (row: Columns['sample'][number], index: number) => unknown) =>
    new Set(columns.sample.map(textIn)).size;
  if (!state && !country) return [];
  const placeCount = countOf((row, index) => (position ? row[position.index] : index));
  const namesEachPlace = (...candidates: Column[]) =>
    countOf((row) => candidates.map(({ index }) => textOf(row[index])).find(Boolean)) >= 0.9 * placeCount;
  if (country && namesEachPlace(country)) return [country];
  if (state && country && namesEachPlace(state, country)) return [state, country];
  return state && namesEachPlace(state) ? [state] : [];
}
