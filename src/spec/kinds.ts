import { cssSupports, readColor } from '../core/css.ts';
import { pairOf, readDegrees } from '../core/degrees.ts';
import { clamp, RADIANS_PER_DEGREE } from '../core/math.ts';
import { asThousands, readQuantity, type Units } from '../core/number.ts';
import type { Place } from '../core/place.ts';
import { splitList, unquote } from '../core/text.ts';
import { readDates } from '../core/time.ts';
import { readPosition } from './position.ts';

/** Describes an attribute: its type, default, range and parser. */
export interface Parameter<T> {
  /** The property's TypeScript type, for the manifest. */
  readonly type: string;
  readonly default: T;
  /** What values are valid. It completes the sentence "it takes …" in warnings and in the reference. */
  readonly accepts: string;
  /** The range that a numeric value is clamped to. */
  readonly range?: readonly [min: number, max: number];
  /** Returns `undefined` if the text is not a valid value. */
  parse(text: string): T | undefined;
  /** The separator that joins the items when the property is set to an array. The default is a space. */
  readonly separator?: string;
  /** Returns a warning if the text could be read in two ways, or looks like a mistake. */
  ambiguity?(text: string): string | undefined;
}

/** The limit for numbers that have no natural one. A double of this size still resolves a thousandth of a degree. */
const HUGE = 1e9;

const bare: Units = new Map([['', 1]]);
const pixelUnits: Units = new Map([...bare, ['px', 1]]);
const shares: Units = new Map([...bare, ['%', 0.01]]);
const angles: Units = new Map([
  ...bare,
  ...['deg', 'degree', 'degrees', '°', 'º', '˚'].map((name) => [name, 1] as const),
  ['rad', 1 / RADIANS_PER_DEGREE],
  ['turn', 360],
]);
const turnRates: Units = new Map([
  ...angles,
  ...[...angles].map(([name, factor]) => [`${name}/s`, factor] as const),
  ['rpm', 6],
]);

// "null" and "undefined" count as false, because templates print missing values that way.
const isOff = (text: string): boolean => /^(false|off|no|none|null|undefined|0)$/i.test(text);
const isNone = (text: string): boolean => /^none$/i.test(text);

function quantity(fallback: number, min: number, max: number, units: Units, accepts: string): Parameter<number> {
  return {
    type: 'number',
    default: fallback,
    range: [min, max],
    accepts,
    parse(text) {
      const value = readQuantity(text, units);
      return value === undefined ? undefined : clamp(value, min, max);
    },
    ambiguity(text) {
      const [decimal, grouped = NaN] = [text, asThousands(text)].map((reading) => readQuantity(reading, units));
      // An angle is never in the thousands, so a comma in an angle is always a decimal separator.
      const isDoubtful =
        units !== angles && text.includes(',') && grouped !== decimal && min <= grouped && grouped <= max;
      return isDoubtful ? `that could mean ${decimal} or ${grouped}. Write it without the comma` : undefined;
    },
  };
}

export const amount = (fallback: number, min: number, max: number): Parameter<number> =>
  quantity(fallback, min, max, shares, `a number from ${min} to ${max}, or a percentage`);

export const factor = (fallback: number, min: number, max: number): Parameter<number> =>
  quantity(fallback, min, max, new Map([...shares, ['x', 1], ['×', 1]]), `a multiplier from ${min} to ${max}`);

export const pixels = (fallback: number, max: number): Parameter<number> =>
  quantity(fallback, 0, max, pixelUnits, `CSS pixels from 0 to ${max}`);

export function count(fallback: number, min: number, max: number): Parameter<number> {
  const exact = quantity(fallback, min, max, bare, `a whole number from ${min} to ${max}`);
  return {
    ...exact,
    parse(text) {
      const value = exact.parse(text);
      return value === undefined ? undefined : Math.round(value);
    },
  };
}

export function angle(fallback: number, min = -HUGE, max = HUGE): Parameter<number> {
  const range = max < HUGE ? ` from ${min} to ${max}` : '';
  return quantity(fallback, min, max, angles, `degrees${range}, or an angle in deg, °, rad or turn`);
}

