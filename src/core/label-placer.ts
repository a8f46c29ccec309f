/**
 * Places labels so that they neither overlap nor leave the box. Earlier labels have priority. Lengths are in CSS
 * pixels.
 */

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The direction from a point to its label: -1, 0 or 1 along x and y. */
export type Side = readonly [x: number, y: number];

export const CENTRED: readonly Side[] = [[0, 0]];
/** The eight positions around a point, in the order that cartographers prefer. */
export const BESIDE: readonly Side[] = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
];

export interface Label {
  width: number;
  height: number;
  /** The side on which the label was last placed, or `undefined` while it is hidden. */
  side?: Side | undefined;
}

/** The margin that a label needs to take a new position. It needs none to stay where it is, which prevents flicker. */
const CLEARANCE = 5;

export const rectAround = ({ x, y }: { x: number; y: number }, width: number, height = width): Rect => ({
  left: x - width / 2,
  top: y - height / 2,
  width,
  height,
});

export class LabelPlacer {
  readonly taken: Rect[];
  readonly #box: { width: number; height: number };

  constructor(box: { width: number; height: number }, taken: readonly Rect[] = []) {
    this.#box = box;
    this.taken = [...taken];
  }

  /** True if the rectangle, with a margin of `spare`, overlaps no taken rectangle other than `own`. */
  isFree({ left, top, width, height }: Rect, spare = 0, own?: Rect): boolean {
    const [right, bottom] = [left + width + spare, top + height + spare];
    return !this.taken.some(
      (other) =>
        other.left < right &&
        other.top < bottom &&
        other.left + other.width > left - spare &&
        other.top + other.height > top - spare &&
        other !== own,
    );
  }

  /** Places a label `gap` away from its point: on its previous side if that is free, or else on the first free side. */
  place(
    label: Label,
    point: { x: number; y: number },
    gap: number,
    sides: readonly Side[],
    own?: Rect,
  ): Rect | undefined {
    const { width, height, side: before } = label;
    for (const side of before && sides.includes(before) ? [before, ...sides] : sides) {
      const [x, y] = side;
      const away = x && y ? 0.7 * gap : gap;
      const rect = rectAround(
        { x: point.x + x * (away + width / 2), y: point.y + y * (away + height / 2) },
        width,
        height,
      );
      const spare = side === before ? 0 : CLEARANCE;
      const isInside =
        Math.min(rect.left, rect.top, this.#box.width - rect.left - width, this.#box.height - rect.top - height) >=
        spare / 2;
      if (!isInside || !this.isFree(rect, spare, own)) continue;
      label.side = side;
      this.taken.push(rect);
      return rect;
    }
    return (label.side = undefined);
  }
}
