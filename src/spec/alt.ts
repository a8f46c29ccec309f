import { capitalize } from '../core/text.ts';
import type { Values } from './parameters.ts';
import { isRealWorld } from './real-worlds.ts';

/** The default `alt` text. It names real worlds, and calls generated ones "A desert world" and the like. */
export function altOf({ preset, place }: Partial<Values>): string {
  const name = preset?.replace('-', ' ') ?? 'any';
  const world = /^(earth|atlas|dots)/.test(name)
    ? 'The Earth'
    : name === 'luna'
      ? 'The Moon'
      : isRealWorld(name)
        ? capitalize(name)
        : name === 'any'
          ? 'Planet'
          : `${/^[io]/.test(name) ? 'An' : 'A'} ${name}${/giant|moon|star/.test(name) ? '' : ' world'}`;
  return place ? `${world}: ${place}` : world;
}
