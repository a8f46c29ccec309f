import { clamp } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Problem } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { withTimeout } from '../../io/code.ts';
import { GEOMETRIES, markFor } from '../channels.ts';
import { hasGeometry, type Dataset } from '../dataset.ts';
import { Notes } from '../errors.ts';
import { PointGrid } from '../geometry/point-grid.ts';
import { MAX_SIZE } from '../limits.ts';
import type { Region } from '../regions/region.ts';
import { numbersOf, type MarkStyling, type StyleOptions } from './options.ts';
import { paintInstances, type Painted } from './painted.ts';
import { paintersOf, type Painters } from './painters.ts';
import type { Scales } from './scales.ts';

/** A dataset with the colours and sizes of its records, for all its times. */
export interface Styled {
  readonly dataset: Dataset;
  readonly options: StyleOptions;
  /**
   * The mark whose channels the scales follow: the mark of the points if there are any, else of the lines or regions.
   */
  readonly mainMark: MarkStyling;
  readonly scales: Scales;
  /** The numbers of `size-range`. */
  readonly sizeRange: readonly number[];
  readonly painters: Painters;
  readonly points: Painted;
  readonly pointGrid: PointGrid;
  readonly links: Painted;
  /** The `floats` of these are indices into `Dataset.paths`. */
  readonly paths: Painted;
  /** The width of the outline of each region that is filled at any time, by the region's index. */
  readonly outlineWidths: ReadonlyMap<number, number>;
  /** What `derive()` gave for each mark that has one, by the mark's name. */
  readonly derived: Readonly<Record<string, unknown>>;
  /** True if a record has no value for the scale. */
  readonly hasMissing: boolean;
  readonly notes: readonly Problem[];
}

/**
 * The indices of each territory and of the state that it is legally part of. With no row of its own, it is drawn like
 * that state.
 */
export const parentsOf = memoize((regions: readonly Region[]): (readonly [own: number, parent: number])[] =>
  regions.flatMap(({ parent }, own) =>
    parent ? [[own, regions.findIndex(({ code }) => code === parent)] as const] : [],
  ),
);

function outlineWidthsOf(
  { records, regions, regionKind, fillsRegions }: Dataset,
  painters: Painters,
): Map<number, number> {
  const widths = new Map<number, number>();
  if (!fillsRegions) return widths;
  records.region?.forEach(
    (region, record) => region >= 0 && !widths.has(region) && widths.set(region, painters.outline.sizeOf(record)),
  );
  for (const [own, parent] of parentsOf(regions)) if (widths.has(parent)) widths.set(own, widths.get(parent) as number);
  // The author's shapes are outlined even where they have no value, so that the map has no holes.
  if (regionKind === 'shapes' || (regionKind === 'countries' && painters.missingFill))
    for (const region of regions.keys()) widths.set(region, painters.outline.sizeOf(0));
  if (regionKind === 'states')
    regions.forEach(({ state }, region) => state?.isOptional || widths.set(region, painters.outline.sizeOf(0)));
  return widths;
}

export async function styleDataset(dataset: Dataset, options: StyleOptions, pause: Pause): Promise<Styled> {
  const { records, paths } = dataset;
  const notes = new Notes();
  const range = numbersOf('size-range', options.sizeRange, [1, 2], notes).map((size) => clamp(size, 0, MAX_SIZE));
  const mainMark = markFor(options.marks, GEOMETRIES.find((geometry) => hasGeometry(dataset, geometry)) ?? 'paths');
  const needsScales = records.color || (records.size && !dataset.isSizeInPixels);
  const scales: Scales = needsScales
    ? await (await withTimeout(import('./scales.ts'))).scalesOf(dataset, options, mainMark, range, notes, pause)
    : {};
  const derived: Record<string, unknown> = {};
  for (const mark of options.marks)
    if (mark.derive && hasGeometry(dataset, mark.geometry))
      derived[mark.name] = await mark.derive(dataset, options, notes, pause);
  if (!scales.color && !mainMark.channels.ownColor && !records.born && records.row.length > 0)
    for (const attribute of options.asked ?? [])
      notes.add('no-effect', `${attribute} has no effect: no column colours the features. Name one in color-by.`, {
        attribute,
      });
  const painters = paintersOf(dataset, options, mainMark, scales, range);
  const points = await paintInstances(dataset, dataset.points, painters.points, pause);
  const lines = { floats: Float32Array.from(paths.keys()), records: Uint32Array.from(paths, ({ record }) => record) };
  const values = scales.color ? records.color : scales.size && records.size;
  return {
    dataset,
    options,
    mainMark,
    scales,
    sizeRange: range,
    painters,
    points,
    pointGrid: new PointGrid(points.floats),
    links: await paintInstances(dataset, dataset.links, painters.links, pause),
    paths: await paintInstances(dataset, lines, painters.paths, pause),
    outlineWidths: outlineWidthsOf(dataset, painters),
    derived,
    hasMissing: values?.includes(NaN) ?? false,
    notes: notes.all,
  };
}
