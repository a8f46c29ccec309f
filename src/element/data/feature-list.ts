import type { Drawing, GlobeData } from '../../data/drawing.ts';
import { countryFeature, featuresOf, isSameFeature, nameOf, type Feature } from '../../data/feature.ts';
import { create } from '../dom.ts';

/** A browser takes a second over a longer list. */
const MAX_OPTIONS = 10_000;
/** The rest wait for the focus, and so does what would hold up a frame. */
const FIRST_OPTIONS = 300;
const FIRST_MS = 4;

export interface FeatureListener {
  /** The keyboard has come to a feature, or has left the list. */
  onChoose(feature: Feature | undefined): void;
  onActivate(feature: Feature): void;
  /** Empty for a feature that is not listed. */
  textOf(feature: Feature): string;
  /** False spares a look at each of its features. */
  hasTexts(drawing: Drawing): boolean;
}

/** The features as an unseen list box: one tab stop, with the browser's own arrow keys and search by typing. */
export class FeatureList {
  readonly element = create('select', { size: 2, hidden: true });
  chosen: Feature | undefined;
  readonly #listener: FeatureListener;
  #sources: readonly unknown[] = [];
  #listed: Feature[] = [];
  #rest: Iterator<Feature, void> = [].values();

  constructor(listener: FeatureListener) {
    const { element } = this;
    const choose = (index: number) => listener.onChoose((this.chosen = this.#listed[index]));
    this.#listener = listener;
    element.addEventListener('focus', () => {
      this.#fill(MAX_OPTIONS, Infinity);
      choose((element.selectedIndex = Math.max(element.selectedIndex, 0)));
    });
    element.addEventListener('change', () => choose(element.selectedIndex));
    element.addEventListener('blur', () => choose(-1));
    element.addEventListener(
      'keydown',
      ({ key }) => key === 'Enter' && this.chosen && listener.onActivate(this.chosen),
    );
  }

  /** `wording` changes when the features have other texts. */
  update(data: GlobeData | undefined, label: string, wording: string): void {
    const { element } = this;
    const sources = [data?.drawings, data?.highlighted, wording];
    element.ariaLabel = label || 'Places';
    if (sources.every((source, index) => source === this.#sources[index])) return;
    const { selectedIndex } = element;
    const old = this.#listed[selectedIndex];
    this.#sources = sources;
    this.#listed = [];
    this.#rest = this.#featuresIn(data);
    element.replaceChildren();
    this.#fill(this.chosen ? MAX_OPTIONS : Math.max(FIRST_OPTIONS, selectedIndex + 1), old ? Infinity : FIRST_MS);
    element.hidden = this.#listed.length === 0;
    // Data that is renewed while a visitor reads it leaves them where they were: at the same name, if it is still there.
    const name = old && nameOf(old);
    const isOld = (feature: Feature | undefined) =>
      feature && (name ? nameOf(feature) === name : isSameFeature(feature, old));
    const moved = !old || isOld(this.#listed[selectedIndex]) ? -1 : this.#listed.findIndex(isOld);
    element.selectedIndex = Math.min(moved < 0 ? selectedIndex : moved, element.length - 1);
    this.chosen &&= this.#listed[element.selectedIndex];
  }

  *#featuresIn(data: GlobeData | undefined): Generator<Feature, void> {
    const codes = new Set<string | undefined>();
    for (const drawing of data?.drawings.filter(this.#listener.hasTexts) ?? []) {
      for (const feature of featuresOf(drawing)) {
        codes.add(feature.region?.code);
        yield feature;
      }
    }
    const highlighted = data?.highlighted ?? [];
    for (const region of highlighted)
      if (!codes.has(region.code) && !highlighted.some(({ code }) => code === region.parent))
        yield countryFeature(region, () => region.middle);
  }

  #fill(count: number, milliseconds: number): void {
    const end = performance.now() + milliseconds;
    const options = [];
    while (this.#listed.length < count && (this.#listed.length < 30 || performance.now() < end)) {
      const { value: feature } = this.#rest.next();
      if (!feature) break;
      const text = this.#listener.textOf(feature);
      if (!text) continue;
      this.#listed.push(feature);
      options.push(new Option(text.replaceAll('\n', ', ')));
    }
    this.element.append(...options);
  }
}
