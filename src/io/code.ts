import { PlanetError } from '../core/errors.ts';
import { messageOf, problem } from '../core/problems.ts';
import type { LoadRequest } from './resource.ts';

/** Browsers do not say why a script was refused. */
export const whyNoCode = (cause: unknown): string =>
  `Are its chunks beside the script, and sent with Access-Control-Allow-Origin (CORS) if on another origin? ${messageOf(cause)}`;

/** For code that is downloaded when `attribute` first needs it. */
export function missingChunk(attribute: string, cause: unknown, type: PlanetError['type'] = 'map'): PlanetError {
  const message = `<flat-planet> could not load the code for its ${attribute}. ${whyNoCode(cause)}`;
  return new PlanetError(
    type,
    problem('missing-code', message, { attribute: type === 'backend' ? undefined : attribute }),
  );
}

/** Asks for code that only some pages need. `name` is the attribute or slot that calls for it. */
export const codeRequest = <T>(name: string, load: (until: AbortSignal) => Promise<T>): LoadRequest<T> => ({
  identity: name,
  load,
  describe: (cause) => missingChunk(name, cause),
});