/** A latitude or a longitude: an angle that may also be written as on a map, such as 33.9° S or 33°54′S. */
export function coordinate(axis: 'latitude' | 'longitude'): Parameter<number> {
  const isLatitude = axis === 'latitude';
  const kind = isLatitude ? angle(0, -90, 90) : angle(0);
  return {
    ...kind,
    accepts: `${kind.accepts}; ${isLatitude ? 'N or S' : 'E or W'} may follow`,
    parse: (text) => kind.parse(String(readCoordinate(text, axis))),
    ambiguity: (text) => (isLatitude && isPastPole(readCoordinate(text, axis)) ? SWAPPED : undefined),
  };
}

const SWAPPED = 'a latitude ends at 90. Are latitude and longitude swapped?';
const isPastPole = (latitude = 0): boolean => Math.abs(latitude) > 90.001;

function readCoordinate(text: string, axis: 'latitude' | 'longitude'): number | undefined {
  const degrees = readDegrees(text, axis);
  return Number.isNaN(degrees) ? readQuantity(text, angles) : degrees;
}

/** Parses a latitude and a longitude. If they are not valid, returns the reason as a string. */
export function readPlace(north: string, east: string): Place | string {
  const [latitude, longitude] = [
    readCoordinate(unquote(north), 'latitude'),
    readCoordinate(unquote(east), 'longitude'),
  ];
  if (latitude === undefined || longitude === undefined || !Number.isFinite(longitude)) return 'it takes degrees';
  return isPastPole(latitude)
    ? SWAPPED
    : { latitude: clamp(latitude, -90, 90), longitude: clamp(longitude, -HUGE, HUGE) };
}

/** A latitude and a longitude, in that order unless compass letters (N, S, E, W) say otherwise. */
export function place(): Parameter<readonly [latitude: number, longitude: number]> {
  const read = (text: string) => {
    const [north = '', east = ''] = pairOf(text);
    return readPlace(north, east);
  };
  return {
    type: 'readonly [number, number]',
    default: [0, 0],
    accepts: 'a latitude and a longitude, as in "23.4 -89.5" or "23.4N 89.5W"',
    parse(text) {
      const found = read(text);
      return typeof found === 'string' ? undefined : [found.latitude, found.longitude];
    },
    ambiguity: (text) => (read(text) === SWAPPED ? SWAPPED : undefined),
  };
}

export const turnRate = (fallback: number): Parameter<number> =>
  quantity(fallback, -3600, 3600, turnRates, 'degrees per second from -3600 to 3600, or a rate in deg/s or rpm');

export const seconds = (): Parameter<number> =>
  quantity(0, -HUGE, HUGE, new Map([...bare, ['s', 1], ['ms', 0.001]]), 'seconds, or a time in s or ms');

export const duration = (): Parameter<number> =>
  quantity(
    0,
    0,
    1e6,
    new Map([...bare, ['s', 1], ['sec', 1], ['seconds', 1], ['ms', 0.001], ['min', 60], ['h', 3600]]),
    'seconds, or a time in ms, s, min or h',
  );

/** A distance in kilometres, or `fit`. */
export function span(): Parameter<number | 'fit'> {
  const { parse } = distance(0.001, HUGE);
  return {
    type: "number | 'fit'",
    default: 'fit',
    range: [0.001, HUGE],
    accepts: 'fit, or a distance in km or mi',
    parse: (text) => (/^fit$/i.test(text) ? 'fit' : parse(text)),
  };
}

const distanceUnits: Units = new Map([
  ...bare,
  ['km', 1],
  ['m', 0.001],
  ['mi', 1.609344],
  ['miles', 1.609344],
  ['ft', 0.0003048],
]);

/** A distance above zero, in kilometres. */
export function distance(min: number, max: number): Parameter<number> {
  const { ambiguity: _, ...kind } = quantity(min, min, max, distanceUnits, 'a distance in km or mi');
  return { ...kind, parse: (text) => (/^[-−]|^0\D*$/.test(text) ? undefined : kind.parse(asThousands(text))) };
}

export function frameRate(): Parameter<number> {
  const rate = quantity(0, 0, 1000, new Map([...bare, ['fps', 1], ['hz', 1]]), 'frames per second from 0 to 1000');
  return { ...rate, parse: (text) => (isNone(text) ? 0 : rate.parse(text)) };
}

