import { clamp, mix, smoothstep } from '../core/math.ts';
import { lineNoise, randomFor } from '../core/random.ts';

/** The look of a planet's rings at one radius. All values are from 0 to 1. */
export interface Ringlet {
  opacity: number;
  brightness: number;
  /** The colour temperature: high for dusty rings, and low for thin, icy ones. */
  warmth: number;
}

/**
 * Generates rings from a seed, as a function of the radius: 0 is the inner edge, and 1 the outer. They follow Saturn's
 * layout, which is recognisable at any size: a faint inner ring, a dense bright middle, a division, and an even outer
 * ring with narrow gaps.
 */
export function ringProfileOf(seed: string): (at: number) => Ringlet {
  const random = randomFor(seed, 'rings');
  const veilEnd = random(0.16, 0.3);
  const division = random(0.6, 0.72);
  const gaps = [
    { at: division, width: random(0.018, 0.032), depth: 0.9 },
    { at: random(0.88, 0.94), width: 0.005, depth: 0.9 },
    { at: random(0.04, veilEnd), width: 0.006, depth: 0.8 },
    { at: random(veilEnd + 0.05, 0.55), width: 0.004, depth: random(0.2, 0.7) },
  ];
  const broad = lineNoise(random, 13);
  const fine = lineNoise(random, 55);
  const finest = lineNoise(random, 190);
  const hue = lineNoise(random, 19);

  return (at) => {
    const dense = smoothstep(veilEnd - 0.015, veilEnd + 0.025, at);
    const outer = smoothstep(division - 0.01, division + 0.01, at);
    const grooves = 0.5 * broad(at) + 0.32 * fine(at) + 0.26 * finest(at);
    let opacity = mix(mix(0.12 + (0.2 * at) / veilEnd, 0.9, dense), 0.68, outer) + 0.17 * grooves;
    for (const gap of gaps) opacity *= 1 - gap.depth * smoothstep(1.25, 0.75, Math.abs(at - gap.at) / gap.width);
    opacity *= smoothstep(0, 0.04, at) * smoothstep(1, 0.99, at);
    const middle = mix(0.72, 0.96, smoothstep(veilEnd, division - 0.1, at));
    return {
      opacity: clamp(opacity, 0, 1),
      brightness: clamp(mix(mix(0.6, middle, dense), 0.78, outer) + 0.15 * grooves, 0, 1),
      warmth: clamp(0.15 + 0.5 * dense - 0.3 * outer + 0.35 * hue(at), 0, 1),
    };
  };
}
