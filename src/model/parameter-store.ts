import { problem, warnOnce } from '../core/problems.ts';
import { unquote } from '../core/text.ts';
import { readDates } from '../core/time.ts';
import { altOf } from '../spec/alt.ts';
import { astronomy, datedValues, lacksAstronomy } from '../spec/dated.ts';
import { palettes } from '../spec/palettes.ts';
import {
  attributeOf,
  FILE_NAMES,
  MAX_ZOOM,
  names,
  parameters,
  USUAL_RINGS,
  type FileName,
  type Name,
  type Values,
} from '../spec/parameters.ts';
import { presets } from '../spec/presets.ts';
import { readInput } from '../spec/read-input.ts';
import type { FileReference, PlanetSettings } from '../spec/settings.ts';
import { readSource, type Source } from '../spec/source.ts';

type Chosen = Partial<Values>;

const defaults = Object.fromEntries(names.map((name) => [name, parameters[name].default])) as Values;

function usualPalette({ surface, glow, seaLevel }: Chosen): readonly string[] {
  if (surface === 'star') return palettes.star;
  if (surface !== 'rocky') return palettes.gasGiant;
  if (glow) return palettes.lava;
  return seaLevel ? palettes.ocean : palettes.moon;
}

let anyWorldOf: ((seed: string) => Chosen) | undefined;

/** The worlds of `preset="any"` are downloaded only by pages that have one, and report here. */
export const provideAnyWorld = (worldOf: typeof anyWorldOf): void => void (anyWorldOf = worldOf);

function presetOf({ preset, clouds, seed = defaults.seed }: Chosen): Chosen {
  if (preset === 'any') return anyWorldOf?.(seed) ?? {};
  const { cloudMap, ...others }: Chosen = preset ? presets[preset] : {};
  // Whoever sets a cover wants generated clouds, or none.
  return cloudMap && clouds === undefined ? { ...others, cloudMap } : others;
}

/** A place that is asked for should not drift away, nor a close-up race by. */
const holdsStill = ({ place, span, follow, tour, zoom = 1 }: Chosen) =>
  Boolean(zoom > 64 || place || span === 'fit' || follow || tour);

/** What was given, else what the date says, else the preset, else the default. Some defaults depend on other values. */
export function complete(given: Chosen, now = Date.now()): Values {
  const chosen: Chosen = {
    alt: altOf(given),
    ...presetOf(given),
    ...datedValues(given, now),
    ...(holdsStill(given) && { spin: 0 }),
    ...given,
  };
  const polarSize = chosen.polarSize ?? (chosen.polarTexture ? 25 : 0);
  const rings =
    chosen.rings === undefined && (chosen.ringTexture || chosen.ringOpacityMap) ? USUAL_RINGS : (chosen.rings ?? null);
  const palette = chosen.palette ?? usualPalette(chosen);
  return {
    ...defaults,
    // A star shines by itself, also with a texture.
    ...(chosen.surface === 'star' && {
      ambient: 1,
      lightIntensity: 0,
      haloColor: palette[palette.length >> 1] as string,
    }),
    ...(chosen.tiles && { maxZoom: MAX_ZOOM }),
    palette,
    polarSize,
    pinch: polarSize > 0 ? 1 : 0,
    rings,
    ringColor: chosen.ringTexture ? '#ffffff' : defaults.ringColor,
    latitude: rings ? 20 : 0,
    ...chosen,
  };
}

/** For values that need no parsing, and name no file. */
export const settingsOf = (given: Chosen): PlanetSettings => ({
  given,
  values: complete(given),
  files: {},
  source: null,
  isIncomplete: false,
});

/** Reads text as that parameter's attribute. `undefined` means that it is no value of that kind. */
export const readValue = <N extends Name>(name: N, text: string) =>
  parameters[name].parse(unquote(text)) as Values[N] | undefined;

const namesFile = (name: Name): name is FileName => (FILE_NAMES as readonly Name[]).includes(name);

const presetFiles = new Map<string, FileReference>();

