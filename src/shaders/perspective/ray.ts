import { cross, dot, select, vec2, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';
import { growthOf, riseOver, squashed } from '../ball.ts';
import { FARTHEST } from '../camera-uniforms.ts';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';

/** A camera in the ball's body space: its axes, the point that it looks at (xyz), and its convergence (w). */
export interface CameraNodes {
  readonly eyeAxes: Node<'mat3'>;
  readonly lookedAt: Vec4;
}

/**
 * The step from the place looked at to where a ray meets the ball, or passes nearest to it. Every term is small near that
 * place, so the result keeps its digits there.
 */
export function stepToBall(place: Vec3, aside: Vec3, toViewer: Vec3): Vec3 {
  const slant = dot(place.add(aside), toViewer).toVar();
  const growth = growthOf(place, aside).min(slant.pow2()).toVar();
  const root = slant.pow2().sub(growth).max(0).sqrt().toVar();
  return aside.add(toViewer.mul(select(slant.greaterThan(0), growth.negate().div(slant.add(root)), root.sub(slant))));
}

/** The view ray from the eye through a point of the picture plane. `pixel` is the size of a pixel in that plane. */
export function rayFromEye({ eyeAxes, lookedAt }: CameraNodes, point: Vec2, pixel: Float): ViewRay {
  const [place, convergence] = [lookedAt.xyz, lookedAt.w];
  const aside = eyeAxes.mul(vec3(point, 0)).toVar();
  const toEye = eyeAxes.mul(vec3(point.mul(convergence).negate(), 1)).toVar();
  const range = toEye.length().toVar();
  const z = toEye.div(range).toVar();
  const x = cross(eyeAxes.mul(vec3(0, 1, 0)), z)
    .normalize()
    .toVar();
  const y = cross(z, x).toVar();

  const onPlane = place.add(aside).toVar();
  const passing = vec2(dot(onPlane, x), dot(onPlane, y)).toVar();
  const planeDepth = dot(onPlane, z).toVar();
  const origin = vec3(passing, planeDepth.add(range.div(convergence.max(1 / FARTHEST)))).toVar();
  // A ray that points away from the planet is nowhere nearer to it than at the eye.
  const offset = select(origin.z.greaterThan(0), passing, passing.add(1e-9).normalize().mul(origin.length())) as Vec2;
  const nearness = convergence.mul(planeDepth.sub(riseOver(passing, 1))).div(range);
  return {
    offset,
    origin,
    pixel: pixel.mul(nearness.add(1).max(1e-3)).toVar(),
    pixelAt: (depth) => pixel.mul(convergence.mul(planeDepth.sub(depth)).div(range).add(1)),
    eye: squashed(z).normalize().toVar(),
    toBody: (vector) => x.mul(vector.x).add(y.mul(vector.y)).add(z.mul(vector.z)),
    shift(step) {
      const moved = eyeAxes.mul(vec3(step, 0));
      return vec2(dot(moved, x), dot(moved, y));
    },
  };
}
