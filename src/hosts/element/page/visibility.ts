import type { ReactiveController } from 'lit';
import type { FeatureHost } from '../../../features/host.ts';
import { pageSignal, sharedObserver } from './observers.ts';

/** In CSS pixels. Far enough ahead for a planet to be drawn before ordinary scrolling reaches it. */
const NEAR = 400;

const watchScreen = sharedObserver<IntersectionObserverEntry>((deliver) => new IntersectionObserver(deliver));
const watchNearby = sharedObserver<IntersectionObserverEntry>(
  (deliver) => new IntersectionObserver(deliver, { rootMargin: `${NEAR}px`, scrollMargin: `${NEAR}px` }),
);

/** Answers at once, at the cost of a layout. */
export function isOnScreen(element: Element): boolean {
  if (!element.checkVisibility?.()) return false;
  const { top, bottom, left, right } = element.getBoundingClientRect();
  return top <= innerHeight && bottom >= 0 && left <= innerWidth && right >= 0;
}

let hasObserved = false;
let prefersReducedMotion = false;

const watchPage = pageSignal((notify, signal) => {
  document.addEventListener('visibilitychange', notify, { signal });
  // The preference is stored and not read each time, because Chromium sends no event for a change that a script has already read.
  const preference = matchMedia('(prefers-reduced-motion: reduce)');
  prefersReducedMotion = preference.matches;
  preference.addEventListener(
    'change',
    ({ matches }) => {
      prefersReducedMotion = matches;
      notify();
    },
    { signal },
  );
});

/** Observes whether the user can see the planet, and whether they prefer reduced motion. */
export class VisibilityController implements ReactiveController {
  readonly #host: FeatureHost;
  readonly #onNear: () => void;
  #connection: AbortController | undefined;
  #screenWatch: AbortController | undefined;

  /** `onNear` is called when the planet comes near the screen. */
  constructor(host: FeatureHost, onNear: () => void) {
    this.#host = host;
    this.#onNear = onNear;
  }

  hostConnected(): void {
    const { element, model } = this.#host;
    const { signal } = (this.#connection = new AbortController());
    const observePage = () => model.observe({ isPageHidden: document.hidden, prefersReducedMotion });
    watchNearby(element, signal, ({ isIntersecting }) => {
      hasObserved = true;
      this.#setNear(isIntersecting);
    });
    watchPage(signal, observePage);
    observePage();
    if (!hasObserved) setTimeout(() => this.#lookEarly());
  }

  hostDisconnected(): void {
    const { model } = this.#host;
    this.#connection?.abort();
    this.#screenWatch?.abort();
    this.#screenWatch = undefined;
    // The planet counts as near until an observer says otherwise, so that sorting a gallery releases nothing.
    if (model.conditions.presence === 'on-screen') model.observe({ presence: 'near' });
  }

  /** Observers wait for the page's first frame, which is late in a cold browser. Looking now starts the downloads sooner. */
  #lookEarly(): void {
    if (hasObserved || !isOnScreen(this.#host.element)) return;
    hasObserved = true;
    this.#setNear(true);
  }

  /** Each observed element costs time in every scrolled frame, so only near planets get the second observer. */
  #setNear(isNear: boolean): void {
    const { element, model } = this.#host;
    if (isNear && this.#screenWatch) return;
    model.observe({ presence: isNear ? 'near' : 'far' });
    this.#screenWatch?.abort();
    this.#screenWatch = isNear ? new AbortController() : undefined;
    if (!this.#screenWatch) return;
    this.#onNear();
    watchScreen(element, this.#screenWatch.signal, ({ isIntersecting }) =>
      model.observe({ presence: isIntersecting ? 'on-screen' : 'near' }),
    );
  }
}
