import { clamp, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { pushVector } from '../../data/geometry/lines.ts';
import { crossingsOf, middleOf, type Shape } from '../../data/geometry/shapes.ts';
import type { FrameState } from '../../planet/frame-state.ts';
import { pack, type Batch } from '../primitives/batch.ts';
import { dotBatches } from '../primitives/dots.ts';

/** A dot's radius, as a share of the spacing. Those of a coloured country are larger. */
export const DOT_RADIUS = { land: 0.29, coloured: 0.36 };

/** In degrees, and 0 for solid land. Dots come a little further apart on screen as the globe grows, in steps that a resize seldom crosses. */
export function spacingOf({ values, viewport }: FrameState): number {
  if (values.surface !== 'dots') return 0;
  // In CSS pixels, before a visitor's zoom.
  const radius = (viewport.radius / viewport.pixelRatio / viewport.zoom) * values.zoom;
  const degrees = 1.5 * (radius / 250) ** -0.62;
  return values.dotSpacing ?? clamp(1.5 * 1.2 ** Math.round(Math.log(degrees / 1.5) / Math.log(1.2)), 0.75, 7);
}

/**
 * The dots that lie in a country, as unit vectors. They stand in rows of latitude, each of which has as many as its
 * length has room for, so they are as far apart at the poles as at the equator.
 */
function dotsOf(shapes: readonly Shape[], spacing: number, needsOne: boolean): number[] {
  const vectors: number[] = [];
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
    for (let row = rowOf(shape.south); row <= rowOf(shape.north); row++) {
      const { latitude, step, shift } = rowAt(row);
      const crossings = crossingsOf(shape, latitude);
      for (let span = 0; span < crossings.length; span += 2) {
        const [first, end] = [0, 1].map((side) => Math.ceil((crossings[span + side] as number) / step - shift)) as [
          number,
          number,
        ];
        for (let dot = first; dot < end; dot++) pushVector(vectors, (dot + shift) * step, latitude);
      }
    }
  }
  // A small country that has a colour of its own must not fall between the dots.
  if (needsOne && vectors.length === 0 && shapes.length > 0) {
    const [east, north] = middleOf(shapes);
    const { latitude, step, shift } = rowAt(rowOf(north));
    pushVector(vectors, (Math.round(east / step - shift) + shift) * step, latitude);
  }
  return vectors;
}

export const dottedBatches = (
  areas: readonly { shapes: readonly Shape[]; paint: number }[],
  spacing: number,
  needsOne: boolean,
): Batch[] =>
  dotBatches(
    pack(
      areas.map(({ shapes, paint }) => ({ floats: dotsOf(shapes, spacing, needsOne), paint })),
      3,
    ),
  );
