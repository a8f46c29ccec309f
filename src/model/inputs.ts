import { isEqual } from '../core/equal.ts';
import type { Parameter } from '../spec/kinds.ts';
import { attributeOf } from '../spec/parameters.ts';
import { readInput } from '../spec/read-input.ts';
import type { FileReference } from '../spec/settings.ts';

/** The values that an author has given to a planet or a layer, parsed by a table of parameters. */
export class Inputs<Values> {
  /** Replaced after each change. */
  given: Partial<Values> = {};
  /** The files that the given values name. Replaced after each change. */
  files: Partial<Record<keyof Values, FileReference | undefined>> = {};
  readonly #tag: string;
  readonly #table: Record<keyof Values, Parameter<unknown>>;
  readonly #lastWarnings: Record<string, string> = {};

  /** `tag` is the element that warnings name, such as `<flat-planet>`. */
  constructor(tag: string, table: Record<keyof Values, Parameter<unknown>>) {
    this.#tag = tag;
    this.#table = table;
  }

  /** Parses `input` as an attribute's text. Returns `undefined` for `null`, `undefined` and invalid input. */
  parse(name: keyof Values & string, input: unknown): unknown {
    if (input === null || input === undefined) return undefined;
    return readInput(this.#tag, attributeOf(name), this.#table[name], input, this.#lastWarnings);
  }

  /** Stores a parsed value, or unsets it with `undefined`. URLs are relative to `base`. Returns true after a change. */
  assign(name: keyof Values, value: unknown, base: string | undefined): boolean {
    const { [name]: old, ...others } = this.given;
    // As on <img>, a URL is resolved when it is set, and setting the same URL loads it again.
    if ('isFile' in this.#table[name] && (value || old)) {
      const file = typeof value === 'string' ? { text: value, base } : { text: '', content: value, base };
      this.files = { ...this.files, [name]: value ? file : undefined };
    } else if (isEqual(value, old)) return false;
    this.given = (value === undefined ? others : { ...others, [name]: value }) as Partial<Values>;
    return true;
  }
}

/** Gives a class one property for each parameter. */
export function defineParameterProperties<Host extends object, Name extends string>(
  prototype: Host,
  names: readonly Name[],
  { get, set }: { get(host: Host, name: Name): unknown; set(host: Host, name: Name, input: unknown): void },
): void {
  for (const name of names) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: Host) {
        return get(this, name);
      },
      set(this: Host, input: unknown) {
        set(this, name, input);
      },
    });
  }
}
