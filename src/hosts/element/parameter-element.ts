/* oxlint-disable typescript/no-unsafe-declaration-merging */
import { ReactiveElement, type PropertyDeclarations } from '@lit/reactive-element';
import { anyWorldIfLoaded } from '../../features/registry.ts';
import { CameraRig } from '../../model/rig.ts';
import { Clock } from '../../model/clock.ts';
import type { Illumination } from '../../spec/astronomy.ts';
import { ParameterStore } from '../../model/parameter-store.ts';
import { attributeOf, names, parameters, spellingsOf, type Name, type Values } from '../../spec/parameters.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { Source } from '../../spec/source.ts';
import { attributeAsMeant, removeAndReport } from '../../features/common/dom.ts';
import type { PlanetProperties } from './properties.generated.ts';

const nameOfAttribute = new Map(
  names.flatMap((name) => spellingsOf(name).map((spelling) => [spelling, name] as const)),
);

// The accessors are defined in a loop below, and this gives them their types.
export interface ParameterElement extends PlanetProperties {}

/** Gives each parameter its attribute and its property, and keeps the values that they add up to. */
export class ParameterElement extends ReactiveElement {
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(names.map((name) => [name, { attribute: attributeOf(name), noAccessor: true }])),
    source: { attribute: false, noAccessor: true },
  };

  static override get observedAttributes(): string[] {
    return [...new Set([...super.observedAttributes, ...nameOfAttribute.keys()])];
  }

  static {
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: ParameterElement) {
          return name === 'time' ? this.clock.times.time : name === 'zoom' ? this.rig.camera.zoom : this.values[name];
        },
        set(this: ParameterElement, input: unknown) {
          this.#assign(name, input);
        },
      });
    }
    // React 19 drops an attribute that is `false`, which leaves these switches on, unless it finds a property to set.
    for (const attribute of names.filter((name) => parameters[name].default === true).map(attributeOf)) {
      if (attribute in this.prototype) continue;
      Object.defineProperty(this.prototype, attribute, {
        configurable: true,
        get(this: ParameterElement) {
          return this.getAttribute(attribute);
        },
        set(this: ParameterElement, input: unknown) {
          if (input === null || input === undefined) this.removeAttribute(attribute);
          else this.setAttribute(attribute, String(input));
        },
      });
    }
  }

  /** @internal */
  protected readonly rig = new CameraRig();
  /** @internal */
  protected readonly clock = new Clock();
  readonly #store = new ParameterStore(anyWorldIfLoaded);

  constructor() {
    super();
    this.#follow();
  }

  /** An image, canvas, video or ImageBitmap as the colour map. It wins over `texture`; a video or canvas stays live. */
  get source(): Source | null {
    return this.settings.source;
  }

  set source(input: Source | null | undefined) {
    this.#store.setSource(input);
    this.requestUpdate();
  }

  /** With a `date`, the share of the disc that is lit and the name of its phase, as `{fraction, phase}`. It is `null` until `rendered()`. */
  get illumination(): Illumination | null {
    return this.#store.illumination;
  }

  /** @internal */
  protected get settings(): PlanetSettings {
    return this.#store.settings;
  }

  /** @internal */
  protected get values(): Values {
    return this.#store.values;
  }

  /** @internal */
  protected fallbackOf<N extends Name>(name: N): Values[N] {
    return this.#store.fallbackOf(name);
  }

  /** @internal */
  protected refreshValues(isNewWorld = false): void {
    this.#store.refreshValues();
    if (isNewWorld) this.#follow();
    else this.rig.followDate(this.values);
    this.requestUpdate();
  }

  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const name = nameOfAttribute.get(attribute);
    if (!name) return super.attributeChangedCallback(attribute, old, value);
    super.attributeChangedCallback(attributeOf(name), old, attributeAsMeant(this, spellingsOf(name)));
  }

  /** @internal */
  override removeAttribute(attribute: string): void {
    removeAndReport(this, attribute, nameOfAttribute);
  }

  #assign(name: Name, input: unknown): void {
    this.#store.set(name, input, this.baseURI);
    this.#follow(name);
    this.requestUpdate();
  }

  #follow(assigned?: Name): void {
    this.rig.follow(this.values, assigned);
    this.clock.follow(this.values, assigned === 'time');
  }
}
