/** The `detail` of an `error` event, and what `rendered()` rejects with. */
export class PlanetError extends Error {
  override readonly name = 'PlanetError';
  /** `map` and `data`: a file could not be loaded. `place`: a name was not found. `backend`: nothing can draw. `lost`: the GPU went away and is being regained. */
  readonly type: 'map' | 'data' | 'place' | 'backend' | 'lost';
  readonly attribute: string | undefined;
  readonly url: string | undefined;

  constructor(type: PlanetError['type'], message: string, attribute?: string, url?: string) {
    super(message);
    // Pages log and send `detail` as data, and an error's message is not enumerable by itself.
    Object.defineProperty(this, 'message', { enumerable: true });
    this.type = type;
    this.attribute = attribute;
    this.url = url;
  }
}

/** The driver would not compile a shader. Another back end may. */
export class ShaderRejected extends Error {}

const warned = new Set<string>();

/** For advice about a file, which holds alike for every planet that shows it. */
export function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(`<flat-planet> ${message}`);
  warned.add(message);
}

export const messageOf = (cause: unknown): string => (cause instanceof Error ? cause.message : String(cause));
