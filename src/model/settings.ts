import type { Design } from './design.ts';
import type { CssSupports, Parameter } from './kinds.ts';
import {
  attributeOf,
  FILE_NAMES,
  names,
  parameters,
  USUAL_RINGS,
  type FileName,
  type Name,
  type Values,
} from './parameters.ts';
import { palettes } from './palettes.ts';
import { presets } from './presets.ts';
import { readSource, type Source } from './source.ts';
import { shorten, unquote } from './text.ts';

type Chosen = Partial<Values>;

const defaults = Object.fromEntries(names.map((name) => [name, parameters[name].default])) as Values;

function usualPalette({ surface, glow, seaLevel }: Chosen): readonly string[] {
  if (surface !== 'rocky') return palettes.gasGiant;
  if (glow) return palettes.lava;
  return seaLevel ? palettes.ocean : palettes.moon;
}

/** What was given, else the preset, else the default. Some defaults depend on other values. */
function complete(given: Chosen): Values {
  const chosen: Chosen = { ...(given.preset ? presets[given.preset] : null), ...given };
  const polarSize = chosen.polarSize ?? (chosen.polarTexture ? 25 : 0);
  const rings = chosen.rings === undefined && chosen.ringTexture ? USUAL_RINGS : (chosen.rings ?? null);
  return {
    ...defaults,
    palette: usualPalette(chosen),
    polarSize,
    pinch: polarSize > 0 ? 1 : 0,
    rings,
    ringColor: chosen.ringTexture ? '#ffffff' : defaults.ringColor,
    latitude: rings ? 20 : 0,
    ...chosen,
  };
}

function textOf(input: unknown): string {
  try {
    // A bundler imports an image as an object with its address in `src`.
    return Array.isArray(input) ? input.join(' ') : String((input as { src?: unknown }).src ?? input);
  } catch {
    // An object with no way to become text is a bad value like any other.
    return '[object]';
  }
}

/** A server that renders the page has no CSS to ask. */
const supports: CssSupports = (property, value) => globalThis.CSS?.supports(property, value) ?? true;

/** Reads text as that parameter's attribute. `undefined` means that it is no value of that kind. */
export const readValue = <N extends Name>(name: N, text: string) =>
  parameters[name].parse(unquote(text), supports) as Values[N] | undefined;

const namesFile = (name: Name): name is FileName => (FILE_NAMES as readonly Name[]).includes(name);

/** The values of one planet: what its author gave, else its preset's, else the defaults. */
export class Settings {
  #given: Chosen = {};
  #files: Design['files'] = {};
  #source: Source | null = null;
  /** The text last warned about, so that a framework which sets it on each render is told once. */
  readonly #warned: Partial<Record<Name, string>> = {};
  #design: Design | undefined;

  /** A new object after each change, and the same one until then. */
  get design(): Design {
    const given = this.#given;
    return (this.#design ??= { values: complete(given), given, files: this.#files, source: this.#source });
  }

  get values(): Values {
    return this.design.values;
  }

  /** What a parameter would be if it had not been given. */
  fallbackOf<N extends Name>(name: N): Values[N] {
    const { [name]: _, ...others } = this.#given;
    return complete(others)[name];
  }

  /** Parses `input` as an attribute's text. `null`, `undefined` and bad values leave the parameter unset. */
  set(name: Name, input: unknown): void {
    const value = input === null || input === undefined ? undefined : this.#parse(name, input);
    const { [name]: old, ...others } = this.#given;
    // As on <img>, a URL is resolved when it is set, and setting the same one asks for it again.
    if (namesFile(name) && (value || old)) {
      const file = value ? { text: value as string, base: globalThis.document?.baseURI } : undefined;
      this.#files = { ...this.#files, [name]: file };
    } else if (JSON.stringify(value) === JSON.stringify(old)) return;
    this.#given = value === undefined ? others : { ...others, [name]: value };
    this.#design = undefined;
  }

  setSource(input: unknown): void {
    const source = readSource(input);
    if (source !== this.#source) this.#design = undefined;
    this.#source = source;
  }

  #parse(name: Name, input: unknown): unknown {
    const text = textOf(input);
    const value = readValue(name, text);
    const { accepts, ambiguity }: Parameter<unknown> = parameters[name];
    const why = ambiguity?.(unquote(text)) ?? (value === undefined && `it takes ${accepts}`);
    if (why && this.#warned[name] !== text) {
      this.#warned[name] = text;
      const attribute = `${attributeOf(name)}="${shorten(text)}"`;
      const outcome = value === undefined ? `ignores ${attribute}` : `reads ${attribute} as ${textOf(value)}`;
      console.warn(`<flat-planet> ${outcome}: ${why}.`);
    }
    return value;
  }
}
