import { problem, warnOnce } from '../core/problems.ts';
import { unquote } from '../core/text.ts';
import { readDates } from '../core/time.ts';
import { complete, type AnyWorld } from '../spec/complete.ts';
import { astronomy, lacksAstronomy } from '../spec/dated.ts';
import { attributeOf, FILE_NAMES, parameters, type FileName, type Name, type Values } from '../spec/parameters.ts';
import { readInput } from '../spec/read-input.ts';
import type { FileReference, PlanetSettings } from '../spec/settings.ts';
import { readSource, type Source } from '../spec/source.ts';

type Chosen = Partial<Values>;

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

  readonly #anyWorld: () => AnyWorld | undefined;

  /** `anyWorld` returns the generator of `preset="any"`, once its code is there. */
  constructor(anyWorld: () => AnyWorld | undefined = () => undefined) {
    this.#anyWorld = anyWorld;
  }

  /** A new object after each change, and the same one until then. */
  get settings(): PlanetSettings {
    if (this.#settings) return this.#settings;
    const given = this.#given;
    const values = complete(given, this.#anyWorld(), this.#now);
    const files = Object.fromEntries(
      FILE_NAMES.map((name) => [name, this.#files[name] ?? presetFile(values[name] as string | null)]),
    );
    const isIncomplete = lacksAstronomy(given) || (given.preset === 'any' && !this.#anyWorld());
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
    return complete(others, this.#anyWorld())[name];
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
