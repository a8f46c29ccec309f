import { clamp } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Problem } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import type { Dataset } from '../dataset.ts';
import { Notes } from '../errors.ts';
import { PointGrid } from '../geometry/point-grid.ts';
import { MAX_SIZE } from '../limits.ts';
import type { Region } from '../regions/region.ts';
import { marksOf, type Marks } from './marks.ts';
import { numbersOf, type StyleOptions } from './options.ts';
import { paintersOf, type Painters } from './painters.ts';
import type { Scales } from './scales.ts';

/** A dataset with its colours and sizes, for all its times. */
export interface Styled {
  readonly dataset: Dataset;
  readonly options: StyleOptions;
  readonly scales: Scales;
  readonly painters: Painters;
  /** They are bars, or only there to be picked, if the mark says so. */
  readonly points: Marks;
  readonly pointGrid: PointGrid;
  readonly arcs: Marks;
  /** Their `floats` are indices in the dataset's paths. */
  readonly paths: Marks;
  /** For each region that is ever filled, the width of its outline. */
  readonly outlineWidths: ReadonlyMap<number, number>;
  /** Whether a point or line has no value. */
  readonly hasMissing: boolean;
  readonly notes: readonly Problem[];
}

/** A territory that is legally part of a state, and has no row of its own, is drawn with that state. */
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
  // The author's shapes are outlined with no value too, so that the map is whole.
  if (regionKind === 'shapes' || (regionKind === 'countries' && painters.missingFill))
    for (const region of regions.keys()) widths.set(region, painters.outline.sizeOf(0));
  return widths;
}

export async function styleDataset(dataset: Dataset, options: StyleOptions, pause: Pause): Promise<Styled> {
  const { records, paths } = dataset;
  const notes = new Notes();
  const range = numbersOf('size-range', options.sizeRange, [1, 2], notes).map((size) => clamp(size, 0, MAX_SIZE));
  const needsScales = records.color || (records.size && !dataset.isSizeInPixels) || options.mark === 'heat';
  const scales: Scales = needsScales
    ? await (await import('./scales.ts')).scalesOf(dataset, options, range, notes, pause)
    : {};
  if (!scales.color && !scales.heat && !records.born && records.row.length > 0)
    for (const attribute of options.asked ?? [])
      notes.add('no-effect', `${attribute} has no effect: no column colours the features. Name one in color-by.`, {
        attribute,
      });
  const painters = paintersOf(dataset, options, scales, range);
  const points = await marksOf(dataset, dataset.points, painters.point, pause);
  const lines = { floats: Float32Array.from(paths.keys()), records: Uint32Array.from(paths, ({ record }) => record) };
  const values = scales.color ? records.color : scales.size && records.size;
  return {
    dataset,
    options,
    scales,
    painters,
    points,
    pointGrid: new PointGrid(points.floats),
    arcs: await marksOf(dataset, dataset.arcs, painters.line, pause),
    paths: await marksOf(dataset, lines, painters.line, pause),
    outlineWidths: outlineWidthsOf(dataset, painters),
    hasMissing: values?.includes(NaN) ?? false,
    notes: notes.all,
  };
}
