import type { Camera, ShotChange } from '../../geo/camera.ts';
import { clearSpot } from '../../geo/clear-spot.ts';
import type { Point, Viewport } from '../../geo/viewport.ts';
import { problem, warnOnce } from '../../core/problems.ts';
import { viewportFor } from './aim.ts';
import { coversOf, readingLineOf } from './chapter-layout.ts';
import { VIEW_NAMES, type StopView } from './stop-view.ts';
import type { FeatureHost } from '../host.ts';

/** The view that a chapter asks for. */
export interface Stop extends StopView {
  /** A name, or coordinates. If it is missing, the planet goes back to its own view. */
  readonly place?: string | undefined;
  /**
   * Where in the picture the place should lie, given the viewport at the end of the flight. The default is the middle.
   */
  readonly spotIn?: ((viewport: Viewport, shot: ShotChange) => Point) | undefined;
}

/** In CSS pixels. A smaller move is not worth a flight. */
const SAME_SPOT = 8;

const placeOf = ({ dataset: { place, latitude, longitude } }: HTMLElement): string | undefined =>
  latitude && longitude ? `${latitude}; ${longitude}` : place;

/**
 * Implements `follow`. The current chapter is the last one that has reached the middle of its scroll container, so it
 * depends only on the scroll position. The chapter's place moves aside if a card would cover it.
 */
export class Story {
  /** The first flight, which the first picture waits for. */
  opening: Promise<void> | undefined;
  readonly #host: FeatureHost;
  readonly #go: (stop: Stop) => Promise<void>;
  #selector = '';
  #listening: AbortController | undefined;
  #shown: Stop & { at?: string | undefined; layers: number } = { layers: 0 };
  /** The camera and the spot that the last flight aimed for, and the rig's last turn when it ended. */
  #aimed: { shot: ShotChange; spot: Point; turn?: Camera } | undefined;
  #isDue = false;

  constructor(host: FeatureHost, go: (stop: Stop) => Promise<void>) {
    this.#host = host;
    this.#go = go;
  }

  /** The place names of all chapters. */
  get names(): string[] {
    return this.#chapters().flatMap(({ dataset }) => dataset.place ?? []);
  }

  /** The views that the chapters of a selector ask for. */
  viewsOf(selector: string): StopView[] {
    return this.#chapters(selector).map(({ dataset }) => dataset);
  }

  update(selector: string): void {
    if (selector === this.#selector) return void (selector && this.#readSoon());
    this.#selector = selector;
    this.#listening?.abort();
    if (!selector) return;
    const { signal } = (this.#listening = new AbortController());
    const { ownerDocument } = this.#host.element;
    // The scroll container may be any element, and scroll events do not bubble, so they are captured.
    for (const target of new Set([ownerDocument, this.#host.element.getRootNode()]))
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

  /** Finds the current chapter, and resolves when the flight to it, if one is needed, has ended. */
  async read(): Promise<void> {
    if (!this.#selector) return;
    const chapters = this.#chapters();
    const middle = chapters[0] ? readingLineOf(chapters[0]) : 0;
    const passed = chapters.filter((chapter) => {
      const { top, height } = chapter.getBoundingClientRect();
      return height > 0 && top <= middle;
    });
    // A chapter inherits whatever it does not set from earlier chapters, except that a new place resets the view.
    const placed = passed.findLast(placeOf);
    const lastWith = (...names: (keyof StopView)[]): StopView =>
      passed.findLast((chapter) => chapter === placed || names.some((name) => chapter.dataset[name]))?.dataset ?? {};
    const { span, altitude } = lastWith('span', 'altitude');
    const angles = { pitch: lastWith('pitch').pitch, heading: lastWith('heading').heading };
    const stop = { place: placed && placeOf(placed), span, altitude, ...angles };
    const at = passed.findLast(({ dataset }) => dataset.at)?.dataset.at;
    const [before, layers] = [this.#shown, this.#host.layers()];
    this.#shown = { ...stop, at, layers: layers.length };
    if (at !== before.at || (at && layers.length !== before.layers))
      for (const layer of layers) layer.model.set('at', at ?? layer.getAttribute('at'));
    const isNew = stop.place !== before.place || VIEW_NAMES.some((name) => stop[name] !== before[name]);
    if (isNew || this.#needsOtherSpot()) await this.#flyTo(stop);
  }

  async #flyTo(stop: Stop): Promise<void> {
    let aimed: { shot: ShotChange; spot: Point } | undefined;
    const spotIn = (viewport: Viewport, shot: ShotChange) =>
      (aimed = this.#aimed = { shot, spot: this.#spotIn(viewport) }).spot;
    this.#aimed = undefined;
    await this.#go({ ...stop, spotIn: stop.place ? spotIn : undefined });
    if (aimed) Object.assign(aimed, { turn: this.#host.model.rig.lastTurn });
  }

  /**
   * True if the place should move to stay clear of the cards. A user who has turned the globe keeps that view until the
   * next chapter.
   */
  #needsOtherSpot(): boolean {
    const { rig } = this.#host.model;
    if (!this.#aimed || (this.#aimed.turn ?? rig.lastTurn) !== rig.lastTurn) return false;
    const { shot, spot } = this.#aimed;
    const { x, y } = this.#spotIn(viewportFor(this.#host.model, shot));
    return Math.hypot(x - spot.x, y - spot.y) > SAME_SPOT;
  }

  #spotIn(viewport: Viewport): Point {
    const picture = this.#host.frame().getBoundingClientRect();
    const scale = viewport.width / picture.width;
    const covers = this.#chapters()
      .flatMap((chapter) => (chapter.contains(this.#host.element) ? [] : coversOf(chapter, picture)))
      .map(({ x, y, width, height }) => ({
        left: scale * (x - picture.x),
        top: scale * (y - picture.y),
        width: scale * width,
        height: scale * height,
      }));
    return clearSpot(viewport, covers);
  }

  #chapters(selector = this.#selector): HTMLElement[] {
    const find = (root: ParentNode) => (selector ? [...root.querySelectorAll<HTMLElement>(selector)] : []);
    try {
      const near = find(this.#host.element.getRootNode() as ParentNode);
      return near.length > 0 ? near : find(this.#host.element.ownerDocument);
    } catch {
      warnOnce(
        problem(
          'invalid-attribute',
          `<flat-planet> ignores follow="${selector}": it takes a CSS selector, such as ".chapter".`,
          { attribute: 'follow' },
        ),
      );
      return [];
    }
  }
}
