import { Matrix3, Vector3, type Vector4 } from 'three/webgpu';
import { viewAxesOf } from '../../geo/pose.ts';
import { isSlanted, type Viewport } from '../../geo/viewport.ts';
import { clamp, direction, RADIANS_PER_DEGREE, smoothstep, wrap } from '../../core/math.ts';
import { aspectOf, type MapTexture } from '../../gpu/sampling.ts';
import { alphaOf, linearColor } from '../../io/css-color.ts';
import { writeBox, writeRotation } from '../../shaders/camera-uniforms.ts';
import { WHITE } from '../../shaders/nodes.ts';
import { shaderOf } from '../../shaders/projections.ts';
import { iceOctavesFor } from '../../shaders/disc/ice-octaves.ts';
import { STEEPNESS_CELLS, STEEPNESS_GRID, STEEPNESS_MARGIN } from '../../shaders/disc/steepness.ts';
import type { Uniforms } from '../../shaders/uniforms.ts';
import { OPTIONAL_MAP_NAMES } from '../../shaders/variant.ts';
import { assetNamed } from '../../spec/assets.ts';
import { COLOR_NAMES, MAX_STORMS, type Values } from '../../spec/parameters.ts';
import { isAtlas } from '../../spec/settings.ts';
import { cloudLongitudeOf, type FrameState } from './frame-state.ts';
import { placeInNoise } from './generated/generators.ts';
import { writePatchFrame, type MapPatch } from './generated/patch.ts';
import { isTiling, type Ground } from './ground.ts';
import type { GroundOverlay } from './inputs.ts';
import { writeBallLight, type Rings } from './lighting.ts';
import type { MapResource } from './maps/map-resource.ts';
import type { PlanetMaps } from './planet-maps.ts';
import { reliefScaleOf } from './relief-scale.ts';

// Converts a planet's settings, maps and view to the uniforms of its shader.

const PIXELS_PER_STEP = 2.5;
const TEXELS_PER_STEP = 2;
/**
 * The longest step of the relief's ray march, in radians. However coarse the map, steps must follow the globe's curve.
 */
const LONGEST_STEP = 0.03;
/** A slope that no ray can outclimb, so that no step of a ray march is skipped. */
const SHEER = 1e9;
/** Few slopes of a generated world are steeper than this, for each radius of its relief. */
const SLOPE_PER_HEIGHT = 20;
/** How far a gas giant's bands drift in each second of flow. */
const BAND_DEGREES = 0.6;
/** The Earth's light on the Moon. It is far brighter than in nature, as in a photograph that is exposed for it. */
const EARTHSHINE = new Vector3(0.03, 0.034, 0.041);
const STAR_RADIANS = { slow: 0.031, quick: 0.8 };

/** Generated gas darkens toward the limb by itself, and `gas` shading adds to that. */
const limbDarkeningOf = ({ shading }: Values, { kind }: Ground): number =>
  (kind === 'gas' && shading !== 'soft' ? 0.55 : 0) + (shading === 'gas' ? 0.35 : 0);

const toBody = new Matrix3();

/** A ring strip's outward direction in u and v. Built-in and generated strips always start at the inner edge. */
function stripAxis({ value, holdsFile, held }: MapResource<MapTexture>, { ringReversed }: Values): [number, number] {
  const way = ringReversed && holdsFile && !assetNamed(held?.file?.text ?? null) ? -1 : 1;
  return value && aspectOf(value) < 1 ? [0, way] : [way, 0];
}

/** The rings of a planet, once their strip has loaded. */
export function ringsOf(values: Values, { optional: { ringTexture, ringOpacityMap } }: PlanetMaps): Rings | undefined {
  if (!values.rings || !ringTexture.value) return undefined;
  const strip = ringOpacityMap.value ? ringOpacityMap : ringTexture;
  const axis = [...stripAxis(strip, values), Number(strip === ringOpacityMap)] as const;
  return { radii: values.rings, texture: ringOpacityMap.value ?? ringTexture.value, axis };
}

