import { html, type ReactiveController, type TemplateResult } from 'lit';
import { ownZoomOf, zoomAt } from '../../geo/camera.ts';
import type { Point } from '../../geo/viewport.ts';
import { clamp } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { controlsOf } from '../../spec/controls.ts';
import { MIN_ALTITUDE } from '../../spec/parameters.ts';
import type { HandSteering } from '../../model/hand-steering.ts';
import type { FeatureHost } from '../host.ts';
import { isOnControl, isOnField } from './targets.ts';

const STEP = 2;
const STEP_MS = 280;
const KEYS: Readonly<Record<string, number>> = { '+': STEP, '=': STEP, '-': 1 / STEP, _: 1 / STEP };
/**
 * Scrolling the wheel by this many pixels doubles the zoom. A touchpad's pinch arrives as small wheel events, a mouse's
 * as large ones.
 */
const WHEEL_PIXELS = 70;
const LARGEST_WHEEL_TURN = 25;
const PLUS_ICON = 'M5 0h2v5h5v2H7v5H5V7H0V5h5z';
const MINUS_ICON = 'M0 5h12v2H0z';

/**
 * Handles `controls="zoom"`: the wheel, double clicks, keys and buttons, and the zoom limits that also apply to a
 * pinch.
 */
export class ZoomController implements ReactiveController {
  readonly #host: FeatureHost;
  readonly #steering: HandSteering;
  #listening: AbortController | undefined;
  /** The zoom that the current animated step will end at, so that quick presses add up. */
  #step: { target: number } | undefined;
  /**
   * The deepest zoom reached under the current limits. A `span` or a flight may have gone past the author's `max-zoom`.
   */
  readonly #deepestUnder = memoizeLast((...limits: number[]) => ({ zoom: Math.max(...limits) }));

  constructor(host: FeatureHost, steering: HandSteering) {
    this.#host = host;
    this.#steering = steering;
    host.element.addController(this);
  }

  get #zoom(): number {
    return this.#host.model.rig.camera.zoom;
  }

  get isEnabled(): boolean {
    return controlsOf(this.#host.model.values).zooms;
  }

  /**
   * Clamps a zoom to what the user may reach, which always includes the whole planet and the author's own zoom. A camera
   * in perspective goes down to its least altitude, unless the author has set `max-zoom`.
   */
  limit(zoom: number): number {
    const { values, settings, rig } = this.#host.model;
    const { zoom: reached, pitch = 0, perspective } = rig.camera;
    const own = ownZoomOf(values);
    const deepest = this.#deepestUnder(values.maxZoom, own);
    deepest.zoom = Math.max(deepest.zoom, reached);
    const allowed = perspective && settings.given.maxZoom === undefined ? Infinity : deepest.zoom;
    const lowest = perspective ? zoomAt(MIN_ALTITUDE, pitch, values) : Infinity;
    return clamp(zoom, Math.min(1, own, reached), Math.min(allowed, lowest));
  }

  /** Listeners that can cancel a scroll slow down all scrolling, so they are added only while zooming is enabled. */
  hostUpdated(): void {
    if (this.isEnabled === (this.#listening !== undefined)) return;
    this.#listening?.abort();
    this.#listening = this.isEnabled ? new AbortController() : undefined;
    if (!this.#listening) return;
    const frame = this.#host.frame();
    const options = { signal: this.#listening.signal, passive: false };
    frame.addEventListener('wheel', this.#onWheel, options);
    frame.addEventListener('dblclick', this.#onDoubleClick, options);
    frame.addEventListener('keydown', this.#onKey, options);
  }

  render(): TemplateResult {
    const { zoomInLabel, zoomOutLabel } = this.#host.model.values;
    const button = (part: string, label: string, icon: string, factor: number) =>
      // `aria-disabled` is used because `disabled` would drop the focus when the limit is reached.
      html`<button
        part=${part}
        type="button"
        aria-label=${label}
        aria-disabled=${this.#isAtLimit(factor)}
        @click=${() => this.#stepBy(factor)}
      >
        <svg viewBox="0 0 12 12" aria-hidden="true"><path d=${icon} /></svg>
      </button>`;
    return html`${button('zoom-in-button', zoomInLabel || 'Zoom in', PLUS_ICON, STEP)}${button('zoom-out-button', zoomOutLabel || 'Zoom out', MINUS_ICON, 1 / STEP)}`;
  }

  #isAtLimit(factor: number): boolean {
    return Math.abs(this.limit(this.#zoom * factor) / this.#zoom - 1) < 1e-6;
  }

  async #stepBy(factor: number, point?: Point): Promise<void> {
    const step = (this.#step = { target: this.limit((this.#step?.target ?? this.#zoom) * factor) });
    await this.#steering.zoomTo(step.target, STEP_MS, point);
    if (this.#step === step) this.#step = undefined;
  }

  readonly #onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * LARGEST_WHEEL_TURN;
    const factor = 2 ** (-clamp(pixels, -LARGEST_WHEEL_TURN, LARGEST_WHEEL_TURN) / WHEEL_PIXELS);
    void this.#steering.zoomTo(this.limit(this.#zoom * factor), 0, this.#host.measure()(event));
  };

  readonly #onDoubleClick = (event: MouseEvent): void => {
    if (!isOnControl(event)) void this.#stepBy(event.shiftKey ? 1 / STEP : STEP, this.#host.measure()(event));
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const factor = KEYS[event.key];
    // With Ctrl or Cmd these keys zoom the page.
    if (!factor || event.ctrlKey || event.metaKey || event.altKey || isOnField(event)) return;
    event.preventDefault();
    void this.#stepBy(factor);
  };
}
