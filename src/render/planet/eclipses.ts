import { Matrix3, Vector3 } from 'three/webgpu';
import { axesOf, type Pose } from '../../geo/projection.ts';
import { timesAfter } from '../../model/clock.ts';
import type { Vector } from '../../core/math.ts';
import { writeRotation } from '../../shaders/camera-uniforms.ts';
import { WHITE } from '../../shaders/nodes.ts';
import { MAX_SHADOWS, type Uniforms } from '../../shaders/uniforms.ts';
import type { OrbitPosition } from '../../worlds/moons.ts';
import type { FrameState } from './frame-state.ts';
import { writeBallLight } from './uniform-values.ts';

const toBody = new Matrix3();
const offset = new Vector3();
const sun = new Vector3();

/** Room for a penumbra, for each unit of distance. */
const SPREAD = 0.05;

/** A moon's frame as it stands in its orbit, at its parent's time. */
export const frameInOrbit = (frame: FrameState, { tilt, latitude, longitude }: Pose, time: number): FrameState => ({
  ...frame,
  viewport: { ...frame.viewport, tilt, latitude, longitude },
  times: timesAfter(time, frame.values),
});

/**
 * Lights one body of a planet's family, and lists the others that may shade it. `light` is in view space, or `null`
 * where it comes from a star at the centre.
 */
export function writeShadows(
  uniforms: Uniforms,
  body: OrbitPosition,
  family: readonly OrbitPosition[],
  light: Vector | null,
): void {
  writeRotation(toBody, axesOf(body.tilt, body.latitude));
  if (light) sun.set(...light);
  else sun.set(...body.centre).negate();
  uniforms.light.copy(sun.normalize()).applyMatrix3(toBody);
  writeBallLight(uniforms);
  uniforms.shadowCount = 0;
  for (const { centre, radius, flattening } of light ? family : []) {
    offset.set(centre[0] - body.centre[0], centre[1] - body.centre[1], centre[2] - body.centre[2]);
    const sunward = offset.dot(sun);
    const offAxis = Math.sqrt(Math.max(offset.lengthSq() - sunward ** 2, 0));
    const isNear = sunward > 0 && offAxis < radius + body.radius + SPREAD * sunward;
    if (!isNear || uniforms.shadowCount === MAX_SHADOWS) continue;
    const { x, y, z } = offset.applyMatrix3(toBody);
    uniforms.shadows[uniforms.shadowCount++]?.set(x, y, z, radius * (1 - flattening / 2)).divideScalar(body.radius);
  }
}

/** Tells a moon of its parent's rings, by the parent's uniforms. With `null` there are none. */
export function writeRingShade(uniforms: Uniforms, moon: OrbitPosition, parent: Pose, rings: Uniforms | null): void {
  uniforms.parentRingRadii.setScalar(0);
  if (!rings || rings.ringTexture === WHITE) return;
  writeRotation(toBody, axesOf(moon.tilt, moon.latitude));
  const [right, up, front] = axesOf(parent.tilt, parent.latitude);
  uniforms.parentPole.set(right[1], up[1], front[1]).applyMatrix3(toBody);
  uniforms.parentCentre
    .set(...moon.centre)
    .divideScalar(-moon.radius)
    .applyMatrix3(toBody);
  uniforms.parentRingRadii.copy(rings.ringRadii).divideScalar(moon.radius);
  const hasOpacities = rings.ringOpacityMap !== WHITE;
  const { x, y, z, w } = rings.ringAxes;
  uniforms.parentRings = hasOpacities ? rings.ringOpacityMap : rings.ringTexture;
  uniforms.parentRingAxis.set(hasOpacities ? z : x, hasOpacities ? w : y, Number(hasOpacities));
}
