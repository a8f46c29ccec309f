import { cssSupports, readColor } from '../core/css.ts';
import { pairOf, readDegrees } from '../core/degrees.ts';
import { clamp, RADIANS_PER_DEGREE } from '../core/math.ts';
import { asThousands, readQuantity, type Units } from '../core/number.ts';
import type { Place } from '../core/place.ts';
import { splitList, unquote } from '../core/text.ts';
import { readDates } from '../core/time.ts';
import { readPosition } from './position.ts';

/** One kind of value with its default and range. */
export interface Parameter<T> {
  /** The property's TypeScript type, for the manifest. */
  readonly type: string;
  readonly default: T;
  /** Completes "it takes …", in warnings and in the reference. */
  readonly accepts: string;
  /** For numbers: what they are clamped to. */
  readonly range?: readonly [min: number, max: number];
  /** `undefined` means that the text is not a value of this kind. */
  parse(text: string): T | undefined;
  /** Joins an array that is given in place of text. By default a space does. */
  readonly separator?: string;
  /** Says so where the text could be read in two ways. */
  ambiguity?(text: string): string | undefined;
}

/** The bound of values with no natural one. Doubles still resolve a thousandth of a degree there. */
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

// Templates print a missing value as "null" or "undefined".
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
      // Nobody turns a planet by thousands of degrees.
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

/** An angle that may also be written as maps print it: 33.9° S, or 33°54′S. */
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

/** Says why, if the two are no place. */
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

/** A latitude and a longitude, in that order unless their letters say otherwise. */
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

/** In kilometres. */
export function span(): Parameter<number | 'fit'> {
  const distance = quantity(
    0,
    0.001,
    HUGE,
    new Map([...bare, ['km', 1], ['m', 0.001], ['mi', 1.609344], ['miles', 1.609344]]),
    '',
  );
  return {
    type: "number | 'fit'",
    default: 'fit',
    range: [0.001, HUGE],
    accepts: 'fit, or a distance in km or mi',
    parse: (text) =>
      /^fit$/i.test(text) ? 'fit' : /^[-−]|^0\D*$/.test(text) ? undefined : distance.parse(asThousands(text)),
  };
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

/** As a switch it is 1 or 0. */
export const strength = (max: number): Parameter<number> => ({
  ...amount(0, 0, max),
  accepts: `a boolean, or a number from 0 to ${max}`,
  parse: (text) => amount(0, 0, max).parse(text) ?? Number(!isOff(text)),
});

export const controls = (): Parameter<boolean | 'pause' | 'zoom' | 'none'> => ({
  type: "boolean | 'pause' | 'zoom' | 'none'",
  default: false,
  accepts: 'a boolean, pause, zoom or none',
  parse: (text) => (['pause', 'zoom', 'none'] as const).find((word) => word === text.toLowerCase()) ?? !isOff(text),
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
    // Inside min() only lengths are valid, and no keywords.
    return cssSupports('width', css) && cssSupports('width', `min(${css}, 100%)`) ? css : undefined;
  },
});

/** One of some keywords; the first is the default. "Gas Giant" and "OpenGL" count as well. */
export function keyword<const T extends string>(...choices: [T, ...T[]]): Parameter<T> {
  const letters = (text: string) => text.toLowerCase().replace(/[\s_‐‑–-]/g, '');
  return {
    type: choices.map((choice) => `'${choice}'`).join(' | '),
    default: choices[0],
    accepts: choices.join(', '),
    parse: (text) => choices[choices.map(letters).indexOf(letters(text))],
  };
}

/** Makes `null` the default, and lets `none` or nothing ask for it over a preset. */
export const optional = <T>(kind: Parameter<T>): Parameter<T | null> => ({
  ...kind,
  type: `${kind.type} | null`,
  default: null,
  parse: (text) => (text === '' || isNone(text) ? null : kind.parse(text)),
});

/** Gives the attribute a meaning when it stands with no value. */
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

/** An array that is given for it has its entries parted by commas, since they may hold spaces. */
export const list = () => ({ ...anyText(''), separator: ', ' });

export const url = (accepts = 'an image URL') => ({ ...optional({ ...anyText(''), accepts }), isFile: true as const });

export const dataSource = (): Parameter<string | object | null> & { isFile: true } => ({
  ...url('the URL of a data file, such as CSV or GeoJSON'),
  type: 'string | object | null',
});

/** A `color` map looks as it does in `<img>`, and `data` is read as stored, whatever its profile. */
export type MapUse = 'color' | 'data';

/**
 * An image that the shader reads, under the parameter's own name. A strip ends at its sides, and the rest repeat. Of
 * one that `isRed` the GPU holds only that channel.
 */
export const map = (use: MapUse, { isStrip = false, isRed = false } = {}) => ({ ...url(), use, isStrip, isRed });

/** Those in which the astronomy has been held to published events. */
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

/** It follows the page's theme, and reaches the shader under the parameter's own name. */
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

/** Two radii. As a bare attribute, or switched on, it is `usual`. */
export const radii = (usual: Radii, max: number): Parameter<Radii | null> => ({
  type: 'readonly [number, number] | null',
  default: null,
  accepts: `two different radii from 1 to ${max}, as in "${usual.join(' ')}"; no value, for those radii; or none`,
  parse(text) {
    if (isOff(text)) return null;
    if (/^(|true|on|yes|rings)$/i.test(text)) return usual;
    // A comma parts the two only where nothing else does: "1,3 2,2" has decimal commas.
    const spaced = text.split(/,?\s*[\s;–-]\s*/);
    const [inner, outer, ...rest] = (spaced.length > 1 ? spaced : text.split(','))
      .map((part) => clamp(readQuantity(part, shares) ?? NaN, 1, max))
      .sort((a, b) => a - b);
    return inner !== undefined && outer !== undefined && inner < outer && !rest.length ? [inner, outer] : undefined;
  },
});
