import type { ReactiveController, ReactiveElement } from 'lit';
import { untilSkyMoves } from '../../spec/astronomy.ts';
import type { PlanetSettings } from '../../spec/settings.ts';

export interface DateOptions {
  readonly settings: () => PlanetSettings;
  /** The disc's radius in device pixels, or 0 while nobody is about to see it. */
  readonly shownRadius: () => number;
  readonly refresh: () => void;
}

/** Keeps `date="now"` up with the real clock. */
export class DateController implements ReactiveController {
  readonly #options: DateOptions;
  #refreshedAt = 0;
  #timer = 0;
  /** What the timer was set for. */
  #plan = '';

  constructor(host: ReactiveElement, options: DateOptions) {
    this.#options = options;
    host.addController(this);
    this.#refresh();
  }

  hostUpdated(): void {
    const { given } = this.#options.settings();
    const radius = given.date === 'now' ? this.#options.shownRadius() : 0;
    const plan = radius ? `${given.preset} ${radius}` : '';
    if (plan === this.#plan) return;
    this.#plan = plan;
    clearTimeout(this.#timer);
    if (plan) this.#timer = setTimeout(this.#refresh, this.#refreshedAt + untilSkyMoves(given, radius) - Date.now());
  }

  readonly #refresh = (): void => {
    this.#refreshedAt = Date.now();
    this.#plan = 'done';
    this.#options.refresh();
  };
}