export function resolution(min: number, max: number): Parameter<number | 'auto'> {
  const texels = quantity(min, min, max, new Map([...pixelUnits, ['k', 1024]]), '');
  return {
    type: "number | 'auto'",
    default: 'auto',
    accepts: `auto, or a width in pixels from ${min} to ${max}`,
    parse(text) {
      if (/^auto$/i.test(text)) return 'auto';
      const width = texels.parse(/k$/i.test(text) ? text : asThousands(text));
      return width === undefined ? undefined : 2 * Math.round(width / 2);
    },
  };
}

export const toggle = (fallback: boolean): Parameter<boolean> => ({
  type: 'boolean',
  default: fallback,
  accepts: 'a boolean: true when present, unless set to false, off, no, none or 0',
  parse: (text) => !isOff(text),
});

/** A number that can also be used as a boolean attribute, in which case it is 1 or 0. */
export const strength = (max: number): Parameter<number> => ({
  ...amount(0, 0, max),
  accepts: `a boolean, or a number from 0 to ${max}`,
  parse: (text) => amount(0, 0, max).parse(text) ?? Number(!isOff(text)),
});

/** An angle that can also be used as a boolean attribute. */
export function angleOrToggle(min: number, max: number): Parameter<boolean | number> {
  return {
    type: 'boolean | number',
    default: false,
    range: [min, max],
    accepts: `a boolean, or degrees from ${min} to ${max}`,
    parse(text) {
      const value = readQuantity(text, angles);
      if (value === undefined) return /\d/.test(text) ? undefined : !isOff(text);
      return value < 0 ? undefined : value > 0 && clamp(value, min, max);
    },
  };
}

const CONTROL_WORDS = ['zoom', 'pitch', 'projection', 'pause', 'none'];

/** A list of words, which becomes those that are known, in a fixed order. Any other text is a boolean. */
export const controls = (): Parameter<boolean | string> => ({
  type: "boolean | 'pause' | 'zoom' | 'pitch' | 'none' | 'projection' | string",
  default: false,
  accepts: 'a boolean, or a list of zoom, pitch, projection, pause and none',
  parse(text) {
    const words = text.toLowerCase().split(/[\s,;|+]+/);
    return CONTROL_WORDS.filter((word) => words.includes(word)).join(' ') || !isOff(text);
  },
});

export const length = (): Parameter<string> => ({
  type: 'string',
  default: '',
  accepts: 'pixels or a CSS length',
  parse(text) {
    const number = readQuantity(asThousands(text), pixelUnits);
    const css =
      number === undefined
        ? text.replace(/^(\d+),(\d)/, '$1.$2').replace(/^([\d.]+)\s+(?=[a-z%]+$)/i, '$1')
        : `${clamp(number, 0, HUGE)}px`;
    // Wrapping the value in min() rules out keywords such as `auto`, since only lengths are valid there.
    return cssSupports('width', css) && cssSupports('width', `min(${css}, 100%)`) ? css : undefined;
  },
});

/**
 * One of a list of keywords; the first is the default. Case, spaces and hyphens are ignored, so "Gas Giant" matches.
 */
export function keyword<const T extends string>(...choices: [T, ...T[]]): Parameter<T> {
  const letters = (text: string) => text.toLowerCase().replace(/[\s_‐‑–-]/g, '');
  return {
    type: choices.map((choice) => `'${choice}'`).join(' | '),
    default: choices[0],
    accepts: choices.join(', '),
    parse: (text) => choices[choices.map(letters).indexOf(letters(text))],
  };
}

/** Makes `null` the default. An empty value or `none` also gives `null`, which overrides a preset's value. */
export const optional = <T>(kind: Parameter<T>): Parameter<T | null> => ({
  ...kind,
  type: `${kind.type} | null`,
  default: null,
  parse: (text) => (text === '' || isNone(text) ? null : kind.parse(text)),
});

/** Sets the `value` that the attribute has when it is present but empty, as in `<flat-planet tour>`. */
export const orBare = <T>(value: NoInfer<T>, kind: Parameter<T>): Parameter<T> => ({
  ...kind,
  parse: (text) => (text === '' ? value : kind.parse(text)),
});

