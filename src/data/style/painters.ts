import { markFor, type Geometry } from '../channels.ts';
import type { Dataset } from '../dataset.ts';
import type { Look } from '../read/looks.ts';
import { remembered } from '../table.ts';
import type { MarkStyling, StyleOptions } from './options.ts';
import { faded, isDark, paintOf } from './paint.ts';
import type { Painter } from './painted.ts';
import type { Scales } from './scales.ts';

// Gives each record its colour and size: from a scale, from the style that its row brings, or from the layer's
// defaults.

const FILL_OPACITY = 0.5;
/** The thin outline that separates regions of like colour, and a dark region from the sea. Both neighbours draw it. */
const HAIRLINE = { onDark: '#ffffff73', onLight: '#14161c40', width: 0.6 };
/** States all get one dark grey. A light and a dark hairline would cancel between neighbours of nearly the same colour. */
const STATE_BORDER = '#2e2e3899';
const MISSING_COLOR = '#c4c8cf';
/** A state with no value is tinted, or its country could not be told from the neighbours. */
const missingStateOn = ({ isGroundLight }: StyleOptions): string => (isGroundLight ? '#d2d6de' : '#9aa0ab66');

export interface Painters {
  /** The size of a point that has no size of its own. */
  readonly pointSize: number;
  readonly points: Painter;
  readonly links: Painter;
  readonly paths: Painter;
  /** For the outlines of regions. */
  readonly outline: Painter;
  fillOf(record: number): number;
  /** The paint of a point or line that has no value. */
  readonly missingMark: number;
  /** The paint of a region that has no value. */
  readonly missingFill: number;
  /** The paint of a mark whose colour shows no value. */
  readonly plain: number;
}

/** `range` has the numbers of `size-range`. `keptPointSize` replaces the size that suits the number of points. */
export function paintersOf(
  dataset: Dataset,
  options: StyleOptions,
  mainMark: MarkStyling,
  scales: Scales,
  range: readonly number[],
  keptPointSize?: number,
): Painters {
  const { records, looks, roles, points, regionKind, isSizeInPixels } = dataset;
  const paint = remembered(paintOf);
  const usual = paint(options.color);
  // In a table of both countries and points, the values belong to the countries, so a point does not lack one.
  const isMixed = regionKind !== 'polygons' && dataset.fillsRegions;
  const missingMark = paint(options.missingColor ?? (isMixed ? options.color : MISSING_COLOR));
  const missingFill = options.missingColor ? missingMark : regionKind === 'states' ? paint(missingStateOn(options)) : 0;
  const lookOf = (record: number): Look | undefined => records.look && looks[records.look[record] as number];
  const defaultSizeOf = (geometry: Geometry) => markFor(options.marks, geometry).defaultSize(dataset, options);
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

  const pointSize = keptPointSize ?? range.at(-1) ?? defaultSizeOf('points');
  const pointOpacity = scales.size && !scales.color ? mainMark.channels.size?.opacity : 1;
  const isChoropleth = regionKind !== 'polygons' || scales.color !== undefined;
  const hasHairline = isChoropleth && !(regionKind === 'countries' && options.hasBorders);
  const outlineWidth = defaultSizeOf('regions');
  // Where there are points too, the size is theirs. In GeoJSON `size` is also for points, and lines have
  // `stroke-width`.
  const areLinesSized = scales.size ? !hasPoints : !dataset.table.facts.features && !roles.places.point;
  const strokeOf = (record: number) =>
    faded(colorOf(record, lookOf(record)?.stroke ?? lookOf(record)?.fill, missingMark), lookOf(record)?.strokeOpacity);

  function linePainter(geometry: Geometry): Painter {
    const width = (hasPoints ? undefined : range.at(-1)) ?? defaultSizeOf(geometry);
    return { paintOf: strokeOf, sizeOf: (record) => sizeOf(record, lookOf(record)?.strokeWidth, width, areLinesSized) };
  }

  function fillOf(record: number): number {
    const look = lookOf(record);
    const opacity = roles.isColorChosen ? undefined : look?.fillOpacity;
    return faded(colorOf(record, look?.fill, missingFill), opacity ?? (isChoropleth ? 1 : FILL_OPACITY));
  }

  const hairlineOf = (record: number) => (record >= 0 && isDark(fillOf(record)) ? HAIRLINE.onDark : HAIRLINE.onLight);

  return {
    pointSize,
    missingMark,
    missingFill,
    plain: faded(usual, pointOpacity),
    points: {
      paintOf: (record) => faded(colorOf(record, lookOf(record)?.pointColor, missingMark), pointOpacity),
      sizeOf: (record) => sizeOf(record, lookOf(record)?.pointSize, pointSize, true),
      isOneSize: !records.size && !records.look,
    },
    links: linePainter('links'),
    paths: linePainter('paths'),
    outline: isChoropleth
      ? {
          paintOf: (record) => paint(regionKind === 'states' ? STATE_BORDER : hairlineOf(record)),
          sizeOf: () => (hasHairline ? HAIRLINE.width : 0),
        }
      : { paintOf: strokeOf, sizeOf: (record) => lookOf(record)?.strokeWidth ?? outlineWidth },
    fillOf,
  };
}
