import { Matrix3, Vector3, type Texture } from 'three/webgpu';
import { axesOf } from '../../geo/pose.ts';
import type { Vector } from '../../core/math.ts';
import { writeRotation } from '../../shaders/camera-uniforms.ts';
import { WHITE } from '../../shaders/nodes.ts';
import { MAX_SHADOWS, type Uniforms } from '../../shaders/uniforms.ts';
import type { OrbitPosition } from '../../model/moons.ts';

// How a planet and its moons light and shade each other. Lengths are in planet radii, directions in view space.

/** A planet's rings, as far as they shade its moons. */
export interface Rings {
  readonly radii: readonly [inner: number, outer: number];
  /** The strip that holds the rings' opacity. */
  readonly texture: Texture;
  /** The strip's outward direction in u and v, and then 1 if its red channel holds opacity too. */
  readonly axis: Vector;
}

/** The light that reaches one body: a planet or one of its moons. */
export interface Lighting {
  readonly body: OrbitPosition;
  /** The planet, and then its moons. */
  readonly family: readonly [planet: OrbitPosition, ...moons: OrbitPosition[]];
  /** The direction to the sun, or `null` for a moon that orbits a star and is lit by it. */
  readonly toSun: Vector | null;
  /** The sun's angular radius, which sets how soft a shadow's edge is. */
  readonly sunRadius: number;
  readonly parentRings?: Rings | undefined;
}

const toBody = new Matrix3();
const offset = new Vector3();
const sun = new Vector3();

/** How much a shadow's penumbra may widen for each unit of distance. */
const PENUMBRA_SPREAD = 0.05;

/** Derives the light of the sphere that a flattened planet is stretched into. Call it whenever `light` changes. */
export function writeBallLight({ ballLight, light, polarRadius }: Uniforms): void {
  ballLight.set(light.x, light.y / polarRadius, light.z).normalize();
}

/** Lists the bodies that stand between this one and the sun. It reads `toBody` and `sun`. */
function writeShadows(uniforms: Uniforms, { body, family }: Lighting): void {
  for (const { centre, radius, flattening } of family) {
    offset.set(centre[0] - body.centre[0], centre[1] - body.centre[1], centre[2] - body.centre[2]);
    const sunward = offset.dot(sun);
    const offAxis = Math.sqrt(Math.max(offset.lengthSq() - sunward ** 2, 0));
    const isNear = sunward > 0 && offAxis < radius + body.radius + PENUMBRA_SPREAD * sunward;
    if (!isNear || uniforms.shadowCount === MAX_SHADOWS) continue;
    const { x, y, z } = offset.applyMatrix3(toBody);
    uniforms.shadows[uniforms.shadowCount++]?.set(x, y, z, radius * (1 - flattening / 2)).divideScalar(body.radius);
  }
}

/** Describes the parent's rings in a moon's own space. It reads `toBody`. */
function writeRingShadow(uniforms: Uniforms, { body, family: [parent] }: Lighting, rings: Rings): void {
  const [right, up, front] = axesOf(parent.tilt, parent.latitude);
  uniforms.parentPole.set(right[1], up[1], front[1]).applyMatrix3(toBody);
  uniforms.parentCentre
    .set(...body.centre)
    .divideScalar(-body.radius)
    .applyMatrix3(toBody);
  uniforms.parentRingRadii.set(...rings.radii).divideScalar(body.radius);
  uniforms.parentRingAxis.set(...rings.axis);
}

/** Without `lighting` the planet keeps the light of its own attributes, and nothing shades it. */
export function writeLighting(uniforms: Uniforms, lighting: Lighting | undefined): void {
  uniforms.shadowCount = 0;
  if (!lighting) return;
  const { body, toSun, parentRings } = lighting;
  writeRotation(toBody, axesOf(body.tilt, body.latitude));
  if (toSun) sun.set(...toSun);
  else sun.set(...body.centre).negate();
  uniforms.light.copy(sun.normalize()).applyMatrix3(toBody);
  writeBallLight(uniforms);
  uniforms.sunRadius = lighting.sunRadius;
  if (toSun) writeShadows(uniforms, lighting);
  uniforms.parentRings = parentRings?.texture ?? WHITE;
  if (parentRings) writeRingShadow(uniforms, lighting, parentRings);
  else uniforms.parentRingRadii.setScalar(0);
}
