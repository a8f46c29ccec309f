import { mix, smoothstep } from './math.ts';

/** Returns a random number in [`low`, `high`), by default [0, 1). */
export type Random = (low?: number, high?: number) => number;

/**
 * A seeded random number generator that gives the same sequence on every device. Each `purpose` gets an independent
 * sequence, so adding a new use does not change existing worlds.
 */
export function randomFor(seed: string, purpose: string): Random {
  let state = 0;
  const stir = (input: number): number => {
    state = (state + input + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  };
  for (const character of `${purpose}:${seed}`) state = stir(character.codePointAt(0) ?? 0);
  return (low = 0, high = 1) => mix(low, high, stir(0) / 2 ** 32);
}

/** Smooth 1D value noise with `knots` intervals. It maps [0, 1] to [-1, 1]. */
export function lineNoise(random: Random, knots: number): (at: number) => number {
  const heights = Array.from({ length: knots + 2 }, () => random(-1, 1));
  return (at) => {
    const knot = Math.floor(at * knots);
    return mix(heights[knot] ?? 0, heights[knot + 1] ?? 0, smoothstep(0, 1, at * knots - knot));
  };
}
