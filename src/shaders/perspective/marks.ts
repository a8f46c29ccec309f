import { dot } from 'three/tsl';
import { Vector3 } from 'three/webgpu';
import { direction } from '../../core/math.ts';
import { eyeOf } from '../../geo/perspective/eye.ts';
import { toPlane } from '../../geo/viewport.ts';
import { liftAt } from '../ball.ts';
import { camera, writeRotation } from '../camera-uniforms.ts';
import type { Float, Vec3 } from '../nodes.ts';
import type { ProjectionShader } from '../projection.ts';

// How marks go from the ground to a pixel under a camera.

const convergence = camera.lookedAt.w;
const scratch = new Vector3();

/** A point's share of the way from the eye to the picture plane, given its view-space step from the place looked at. */
const depthOf = (inView: Vec3): Float => convergence.mul(inView.z).oneMinus().max(1e-6);

const inViewAt = (point: Vec3): Vec3 => camera.toView.mul(point.sub(camera.lookedAt.xyz));

function facing(point: Vec3): Float {
  const toEye = camera.eye.sub(point.sub(camera.lookedAt.xyz).mul(convergence));
  return dot(point.mul(camera.toBall), toEye.mul(camera.toBall).normalize());
}

export const markShader: Pick<ProjectionShader, 'writeMarks' | 'project' | 'facing' | 'pastOutline' | 'vertical'> = {
  writeMarks(uniforms, viewport) {
    const { axes, place } = eyeOf(viewport);
    writeRotation(uniforms.toView, axes).transpose();
    uniforms.eye.set(...axes[2]);
    uniforms.lookedAt.set(...place, viewport.convergence);
    // Round the anchor to 32 bits first, so that its position is exact for the value that the GPU gets.
    uniforms.anchor.fromArray(direction(viewport.longitude, viewport.latitude).map(Math.fround));
    uniforms.anchorFromPlace.subVectors(uniforms.anchor, scratch.set(...place));
    uniforms.anchorInView.set(...toPlane(viewport, { x: viewport.width / 2, y: viewport.height / 2 }), 0, 0);
  },

  project(toward, altitude) {
    const lifted = toward.mul(liftAt(toward, altitude ?? 0));
    const inView = camera.toView.mul(toward.sub(camera.anchor).add(camera.anchorFromPlace.add(lifted)));
    return inView.xy.div(depthOf(inView)).sub(camera.anchorInView.xy).div(camera.pixel.x);
  },

  facing,

  vertical(point) {
    const [inView, up] = [inViewAt(point), camera.toView.mul(point)];
    const depth = depthOf(inView);
    return up.xy.add(inView.xy.div(depth).mul(convergence).mul(up.z)).div(depth);
  },

  pastOutline(point) {
    const stretched = point.mul(camera.toBall);
    const offAxis = dot(stretched, stretched).sub(facing(point).pow2()).max(0).sqrt();
    return offAxis.sub(1).div(camera.pixel.x).add(0.5).saturate();
  },
};
