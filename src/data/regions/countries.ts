import type { Pause } from '../../core/tasks.ts';
import { countryKey, wordsOfName } from './country-key.ts';
import { isTotal } from './not-countries.ts';
import type { Region } from './region.ts';

/**
 * For each ISO alpha-2 code: the country's name, centre and extent, the state that it belongs to, and the keys of its
 * other names.
 */
export type CountryTable = Record<
  string,
  [name: string, longitude: number, latitude: number, extent: number, parent: string, ...keys: string[]]
>;

/**
 * For each code, the keys of the foreign names that `Intl` lacks: formal and former ones, such as "République tchèque".
 */
export type OtherCountryNames = Readonly<Record<string, readonly string[]>>;

/** The languages in which country names are recognised. */
export const LANGUAGES =
  'fr de es pt pt-PT it nl pl sv da nb fi cs ro hu el tr ru uk ar he fa hi id vi th ja ko zh zh-Hant'.split(' ');

/**
 * Words in formal names that can be ignored. The Congos and Koreas need them, and have all their names listed in full.
 */
const FORMAL =
  /^(republic|kingdom|state|federal|federative|islamic|peoples|commonwealth|principality|plurinational|bolivarian|country)$/;

/** Words for "island", which tables write in any language and order, as in "Man (Île)". */
const ISLAND_WORDS = /^(islands?|isles?|iles?|islas?|isol[ae]|inseln?|ilhas?|archipel(ago)?|commonwealth)$/;
const SMALL_WORDS = /^(de|des|du|la|le|les|et|y|e|und|country|pays)$/;

const coreOf = (key: string): string =>
  key
    .split(' ')
    .filter((word) => !ISLAND_WORDS.test(word) && !SMALL_WORDS.test(word))
    .join(' ');

/** Words that mark a state's formal name, as in "Republic of Peru". */
const FORM_OF_STATE =
  /republi|kingdom|states?\b|federation|commonwealth|principality|duchy|sultanate|union|nation|emirate/i;
const FOOTNOTE = /\[\w{1,3}\]/g;

/** Looks up countries by code or by name. */
export class Countries {
  readonly regions: readonly Region[];
  readonly #byKey = new Map<string, number>();
  /** Indices by foreign name. -1 marks a name that means different countries in different languages. */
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

  /** Loads the countries' names in other languages, if any of these texts is not recognised without them. */
  async learnFor(texts: readonly string[], pause: Pause): Promise<void> {
    const isOpen = (text: string) => /\p{L}{4}|[^\0-~]/u.test(text) && !this.knows(text);
    if (!texts.some(isOpen)) return;
    await this.#learnBrowsersNames(pause);
    // The remaining names need a download, so skip them if the column is mostly not countries.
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
          // Skip abbreviations such as "EU" or "R.-U.", which could be confused with codes.
          if (!/^[a-z ]{0,3}$/.test(key) || key === 'usa')
            this.#foreign.set(key, (this.#foreign.get(key) ?? index) === index ? index : -1);
        });
      }
      await pause();
    }
  }

  /** True if the text names a country, or a group of countries such as "World". */
  knows(text: string): boolean {
    return this.indexOf(text) !== undefined || isTotal(text);
  }

  /** True if the text is a country's code or English name. */
  isEnglish(text: string): boolean {
    return this.#byKey.has(countryKey(text));
  }

  /** The index in `regions` of the country that the text names, if any. */
  indexOf(text: string): number | undefined {
    // A spreadsheet's #N/A or n/a is not Namibia.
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
    // Accept a name that is given twice, as in "AT: Austria" or "Myanmar (Burma)", but not "China (without Taiwan)".
    const [first = '', second] = name.split(/\s*[:(]\s*|\s[–—-]\s|\)$/);
    const [index, words] = [second ? this.#exactly(countryKey(first)) : undefined, wordsOfName(second ?? '')];
    if (index === undefined) return this.#island(countryKey(name));
    const key = countryKey(second ?? '');
    if (!coreOf(key)) return index;
    const other = this.#exactly(key) ?? this.#island(`${key} islands`);
    if (other !== undefined) return other === index ? index : undefined;
    // Accept a formal name after the short one, as in "Italy – Italian Republic".
    const stems = wordsOfName(first).map((word) => word.slice(0, 3));
    return FORM_OF_STATE.test(key) && words.some((word) => stems.includes(word.slice(0, 3))) ? index : undefined;
  }

  /** Finds the one country whose name matches if words for "island" are ignored. */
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

  /**
   * Parses a list of countries into their indices and the unknown entries. A name may contain a comma: "Korea, Republic
   * of".
   */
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
