import { RADIANS_PER_DEGREE } from '../../src/core/math.ts';
import { altitudeText } from '../../src/integrations/editing/camera.ts';
import type { Values } from '../../src/spec/parameters.ts';
import { radiusOf } from '../../src/spec/radius.ts';
import type { Changes } from './design.ts';

/** Cameras that look at a horizon. */

/** In radii: the space station's height above the Earth. Any world's horizon has the same curve from there. */
const LOW_ORBIT = 0.066;
/** In radii. A globe for data has no fine ground, so it is seen from where countries can be recognised. */
const ATLAS_ORBIT = 0.3;
/** In radii. From higher up, a planet no longer spans a banner. */
const HIGH_ORBIT = 1.2;
/** Each altitude that is tried is this many times the one before. */
const CLIMB = 1.3;

export const horizonOf = ({ preset, surface }: Values): Changes => ({
  altitude: altitudeText((surface === 'atlas' || surface === 'dots' ? ATLAS_ORBIT : LOW_ORBIT) * radiusOf(preset), 2),
  pitch: '75',
  fov: '30',
});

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
