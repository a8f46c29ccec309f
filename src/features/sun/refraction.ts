import type { Vector3 } from 'three/webgpu';
import { clamp, mix } from '../../core/math.ts';
import type { AirUniforms } from '../../shaders/air/uniforms.ts';
import { gasAlong } from '../sky/air.ts';
import type { SunSpot } from '../sky/sun-spot.ts';
import type { Vantage } from '../sky/vantage.ts';

// Air bends a ray toward the ground, and a low ray more than a high one. So from orbit the sun shows while it is still a
// degree below the horizon, and is squeezed to a seventh of its height. Lengths are in the picture plane.

/** In radians: how far the Earth's air bends a ray that grazes the ground, on its way in and out. */
const EARTH_BEND = 0.0203;
/** The optical depth of the Earth's gas for green light. Other airs bend in proportion, up to twice as much. */
const EARTH_DEPTH = 0.108;
const HALVINGS = 24;

/** The bottom or the top of the part of the sun that shows. */
export interface SunEdge {
  /** Its height above the sun's true centre, and how much of that is due to the air. */
  readonly level: number;
  readonly lift: number;
  /** The eye in the space of the ray to it. */
  readonly origin: Vector3;
}

export interface RisingSun {
  readonly low: SunEdge;
  readonly high: SunEdge;
  /** The area that shows, as a share of the round disc's. */
  readonly share: number;
}

/** The angle by which a ray is bent between the eye and space. */
const bendOf = (origin: Vector3, air: AirUniforms): number =>
  EARTH_BEND * Math.min((air.airDepth.y * air.gasShare.y) / EARTH_DEPTH, 2) * gasAlong(origin, air);

/** The share of a disc's area that lies above a chord, which is `level` radii above its centre. */
const areaAbove = (level: number): number => (Math.acos(level) - level * Math.sqrt(1 - level ** 2)) / Math.PI;

/** Returns `undefined` if the planet hides all of the sun. `air` has the planet's uniforms, if its air is physical. */
export function risingSunOf(spot: SunSpot, vantage: Vantage, air: AirUniforms | undefined): RisingSun | undefined {
  const { centre, upward, radius, gap } = spot;
  const { convergence, perspective } = vantage.viewport;
  const edgeAt = (level: number): SunEdge => {
    const { origin } = vantage.passageAt(centre.x + upward.x * level, centre.y + upward.y * level);
    // The shader takes the lift's logarithm, so it is never 0.
    return { level, origin, lift: 1e-6 * radius + (air ? (bendOf(origin, air) * perspective ** 2) / convergence : 0) };
  };
  const horizon = edgeAt(-gap);
  const hidden = clamp((horizon.level - horizon.lift) / radius, -1, 1);
  if (hidden > 0.999) return undefined;

  /** Where the part of the disc that is truly at this level appears. */
  const appearanceOf = (trueLevel: number): SunEdge => {
    let [below, above] = [Math.max(trueLevel, horizon.level), trueLevel + horizon.lift];
    for (let step = 0; step < HALVINGS; step++) {
      const { level, lift } = edgeAt(mix(below, above, 0.5));
      if (level - lift < trueLevel) below = level;
      else above = level;
    }
    return edgeAt(above);
  };
  const [low, high] = [hidden > -1 ? horizon : appearanceOf(-radius), appearanceOf(radius)];
  return { low, high, share: (areaAbove(hidden) * (high.level - low.level)) / (radius * (1 - hidden)) };
}
