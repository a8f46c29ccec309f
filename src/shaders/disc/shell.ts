import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

// All the ground lies in a shell between these two radii. Without relief, both are 1.

export const peakRadius = planet.amplitude.mul(0.5).add(1);
export const valleyRadius = planet.amplitude.mul(-0.5).add(1);

/** Where a view ray meets the ground. */
export interface Sight {
  /** The direction of the hit from the planet's centre, in ray space. */
  normal: Vec3;
  coverage: Float;
}
