import { vec3 } from 'three/tsl';
import type { Vector3 } from 'three/webgpu';
import type { PlanetView } from '../../render/passes/pass.ts';
import { createAirUniforms, type AirUniforms } from '../../shaders/air/uniforms.ts';
import type { Vec3 } from '../../shaders/nodes.ts';

// What the sun, the stars and the moons need to know of the air that a camera sees them through.

/** The share of light from space that the air lets through, given the eye in ray space. See `AirShader`. */
export type Transmittance = (origin: Vec3) => Vec3;

/** The air of a planet that has none, or whose air is only a halo. */
export const CLEAR: Transmittance = () => vec3(1);

export const transmittanceOf = ({ mesh }: PlanetView): Transmittance => mesh.air?.transmittanceAlong ?? CLEAR;

/** The uniforms of a planet's air, if that has layers. */
export const airOf = (planet: PlanetView): AirUniforms | undefined =>
  transmittanceOf(planet) === CLEAR ? undefined : planet.mesh.uniforms;

const AIR_NAMES = Object.keys(createAirUniforms()) as (keyof AirUniforms)[];

/** Gives a mesh the uniforms that a `Transmittance` reads. */
export function shareAir(uniforms: AirUniforms, air: AirUniforms | undefined): void {
  if (air) for (const name of AIR_NAMES) Object.assign(uniforms, { [name]: air[name] });
}

/** The gas between the eye and space, as a share of that on a ray which grazes the ground on its way in and out. */
export function gasAlong(origin: Vector3, { layerThinning: { x: thinning } }: AirUniforms): number {
  const grazing = (radius: number) => Math.exp(-Math.max(radius - 1, 0) * thinning);
  // For an eye in the air: the part of the ray that rises from the eye's height.
  const fromEye = grazing(origin.length()) / 2 / Math.hypot(1, origin.z * Math.sqrt((Math.PI / 2) * thinning));
  return origin.z > 0 ? grazing(origin.x) - fromEye : fromEye;
}

/** Dims and reddens light by the gas along a ray. */
export function dimByGas(light: Vector3, origin: Vector3, air: AirUniforms): void {
  const airmass = gasAlong(origin, air) * Math.sqrt(2 * Math.PI * air.layerThinning.x);
  const depths = air.airDepth.clone().multiply(air.gasShare).multiplyScalar(airmass);
  light.set(light.x * Math.exp(-depths.x), light.y * Math.exp(-depths.y), light.z * Math.exp(-depths.z));
}
