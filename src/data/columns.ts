/** What a table's headings mean. */

const LATITUDE = '(lat|latitude|latitudine|latitud|breite|breitengrad|breedtegraad|y)';
const LONGITUDE = '(lon|lng|long|longitude|longitudine|longitud|lange|langengrad|lengtegraad|x)';
const FROM = '(from|start|origin|source|src|dep|departure)';
const TO = '(to|end|dest|destination|target|dst|arr|arrival)';
const ofEnd = (end: string, axis: string, number: number) => `${end}${axis}|${axis}(${end}|${number})`;
const ofPlace = (axis: string) => `(decimal|geo|gps|point|stop)?${axis}(deg|degrees|dd|wgs84)?`;

/** A column has the first role that it fits. Where several headings fit a role, the earlier pattern wins. */
const HEADINGS = {
  from_latitude: [ofEnd(FROM, LATITUDE, 1)],
  from_longitude: [ofEnd(FROM, LONGITUDE, 1)],
  to_latitude: [ofEnd(TO, LATITUDE, 2)],
  to_longitude: [ofEnd(TO, LONGITUDE, 2)],
  coordinates: ['coordinates|coords|lat(itude)?(lon|lng|long|longitude)'],
  latitude: [ofPlace(LATITUDE), '.+latitude'],
  longitude: [ofPlace(LONGITUDE), '.+longitude'],
  country: [
    '(country)?iso(3166)?(code|a?[23]|alpha[23])?|countrycode|alpha[23]',
    'country(name|orarea|region)?|nation|entity',
    'land|pays|pais|paese',
    'code',
  ],
  value: ['value', 'wert|valeur|valore?|waarde'],
  color: ['(marker)?colou?r', 'farbe|couleur|colore|cor|kleur'],
  size: ['size|width'],
  name: ['name', 'label|title|nome?|nombre|naam', 'city|place'],
};

export type Role = keyof typeof HEADINGS;
/** The index of the column that has each role. */
export type Columns = Partial<Record<Role, number>>;

const PATTERNS = Object.entries(HEADINGS).map(
  ([role, all]) => [role as Role, all.map((each) => new RegExp(`^(${each})$`))] as const,
);

/** Without case, accents, punctuation, or a unit in brackets. */
const plain = (heading: string): string =>
  heading
    .slice(0, 80)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[([].*|[^a-z\d]/g, '');

export function columnsOf(headings: readonly string[]): Columns {
  const names = headings.map(plain);
  const columns: Columns = {};
  for (const [role, patterns] of PATTERNS) {
    // A lone X or Y serves only where nothing is spelled out.
    const fits = patterns.flatMap((pattern) =>
      [1, 0].map((least) => names.findIndex((name) => name.length > least && pattern.test(name))),
    );
    const index = fits.find((each) => each >= 0);
    if (index === undefined) continue;
    columns[role] = index;
    names[index] = '';
  }
  return columns;
}

export const PAIRS = [
  ['latitude', 'longitude'],
  ['from_latitude', 'from_longitude'],
  ['to_latitude', 'to_longitude'],
] as const;

export const PLACE_ROLES: readonly Role[] = [...PAIRS.flat(), 'coordinates', 'country'];

/** The column that others call for, and that is not there. */
export function missingColumn(columns: Columns): string | undefined {
  const has = (role: Role) => columns[role] !== undefined;
  for (const [north, east] of PAIRS) if (has(north) !== has(east)) return has(north) ? east : north;
  if (has('from_latitude') && !has('to_latitude')) return 'to_latitude';
  if (has('to_latitude') && !has('from_latitude') && !has('latitude')) return 'from_latitude';
  return PLACE_ROLES.some(has) ? undefined : 'latitude, longitude or country';
}
