import { dot, float, If, mix, vec3, vec4 } from 'three/tsl';
import type { Float, Sampler, Vec3, Vec4 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import { hasRings, type Variant } from '../variant.ts';
import { groundTint } from './atmosphere.ts';
import { driftingBands } from './bands.ts';
import { cloudsOver } from './clouds.ts';
import { detailLookupAt, groundRegion, withDetail, type DetailLookup } from './detail.ts';
import { glint, inSoftShade, limbDarkening, nightfall, normalFromMap, shade, shadowed } from './light.ts';
import { aboveHorizon, hasLongShadows } from './horizon.ts';
import { groundChart, lookupAt, type Lookup } from './mapping.ts';
import { paintRock } from './paint.ts';
import { iceCap, polarAlbedo, polarCover, polarRelief } from './polar.ts';
import { reliefShadow, type Sight } from './relief.ts';
import { ringShadow, ringshine } from './rings.ts';
import { rolledOff, withHighlight } from './roll-off.ts';
import { inFrameOf, patchAt, type Patch } from './sphere.ts';
import type { Tiles } from './tiles.ts';

const UP = vec3(0, 0, 1);

/** The ground's properties at one patch. The normal is given as east, north and up. */
interface Surface {
  albedo: Vec3;
  normal: Vec3;
  gloss: Float;
  emission: Vec3;
}

const slopeOn = (lookup: Omit<Lookup, 'peek'>, terrain: Sampler): Vec4 =>
  vec4(lookup.slope(lookup.read(terrain).gb), 0, 0);

/**
 * The slope from a single sample, at a coarser mip level toward the limb. This is cheaper than anisotropic filtering.
 */
function quickSlopeOn(lookup: Lookup, facing: Float): Vec4 {
  const level = facing.oneMinus().pow4().mul(2).add(planet.terrainLevel);
  return vec4(lookup.slope(lookup.peek(planet.terrain, level).gb), 0, 0);
}

function normalAt(patch: Patch, lookup: Lookup, detail: DetailLookup | null, variant: Variant): Vec3 {
  if (variant.normalMap) return normalFromMap(lookup.read(planet.normalMap).rgb);
  if (!variant.terrain) return UP;
  const coarse = () => (variant.horizon ? quickSlopeOn(lookup, patch.facing) : slopeOn(lookup, planet.terrain));
  const slope =
    detail && !variant.heightMap
      ? withDetail(detail.weight, coarse, () => slopeOn(detail, planet.detailTerrain))
      : coarse();
  return vec3(slope.xy.mul(planet.slopeScale).negate(), 1).normalize();
}

function colorAt(patch: Patch, lookup: Lookup, detail: DetailLookup | null, variant: Variant): Vec4 {
  const coarse = () => (variant.bands ? driftingBands(patch, lookup, variant) : lookup.read(planet.albedo));
  return detail ? withDetail(detail.weight, coarse, () => detail.read(planet.detailAlbedo)) : coarse().toVar();
}

function surfaceAt(patch: Patch, lookup: Lookup, sunHeight: Float, variant: Variant, tiles?: Tiles): Surface {
  const detail = variant.detail ? detailLookupAt(patch, groundRegion) : null;
  const stored = colorAt(patch, lookup, detail, variant);
  const texel = variant.rock ? paintRock(stored.r, stored.g, patch, variant).toVar() : stored;
  const surface = {
    albedo: vec3(texel.rgb).toVar(),
    normal: vec3(normalAt(patch, lookup, detail, variant)).toVar(),
    gloss: float(0).toVar(),
    emission: vec3(0).toVar(),
  };
  if (variant.seas) {
    const molten = texel.a.mul(planet.seaGlow);
    surface.gloss.assign(texel.a.mul(planet.seaGloss));
    surface.emission.assign(texel.rgb.mul(molten).mul(1.15));
    surface.albedo.mulAssign(molten.mul(0.8).oneMinus());
  }
  if (tiles) {
    surface.albedo.assign(mix(surface.albedo, tiles.color, tiles.cover));
    surface.gloss.mulAssign(tiles.cover.oneMinus());
    surface.emission.mulAssign(tiles.cover.oneMinus());
  }
  if (variant.specularMap) surface.gloss.assign(lookup.read(planet.specularMap).r);
  if (variant.nightMap) surface.emission.addAssign(lookup.read(planet.nightMap).rgb.mul(nightfall(sunHeight)));
  if (variant.polar) {
    const ice = variant.rock && !variant.polarTexture ? iceCap(patch, stored.r) : null;
    const cover = (ice?.a ?? polarCover(patch)).toVar();
    If(cover.greaterThan(0), () => {
      surface.albedo.assign(mix(surface.albedo, ice?.rgb ?? polarAlbedo(patch, variant), cover));
    });
    surface.normal.assign(mix(UP, surface.normal, polarRelief(patch.angles.y)).normalize());
    surface.gloss.mulAssign(cover.oneMinus());
    surface.emission.mulAssign(cover.oneMinus());
  }
  return surface;
}

/** The linear light that leaves the ground, and its clouds, where a view ray meets it. */
export function groundLight(
  ray: ViewRay,
  { normal: direction, foot }: Sight,
  sunlight: Vec3,
  variant: Variant,
  tiles?: Tiles,
): Vec3 {
  const patch = patchAt(ray, direction);
  const light = inFrameOf(patch, planet.light).toVar();
  const eye = inFrameOf(patch, ray.eye).toVar();
  const lookup = lookupAt(patch, groundChart(variant));
  const surface = surfaceAt(patch, lookup, light.z, variant, tiles);

  const sun = sunlight.mul(groundTint(light.z)).mul(limbDarkening(eye.z)).toVar();
  if (hasRings(variant)) sun.mulAssign(shadowed(ringShadow(patch.onBall, planet.ballLight, variant)));

  const shaded = shade(surface.normal, light, eye);
  const reflected = surface.albedo.mul(shaded).toVar();
  If(planet.shading.y.greaterThan(0), () => {
    reflected.assign(inSoftShade(surface.albedo, shaded, planet.shading.z));
  });
  const clouds = variant.cloudMap ? cloudsOver(patch, light, eye, variant) : null;
  const hasGloss = variant.seas || variant.specularMap;
  const shine = hasGloss
    ? glint(surface.normal, light, eye, clouds?.calm ?? float(1))
        .mul(surface.gloss)
        .toVar()
    : null;
  if (variant.terrain) {
    const isLit = dot(reflected, reflected).greaterThan(0);
    If(variant.horizon ? isLit.and(hasLongShadows(light)) : isLit, () => {
      const reached = shadowed(
        variant.horizon ? aboveHorizon(lookup, light) : reliefShadow(patch.onBall, foot, planet.ballLight, variant),
      ).toVar();
      reflected.mulAssign(reached);
      shine?.mulAssign(reached);
    });
  }
  const sunOnGround = clouds ? sun.mul(clouds.shadow) : sun;
  const ground = reflected
    .mul(sunOnGround)
    .add(
      surface.albedo.mul(hasRings(variant) ? planet.skylight.add(ringshine(patch.onBall, light.z)) : planet.skylight),
    )
    .add(surface.emission);
  const diffuse = clouds
    ? mix(
        ground,
        sun
          .mul(shade(UP, light, eye))
          .mul(clouds.shading)
          .add(planet.ambient),
        clouds.cover,
      )
    : ground;
  const seen = rolledOff(diffuse, planet.white);
  return shine
    ? withHighlight(
        seen.toVar(),
        shine
          .mul(sunOnGround)
          .mul(clouds?.cover.oneMinus() ?? 1)
          .toVar(),
      )
    : seen;
}
