import { isRockyWorld, type Design } from '../model/design.ts';
import { RADIANS_PER_DEGREE, smoothstep, wrap } from '../model/math.ts';
import type { Motion } from '../model/motion.ts';
import type { Values } from '../model/parameters.ts';
import { direction, reachOf, writeRotation } from '../model/pose.ts';
import { WHITE } from '../shader/nodes.ts';
import type { Layers, Uniforms } from '../shader/uniforms.ts';
import { linearColor } from '../surface/css-color.ts';
import type { Ground } from '../surface/ground.ts';
import type { PlanetMaps } from '../surface/planet-maps.ts';
import { aspectOf, EQUIRECT_ASPECT } from '../surface/sampling.ts';

/** From attributes to uniforms. */

const PIXELS_PER_STEP = 2.5;
const TEXELS_PER_STEP = 2;
/** However coarse the map, a step has to follow the curve of the globe. */
const LONGEST_STEP = 0.03;
const GAS_LIMB_DARKENING = 0.55;

const terrainOf = (maps: PlanetMaps) => maps.heights.value ?? maps.ground.value?.terrain;

export const layersOf = (values: Values, maps: PlanetMaps): Layers => ({
  polar: values.polarSize > 0,
  normalMap: maps.normals.value !== null,
  terrain: terrainOf(maps) !== undefined,
  night: maps.night.value !== null,
  specularMap: maps.specular.value !== null,
  seas: maps.ground.value?.seas !== undefined,
  clouds: maps.clouds.value !== null,
  rings: maps.rings.value !== null,
});

/** The layers that a planet will have once all its maps are there. */
export function expectedLayers(design: Design): Layers {
  const { values } = design;
  const isRocky = isRockyWorld(design);
  return {
    polar: values.polarSize > 0,
    normalMap: values.normalMap !== null,
    terrain: values.heightMap !== null || isRocky,
    night: values.nightMap !== null,
    specularMap: values.specularMap !== null,
    seas: isRocky && (values.seaLevel > 0 || values.glow > 0),
    clouds: values.cloudMap !== null || values.clouds > 0,
    rings: values.rings !== null,
  };
}

/** The colour map decides how all maps lie. */
export function writeGround(uniforms: Uniforms, values: Values, ground: Ground): void {
  const { mapping, textureScale } = values;
  const isTile =
    ground.kind === 'picture' && (mapping === 'auto' ? aspectOf(ground.color) <= EQUIRECT_ASPECT : mapping === 'tile');
  uniforms.albedo = ground.color;
  uniforms.isTile = Number(isTile);
  uniforms.mapScale.set(textureScale / Math.PI / (isTile ? 1 : 2), textureScale / Math.PI);
  uniforms.reliefEnd = Number.isInteger(isTile ? 2 * textureScale : textureScale) ? 2 * Math.PI : Math.PI;
  uniforms.pinch = isTile ? values.pinch / 3 : 0;
  uniforms.poleMargin = !isTile && textureScale === 1 ? 0.5 / ground.color.image.height : 0;
  uniforms.limbDarkening = ground.kind === 'gas' ? GAS_LIMB_DARKENING : 0;
  uniforms.seaGloss = Number(ground.seas === 'water');
  uniforms.seaGlow = ground.seas === 'lava' ? values.glow : 0;
}

export function writeLayers(uniforms: Uniforms, values: Values, maps: PlanetMaps): void {
  uniforms.polarMap = maps.polar.value ?? WHITE;
  uniforms.polarColor.set(...linearColor(values.polarColor));
  uniforms.polarSize = values.polarSize * RADIANS_PER_DEGREE;
  uniforms.nightMap = maps.night.value ?? WHITE;
  uniforms.specularMap = maps.specular.value ?? WHITE;
  uniforms.cloudMap = maps.clouds.value ?? WHITE;
  uniforms.cloudsFollowMap = Number(maps.clouds.holdsFile);
  uniforms.ringMap = maps.rings.value ?? WHITE;
  uniforms.ringColor.set(...linearColor(values.ringColor));
  if (values.rings) uniforms.ringRadii.set(...values.rings);
}

/** `radius` is the disc's, in device pixels. */
export function writeRelief(uniforms: Uniforms, design: Design, maps: PlanetMaps, radius: number): void {
  const { values } = design;
  const { relief, reliefMode, normalScale } = values;
  const terrain = terrainOf(maps);
  uniforms.normalMap = maps.normals.value ?? WHITE;
  uniforms.normalScale.set(normalScale, values.normalConvention === 'directx' ? -normalScale : normalScale);
  uniforms.terrain = terrain ?? WHITE;
  const texelsPerPixel = ((terrain?.image.height ?? 1) * values.textureScale) / Math.PI / radius;
  uniforms.terrainLevel = Math.max(Math.log2(texelsPerPixel), 0);
  // Finer steps would find nothing that the map holds or the screen shows.
  uniforms.reliefStride = Math.max(
    PIXELS_PER_STEP / radius,
    Math.min(TEXELS_PER_STEP / texelsPerPixel / radius, LONGEST_STEP),
  );
  uniforms.slopeScale = relief * normalScale;
  // A rocky world that stands in for a picture has only the room that the picture was given.
  const height = Math.min(relief, 2 * (reachOf(design) - 1));
  // Relief of less than a pixel would cost a march and show nothing.
  uniforms.amplitude = terrain && reliefMode !== 'flat' ? height * smoothstep(0.5, 1.5, height * radius) : 0;
  uniforms.occludes = Number(reliefMode === 'occlusion');
  uniforms.reliefSteps = values.reliefSteps;
  uniforms.refines = Number(values.reliefRefine);
  uniforms.castsShadows = Number(values.reliefShadows && reliefMode === 'occlusion');
}

export function writeLightAndAir(uniforms: Uniforms, values: Values): void {
  uniforms.light.set(...direction(values.lightAzimuth, values.lightElevation));
  uniforms.sunlight.set(...linearColor(values.lightColor)).multiplyScalar(values.lightIntensity);
  uniforms.ambient = values.ambient;
  uniforms.haloColor.set(...linearColor(values.haloColor));
  uniforms.haloSize = values.haloSize;
  // The haze thins away with the halo, so that a size of 0 is no jump.
  uniforms.haloDensity = values.haloIntensity * smoothstep(0, 0.04, values.haloSize);
  uniforms.absorption = values.haloAbsorption;
}

/** Offsets are wrapped here, in doubles and in texture units, so a page left open for a week is as smooth as a new one. */
export function writeMotion(uniforms: Uniforms, values: Values, motion: Motion): void {
  const longitude = motion.longitude * RADIANS_PER_DEGREE;
  const cloudLongitude = longitude - motion.cloudDrift * RADIANS_PER_DEGREE;
  const cloudScale = uniforms.cloudsFollowMap ? uniforms.mapScale.x : 0.5 / Math.PI;
  writeRotation(uniforms.pose.elements, values.tilt, motion.latitude);
  uniforms.mapShift = wrap(0.5 + uniforms.mapScale.x * longitude, 1);
  uniforms.cloudShift = wrap(0.5 + cloudScale * cloudLongitude, 1);
  uniforms.polarTurn.set(Math.cos(longitude), Math.sin(longitude));
}
