import type { Point } from '../../camera/viewport.ts';

/** A hidden marker comes back only with this many pixels to spare, so that two which graze do not flicker. */
const CLEARANCE = 4;

interface Label extends Point {
  width: number;
  height: number;
  isShown: boolean;
}

/** Says which markers may show, so that none covers an earlier one. Sizes are observed, so a frame needs no layout. */
export class Declutter {
  /** The markers have changed. */
  isStale = true;
  readonly #labels = new Map<Element, Label>();
  readonly #sizes: ResizeObserver;
  /** Those that were admitted so far, during a pass over all markers. */
  #shown: Label[] | undefined;

  constructor(onResize: () => void) {
    this.#sizes = new ResizeObserver((entries) => {
      for (const { target, borderBoxSize } of entries)
        Object.assign(this.#labels.get(target) ?? {}, {
          width: borderBoxSize[0]?.inlineSize,
          height: borderBoxSize[0]?.blockSize,
        });
      onResize();
    });
  }

  /** Follows these markers, or none. Says whether that is a change. */
  watch(markers: ReadonlyMap<HTMLElement, unknown> | undefined): boolean {
    if ((markers?.size ?? 0) === this.#labels.size && !(markers && this.isStale)) return false;
    this.isStale = false;
    for (const element of this.#labels.keys())
      if (!markers?.has(element as HTMLElement) && this.#labels.delete(element)) this.#sizes.unobserve(element);
    for (const element of markers?.keys() ?? []) {
      if (this.#labels.has(element)) continue;
      this.#labels.set(element, { x: 0, y: 0, width: 0, height: 0, isShown: true });
      this.#sizes.observe(element, { box: 'border-box' });
    }
    return true;
  }

  begin(): void {
    if (this.#labels.size > 0) this.#shown = [];
  }

  end(): void {
    this.#shown = undefined;
  }

  /** Outside a pass, a marker keeps the answer that it had. */
  admits(element: HTMLElement, { x, y }: Point): boolean {
    const label = this.#labels.get(element);
    if (!label || !this.#shown) return label?.isShown ?? true;
    // One with no box covers nothing.
    if (label.width === 0 && label.height === 0) return (label.isShown = true);
    const spare = label.isShown ? 0 : CLEARANCE;
    const covers = (other: Label) =>
      Math.abs(x - other.x) < (label.width + other.width) / 2 + spare &&
      Math.abs(y - other.y) < (label.height + other.height) / 2 + spare;
    // One that a visitor is using stays.
    label.isShown = !this.#shown.some(covers) || (label.isShown && element.matches(':focus-within'));
    if (label.isShown) this.#shown.push(Object.assign(label, { x, y }));
    return label.isShown;
  }
}
