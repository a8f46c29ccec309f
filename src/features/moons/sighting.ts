import { Matrix3, type Vector3 } from 'three/webgpu';
import type { OrbitPosition } from '../../model/moons.ts';
import type { Vantage } from '../sky/vantage.ts';

/** The moon must lie this many of its radii in front of the eye, or its outline would be far larger than any box. */
const LEAST_DEPTH = 1.02;

/** How a moon appears. Lengths are in the picture plane. Away from the line of sight, a sphere's outline is an ellipse. */
export interface Sighting {
  readonly x: number;
  readonly y: number;
  /** Half the outline's length along the line from the place looked at, and half its width across that line. */
  readonly major: number;
  readonly minor: number;
  /** The unit vector from the moon to the eye, in view space. */
  readonly toEye: Vector3;
}

/** Returns `undefined` for a moon that is beside or behind the eye. */
export function sightingOf({ centre, radius }: OrbitPosition, vantage: Vantage): Sighting | undefined {
  const inView = vantage.inView(centre);
  const toEye = vantage.toEye(inView);
  const [depth, size] = [toEye.z, radius * vantage.viewport.convergence];
  if (depth < LEAST_DEPTH * size) return undefined;
  // The cone of rays that touch the sphere, cut by the picture plane.
  const squeeze = depth ** 2 - size ** 2;
  const { x, y } = inView.sub(vantage.place).multiplyScalar(depth / squeeze);
  const major = (radius * Math.sqrt(toEye.lengthSq() - size ** 2)) / squeeze;
  return { x, y, major, minor: radius / Math.sqrt(squeeze), toEye: toEye.normalize() };
}

/** The least rotation of view space that makes a sighted moon face the viewer. */
export function turnToward({ toEye: { x, y, z } }: Sighting): Matrix3 {
  const bend = 1 / (1 + z);
  return new Matrix3().set(1 - x * x * bend, -x * y * bend, -x, -x * y * bend, 1 - y * y * bend, -y, x, y, z);
}

/** The radius that a moon would have in the picture plane if the camera were turned to it. */
export const apparentRadiusOf = ({ centre, radius }: OrbitPosition, vantage: Vantage): number =>
  radius / vantage.toEye(vantage.inView(centre)).length();

/** The eye in the space of the ray to the middle of the part of a moon that is above the horizon. */
export function originToward({ x, y, minor }: Sighting, vantage: Vantage): Vector3 {
  const { origin } = vantage.passageAt(x, y);
  const spread = Math.max(origin.z, 0) * minor * vantage.viewport.convergence;
  const hidden = origin.z > 0 ? Math.max(1 - (origin.x - spread), 0) : 0;
  return origin.setX(origin.x + hidden / 2);
}
