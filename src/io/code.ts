import { PlanetError } from '../core/errors.ts';
import { messageOf, problem } from '../core/problems.ts';
import type { LoadRequest } from './resource.ts';
import { SILENCE_SECONDS, silenceError, within } from './watchdog.ts';

// Loads the chunks of code that only some pages need, and reports their failures.

/** Rejects if an `import()` has not finished after 30 seconds. A browser may wait much longer for a silent server. */
export const withTimeout = <T>(download: Promise<T>): Promise<T> => within(SILENCE_SECONDS, download, silenceError);

/** Browsers do not say why a script failed to load, so this text names the likely causes. */
export const whyNoCode = (cause: unknown): string =>
  `Are its chunks beside the script, and sent with Access-Control-Allow-Origin (CORS) if on another origin? ${messageOf(cause)}`;

/** The error for a chunk that `attribute` needs and that failed to load. */
export function missingChunk(attribute: string, cause: unknown, type: PlanetError['type'] = 'map'): PlanetError {
  const message = `<flat-planet> could not load the code for its ${attribute}. ${whyNoCode(cause)}`;
  return new PlanetError(
    type,
    problem('missing-code', message, { attribute: type === 'backend' ? undefined : attribute }),
  );
}

/** A request for a chunk, for a `Resource` to load and retry. `name` is the attribute or slot that needs the chunk. */
export const codeRequest = <T>(name: string, load: (until: AbortSignal) => Promise<T>): LoadRequest<T> => ({
  identity: name,
  load: (until) => withTimeout(load(until)),
  describe: (cause) => missingChunk(name, cause),
});
