import { ProblemError, type Problem } from './problems.ts';

/** The `detail` of an `error` event, and what `rendered()` rejects with. */
export class PlanetError extends ProblemError {
  override readonly name = 'PlanetError';
  /** `map` and `data`: a file could not be loaded. `place`: a name was not found. `backend`: nothing can draw. `lost`: the GPU went away and is being regained. */
  readonly type: 'map' | 'data' | 'place' | 'backend' | 'lost';
  readonly url: string | undefined;

  constructor(type: PlanetError['type'], { code, message, ...details }: Problem, url?: string) {
    super(code, message, details);
    this.type = type;
    this.url = url;
  }
}

/** The driver would not compile a shader. Another back end may. */
export class ShaderRejected extends Error {}
