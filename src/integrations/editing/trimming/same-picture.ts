import type { Dataset } from '../../../data/dataset.ts';
import type { Drawing } from '../../../data/drawing.ts';
import type { Feature } from '../../../data/feature.ts';
import { captionOf, textOfFeature } from '../../../features/data/feature-text.ts';
import { LAYER_DEFAULTS } from '../../../spec/layer-parameters.ts';

/**
 * The number of records whose tooltips are compared, since those are slow to build. Places and values are compared for
 * all.
 */
const MOST_DESCRIBED = 1000;

const numericLists = ({ records, points, links, paths }: Dataset): ArrayLike<number>[] => [
  records.color ?? [],
  records.size ?? [],
  records.time ?? [],
  records.region?.filter((region) => !Number.isNaN(region)) ?? [],
  [...records.dropped],
  points.floats,
  links.floats,
  ...paths.map(({ ends }) => ends),
];

function isSameList(a: ArrayLike<number>, b: ArrayLike<number> = []): boolean {
  for (let index = 0; index < a.length; index++) if (!Object.is(a[index], b[index])) return false;
  return a.length === b.length;
}

/** Serialises the legend's text, and the tooltips and styles of a sample of records, for comparison. */
function descriptionOf(dataset: Dataset, tooltip: string): string {
  const { records, regions, looks, categories, isSizeInPixels, timeline, roles } = dataset;
  const values = { ...LAYER_DEFAULTS, tooltip };
  const step = Math.ceil(records.row.length / MOST_DESCRIBED);
  const described = [];
  for (let record = 0; record < records.row.length; record += step) {
    const region = regions[records.region?.[record] ?? -1];
    const feature = { kind: 'point', drawing: { dataset } as Drawing, record, region } as Feature;
    described.push(textOfFeature(feature, values, 'en'), looks[records.look?.[record] ?? -1], region?.extent);
  }
  return JSON.stringify([
    described,
    categories,
    isSizeInPixels,
    looks.length > 0 && roles.isColorChosen,
    timeline && [timeline.isSeries, timeline.steps.map(({ start, end }) => [start, end])],
    (['color', 'size'] as const).map((role) => roles[role] && captionOf(dataset, role, values)),
  ]);
}

/** True if two datasets draw the same marks, with the same legend and tooltips. */
export function isSamePicture(a: Dataset, b: Dataset, tooltip: string): boolean {
  const [own, others] = [numericLists(a), numericLists(b)];
  return (
    own.length === others.length &&
    own.every((list, index) => isSameList(list, others[index])) &&
    descriptionOf(a, tooltip) === descriptionOf(b, tooltip)
  );
}
