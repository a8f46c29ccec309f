import { textOf } from '../../core/text.ts';
import type { Row } from '../table.ts';

/** Guesses each column's role from its heading, ignoring case, accents, punctuation and any unit in brackets. */

const LATITUDE = '(lat|latitude|latitudine|latitud|breite|breitengrad|breedtegraad)';
const LONGITUDE = '(lon|lng|long|longitude|longitudine|longitud|lange|langengrad|lengtegraad)';
const FROM = '(from|start|origin|orig|source|src|dep|departure)';
const TO = '(to|end|dest|destination|target|dst|arr|arrival)';

const ofEnd = (end: string, axis: string, number: number) => `${end}${axis}|${axis}(${end}|${number})`;
const ofPlace = (axis: string, letter: string) =>
  `(decimal|dec|geo|gps|point|stop|rec|intpt|cent(er|re)|${letter})?${axis}(deg|degrees|dd|wgs84|[nsew${letter}])?`;

/**
 * The heading patterns for each role. If several headings suit a role, the one that matches the earlier pattern wins.
 */
const PATTERNS = {
  fromLatitude: [ofEnd(FROM, `(${LATITUDE}|y)`, 1)],
  fromLongitude: [ofEnd(FROM, `(${LONGITUDE}|x)`, 1)],
  toLatitude: [ofEnd(TO, `(${LATITUDE}|y)`, 2)],
  toLongitude: [ofEnd(TO, `(${LONGITUDE}|x)`, 2)],
  from: [`${FROM}(country|code|iso[23]?|city|airport|iata)?|exporter`],
  to: [`${TO}(country|code|iso[23]?|city|airport|iata)?|importer`],
  coordinates: [
    `coordinates|coords|koordinaten|coordonnees|geo(location|point(2d)?)|gps|${LATITUDE}${LONGITUDE}|${LONGITUDE}${LATITUDE}`,
  ],
  geometry: ['wkt|(the)?geom(etry)?|geoshape'],
  latitude: [ofPlace(LATITUDE, 'y'), '.+latitude', '(point|gps|geo)?y(coord(inate)?)?'],
  longitude: [ofPlace(LONGITUDE, 'x'), '.+longitude', '(point|gps|geo)?x(coord(inate)?)?'],
  country: [
    'countr(y|ies)(name|(or|and)?(area|region|territor(y|ies)))?|regioncountryarea|nation|entity|economy|geo(areaname)?|ref(erence)?area',
    'land|lander|staat|pays|pais|paises|paese|kraj',
    '(country)?iso(3166)?(code|num(eric)?|a?[23]|alpha[23]?)?(code)?|(country|area|geoarea|m49)code|m49|alpha[23](code)?',
  ],
  town: ['(city|town|municipality|stadt|ort|ville|ciudad|cidade|citta|stad|miasto)(name)?'],
  airport: ['iata(code)?|airport(code)?'],
  state: ['(state|province|region|bundesland)(name|code)?|stateprovince|provincestate'],
  place: ['place(name)?|location|office|crater|feature(name)?|site|name'],
  code: ['code|id|fips|geoid|postal|abbr(ev(iation)?)?|state|region|province|county|district'],
  value: ['value|obsvalue|observationvalue|factvaluenumeric', 'wert|valeur|valore?|waarde'],
  color: ['(marker)?colou?r', 'farbe|couleur|colore|cor|kleur'],
  category: ['status|category|type|class|group|stage|tier|kind|kategorie|categori[ae]|statut|estado'],
  size: ['size|width'],
  name: [
    'name',
    'label|title|nome?|nombre|naam|bezeichnung',
    '(?!country|region|file|user|indicator|series|layer).+name',
    'place|city|town|site|station|location|office|stadt|ort|ville|ciudad',
    '(name|nom|nombre|denominazione|libelle)(?!.*(country|pays|pais|file|user|type)).+',
  ],
  time: [
    'timeperiod|(fiscal|financial|calendar)?year|jahr|annee|an[no]o?|jaar|rok',
    'date|day|datum|fecha|data|datetime|timestamp|time|periode?|month|quarter|(year|iso)?week|season|monat|woche|mois|semaine',
    '(?!.*updat)(?!.*modif)(?!.*birth).+(date|year|time|timestamp|month|week)|date.*',
  ],
  subject: ['(indicator|series|variable|measure)(name)?'],
};

