import type { ReactiveController } from 'lit';
import { isEqual } from '../../../core/equal.ts';
import { clamp } from '../../../core/math.ts';
import type { FeatureHost } from '../../../features/host.ts';
import { aspectRatioOf } from '../../../spec/projections.ts';
import { pageSignal, sharedObserver } from './observers.ts';
import { watchTransforms } from './transforms.ts';

const MAX_SCALE = 16;
/** The `size` and the aspect ratio of an element that needs no style sheet for them. */
const UNSIZED = [null, undefined];

const watchBox = sharedObserver<ResizeObserverEntry>((deliver) => new ResizeObserver(deliver));

const watchPixelRatio = pageSignal(function listen(notify, signal) {
  const onChange = () => {
    listen(notify, signal);
    notify();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true, signal });
});

/** Observes the size of the picture and the pixel ratio, and applies the `size` attribute and a flat map's shape. */
export class SizeController implements ReactiveController {
  readonly #host: FeatureHost;
  #connection: AbortController | undefined;
  #transformWatch: AbortController | undefined;
  #sizeSheet: CSSStyleSheet | undefined;
  #applied: readonly unknown[] = UNSIZED;

  constructor(host: FeatureHost) {
    this.#host = host;
    host.element.addController(this);
  }

  hostUpdate(): void {
    this.#host.model.observe({ devicePixelRatio });
    this.#applySize();
  }

  /** Observing begins here and not on connection, because the frame exists only after the first render. */
  hostUpdated(): void {
    const { element, model } = this.#host;
    if (!model.conditions.isConnected) return;
    if (!this.#connection) {
      const { signal } = (this.#connection = new AbortController());
      watchBox(this.#host.frame(), signal, ({ contentRect }) => this.#resize(contentRect));
      watchPixelRatio(signal, () => model.observe({ devicePixelRatio }));
    }
    // Watching transforms costs a measurement whenever an ancestor is restyled, so distant planets do without.
    if (model.conditions.presence === 'far') return this.#stopWatchingTransforms();
    if (this.#transformWatch) return;
    this.#transformWatch = new AbortController();
    watchTransforms(element, this.#transformWatch.signal, () => this.#resize(model.conditions.box));
  }

  hostDisconnected(): void {
    this.#stopWatchingBox();
    this.#stopWatchingTransforms();
  }

  #stopWatchingBox(): void {
    this.#connection?.abort();
    this.#connection = undefined;
  }

  #stopWatchingTransforms(): void {
    this.#transformWatch?.abort();
    this.#transformWatch = undefined;
  }

  /** Uses a style sheet, because the element never writes its own attributes, and the page's CSS should win. */
  #applySize(): void {
    const { shadowRoot, ownerDocument } = this.#host.element;
    const { size } = this.#host.model.values;
    const Sheet = ownerDocument.defaultView?.CSSStyleSheet;
    const ratio = this.#aspectRatio;
    if (isEqual([size, ratio], this.#applied) || !shadowRoot || !Sheet) return;
    this.#applied = [size, ratio];
    if (!this.#sizeSheet) shadowRoot.adoptedStyleSheets.push((this.#sizeSheet = new Sheet()));
    // The picture of a flat map keeps its shape, and legends make the element taller. As a grid, it also follows `min-height` and `max-height`.
    this.#sizeSheet.replaceSync(
      ratio
        ? `:host { aspect-ratio: auto; display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) } .frame { aspect-ratio: ${ratio} }`
        : ':host {} .frame {}',
    );
    if (size === null) return;
    const [{ style }, frame] = [...this.#sizeSheet.cssRules] as [CSSStyleRule, CSSStyleRule];
    style.setProperty('width', `calc(${size} + 0%)`);
    frame.style.setProperty('grid-template-columns', `minmax(0, ${size})`);
    // Like an image, the planet keeps a given width when text beside it in a flex row wants the room.
    if (!size.includes('%')) style.setProperty('flex-shrink', '0');
  }

  /** A globe that is on screen keeps its shape until the code that unrolls it has loaded. */
  get #aspectRatio(): number | undefined {
    const { model, features } = this.#host;
    if (features.projection) return features.projection.aspectRatio;
    return model.conditions.hasPicture ? undefined : aspectRatioOf(model.settings);
  }

  forgetSheet(): void {
    this.#sizeSheet = undefined;
    this.#applied = UNSIZED;
    this.#host.model.changed();
  }

  /** Reads the size now, for callers that cannot wait for the observer. */
  measure(): void {
    const frame = this.#host.frame();
    const { width, height } = frame.getClientRects().length > 0 ? getComputedStyle(frame) : { width: '0', height: '0' };
    const before = this.#host.model.conditions.box;
    this.#resize({ width: parseFloat(width), height: parseFloat(height) });
    // The observer would report nothing if the size went back before the next frame, so it starts afresh.
    if (this.#host.model.conditions.box !== before) this.#stopWatchingBox();
  }

  #resize({ width, height }: { width: number; height: number }): void {
    const { model } = this.#host;
    const frame = this.#host.frame();
    const cssZoom = frame.currentCSSZoom || 1;
    const shown = frame.getBoundingClientRect();
    const transformScale = Math.min(shown.width / width, shown.height / height) / cssZoom || 1;
    // The scale goes in quarters and never below 1, so that a hover effect or an entrance does not resize the canvas.
    const scale = cssZoom * clamp(Math.ceil(4 * transformScale - 0.5) / 4, 1, MAX_SCALE);
    const { box } = model.conditions;
    // Computed styles are rounded, and the observer's sizes are not.
    const isSame = Math.abs(width - box.width) < 0.01 && Math.abs(height - box.height) < 0.01;
    model.observe({ box: isSame ? box : { width, height, pixelRatio: 1 }, scale, devicePixelRatio });
  }
}
