import type { Pause } from '../../core/tasks.ts';
import type { Dataset } from '../dataset.ts';
import type { Notes } from '../errors.ts';
import { categoryScaleOf, type Categories } from './category-scale.ts';
import type { HeatMap } from './heat.ts';
import { numberScaleOf, type Ramp } from './number-scale.ts';
import type { StyleOptions } from './options.ts';
import { paletteOf, rampOf, usualPalette, type PaletteUse } from './palettes.ts';
import { sizeScaleOf, type SizeScale } from './size-scale.ts';
import { spreadOf } from './spread.ts';

/** The scales of a dataset. Only a page whose data has values downloads this. */

export type ColorScale = Ramp | Categories;

export interface Scales {
  readonly color?: ColorScale | undefined;
  readonly size?: SizeScale | undefined;
  readonly heat?: HeatMap | undefined;
}

async function colorScaleOf(dataset: Dataset, options: StyleOptions, use: PaletteUse, notes: Notes, pause: Pause) {
  const {
    records: { color: values },
    categories,
  } = dataset;
  if (!values) return undefined;
  const palette = await paletteOf(options.palette, notes);
  if (categories) return categoryScaleOf(categories, values, !dataset.records.born, options, palette, notes);
  const spread = await spreadOf(values, pause);
  return spread && numberScaleOf(spread, dataset.roles.color?.numbers, options, palette, use, notes);
}

export async function scalesOf(
  dataset: Dataset,
  options: StyleOptions,
  range: readonly number[],
  notes: Notes,
  pause: Pause,
): Promise<Scales> {
  const { records, points, arcs, paths, timeline, isSizeInPixels } = dataset;
  const hasPoints = points.records.length > 0;
  const hasMarks = hasPoints || arcs.records.length + paths.length > 0;
  const use = hasMarks && !options.isGroundLight ? 'on-dark' : 'areas';
  const sizes = records.size && (await spreadOf(records.size, pause));
  if (options.mark === 'heat' && hasPoints) {
    const [{ HeatMap }, palette] = await Promise.all([import('./heat.ts'), paletteOf(options.palette, notes)]);
    return {
      heat: await HeatMap.of(dataset, sizes, rampOf(palette ?? usualPalette(use), 256), options.pixelDegrees, pause),
    };
  }
  const color = await colorScaleOf(dataset, options, use, notes, pause);
  if (sizes && !hasMarks)
    notes.add('no-effect', 'Regions have no size. For size-by, set mark to point or bar.', {
      attribute: 'size-by',
      fix: { mark: 'point' },
    });
  if (!sizes || isSizeInPixels || !hasMarks) return { color };
  if (sizes.negatives > 0)
    notes.add(
      'negative-size',
      `${sizes.negatives} of its sizes ${sizes.negatives > 1 ? 'are' : 'is'} below 0, and drawn as the least.`,
      { attribute: 'size-by' },
    );
  const shape = options.mark === 'bar' ? 'bar' : hasPoints ? 'circle' : 'line';
  return {
    color,
    size: sizeScaleOf(shape, sizes, range, options.room, timeline?.isSeries ? timeline.steps.length : 1),
  };
}
