import type { Drawing } from '../../data/drawing.ts';
import { regionFeature, type Feature } from '../../data/feature.ts';
import type { Region } from '../../data/regions/region.ts';
import { cssOf } from '../../data/style/paint.ts';
import { ownRecordsOf } from '../../data/style/when.ts';
import { line } from '../line/index.ts';
import type { Mark } from '../mark.ts';

function* featuresFor(drawing: Drawing, records: Int32Array): Generator<Feature> {
  for (const record of records) yield regionFeature(drawing, record);
}

/** A fill and an outline for each country, each of the author's shapes, or each polygon of a file. */
export const region: Mark = {
  name: 'region',
  geometry: 'regions',
  isDefault: true,
  channels: {},
  // The size of a region is the width of its outline.
  defaultSize: line.defaultSize,
  legend: { swatch: 'area' },
  features: (drawing) => featuresFor(drawing, ownRecordsOf(drawing).sort()),
  labels: (drawing) => Array.from(featuresFor(drawing, ownRecordsOf(drawing)), (feature) => ({ feature })),
  svg(pen, { dataset, fills, outlines, outlineWidths }) {
    for (const [index, width] of outlineWidths) {
      const [each, fill] = [dataset.regions[index] as Region, fills[index] as number];
      if (fill || !each.code) pen.region(each, cssOf(fill), { width, color: cssOf(outlines[index] as number) });
    }
  },
  loadMeshes: async () => (await import('./meshes.ts')).regionMeshes,
};
