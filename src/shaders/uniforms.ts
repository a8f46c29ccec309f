import { Matrix3, Vector2, Vector3, Vector4 } from 'three/webgpu';
import { COLOR_NAMES } from '../spec/parameters.ts';
import { references, WHITE } from './nodes.ts';
import { OPTIONAL_MAP_NAMES } from './variant.ts';

const oneEach = <Name extends string, T>(names: readonly Name[], create: () => T) =>
  Object.fromEntries(names.map((name) => [name, create()])) as Record<Name, T>;

export const MAX_SHADOWS = 8;

/** All that the planet shader knows about one planet. Lengths are in radii, angles in radians, colours linear. */
export const createUniforms = () => ({
  ...oneEach(COLOR_NAMES, () => new Vector3()),
  ...oneEach(OPTIONAL_MAP_NAMES, () => WHITE),

  /** The quad's centre (xy) and half size (zw) in clip space, on a page. */
  frame: new Vector4(0, 0, 1, 1),
  /** The part of that which it needs, in the same form. A moon covers only its own. */
  part: new Vector4(0, 0, 1, 1),
  /** In a three.js scene: the disc's x axis in view space (xy), and its radius toward the camera (z). */
  billboard: new Vector3(),
  /** The quad's centre on the disc, and half its size. */
  offset: new Vector2(),
  extent: new Vector2(1, 1),
  /** The size of one pixel. */
  pixel: 0.01,
  /** From view space to body space, for the ball that a flattened planet is stretched into. */
  pose: new Matrix3(),
  /** The axis on the disc (xy), how much longer the stretch makes the disc along it (z), and the polar radius (w). */
  shape: new Vector4(0, 1, 0, 1),
  /** Free for whatever else a projection needs. */
  parameters: new Vector4(),

  albedo: WHITE,
  /** Below 1 for a sea that the page shows through. */
  opacity: 1,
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
  /** In u: how far every other band has slid. */
  bandShift: 0,
  landPalette: WHITE,
  seaPalette: WHITE,
  isMolten: 0,

  /** Finer maps for the ground in view, and their region: from body space to its own, and its bounds there. */
  detailAlbedo: WHITE,
  detailTerrain: WHITE,
  detailLevel: 0,
  detailFrame: new Matrix3(),
  detailBounds: new Vector4(),
  cloudDetail: WHITE,
  cloudDetailFrame: new Matrix3(),
  cloudDetailBounds: new Vector4(),
  /** The angle that one of its texels spans. */
  cloudDetailTexel: 1,

  /** The tiles in view, with the pixels of the box: linear and premultiplied. Their share is 0 until they are there. */
  tiles: WHITE,
  tileShare: 0,
  /** How far they show as they are, with no light, clouds or air. */
  closeUp: 0,
  /** 1 draws nothing but the ground that has tiles. */
  tilesOnly: 0,

  polarSize: 0,
  /** Cosine and sine of the longitude at the disc's centre. */
  polarTurn: new Vector2(1, 0),

  /** Strength eastward and northward; the convention is in the sign of y. */
  normalScale: new Vector2(),
  /** Height, then its slope along u and along v, then its max height. */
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
  /** How much ground a ray may pass over at the equator on the word of one max height. */
  maxHeightReach: 0,
  refines: 0,
  castsShadows: 0,
  /** With no march: peak to valley, and the longest shadow, which is 0 for none. */
  shadowRelief: 0,
  shadowReach: 0,

  /** The seed's place in the noise. */
  seedOrigin: new Vector3(),
  /** The angles that a star's slow and quick changes have come to, and its spots from 0 to 1. */
  boiling: new Vector2(),
  spots: 0,

  seaGloss: 0,
  seaGlow: 0,
  cloudShift: 0,
  /** 1 for a loaded cloud map, which lies as the colour map does; 0 for generated clouds. */
  cloudsFollowMap: 0,

  /** In body space: toward the viewer, toward the light, and toward the light for the ball. */
  eye: new Vector3(0, 0, 1),
  light: new Vector3(0, 0, 1),
  ballLight: new Vector3(0, 0, 1),
  sunlight: new Vector3(),
  ambient: 0,
  /** That, and on the Moon the Earth's light. */
  skylight: new Vector3(),
  /** The brightest that the ground can be lit, and at least 1. */
  white: 1,
  /** The share of light that follows the law of dust (x), 1 for soft shading (y), and 1 on a light page (z). */
  shading: new Vector3(),
  /** Balls that stand between it and the sun: their centres in body space, and their radii. */
  shadows: Array.from({ length: MAX_SHADOWS }, () => new Vector4()),
  shadowCount: 0,
  haloSize: 0,
  haloDensity: 0,
  /** The optical depth of air of density 1, straight down. */
  haloSpread: 0.022,
  absorption: 0,
  /** 0 for a view of the whole planet, and 1 for one through a long lens. */
  magnified: 0,
  /** How far air carries light past the terminator (x), and a quarter of its reciprocal (y). */
  dusk: new Vector2(1, 0.25),

  /** For a moon, its parent's rings: their centre and pole in body space, their radii, and their strip with its axis (xy). That has 1 (z) if its red counts too. */
  parentCentre: new Vector3(),
  parentPole: new Vector3(0, 1, 0),
  parentRingRadii: new Vector2(),
  parentRings: WHITE,
  parentRingAxis: new Vector3(),

  /** Inner and outer. */
  ringRadii: new Vector2(1, 2),
  /** For the colours (xy) and the opacities (zw): the way from the inner edge to the outer, along u and v. */
  ringAxes: new Vector4(1, 0, 1, 0),
});

export type Uniforms = ReturnType<typeof createUniforms>;

export const planet = references(createUniforms());
