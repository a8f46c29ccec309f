/** What a table's headings mean. */

const LATITUDE = '(lat|latitude|latitud|breite|breitengrad|y)';
const LONGITUDE = '(lon|lng|long|longitude|longitud|lange|langengrad|x)';
const FROM = '(from|start|origin|source|src)';
const TO = '(to|end|dest|destination|target|dst)';
const ofEnd = (end: string, axis: string, number: number) => `${end}${axis}|${axis}(${end}|${number})`;

/** Where several headings fit, the earlier pattern wins. */
const HEADINGS = {
  latitude: [`(decimal|geo)?${LATITUDE}(deg|degrees|dd)?`],
  longitude: [`(decimal|geo)?${LONGITUDE}(deg|degrees|dd)?`],
  coordinates: ['coordinates|coords|latlon|latlng|latlong'],
  from_latitude: [ofEnd(FROM, LATITUDE, 1)],
  from_longitude: [ofEnd(FROM, LONGITUDE, 1)],
  to_latitude: [ofEnd(TO, LATITUDE, 2)],
  to_longitude: [ofEnd(TO, LONGITUDE, 2)],
  country: ['countrycode|iso(code|a?[23])?|alpha[23]', 'country(name)?|nation|entity', 'code'],
  value: ['value'],
  color: ['(marker)?colou?r'],
  size: ['size|width'],
  name: ['name', 'label|title', 'city|place'],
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
    .normalize('NFD')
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
    if (index !== undefined) columns[role] = index;
  }
  return columns;
}

const PAIRS = [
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