export type HeadingRole = keyof typeof PATTERNS;

const COMPILED = Object.fromEntries(
  Object.entries(PATTERNS).map(([role, all]) => [role, all.map((each) => new RegExp(`^(${each})$`))]),
) as Record<HeadingRole, RegExp[]>;

const stripAccents = (text: string): string => text.slice(0, 200).normalize('NFKD').replace(/\p{M}/gu, '');

/** Normalises case, accents and spacing, for matching what an author typed against a heading or a cell. */
export const looseKey = (text: string): string =>
  stripAccents(text)
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();

const headingKey = (heading: string): string =>
  stripAccents(heading)
    .toLowerCase()
    .replace(/[([].*|[^a-z\d]/g, '');

/** A heading as lower-case, space-separated words. Also splits `snake_case` and `camelCase`. */
export const wordsOf = (heading: string): string =>
  stripAccents(heading)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();

/** Patterns for the last words of a longer heading. They match "Shipping City", but not "Capacity". */
const LAST_WORDS: Partial<Record<HeadingRole, RegExp>> = {
  town: /(?<!\b(from|to|origin|destination|dest|source|target|per|by|in|of|capital|largest)) (city|town)( name)?$/,
  latitude: / lat$/,
  longitude: / (lon|lng|long)$/,
  coordinates: / (coordinates|coords)$/,
};

/** The index of the role's first pattern that matches the heading, so lower is better. -1 if none matches. */
export const rankOf = (heading: string, role: HeadingRole): number => {
  const key = headingKey(heading);
  const rank = COMPILED[role].findIndex((pattern) => pattern.test(key));
  return rank < 0 && LAST_WORDS[role]?.test(wordsOf(heading)) ? COMPILED[role].length : rank;
};

export const fits = (heading: string, role: HeadingRole): boolean => rankOf(heading, role) >= 0;

const countIn = (cells: Row, roles: readonly HeadingRole[]): number => {
  const keys = cells.slice(0, 200).map((cell) => headingKey(textOf(cell)));
  return roles.filter((role) =>
    COMPILED[role].some((pattern) => keys.some((key) => key.length < 30 && pattern.test(key))),
  ).length;
};

export const placeHeadingsIn = (cells: Row): number =>
  countIn(cells, [
    'latitude',
    'longitude',
    'fromLatitude',
    'fromLongitude',
    'coordinates',
    'geometry',
    'country',
    'town',
    'from',
  ]);

export const otherHeadingsIn = (cells: Row): number =>
  countIn(cells, ['value', 'color', 'size', 'name', 'code', 'time']);

const LABELS =
  /^(#|no|nr|n|index|row|column \d+|unnamed \d+|[of]?id|objectid|shape (leng|length|area))$|\b(id|code|rank|ranking|rang|iso|m49|fips|geoid|zip|flag|decimals)\b|^(year|month|day|week|quarter)$/;

/**
 * True if the numbers under this heading identify or order the rows instead of measuring something: times, ranks, ids
 * and codes.
 */
export const isLabelHeading = (heading: string): boolean =>
  LABELS.test(wordsOf(heading).replace(/(?<=[a-z])\d$/, '')) || [0, 1].includes(rankOf(heading, 'time'));

/**
 * True if the heading says that positive degrees are south or west, as in "Longitude (°W)". False for "Longitude
 * (negative for west)".
 */
export function countsBackward(heading: string, side: 'south' | 'west'): boolean {
  const word = `(${side}|${side[0]})`;
  const unit = '(decimal )?(deg(rees?)? )?';
  return new RegExp(`^\\S+ (in )?${unit}(${word}|(positive|pos)( is| for| to)? ${word}|${word} (is )?positive)$`).test(
    wordsOf(heading.replace(/[º˚]/g, '°')),
  );
}