/** Always the same object, since a new one would ask again for a file that has failed. */
function presetFile(text: string | null): FileReference | undefined {
  if (text && !presetFiles.has(text)) presetFiles.set(text, { text, base: undefined });
  return presetFiles.get(text ?? '');
}

/** The values of one planet: what its author gave, else its preset's, else the defaults. */
export class ParameterStore {
  #given: Chosen = {};
  #files: PlanetSettings['files'] = {};
  #source: Source | null = null;
  readonly #warned: Record<string, string> = {};
  #settings: PlanetSettings | undefined;
  /** The moment that `date="now"` stands for. It is held, or any other change would also turn the planet. */
  #now = Date.now();
  /** The text of `date`, if it names no time zone. */
  #zonelessDate: string | undefined;

  /** A new object after each change, and the same one until then. */
  get settings(): PlanetSettings {
    if (this.#settings) return this.#settings;
    const given = this.#given;
    const values = complete(given, this.#now);
    const files = Object.fromEntries(
      FILE_NAMES.map((name) => [name, this.#files[name] ?? presetFile(values[name] as string | null)]),
    );
    const isIncomplete = lacksAstronomy(given) || (given.preset === 'any' && !anyWorldOf);
    return (this.#settings = { values, given, files, source: this.#source, isIncomplete });
  }

  /** Takes up the present moment for `date="now"`, or code that has arrived. */
  refreshValues(): void {
    this.#now = Date.now();
    this.#settings = undefined;
  }

  get illumination() {
    return astronomy()?.illuminationFor(this.#given, this.#now) ?? null;
  }

  get values(): Values {
    return this.settings.values;
  }

  /** What a parameter would be if it had not been given. */
  fallbackOf<N extends Name>(name: N): Values[N] {
    const { [name]: _, ...others } = this.#given;
    return complete(others)[name];
  }

  /** Parses `input` as an attribute's text. `null`, `undefined` and bad values leave the parameter unset. */
  set(name: Name, input: unknown): void {
    const value = input === null || input === undefined ? undefined : this.#parse(name, input);
    if (name === 'date' || name === 'observer') this.#checkZone(name, input, value);
    const { [name]: old, ...others } = this.#given;
    // As on <img>, a URL is resolved when it is set, and setting the same one asks for it again.
    if (namesFile(name) && (value || old)) {
      const given = typeof value === 'string' ? { text: value } : { text: '', content: value };
      const file = value ? { ...given, base: globalThis.document?.baseURI } : undefined;
      this.#files = { ...this.#files, [name]: file };
    } else if (JSON.stringify(value) === JSON.stringify(old)) return;
    if (name === 'date') this.#now = Date.now();
    this.#given = value === undefined ? others : { ...others, [name]: value };
    this.#settings = undefined;
  }

  setSource(input: unknown): void {
    const source = readSource(input);
    if (source !== this.#source) this.#settings = undefined;
    this.#source = source;
  }

  /** Someone who names an observer is likely to mean that place's clock, and a time with no zone is read as UTC. */
  #checkZone(name: 'date' | 'observer', input: unknown, value: unknown): void {
    if (name === 'date') {
      const text = value && typeof input === 'string' ? unquote(input) : '';
      this.#zonelessDate = readDates(text).some(({ offset }) => offset === undefined) ? text : undefined;
    }
    const [date, observer] = [this.#zonelessDate, name === 'observer' ? value : this.#given.observer];
    if (!date || !observer) return;
    const message = `<flat-planet> reads date="${date}" as UTC, which may not be the time at observer="${observer}". Add its time zone, such as +09:00, Asia/Tokyo or UTC.`;
    warnOnce(problem('missing-time-zone', message, { attribute: 'date', values: { date, observer } }));
  }

  #parse(name: Name, input: unknown): unknown {
    if (name === 'data' && typeof input === 'object' && !(input instanceof URL)) return input;
    return readInput('<flat-planet>', attributeOf(name), parameters[name], input, this.#warned);
  }
}
