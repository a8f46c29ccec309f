import type { ReactiveController, ReactiveElement } from 'lit';
import type { PlanetState } from '../../../render/contract.ts';
import { pageSignal, sharedObserver } from './observers.ts';

/** Far enough ahead for a planet to be drawn before ordinary scrolling reaches it. */
const NEAR = 400;

const watchScreen = sharedObserver<IntersectionObserverEntry>((deliver) => new IntersectionObserver(deliver));
const watchNearby = sharedObserver<IntersectionObserverEntry>(
  (deliver) => new IntersectionObserver(deliver, { rootMargin: `${NEAR}px`, scrollMargin: `${NEAR}px` }),
);

let hasObserved = false;
let reducesMotion = false;

const watchPage = pageSignal((notify, signal) => {
  document.addEventListener('visibilitychange', notify, { signal });
  // Kept, and not asked for each time: Chromium sends no event for a change that a script has already read.
  const preference = matchMedia('(prefers-reduced-motion: reduce)');
  reducesMotion = preference.matches;
  preference.addEventListener(
    'change',
    ({ matches }) => {
      reducesMotion = matches;
      notify();
    },
    { signal },
  );
});

/** Whether anybody can see the planet, and wants to see it move. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onSight: () => void;
  #connection: AbortController | undefined;
  #isOnScreen = false;
  #isNear = false;
  #screenWatch: AbortController | undefined;

  /** `onSight` is called when the planet comes near the screen. */
  constructor(host: ReactiveElement, onSight: () => void) {
    this.#host = host;
    this.#onSight = onSight;
    host.addController(this);
  }

  get presence(): PlanetState['presence'] {
    return this.#isOnScreen ? 'on-screen' : this.#isNear ? 'near' : 'far';
  }

  get reducesMotion(): boolean {
    return reducesMotion;
  }

  hostConnected(): void {
    const host = this.#host;
    const { signal } = (this.#connection = new AbortController());
    watchNearby(host, signal, ({ isIntersecting }) => {
      hasObserved = true;
      this.#setNear(isIntersecting);
    });
    watchPage(signal, () => host.requestUpdate());
    if (!hasObserved) setTimeout(() => this.#lookEarly());
  }

  /** Observers wait for the page's first frame, and a cold browser's comes late: time in which three could be loading. */
  #lookEarly(): void {
    if (hasObserved || !this.#host.checkVisibility?.()) return;
    const { top, bottom, left, right } = this.#host.getBoundingClientRect();
    if (top > innerHeight || bottom < 0 || left > innerWidth || right < 0) return;
    hasObserved = true;
    this.#setNear(true);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    // It stays near until it is told otherwise, so that a gallery which is only being sorted gives nothing up.
    this.#screenWatch?.abort();
    this.#screenWatch = undefined;
    this.#isOnScreen = false;
  }

  /** Each observed element costs the browser time in every scrolled frame, so only near ones are watched twice. */
  #setNear(isNear: boolean): void {
    if (isNear && this.#screenWatch) return;
    if (isNear !== this.#isNear) this.#host.requestUpdate();
    this.#isNear = isNear;
    this.#isOnScreen = false;
    this.#screenWatch?.abort();
    this.#screenWatch = isNear ? new AbortController() : undefined;
    if (!this.#screenWatch) return;
    this.#onSight();
    watchScreen(this.#host, this.#screenWatch.signal, ({ isIntersecting }) => {
      this.#isOnScreen = isIntersecting;
      this.#host.requestUpdate();
    });
  }
}
