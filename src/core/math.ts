export type Vector = readonly [x: number, y: number, z: number];

export const RADIANS_PER_DEGREE = Math.PI / 180;

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** The modulo in [0, period), also for a negative value. */
export const wrap = (value: number, period: number): number => value - period * Math.floor(value / period);

/** Wraps an angle to [-180, 180). */
export const wrapDegrees = (degrees: number): number => wrap(degrees + 180, 360) - 180;

export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export const powerOfTwoAbove = (value: number): number => 2 ** Math.ceil(Math.log2(value));

export const sin = (degrees: number): number => Math.sin(degrees * RADIANS_PER_DEGREE);
export const cos = (degrees: number): number => Math.cos(degrees * RADIANS_PER_DEGREE);

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** The dot product of `axis` with the vector that starts at index `at`. */
export const dotAt = (axis: Vector, vectors: ArrayLike<number>, at: number): number =>
  axis[0] * (vectors[at] as number) + axis[1] * (vectors[at + 1] as number) + axis[2] * (vectors[at + 2] as number);

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The unit vector for an azimuth (from +z toward +x) and an elevation (toward +y), both in degrees. */
export const direction = (azimuth: number, elevation: number): Vector => [
  sin(azimuth) * cos(elevation),
  sin(elevation),
  cos(azimuth) * cos(elevation),
];
