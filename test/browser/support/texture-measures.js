import { distance, mean, within } from './pixels.js';

/** The mean difference between neighbouring pixels. */
export const roughness = (picture, where) =>
  mean(
    picture.collect(
      (x, y) =>
        (distance(picture.rgb(x, y), picture.rgb(x + 1, y)) + distance(picture.rgb(x, y), picture.rgb(x, y + 1))) / 2,
      where,
    ),
  );

/** How much sharper the step across the middle column is than the steps beside it. A seam makes it large. */
export function edgeAcrossCentre(picture) {
  const stepAt = (offset) => {
    const isColumn = (x, y) => within(0.8)(x, y) && Math.floor((x * picture.width) / 2) === offset;
    return mean(picture.collect((x, y) => distance(picture.rgb(x - 1, y), picture.rgb(x, y)), isColumn));
  };
  return stepAt(0) / mean([-5, -4, -3, 3, 4, 5].map(stepAt));
}
