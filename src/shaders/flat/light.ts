import { dot, float, mix, smoothstep, sRGBTransferEOTF, vec3 } from 'three/tsl';
import { cloudsOver } from '../disc/clouds.ts';
import { surfaceAt } from '../disc/ground.ts';
import { groundChart, lookupAt } from '../disc/mapping.ts';
import { patchAt } from '../disc/sphere.ts';
import type { Tiles } from '../disc/tiles.ts';
import type { Float, Vec3 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { UP } from './flat-map.ts';

// A flat map shows its own colours at full strength, unless the sun gives it a night.

/** Slopes are shaded from the north-west, as in an atlas. The direction is east, north and up. */
const LAMP = vec3(-0.5, 0.5, Math.SQRT1_2);
/** The light that is left at night, without and with `soft` shading. The coasts still show in it. */
const NIGHT = [0.035, 0.25] as const;

/** The sine of the sun's elevation. A map with no sun has a zero vector for it, and has noon everywhere. */
const sunHeightAt = (up: Vec3, toSun: Vec3): Float => dot(up, toSun).add(dot(toSun, toSun).oneMinus());

/** The share of its colour that the ground shows. The light fades through twilight, which ends 12° after sunset. */
export function daylightAt(up: Vec3, toSun: Vec3, ambient: Float, softness: Float): Float {
  const day = smoothstep(-0.2, 0.08, sunHeightAt(up, toSun)).pow2();
  return mix(mix(...NIGHT, softness).max(ambient.min(1)), 1, day);
}

/** The linear colour that a picture stores as these numbers. */
const asStored = (numbers: Vec3) => sRGBTransferEOTF(numbers) as Vec3;

/** The linear colour of the ground and its clouds. Without `shadesSlopes` it is just the colour map's. */
export function mapLight(ray: ViewRay, variant: Variant, tiles: Tiles | undefined, shadesSlopes: boolean): Vec3 {
  const patch = patchAt(ray, UP, false);
  const lookup = lookupAt(patch, groundChart(variant));
  const sunHeight = sunHeightAt(patch.up, planet.light);
  const { albedo, normal, emission, terrain } = surfaceAt(patch, lookup, sunHeight, variant, tiles);
  if (variant.heights) return asStored(vec3(terrain?.r ?? float(0.5)));
  if (variant.normals) return asStored(normal.mul(0.5).add(0.5));
  const daylight = daylightAt(patch.up, planet.light, planet.ambient, float(Number(variant.soft))).toVar();
  const relief = shadesSlopes ? dot(normal, LAMP).div(LAMP.z).max(0.15) : 1;
  const ground = albedo.mul(relief).mul(daylight).add(emission);
  return variant.cloudMap ? mix(ground, vec3(daylight), cloudsOver(patch, LAMP, UP, variant).cover) : ground;
}
