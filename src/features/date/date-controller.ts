import type { ReactiveController, ReactiveElement } from 'lit';
import { observerOf, observers, untilSkyMoves } from '../../spec/astronomy.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { namesFailed, reportPlaceError } from '../places/errors.ts';

export interface DateOptions {
  readonly settings: () => PlanetSettings;
  /** The disc's radius in device pixels, or 0 while nobody is about to see it. */
  readonly shownRadius: () => number;
  readonly refresh: () => void;
}

/** Keeps `date="now"` up with the real clock, and finds the `observer`. */
export class DateController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: DateOptions;
  #observer = '';
  #refreshedAt = 0;
  #timer = 0;
  /** What the timer was set for. */
  #plan = '';

  constructor(host: ReactiveElement, options: DateOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    this.#refresh();
  }

  hostUpdate(): void {
    const { given, values } = this.#options.settings();
    if (values.observer === this.#observer) return;
    this.#observer = values.observer;
    if (values.observer && !observerOf(given)) void this.#find(values.observer);
  }

  hostUpdated(): void {
    const { given } = this.#options.settings();
    const radius = given.date === 'now' ? this.#options.shownRadius() : 0;
    const plan = radius ? `${given.preset} ${given.observer} ${radius}` : '';
    if (plan === this.#plan) return;
    this.#plan = plan;
    clearTimeout(this.#timer);
    if (plan) this.#timer = setTimeout(this.#refresh, this.#refreshedAt + untilSkyMoves(given, radius) - Date.now());
  }

  /** The picture waits meanwhile, and for a name that is not known has north up. */
  async #find(name: string): Promise<void> {
    const settings = this.#options.settings();
    const life = new AbortController();
    observers.set(name, 'pending');
    this.#refresh();
    try {
      const { lookUp } = await import('../places/lookup.ts');
      const onEarth = { ...settings, values: { ...settings.values, preset: null } };
      observers.set(name, (await lookUp(name, false, onEarth, life.signal, 'observer')).entry);
    } catch (cause) {
      observers.set(name, null);
      reportPlaceError(this.#host, namesFailed(cause, 'observer'));
    }
    life.abort();
    this.#refresh();
  }

  readonly #refresh = (): void => {
    this.#refreshedAt = Date.now();
    this.#plan = 'done';
    this.#options.refresh();
  };
}
