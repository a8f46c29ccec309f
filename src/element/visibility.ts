import type { ReactiveController, ReactiveElement } from 'lit';
import type { PlanetState } from '../model/contract.ts';
import { pageSignal, sharedObserver } from './observers.ts';

/** Far enough ahead for a planet to be drawn before ordinary scrolling reaches it. */
const NEAR = '400px';

const watchScreen = sharedObserver<IntersectionObserverEntry>((deliver) => new IntersectionObserver(deliver));
const watchNearby = sharedObserver<IntersectionObserverEntry>(
  (deliver) => new IntersectionObserver(deliver, { rootMargin: NEAR, scrollMargin: NEAR }),
);

let reducedMotion: MediaQueryList | undefined;

const watchPage = pageSignal((notify, signal) => {
  document.addEventListener('visibilitychange', notify, { signal });
  reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  reducedMotion.addEventListener('change', notify, { signal });
});

/** Whether anybody can see the planet, and wants to see it move. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveElement;
  #connection: AbortController | undefined;
  #isOnScreen = false;
  #isNear = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get presence(): PlanetState['presence'] {
    if (!this.#host.isConnected) return 'far';
    return this.#isOnScreen ? 'on-screen' : this.#isNear ? 'near' : 'far';
  }

  get reducesMotion(): boolean {
    return reducedMotion?.matches ?? false;
  }

  hostConnected(): void {
    const host = this.#host;
    const { signal } = (this.#connection = new AbortController());
    watchScreen(host, signal, ({ isIntersecting }) => {
      this.#isOnScreen = isIntersecting;
      host.requestUpdate();
    });
    watchNearby(host, signal, ({ isIntersecting }) => {
      this.#isNear = isIntersecting;
      host.requestUpdate();
    });
    watchPage(signal, () => host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#isOnScreen = this.#isNear = false;
  }
}
