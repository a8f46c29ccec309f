import { problem, warnOnce } from '../core/problems.ts';
import { unquote } from '../core/text.ts';
import { readDates } from '../core/time.ts';
import { complete, type AnyWorld } from '../spec/complete.ts';
import { astronomy, lacksAstronomy } from '../spec/dated.ts';
import { FILE_NAMES, parameters, type Name, type Values } from '../spec/parameters.ts';
import type { FileReference, PlanetSettings } from '../spec/settings.ts';
import { readSource, type Source } from '../spec/source.ts';
import { Inputs } from './inputs.ts';

const presetFiles = new Map<string, FileReference>();

/** Returns the same object for the same text, because a new reference would retry a file that has failed. */
function presetFile(text: string | null): FileReference | undefined {
  if (text && !presetFiles.has(text)) presetFiles.set(text, { text, base: undefined });
  return presetFiles.get(text ?? '');
}

/** Derives a planet's settings from its author's values, its preset and the defaults. */
export class ParameterStore {
  readonly #inputs = new Inputs<Values>('<flat-planet>', parameters);
  readonly #anyWorld: () => AnyWorld | undefined;
  #source: Source | null = null;
  #framesData = false;
  #settings: PlanetSettings | undefined;
  /** The time that `date="now"` stands for. It is stored so that setting another attribute does not turn the planet. */
  #now = Date.now();
  /** The text of `date`, if it names no time zone. */
  #zonelessDate: string | undefined;

  /** `anyWorld` returns the generator of `preset="any"`, once its code has loaded. */
  constructor(anyWorld: () => AnyWorld | undefined = () => undefined) {
    this.#anyWorld = anyWorld;
  }

  /** The same object until a value changes, so it serves as a cache key. */
  get settings(): PlanetSettings {
    if (this.#settings) return this.#settings;
    const { given, files: givenFiles } = this.#inputs;
    const values = complete(this.#withDataSpan(given), this.#anyWorld(), this.#now);
    const files = Object.fromEntries(
      FILE_NAMES.map((name) => [name, givenFiles[name] ?? presetFile(values[name] as string | null)]),
    );
    const isIncomplete = lacksAstronomy(given) || (given.preset === 'any' && !this.#anyWorld());
    return (this.#settings = { values, given, files, source: this.#source, isIncomplete });
  }

  get values(): Values {
    return this.settings.values;
  }

  get illumination() {
    return astronomy()?.illuminationFor(this.#inputs.given, this.#now) ?? null;
  }

  /** Derives the settings again, for the present time and with any code that has loaded since. */
  refreshValues(): void {
    this.#now = Date.now();
    this.#settings = undefined;
  }

  /** The value that a parameter would have if the author had not set it. */
  fallbackOf<N extends Name>(name: N): Values[N] {
    const { [name]: _, ...others } = this.#inputs.given;
    return complete(others, this.#anyWorld())[name];
  }

  /** Parses `input` as an attribute's text. `null`, `undefined` and invalid input unset the parameter. */
  set(name: Name, input: unknown, baseUrl?: string): void {
    const isInlineData = name === 'data' && input && typeof input === 'object' && !(input instanceof URL);
    const value = isInlineData ? input : this.#inputs.parse(name, input);
    if (name === 'date' || name === 'observer') this.#warnOfMissingZone(name, input, value);
    if (!this.#inputs.assign(name, value, baseUrl)) return;
    if (name === 'date') this.#now = Date.now();
    this.#settings = undefined;
  }

  setSource(input: unknown): void {
    const source = readSource(input);
    if (source !== this.#source) this.#settings = undefined;
    this.#source = source;
  }

  /** True while the layers have states, and the view frames them as if the author had set `span="fit"`. */
  get framesData(): boolean {
    return this.#framesData;
  }

  frameData(isFramed: boolean): void {
    this.#framesData = isFramed;
    this.#settings = undefined;
  }

  #withDataSpan(given: Partial<Values>): Partial<Values> {
    return this.#framesData && !(given.place || given.follow || given.tour) ? { span: 'fit', ...given } : given;
  }

  /** A date with no time zone is read as UTC, but an author who names an observer probably means local time there. */
  #warnOfMissingZone(name: 'date' | 'observer', input: unknown, value: unknown): void {
    if (name === 'date') {
      const text = value && typeof input === 'string' ? unquote(input) : '';
      this.#zonelessDate = readDates(text).some(({ offset }) => offset === undefined) ? text : undefined;
    }
    const [date, observer] = [this.#zonelessDate, name === 'observer' ? value : this.#inputs.given.observer];
    if (!date || !observer) return;
    const message = `<flat-planet> reads date="${date}" as UTC, which may not be the time at observer="${observer}". Add its time zone, such as +09:00, Asia/Tokyo or UTC.`;
    warnOnce(problem('missing-time-zone', message, { attribute: 'date', values: { date, observer } }));
  }
}
