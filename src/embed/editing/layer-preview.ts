import type { LayerReport } from '../../data/report.ts';
import type { FlatPlanet } from '../../element/flat-planet.ts';
import type { FlatPlanetLayer } from '../../element/layer/flat-planet-layer.ts';
import { setAttributes, type Attributes } from './attribute-writer.ts';

export const LAYER_FILE_ATTRIBUTES = ['src', 'shapes'];

interface Shown {
  readonly attributes: Attributes;
  /** There is none while its file fails, since the element would go on showing what it had before. */
  element?: FlatPlanetLayer | undefined;
  failure?: string | undefined;
  /** Whether a hand has been at its time control since `at` was written. */
  isTouched?: boolean;
}

const isSame = (a: Attributes, b: Attributes): boolean => JSON.stringify([...a]) === JSON.stringify([...b]);

/** Shows an editor's layers, and knows what each has made of its file. It sends `change` for news of that, and `seek` for a hand on a slider. */
export class LayerPreview extends EventTarget {
  readonly #planet: FlatPlanet;
  #shown: Shown[] = [];
  #preset: string | null = null;
  #retries = false;
  #reports: (LayerReport | undefined)[] = [];

  constructor(planet: FlatPlanet) {
    super();
    this.#planet = planet;
    planet.addController({ hostUpdated: () => queueMicrotask(() => this.#checkReports()) });
  }

  reportOf(index: number): LayerReport | undefined {
    return this.#shown[index]?.element?.report ?? undefined;
  }

  failureOf(index: number): string | undefined {
    return this.#shown[index]?.failure;
  }

  /** Has the next `show()` try again those that have failed. */
  retry(): void {
    this.#retries = true;
  }

  /** Call it once the planet has its own attributes. */
  show(layers: readonly Attributes[]): void {
    // Each world has names of its own.
    const preset = this.#planet.getAttribute('preset');
    const left = this.#retries || preset !== this.#preset ? this.#shown.filter(({ element }) => element) : this.#shown;
    this.#preset = preset;
    this.#retries = false;
    this.#shown = layers.map((attributes) => {
      // Another file gets another element, so that no report is of the file before.
      const index = left.findIndex((old) => old.attributes.get('src') === attributes.get('src'));
      const [old] = index < 0 ? [] : left.splice(index, 1);
      if (old && isSame(old.attributes, attributes)) return old;
      const element = old?.element ?? this.#create();
      const isTouched = !setAttributes(element, attributes).includes('at') && old?.isTouched === true;
      return { attributes, element, isTouched };
    });
    for (const { element } of left) element?.remove();
    const elements = this.#shown.flatMap(({ element }) => element ?? []);
    const present = this.#planet.querySelectorAll('flat-planet-layer');
    if (elements.some((element, index) => element !== present[index])) this.#planet.append(...elements);
  }

  /** The time that a hand or the play button has taken a layer to, if `at` has another. */
  timeOf(index: number): string | undefined {
    const { element, attributes, isTouched } = this.#shown[index] ?? {};
    return element && (isTouched || element.playing) && element.at !== attributes?.get('at') ? element.at : undefined;
  }

  get hasOtherTimes(): boolean {
    return this.#shown.some((_, index) => this.timeOf(index));
  }

  #create(): FlatPlanetLayer {
    const element = this.#planet.ownerDocument.createElement('flat-planet-layer');
    const update = (changes: Partial<Shown>) =>
      Object.assign(this.#shown.find((each) => each.element === element) ?? {}, changes);
    element.addEventListener('click', () => update({ isTouched: true }));
    element.addEventListener('input', () => {
      update({ isTouched: true });
      this.dispatchEvent(new Event('seek'));
    });
    element.addEventListener('error', (event) => {
      const { attribute = '', message } = (event as Event as CustomEvent<{ attribute?: string; message: string }>)
        .detail;
      if (!LAYER_FILE_ATTRIBUTES.includes(attribute)) return;
      update({ element: undefined, failure: message });
      element.remove();
      this.dispatchEvent(new Event('change'));
    });
    return element;
  }

  #checkReports(): void {
    const before = this.#reports;
    this.#reports = this.#shown.map((_, index) => this.reportOf(index));
    if (this.#reports.some((report, index) => report !== before[index])) this.dispatchEvent(new Event('change'));
  }
}
