/** In degrees per second for each km of a camera's height. Clouds then cross about a pixel of a large picture in a second. */
const CALM_PACE = 5e-6;

/** Slows a default `cloud-spin` for a camera at this height in km, under which the clouds would otherwise race. */
export const calmCloudSpin = (cloudSpin: number, altitude: number | null): number =>
  Math.min(cloudSpin, CALM_PACE * (altitude ?? Infinity));
