import type { Pause } from '../../core/tasks.ts';
import { countryKey, wordsOfName } from './country-key.ts';
import { isTotal } from './not-countries.ts';
import type { Region } from './region.ts';

/** For each alpha-2 code: its name, middle and extent, the state that it is counted with, and the keys of its other names. */
export type CountryTable = Record<
  string,
  [name: string, longitude: number, latitude: number, extent: number, parent: string, ...keys: string[]]
>;

const LANGUAGES =
  'fr de es pt pt-PT it nl pl sv da nb fi cs ro hu el tr ru uk ar he fa hi id vi th ja ko zh zh-Hant'.split(' ');

/** Words of a formal name that tell no two countries apart. Those of the Congos and Koreas are all in the table. */
const FORMAL =
  /^(republic|kingdom|state|federal|federative|islamic|peoples|commonwealth|principality|plurinational|bolivarian|country)$/;

/** The world's countries, by their codes and by their names. */
export class Countries {
  readonly regions: readonly Region[];
  readonly #byKey = new Map<string, number>();
  /** -1 for a name that is one country's in one language, and another's in the next. */
  readonly #foreign = new Map<string, number>();
  #languages = 0;

  constructor(table: CountryTable) {
    this.regions = Object.entries(table).map(([code, [name, longitude, latitude, extent, parent, ...keys]], index) => {
      for (const key of [countryKey(code), countryKey(name), ...keys]) this.#byKey.set(key, index);
      return { code, name, middle: [longitude, latitude], extent, parent };
    });
  }

  /** Takes up the names that the browser has in the usual languages, if one of these texts calls for that. */
  async learnFor(texts: readonly string[], pause: Pause): Promise<void> {
    if (this.#languages === LANGUAGES.length) return;
    if (texts.every((text) => !/\p{L}{4}|[^\0-~]/u.test(text) || this.knows(text))) return;
    while (this.#languages < LANGUAGES.length) {
      const language = LANGUAGES[this.#languages++] as string;
      for (const style of ['long', 'short'] as const) {
        const names = new Intl.DisplayNames(language, { type: 'region', style, fallback: 'none' });
        this.regions.forEach(({ code = '' }, index) => {
          const key = countryKey(names.of(code) ?? '');
          // Short forms such as "EU" or "R.-U." would be taken for codes.
          if (!/^[a-z ]{0,3}$/.test(key) || key === 'usa')
            this.#foreign.set(key, (this.#foreign.get(key) ?? index) === index ? index : -1);
        });
      }
      await pause();
    }
  }

  /** Whether it is a country, or a total of countries. */
  knows(text: string): boolean {
    return this.indexOf(text) !== undefined || isTotal(text);
  }

  /** Whether it is a country's code or English name. */
  isEnglish(text: string): boolean {
    return this.#byKey.has(countryKey(text));
  }

  /** The index in `regions`. */
  indexOf(text: string): number | undefined {
    // A spreadsheet's #N/A is not Namibia, and nor is n/a.
    if (/^#|^n[/.]a/i.test(text)) return undefined;
    const name = text.replace(/\s*(\[\w{1,3}\]|\(\d\d?\)|[*†‡¹²³]+|(?<=\p{L}{4})\d\d?)$/u, '');
    const whole =
      this.#exactly(countryKey(name)) ??
      this.#exactly(
        wordsOfName(name)
          .filter((word) => !FORMAL.test(word))
          .sort()
          .join(' '),
        4,
      );
    if (whole !== undefined) return whole;
    // "AT: Austria" and "Myanmar (Burma)" say it twice. "China (without Taiwan)" is not China.
    const [first = '', second] = name.split(/\s*[:(]\s*|\)$/);
    const index = second ? this.#exactly(countryKey(first)) : undefined;
    return index !== undefined && index === this.#exactly(countryKey(second ?? '')) ? index : undefined;
  }

  #exactly(key: string, shortest = 1): number | undefined {
    const index = key.length < shortest ? undefined : (this.#byKey.get(key) ?? this.#foreign.get(key));
    return index === -1 ? undefined : index;
  }

  /** Those that a list names, and the entries that are no country. A name may have a comma: "Korea, Republic of". */
  async readList(list: string, pause: Pause): Promise<{ indices: number[]; unknown: string[] }> {
    const entries = list
      .split(/[,;\n]/, 1000)
      .map((entry) => entry.trim())
      .filter(Boolean);
    await this.learnFor(entries, pause);
    const [indices, unknown]: [number[], string[]] = [[], []];
    for (let entry; (entry = entries.shift());) {
      const [next = ''] = entries;
      const mayJoin = next.length > 3 && (this.indexOf(next) === undefined || this.indexOf(entry) === undefined);
      const joined = mayJoin ? this.indexOf(`${entry} ${next}`) : undefined;
      if (joined !== undefined) entries.shift();
      const whole = joined ?? this.indexOf(entry);
      const isCodes = whole === undefined && /^[A-Z]{2,3}( [A-Z]{2,3})+$/.test(entry);
      const found = isCodes ? entry.split(' ').map((code) => this.indexOf(code)) : [whole];
      indices.push(...found.filter((index) => index !== undefined));
      if (found.includes(undefined)) unknown.push(entry);
    }
    return { indices, unknown };
  }
}
