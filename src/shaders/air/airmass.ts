import { exp, If } from 'three/tsl';
import type { Float } from '../nodes.ts';
import { planet } from '../uniforms.ts';

const { x: thinning, y: bend, z: curve } = planet.airShape;

/**
 * How many times more air a ray crosses from the ground to space than a vertical one. `rise` is the sine of its
 * elevation, from 0 to 1. This is a fit to Chapman's function, which it follows within 5%.
 */
export const airmass = (rise: Float): Float => rise.add(bend).mul(rise).add(curve).inverseSqrt();

/** The air's density at a height, where that on the ground is 1. It goes on growing below the ground. */
export const densityAt = (height: Float): Float => exp(height.mul(thinning).negate().min(20));

/**
 * The airmass of a ray that starts at a height, and may point down. One that points at the ground crosses so much air
 * that no light is left, which makes the planet's shadow.
 */
export function airmassFrom(height: Float, rise: Float, density = densityAt(height)): Float {
  const mass = density.mul(airmass(rise.abs())).toVar();
  If(rise.lessThan(0), () => {
    const lowest = height.sub(rise.pow2().mul(0.5));
    mass.assign(densityAt(lowest).mul(curve.inverseSqrt()).mul(2).sub(mass));
  });
  return mass;
}
