import { placeOfVector } from '../../core/place.ts';
import type { Instances } from '../../data/dataset.ts';
import type { Drawing } from '../../data/drawing.ts';
import type { Feature } from '../../data/feature.ts';
import { alongArc, ARC_FLOATS, ARC_PIECES } from '../../data/geometry/lines.ts';
import type { Viewport } from '../../geo/viewport.ts';
import type { Values } from '../../spec/parameters.ts';

/** The shares of the way along an arc at which its straight pieces meet, from 0 to 1. */
export const ALONG_ARC = Array.from({ length: ARC_PIECES + 1 }, (_, piece) => piece / ARC_PIECES);

/** The height of the longest arcs, in planet radii. On a flat map they lie on the ground, along their true course. */
export const fullHeightOf = ({ arcHeight }: Values, { flatness }: Pick<Viewport, 'flatness'>): number =>
  arcHeight * (1 - flatness);

/** The height of an arc's top, in planet radii. Only long arcs reach the full `arc-height`. */
export const heightOfArc = ({ floats }: Instances, index: number, arcHeight: number): number =>
  arcHeight * (floats[ARC_FLOATS * index + 7] as number);

/** An arc is pointed at by its top. */
export const arcFeature = (drawing: Drawing, links: Instances, index: number): Feature => ({
  kind: 'arc',
  drawing,
  record: links.records[index] as number,
  isLink: true,
  anchor: () => placeOfVector(alongArc(links.floats, ARC_FLOATS * index, 0.5)),
  altitude: (values, viewport) => heightOfArc(links, index, fullHeightOf(values, viewport)),
});
