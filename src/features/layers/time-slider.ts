import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp } from '../../core/math.ts';
import type { Timeline } from '../../data/timeline.ts';
import type { Playback } from '../../model/layers/playback.ts';
import { draggedStep, nearestStep, trackOf } from '../../model/layers/time-track.ts';

/** In CSS pixels. The thumb's middle stays half of this from each end of the input. */
const THUMB = 16;

/**
 * The range input of a layer's times. Its value is a position on the track and not the number of a step, so that the
 * steps can be spaced by time. Keys and assistive technology still move it by whole steps.
 */
export class TimeSlider {
  readonly #playback: Playback;
  #track: readonly number[] = [];
  /** Set while a pointer holds the thumb, with the last position that it asked for. */
  #drag: { position?: number } | undefined;

  constructor(playback: Playback) {
    this.#playback = playback;
  }

  /** `label` is the input's accessible name, and `text` names the time of `step`. */
  render(timeline: Timeline, step: number, label: string, text: string): TemplateResult {
    this.#track = trackOf(timeline);
    return html`<input
      part="slider"
      type="range"
      min="0"
      step="any"
      .max=${String(this.#last)}
      .value=${live(this.#valueOf(step))}
      .style=${`--steps: ${this.#track.length}`}
      aria-label=${label}
      aria-valuetext=${text}
      @pointerdown=${this.#hold}
      @change=${this.#release}
      @blur=${this.#release}
      @input=${this.#onInput}
      @keydown=${this.#onKey}
    />`;
  }

  get #last(): number {
    return this.#track.length - 1;
  }

  /** Evenly spaced steps have whole numbers as their values. */
  #valueOf(step: number): string {
    return String(Number(((this.#track[step] ?? 0) * this.#last).toFixed(4)));
  }

  readonly #hold = (): void => void (this.#drag = {});
  readonly #release = (): void => (this.#drag = undefined);

  readonly #onInput = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [track, drag, { step }] = [this.#track, this.#drag, this.#playback];
    const position = input.valueAsNumber / this.#last;
    let next = nearestStep(track, position);
    if (drag?.position !== undefined)
      next =
        position === drag.position
          ? step
          : draggedStep(track, step, drag.position, position, input.clientWidth - THUMB);
    // A screen reader's gesture adds a fixed amount to the value, which may be too little to reach the next step.
    else if (!drag && next === step) next += Math.sign(input.valueAsNumber - Number(this.#valueOf(step)));
    if (drag) drag.position = position;
    this.#seek(input, next);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const input = event.target as HTMLInputElement;
    const right = getComputedStyle(input).direction === 'rtl' ? -1 : 1;
    const page = Math.ceil(this.#last / 10);
    const moves = { ArrowRight: right, ArrowLeft: -right, ArrowUp: 1, ArrowDown: -1, PageUp: page, PageDown: -page };
    const move = moves[event.key as keyof typeof moves] as number | undefined;
    this.#release();
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    // The key sends `input` as the browser's own would, since editors listen for that on the layer.
    input.value = this.#valueOf(clamp(this.#playback.step + move, 0, this.#last));
    input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  };

  #seek(input: HTMLInputElement, wanted: number): void {
    const step = clamp(wanted, 0, this.#last);
    // If the step stays the same, nothing is rendered, and the thumb would rest between two steps.
    input.value = this.#valueOf(step);
    this.#playback.seek(step);
  }
}
