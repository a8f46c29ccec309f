import { float, smoothstep } from 'three/tsl';
import type { Float, Vec2 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

/**
 * How high clouds stand on the limb, as a share of the halo's height: low banks, and a few towers. It is made up, since
 * a cloud map has no heights, and at the limb is one blur.
 */
function skyline(along: Float): Float {
  const wave = (count: number) => along.mul(count).sin();
  const weather = wave(23).add(wave(37)).mul(0.35).add(0.4).saturate();
  const heaps = wave(131).add(wave(307).mul(0.7)).add(wave(719).mul(0.45)).add(wave(1531).mul(0.25));
  return heaps.mul(0.3).add(0.5).max(0).pow2().mul(weather).mul(0.075);
}

/** Straight against the sun the ground and its clouds stand dark before the air. This is the share of light that is left. */
export function silhouette(point: Vec2, fromBehind: Float, hasClouds: boolean): Float {
  const top = hasClouds ? skyline(point.x.add(point.y.mul(0.6))).mul(planet.haloSize) : float(0);
  const below = top.add(1).sub(point.length()).div(planet.pixel.mul(2)).saturate();
  // Where the halo is only a few pixels high, the haze on the ground is most of the rim.
  const room = smoothstep(4, 14, planet.haloSize.div(planet.pixel));
  return below
    .mul(room)
    .mul(smoothstep(0.86, 0.96, fromBehind))
    .mul(0.9)
    .oneMinus();
}
