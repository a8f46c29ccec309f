import { RADIANS_PER_DEGREE } from '../../src/core/math.ts';
import { altitudeText } from '../../src/integrations/editing/camera.ts';
import type { Values } from '../../src/spec/parameters.ts';
import { radiusOf } from '../../src/spec/radius.ts';
import type { Changes } from './design.ts';

/** Cameras that look at a horizon. */

/** The altitude is in radii, so that every world's horizon has the curve of the Earth's from the space station. */
const OVER_WORLD = { altitude: 0.066, pitch: 75, fov: 30 };
/** A globe for data has no fine ground, so it is seen from where countries can be recognised. */
const OVER_ATLAS = { altitude: 0.3, pitch: 68, fov: 20 };
/** In radii. From higher up, a planet would fill less than two thirds of a banner's width. */
const HIGH_ORBIT = 2;
/** Each altitude that is tried is this many times the one before. */
const CLIMB = 1.2;

export function horizonOf({ preset, surface }: Values): Changes {
  const { altitude, pitch, fov } = surface === 'atlas' || surface === 'dots' ? OVER_ATLAS : OVER_WORLD;
  return { altitude: altitudeText(altitude * radiusOf(preset), 2), pitch: String(pitch), fov: String(fov) };
}

type Height = Pick<Values, 'altitude' | 'pitch'>;

/** The design's own camera, and then ever higher ones, pitched so that the horizon stays where it is in the picture. */
export function climbOf({ altitude, pitch, preset }: Values): Height[] {
  const heights: Height[] = [{ altitude, pitch }];
  if (altitude === null) return heights;
  const radius = radiusOf(preset);
  // By the law of sines: the angle from straight down at which the eye sees ground that it meets at some pitch.
  const fromNadir = (height: number, degrees: number) =>
    Math.asin(Math.sin(degrees * RADIANS_PER_DEGREE) / (1 + height / radius));
  const belowHorizon = fromNadir(altitude, 90) - fromNadir(altitude, pitch);
  for (let exact = CLIMB * altitude; exact < HIGH_ORBIT * radius; exact *= CLIMB) {
    const height = Number(exact.toPrecision(2));
    const sine = (1 + height / radius) * Math.sin(Math.max(fromNadir(height, 90) - belowHorizon, 0));
    heights.push({ altitude: height, pitch: Math.round(Math.asin(sine) / RADIANS_PER_DEGREE) });
  }
  return heights;
}
