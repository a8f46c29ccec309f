import { RGFormat, Vector2, type Renderer, type Vector3 } from 'three/webgpu';
import { onAbort } from '../../../core/abort.ts';
import { memoize } from '../../../core/memoize.ts';
import { TextureShader } from '../../../gpu/texture-shader.ts';
import type { MapTexture } from '../../../gpu/sampling.ts';
import { Shared } from '../../../io/shared.ts';
import { cloudTexel, createCloudUniforms } from '../../../shaders/generate/cloud-cover.ts';
import { cloudDecksTexel } from '../../../shaders/generate/cloud-decks.ts';
import { createRockUniforms } from '../../../shaders/generate/rock-inputs.ts';
import { geologyTexel, HEIGHT_STEP } from '../../../shaders/generate/rock.ts';
import { createTerrainUniforms, highestTexel, terrainTexel, toneTexel } from '../../../shaders/generate/terrain.ts';
import { MAX_HEIGHT_CELLS, MAX_HEIGHT_GRID } from '../../../shaders/disc/max-height.ts';
import type { Values } from '../../../spec/parameters.ts';
import type { Ground } from '../ground.ts';
import type { MapPatch } from './patch.ts';

// The maps that the GPU draws once and keeps: rock, clouds, and the slopes of a height map.

const geologyShader = new TextureShader('fine', createRockUniforms, geologyTexel);
const terrainShader = new TextureShader('fine', createTerrainUniforms, terrainTexel);
const highestShader = new TextureShader('finePair', createTerrainUniforms, highestTexel);
const toneShader = new TextureShader('finePair', createTerrainUniforms, toneTexel);
const cloudShader = new TextureShader('single', createCloudUniforms, cloudTexel);
const closeCloudShader = new TextureShader('data', createCloudUniforms, cloudDecksTexel);

const readingOf = (heights: MapTexture) => ({
  heights,
  texel: new Vector2(1 / heights.image.width, 1 / heights.image.height),
});

async function bakeSlopes(
  renderer: Renderer,
  heights: MapTexture,
  stored: { quantum?: number; remainder?: number; lowByte?: number },
  life: AbortSignal,
) {
  const scratch = new AbortController();
  onAbort(life, () => scratch.abort());
  const highest = (inputs: object, span: Vector2) =>
    highestShader.bake(renderer, MAX_HEIGHT_GRID, { ...inputs, span }, scratch.signal, false);
  try {
    void Promise.allSettled([terrainShader.compile(renderer)]);
    const inputs = { ...stored, ...readingOf(heights) };
    const { width, height } = heights.image;
    // Search half a cell of the grid, plus the two texels that filtering blends in.
    const span = new Vector2(width / MAX_HEIGHT_GRID.width, height / MAX_HEIGHT_GRID.height)
      .divideScalar(2)
      .ceil()
      .addScalar(2);
    const peaks = await highest(inputs, span);
    const maxHeights = await highest(readingOf(peaks), new Vector2(MAX_HEIGHT_CELLS, MAX_HEIGHT_CELLS));
    return await terrainShader.bake(renderer, heights.image, { ...inputs, maxHeights }, life);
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
    // Compile the later shaders now, in parallel, and not one after another.
    void Promise.allSettled([toneShader, highestShader, terrainShader].map((shader) => shader.compile(renderer)));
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
