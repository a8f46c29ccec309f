import { cos, dot, exp, float, fract, If, int, Loop, mix, sin, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import type { Float, Vec2, Vec4 } from '../nodes.ts';
import { turn } from '../turn.ts';
import { colorOf, gas, resolved, type Eddies } from './gas-inputs.ts';

const STORM_ASPECT = 1.55;
const STORM_REACH = 3;

const unitAt = (angle: Float): Vec2 => vec2(cos(angle), sin(angle));

interface StormField {
  /** Where the air at this texel would be without storms. */
  angles: Vec2;
  /** Extra turbulence in the wakes of storms. */
  wake: Float;
  /**
   * The nearest storm: the texel's position in it, with the rim at length 1 (xy), its radius (z), and 1 for the great
   * storm (w).
   */
  eye: Vec4;
}

/** How the storms affect a longitude and latitude. Bands part around each storm, and are dragged along its rim. */
export function stormFieldAt(start: Vec2): StormField {
  const angles = vec2(start).toVar();
  const wake = float(0).toVar();
  const eye = vec4(STORM_REACH, 0, 1, 0).toVar();
  Loop(int(gas.stormCount), ({ i }) => {
    const storm = gas.storms.element(i).toVar();
    const size = vec2(storm.z.mul(STORM_ASPECT).div(cos(storm.y)), storm.z).toVar();
    const east = fract(
      start.x
        .sub(storm.x)
        .div(2 * Math.PI)
        .add(0.5),
    )
      .sub(0.5)
      .mul(2 * Math.PI);
    const local = vec2(east, start.y.sub(storm.y)).div(size).toVar();
    const trail = local.add(vec2(3, 0)).div(vec2(2.6, 1));
    wake.addAssign(exp(dot(trail, trail).negate()).mul(storm.w));
    const distance = local.length().toVar();
    If(distance.lessThan(STORM_REACH), () => {
      const grip = smoothstep(0.6, STORM_REACH, distance).oneMinus().pow2().toVar();
      const dragged = turn(local, unitAt(grip.pow2().mul(storm.y.sign()).mul(1.5))).mul(grip.mul(0.62).oneMinus());
      angles.addAssign(dragged.sub(local).mul(size));
      If(distance.lessThan(eye.xy.length()), () => {
        eye.assign(vec4(local.x, local.y.mul(storm.y.sign()), storm.zw));
      });
    });
  });
  return { angles, wake, eye };
}

/**
 * A storm's colour (rgb) and cover (a). Its clouds are a rigid rotating spiral, so they never wind tighter over time.
 */
export function stormAt(eye: Vec4, tone: Float, eddies: Eddies): Vec4 {
  const distance = eye.xy.length().toVar();
  const isGreat = eye.w;
  const spiral = turn(eye.xy, unitAt(gas.stormTurn.add(distance.mul(3.4)))).toVar();
  const scale = mix(0.05, 0.13, isGreat);
  const arms = eddies(
    vec3(spiral.mul(scale), distance.mul(scale).mul(2.2)).add(gas.origin).add(eye.z.mul(40)),
  ).w.toVar();
  const wisps = eddies(vec3(spiral.mul(0.36), distance.mul(1.1)).add(gas.origin.yxz))
    .w.mul(isGreat)
    .mul(resolved(6))
    .toVar();
  const ragged = distance.add(arms.mul(0.1)).add(wisps.mul(0.04)).add(tone.sub(0.5).mul(0.15)).toVar();

  const pale = colorOf(arms.mul(0.08).add(0.8)).toVar();
  const whorls = arms.mul(0.6).add(wisps.mul(0.4)).toVar();
  const body = mix(
    gas.stormColor,
    colorOf(float(0.62)),
    smoothstep(0.15, 1.05, ragged).mul(0.3).add(whorls.mul(0.25)).saturate(),
  );
  // The pale collar has gaps, or the storm would look like an eye.
  const collar = smoothstep(0.82, 1, ragged).mul(smoothstep(-0.7, 0.6, whorls.add(eye.y.mul(-0.4))));
  const great = mix(body.mul(whorls.mul(0.3).add(1)), pale, collar.mul(0.75));
  const oval = mix(pale, colorOf(tone.mul(0.8)), smoothstep(0.45, 1, ragged).mul(0.8));
  return vec4(mix(oval, great, isGreat), smoothstep(0.92, 1.2, ragged).oneMinus());
}
