import { LitElement } from 'lit';
import { rejoin } from '../../core/text.ts';
import { defineParameterProperties } from '../../model/inputs.ts';

/** The part of a model that attributes and properties are bound to. */
interface ParameterModel {
  get(name: string): unknown;
  set(name: string, input: unknown, baseUrl: string): void;
}

/** The base of both elements. It binds each parameter's attribute and property to the element's model. */
export abstract class ParameterElement extends LitElement {
  /** For each attribute: its parameter, and all the spellings of that parameter's attribute, the preferred one first. */
  private static attributeTable: ReadonlyMap<string, { name: string; spellings: readonly string[] }> = new Map();

  /** Call this from a subclass's static block. `others` are properties whose accessors the subclass writes itself. */
  protected static defineParameters<Name extends string>(
    names: readonly Name[],
    spellingsOf: (name: Name) => string[],
    others: readonly string[],
  ): void {
    this.attributeTable = new Map(
      names.flatMap((name) => spellingsOf(name).map((each, _, spellings) => [each, { name, spellings }] as const)),
    );
    // Lit then picks up the properties that a script has set before the element was upgraded.
    this.properties = Object.fromEntries(
      [...names, ...others].map((name) => [name, { attribute: false, noAccessor: true }]),
    );
    defineParameterProperties(this.prototype, names, {
      get: (element, name) => element.model.get(name),
      set: (element, name, input) => element.model.set(name, input, element.baseURI),
    });
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...this.attributeTable.keys()];
  }

  /** @internal */
  abstract readonly model: ParameterModel;

  override attributeChangedCallback(attribute: string): void {
    const parameter = (this.constructor as typeof ParameterElement).attributeTable.get(attribute);
    if (parameter) Object.assign(this, { [parameter.name]: this.#readAttribute(parameter.spellings) });
  }

  /**
   * Restores a parameter's default even if its attribute was absent. Given `undefined`, Vue sets the property to '' or
   * 0, and then removes an attribute that it never wrote.
   * @internal
   */
  override removeAttribute(attribute: string): void {
    if (this.hasAttribute(attribute)) super.removeAttribute(attribute);
    else this.attributeChangedCallback(attribute.toLowerCase());
  }

  /** Reads the first spelling that is present. If an editor has curled the quotes, the value's words are joined again. */
  #readAttribute(spellings: readonly string[]): string | null {
    const attribute = spellings.find((spelling) => this.hasAttribute(spelling)) ?? '';
    const value = this.getAttribute(attribute);
    const following = () => this.getAttributeNames().slice(this.getAttributeNames().indexOf(attribute) + 1);
    return value && rejoin(value, following);
  }
}
