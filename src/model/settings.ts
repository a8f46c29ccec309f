import type { CssSupports } from './kinds.ts';
import { attributeOf, names, parameters, USUAL_RINGS, type Name, type Values } from './parameters.ts';
import { palettes } from './palettes.ts';
import { presets } from './presets.ts';
import { unquote } from './text.ts';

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
    return Array.isArray(input) ? input.join(' ') : String(input);
  } catch {
    // An object with no way to become text is a bad value like any other.
    return '[object]';
  }
}

const shorten = (text: string): string => (text.length > 80 ? `${text.slice(0, 80)}…` : text);

/** A server that renders the page has no CSS to ask. */
const supports: CssSupports = (property, value) => globalThis.CSS?.supports(property, value) ?? true;

/** Reads text as that parameter's attribute. `undefined` means that it is no value of that kind. */
export const readValue = <N extends Name>(name: N, text: string) =>
  parameters[name].parse(unquote(text), supports) as Values[N] | undefined;

/** The values of one planet: what its author gave, else its preset's, else the defaults. */
export class Settings {
  readonly #given: Partial<Record<Name, unknown>> = {};
  /** The bad text last warned about, so that a framework which sets it on each render is told once. */
  readonly #refused: Partial<Record<Name, string>> = {};
  #values: Values | undefined;

  /** A new object after each change, and the same one until then. */
  get values(): Values {
    return (this.#values ??= complete(this.#given as Chosen));
  }

  /** What a parameter would be if it had not been given. */
  fallbackOf<N extends Name>(name: N): Values[N] {
    const { [name]: _, ...others } = this.#given;
    return complete(others as Chosen)[name];
  }

  /** Parses `input` as an attribute's text. `null`, `undefined` and bad values leave the parameter unset. */
  set(name: Name, input: unknown): void {
    const value = input === null || input === undefined ? undefined : this.#parse(name, input);
    if (JSON.stringify(value) === JSON.stringify(this.#given[name])) return;
    if (value === undefined) delete this.#given[name];
    else this.#given[name] = value;
    this.#values = undefined;
  }

  #parse(name: Name, input: unknown): unknown {
    const text = textOf(input);
    const value = readValue(name, text);
    if (value === undefined && this.#refused[name] !== text) {
      this.#refused[name] = text;
      console.warn(
        `<flat-planet> ignores ${attributeOf(name)}="${shorten(text)}": it takes ${parameters[name].accepts}.`,
      );
    }
    return value;
  }
}
