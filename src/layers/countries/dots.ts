import { RADIANS_PER_DEGREE } from '../../core/math.ts';
import type { Country } from '../../data/features.ts';
import { crossingsOf, middleOf } from '../../data/geometry/shapes.ts';
import { pushVector } from '../../data/geometry/triangles.ts';

/**
 * The dots that lie in a country, as unit vectors. They stand in rows of latitude, each of which has as many as its
 * length has room for, so they are as far apart at the poles as at the equator.
 */
export function dotsOf({ shapes }: Country, spacing: number, needsOne = false): number[] {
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
  if (needsOne && vectors.length === 0) {
    const [east, north] = middleOf(shapes);
    const { latitude, step, shift } = rowAt(rowOf(north));
    pushVector(vectors, (Math.round(east / step - shift) + shift) * step, latitude);
  }
  return vectors;
}
