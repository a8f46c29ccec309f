import { MAX_CANVAS_SIDE } from '../core/limits.ts';

/**
 * A planet's rectangle on the canvas atlas, the shared canvas that many planets are drawn on. In pixels from its top
 * left.
 */
export interface Cell {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

/** Atlases grow and shrink in steps, because each new size is a new allocation. */
const SIZE_STEP = 128;

const roundUp = (pixels: number): number => Math.min(Math.ceil(pixels / SIZE_STEP) * SIZE_STEP, MAX_CANVAS_SIDE);

/** Packs cells in rows on a roughly square atlas. */
export class AtlasLayout {
  width = 0;
  height = 0;

  /** Places as many of `cells` as fit, from index `first` to before `end`. Returns the index of the first that did not. */
  place(cells: readonly Cell[], first: number, end: number): number {
    let area = 0;
    let widest = 0;
    for (let index = first; index < end; index++) {
      const { width, height } = cells[index] as Cell;
      area += width * height;
      widest = Math.max(widest, width);
    }
    this.width = roundUp(Math.max(Math.sqrt(area), widest));

    let x = 0;
    let rowTop = 0;
    let bottom = 0;
    let index = first;
    for (; index < end; index++) {
      const cell = cells[index] as Cell;
      if (x + cell.width > this.width) {
        x = 0;
        rowTop = bottom;
      }
      if (rowTop + cell.height > MAX_CANVAS_SIDE) break;
      cell.x = x;
      cell.y = rowTop;
      x += cell.width;
      bottom = Math.max(bottom, rowTop + cell.height);
    }
    this.height = roundUp(bottom);
    return index;
  }
}
