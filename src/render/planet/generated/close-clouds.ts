import type { Renderer } from 'three/webgpu';
import { Pass } from '../../../gpu/pass.ts';
import { createCloudUniforms } from '../../../shaders/generate/cloud-cover.ts';
import { cloudDecksTexel } from '../../../shaders/generate/cloud-decks.ts';
import type { CloudInputs } from './generators.ts';
import type { Region } from './region.ts';

const pass = new Pass('data', createCloudUniforms, cloudDecksTexel);

/** Only a close view downloads this. */
export const bakeCloseClouds = (renderer: Renderer, inputs: CloudInputs, region: Region, life: AbortSignal) =>
  pass.bake(renderer, region, { ...inputs, ...region }, life);
