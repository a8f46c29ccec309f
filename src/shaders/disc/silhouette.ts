import { exp, float, smoothstep } from 'three/tsl';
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
  const height = heaps.mul(0.3).add(0.5).max(0).pow2().mul(weather).toVar();
  // The stratosphere stops them, so the tallest have flat tops.
  return height.mul(-2.6).exp().oneMinus().mul(0.04);
}

/** Thin sheets of cloud and haze, seen edge on, draw dark lines through the low air. `altitude` is a share of the halo's. */
function strata(along: Float, altitude: Float): Float {
  const level = altitude.add(along.mul(41).sin().mul(0.004));
  const sheet = (height: number, thickness: number, count: number) =>
    exp(level.sub(height).div(thickness).pow2().negate()).mul(
      along
        .mul(count)
        .add(count)
        .sin()
        .add(
          along
            .mul(count * 2.7)
            .sin()
            .mul(0.5),
        )
        .mul(0.6)
        .add(0.35)
        .saturate(),
    );
  return sheet(0.04, 0.014, 53)
    .mul(0.6)
    .add(sheet(0.095, 0.014, 29).mul(0.4))
    .add(sheet(0.2, 0.03, 7).mul(0.3));
}

/** 1 where the planet is large and straight against the sun. In a halo of a few pixels, the haze on the ground is most of the rim. */
export const againstSun = (fromBehind: Float): Float =>
  smoothstep(4, 14, planet.haloSize.div(planet.pixel)).mul(smoothstep(0.86, 0.96, fromBehind));

/** There the ground and its clouds stand dark before the air. This is the share of light that is left. */
export function silhouette(point: Vec2, hasClouds: boolean): Float {
  const along = point.x.add(point.y.mul(0.6)).toVar();
  const above = point.length().sub(1).toVar();
  const top = hasClouds ? skyline(along).mul(planet.haloSize) : float(0);
  const ground = top.sub(above).div(planet.pixel.mul(2)).saturate().mul(0.96).oneMinus();
  return hasClouds ? ground.mul(strata(along, above.div(planet.haloSize.max(1e-4))).oneMinus()) : ground;
}
