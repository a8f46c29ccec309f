import type { Renderer } from 'three/webgpu';
import { TextureShader } from '../../../gpu/texture-shader.ts';
import { createCloudUniforms } from '../../../shaders/generate/cloud-cover.ts';
import { cloudDecksTexel } from '../../../shaders/generate/cloud-decks.ts';
import type { CloudInputs } from './generators.ts';
import type { MapPatch } from './patch.ts';

const shader = new TextureShader('data', createCloudUniforms, cloudDecksTexel);

/** Bakes the layered clouds of a close view. Only such a view downloads this module. */
export const bakeCloseClouds = (renderer: Renderer, inputs: CloudInputs, patch: MapPatch, life: AbortSignal) =>
  shader.bake(renderer, patch, { ...inputs, ...patch }, life);
