import { Vector3, type Renderer } from 'three/webgpu';
import { randomFor } from '../../../core/random.ts';
import type { MapTexture } from '../../../gpu/sampling.ts';
import { withTimeout } from '../../../io/code.ts';
import { loadExtras } from '../../../shaders/disc/load-extras.ts';
import type { Values } from '../../../spec/parameters.ts';
import type { Ground } from '../ground.ts';
import type { CloudInputs, RockInputs } from './bakes.ts';
import type { MapPatch } from './patch.ts';

/** Bakes a map for any patch of the globe. The result depends only on `inputs`, so they also serve as its cache key. */
export interface Generator<Inputs, T> {
  inputs(values: Values): Inputs;
  bake(renderer: Renderer, inputs: Inputs, patch: MapPatch, life: AbortSignal): Promise<T>;
  /** Replaces `bake` in a close view, for a generator whose detail map is of a different kind. */
  bakeDetail?: Generator<Inputs, T>['bake'];
}

/** Downloads the shaders for bakes, which only a planet with rock, clouds or a height map needs. */
export async function loadBakes() {
  // The bakes import the extras, but the browser would learn that only a round trip later.
  return (await withTimeout(Promise.all([import('./bakes.ts'), loadExtras()])))[0];
}

export function placeInNoise(seed: string, purpose: string): Vector3 {
  const random = randomFor(seed, purpose);
  return new Vector3(random(0, 200), random(0, 200), random(0, 200));
}

export const cloudGenerator: Generator<CloudInputs, MapTexture> = {
  inputs: ({ seed, clouds }) => ({ origin: placeInNoise(seed, 'clouds'), cover: clouds }),
  bake: async (...job) => (await loadBakes()).bakeClouds(...job),
  bakeDetail: async (...job) => (await loadBakes()).bakeCloseClouds(...job),
};

/** Generates the shape of a rocky world. The palette is not an input, because the planet's shader applies it. */
export const rockGenerator: Generator<RockInputs, Ground> = {
  inputs: ({ seed, craters, seaLevel, cracks, glow }) => ({
    origin: placeInNoise(seed, 'rock'),
    craters,
    seaLevel,
    cracks,
    isMolten: Number(glow > 0),
  }),
  bake: async (...job) => (await loadBakes()).bakeRock(...job),
};
