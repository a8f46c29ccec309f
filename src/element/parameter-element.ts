/* oxlint-disable typescript/no-unsafe-declaration-merging */
import { LitElement, type PropertyDeclarations } from 'lit';
import { Motion } from '../model/motion.ts';
import { attributeOf, names, type Name, type Values } from '../model/parameters.ts';
import { Settings } from '../model/settings.ts';
import { readSource, type Source } from '../model/source.ts';
import { rejoin } from '../model/text.ts';
import type { PlanetProperties } from './properties.ts';

const BRITISH_HALO = 'halo-colour';

// The accessors are defined in a loop below, and this gives them their types.
export interface ParameterElement extends PlanetProperties {}

/** Gives each parameter its attribute and its property, and keeps the values that they add up to. */
export class ParameterElement extends LitElement {
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(names.map((name) => [name, { attribute: attributeOf(name), noAccessor: true }])),
    source: { attribute: false, noAccessor: true },
  };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, BRITISH_HALO];
  }

  static {
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: ParameterElement) {
          return name === 'time' ? this.motion.time : this.values[name];
        },
        set(this: ParameterElement, input: unknown) {
          this.#assign(name, input);
        },
      });
    }
  }

  /** @internal */
  protected readonly motion = new Motion();
  readonly #settings = new Settings();
  #source: Source | null = null;

  constructor() {
    super();
    this.motion.follow(this.values);
  }

  /** An image, canvas, video or ImageBitmap as the colour map. It wins over `texture`; a video or canvas stays live. */
  get source(): Source | null {
    return this.#source;
  }

  set source(input: Source | null | undefined) {
    this.#source = readSource(input);
    this.requestUpdate();
  }

  /** @internal */
  protected get values(): Values {
    return this.#settings.values;
  }

  /** @internal */
  protected fallbackOf<N extends Name>(name: N): Values[N] {
    return this.#settings.fallbackOf(name);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name !== 'halo-color' && name !== BRITISH_HALO)
      super.attributeChangedCallback(name, old, this.#asMeant(name, value));
    else this.haloColor = this.#asMeant('halo-color') ?? this.#asMeant(BRITISH_HALO);
  }

  #asMeant(name: string, value = this.getAttribute(name)): string | null {
    const following = () => this.getAttributeNames().slice(this.getAttributeNames().indexOf(name) + 1);
    return value && rejoin(value, following);
  }

  #assign(name: Name, input: unknown): void {
    this.#settings.set(name, input);
    this.motion.follow(this.values, name);
    this.requestUpdate();
  }
}