export const anyText = (fallback: string): Parameter<string> => ({
  type: 'string',
  default: fallback,
  accepts: 'any text',
  parse: (text) => text,
});

/** Text whose items may contain spaces, so an array that is assigned to the property is joined with commas. */
export const list = () => ({ ...anyText(''), separator: ', ' });

export const url = (accepts = 'an image URL') => ({ ...optional({ ...anyText(''), accepts }), isFile: true as const });

export const dataSource = (): Parameter<string | object | null> & { isFile: true } => ({
  ...url('the URL of a data file, such as CSV or GeoJSON'),
  type: 'string | object | null',
});

/** A `color` map is colour-managed, as in `<img>`. A `data` map is read as stored, ignoring any colour profile. */
export type MapUse = 'color' | 'data';

/**
 * An image that the shader reads under the parameter's name. With `isStrip` the image is clamped at its edges instead
 * of repeating. With `isRed` only its red channel is uploaded to the GPU.
 */
export const map = (use: MapUse, { isStrip = false, isRed = false } = {}) => ({ ...url(), use, isStrip, isRed });

/** The range of years in which the astronomy has been checked against published events. */
const YEARS = [1900, 2100] as const;

const isoDatesOf = (text: string): string[] => readDates(text).map(({ start }) => new Date(start).toISOString());

export const date = (): Parameter<string> => ({
  type: 'string',
  default: '',
  accepts: `now, or a date and time from ${YEARS.join(' to ')}, such as 1969-07-20 20:17; UTC unless it has a zone such as -04:00 or Asia/Tokyo`,
  parse(text) {
    const readings = /^(now|today)$/i.test(text) ? ['now'] : isoDatesOf(text);
    return readings.length === 1 ? readings[0] : undefined;
  },
  ambiguity(text) {
    const days = isoDatesOf(text).map((reading) => reading.slice(0, 10));
    if (days.length > 1) return `that could mean ${days.join(' or ')}. Write it so, with the year first`;
    const year = parseInt(days[0] ?? '');
    return year < YEARS[0] || year > YEARS[1]
      ? `the sky is known to be right only from ${YEARS.join(' to ')}`
      : undefined;
  },
});

export const position = (): Parameter<string> => ({
  type: 'string',
  default: '50% 50%',
  accepts: 'keywords, percentages or pixels, as in CSS object-position',
  parse: (text) => (readPosition(text) ? text.toLowerCase() : undefined),
});

/** A CSS colour. It follows changes of the page's theme, and the shader reads it under the parameter's name. */
export const color = (fallback: string): Parameter<string> & { isColor: true } => ({
  isColor: true,
  type: 'string',
  default: fallback,
  accepts: 'a CSS colour',
  parse: readColor,
});

export const colors = (fallback: readonly string[]): Parameter<readonly string[]> => ({
  type: 'readonly string[]',
  default: fallback,
  accepts: '2 to 8 CSS colours, separated by commas or spaces',
  parse(text) {
    const list = splitList(text).map((item) => readColor(item));
    return list.length >= 2 && list.length <= 8 && list.every((item) => item !== undefined) ? list : undefined;
  },
});

export type Radii = readonly [inner: number, outer: number];

/** An inner and an outer radius. An attribute that is empty or true gives the `usual` radii. */
export const radii = (usual: Radii, max: number): Parameter<Radii | null> => ({
  type: 'readonly [number, number] | null',
  default: null,
  accepts: `two different radii from 1 to ${max}, as in "${usual.join(' ')}"; no value, for those radii; or none`,
  parse(text) {
    if (isOff(text)) return null;
    if (/^(|true|on|yes|rings)$/i.test(text)) return usual;
    // A comma separates the radii only if nothing else does: "1,3 2,2" has decimal commas.
    const spaced = text.split(/,?\s*[\s;–-]\s*/);
    const [inner, outer, ...rest] = (spaced.length > 1 ? spaced : text.split(','))
      .map((part) => clamp(readQuantity(part, shares) ?? NaN, 1, max))
      .sort((a, b) => a - b);
    return inner !== undefined && outer !== undefined && inner < outer && !rest.length ? [inner, outer] : undefined;
  },
});
