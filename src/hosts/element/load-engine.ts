import { missingChunk, withTimeout } from '../../io/code.ts';
import type { LoadRequest } from '../../io/resource.ts';

export type Engine = typeof import('./engine.ts');

/** The renderer's chunk, once it has loaded. */
export let engine: Engine | undefined;

/**
 * The smaller of the engine's two chunks: three's shading language, and the planet's shader and uniforms. The two download
 * side by side, so this one arrives shortly before the other.
 */
export const loadShaders = (): Promise<unknown> => import('../../shaders/disc/planet.ts');

export async function loadEngine(): Promise<Engine> {
  // The renderer imports the shaders, but the browser would learn that only once all of the renderer had arrived.
  engine ??= (await withTimeout(Promise.all([loadShaders(), import('./engine.ts')])))[1];
  return engine;
}

export const engineRequest: LoadRequest<Engine> = {
  identity: 'engine',
  load: loadEngine,
  describe: (cause) => missingChunk('renderer', cause, 'backend'),
};
