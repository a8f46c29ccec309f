import { dot, select, vec3 } from 'three/tsl';
import { Vector3 } from 'three/webgpu';
import { direction } from '../../core/math.ts';
import { slantOf } from '../../geo/ground-in-view.ts';
import { along, eyeOf } from '../../geo/perspective/eye.ts';
import type { Slant } from '../../geo/projection.ts';
import { toPlane } from '../../geo/viewport.ts';
import { liftAt } from '../ball.ts';
import { camera, writeRotation } from '../camera-uniforms.ts';
import type { Float, Vec3 } from '../nodes.ts';
import type { Lens, ProjectionShader } from '../projection.ts';

// How marks go from the ground to a pixel under a camera.

/** Marks are cut off at this share of the nearest ground's depth. Any nearer, their pixels would be too large for floats. */
const NEAR_SHARE = 0.03;

const convergence = camera.lookedAt.w;
const { x: near, y: horizonDepth, z: horizonGain } = camera.slant;
const scratch = new Vector3();

/** A point's share of the way from the eye to the picture plane, given its view-space step from the place looked at. */
const depthOf = (inView: Vec3): Float => convergence.mul(inView.z).oneMinus();

/** The step from a point to the eye, on the ball, multiplied by the convergence. */
const toEye = (point: Vec3): Vec3 => camera.eye.sub(point.mul(convergence)).mul(camera.toBall);

const facing = (point: Vec3): Float => dot(point.mul(camera.toBall), toEye(point).normalize());

// Only the small step from the anchor is rotated, so that marks do not jitter near the ground.
const clip: Lens['clip'] = (toward, altitude) => {
  const lifted = toward.mul(liftAt(toward, altitude ?? 0));
  const inView = camera.toView.mul(toward.sub(camera.anchor).add(camera.anchorFromPlace.add(lifted)));
  const depth = depthOf(inView);
  return vec3(inView.xy.sub(camera.anchorInView.xy.mul(depth)).div(camera.pixel.x), depth);
};

type MarkShader = Pick<ProjectionShader, 'writeMarks' | 'project' | 'facing' | 'pastOutline' | 'vertical' | 'lens'>;

export const markShader: MarkShader = {
  writeMarks(uniforms, viewport) {
    const { axes, place } = eyeOf(viewport);
    const slant = slantOf(viewport) as Slant;
    writeRotation(uniforms.toView, axes).transpose();
    uniforms.eye.set(...along(axes[2], place, viewport.convergence));
    uniforms.lookedAt.set(...place, viewport.convergence);
    uniforms.slant.set(NEAR_SHARE * slant.nearestDepth, slant.horizonDepth, slant.horizonGain);
    // Round the anchor to 32 bits first, so that its position is exact for the value that the GPU gets.
    uniforms.anchor.fromArray(direction(viewport.longitude, viewport.latitude).map(Math.fround));
    uniforms.anchorFromPlace.subVectors(uniforms.anchor, scratch.set(...place));
    uniforms.anchorInView.set(...toPlane(viewport, { x: viewport.width / 2, y: viewport.height / 2 }), 0, 0);
  },

  lens: { clip, near, eye: camera.eye, convergence, horizonGain },

  // A segment that was cut at `near` may end a rounding error short of it.
  project(toward, altitude) {
    const point = clip(toward, altitude);
    return point.xy.div(point.z.max(near.mul(0.5)));
  },

  facing,

  vertical(point) {
    const [inView, up] = [camera.toView.mul(point.sub(camera.lookedAt.xyz)), camera.toView.mul(point)];
    const depth = depthOf(inView).max(near);
    return up.xy.add(inView.xy.div(depth).mul(convergence).mul(up.z)).div(depth);
  },

  pastOutline(point) {
    const stretched = point.mul(camera.toBall);
    const offAxis = dot(stretched, stretched).sub(facing(point).pow2()).max(0).sqrt();
    const share = offAxis.sub(1).div(camera.pixel.x.mul(horizonDepth)).add(0.5).saturate();
    // The line through a point that is above the eye may meet the planet too, but only behind the eye.
    return select(dot(camera.eye.mul(camera.toBall), toEye(point)).lessThan(0), 1, share) as Float;
  },
};
