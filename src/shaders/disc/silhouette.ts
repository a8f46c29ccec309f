import { exp, float, smoothstep } from 'three/tsl';
import type { Float, Vec2 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

const wave = (along: Float, count: number): Float => along.mul(count).sin();

/**
 * How high clouds stand on the limb, as a share of the halo's height: low banks, and a few towers. It is made up, since
 * a cloud map has no heights, and at the limb is one blur.
 */
function skyline(along: Float): Float {
  const weather = wave(along, 23).add(wave(along, 37)).mul(0.35).add(0.4).saturate();
  const heaps = wave(along, 131)
    .add(wave(along, 307).mul(0.7))
    .add(wave(along, 719).mul(0.45))
    .add(wave(along, 1531).mul(0.25));
  const height = heaps.mul(0.3).add(0.5).max(0).pow2().mul(weather).toVar();
  // The stratosphere stops them, so the tallest have flat tops.
  return height.mul(-2.6).exp().oneMinus().mul(0.04);
}

/** Thin sheets of cloud and haze, seen edge on, draw dark lines through the low air. `altitude` is a share of the halo's. */
function strata(along: Float, altitude: Float): Float {
  const level = altitude.add(wave(along, 41).mul(0.004));
  const pixel = planet.pixel.div(planet.haloSize.max(1e-4));
  const sheet = (height: number, thickness: number, count: number) => {
    // One that is thinner than a pixel is drawn fainter instead.
    const drawn = pixel.max(thickness);
    const patches = wave(along, count).add(wave(along, count * 2.7).mul(0.5));
    const across = exp(level.sub(height).div(drawn).pow2().negate()).mul(thickness).div(drawn);
    return across.mul(patches.mul(0.6).add(0.35).saturate());
  };
  return sheet(0.04, 0.014, 53)
    .mul(0.6)
    .add(sheet(0.095, 0.014, 29).mul(0.4))
    .add(sheet(0.2, 0.03, 7).mul(0.3));
}

/** 0 where the halo is only a few pixels high. The haze on the ground is then most of the rim, and has to stay. */
export const roomForSilhouette = (): Float => smoothstep(4, 14, planet.haloSize.div(planet.pixel));

/** Straight against the sun the ground and its clouds stand dark before the air. This is the share of light that is left. */
export function silhouette(point: Vec2, hasClouds: boolean): Float {
  const along = point.x.add(point.y.mul(0.6)).toVar();
  const above = point.length().sub(1).toVar();
  const top = hasClouds ? skyline(along).mul(planet.haloSize) : float(0);
  const ground = top.sub(above).div(planet.pixel.mul(2)).saturate().mul(0.96).oneMinus();
  return hasClouds ? ground.mul(strata(along, above.div(planet.haloSize.max(1e-4))).oneMinus()) : ground;
}
