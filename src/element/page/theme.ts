import type { ReactiveElement } from 'lit';
import { attributeOf, COLOR_NAMES, type ColorName as SingleColorName, type Values } from '../../spec/parameters.ts';
import type { PlanetSettings } from '../../spec/settings.ts';

type ColorName = SingleColorName | 'palette';

/** What a probe inherits when its own colour turns out to be none, as with a missing token. */
const UNRESOLVED = 'rgba(1, 2, 3, 0.2)';

/**
 * Resolves colours that depend on the page, such as `var(--token)` and `currentColor`. Each has a hidden probe, whose
 * colour transition reports a change of theme however it came about.
 */
export class ThemeController {
  readonly #box = document.createElement('div');
  readonly #host: ReactiveElement;
  readonly #fallbackOf: (name: ColorName) => Values[ColorName];
  readonly #probes = new Map<string, HTMLElement>();
  readonly #warned = new Set<string>();
  #given: PlanetSettings | undefined;
  #resolved: PlanetSettings | undefined;
  #colorsKey = '';
  #situation = '';
  #isStale = false;

  constructor(host: ReactiveElement, fallbackOf: (name: ColorName) => Values[ColorName]) {
    this.#host = host;
    this.#fallbackOf = fallbackOf;
    this.#box.style.cssText = 'height: 0; visibility: hidden; forced-color-adjust: none';
    for (const type of ['transitionrun', 'transitionend']) this.#box.addEventListener(type, () => this.invalidate());
  }

  invalidate(): void {
    if (this.#probes.size === 0) return;
    this.#isStale = true;
    this.#host.requestUpdate();
  }

  /**
   * `given` with absolute colours; the same object for as long as nothing has changed. Transitions do not run on an
   * element that is hidden or being moved, so the colours are also read again whenever `situation` is another.
   */
  resolve(given: PlanetSettings, situation: string): PlanetSettings {
    if (situation !== this.#situation) this.#isStale = true;
    this.#situation = situation;
    if (this.#resolved && given === this.#given && !this.#isStale) return this.#resolved;
    const unused = new Set(this.#probes.keys());
    const read = (name: ColorName, css: string) => {
      unused.delete(css);
      return css.startsWith('#') ? css : this.#read(name, css);
    };
    const palette = given.values.palette.map((css) => read('palette', css));
    const colors = {
      ...Object.fromEntries(
        COLOR_NAMES.map((name) => [name, read(name, given.values[name]) ?? this.#fallbackOf(name)]),
      ),
      palette: palette.every((css) => css !== null) ? palette : this.#fallbackOf('palette'),
    };
    for (const css of unused) {
      this.#probes.get(css)?.parentElement?.remove();
      this.#probes.delete(css);
    }

    const colorsKey = JSON.stringify(colors);
    if (!this.#resolved || given !== this.#given || colorsKey !== this.#colorsKey)
      this.#resolved = { ...given, values: { ...given.values, ...colors } as Values };
    this.#given = given;
    this.#colorsKey = colorsKey;
    this.#isStale = false;
    return this.#resolved;
  }

  #read(name: ColorName, css: string): string | null {
    if (!this.#box.parentNode) this.#host.shadowRoot?.append(this.#box);
    const probe = this.#probes.get(css) ?? this.#addProbe(css);
    // A running transition would report the colour that it started from.
    for (const transition of probe.getAnimations()) transition.finish();
    const { color } = getComputedStyle(probe);
    // Outside a document there is no computed style, and an absolute colour still holds.
    if (color !== UNRESOLVED) return color || (/var\(|currentcolor/i.test(css) ? null : css);
    if (!this.#warned.has(css)) {
      this.#warned.add(css);
      console.warn(
        `<flat-planet> ignores ${attributeOf(name)}="${css}": it takes a CSS colour, and the page defines none by that name.`,
      );
    }
    return null;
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
