import { float, If, mix, vec2, vec3, vec4 } from 'three/tsl';
import { skylightAt, sunColorAt } from '../air/daylight.ts';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { driftingBands } from './bands.ts';
import { closeShaders, type CloseDetail } from './close-ground.ts';
import { cloudsOver } from './clouds.ts';
import { detailLookupAt, groundRegion, withDetail, type DetailLookup } from './detail.ts';
import {
  glint,
  halfway,
  inSoftShade,
  limbDarkening,
  mayGlint,
  nightfall,
  normalFromMap,
  shade,
  shadowed,
} from './light.ts';
import { extras } from './load-extras.ts';
import { groundChart, lookupAt, type Lookup } from './mapping.ts';
import { rolledOff, withHighlight } from './roll-off.ts';
import { inFrameOf, patchAt, type Patch } from './sphere.ts';
import type { Surface } from './surface.ts';
import type { Tiles } from './tiles.ts';

const UP = vec3(0, 0, 1);

/** A terrain map's texel, with its slopes (gb) turned eastward and northward. */
const onGround = (lookup: Pick<Lookup, 'slope'>, texel: Vec4): Vec4 => vec4(texel.r, lookup.slope(texel.gb), texel.a);

/** A single sample, at a coarser mip level toward the limb. This is cheaper than anisotropic filtering. */
const quickTerrainOn = (lookup: Lookup, facing: Float): Vec4 =>
  lookup.peek(planet.terrain, facing.oneMinus().pow4().mul(2).add(planet.terrainLevel)).toVar();

function terrainOn(patch: Patch, lookup: Lookup, detail: DetailLookup | null, variant: Variant): Vec4 {
  const coarse = () =>
    onGround(lookup, variant.horizon ? quickTerrainOn(lookup, patch.facing) : lookup.readBroad(planet.terrain));
  return detail && !variant.heightMap
    ? withDetail(detail.weight, coarse, () => onGround(detail, detail.read(planet.detailTerrain).toVar()))
    : coarse();
}

function normalAt(lookup: Lookup, terrain: Vec4 | null, variant: Variant): Vec3 {
  if (variant.normalMap) return normalFromMap(lookup.read(planet.normalMap).rgb);
  return terrain ? vec3(terrain.gb.mul(planet.slopeScale).negate(), 1).normalize() : UP;
}

function colorAt(patch: Patch, lookup: Lookup, detail: DetailLookup | null, variant: Variant, walk?: Vec2): Vec4 {
  if (variant.plain) return planet.albedo.level(vec2(0.5)).toVar();
  const read = variant.close ? lookup.readBroad : lookup.read;
  const coarse = () => (variant.bands ? driftingBands(patch, lookup, variant) : read(planet.albedo));
  return detail ? withDetail(detail.weight, coarse, () => detail.read(planet.detailAlbedo, walk)) : coarse().toVar();
}

export function surfaceAt(
  patch: Patch,
  lookup: Lookup,
  sunHeight: Float,
  variant: Variant,
  tiles?: Tiles,
  close?: CloseDetail,
): Surface {
  const detail = variant.detail ? detailLookupAt(patch, groundRegion) : null;
  const stored = colorAt(patch, lookup, detail, variant, close?.walk);
  const terrain = variant.terrain ? terrainOn(patch, lookup, detail, variant) : null;
  const texel = variant.rock ? extras.paintRock(stored.r, stored.g, patch, variant).toVar() : stored;
  const surface = {
    albedo: vec3(texel.rgb).toVar(),
    normal: vec3(normalAt(lookup, terrain, variant)).toVar(),
    gloss: float(0).toVar(),
    emission: vec3(0).toVar(),
    terrain,
  };
  if (variant.lava) {
    const molten = texel.a.mul(planet.seaGlow);
    surface.emission.assign(texel.rgb.mul(molten).mul(1.15));
    surface.albedo.mulAssign(molten.mul(0.8).oneMinus());
  } else if (variant.seas) surface.gloss.assign(texel.a);
  close?.refine(surface, texel, lookup);
  if (tiles) {
    surface.albedo.assign(mix(surface.albedo, tiles.color, tiles.cover));
    surface.gloss.mulAssign(tiles.cover.oneMinus());
    surface.emission.mulAssign(tiles.cover.oneMinus());
  }
  // The specular map is read later, and only where the sun may glint.
  if (variant.specularMap && !close?.glint) surface.gloss.assign(1);
  if (variant.nightMap) {
    const darkness = nightfall(sunHeight).toVar();
    If(darkness.greaterThan(0), () => {
      surface.emission.addAssign((close?.lights?.(lookup) ?? lookup.read(planet.nightMap).rgb).mul(darkness));
    });
  }
  if (variant.polar) {
    const ice = variant.rock && !variant.polarTexture ? extras.iceCap(patch, stored.r) : null;
    const cover = (ice?.a ?? extras.polarCover(patch)).toVar();
    If(cover.greaterThan(0), () => {
      surface.albedo.assign(mix(surface.albedo, ice?.rgb ?? extras.polarAlbedo(patch, variant), cover));
    });
    if (variant.repeats) surface.normal.assign(mix(UP, surface.normal, extras.polarRelief(patch.angles.y)).normalize());
    surface.gloss.mulAssign(cover.oneMinus());
    surface.emission.mulAssign(cover.oneMinus());
  }
  return surface;
}

