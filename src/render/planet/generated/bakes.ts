import { RGFormat, Vector2, type Renderer, type Vector3 } from 'three/webgpu';
import { onAbort } from '../../../core/abort.ts';
import { memoize } from '../../../core/memoize.ts';
import { TextureShader } from '../../../gpu/texture-shader.ts';
import type { MapTexture } from '../../../gpu/sampling.ts';
import { Shared } from '../../../io/shared.ts';
import { cloudTexel, createCloudUniforms } from '../../../shaders/generate/cloud-cover.ts';
import { cloudDecksTexel } from '../../../shaders/generate/cloud-decks.ts';
import { createIceUniforms, iceTexel, type IceUniforms } from '../../../shaders/generate/ice.ts';
import { createRockUniforms } from '../../../shaders/generate/rock-inputs.ts';
import { geologyTexel, HEIGHT_STEP } from '../../../shaders/generate/rock.ts';
import {
  createTerrainUniforms,
  extremesTexel,
  steepnessTexel,
  terrainTexel,
  toneTexel,
} from '../../../shaders/generate/terrain.ts';
import { STEEPNESS_GRID } from '../../../shaders/disc/steepness.ts';
import type { Values } from '../../../spec/parameters.ts';
import type { Ground } from '../ground.ts';
import type { MapPatch } from './patch.ts';

// The maps that the GPU draws once and keeps: rock, clouds, and the slopes of a height map.

const geologyShader = new TextureShader('fine', createRockUniforms, geologyTexel);
const terrainShader = new TextureShader('fine', createTerrainUniforms, terrainTexel);
const extremesShader = new TextureShader('fine', createTerrainUniforms, extremesTexel);
const steepnessShader = new TextureShader('finePair', createTerrainUniforms, steepnessTexel);
const toneShader = new TextureShader('finePair', createTerrainUniforms, toneTexel);
const iceShader = new TextureShader('finePair', createIceUniforms, iceTexel);
const cloudShader = new TextureShader('single', createCloudUniforms, cloudTexel);
const closeCloudShader = new TextureShader('data', createCloudUniforms, cloudDecksTexel);

/** Compiles shaders in parallel, so that a series of bakes does not wait for one after another. */
const compileAhead = (renderer: Renderer, shaders: { compile(renderer: Renderer): Promise<unknown> }[]) =>
  void Promise.allSettled(shaders.map((shader) => shader.compile(renderer)));

const SLOPE_SHADERS = [extremesShader, steepnessShader, terrainShader];

async function bakeSlopes(
  renderer: Renderer,
  heights: MapTexture,
  stored: { quantum?: number; remainder?: number; lowByte?: number },
  life: AbortSignal,
) {
  const scratch = new AbortController();
  onAbort(life, () => scratch.abort());
  try {
    compileAhead(renderer, SLOPE_SHADERS);
    const inputs = { ...stored, heights, texel: new Vector2(1 / heights.image.width, 1 / heights.image.height) };
    const extremes = await extremesShader.bake(renderer, STEEPNESS_GRID, inputs, scratch.signal, false);
    const steepness = await steepnessShader.bake(renderer, STEEPNESS_GRID, { cells: extremes }, scratch.signal, false);
    return await terrainShader.bake(renderer, heights.image, { ...inputs, cells: steepness }, life);
  } finally {
    scratch.abort();
  }
}

const terrainsOn = memoize(() => new Shared<Promise<MapTexture>>());

/**
 * Adds slopes to a loaded height map, and smooths an 8-bit map's steps. `heights` must stay alive until `until` aborts.
 */
export const bakeTerrain = (renderer: Renderer, heights: MapTexture, until: AbortSignal): Promise<MapTexture> =>
  terrainsOn(renderer).use(heights.uuid, until, (life) =>
    bakeSlopes(renderer, heights, heights.format === RGFormat ? { lowByte: 1 } : { quantum: 1 / 255 }, life),
  );

export interface CloudInputs {
  readonly origin: Vector3;
  readonly cover: number;
}

export const bakeClouds = (renderer: Renderer, inputs: CloudInputs, patch: MapPatch, life: AbortSignal) =>
  cloudShader.bake(renderer, patch, { ...inputs, ...patch }, life);

/** Bakes the layered clouds of a close view. */
export const bakeCloseClouds = (renderer: Renderer, inputs: CloudInputs, patch: MapPatch, life: AbortSignal) =>
  closeCloudShader.bake(renderer, patch, { ...inputs, ...patch }, life);

export const bakeIce = (renderer: Renderer, inputs: IceUniforms, size: MapTexture['image'], life: AbortSignal) =>
  iceShader.bake(renderer, size, inputs, life, false);

export interface RockInputs extends Pick<Values, 'craters' | 'seaLevel' | 'cracks'> {
  readonly origin: Vector3;
  readonly isMolten: number;
}

export async function bakeRock(
  renderer: Renderer,
  inputs: RockInputs,
  patch: MapPatch,
  life: AbortSignal,
): Promise<Ground> {
  const scratch = new AbortController();
  onAbort(life, () => scratch.abort());
  try {
    compileAhead(renderer, [toneShader, ...SLOPE_SHADERS]);
    const geology = await geologyShader.bake(renderer, patch, { ...inputs, ...patch }, scratch.signal, false);
    return {
      kind: 'rocky',
      color: await toneShader.bake(renderer, patch, { heights: geology, isMolten: inputs.isMolten }, life),
      terrain: await bakeSlopes(renderer, geology, { remainder: HEIGHT_STEP }, life),
      seas: inputs.isMolten ? 'lava' : inputs.seaLevel > 0 ? 'water' : undefined,
    };
  } finally {
    scratch.abort();
  }
}
