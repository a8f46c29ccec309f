import type { ReactiveController, ReactiveElement } from 'lit';
import type { Box } from '../../../geo/viewport.ts';
import { MAX_CANVAS_SIDE } from '../../../core/limits.ts';
import { clamp } from '../../../core/math.ts';
import { engine } from '../load-engine.ts';
import { pageSignal, sharedObserver } from './observers.ts';

const MAX_SCALE = 16;

const watchBox = sharedObserver<ResizeObserverEntry>((deliver) => new ResizeObserver(deliver));

const watchPixelRatio = pageSignal(function listen(notify, signal) {
  const onChange = () => {
    listen(notify, signal);
    notify();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true, signal });
});

/** Follows the element's content box and the pixel ratio, and applies its `size`. */
export class SizeController implements ReactiveController {
  /** In CSS pixels, before any transform; 0 while hidden. */
  width = 0;
  height = 0;
  box: Box = { width: 0, height: 0, pixelRatio: 1 };
  readonly #host: ReactiveElement & { readonly size: string | null };
  readonly #frame: HTMLElement;
  #connection: AbortController | undefined;
  #sizeSheet: CSSStyleSheet | undefined;
  #appliedSize: string | null = null;
  #transformWatch: AbortController | undefined;
  /** How much CSS zoom and transforms magnify it. */
  #zoom = 1;

  /** `frame` fills the host's content box. */
  constructor(host: ReactiveElement & { readonly size: string | null }, frame: HTMLElement) {
    this.#host = host;
    this.#frame = frame;
    host.addController(this);
  }

  /** Device pixels for each CSS pixel, lowered where the canvas would pass its limit. */
  get pixelRatio(): number {
    return Math.min(devicePixelRatio * this.#zoom, MAX_CANVAS_SIDE / Math.max(this.width, this.height, 1));
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    watchBox(this.#frame, signal, ({ contentRect }) => this.#resize(contentRect.width, contentRect.height));
    watchPixelRatio(signal, () => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.followTransforms(false);
  }

  /** Only for planets near the screen: it costs a measurement whenever a parent is restyled. */
  followTransforms(isWanted: boolean): void {
    const follows = isWanted && this.#host.isConnected && engine !== undefined;
    if (follows === (this.#transformWatch !== undefined)) return;
    this.#transformWatch?.abort();
    this.#transformWatch = follows ? new AbortController() : undefined;
    if (this.#transformWatch)
      engine?.watchTransforms(this.#host, this.#transformWatch.signal, () => this.#resize(this.width, this.height));
  }

  /** A style sheet of its own, because the element never writes its own attributes and page CSS should win. */
  hostUpdate(): void {
    const { size, shadowRoot, ownerDocument } = this.#host;
    const Sheet = ownerDocument.defaultView?.CSSStyleSheet;
    if (size === this.#appliedSize || !shadowRoot || !Sheet) return;
    this.#appliedSize = size;
    if (!this.#sizeSheet) shadowRoot.adoptedStyleSheets.push((this.#sizeSheet = new Sheet()));
    this.#sizeSheet.replaceSync(':host {} .frame {}');
    if (size === null) return;
    const [{ style }, frame] = [...this.#sizeSheet.cssRules] as [CSSStyleRule, CSSStyleRule];
    style.setProperty('width', `calc(${size} + 0%)`);
    frame.style.setProperty('grid-template-columns', `minmax(0, ${size})`);
    // Like an image, it keeps a width that it was given when text beside it wants the room.
    if (!size.includes('%')) style.setProperty('flex-shrink', '0');
  }

  forgetSheet(): void {
    this.#sizeSheet = undefined;
    this.#appliedSize = null;
    this.#host.requestUpdate();
  }

  /** Reads the size now, for callers that cannot wait for the observer. */
  measure(): void {
    const { width, height } = getComputedStyle(this.#frame);
    const isLaidOut = this.#frame.getClientRects().length > 0;
    this.#resize(isLaidOut ? parseFloat(width) : 0, isLaidOut ? parseFloat(height) : 0);
  }

  #resize(width: number, height: number): void {
    const cssZoom = this.#frame.currentCSSZoom || 1;
    const shown = this.#frame.getBoundingClientRect();
    const scale = Math.min(shown.width / width, shown.height / height) / cssZoom || 1;
    // In quarters and never below 1, so that a hover effect or an entrance makes no new canvas.
    const zoom = cssZoom * clamp(Math.ceil(4 * scale - 0.5) / 4, 1, MAX_SCALE);
    // Computed styles are rounded, and the observer's sizes are not.
    if (Math.abs(width - this.width) < 0.01 && Math.abs(height - this.height) < 0.01 && zoom === this.#zoom) return;
    this.#zoom = zoom;
    this.width = width;
    this.height = height;
    this.box = { width, height, pixelRatio: 1 };
    this.#host.requestUpdate();
  }
}
