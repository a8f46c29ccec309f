import type { Pause } from '../../core/tasks.ts';
import { countryKey, wordsOfName } from './country-key.ts';
import { isTotal } from './not-countries.ts';
import type { Region } from './region.ts';

/** For each alpha-2 code: its name, middle and extent, the state that it is counted with, and the keys of its other names. */
export type CountryTable = Record<
  string,
  [name: string, longitude: number, latitude: number, extent: number, parent: string, ...keys: string[]]
>;

/** For each code, the keys of the foreign names that browsers lack: formal and former ones, such as "République tchèque". */
export type OtherCountryNames = Readonly<Record<string, readonly string[]>>;

/** The languages in which countries are known. */
export const LANGUAGES =
  'fr de es pt pt-PT it nl pl sv da nb fi cs ro hu el tr ru uk ar he fa hi id vi th ja ko zh zh-Hant'.split(' ');

/** Words of a formal name that tell no two countries apart. Those of the Congos and Koreas are all in the table. */
const FORMAL =
  /^(republic|kingdom|state|federal|federative|islamic|peoples|commonwealth|principality|plurinational|bolivarian|country)$/;

/** Words for islands, and the small words around them, which tables put in any language and order: "Man (Île)". */
const ISLAND_WORDS = /^(islands?|isles?|iles?|islas?|isol[ae]|inseln?|ilhas?|archipel(ago)?|commonwealth)$/;
const SMALL_WORDS = /^(de|des|du|la|le|les|et|y|e|und|country|pays)$/;

const coreOf = (key: string): string =>
  key
    .split(' ')
    .filter((word) => !ISLAND_WORDS.test(word) && !SMALL_WORDS.test(word))
    .join(' ');

/** The words that make "Republic of Peru" a state's formal name. */
const FORM_OF_STATE =
  /republi|kingdom|states?\b|federation|commonwealth|principality|duchy|sultanate|union|nation|emirate/i;
const FOOTNOTE = /\[\w{1,3}\]/g;

/** The world's countries, by their codes and by their names. */
export class Countries {
  readonly regions: readonly Region[];
  readonly #byKey = new Map<string, number>();
  /** -1 for a name that is one country's in one language, and another's in the next. */
  readonly #foreign = new Map<string, number>();
  readonly #openOtherNames: () => Promise<OtherCountryNames>;
  #languages = 0;
  #otherNames: Promise<void> | undefined;

  constructor(table: CountryTable, openOtherNames: () => Promise<OtherCountryNames>) {
    this.#openOtherNames = openOtherNames;
    this.regions = Object.entries(table).map(([code, [name, longitude, latitude, extent, parent, ...keys]], index) => {
      for (const key of [countryKey(code), countryKey(name), ...keys]) this.#byKey.set(key, index);
      return { code, name, middle: [longitude, latitude], extent, parent };
    });
  }

  /** Takes up the countries' names in other languages, if one of these texts calls for that. */
  async learnFor(texts: readonly string[], pause: Pause): Promise<void> {
    const isOpen = (text: string) => /\p{L}{4}|[^\0-~]/u.test(text) && !this.knows(text);
    if (!texts.some(isOpen)) return;
    await this.#learnBrowsersNames(pause);
    // The rest are a download, which a column that is mostly not countries does not deserve.
    const open = texts.filter(isOpen);
    if (
      open.length === 0 ||
      (open.length > 0.75 * texts.length && !open.some((text) => FORM_OF_STATE.test(countryKey(text))))
    )
      return;
    await (this.#otherNames ??= this.#learnOtherNames());
  }

  async #learnOtherNames(): Promise<void> {
    const names = await this.#openOtherNames().catch((cause: unknown) => {
      this.#otherNames = undefined;
      throw cause;
    });
    this.regions.forEach(({ code = '' }, index) => {
      for (const key of names[code] ?? []) if (!this.#foreign.has(key)) this.#foreign.set(key, index);
    });
  }

  async #learnBrowsersNames(pause: Pause): Promise<void> {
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
    const name = text.replace(FOOTNOTE, '').replace(/\s*(\(\d\d?\)|[*†‡¹²³]+|(?<=\p{L}{4})\d\d?)$/u, '');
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
    const [first = '', second] = name.split(/\s*[:(]\s*|\s[–—-]\s|\)$/);
    const [index, words] = [second ? this.#exactly(countryKey(first)) : undefined, wordsOfName(second ?? '')];
    if (index === undefined) return this.#island(countryKey(name));
    const key = countryKey(second ?? '');
    if (!coreOf(key)) return index;
    const other = this.#exactly(key) ?? this.#island(`${key} islands`);
    if (other !== undefined) return other === index ? index : undefined;
    // In "Italy – Italian Republic" the second half is the formal name of the first.
    const stems = wordsOfName(first).map((word) => word.slice(0, 3));
    return FORM_OF_STATE.test(key) && words.some((word) => stems.includes(word.slice(0, 3))) ? index : undefined;
  }

  /** Finds the one country whose name is the same but for its word for islands. */
  #island(key: string): number | undefined {
    const hasIslands = (name: string) => name.split(' ').some((word) => ISLAND_WORDS.test(word));
    const core = hasIslands(key) && coreOf(key);
    if (!core) return undefined;
    const [initial = ''] = core.split(' ');
    const named = [...this.#byKey, ...this.#foreign].filter(
      ([name]) => name.includes(initial) && coreOf(name) === core,
    );
    const [index, other] = new Set(
      named.flatMap(([name, found]) => (hasIslands(name) || name.length > 5 ? found : [])),
    );
    return other === undefined && index !== -1 ? index : undefined;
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
