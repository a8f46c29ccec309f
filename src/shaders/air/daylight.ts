import { vec3 } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import type { Variant } from '../variant.ts';
import { airShaderOf } from './load-air.ts';

// The light that reaches ground and clouds through a planet's air. `sunHeight` is the sine of the sun's elevation.

/**
 * The factor on direct sunlight, which is reddened at a low sun. In physical air, a cloud that gives its `height` in radii
 * stays lit after the sun has set on the ground, and then falls into the planet's shadow.
 */
export const sunColorAt = (sunHeight: Float, variant: Variant, height?: Float): Vec3 =>
  variant.soft ? vec3(1) : airShaderOf(variant).sunColorAt(sunHeight, height);

/** The sky's light on level ground, which also reaches into shadows. It is `undefined` under a halo, which gives none. */
export const skylightAt = (sunHeight: Float, sunlight: Vec3, variant: Variant): Vec3 | undefined =>
  variant.soft ? undefined : airShaderOf(variant).skylightAt?.(sunHeight).mul(sunlight).toVar();
