import { countryKey } from './country-key.ts';

export type CountryFinder = (text: string) => { readonly code: string; readonly name: string } | undefined;

/** For each alpha-2 code: the country's name, and the keys of its other names and codes. The build writes it. */
export type CountryNames = Record<string, [name: string, ...keys: string[]]>;

export function countryFinder(names: CountryNames): CountryFinder {
  const countries = new Map(
    Object.entries(names).flatMap(([code, [name, ...keys]]) =>
      [code, name, ...keys].map((key) => [countryKey(key), { code, name }] as const),
    ),
  );
  return (text) => countries.get(countryKey(text));
}

/** The codes that a list names, and the entries that are no country. A name may have a comma: "Korea, Republic of". */
export function readCountryList(list: string, find: CountryFinder): { codes: string[]; unknown: string[] } {
  const entries = list
    .split(/[,;\n]/, 1000)
    .map((entry) => entry.trim())
    .filter(Boolean);
  const [codes, unknown]: [string[], string[]] = [[], []];
  for (let entry; (entry = entries.shift());) {
    const joined = entries[0] && entries[0].length > 3 ? find(`${entry} ${entries[0]}`) : undefined;
    if (joined) entries.shift();
    const whole = joined ?? find(entry);
    const found = whole ? [whole] : /^[A-Z]{2,3}( [A-Z]{2,3})+$/.test(entry) ? entry.split(' ').map(find) : [undefined];
    codes.push(...found.flatMap((country) => country?.code ?? []));
    if (found.includes(undefined)) unknown.push(entry);
  }
  return { codes, unknown };
}
