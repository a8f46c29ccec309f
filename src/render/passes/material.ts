import { positionGeometry, varying, vec2, vec4 } from 'three/tsl';
import type { Material } from 'three/webgpu';
import { flatMaterial, OVER } from '../../shaders/material.ts';
import { PAGE_OUTPUT, planetColor } from '../../shaders/disc/planet.ts';
import { planet } from '../../shaders/uniforms.ts';
import { variantKey, type Variant } from '../../shaders/variant.ts';
import { PlanetMesh } from '../planet/planet-mesh.ts';
import { materialFor, type PassContext } from './pass.ts';
import type { PlanetOutput } from './planet-pass.ts';

/** The planet's shader, on a quad that covers the planet's part of the box. */
export function pageMaterial(variant: Variant): Material {
  const halfBox = planet.extent.div(planet.pixel);
  const inPixels = positionGeometry.xy.mul(planet.part.zw).add(planet.part.xy).add(1).mul(halfBox);
  // A GPU rounds vertices to as little as a sixteenth of a pixel, which would shift the picture. Whole pixels are exact.
  const corner = inPixels.round().div(halfBox).sub(1);
  const vertex = vec4(corner.mul(planet.frame.zw).add(planet.frame.xy), 0, 1);
  const tiles = variant.tiles ? planet.tiles.level(varying(corner.mul(vec2(0.5, -0.5)).add(0.5))) : undefined;
  const color = planetColor(varying(corner.mul(planet.extent).add(planet.offset)), variant, PAGE_OUTPUT, tiles);
  // Moons may lie behind the planet, and under a camera so may the Earth.
  const isOverOthers = variant.eclipses || variant.tiles || variant.projection.isOblique;
  return Object.assign(flatMaterial(vertex, color), isOverOthers && OVER);
}

/** The output of a planet or a moon that is drawn on an element's canvas. */
export const canvasOutput = (context: PassContext): PlanetOutput => ({
  keepsLastPicture: true,
  materialFor: (variant) => materialFor(context, variantKey(variant), () => new PlanetMesh(pageMaterial(variant))),
});
