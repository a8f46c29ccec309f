import { memoizeLast } from '../../core/memoize.ts';
import { withTimeout } from '../../io/code.ts';
import { observerOf, observers, untilSkyMoves } from '../../spec/astronomy.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { FeatureHost, PageFeature } from '../host.ts';
import { namesFailed, reportPlaceError } from '../places/errors.ts';

/** Keeps `date="now"` up with the real clock, and looks up the `observer`. */
export class DateController implements PageFeature {
  readonly #host: FeatureHost;
  #observer = '';
  #refreshedAt = 0;
  #timer = 0;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#refresh();
  }

  hostUpdate(): void {
    const { given, values } = this.#host.model.settings;
    if (values.observer === this.#observer) return;
    this.#observer = values.observer;
    if (values.observer && !observerOf(given)) void this.#findObserver(values.observer);
  }

  hostUpdated(): void {
    const { model } = this.#host;
    const { isConnected, isPageHidden } = model.conditions;
    const ticks = model.settings.given.date === 'now' && isConnected && !isPageHidden && model.isExpected;
    this.#schedule(model.settings, ticks ? model.viewport().radius * model.pixelRatio : 0);
  }

  /** Sets a timer for when a planet of this radius, in device pixels, will have visibly changed. 0 clears the timer. */
  readonly #schedule = memoizeLast(({ given }: PlanetSettings, radius: number): void => {
    clearTimeout(this.#timer);
    if (radius) this.#timer = setTimeout(this.#refresh, this.#refreshedAt + untilSkyMoves(given, radius) - Date.now());
  });

  /** The picture waits for the lookup. If the name is unknown, the planet is shown with north up. */
  async #findObserver(name: string): Promise<void> {
    const { settings } = this.#host.model;
    const life = new AbortController();
    observers.set(name, 'pending');
    this.#refresh();
    try {
      const { lookUp } = await withTimeout(import('../places/lookup.ts'));
      const onEarth = { ...settings, values: { ...settings.values, preset: 'earth' as const } };
      observers.set(name, (await lookUp(name, { isFitted: false, attribute: 'observer' }, onEarth, life.signal)).entry);
    } catch (cause) {
      observers.set(name, null);
      reportPlaceError(this.#host.element, namesFailed(cause, 'observer'));
    }
    life.abort();
    this.#refresh();
  }

  readonly #refresh = (): void => {
    this.#refreshedAt = Date.now();
    this.#host.model.refreshDate();
  };
}
