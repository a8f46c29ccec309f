import { keepEqual } from '../../../core/equal.ts';
import { memoizeLast } from '../../../core/memoize.ts';
import { ColorProbes } from '../../../features/common/color-probes.ts';
import type { FeatureHost } from '../../../features/host.ts';
import { attributeOf, COLOR_NAMES, type ColorName, type Values } from '../../../spec/parameters.ts';
import { isAtlas, type PlanetSettings } from '../../../spec/settings.ts';
import { isOnLightPage } from './backdrop.ts';

interface PageColors {
  readonly colors: Partial<Values>;
  readonly isPageLight: boolean;
}

/** Resolves a planet's CSS colours, such as `var(--token)`, against the page. */
export class ThemeController {
  readonly #host: FeatureHost;
  readonly #probes: ColorProbes;
  readonly #pageColorsOf: (settings: PlanetSettings, ...triggers: unknown[]) => PageColors;
  readonly #join = memoizeLast((settings: PlanetSettings, { colors, isPageLight }: PageColors): PlanetSettings => ({
    ...settings,
    isPageLight,
    values: { ...settings.values, ...colors },
  }));

  constructor(host: FeatureHost) {
    const keep = keepEqual<PageColors>();
    this.#host = host;
    this.#probes = new ColorProbes(host.element, host.model.changed);
    this.#pageColorsOf = this.#probes.derive((settings: PlanetSettings) => keep(this.#read(settings)));
  }

  /** Reads the colours again, for callers that cannot wait to be told of a change of theme. */
  invalidate(): void {
    if (this.#probes.invalidate()) this.#host.model.changed();
  }

  /** Returns `settings` with absolute colours: the same object until the settings or the colours change. */
  resolve(settings: PlanetSettings): PlanetSettings {
    const { presence, isConnected, box } = this.#host.model.conditions;
    // The probes report nothing while the element is hidden or being moved, so they are read again when that ends.
    return this.#join(settings, this.#pageColorsOf(settings, presence, isConnected && box.width > 0));
  }

  #read(settings: PlanetSettings): PageColors {
    const { element, model } = this.#host;
    const { values } = settings;
    const read = (name: ColorName | 'palette', css: string) => this.#probes.read(css, attributeOf(name));
    const palette = values.palette.map((css) => read('palette', css));
    const colors = {
      ...Object.fromEntries(COLOR_NAMES.map((name) => [name, read(name, values[name]) ?? model.fallbackOf(name)])),
      palette: palette.every((css) => css !== null) ? palette : model.fallbackOf('palette'),
    };
    // No event tells when the page's background changes. A new theme also changes the text colour, so that is watched instead.
    const text = values.shading === 'soft' || isAtlas(settings) ? this.#probes.read('currentColor') : null;
    return { colors, isPageLight: text !== null && isOnLightPage(element, text) };
  }
}
