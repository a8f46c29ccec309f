import type { Circle } from '../../core/place.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { pushVector } from '../../data/geometry/lines.ts';
import { crossingsOf, middleOf, type Shape } from '../../data/geometry/shapes.ts';
import { halfWidthOf } from '../../data/regions/cells.ts';
import { TypedList } from '../../data/typed-list.ts';
import { isSlanted } from '../../geo/viewport.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import type { Batches, Run } from '../primitives/batch.ts';
import { DOT } from '../primitives/dots.ts';

/** A dot's radius, as a share of the spacing. The dots of a coloured country are larger than those of plain land. */
export const DOT_RADIUS = { land: 0.29, coloured: 0.36 };

/**
 * The widest spacing of dots, in CSS pixels. Dots that were further apart would no longer show the shape of a coast.
 */
const WIDEST_PIXELS = 13;

/** A camera sees much more ground than its box is wide. This many rows of dots reach from the middle of it to its edge. */
const MOST_ROWS = 250;

const WHOLE_GLOBE: Circle = { latitude: 0, longitude: 0, radius: 180 };

/**
 * The spacing of the dots of `surface="dots"` in degrees, or 0 for solid land. On screen the spacing grows a little with
 * the globe. It changes in steps, so that a resize seldom rebuilds the dots.
 */
export function spacingOf({ values, viewport, data }: FrameState): number {
  if (values.surface !== 'dots') return 0;
  // `shown` is the globe's radius in CSS pixels, and `radius` is the same before the user's zoom.
  const shown = viewport.radius / viewport.pixelRatio;
  const radius = (shown / viewport.zoom) * values.zoom;
  const degrees = 1.5 * (radius / 250) ** -0.62;
  const usual = clamp(1.5 * 1.2 ** Math.round(Math.log(degrees / 1.5) / Math.log(1.2)), 0.75, 7);
  // When zoomed in, the spacing is halved as often as needed, and dots are made only for the ground around the view.
  const halvings = data?.area ? Math.ceil(Math.log2((usual * RADIANS_PER_DEGREE * shown) / WIDEST_PIXELS)) : 0;
  const most =
    data?.area && isSlanted(viewport) ? Math.floor(Math.log2((usual * MOST_ROWS) / data.area.radius)) : Infinity;
  return values.dotSpacing ?? usual / 2 ** clamp(halvings, 0, Math.max(most, 0));
}

/**
 * The dots that lie in a country, as unit vectors. They stand in rows of latitude, and a shorter row has fewer dots,
 * so they are as far apart at the poles as at the equator.
 */
function dotsOf(shapes: readonly Shape[], spacing: number, needsOne: boolean, area: Circle): Float32Array {
  const halfWidth = halfWidthOf(area);
  const vectors = new TypedList(Float32Array);
  const rowStep = 180 / Math.round(180 / spacing);
  const rowAt = (row: number) => {
    const latitude = (row + 0.5) * rowStep - 90;
    return {
      latitude,
      step: 360 / Math.max(Math.round((360 * Math.cos(latitude * RADIANS_PER_DEGREE)) / rowStep), 1),
      shift: (row % 2) / 2,
    };
  };
  const rowOf = (latitude: number) => Math.floor((latitude + 90) / rowStep);
  for (const shape of shapes) {
    // A shape's longitudes may pass 180, so the area is also tested 360° to either side.
    const middles = halfWidth < 180 ? [-360, 0, 360].map((turn) => area.longitude + turn) : [];
    const ranges =
      middles.length > 0
        ? middles.map((middle) => [middle - halfWidth, middle + halfWidth] as const)
        : [[-Infinity, Infinity] as const];
    const [south, north] = [
      Math.max(shape.south, area.latitude - area.radius),
      Math.min(shape.north, area.latitude + area.radius),
    ];
    for (const [west, east] of south > north ? [] : ranges.filter(([from, to]) => from < shape.east && to > shape.west))
      for (let row = rowOf(south); row <= rowOf(north); row++) {
        const { latitude, step, shift } = rowAt(row);
        const crossings = crossingsOf(shape, latitude).map((crossing) => clamp(crossing, west, east));
        for (let span = 0; span < crossings.length; span += 2) {
          const [first, end] = [0, 1].map((side) => Math.ceil((crossings[span + side] as number) / step - shift)) as [
            number,
            number,
          ];
          for (let dot = first; dot < end; dot++) pushVector(vectors, (dot + shift) * step, latitude);
        }
      }
  }
  // A coloured country that is too small to contain a dot gets the nearest one.
  if (needsOne && area === WHOLE_GLOBE && vectors.length === 0 && shapes.length > 0) {
    const [east, north] = middleOf(shapes);
    const { latitude, step, shift } = rowAt(rowOf(north));
    pushVector(vectors, (Math.round(east / step - shift) + shift) * step, latitude);
  }
  return vectors.values;
}

export function* dottedBatches(
  areas: readonly { shapes: readonly Shape[]; paint: number }[],
  spacing: number,
  needsOne: boolean,
  area = WHOLE_GLOBE,
): Batches {
  const runs: Run[] = [];
  for (const { shapes, paint } of areas) {
    runs.push({ floats: dotsOf(shapes, spacing, needsOne, area), paint });
    // A close view has finer outlines, and a camera's has many more dots, so that the work may take several frames.
    if (area !== WHOLE_GLOBE) yield;
  }
  yield* DOT.batchesOfRuns(runs);
}
