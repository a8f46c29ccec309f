import { hasGeometry } from '../../data/dataset.ts';
import { alongArc, ARC_FLOATS, riseAt } from '../../data/geometry/lines.ts';
import { cssOf } from '../../data/style/paint.ts';
import { drawnIndices, shownIndices } from '../../data/style/when.ts';
import { line } from '../line/index.ts';
import type { Mark, Spot } from '../mark.ts';
import { ALONG_ARC, arcFeature, fullHeightOf, heightOfArc } from './shape.ts';

/** Room above the highest arc for the width of its line, in planet radii. */
const MARGIN = 0.02;

/** A great circle between two places, lifted off the ground. It is coloured and sized as a line is. */
export const arc: Mark = {
  name: 'arc',
  geometry: 'links',
  isDefault: true,
  channels: line.channels,
  defaultSize: line.defaultSize,
  height: (dataset, { arcHeight }) => (hasGeometry(dataset, 'links') ? arcHeight + MARGIN : 0),
  legend: line.legend,
  *features(drawing) {
    const { links } = drawing.dataset;
    for (const index of shownIndices(drawing, links)) yield arcFeature(drawing, links, index);
  },
  *labels(drawing) {
    const { dataset, links } = drawing;
    // In a layer that has points too, the names belong to the points.
    if (hasGeometry(dataset, 'points')) return;
    for (const index of shownIndices(drawing, links)) yield { feature: arcFeature(drawing, links, index), size: 4 };
  },
  svg(pen, drawing, values) {
    const { links } = drawing;
    for (const index of drawnIndices(drawing, links)) {
      const height = heightOfArc(links, index, fullHeightOf(values, pen.view));
      const spotAt = (t: number): Spot => [alongArc(links.floats, ARC_FLOATS * index, t), height * riseAt(t)];
      pen.line(ALONG_ARC.map(spotAt), links.sizes[index] as number, cssOf(links.paints[index] as number));
    }
  },
  loadMeshes: async () => (await import('./meshes.ts')).arcMeshes,
};
