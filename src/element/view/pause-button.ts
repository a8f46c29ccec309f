import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { PAUSE_ICON, PLAY_ICON } from '../icons.ts';

type Host = ReactiveElement & { paused: boolean; readonly pauseLabel: string };

/** The button of `controls`. A visitor who prefers reduced motion finds it pressed, and may still ask for motion. */
export class PauseButton {
  readonly #host: Host;
  readonly #prefersStill: () => boolean;
  #wasPlayed = false;

  constructor(host: Host, prefersStill: () => boolean) {
    this.#host = host;
    this.#prefersStill = prefersStill;
  }

  /** Whether the visitor's preference stops the clock. */
  get reducesMotion(): boolean {
    return this.#prefersStill() && !this.#wasPlayed;
  }

  get #isPressed(): boolean {
    return this.#host.paused || this.reducesMotion;
  }

  readonly #toggle = (): void => {
    const plays = this.#isPressed;
    this.#wasPlayed = plays && this.#prefersStill();
    this.#host.paused = !plays;
  };

  render(): TemplateResult {
    return html`<button
      part="pause-button"
      type="button"
      aria-label=${this.#host.pauseLabel || 'Pause'}
      aria-pressed=${this.#isPressed}
      @click=${this.#toggle}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d=${this.#isPressed ? PLAY_ICON : PAUSE_ICON} /></svg>
    </button>`;
  }
}