/** The linear light that leaves the ground, and its clouds, where a view ray meets it. */
export function groundLight(ray: ViewRay, direction: Vec3, sunlight: Vec3, variant: Variant, tiles?: Tiles): Vec3 {
  const patch = patchAt(ray, direction, variant.flattened);
  const light = inFrameOf(patch, planet.light).toVar();
  const eye = inFrameOf(patch, ray.eye).toVar();
  const close = closeShaders.get(variant.close)?.at(patch, { light, eye }, variant);
  const lookup = lookupAt(patch, groundChart(variant), close?.walk);
  const surface = surfaceAt(patch, lookup, light.z, variant, tiles, close);

  const clouds = variant.cloudMap ? cloudsOver(patch, light, eye, variant) : null;

  const sun = sunlight.mul(limbDarkening(eye.z)).toVar();
  if (!variant.soft) sun.mulAssign(sunColorAt(light.z, variant));
  if (variant.ringTexture) sun.mulAssign(shadowed(extras.ringShadow(patch.onBall, planet.ballLight, variant)));

  const shaded = shade(surface.normal, light, eye, variant).toVar();
  const reached = clouds ? float(clouds.shadow).toVar() : float(1).toVar();
  if (variant.horizon) {
    If(shaded.greaterThan(0).and(extras.hasLongShadows(light)), () => {
      reached.mulAssign(shadowed(extras.aboveHorizon(lookup, light)));
    });
  } else if (surface.terrain && !variant.parallax) {
    If(shaded.greaterThan(0).and(extras.mayLieInShadow(patch, surface.terrain)), () => {
      reached.mulAssign(shadowed(extras.reliefShadow(patch.onBall, variant)));
    });
  }
  const sunOnGround = sun.mul(reached).toVar();
  const fromSky = skylightAt(light.z, sunlight, variant);
  const ambient = fromSky ? planet.skylight.add(fromSky) : planet.skylight;
  const skylight = variant.ringTexture ? ambient.add(extras.ringshine(patch.onBall, light.z)) : ambient;
  const reflected = variant.soft ? inSoftShade(surface.albedo, shaded, planet.isPageLight) : surface.albedo.mul(shaded);
  const ground = reflected.mul(sunOnGround).add(surface.albedo.mul(skylight)).add(surface.emission);
  const diffuse = clouds
    ? mix(
        ground,
        sun.mul(clouds.shading.mul(shade(UP, light, eye, variant))).add(fromSky?.add(planet.ambient) ?? planet.ambient),
        clouds.cover,
      )
    : ground;
  const seen = rolledOff(diffuse, planet.white);
  if ((variant.seas && !variant.lava) || variant.specularMap) {
    const half = halfway(light, eye).toVar();
    If(mayGlint(surface.normal, half).and(surface.gloss.greaterThan(0)), () => {
      const gloss =
        variant.specularMap && !close?.glint
          ? surface.gloss.mul(lookup.readBroad(planet.specularMap).r)
          : surface.gloss;
      const distant = () => glint(surface.normal, light, half, clouds?.calm ?? float(1));
      const shine = close?.glint?.(distant, half) ?? distant();
      const unclouded = clouds ? gloss.mul(clouds.cover.oneMinus()) : gloss;
      seen.assign(withHighlight(seen, shine.mul(sunOnGround).mul(unclouded).toVar()));
    });
  }
  return seen;
}
