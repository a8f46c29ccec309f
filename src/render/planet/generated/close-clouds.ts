import type { Renderer } from 'three/webgpu';
import { TextureShader } from '../../../gpu/texture-shader.ts';
import { createCloudUniforms } from '../../../shaders/generate/cloud-cover.ts';
import { cloudDecksTexel } from '../../../shaders/generate/cloud-decks.ts';
import type { CloudInputs } from './generators.ts';
import type { Region } from './region.ts';

const shader = new TextureShader('data', createCloudUniforms, cloudDecksTexel);

/** Only a close view downloads this. */
export const bakeCloseClouds = (renderer: Renderer, inputs: CloudInputs, region: Region, life: AbortSignal) =>
  shader.bake(renderer, region, { ...inputs, ...region }, life);
