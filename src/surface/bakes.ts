import { Vector2, Vector3, type Renderer } from 'three/webgpu';
import type { Values } from '../model/parameters.ts';
import { randomFor } from '../model/random.ts';
import { cloudTexel, createCloudUniforms } from '../shader/generate/cloud-cover.ts';
import { createRockUniforms, geologyTexel, rockColorTexel } from '../shader/generate/rock.ts';
import { createTerrainUniforms, terrainTexel } from '../shader/generate/terrain.ts';
import type { Ground } from './ground.ts';
import { Pass } from './pass.ts';
import type { MapTexture } from './sampling.ts';
import { onAbort, onePer, Shared } from './shared.ts';
import { paletteStrip } from './strips.ts';

/** Maps that the GPU draws once. Planets with the same recipe share them. */

const geologyPass = new Pass('fine', createRockUniforms, geologyTexel);
const rockColorPass = new Pass('color', createRockUniforms, rockColorTexel);
const terrainPass = new Pass('fine', createTerrainUniforms, terrainTexel);
const cloudPass = new Pass('data', createCloudUniforms, cloudTexel);

const mapsOn = onePer(() => new Shared<Promise<MapTexture>>());
const groundsOn = onePer(() => new Shared<Promise<Ground>>());

function placeInNoise(seed: string, purpose: string, width: number): { origin: Vector3; texel: number } {
  const random = randomFor(seed, purpose);
  return { origin: new Vector3(random(0, 200), random(0, 200), random(0, 200)), texel: (2 * Math.PI) / width };
}

function bakeSlopes(renderer: Renderer, heights: MapTexture, quantum: number, life: AbortSignal): Promise<MapTexture> {
  const { width, height } = heights.image;
  return terrainPass.bake(
    renderer,
    width,
    height,
    { heights, quantum, texel: new Vector2(1 / width, 1 / height) },
    life,
  );
}

/** A loaded height map, freed of its 8-bit steps and with its slopes. The caller keeps `heights` until `until`. */
export const bakeTerrain = (renderer: Renderer, heights: MapTexture, until: AbortSignal): Promise<MapTexture> =>
  mapsOn(renderer).use(heights.uuid, until, (life) => bakeSlopes(renderer, heights, 1 / 255, life));

export const cloudRecipe = ({ seed, clouds }: Values): string => JSON.stringify([seed, clouds]);

export const bakeClouds = (
  renderer: Renderer,
  values: Values,
  width: number,
  until: AbortSignal,
): Promise<MapTexture> =>
  mapsOn(renderer).use(`${width} ${cloudRecipe(values)}`, until, (life) =>
    cloudPass.bake(
      renderer,
      width,
      width / 2,
      { ...placeInNoise(values.seed, 'clouds', width), cover: values.clouds },
      life,
    ),
  );

export const rockRecipe = ({ seed, palette, craters, seaLevel, cracks, glow }: Values): string =>
  JSON.stringify([seed, palette, craters, seaLevel, cracks, glow > 0]);

async function drawRock(renderer: Renderer, values: Values, width: number, life: AbortSignal): Promise<Ground> {
  const { seed, palette, craters, seaLevel, cracks, glow } = values;
  const seas = glow > 0 ? 'lava' : seaLevel > 0 ? 'water' : undefined;
  const seaColors = seas ? (palette.length >= 4 ? 2 : 1) : 0;
  const scratch = new AbortController();
  onAbort(life, () => scratch.abort());
  try {
    const recipe = { ...placeInNoise(seed, 'rock', width), craters, seaLevel, cracks, isMolten: Number(glow > 0) };
    // Compiled side by side, and not each when its turn comes.
    void Promise.allSettled([rockColorPass.compile(renderer), terrainPass.compile(renderer)]);
    const geology = await geologyPass.bake(renderer, width, width / 2, recipe, scratch.signal);
    const paints = {
      landPalette: paletteStrip(palette.slice(seaColors), scratch.signal),
      seaPalette: paletteStrip(palette.slice(0, seaColors || 1), scratch.signal),
    };
    const color = await rockColorPass.bake(renderer, width, width / 2, { ...recipe, ...paints, geology }, life);
    return { kind: 'rocky', color, seas, terrain: await bakeSlopes(renderer, geology, 0, life) };
  } finally {
    scratch.abort();
  }
}

export const bakeRock = (renderer: Renderer, values: Values, width: number, until: AbortSignal): Promise<Ground> =>
  groundsOn(renderer).use(`${width} ${rockRecipe(values)}`, until, (life) => drawRock(renderer, values, width, life));
