import { exp, float, smoothstep } from 'three/tsl';
import type { Float, Vec2 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

const wave = (along: Float, count: number): Float => along.mul(count).sin();

/**
 * The height of clouds on the limb, as a share of the halo's: low banks and a few towers. It is procedural, because a
 * cloud map has no heights and is only a blur at the limb.
 */
function skyline(along: Float): Float {
  const weather = wave(along, 23).add(wave(along, 37)).mul(0.35).add(0.4).saturate();
  const heaps = wave(along, 131)
    .add(wave(along, 307).mul(0.7))
    .add(wave(along, 719).mul(0.45))
    .add(wave(along, 1531).mul(0.25));
  const height = heaps.mul(0.3).add(0.5).max(0).pow2().mul(weather).toVar();
  // The stratosphere stops rising clouds, so the tallest have flat tops.
  return height.mul(-2.6).exp().oneMinus().mul(0.04);
}

/** Thin sheets of cloud and haze, seen edge on, draw dark lines through the low air. `altitude` is a share of the halo's. */
function strata(along: Float, altitude: Float): Float {
  const level = altitude.add(wave(along, 41).mul(0.004));
  const pixel = planet.pixel.div(planet.haloSize.max(1e-4));
  const sheet = (height: number, thickness: number, count: number) => {
    // A sheet thinner than a pixel is drawn a pixel thick, and fainter.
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

/** Fades the silhouette to 0 where the halo is only a few pixels high, since it would then hide most of the rim. */
export const roomForSilhouette = (): Float => smoothstep(4, 14, planet.haloSize.div(planet.pixel));

/**
 * With the sun behind the planet, ground and clouds are dark against the atmosphere. Returns the share of light left.
 */
export function silhouette(point: Vec2, hasClouds: boolean): Float {
  const along = point.x.add(point.y.mul(0.6)).toVar();
  const above = point.length().sub(1).toVar();
  const top = hasClouds ? skyline(along).mul(planet.haloSize) : float(0);
  const ground = top.sub(above).div(planet.pixel.mul(2)).saturate().mul(0.96).oneMinus();
  return hasClouds ? ground.mul(strata(along, above.div(planet.haloSize.max(1e-4))).oneMinus()) : ground;
}
