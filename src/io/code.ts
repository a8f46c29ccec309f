import { missingChunk } from '../core/errors.ts';
import type { LoadRequest } from './resource.ts';

/** Asks for code that only some pages need. `name` is the attribute or slot that calls for it. */
export const codeRequest = <T>(name: string, load: (until: AbortSignal) => Promise<T>): LoadRequest<T> => ({
  identity: name,
  load,
  describe: (cause) => missingChunk(name, cause),
});
