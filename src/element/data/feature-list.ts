import { countryFeature } from '../../data/country-features.ts';
import type { Feature, GlobeData } from '../../data/features.ts';
import { create } from '../dom.ts';
import { valueText } from './tooltip.ts';

/** A browser takes a second over a longer list. */
const MAX_OPTIONS = 10_000;
/** The rest wait for the focus. */
const FIRST_OPTIONS = 300;

export interface FeatureListener {
  /** The keyboard has come to a feature, or has left the list. */
  onChoose(feature: Feature | undefined): void;
  onActivate(feature: Feature): void;
}

function namedIn(data: GlobeData): Feature[] {
  const named = new Set<Feature>();
  const highlighted = data.highlighted.flatMap(
    (code) => countryFeature(data, (country) => country.code === code) ?? [],
  );
  for (const features of [...Object.values(data.features), highlighted])
    for (const feature of features) if (feature.name && named.size < MAX_OPTIONS) named.add(feature);
  return [...named];
}

/** The named features as an unseen list box: one tab stop, with the browser's own arrow keys and search by typing. */
export class FeatureList {
  readonly element = create('select', { size: 2, hidden: true });
  chosen: Feature | undefined;
  #data: GlobeData | undefined;
  #named: Feature[] = [];

  constructor({ onChoose, onActivate }: FeatureListener) {
    const { element } = this;
    const choose = (index: number) => onChoose((this.chosen = this.#named[index]));
    element.addEventListener('focus', () => {
      this.#fill(MAX_OPTIONS);
      choose((element.selectedIndex = Math.max(element.selectedIndex, 0)));
    });
    element.addEventListener('change', () => choose(element.selectedIndex));
    element.addEventListener('blur', () => choose(-1));
    element.addEventListener('keydown', ({ key }) => key === 'Enter' && this.chosen && onActivate(this.chosen));
  }

  update(data: GlobeData | undefined, label: string): void {
    const { element } = this;
    element.ariaLabel = label || 'Places';
    if (data === this.#data) return;
    this.#data = data;
    const named = data ? namedIn(data) : [];
    const { selectedIndex } = element;
    const name = this.#named[selectedIndex]?.name;
    // Data that is renewed while a visitor reads it leaves them where they were: at the same name, if it is still there.
    const moved = named[selectedIndex]?.name === name ? -1 : named.findIndex((feature) => feature.name === name);
    this.#named = named;
    element.hidden = named.length === 0;
    element.replaceChildren();
    this.#fill(this.chosen ? MAX_OPTIONS : FIRST_OPTIONS);
    element.selectedIndex = Math.min(moved < 0 ? selectedIndex : moved, element.length - 1);
    this.chosen &&= named[element.selectedIndex];
  }

  #fill(count: number): void {
    const options = this.#named
      .slice(this.element.length, count)
      .map((feature) => new Option([feature.name, valueText(feature)].filter(Boolean).join(': ')));
    this.element.append(...options);
  }
}
