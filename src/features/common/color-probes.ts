import { memoizeLast } from '../../core/memoize.ts';
import { problem, warn } from '../../core/problems.ts';

/** The colour that a probe inherits if its own colour is undefined, as with a missing custom property. */
const UNRESOLVED = 'rgba(1, 2, 3, 0.2)';

/**
 * Resolves colours that depend on the page, such as `var(--token)` and `currentColor`. Each colour gets a hidden
 * element, its probe, whose CSS transition reports a change of theme, whatever has caused it.
 */
export class ColorProbes {
  readonly #box = document.createElement('div');
  readonly #host: HTMLElement;
  readonly #probes = new Map<string, HTMLElement>();
  readonly #used = new Set<string>();
  readonly #warned = new Set<string>();
  /** Replaced whenever the page's colours may have changed, so it serves as a cache key. */
  #theme = {};

  constructor(host: HTMLElement, onChange: () => void) {
    this.#host = host;
    this.#box.style.cssText = 'position: absolute; height: 0; visibility: hidden; forced-color-adjust: none';
    for (const type of ['transitionrun', 'transitionend'])
      this.#box.addEventListener(type, () => this.invalidate() && onChange());
  }

  /** Makes derived values read their colours again. Returns false if no colour depends on the page. */
  invalidate(): boolean {
    if (this.#probes.size > 0) this.#theme = {};
    return this.#probes.size > 0;
  }

  /** Memoizes a function that calls `read()`. It runs again when an argument or the page's theme has changed. */
  derive<Inputs extends unknown[], T>(compute: (...inputs: Inputs) => T): (...inputs: Inputs) => T {
    const cached = memoizeLast((_theme: object, ...inputs: Inputs) => {
      const value = compute(...inputs);
      this.sweep();
      return value;
    });
    return (...inputs) => cached(this.#theme, ...inputs);
  }

  /**
   * Returns an absolute colour, or `null` if the page defines none. In that case a warning names `attribute`, if given.
   */
  read(css: string, attribute?: string): string | null {
    if (css.startsWith('#')) return css;
    this.#used.add(css);
    if (!this.#box.parentNode) this.#host.shadowRoot?.append(this.#box);
    const probe = this.#probes.get(css) ?? this.#addProbe(css);
    // A running transition would report the colour that it started from.
    for (const transition of probe.getAnimations()) transition.finish();
    const { color } = getComputedStyle(probe);
    // Outside a document there is no computed style, and an absolute colour still holds.
    if (color !== UNRESOLVED) return color || (/var\(|currentcolor/i.test(css) ? null : css);
    if (attribute && !this.#warned.has(css)) {
      this.#warned.add(css);
      warn(
        problem(
          'invalid-attribute',
          `<${this.#host.localName}> ignores ${attribute}="${css}": it takes a CSS colour, and the page defines none by that name.`,
          { attribute },
        ),
      );
    }
    return null;
  }

  /** Removes the probes that have not been read since the last call. */
  sweep(): void {
    for (const [css, probe] of this.#probes) {
      if (this.#used.has(css)) continue;
      probe.parentElement?.remove();
      this.#probes.delete(css);
    }
    this.#used.clear();
  }

  #addProbe(css: string): HTMLElement {
    const parent = this.#box.appendChild(document.createElement('span'));
    const probe = parent.appendChild(document.createElement('i'));
    if (!/currentcolor/i.test(css)) parent.style.color = UNRESOLVED;
    probe.style.cssText = 'transition: color 1ms; transition-behavior: allow-discrete';
    probe.style.color = css;
    this.#probes.set(css, probe);
    return probe;
  }
}
