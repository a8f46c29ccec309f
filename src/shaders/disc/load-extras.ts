import type { Variant } from '../variant.ts';

type Extras = typeof import('./extras.ts');

/** The shader's optional parts. They have to be loaded before a variant that `lacksExtras()` is built. */
export let extras: Extras;

/** For a host that imports the parts itself, and so never waits for them. */
export const provideExtras = (parts: Extras): void => void (extras = parts);

export const loadExtras = async (): Promise<void> => provideExtras(await import('./extras.ts'));

/** True if a variant's shader has an optional part, and those have not loaded yet. */
export function lacksExtras(variant: Variant): boolean {
  const { terrain, rock, polar, star, eclipses, moon, detail, cloudMap } = variant;
  return (
    !extras && (terrain || rock || polar || star || eclipses || moon || variant.ringTexture || (detail && cloudMap))
  );
}
