import { Vector2, Vector3, Vector4 } from 'three/webgpu';

/**
 * The uniforms of physical air, which `writeAir()` fills. Lengths are in radii, and depths are optical depths straight
 * up from the ground. Any mesh that has these may call the functions of this folder.
 */
export const createAirUniforms = () => ({
  /** The depth of the gas and the haze together. */
  airDepth: new Vector3(),
  /** The shares of that depth which the gas scatters, which the haze scatters widely, and which it keeps near the sun. */
  gasShare: new Vector3(),
  hazeShare: new Vector3(),
  aureoleShare: new Vector3(),
  /** The sum of those three shares. */
  scatteredShare: new Vector3(),
  ozoneDepth: new Vector3(),
  sheetDepth: new Vector3(),
  /** The depth that reddens sunlight. It leaves out what is scattered forward, since that light still arrives. */
  sunDepth: new Vector3(),
  /** The light from the sky on the ground, and the diffuse light in the air, under a sun that is overhead. */
  skyColor: new Vector3(),
  diffuseLight: new Vector3(),
  /** 1 over the gas's scale height (x), the two terms of `airmass()` (yz), and the height at which the air ends (w). */
  airShape: new Vector4(),
  /** The share of the haze that shows over ground seen from straight above (x), and how much the haze hides (y). */
  veil: new Vector2(),
  /** The angle by which the sun is lowered for the air, so that it rises where `glare` draws it. */
  sunDrop: 0,

  /** For the gas, the haze, the ozone and the sheet: the height of each one's middle, and 1 over its scale height. */
  layerHeights: new Vector4(),
  layerThinning: new Vector4(),
  /** The terms of `airmass()` for each of them. */
  layerCurves: new Vector4(),
  /** How much the layers count (x), the facing below which they do (y), the airglow (z), and the tone curve's toe (w). */
  layerLook: new Vector4(),
  /** The factor on the depth along the sun's rays, by which `halo-absorption` reddens them more or less. */
  reddening: new Vector3(),

  /** For a camera's table of the air: the direction from the planet's centre to the eye, and the level one toward the sun. */
  airVertical: new Vector3(),
  airSunward: new Vector3(),
  /** The eye's distance from the centre (x) and from the horizon (y), the height of high ground (z), and a pixel on the limb (w). */
  airTableView: new Vector4(),
});

export type AirUniforms = ReturnType<typeof createAirUniforms>;
