/** Sets labels so that none covers another or leaves the box. Whichever is placed first wins. Lengths are CSS pixels. */

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Which way a label lies from its point: -1, 0 or 1 along x and y. */
export type Side = readonly [x: number, y: number];

export const CENTRED: readonly Side[] = [[0, 0]];
/** As cartographers prefer them. */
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
  /** Where it was last placed; `undefined` while it is hidden. */
  side?: Side | undefined;
}

/** A label takes a new place only with this much to spare, and keeps it down to none, so that it does not flicker. */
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

  /** `own` is one of those that are taken, which does not count. */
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

  /** Gives it the side that it had, else the first that is free, `gap` away from its point. */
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
