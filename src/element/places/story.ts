import { problem, warnOnce } from '../../core/problems.ts';
import { layersOf } from '../layer/flat-planet-layer.ts';

/** Where the planet is to be, by what a chapter or a marker says. */
export interface Stop {
  /** A name, or coordinates. With none it is the planet's own view. */
  readonly place?: string | undefined;
  readonly span?: string | undefined;
}

const placeOf = ({ dataset: { place, latitude, longitude } }: HTMLElement): string | undefined =>
  latitude && longitude ? `${latitude}; ${longitude}` : place;

/**
 * What `follow` does. The chapter is the last that has reached the middle of the viewport, so it depends only on how
 * far the page is scrolled, and not on the way there.
 */
export class Story {
  /** The first flight, which the first picture waits for. */
  opening: Promise<void> | undefined;
  readonly #host: HTMLElement;
  readonly #go: (stop: Stop) => Promise<void>;
  #selector = '';
  #listening: AbortController | undefined;
  #shown: { place: string; at: string | undefined; layers: number } = { place: '{}', at: undefined, layers: 0 };
  #isDue = false;

  constructor(host: HTMLElement, go: (stop: Stop) => Promise<void>) {
    this.#host = host;
    this.#go = go;
  }

  /** Every place that it may come to. */
  get names(): string[] {
    return this.#chapters().flatMap(({ dataset }) => dataset.place ?? []);
  }

  update(selector: string): void {
    if (selector === this.#selector) return void (selector && this.#readSoon());
    this.#selector = selector;
    this.#listening?.abort();
    if (!selector) return;
    const { signal } = (this.#listening = new AbortController());
    const { ownerDocument } = this.#host;
    // A box inside the page may be what scrolls, and its events do not bubble.
    for (const target of new Set([ownerDocument, this.#host.getRootNode()]))
      target.addEventListener('scroll', this.#readSoon, { signal, capture: true, passive: true });
    ownerDocument.defaultView?.addEventListener('resize', this.#readSoon, { signal });
    // Chapters that come late, and images that push them down, make the page longer.
    const growth = new ResizeObserver(this.#readSoon);
    growth.observe(ownerDocument.documentElement);
    signal.addEventListener('abort', () => growth.disconnect());
    this.opening = this.read();
  }

  readonly #readSoon = (): void => {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      void this.read();
    });
  };

  /** Resolves when the flight that it calls for, if any, has ended. */
  async read(): Promise<void> {
    if (!this.#selector) return;
    const middle = (this.#host.ownerDocument.defaultView?.innerHeight ?? 0) / 2;
    const passed = this.#chapters().filter((chapter) => {
      const { top, height } = chapter.getBoundingClientRect();
      return height > 0 && top <= middle;
    });
    // What a chapter does not say stays as the one before had it. A span goes with its place.
    const placed = passed.findLast(placeOf);
    const spanned = passed.findLast((chapter) => chapter === placed || chapter.dataset.span);
    const stop = { place: placed && placeOf(placed), span: spanned?.dataset.span };
    const at = passed.findLast(({ dataset }) => dataset.at)?.dataset.at;
    const [before, layers] = [this.#shown, layersOf(this.#host)];
    this.#shown = { place: JSON.stringify(stop), at, layers: layers.length };
    if (at !== before.at || (at && layers.length !== before.layers))
      for (const layer of layers) layer.at = at ?? layer.getAttribute('at');
    if (this.#shown.place !== before.place) await this.#go(stop);
  }

  #chapters(): HTMLElement[] {
    const find = (root: ParentNode) => (this.#selector ? [...root.querySelectorAll<HTMLElement>(this.#selector)] : []);
    try {
      const near = find(this.#host.getRootNode() as ParentNode);
      return near.length > 0 ? near : find(this.#host.ownerDocument);
    } catch {
      warnOnce(
        problem(
          'invalid-attribute',
          `<flat-planet> ignores follow="${this.#selector}": it takes a CSS selector, such as ".chapter".`,
          { attribute: 'follow' },
        ),
      );
      return [];
    }
  }
}
