import { Matrix3, Vector2, Vector3, Vector4 } from 'three/webgpu';
import { references, WHITE } from './nodes.ts';

/** All that the planet shader knows about one planet. Lengths are in radii, angles in radians, colours linear. */
export const createUniforms = () => ({
  /** The quad's centre (xy) and half size (zw) in clip space, on a page. */
  frame: new Vector4(0, 0, 1, 1),
  /** In a three.js scene: the disc's x axis in view space (xy), and its radius toward the camera (z). */
  billboard: new Vector3(),
  /** Half the quad's size. */
  extent: new Vector2(1, 1),
  /** The size of one pixel. */
  pixel: 0.01,
  /** From view space to body space. */
  pose: new Matrix3(),

  albedo: WHITE,
  /** Texture units for each radian of longitude and of latitude. */
  mapScale: new Vector2(),
  /** The u at the disc's central meridian, wrapped. */
  mapShift: 0,
  /** The exponent of the pole correction. */
  pinch: 0,
  /** How far v stays from the map's top and bottom; 0 where v repeats. */
  poleMargin: 0,
  isTile: 0,
  limbDarkening: 0,

  polarMap: WHITE,
  polarColor: new Vector3(),
  polarSize: 0,
  /** Cosine and sine of the longitude at the disc's centre. */
  polarTurn: new Vector2(1, 0),

  normalMap: WHITE,
  /** Strength eastward and northward; the convention is in the sign of y. */
  normalScale: new Vector2(),
  /** Height, then its slope along u and along v. */
  terrain: WHITE,
  terrainLevel: 0,
  slopeScale: 0,
  /** Peak to valley as far as it is worth marching; 0 in flat mode. */
  amplitude: 0,
  occludes: 0,
  reliefSteps: 0,
  /** The ground that one step of a march may cover. */
  reliefStride: 1,
  /** The longitude at which relief has to be level: π where the map has a seam there, else beyond reach. */
  reliefEnd: 0,
  refines: 0,
  castsShadows: 0,

  nightMap: WHITE,
  specularMap: WHITE,
  seaGloss: 0,
  seaGlow: 0,
  cloudMap: WHITE,
  cloudShift: 0,
  /** 1 for a loaded cloud map, which lies as the colour map does; 0 for generated clouds. */
  cloudsFollowMap: 0,

  /** Toward the light, in view space. */
  light: new Vector3(0, 0, 1),
  sunlight: new Vector3(),
  ambient: 0,
  haloColor: new Vector3(),
  haloSize: 0,
  haloDensity: 0,
  absorption: 0,

  ringMap: WHITE,
  ringColor: new Vector3(),
  /** Inner and outer. */
  ringRadii: new Vector2(1, 2),
});

export type Uniforms = ReturnType<typeof createUniforms>;

export const planet = references(createUniforms());

/** The optional parts of the shader. Each set of them is one material, so a planet pays only for what it has. */
export interface Layers {
  polar: boolean;
  normalMap: boolean;
  terrain: boolean;
  night: boolean;
  specularMap: boolean;
  /** The colour map's alpha marks water or lava. */
  seas: boolean;
  clouds: boolean;
  rings: boolean;
}
