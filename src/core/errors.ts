import { ProblemError, type Problem } from './problems.ts';

/** The `detail` of an `error` event, and what `rendered()` rejects with. */
export class PlanetError extends ProblemError {
  override readonly name = 'PlanetError';
  /**
   * `map` or `data`: a file failed to load. `place`: a name was not found. `backend`: neither WebGPU nor WebGL2 works.
   * `lost`: the GPU was lost, and the planet is reconnecting.
   */
  readonly type: 'map' | 'data' | 'place' | 'backend' | 'lost';
  readonly url: string | undefined;

  constructor(type: PlanetError['type'], { code, message, ...details }: Problem, url?: string) {
    super(code, message, details);
    this.type = type;
    this.url = url;
  }
}

/** The GPU driver refused to compile a shader. The other back end may still accept it. */
export class ShaderRejected extends Error {}
