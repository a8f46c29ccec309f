import { dot, float, If, int, Loop, max, min, mix, select, smoothstep } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { shadowed } from './light.ts';
import { nonZero, opacityAtSlant } from './rings.ts';

/** The share of sunlight that reaches a body-space point past other bodies. */
export function sunlitShare(position: Vec3): Float {
  const share = float(1).toVar();
  Loop(int(planet.shadowCount), ({ i }) => {
    const ball = planet.shadows.element(i).toVar();
    const toBall = ball.xyz.sub(position).toVar();
    const distance = dot(toBall, planet.light).toVar();
    const offAxis = toBall.sub(planet.light.mul(distance)).length();
    const penumbra = max(distance.mul(planet.sunRadius), planet.pixel).toVar();
    // A body that looks smaller than the sun hides only part of it.
    const depth = min(ball.w.div(penumbra).pow2(), 1);
    const hidden = smoothstep(ball.w.sub(penumbra).abs(), ball.w.add(penumbra), offAxis).oneMinus().mul(depth);
    share.mulAssign(select(distance.greaterThan(0), hidden.oneMinus(), 1));
  });
  return shadowed(share).toVar();
}

/** The share of sunlight that reaches a point on a moon through its parent's rings. */
export function throughParentRings(position: Vec3): Float {
  const share = float(1).toVar();
  const { x: inner, y: outer } = planet.parentRingRadii;
  const fromParent = position.sub(planet.parentCentre).toVar();
  const steepness = nonZero(dot(planet.light, planet.parentPole)).toVar();
  const distance = dot(fromParent, planet.parentPole).negate().div(steepness).toVar();
  If(outer.min(distance).greaterThan(0), () => {
    const radius = fromParent.add(planet.light.mul(distance)).length().toVar();
    const blur = max(distance.mul(planet.sunRadius), planet.pixel).toVar();
    const axis = planet.parentRingAxis.xy.div(outer.sub(inner)).toVar();
    const uv = axis.mul(radius.sub(inner.add(outer).mul(0.5))).add(0.5);
    const texel = planet.parentRings.grad(uv, axis.mul(blur), axis.mul(blur)).toVar();
    const within = (edge: Float) => edge.sub(radius).div(blur).add(0.5).saturate();
    const opacity = texel.a.mul(mix(1, texel.r, planet.parentRingAxis.z)).mul(within(outer).sub(within(inner)));
    share.assign(opacityAtSlant(opacity, steepness).mul(0.9).oneMinus());
  });
  return shadowed(share);
}