export function writeOverlay(uniforms: Uniforms, overlay: GroundOverlay | undefined): void {
  uniforms.tiles = overlay?.texture ?? WHITE;
  uniforms.tileShare = overlay ? 1 : 0;
  uniforms.closeUp = overlay?.closeUp ?? 0;
}

/**
 * Fits the planet's quad to the part of the box that the planet reaches. Returns true if the box cuts none of that off.
 */
export function writeQuad(uniforms: Uniforms, viewport: Viewport): boolean {
  const pixel = (uniforms.pixel = 1 / viewport.radius);
  writeBox(uniforms, viewport);
  const { offset, extent, part } = uniforms;
  if (!viewport.projection.isGlobe || isSlanted(viewport)) {
    part.set(0, 0, 1, 1);
    return false;
  }
  // The quad is clipped to the box, because on a shared canvas other planets lie next to it.
  const span = (axis: 'x' | 'y') => {
    const edge = (side: number) => clamp((side * (viewport.reach + pixel) - offset[axis]) / extent[axis], -1, 1);
    return [(edge(1) + edge(-1)) / 2, (edge(1) - edge(-1)) / 2] as const;
  };
  const [across, down] = [span('x'), span('y')];
  part.set(across[0], down[0], across[1], down[1]);
  return Math.min(part.z * extent.x, part.w * extent.y) > viewport.reach - pixel / 4;
}

/** Writes the colour map and its mapping, which all the other maps follow. */
export function writeGround(uniforms: Uniforms, values: Values, ground: Ground): void {
  const { textureScale } = values;
  const isTile = isTiling(ground, values);
  uniforms.albedo = ground.color;
  uniforms.isTile = Number(isTile);
  uniforms.mapScale.set(textureScale / Math.PI / (isTile ? 1 : 2), textureScale / Math.PI);
  uniforms.reliefEnd = Number.isInteger(isTile ? 2 * textureScale : textureScale) ? 2 * Math.PI : Math.PI;
  uniforms.pinch = isTile ? values.pinch / 3 : 0;
  uniforms.poleMargin = !isTile && textureScale === 1 ? 0.5 / ground.color.image.height : 0;
  uniforms.limbDarkening = limbDarkeningOf(values, ground);
  uniforms.seaGlow = values.glow;
}

/** Writes every colour and every map to the uniform of the same name. */
export function writeMaps(uniforms: Uniforms, frame: FrameState, maps: PlanetMaps): void {
  const { values } = frame;
  uniforms.opacity = isAtlas(frame) && !maps.ground.holdsFile ? alphaOf(values.seaColor) : 1;
  for (const name of COLOR_NAMES) uniforms[name].set(...linearColor(values[name]));
  for (const name of OPTIONAL_MAP_NAMES) uniforms[name] = maps.optional[name].value ?? WHITE;
  uniforms.landPalette = maps.paint.land;
  uniforms.seaPalette = maps.paint.sea;
  uniforms.polarSize = values.polarSize * RADIANS_PER_DEGREE;
  uniforms.cloudsFollowMap = Number(maps.optional.cloudMap.holdsFile);
  uniforms.seedOrigin.copy(placeInNoise(values.seed, 'star'));
  uniforms.spots = values.storms / MAX_STORMS;
  if (values.rings) uniforms.ringRadii.set(...values.rings);
  uniforms.ringAxes.set(
    ...stripAxis(maps.optional.ringTexture, values),
    ...stripAxis(maps.optional.ringOpacityMap, values),
  );
}

function writePatch(toPatch: Matrix3, bounds: Vector4, patch: MapPatch | undefined, longitude: number): void {
  if (!patch) return void bounds.setScalar(0);
  writePatchFrame(toPatch, patch, longitude);
  bounds.copy(patch.bounds);
}

