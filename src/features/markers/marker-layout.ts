import { isInBox, project, type Point, type Viewport } from '../../geo/viewport.ts';
import { BESIDE, CENTRED, LabelPlacer, rectAround, type Label, type Rect } from '../../core/label-placer.ts';
import type { Place } from '../../core/place.ts';

/**
 * A hidden marker comes back only with this many pixels to spare, so that two markers which almost touch do not
 * flicker.
 */
const CLEARANCE = 4;
/** The distance between a marker's dot and its text, in CSS pixels. */
const GAP = 3;

export interface LayoutOptions {
  readonly declutters: boolean;
  /** The diameter of the dot of a marker with `data-label`. */
  readonly pointSize: number;
}

export const isLabelled = ({ dataset: { label } }: HTMLElement): boolean => label !== undefined && label !== 'false';

/** Works out where each marker's centre goes. Sizes come from a ResizeObserver, so a frame forces no layout. */
export class MarkerLayout {
  /** The rectangles that markers cover, which the planet's own labels avoid. */
  taken: readonly Rect[] = [];
  readonly #labels = new Map<HTMLElement, Label>();
  readonly #sizes: ResizeObserver;

  constructor(onResize: () => void) {
    this.#sizes = new ResizeObserver((entries) => {
      for (const { target, borderBoxSize } of entries)
        Object.assign(this.#labels.get(target as HTMLElement) ?? {}, {
          width: borderBoxSize[0]?.inlineSize,
          height: borderBoxSize[0]?.blockSize,
        });
      onResize();
    });
  }

  /** Observes the sizes of these markers, and stops observing all others. */
  watch(markers: ReadonlySet<HTMLElement>): void {
    for (const element of this.#labels.keys())
      if (!markers.has(element) && this.#labels.delete(element)) this.#sizes.unobserve(element);
    for (const element of markers) {
      // The side that a label first takes depends on its size, so the size is measured now and not left to the
      // observer.
      const size = isLabelled(element)
        ? { width: element.offsetWidth, height: element.offsetHeight }
        : { width: 0, height: 0, side: CENTRED[0] };
      if (!this.#labels.has(element)) this.#sizes.observe(element, { box: 'border-box' });
      if (!this.#labels.has(element) || isLabelled(element))
        this.#labels.set(element, Object.assign(this.#labels.get(element) ?? {}, size));
    }
  }

  /** Arranges the markers for another picture, without changing the layout on screen. */
  tryOut(...situation: Parameters<MarkerLayout['arrange']>): {
    middles: Map<HTMLElement, Point>;
    taken: readonly Rect[];
  } {
    const copy = new MarkerLayout(() => {});
    for (const [element, label] of this.#labels) copy.#labels.set(element, { ...label });
    return { middles: copy.arrange(...situation), taken: copy.taken };
  }

  /**
   * Returns the centres of the markers that are visible. An earlier marker wins over a later one, and labels avoid
   * everything else.
   */
  arrange(
    places: ReadonlyMap<HTMLElement, Place | null>,
    viewport: Viewport,
    { declutters, pointSize }: LayoutOptions,
  ): Map<HTMLElement, Point> {
    const placer = new LabelPlacer(viewport);
    const middles = new Map<HTMLElement, Point>();
    const dots: [HTMLElement, Label, Point, Rect][] = [];
    for (const [element, place] of places) {
      const point = place && project(viewport, place);
      const label = this.#labels.get(element);
      if (!point?.visible || !isInBox(viewport, point)) continue;
      if (label && isLabelled(element)) {
        dots.push([element, label, point, rectAround(point, pointSize)]);
        continue;
      }
      // A marker with no size covers nothing.
      if (label?.width || label?.height) {
        const rect = rectAround(point, label.width, label.height);
        // A marker that has the focus stays visible.
        const isShown =
          !declutters ||
          placer.isFree(rect, label.side ? 0 : CLEARANCE) ||
          (label.side && element.matches(':focus-within'));
        label.side = isShown ? CENTRED[0] : undefined;
        if (!isShown) continue;
        placer.taken.push(rect);
      }
      middles.set(element, point);
    }
    for (const [, , , dot] of dots) placer.taken.push(dot);
    for (const [element, label, point, dot] of dots) {
      const rect = placer.place(label, point, pointSize / 2 + GAP, BESIDE, dot);
      if (rect) middles.set(element, { x: rect.left + rect.width / 2, y: rect.top + rect.height / 2 });
    }
    this.taken = placer.taken;
    return middles;
  }
}
