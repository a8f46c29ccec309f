import { pointOf } from '../geo/globe.ts';
import { axesOf, viewAxesOf, type Pose } from '../geo/pose.ts';
import { direction, dot, RADIANS_PER_DEGREE, type Vector } from '../core/math.ts';
import { randomFor } from '../core/random.ts';
import { settingsOf } from '../spec/complete.ts';
import type { Values } from '../spec/parameters.ts';
import { laneOf, orbitOf, type PlanetSettings } from '../spec/settings.ts';

/**
 * Generates a planet's moons and computes their orbits. Lengths are in the parent's radii, and directions in view
 * space, as it would be with no pitch or heading.
 */

const KINDS: readonly Partial<Values>[] = [
  { preset: 'moon' },
  { preset: 'ice' },
  { preset: 'desert', palette: ['#6b4a22', '#c9892e', '#e6c85c', '#f4ecc0'] },
  { preset: 'moon', palette: ['#4a3c32', '#7d6a58', '#b3a28c', '#f2ece0'] },
  { preset: 'desert' },
];

/**
 * The values of the moons that the `moons` attribute generates. Raising the count does not change the earlier moons.
 */
export function generatedMoons(parent: Values): Partial<Values>[] {
  const random = randomFor(parent.seed, 'moons');
  const [firstKind, firstPhase] = [Math.floor(random(0, KINDS.length)), random(-75, -20)];
  return Array.from({ length: parent.moons }, (_, index) => {
    const radius = random(0.075, 0.14);
    return {
      ...KINDS[(firstKind + index) % KINDS.length],
      seed: `${parent.seed} ${index}`,
      haloSize: 0,
      polarSize: 0,
      reliefMode: 'flat' as const,
      radius,
      orbit: laneOf(parent, index) - radius,
      // Steps of the golden angle spread the moons evenly around the planet.
      phase: firstPhase + 137.5 * index + random(-20, 20),
      inclination: random(-6, 6),
    };
  });
}

/**
 * A moon's settings, with the light and the defaults that come from its parent. `index` is its position in the `moon`
 * slot.
 */
export function underParent(
  moon: PlanetSettings,
  { values: parent, files }: Pick<PlanetSettings, 'values' | 'files'>,
  index: number,
): PlanetSettings {
  const { lightColor, lightIntensity, ambient, paused, assets } = parent;
  const light = parent.surface === 'star' ? { ambient: 0.04 } : { lightColor, lightIntensity, ambient };
  const orbit = orbitOf(parent, moon.values, index);
  const values = {
    ...moon.values,
    ...(moon.values.surface !== 'star' && light),
    orbit,
    // Kepler's third law.
    period: moon.values.period ?? 14 * orbit ** 1.5,
    paused,
    assets: moon.values.assets ?? assets,
    sun: null,
    moons: 0,
  };
  const ownFiles = { ...moon.files, assets: moon.files.assets ?? files.assets };
  return { ...moon, values, files: ownFiles, children: [], isMoon: true };
}

/** The settings of all of a planet's moons: the generated ones, and then those in the `moon` slot. */
export function moonsOf(parent: PlanetSettings): PlanetSettings[] {
  const generated = generatedMoons(parent.values).map(settingsOf);
  return [...generated, ...(parent.children ?? [])].map((moon, index) =>
    underParent(moon, parent, index - generated.length),
  );
}

/** A moon's position, size and orientation at one moment. */
export interface OrbitPosition extends Pose {
  readonly centre: Vector;
  readonly radius: number;
}

/**
 * Where a moon is at `time`. It shares its parent's axis, and keeps one face to the parent unless it has its own
 * `spin`.
 */
export function orbitPositionOf({ values, given }: PlanetSettings, parent: Pose, time: number): OrbitPosition {
  const { orbit, period, phase, inclination, radius, flattening } = values;
  const angle = phase + (period ? (360 * time) / period : 0);
  const [across, , front] = direction(angle, 0);
  const lean = inclination * RADIANS_PER_DEGREE;
  const place = {
    latitude: Math.asin(across * Math.sin(lean)) / RADIANS_PER_DEGREE,
    longitude: Math.atan2(across * Math.cos(lean), front) / RADIANS_PER_DEGREE,
  };
  const { tilt, latitude } = parent;
  return {
    centre: pointOf(place, { tilt, latitude, longitude: 0, flattening: 0 }, (orbit ?? 1) - 1),
    radius,
    flattening,
    tilt: tilt + (given.tilt ?? 0),
    latitude: given.latitude ?? latitude,
    longitude: (given.longitude ?? 0) + (given.spin === undefined ? 180 - angle : -given.spin * time),
  };
}

/** The unit vector toward the sun. */
export function sunOf({ sun, lightAzimuth, lightElevation }: Values, pose: Pose): Vector {
  const { tilt, latitude, longitude, pitch, heading } = pose;
  if (sun) return pointOf({ latitude: sun[0], longitude: sun[1] }, { tilt, latitude, longitude, flattening: 0 });
  const light = direction(lightAzimuth, lightElevation);
  if (!pitch && !heading) return light;
  // The light's angles are measured from the camera's own axes.
  const camera = viewAxesOf(pose);
  return axesOf(tilt, latitude).map((axis) =>
    dot(light, camera.map((own) => dot(own, axis)) as unknown as Vector),
  ) as unknown as Vector;
}

/**
 * True if the planet and its rings should be drawn in front of the moon where they overlap on screen. `eyeSide` is
 * positive if the eye is north of the rings.
 */
export function isBehind(
  { centre: [x, y, z], radius }: OrbitPosition,
  { tilt, latitude }: Pose,
  eyeSide: number,
): boolean {
  const [east, north, front] = pointOf({ latitude: 90, longitude: 0 }, { tilt, latitude, longitude: 0, flattening: 0 });
  const overRings = (x * east + y * north + z * front) * Math.sign(eyeSide);
  return Math.hypot(x, y) > 1 + radius && Math.abs(overRings) > radius ? overRings < 0 : z < 0;
}

/** The parent planet as an `OrbitPosition`, so that it can be handled like its moons. */
export const primaryPosition = ({ tilt, latitude, longitude, flattening }: Pose): OrbitPosition => ({
  centre: [0, 0, 0],
  radius: 1,
  tilt,
  latitude,
  longitude,
  flattening,
});
