import type { Period } from '../../core/time.ts';
import { Column, type Columns } from '../columns/column.ts';
import { looseKey } from '../columns/headings.ts';
import { mayBeTime, timeFormatOf, type TimeFormat } from '../columns/time-format.ts';

/** Finds the series in a wide table, which has a column for each time: "2022, 2023", or "Sales 2022, Sales 2023". */

export interface Series {
  /**
   * All of the series' cells as one column. Its heading is the series' name, or empty if the headings are only times.
   */
  readonly values: Column;
  readonly times: readonly { readonly column: Column; readonly period: Period }[];
  readonly format: TimeFormat;
}

const TIME = String.raw`(?:FY ?)?(?:1[5-9]|2[01])\d\d(?:[-/]\d\d){0,2}(?:[- ]?Q\d)?`;
const TIME_LAST = new RegExp(String.raw`^(?<name>.*?\D)[\s_.,:([–-]*(?<time>${TIME})[)\]]?(?<unit> [([].*)?$`);
const TIME_FIRST = new RegExp(String.raw`^(?<time>${TIME})[\s_.,:–-]+(?<name>\D.*)$`);

type Member = readonly [column: Column, time: string];

function seriesOf(columns: Columns, name: string, members: readonly Member[]): Series[] {
  const format = timeFormatOf(
    members.map(([, time]) => time),
    '',
  );
  const times = members.flatMap(([column, time]) => {
    const period = format.read(time);
    return period ? { column, period } : [];
  });
  const indices = times.map(({ column }) => column.index);
  const values = new Column(columns, indices, name);
  const isEachOnce = new Set(times.map(({ period }) => period.start)).size === times.length;
  return times.length > (name ? 1 : 0) && isEachOnce && values.isNumeric ? [{ values, times, format }] : [];
}

export function findSeries(columns: Columns): Series[] {
  const bare = columns.all.filter(({ heading }) => mayBeTime(heading)).map((each): Member => [each, each.heading]);
  const plain = seriesOf(columns, '', bare);
  const groups = new Map<string, { name: string; members: Member[] }>();
  for (const column of columns.all) {
    const parts = column.heading.length < 200 && (TIME_LAST.exec(column.heading) ?? TIME_FIRST.exec(column.heading));
    if (!parts) continue;
    const { name: start = '', time = '', unit = '' } = parts.groups ?? {};
    const name = start.replace(/[\s_.,:([–-]+$/, '') + unit;
    const group = groups.get(looseKey(name)) ?? { name, members: [] };
    group.members.push([column, time]);
    if (/\p{L}/u.test(name)) groups.set(looseKey(name), group);
  }
  const named = [...groups.values()].flatMap(({ name, members }) => seriesOf(columns, name, members));
  // "Jan 2022" could be a month, or a series called Jan. Choose the reading that covers more columns.
  const widthOf = (all: readonly Series[]) => all.reduce((sum, { times }) => sum + times.length, 0);
  return widthOf(named) > widthOf(plain) ? named : plain;
}
