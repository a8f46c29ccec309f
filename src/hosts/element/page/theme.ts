import type { ReactiveElement } from 'lit';
import { attributeOf, COLOR_NAMES, type ColorName as SingleColorName, type Values } from '../../../spec/parameters.ts';
import { isAtlas, type PlanetSettings } from '../../../spec/settings.ts';
import { isOnLightPage } from './backdrop.ts';
import { ColorProbes } from '../../../features/common/color-probes.ts';

type ColorName = SingleColorName | 'palette';

/** Gives a planet's settings the absolute colours that they have on the page. */
export class ThemeController {
  readonly #host: ReactiveElement;
  readonly #fallbackOf: (name: ColorName) => Values[ColorName];
  readonly #probes: ColorProbes;
  #given: PlanetSettings | undefined;
  #resolved: PlanetSettings | undefined;
  #colorsKey = '';
  #situation = '';
  #isStale = false;

  constructor(host: ReactiveElement, fallbackOf: (name: ColorName) => Values[ColorName]) {
    this.#host = host;
    this.#fallbackOf = fallbackOf;
    this.#probes = new ColorProbes(host, () => this.invalidate());
  }

  invalidate(): void {
    if (this.#probes.isEmpty) return;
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
    const read = (name: ColorName, css: string) => this.#probes.read(css, attributeOf(name));
    const palette = given.values.palette.map((css) => read('palette', css));
    const colors = {
      ...Object.fromEntries(
        COLOR_NAMES.map((name) => [name, read(name, given.values[name]) ?? this.#fallbackOf(name)]),
      ),
      palette: palette.every((css) => css !== null) ? palette : this.#fallbackOf('palette'),
    };
    // A change of theme changes the text colour too, and that probe reports it.
    const text = given.values.shading === 'soft' || isAtlas(given) ? this.#probes.read('currentColor') : null;
    const isPageLight = text !== null && isOnLightPage(this.#host, text);
    this.#probes.sweep();

    const colorsKey = JSON.stringify([colors, isPageLight]);
    if (!this.#resolved || given !== this.#given || colorsKey !== this.#colorsKey)
      this.#resolved = { ...given, isPageLight, values: { ...given.values, ...colors } as Values };
    this.#given = given;
    this.#colorsKey = colorsKey;
    this.#isStale = false;
    return this.#resolved;
  }
}