export function writeDetail(uniforms: Uniforms, frame: FrameState, maps: PlanetMaps): void {
  const ground = maps.groundDetail.value;
  const clouds = maps.cloudDetail.value;
  // A gas surface is redrawn for the view in each frame, so it serves as its own detail map.
  uniforms.detailAlbedo = ground?.map.color ?? uniforms.albedo;
  uniforms.detailTerrain = ground?.map.terrain ?? WHITE;
  uniforms.cloudDetail = clouds?.map ?? WHITE;
  uniforms.cloudDetailTexel = clouds?.patch.texel ?? 1;
  writePatch(
    uniforms.detailFrame,
    uniforms.detailBounds,
    ground?.patch ?? maps.ground.value?.patch,
    frame.viewport.longitude,
  );
  writePatch(uniforms.cloudDetailFrame, uniforms.cloudDetailBounds, clouds?.patch, cloudLongitudeOf(frame));
}

export function writeIce(uniforms: Uniforms, { radius }: Viewport, { ice }: PlanetMaps): void {
  uniforms.iceOctaves = iceOctavesFor(uniforms.polarSize, radius);
  uniforms.iceMap = ice.value ?? WHITE;
  uniforms.hasIceMap = Number(ice.held?.identity === ice.identity && ice.held.size === uniforms.iceOctaves);
}

function writeSteepness({ steepness, amplitude, mapScale, isTile, polarSize }: Uniforms, flattening: number): void {
  // A ray crosses angles fastest in the valleys, and at a flattened planet's poles.
  const speed = STEEPNESS_MARGIN / (1 - amplitude) / (1 - flattening);
  const cellsPerRadius = speed * STEEPNESS_GRID.width * mapScale.x;
  const toSlope = amplitude * cellsPerRadius;
  // A polar cap that levels a tiling map adds a slope of its own.
  const levelling = isTile && polarSize ? (1.5 * speed * amplitude) / polarSize : 0;
  // The globe falls away by half the square of the distance.
  const fall = STEEPNESS_CELLS / cellsPerRadius / 2;
  steepness.set(toSlope, levelling, fall / toSlope);
}

export function writeRelief(uniforms: Uniforms, frame: FrameState, viewport: Viewport, maps: PlanetMaps): void {
  const [{ values }, { radius, flattening }] = [frame, viewport];
  const { normalScale } = values;
  const { height, shaded, shadowing } = reliefScaleOf(frame, viewport);
  const heights = maps.optional.heightMap.value;
  const terrain = heights ?? maps.ground.value?.terrain;
  uniforms.normalScale.set(normalScale, values.normalConvention === 'directx' ? -normalScale : normalScale);
  uniforms.terrain = terrain ?? WHITE;
  const broadMaps = [terrain, maps.optional.cloudMap.value, maps.optional.specularMap.value];
  if (maps.close.shader) broadMaps.push(maps.ground.value?.color, maps.optional.nightMap.value);
  const greatest = (side: 'width' | 'height') => Math.max(...broadMaps.map((map) => map?.image[side] ?? 0));
  uniforms.broadMapSize.set(greatest('width'), greatest('height'));
  const texel = Math.PI / (terrain?.image.height ?? 1) / values.textureScale;
  const finestTexel = (heights ? undefined : maps.groundDetail.value?.patch.texel) ?? texel;
  uniforms.terrainLevel = Math.max(-Math.log2(texel * radius), 0);
  uniforms.detailLevel = Math.max(-Math.log2(finestTexel * radius), 0);
  // Finer steps would find nothing that the map holds or the screen shows.
  uniforms.reliefStride = Math.max(PIXELS_PER_STEP / radius, Math.min(TEXELS_PER_STEP * finestTexel, LONGEST_STEP));
  uniforms.slopeScale = shaded * normalScale;
  // Relief under a pixel high would cost a ray march and show nothing. Tiles lie flat, as markers and lines do, so with
  // tiles the relief only shades.
  uniforms.amplitude = terrain && !values.tiles ? height * smoothstep(0.5, 1.5, height * radius) : 0;
  // The stored steepness, which lets rays skip steps, is wrong across a map's seam and under a detail map.
  const hasSteepness = Number.isInteger(values.textureScale) && (heights || !maps.groundDetail.value);
  if (hasSteepness && uniforms.amplitude) writeSteepness(uniforms, flattening);
  // At its true scale, generated ground is gentle enough for one bound to serve everywhere.
  else if (viewport.perspective === 1 && maps.groundDetail.value)
    uniforms.steepness.set(1e-9, SLOPE_PER_HEIGHT * height, 0);
  else uniforms.steepness.set(0, SHEER, 0);
  uniforms.shadowRelief = shadowing * Math.abs(normalScale);
  uniforms.shadowReach = values.reliefShadows ? 0.42 * Math.sqrt(uniforms.shadowRelief) : 0;
  uniforms.reliefSteps = values.reliefSteps;
  uniforms.refines = Number(values.reliefRefine);
  uniforms.castsShadows = Number(values.reliefShadows);
}

