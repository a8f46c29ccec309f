import {
  ClampToEdgeWrapping,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type Texture,
} from 'three/webgpu';

/** With `mapping="auto"`, a map wider than this is equirect. */
export const EQUIRECT_ASPECT = 1.5;

export type MapTexture = Texture<{ width: number; height: number }>;

export const aspectOf = (map: MapTexture): number => map.image.width / map.image.height;

/** Every map keeps its top row at v = 0, which is the one orientation that both back ends agree on. */
export function sampleOnGlobe<T extends Texture>(map: T, aspect: number): T {
  map.flipY = false;
  map.wrapS = RepeatWrapping;
  // A wide map has poles, which must not bleed into each other at any mip level. The shader repeats it when asked.
  map.wrapT = aspect > EQUIRECT_ASPECT ? ClampToEdgeWrapping : RepeatWrapping;
  map.magFilter = LinearFilter;
  map.minFilter = LinearMipmapLinearFilter;
  map.anisotropy = 8;
  return map;
}
