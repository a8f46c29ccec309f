import { clamp, dot, mix, type Vector } from './math.ts';

/** Conversions between sRGB, linear RGB and Oklab, with the matrices that Björn Ottosson published. */

type Matrix = readonly [Vector, Vector, Vector];

const CONES_FROM_RGB: Matrix = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const LAB_FROM_CONES: Matrix = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];
const CONES_FROM_LAB: Matrix = [
  [1, 0.3963377774, 0.2158037573],
  [1, -0.1055613458, -0.0638541728],
  [1, -0.0894841775, -1.291485548],
];
const RGB_FROM_CONES: Matrix = [
  [4.0767416621, -3.3077115913, 0.2309699292],
  [-1.2684380046, 2.6097574011, -0.3413193965],
  [-0.0041960863, -0.7034186147, 1.707614701],
];

const each = ([x, y, z]: Vector, change: (value: number) => number): Vector => [change(x), change(y), change(z)];
const times = ([a, b, c]: Matrix, vector: Vector): Vector => [dot(a, vector), dot(b, vector), dot(c, vector)];

export const linearFromSrgb = (rgb: Vector): Vector =>
  each(rgb, (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));

export const srgbFromLinear = (rgb: Vector): Vector =>
  each(rgb, (value) => (value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055));

export const oklabFromLinear = (rgb: Vector): Vector =>
  times(LAB_FROM_CONES, each(times(CONES_FROM_RGB, rgb), Math.cbrt));

export function linearFromOklab(lab: Vector): Vector {
  const cones = each(times(CONES_FROM_LAB, lab), (value) => value ** 3);
  return each(times(RGB_FROM_CONES, cones), (value) => clamp(value, 0, 1));
}

/** Interpolates evenly spaced Oklab colour stops. `share` is from 0 at the first stop to 1 at the last. */
export function blendStops(stops: readonly Vector[], share: number): Vector {
  const position = share * (stops.length - 1);
  const from = stops[Math.floor(position)] ?? [0, 0, 0];
  const to = stops[Math.ceil(position)] ?? from;
  const rest = position % 1;
  return [mix(from[0], to[0], rest), mix(from[1], to[1], rest), mix(from[2], to[2], rest)];
}