export function writeLightAndAir(uniforms: Uniforms, { values, viewport, isPageLight }: FrameState): void {
  uniforms.haloSize = values.haloSize;
  uniforms.haloSpread = 0.023 * clamp(Math.sqrt(values.haloSize / 0.05), 0.65, 1.1);
  // The haze fades with the halo's size, so that nothing jumps when the size reaches 0.
  uniforms.haloDensity = values.haloIntensity * smoothstep(0, 0.04, values.haloSize);
  // Under a camera the sky lights the twilight, and direct sunlight ends near the terminator.
  const dusk = (0.16 - 0.12 * viewport.perspective) * Math.min(uniforms.haloDensity, 1) + 1e-6;
  uniforms.dusk.set(dusk, 0.25 / dusk);
  uniforms.absorption = values.haloAbsorption;
  uniforms.magnified = smoothstep(0, 2.2, Math.log2(viewport.zoom));
  uniforms.shadowLift = values.shading === 'soft' ? 0.75 : 0;
  uniforms.isPageLight = isPageLight ? 1 : 0;
}

/** Writes what the spin and the clock change. Offsets are wrapped here, in doubles, so they stay precise for weeks. */
export function writeMotion(uniforms: Uniforms, frame: FrameState, ground: Ground): void {
  const { values, viewport, times } = frame;
  const longitude = viewport.longitude * RADIANS_PER_DEGREE;
  const mapLongitude = values.mapLongitude * RADIANS_PER_DEGREE;
  const cloudLongitude = cloudLongitudeOf(frame) * RADIANS_PER_DEGREE - uniforms.cloudsFollowMap * mapLongitude;
  const cloudScale = uniforms.cloudsFollowMap ? uniforms.mapScale.x : 0.5 / Math.PI;
  uniforms.mapShift = wrap(0.5 + uniforms.mapScale.x * (longitude - (ground.kind === 'picture' ? mapLongitude : 0)), 1);
  uniforms.cloudShift = wrap(0.5 + cloudScale * cloudLongitude, 1);
  uniforms.bandShift = wrap((BAND_DEGREES * times.flowTime) / 360, 1);
  const turned = (rate: number) => wrap(rate * times.flowTime, 2 * Math.PI);
  if (ground.kind === 'star') uniforms.boiling.set(turned(STAR_RADIANS.slow), turned(STAR_RADIANS.quick));
  uniforms.polarTurn.set(Math.cos(longitude), Math.sin(longitude));
  if (values.sun) {
    uniforms.light.set(...direction(values.sun[1] - viewport.longitude, values.sun[0]));
    writeBallLight(uniforms);
  }
  uniforms.skylight.setScalar(values.ambient);
  // Earthshine: the Earth is where the viewer is, and it is fullest when the Moon is thinnest.
  if (values.preset === 'luna' && !frame.isMoon)
    uniforms.skylight.addScaledVector(
      EARTHSHINE,
      Math.min(values.lightIntensity, 2) * ((1 - uniforms.light.dot(uniforms.eye)) / 2) ** 7,
    );
}

/** Writes what depends on the tilt and the latitude, but not on the spin. */
export function writePose(uniforms: Uniforms, { values, viewport }: FrameState): void {
  shaderOf(viewport.projection).writePlanet(uniforms, viewport);
  writeRotation(toBody, viewAxesOf(viewport));
  uniforms.light.set(...direction(values.lightAzimuth, values.lightElevation)).applyMatrix3(toBody);
  // Only `sun` lights a flat map from one side.
  if (!viewport.projection.isGlobe) uniforms.light.setScalar(0);
  writeBallLight(uniforms);
}
