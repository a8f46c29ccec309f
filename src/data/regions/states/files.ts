/**
 * The file layout of the built-in states and provinces, which are all called states here. The build writes the files
 * with these functions, and pages read them with the same.
 */

export interface StateEntry {
  /** The ISO 3166-2 code. It is empty for a state that has none. */
  readonly code: string;
  /** The English name. */
  readonly name: string;
  /** The name in the country's own language, if that is another. */
  readonly local?: string;
  /** The keys of all its names and codes, separated by "|". See `keys.ts`. */
  readonly keys: string;
  /** Each polygon's rings, as `unpackLine` decodes them. Remote islands come last. */
  readonly polygons: readonly (readonly string[])[];
  /** The number of polygons that are remote islands, such as Tokyo's, and so are not framed. */
  readonly remote?: number;
  /** For an outlying state: its distance from the mainland, in degrees. */
  readonly distance?: number;
  /** The code under which the base map draws it, if that is not its country's: GF for French Guiana. */
  readonly land?: string;
  /** True if it is on the map only when the table has a row for it, as Puerto Rico is among the US states. */
  readonly isOptional?: true;
}

export interface StateFile {
  /** Grid steps to a degree. */
  readonly grid: number;
  /** The language of the local names. */
  readonly language: string;
  /** The ways to divide the country, coarsest first, such as France's regions and then its departments. */
  readonly levels: readonly (readonly StateEntry[])[];
  /** Polygons of land along the country's borders, which close the gaps between its states and its coarser neighbours. */
  readonly margin: readonly (readonly string[])[];
}

/** The countries that the outlines divide. Each has a file. */
export const DIVIDED_COUNTRIES = `
AD AE AF AG AI AL AM AO AR AS AT AU AX AZ BA BB BD BE BF BG BH BI BJ BM BN BO BR BS BT BW BY BZ CA CD CF CG CH CI
CK CL CM CN CO CR CU CV CY CZ DE DJ DK DM DO DZ EC EE EG ER ES ET FI FJ FM FR GA GB GD GE GH GL GM GN GQ GR GT GW
GY HK HN HR HT HU ID IE IL IN IQ IR IS IT JM JO JP KE KG KH KI KM KN KP KR KW KZ LA LB LC LI LK LR LS LT LU LV LY
MA MD ME MG MH MK ML MM MN MP MR MS MT MU MV MW MX MY MZ NA NC NE NG NI NL NO NP NR NZ OM PA PE PF PG PH PK PL PM
PS PT PW PY QA RO RS RU RW SA SB SC SD SE SG SH SI SK SL SM SN SO SR SS ST SV SY SZ TC TD TF TG TH TJ TL TM TN TO
TR TT TW TZ UA UG UM US UY UZ VC VE VI VN VU WF WS XK YE ZA ZM ZW`
  .trim()
  .split(/\s/);

export const hasStates = (country: string): boolean => DIVIDED_COUNTRIES.includes(country);

export const stateFileOf = (country: string): string => `${country}.json`;

/** The index says which countries have a state of some name. It is split into this many files, by the name's hash. */
export const INDEX_FILES = 64;

/** For each country, the space-separated marks of its states' keys. */
export type IndexFile = Readonly<Record<string, string>>;

/** The index file that holds a key, and the short mark that stands for the key in that file. */
export function indexEntryOf(key: string): { file: string; mark: string } {
  // This is the FNV-1a hash.
  let hash = 0x811c9dc5;
  for (const letter of key) hash = Math.imul(hash ^ (letter.codePointAt(0) as number), 0x1000193) >>> 0;
  return { file: `index-${(hash >>> 20) % INDEX_FILES}.json`, mark: (hash % 36 ** 3).toString(36) };
}
