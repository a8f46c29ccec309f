import { vec3 } from 'three/tsl';
import { eyeOf, toBall } from '../../geo/perspective/eye.ts';
import type { Axes } from '../../geo/pose.ts';
import { toPlane, type Viewport } from '../../geo/viewport.ts';
import { anchor, writeRotation, type EyeUniforms } from '../camera-uniforms.ts';
import type { ProjectionShader } from '../projection.ts';
import { planet } from '../uniforms.ts';
import { markShader } from './marks.ts';
import { meter } from './meter.ts';
import { rayFromEye, stepToBall } from './ray.ts';

// The globe as a camera sees it: the twin of `geo/perspective/projection.ts`.

/** Writes the camera in the ball's body space, and returns it in the planet's. */
function writeEye(uniforms: EyeUniforms, viewport: Viewport) {
  const eye = eyeOf({ ...viewport, longitude: 0 });
  writeRotation(uniforms.eyeAxes, eye.axes.map((axis) => toBall(axis, viewport)) as unknown as Axes);
  uniforms.lookedAt.set(...toBall(eye.place, viewport), viewport.convergence);
  return eye;
}

export const perspectiveShader: ProjectionShader = {
  writePlanet(uniforms, viewport) {
    uniforms.eye.set(...writeEye(uniforms, viewport).axes[2]);
    uniforms.polarRadius = 1 - viewport.flattening;
  },

  ray: (point) => rayFromEye(planet, point, planet.pixel),

  meter,

  ...markShader,

  // The anchor is the place looked at.
  writeAnchor(uniforms, viewport) {
    const { width, height, radius, flattening } = viewport;
    uniforms.ground.set(...writeEye(uniforms, viewport).place);
    uniforms.halfBox.set(width / 2 / radius, 0, 0, height / 2 / radius);
    uniforms.toCentre.set(...toPlane(viewport, { x: width / 2, y: height / 2 }));
    uniforms.toGround.set(1, 0, 0, 0, 1 - flattening, 0, 0, 0, 1);
    return viewport;
  },

  fromAnchor(point) {
    const { eyeAxes, lookedAt, halfBox, toCentre, toGround } = anchor;
    const onPlane = point.mul(halfBox.xw).add(toCentre).toVar();
    const toViewer = eyeAxes.mul(vec3(onPlane.mul(lookedAt.w).negate(), 1)).normalize();
    return toGround.mul(stepToBall(lookedAt.xyz, eyeAxes.mul(vec3(onPlane, 0)).toVar(), toViewer.toVar()));
  },
};
