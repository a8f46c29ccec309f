import { Vector2, type Vector3 } from 'three/webgpu';
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { SUN_AT_LIMB } from '../../core/sun.ts';
import { sunOf } from '../../model/moons.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { sunRadiusOver } from '../../spec/sun-size.ts';
import { companionsOf } from '../moons/companions.ts';
import { sightingOf } from '../moons/sighting.ts';
import { focalLengthOf, vantageOf, type Vantage } from './vantage.ts';

/** With parallel rays: the sun's radius in planet radii, at the scale that puts a sun 15° off axis on the limb. */
const SUN_RADIUS = 0.018;
/** The cosine of the greatest angle from the line of sight at which a camera's sun is placed truly. */
const LEAST_AHEAD = 0.02;

/** A circle in the picture plane. */
export interface Circle {
  readonly centre: Vector2;
  readonly radius: number;
}

/**
 * Where the sun is drawn, before the air bends its light. A camera has it at its true place and size. Parallel rays would
 * leave it out of any box, so there it has a scale of its own. A flight goes from one to the other.
 */
export interface SunSpot extends Circle {
  /** The unit vector toward the sun, in view space. */
  readonly toSun: Vector3;
  /** The direction in which rays pass higher above the planet. */
  readonly upward: Vector2;
  /** How far the sun's centre is above the planet's outline, and the outline's radius of curvature there. */
  readonly gap: number;
  readonly limbRadius: number;
  /** The share of the sun that no moon hides, and the moon that hides the most. */
  readonly pastMoons: number;
  readonly moon: Circle | undefined;
}

/** The share of the sun that is not hidden by a body whose edge is `gap` from the sun's centre. */
export const shareBeside = (gap: number, radius: number): number => smoothstep(-radius, radius, gap);

function moonsBefore(frame: FrameState, sun: Circle): Pick<SunSpot, 'pastMoons' | 'moon'> {
  let [pastMoons, most] = [1, 0];
  let moon: Circle | undefined;
  for (const { positionIn } of companionsOf(frame)) {
    const sighting = sightingOf(positionIn(frame), vantageOf(frame.viewport));
    if (!sighting) continue;
    const own = { centre: new Vector2(sighting.x, sighting.y), radius: Math.sqrt(sighting.major * sighting.minor) };
    const covered = 1 - shareBeside(own.centre.distanceTo(sun.centre) - own.radius, sun.radius);
    const hidden = covered * Math.min((own.radius / sun.radius) ** 2, 1);
    pastMoons *= 1 - hidden;
    if (hidden > most) [most, moon] = [hidden, own];
  }
  return { pastMoons, moon };
}

function limbBelow(sun: Vector2, vantage: Vantage): Pick<SunSpot, 'upward' | 'gap' | 'limbRadius'> {
  const pixel = 1 / vantage.viewport.radius;
  const outwardAt = (right: number, up: number) => vantage.passageAt(sun.x + right * pixel, sun.y + up * pixel).outward;
  const slope = new Vector2(outwardAt(0.5, 0) - outwardAt(-0.5, 0), outwardAt(0, 0.5) - outwardAt(0, -0.5));
  const toLimb = pixel / Math.max(slope.length(), 1e-12);
  return {
    upward: slope.lengthSq() > 0 ? slope.normalize() : new Vector2(0, 1),
    gap: (outwardAt(0, 0) - 1) * toLimb,
    limbRadius: (toLimb * Math.tan(vantage.horizon)) / vantage.horizon,
  };
}

export const sunSpotOf = memoize((frame: FrameState): SunSpot => {
  const { values, viewport } = frame;
  const { width, height, radius: scale, perspective } = viewport;
  const vantage = vantageOf(viewport);
  const toSun = vantage.inView(sunOf(values, viewport));
  const across = new Vector2(toSun.x, toSun.y);
  const focalLength = focalLengthOf(frame) / scale / Math.max(-toSun.z, LEAST_AHEAD);
  const centre = across
    .clone()
    .divideScalar(SUN_AT_LIMB)
    .sub(vantage.place)
    .lerp(across.clone().multiplyScalar(focalLength), perspective);
  // In a close view the sun's size is limited by the box, which it would otherwise fill.
  const usualRadius = clamp(SUN_RADIUS * scale, 1.5, 0.011 * Math.max(width, height)) / scale;
  const radius = mix(usualRadius, sunRadiusOver(values.preset) * focalLength, perspective);

  return { centre, radius, toSun, ...limbBelow(centre, vantage), ...moonsBefore(frame, { centre, radius }) };
});
