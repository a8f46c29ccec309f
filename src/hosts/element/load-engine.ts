import { missingChunk } from '../../io/code.ts';
import type { LoadRequest } from '../../io/resource.ts';

export type Engine = typeof import('./engine.ts');

/** Set once it has arrived. */
export let engine: Engine | undefined;

/** The one way to three. */
export const loadEngine = async (): Promise<Engine> => (engine ??= await import('./engine.ts'));

export const engineRequest: LoadRequest<Engine> = {
  identity: 'engine',
  load: loadEngine,
  describe: (cause) => missingChunk('renderer', cause, 'backend'),
};
