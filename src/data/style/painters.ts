import { clamp } from '../../core/math.ts';
import type { Dataset } from '../dataset.ts';
import type { Look } from '../read/looks.ts';
import { remembered } from '../table.ts';
import type { Painter } from './marks.ts';
import type { StyleOptions } from './options.ts';
import { faded, isDark, paintOf } from './paint.ts';
import type { Scales } from './scales.ts';

/** The colour and the size of each record: by its value, else as it asks itself, else as the layer's are. */

/** In CSS pixels, for lines that bring no width. */
const LINE_WIDTH = 1.75;
const FILL_OPACITY = 0.5;
/** Points that are sized overlap, and the lower should show. Not so where the colour means something. */
const BUBBLE_OPACITY = 0.8;
/** It parts regions of like colour, and a dark one from the sea. Neighbours each draw it. */
const HAIRLINE = { onDark: '#ffffff73', onLight: '#14161c40', width: 0.6 };
const MISSING_MARK = '#c4c8cf';

export interface Painters {
  readonly point: Painter;
  readonly line: Painter;
  readonly outline: Painter;
  fillOf(record: number): number;
  /** Of a point or line with no value, and of a region with none. */
  readonly missingMark: number;
  readonly missingFill: number;
  /** Of a mark whose colour means nothing. */
  readonly plain: number;
}

/** Thousands of points are smaller, or they would be one blot. */
const usualPointSize = (count: number, room: number): number => clamp(0.45 * room * count ** -0.5, 2, 6);

export function paintersOf(
  dataset: Dataset,
  options: StyleOptions,
  scales: Scales,
  range: readonly number[],
): Painters {
  const { records, looks, roles, points, regionKind, timeline, isSizeInPixels } = dataset;
  const paint = remembered(paintOf);
  const usual = paint(options.color);
  // In a table of both countries and points, the values are the countries'.
  const isMixed = regionKind !== 'polygons' && dataset.fillsRegions;
  const missingMark = paint(options.missingColor ?? (isMixed ? options.color : MISSING_MARK));
  const missingFill = options.missingColor ? missingMark : 0;
  const lookOf = (record: number): Look | undefined => records.look && looks[records.look[record] as number];
  const hasPoints = points.records.length > 0;

  function colorOf(record: number, own: string | undefined, missing: number): number {
    if (own && !(roles.isColorChosen && scales.color)) return paint(own);
    const values = scales.color ? records.color : scales.size && records.size;
    if (values && Number.isNaN(values[record])) return missing;
    return scales.color?.paintOf((values as Float64Array)[record] as number) ?? usual;
  }

  function sizeOf(record: number, own: number | undefined, fallback: number, isSized: boolean): number {
    const value = isSized && records.size ? (records.size[record] as number) : NaN;
    if (isSized && scales.size && (own === undefined || !roles.maySizeBePixels)) return scales.size.sizeOf(value);
    return own ?? (isSizeInPixels && value >= 0 ? value : fallback);
  }

  const shownCount = points.records.length / (timeline?.isSeries ? timeline.steps.length : 1);
  const pointSize =
    options.mark === 'bar' ? options.room / 20 : (options.pointSize ?? usualPointSize(shownCount, options.room));
  const pointOpacity = scales.size?.shape === 'circle' && !scales.color ? BUBBLE_OPACITY : 1;
  const isChoropleth = regionKind !== 'polygons' || scales.color !== undefined;
  const hasHairline = isChoropleth && !(regionKind === 'countries' && options.hasBorders);
  // Beside a point, the size is the point's. In GeoJSON `size` is for points too, and `stroke-width` for lines.
  const areLinesSized = scales.size ? !hasPoints : !dataset.table.facts.features && !roles.places.point;
  const line: Painter = {
    paintOf: (record) =>
      faded(
        colorOf(record, lookOf(record)?.stroke ?? lookOf(record)?.fill, missingMark),
        lookOf(record)?.strokeOpacity,
      ),
    sizeOf: (record) =>
      sizeOf(record, lookOf(record)?.strokeWidth, (hasPoints ? undefined : range.at(-1)) ?? LINE_WIDTH, areLinesSized),
  };

  function fillOf(record: number): number {
    const look = lookOf(record);
    const opacity = roles.isColorChosen ? undefined : look?.fillOpacity;
    return faded(colorOf(record, look?.fill, missingFill), opacity ?? (isChoropleth ? 1 : FILL_OPACITY));
  }

  return {
    missingMark,
    missingFill,
    plain: faded(usual, pointOpacity),
    point: {
      paintOf: (record) => faded(colorOf(record, lookOf(record)?.pointColor, missingMark), pointOpacity),
      sizeOf: (record) => sizeOf(record, lookOf(record)?.pointSize, range.at(-1) ?? pointSize, true),
      isOneSize: !records.size && !records.look,
    },
    line,
    outline: isChoropleth
      ? {
          paintOf: (record) => paint(record >= 0 && isDark(fillOf(record)) ? HAIRLINE.onDark : HAIRLINE.onLight),
          sizeOf: () => (hasHairline ? HAIRLINE.width : 0),
        }
      : { paintOf: line.paintOf, sizeOf: (record) => lookOf(record)?.strokeWidth ?? LINE_WIDTH },
    fillOf,
  };
}
