import { messageOf, PlanetError } from '../core/errors.ts';

type Engine = typeof import('./engine.ts');

/** Set once it has arrived. */
export let engine: Engine | undefined;

/** The one way to three. */
export async function loadEngine(): Promise<Engine> {
  try {
    return (engine ??= await import('./engine.ts'));
  } catch (cause) {
    throw new PlanetError(
      'backend',
      `<flat-planet> could not load its renderer. Are its chunks beside the script? ${messageOf(cause)}`,
    );
  }
}
