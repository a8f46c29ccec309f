import { placeKey } from '../../places/files.ts';
import { wordsOfName } from '../country-key.ts';

// Turns a state's name into lookup keys. A key has no words for the kind of division, so "Province of Ontario" is Ontario.

const wordsIn = (text: string): Set<string> => new Set(text.split(/\s+/).flatMap(wordsOfName));

const CITY_WORDS =
  wordsIn(`city capital ciudad cidade ville citta stadt hansestadt miasto mesto hlavni varos grad municipality
  municipiul kota shi город г місто м`);

const AREA_WORDS = wordsIn(`state province region county prefecture governorate department district territory canton
  voivodeship oblast krai kray okrug republic emirate parish division estado provincia regione regiao departamento
  departement distrito comunidad comunitat community principado principality canton cantone kanton land bundesland
  freistaat provincie provinz gewest wojewodztwo woj kraj megye varmegye judetul judet zupanija lan fylke maakunta
  maakond apskritis novads ili provinsi propinsi tinh wilaya sheng zizhiqu ken co prov область обл край республика
  респ округ ао штат محافظة ولاية منطقة استان`);

const OTHER_WORDS =
  wordsIn(`autonomous federal national special administrative sar metropolitan autonoma autonome foral freie und autonomiczny автономный автономная автономна
  de di du del della do da la le les las el y e et i`);

/** The words for a kind of division in scripts that attach them to the name. */
const CITY_ENDING = /(?<=..)(市|특별시|광역시|특별자치시)$/;
const AREA_ENDING =
  /(?<=..)([省県縣县府都州]|(壮族|壯族|回族|维吾尔|維吾爾)?自治[区區]|特[别別]行政[区區]|(특별자치)?도)$|^จังหวัด/;

export interface StateKey {
  /** The key of the name without words for its kind. */
  readonly core: string;
  /** The key of the whole name. It is needed only where two states have the same core. */
  readonly whole: string;
  /** The kind of division that a word in the name gives, which tells Kyiv City from Kyiv Oblast. */
  readonly kind: 'city' | 'area' | undefined;
}

export function stateKeyOf(name: string): StateKey {
  const words = wordsOfName(name.replace(CITY_ENDING, '').replace(AREA_ENDING, ''));
  const own = words.filter((word) => !CITY_WORDS.has(word) && !AREA_WORDS.has(word) && !OTHER_WORDS.has(word));
  const says = (kinds: Set<string>, ending: RegExp) => ending.test(name) || words.some((word) => kinds.has(word));
  return {
    core: placeKey((own.length > 0 ? own : words).join(' ')),
    whole: placeKey(name),
    kind: says(CITY_WORDS, CITY_ENDING) ? 'city' : says(AREA_WORDS, AREA_ENDING) ? 'area' : undefined,
  };
}

export const keyOfKind = (core: string, kind: 'city' | 'area'): string => `${core} ${kind}`;

/** The country and the rest of a whole ISO 3166-2 code, such as US-TX. */
export function partsOfCode(text: string): [country: string, rest: string] | undefined {
  const [, country, rest] = /^([A-Z]{2})[-_.]([A-Z\d]{1,3})$/.exec(text.toUpperCase()) ?? [];
  return country && rest ? [country, rest] : undefined;
}

/**
 * The ways to read a cell, the most literal first. Tables add footnotes ("Texas[a]"), put a number first ("01 Andalucía")
 * and give a name twice ("Alicante/Alacant", "Bayern (BY)").
 */
export function spellingsOf(text: string): string[] {
  const plain = text
    .replace(/\[\w{1,3}\]|\s*(\(\d\d?\)|[*†‡¹²³]+|(?<=\p{L}{4})\d\d?\)?)$/gu, '')
    .replace(/^\d{1,3}[\s.–-]+(?=\p{L})/u, '');
  return [...new Set([plain, ...plain.split(/\s*[/()]\s*/)])].filter(Boolean);
}
