import { mix, vec2 } from 'three/tsl';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { groundChart, type Chart } from './mapping.ts';

const follows = planet.cloudsFollowMap;

/** Generated clouds wrap the globe once, whatever lies beneath them. */
export function cloudChart(variant: Pick<Variant, 'repeats'>): Chart {
  const { scale, poleMargin, repeat } = groundChart(variant);
  return {
    scale: repeat ? mix(vec2(0.5 / Math.PI, 1 / Math.PI), scale, follows) : scale,
    shift: planet.cloudShift,
    poleMargin: mix(1e-4, poleMargin, follows),
    repeat: repeat && { pinch: repeat.pinch.mul(follows), isTile: repeat.isTile.mul(follows) },
  };
}
