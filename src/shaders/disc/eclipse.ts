import { dot, float, int, Loop, max, min, select, smoothstep } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { shadowed } from './light.ts';

/** The sun's radius in the sky. It is larger than ours, so that a shadow's soft edge shows on a page. */
const SUN_RADIUS = 0.022;

/** The share of the sun that other bodies leave to a body-space point. */
export function sunlitShare(position: Vec3): Float {
  const share = float(1).toVar();
  Loop(int(planet.shadowCount), ({ i }) => {
    const ball = planet.shadows.element(i).toVar();
    const toBall = ball.xyz.sub(position).toVar();
    const distance = dot(toBall, planet.light).toVar();
    const offAxis = toBall.sub(planet.light.mul(distance)).length();
    const penumbra = max(distance.mul(SUN_RADIUS), planet.pixel).toVar();
    // A ball that looks smaller than the sun hides only part of it.
    const depth = min(ball.w.div(penumbra).pow2(), 1);
    const hidden = smoothstep(ball.w.sub(penumbra).abs(), ball.w.add(penumbra), offAxis).oneMinus().mul(depth);
    share.mulAssign(select(distance.greaterThan(0), hidden.oneMinus(), 1));
  });
  return shadowed(share).toVar();
}
