import { max, mix, smoothstep, vec3 } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { DetailLookup } from './detail.ts';

/** The height of the highest cloud in radii, and a limit in texels so that shadow samples do not skip clouds. */
const HEIGHT = 0.0045;
const MOST_TEXELS = 14;

export interface Clouds {
  cover: Float;
  /** The share of the sun that reaches the ground. */
  shadow: Float;
  /** A factor on the cloud's brightness, which is below 1 on the side away from the sun. */
  shading: Vec3;
  /** The calmness of the sea below: above 1 where it is smoother than usual, and below 1 where it is rougher. */
  calm: Float;
}

const skyShare = planet.haloDensity.min(1);
/** The light in a cloud's shade: some from the surrounding cloud, and some from the sky, in the atmosphere's colour. */
const inShade = mix(vec3(0.3), planet.haloColor.mul(0.3).add(0.2), skyShare);

/** The skylight on a cloud, which matters more the lower the sun is. */
const fromSky = (sunHeight: Float): Vec3 =>
  planet.haloColor.mul(skyShare).mul(sunHeight.saturate().oneMinus().pow2().mul(0.3));

/** Raises the cloud cover at a slanting view, where the sides of clouds hide the gaps between them. */
const atSlant = (opacity: Float, facing: Float): Float =>
  opacity.oneMinus().max(1e-4).pow(max(facing, 0.1).pow(-0.3)).oneMinus();

/**
 * Clouds with heights, from the map that `cloudDecksTexel` draws. `light` and `eye` are given as east, north and up.
 */
export function heapedClouds(lookup: DetailLookup, light: Vec3, eye: Vec3): Clouds {
  const toSun = light.xy.div(max(light.z, 0.25));
  // A cloud is drawn where the map has it. Seen at a slant, the ground below it lies nearer to the eye.
  const toEye = eye.xy.div(max(eye.z, 0.3)).mul(0.6);
  const way = toSun.sub(toEye).mul(planet.cloudDetailTexel.mul(MOST_TEXELS).min(HEIGHT)).toVar();
  /** Samples the map where a ray to the sun has risen by this share of the highest cloud's height. */
  const sunward = (risen: number) => ({ risen, texel: lookup.read(planet.cloudDetail, way.mul(risen)).toVar() });
  const here = lookup.read(planet.cloudDetail).toVar();
  const [nearest, farthest] = [sunward(0.08), sunward(0.7)];
  const samples = [nearest, sunward(0.2), sunward(0.4), farthest];
  const sunAt = (level: Float | number) =>
    samples
      .map(({ risen, texel }) => smoothstep(-0.1, 0.12, texel.g.sub(level).sub(risen)).mul(texel.r.mul(1.6).min(1)))
      .reduce((darkest, hidden) => max(darkest, hidden))
      .oneMinus()
      .mul(farthest.texel.b.mul(0.55).oneMinus());

  // No slope is brighter than one that faces the sun.
  const slope = here.g.sub(nearest.texel.g).mul(4).clamp(-0.7, light.z.saturate().oneMinus().min(0.6));
  // A tall cloud is deep, and sends back more light than a sheet.
  const depth = mix(0.82, 1.14, smoothstep(0.15, 0.7, here.g));
  const tops = mix(inShade, vec3(depth), sunAt(here.g.add(0.04)).mul(slope.add(1)));
  const cirrus = atSlant(here.b, eye.z).toVar();
  const cover = mix(atSlant(here.r, eye.z), 1, cirrus).toVar();
  const shading = mix(tops, vec3(1.08), cirrus.div(cover.max(1e-4)))
    .mul(0.86)
    .add(fromSky(light.z));
  return { cover, shadow: mix(0.15, 1, sunAt(-0.08)), shading, calm: here.a.mul(2) };
}
