import type { TimeStyle } from '../../core/time.ts';
import { GEOMETRIES, type Geometry } from '../channels.ts';
import type { Column, Columns } from '../columns/column.ts';
import type { Conditions } from '../columns/filter.ts';
import type { NumberStyle } from '../columns/numbers.ts';
import type { Join } from '../regions/join.ts';
import type { TableFacts } from '../table.ts';
import { lookColumnsOf } from './looks.ts';
import { fillsRegions, type ReadOptions } from './options.ts';
import type { PlaceLayout } from './placer.ts';
import type { Roles } from './roles.ts';

/** A column that gives a record's colour or size. */
export interface ValueColumn {
  readonly heading: string;
  /** The column's index, or -1 if the values are in the columns of `ScanPlan.wide`. */
  readonly index: number;
  readonly style: NumberStyle;
}

/**
 * Everything that was decided from a sample of a table, in the form in which a `Scanner` needs it to read all the rows.
 * It is plain data unless the rows name their places, so it can be sent to a worker.
 */
export interface ScanPlan {
  readonly facts: Pick<TableFacts, 'features' | 'firstNumber' | 'hasAdded'>;
  /** The number of headings. */
  readonly width: number;
  readonly conditions: Conditions | undefined;
  readonly places: PlaceLayout;
  readonly join: Join | undefined;
  /** True if a line of two positions is read as a link. */
  readonly readsLinks: boolean;
  readonly fillsRegions: boolean;
  readonly mayHaveRegions: boolean;
  readonly color: ValueColumn | undefined;
  readonly hasCategories: boolean;
  readonly size: ValueColumn | undefined;
  readonly time: { readonly index: number; readonly style: TimeStyle } | undefined;
  /** For a table with a column for each time: the index of each of those columns, and the start of its time. */
  readonly wide: readonly { readonly index: number; readonly start: number }[] | undefined;
  /** The index of each column of style, or -1. */
  readonly lookColumns: readonly number[];
  readonly subjectColumn: number | undefined;
}

export function scanPlanOf(
  { features, firstNumber, hasAdded = false, headings }: TableFacts,
  columns: Columns,
  { places, color, ownColor, size, time, wide, subject }: Roles,
  conditions: Conditions | undefined,
  options: ReadOptions,
): ScanPlan {
  const valuesOf = (column: Column): ValueColumn => ({
    heading: column.heading,
    index: column === wide?.values ? -1 : column.index,
    style: column.numbers.style,
  });
  return {
    facts: { features, firstNumber, hasAdded },
    width: headings.length,
    conditions,
    places: places.layout,
    join: places.join,
    readsLinks: options.mark?.geometry === 'links',
    fillsRegions: fillsRegions(options),
    mayHaveRegions: Boolean(places.join ?? places.columns.place ?? features),
    color: color && valuesOf(color),
    hasCategories:
      color !== undefined && (options.isCategorical || !(color.isNumeric || Number.isNaN(color.numbers.share))),
    size: size && valuesOf(size),
    time: time && { index: time.index, style: time.times.style },
    wide: wide?.times.map(({ column, period }) => ({ index: column.index, start: period.start })),
    lookColumns: lookColumnsOf(columns, ownColor),
    subjectColumn: subject?.index,
  };
}

/** False if the plan looks up names, which only the page's own thread can do. */
export const canRunInWorker = ({ places }: ScanPlan): boolean =>
  Object.values(places).every((source) => typeof source !== 'function');

/** The kinds of geometry that the plan and the sample suggest. */
export function likelyGeometries({ places, join, fillsRegions }: ScanPlan, { sample }: Columns): Geometry[] {
  const hasType = (name: string) => places.hasOwn && sample.some(({ geometry }) => `${geometry?.type}`.endsWith(name));
  const hasRegions = join ?? hasType('Polygon');
  const likely = {
    points: places.point ?? (hasType('Point') || (hasRegions && !fillsRegions)),
    links: places.to,
    paths: hasType('LineString'),
    regions: hasRegions && fillsRegions,
  };
  return GEOMETRIES.filter((geometry) => likely[geometry]);
}
