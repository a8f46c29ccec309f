import { Matrix3, Vector2, Vector3, Vector4 } from 'three/webgpu';
import { COLOR_NAMES } from '../spec/parameters.ts';
import { createAirUniforms } from './air/uniforms.ts';
import { createEyeUniforms, createFlatUniforms } from './camera-uniforms.ts';
import { references, WHITE } from './nodes.ts';
import { OPTIONAL_MAP_NAMES } from './variant.ts';

const oneEach = <Name extends string, T>(names: readonly Name[], create: () => T) =>
  Object.fromEntries(names.map((name) => [name, create()])) as Record<Name, T>;

export const MAX_SHADOWS = 8;
export const SWATCH_SCALES = 7;

/**
 * The uniforms of one planet. Lengths are in radii, angles in radians, and colours linear. geo/pose.ts explains body
 * space, view space and "the ball".
 */
export const createUniforms = () => ({
  ...oneEach(COLOR_NAMES, () => new Vector3()),
  ...oneEach(OPTIONAL_MAP_NAMES, () => WHITE),

  /** The centre (xy) and half size (zw) of the planet's box in clip space, when it is drawn on a page. */
  frame: new Vector4(0, 0, 1, 1),
  /** The centre (xy) and half size (zw) of the quad within the box. A moon covers only a part of it. */
  part: new Vector4(0, 0, 1, 1),
  /** In a three.js scene: the disc's x axis in view space (xy), and its radius toward the camera (z). */
  billboard: new Vector3(),
  /** The box's centre in the picture plane, and half its size. */
  offset: new Vector2(),
  extent: new Vector2(1, 1),
  /** The size of one pixel. */
  pixel: 0.01,
  /** From view space to body space, for the ball that a flattened planet is stretched into. */
  pose: new Matrix3(),
  /** The planet's radius along its axis. */
  polarRadius: 1,
  /** Where the stretch of the disc into a circle takes a step to the right (xy) and a step up (zw). */
  stretch: new Vector4(1, 0, 0, 1),
  ...createEyeUniforms(),
  ...createFlatUniforms(),

  albedo: WHITE,
  /** The ground's opacity, which is below 1 for an atlas's translucent sea. */
  opacity: 1,
  /** Texture units for each radian of longitude and of latitude. */
  mapScale: new Vector2(),
  /** The map's u at the meridian that faces the viewer, wrapped to 0 to 1. */
  mapShift: 0,
  /** The exponent by which a tiling map is stretched toward the poles, to offset its pinching there. */
  pinch: 0,
  /** How far v stays from the map's top and bottom; 0 where v repeats. */
  poleMargin: 0,
  isTile: 0,
  /** The greatest width and height among the maps that `Lookup.readBroad()` is used for. */
  broadMapSize: new Vector2(),
  limbDarkening: 0,
  /** How far every other band of the colour map has drifted, in u. */
  bandShift: 0,
  landPalette: WHITE,
  seaPalette: WHITE,

  /** Finer maps of the ground in view. `detailFrame` rotates body space to their region's; see disc/detail.ts. */
  detailAlbedo: WHITE,
  detailTerrain: WHITE,
  detailLevel: 0,
  detailFrame: new Matrix3(),
  detailBounds: new Vector4(),
  cloudDetail: WHITE,
  cloudDetailFrame: new Matrix3(),
  cloudDetailBounds: new Vector4(),
  /** The angle that one texel of `cloudDetail` spans. */
  cloudDetailTexel: 1,
  /** Clouds with height (see shaders/clouds/): their patterns, their weather map, and the rotation from body space to those. */
  cloudWeather: WHITE,
  cloudPatterns: WHITE,
  cloudFrame: new Matrix3(),
  /**
   * How far they replace the flat clouds (x), their headroom (y), the km in a texel of their map (z), and the
   * opacity of the cumulus that is added over green land (w).
   */
  cloudLayer: new Vector4(),

  /** From 0 to 1: how much of a close view's invented detail shows. close/scales.ts explains the swatches' uniforms. */
  closeness: 0,
  swatch: WHITE,
  secondSwatch: WHITE,
  swatchAnchor: new Vector3(1, 1, 1),
  swatchScales: Array.from({ length: SWATCH_SCALES }, () => new Vector4()),
  swatchRelief: 1,
  /** A mask of the Earth's land in view: its south-west corner (xy), and 1 over its size (zw). */
  coasts: WHITE,
  coastBounds: new Vector4(),
  /** The angle of a texel of that mask (x), and the mip level whose texels are as wide as the shallows (y). */
  coastTexel: new Vector2(1, 0),

  /**
   * The tiles in view, composited at the box's size in linear premultiplied colour. `tileShare` is 0 until they load.
   */
  tiles: WHITE,
  tileShare: 0,
  /** From 0 to 1: how much tiles show in their own colours, without lighting, clouds or atmosphere. */
  closeUp: 0,
  /** If 1, only the ground that has tiles is drawn. */
  tilesOnly: 0,

  polarSize: 0,
  /** The cosine and sine of the longitude that faces the viewer. */
  polarTurn: new Vector2(1, 0),
  /** The octaves of noise in a rocky world's caps. If `hasIceMap` is 1, that noise can be read from `iceMap`. */
  iceOctaves: 2,
  hasIceMap: 0,
  iceMap: WHITE,

  /** The normal map's strength eastward (x) and northward (y). y is negative for the DirectX convention. */
  normalScale: new Vector2(),
  /** Height (r), its slopes along u (g) and v (b), and its steepness (a). */
  terrain: WHITE,
  terrainLevel: 0,
  slopeScale: 0,
  /** The height from valley to peak for ray marching. It is 0 where relief is flat or smaller than a pixel. */
  amplitude: 0,
  reliefSteps: 0,
  /** The distance over the ground that one step of a ray march may cover. */
  reliefStride: 1,
  /**
   * The longitude at which relief must be level: π if the map has a seam there, otherwise a value that is never
   * reached.
   */
  reliefEnd: 0,
  /**
   * The factor (x) and the addend (y) that turn the terrain map's steepness into a slope at the equator, and how much
   * steepness the globe's curve takes from ground that is not nearby (z). x is 0 if the steepness cannot be used.
   */
  steepness: new Vector3(),
  refines: 0,
  castsShadows: 0,
  /** For shadows without ray marching: the height from valley to peak, and the longest shadow, which is 0 for none. */
  shadowRelief: 0,
  shadowReach: 0,

  /** The offset into the noise that the seed selects. */
  seedOrigin: new Vector3(),
  /** The phases of a star's slow (x) and quick (y) changes. `spots` is its amount of sunspots, from 0 to 1. */
  boiling: new Vector2(),
  spots: 0,

  seaGlow: 0,
  cloudShift: 0,
  /** 1 for a loaded cloud map, which is mapped like the colour map; 0 for generated clouds. */
  cloudsFollowMap: 0,

  /** Body-space directions toward the viewer, toward the sun, and toward the sun as seen from the ball. */
  eye: new Vector3(0, 0, 1),
  light: new Vector3(0, 0, 1),
  ballLight: new Vector3(0, 0, 1),
  /** The sun's colour and brightness, already multiplied by the `gain` of the view's `Exposure`. */
  sunlight: new Vector3(),
  /** The `night` and the `lamps` of that exposure. */
  nightExposure: 1,
  lampExposure: 1,
  ambient: 0,
  /** The ambient light, plus earthshine on the Moon. */
  skylight: new Vector3(),
  /** The brightest possible light on the ground, at least 1. Tone mapping brings it down to white. */
  white: 1,
  /** The share of a shadow's darkness that `soft` shading takes away. */
  shadowLift: 0,
  isPageLight: 0,
  /** Bodies that may eclipse the sun: their centres in body space (xyz), and their radii (w). */
  shadows: Array.from({ length: MAX_SHADOWS }, () => new Vector4()),
  shadowCount: 0,
  /** The sun's angular radius, for the soft edges of those shadows. */
  sunRadius: 0,
  haloSize: 0,
  haloDensity: 0,
  /** The optical depth of an atmosphere of density 1, looking straight down. */
  haloSpread: 0.022,
  absorption: 0,
  /** From 0 for a view of the whole planet to 1 for one that is zoomed far in. */
  magnified: 0,
  /** How far the atmosphere carries light past the terminator (x), and 0.25 divided by that (y). */
  dusk: new Vector2(1, 0.25),
  ...createAirUniforms(),
  airTable: WHITE,

  /**
   * For a moon, its parent's rings: their centre and pole in body space, their radii, and their texture.
   * `parentRingAxis` is the texture's outward direction (xy), and 1 if its red channel is opacity too (z).
   */
  parentCentre: new Vector3(),
  parentPole: new Vector3(0, 1, 0),
  parentRingRadii: new Vector2(),
  parentRings: WHITE,
  parentRingAxis: new Vector3(),

  /** The rings' inner and outer radius. */
  ringRadii: new Vector2(1, 2),
  /** The uv direction from the rings' inner edge to the outer, in the colour map (xy) and in the opacity map (zw). */
  ringAxes: new Vector4(1, 0, 1, 0),
});

export type Uniforms = ReturnType<typeof createUniforms>;

export const planet = references(createUniforms());
