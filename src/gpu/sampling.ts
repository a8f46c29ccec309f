import {
  ClampToEdgeWrapping,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type Texture,
} from 'three/webgpu';

/** With `mapping="auto"`, a map with a wider aspect ratio than this is taken as equirectangular. */
export const EQUIRECT_ASPECT = 1.5;

export type MapTexture = Texture<{ width: number; height: number }>;

export const aspectOf = (map: MapTexture): number => map.image.width / map.image.height;

/**
 * Sets up a map's wrapping and filtering. Its top row stays at v = 0, the one orientation that both back ends agree on.
 */
export function sampleOnGlobe<T extends Texture>(map: T, aspect: number): T {
  map.flipY = false;
  map.wrapS = RepeatWrapping;
  // An equirectangular map's poles must not bleed into each other at any mip level. If it repeats, the shader does
  // that.
  map.wrapT = aspect > EQUIRECT_ASPECT ? ClampToEdgeWrapping : RepeatWrapping;
  map.magFilter = LinearFilter;
  map.minFilter = LinearMipmapLinearFilter;
  map.anisotropy = 8;
  return map;
}
