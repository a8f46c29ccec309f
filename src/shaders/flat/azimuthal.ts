import { dot, float, smoothstep, sqrt, step, varying, vec3 } from 'three/tsl';
import { cos } from '../../core/math.ts';
import { camera } from '../camera-uniforms.ts';
import type { Vec2, Vec3 } from '../nodes.ts';
import { shareWhere, shifted, toLocal, UP, type FlatMap } from './flat-map.ts';

// Lambert's azimuthal equal-area projection: the twin of `geo/flat/azimuthal.ts`.

/** Where a direction appears that is given as east, north and up at the map's centre. */
export const lambert = (local: Vec3): Vec2 => local.xy.mul(2).div(local.add(UP).length().max(1e-6));

/** The step from the map's centre to the ground at a point, as east, north and up. */
export function lambertStep(point: Vec2): Vec3 {
  const squared = dot(point, point).min(4);
  return vec3(point.mul(sqrt(squared.div(-4).add(1))), squared.div(-2));
}

/**
 * The rim is a single place, so a short edge near it becomes a long chord, which would leave a gap along the rim. Lines
 * and areas are therefore pushed out over the rim between these angles from the centre, and end at the second.
 */
const RIM = [168, 174] as const;
const OVERSHOOT = 0.06;

function overRim(local: Vec3): Vec2 {
  const push = smoothstep(cos(RIM[1]), cos(RIM[0]), local.z).oneMinus();
  return lambert(local).mul(push.mul(OVERSHOOT).add(1));
}

export const azimuthalMap: FlatMap = {
  forward: (direction, near) => (near ? overRim : lambert)(toLocal(direction)),
  inverse: (point) => ({ step: lambertStep(point), coverage: shareWhere(float(2).sub(point.length())) }),
  sheets: () => [0],

  cut(direction, _near, offset) {
    const local = toLocal(direction);
    const side = local.z.sub(cos(RIM[1]));
    const inside = float(2)
      .sub(varying(shifted(overRim(local), offset)).length())
      .div(camera.pixel.x)
      .add(0.5)
      .saturate();
    return { side, coverage: inside.mul(step(0, varying(side))) };
  },
};
