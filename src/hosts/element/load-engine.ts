import { missingChunk, withTimeout } from '../../io/code.ts';
import type { LoadRequest } from '../../io/resource.ts';

export type Engine = typeof import('./engine.ts');

/** The renderer's chunk, once it has loaded. */
export let engine: Engine | undefined;

export const loadEngine = async (): Promise<Engine> => (engine ??= await withTimeout(import('./engine.ts')));

export const engineRequest: LoadRequest<Engine> = {
  identity: 'engine',
  load: loadEngine,
  describe: (cause) => missingChunk('renderer', cause, 'backend'),
};
