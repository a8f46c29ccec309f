import type { Pause } from '../../core/tasks.ts';
import type { MarkReading } from '../channels.ts';
import type { Dataset } from '../dataset.ts';
import type { Notes } from '../errors.ts';
import { categoryScaleOf, type Categories } from './category-scale.ts';
import { numberScaleOf, type Ramp } from './number-scale.ts';
import type { StyleOptions } from './options.ts';
import { paletteOf, type PaletteUse } from './palettes.ts';
import { sizeScaleOf, type SizeScale } from './size-scale.ts';
import { spreadOf } from './spread.ts';

// Builds the colour and size scales of a dataset. Only a page whose data has values downloads this file.

export interface Scales {
  readonly color?: Ramp | Categories | undefined;
  readonly size?: SizeScale | undefined;
  /** The least and the greatest of the numbers that each scale was made for. */
  readonly colorExtent?: [number, number] | undefined;
  readonly sizeExtent?: [number, number] | undefined;
}

async function colorScaleOf(
  dataset: Dataset,
  options: StyleOptions,
  use: PaletteUse,
  notes: Notes,
  pause: Pause,
): Promise<Scales> {
  const {
    records: { color: values },
    categories,
  } = dataset;
  if (!values) return {};
  const palette = paletteOf(options.palette, notes);
  if (categories) return { color: categoryScaleOf(categories, values, !dataset.records.born, options, palette, notes) };
  const spread = await spreadOf(values, pause);
  if (!spread) return {};
  const color = numberScaleOf(spread, dataset.roles.color?.numbers, options, palette, use, notes);
  return { color, colorExtent: [spread.least, spread.greatest] };
}

/** The scales that the channels of `mark` ask for. `range` has the numbers of `size-range`. */
export async function scalesOf(
  dataset: Dataset,
  options: StyleOptions,
  { geometry, channels }: MarkReading,
  range: readonly number[],
  notes: Notes,
  pause: Pause,
): Promise<Scales> {
  const { records, timeline, isSizeInPixels } = dataset;
  const use = geometry === 'regions' || options.isGroundLight ? 'areas' : 'on-dark';
  const color = channels.ownColor ? {} : await colorScaleOf(dataset, options, use, notes, pause);
  const sizes = records.size && (await spreadOf(records.size, pause));
  if (sizes && geometry === 'regions')
    notes.add('no-effect', 'Regions have no size. For size-by, set mark to point or bar.', {
      attribute: 'size-by',
      fix: { mark: 'point' },
    });
  if (!sizes || isSizeInPixels || !channels.size) return color;
  if (sizes.negatives > 0)
    notes.add(
      'negative-size',
      `${sizes.negatives} of its sizes ${sizes.negatives > 1 ? 'are' : 'is'} below 0, and drawn as the least.`,
      { attribute: 'size-by' },
    );
  const times = timeline?.isSeries ? timeline.steps.length : 1;
  const size = sizeScaleOf(channels.size, sizes, range, options.room, times);
  return { ...color, size, sizeExtent: [sizes.least, sizes.greatest] };
}
