import { Vector3, type Renderer } from 'three/webgpu';
import { randomFor } from '../../../core/random.ts';
import type { MapTexture } from '../../../gpu/sampling.ts';
import type { Values } from '../../../spec/parameters.ts';
import type { Ground } from '../ground.ts';
import type { Region } from './region.ts';

/** A generated map of any region. It sees nothing but its `inputs`, so they are all that tells one from another. */
export interface Generator<Inputs, T> {
  inputs(values: Values): Inputs;
  bake(renderer: Renderer, inputs: Inputs, region: Region, life: AbortSignal): Promise<T>;
  /** For a close view, where that has a map of another kind. */
  bakeDetail?: Generator<Inputs, T>['bake'];
}

/** Their shaders are downloaded only for a planet that has rock, clouds or heights. */
export const loadBakes = () => import('./bakes.ts');

function placeInNoise(seed: string, purpose: string): Vector3 {
  const random = randomFor(seed, purpose);
  return new Vector3(random(0, 200), random(0, 200), random(0, 200));
}

export interface CloudInputs {
  readonly origin: Vector3;
  readonly cover: number;
}

export const cloudGenerator: Generator<CloudInputs, MapTexture> = {
  inputs: ({ seed, clouds }) => ({ origin: placeInNoise(seed, 'clouds'), cover: clouds }),
  bake: async (...job) => (await loadBakes()).bakeClouds(...job),
  bakeDetail: async (...job) => (await import('./close-clouds.ts')).bakeCloseClouds(...job),
};

export interface RockInputs extends Pick<Values, 'craters' | 'seaLevel' | 'cracks'> {
  readonly origin: Vector3;
  readonly isMolten: number;
}

/** The shape of a rocky world. Its palette is no part of it: the planet's shader paints it. */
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
