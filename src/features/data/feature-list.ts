import { keepEqual } from '../../core/equal.ts';
import type { Drawing, GlobeData } from '../../data/drawing.ts';
import { countryFeature, isSameFeature, nameOf, type Feature } from '../../data/feature.ts';
import { featuresOf } from '../../marks/features.ts';
import { ListBox } from './list-box.ts';

/** Browsers take over a second to build a longer list. */
const MAX_OPTIONS = 10_000;
/** Until the list has the focus it holds at most this many options, and spends at most this long on them. */
const FIRST_OPTIONS = 300;
const FIRST_MS = 4;

export interface FeatureListener {
  /** Called when the keyboard moves to a feature, or with `undefined` when it leaves the list. */
  onChoose(feature: Feature | undefined): void;
  onActivate(feature: Feature, event: Event): void;
  /** Returns an empty string for a feature that should not be listed. */
  textOf(feature: Feature): string;
  /** Returns false if no feature of a drawing has a text, so that the drawing can be skipped. */
  hasTexts(drawing: Drawing): boolean;
}

/**
 * Offers the features to the keyboard and to screen readers as an invisible list box: one tab stop, with arrow keys and
 * type-ahead.
 */
export class FeatureList {
  readonly element: HTMLElement;
  chosen: Feature | undefined;
  readonly #listener: FeatureListener;
  readonly #box: ListBox;
  readonly #keepWording = keepEqual();
  #sources: readonly unknown[] = [];
  #listed: Feature[] = [];
  #rest: Iterator<Feature, void> = [].values();

  constructor(listener: FeatureListener) {
    this.#listener = listener;
    this.#box = new ListBox({
      onFocus: () => this.#fill(MAX_OPTIONS, Infinity),
      onSelect: (index) => listener.onChoose((this.chosen = this.#listed[index])),
      onActivate: (index, event) => this.#listed[index] && listener.onActivate(this.#listed[index], event),
    });
    this.element = this.#box.element;
  }

  /** `wording` is plain data that changes whenever the features' texts do, such as the language and the labels. */
  update(data: GlobeData | undefined, label: string, wording: unknown): void {
    const { element } = this;
    const sources = [data?.drawings, data?.highlighted, this.#keepWording(wording)];
    element.ariaLabel = label || 'Places';
    if (sources.every((source, index) => source === this.#sources[index])) return;
    const selectedIndex = this.#box.index;
    const old = this.#listed[selectedIndex];
    this.#sources = sources;
    this.#listed = [];
    this.#rest = this.#featuresIn(data);
    this.#box.clear();
    this.#fill(this.chosen ? MAX_OPTIONS : Math.max(FIRST_OPTIONS, selectedIndex + 1), old ? Infinity : FIRST_MS);
    element.hidden = this.#listed.length === 0;
    // When the data is replaced, the selection stays on the feature of the same name, if there still is one.
    const name = old && nameOf(old);
    const isOld = (feature: Feature | undefined) =>
      feature && (name ? nameOf(feature) === name : isSameFeature(feature, old));
    const moved = !old || isOld(this.#listed[selectedIndex]) ? -1 : this.#listed.findIndex(isOld);
    this.#box.index = Math.min(moved < 0 ? selectedIndex : moved, this.#listed.length - 1);
    this.chosen &&= this.#listed[this.#box.index];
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
    const texts = [];
    while (this.#listed.length < count && (this.#listed.length < 30 || performance.now() < end)) {
      const { value: feature } = this.#rest.next();
      if (!feature) break;
      const text = this.#listener.textOf(feature);
      if (!text) continue;
      this.#listed.push(feature);
      texts.push(text.replaceAll('\n', ', '));
    }
    this.#box.append(texts);
  }
}
