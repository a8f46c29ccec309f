import { abs, dot, float, floor, Loop, max, smoothstep } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import { closeness, fractal, hash, noise } from '../noise.ts';

/** Crack patterns, which are 1 along a crack and 0 between. A crack thinner than a texel is drawn fainter instead. */

const LINEAE = 90;

function crack(distance: Float, width: Float, thinnest: Float): Float {
  const drawn = max(width, thinnest).toVar();
  return smoothstep(0, drawn, abs(distance)).oneMinus().mul(width.div(drawn));
}

/** A winding network of cracks, as in a cooling crust. */
export function fissures(point: Vec3, origin: Vec3, texel: Float): Float {
  const deepest = float(0).toVar();
  Loop({ type: 'float', start: 0, end: 3 }, ({ i: size }) => {
    const frequency = size.mul(1.25).exp2().mul(1.7).toVar();
    const at = point.mul(frequency).add(origin).toVar();
    const width = smoothstep(-0.35, 0.55, noise(at.mul(0.7).add(19)))
      .mul(size.mul(0.02).add(0.05))
      .toVar();
    const depth = crack(
      fractal(at, size.negate().add(closeness(texel).mul(3).ceil()).add(5), 0.42),
      width,
      texel.mul(frequency).mul(1.4),
    );
    deepest.assign(max(deepest, depth.mul(size.mul(-0.24).add(1))));
  });
  return deepest;
}

/** Long crossing cracks, as tides tear in a frozen shell. A few are wide, and most are hairlines. */
export function lineae(point: Vec3, origin: Vec3, texel: Float): Float {
  const whole = float(1).toVar();
  Loop({ type: 'float', start: 0, end: LINEAE }, ({ i }) => {
    const draw = (which: number) =>
      hash(
        floor(origin)
          .add(i.mul(29))
          .add(which * 401),
      )
        .mul(2)
        .sub(1);
    const traits = draw(0).toVar();
    const offArc = dot(point, draw(1).normalize()).sub(traits.x.mul(0.7));
    const taper = smoothstep(-0.1, 0.6, dot(point, draw(2).normalize()));
    const width = traits.y.pow4().pow2().mul(0.022).add(0.0055).mul(taper);
    whole.mulAssign(crack(offArc, width, texel).mul(traits.z.mul(0.25).add(0.7)).oneMinus());
  });
  return whole.oneMinus();
}
