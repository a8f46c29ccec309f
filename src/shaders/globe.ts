import { dot, max, select, sqrt, vec3 } from 'three/tsl';
import { Matrix3, Vector3 } from 'three/webgpu';
import { cos, direction, RADIANS_PER_DEGREE, sin } from '../core/math.ts';
import { minorRadius, onBall } from '../geo/globe.ts';
import { axesOf, ballLatitude } from '../geo/pose.ts';
import { toPlane, unproject, type Viewport } from '../geo/viewport.ts';
import { growthOf, liftAt } from './ball.ts';
import { anchor, camera, writeRotation } from './camera-uniforms.ts';
import type { Float, Vec2, Vec3 } from './nodes.ts';
import type { ProjectionShader, ViewRay } from './projection.ts';
import { planet } from './uniforms.ts';

/** The orthographic projection on the GPU: the twin of `geo/globe.ts`. */

/** Stretches a flattened planet's disc into a circle. */
const stretched = ({ x, y }: Vec2): Vec2 => planet.stretch.xy.mul(x).add(planet.stretch.zw.mul(y));

const onDisc = (point: Vec3): Vec2 => camera.toView.mul(point).xy;
const facing = (point: Vec3): Float => dot(point.mul(camera.toBall), camera.eye);

const boxCentreOf = ({ width, height }: Viewport) => ({ x: width / 2, y: height / 2 });
const scratch = { vector: new Vector3(), matrix: new Matrix3() };

export const globeShader: ProjectionShader = {
  writePlanet(uniforms, viewport) {
    const { tilt, latitude, flattening } = viewport;
    const stretchOf = (x: number, y: number) => {
      const added = (x * sin(tilt) + y * cos(tilt)) * (1 / minorRadius(viewport) - 1);
      return [x + added * sin(tilt), y + added * cos(tilt)] as const;
    };
    writeRotation(uniforms.pose, axesOf(tilt, ballLatitude(viewport)));
    uniforms.stretch.set(...stretchOf(1, 0), ...stretchOf(0, 1));
    uniforms.polarRadius = 1 - flattening;
    uniforms.eye.set(...direction(0, latitude));
  },

  // All rays are parallel, so ray space is the same for every pixel.
  ray: (point): ViewRay => ({
    offset: stretched(point),
    pixel: planet.pixel,
    eye: planet.eye,
    toBody: (vector) => planet.pose.mul(vector),
    shift: stretched,
  }),

  writeMarks(uniforms, viewport) {
    const { tilt, latitude, longitude } = viewport;
    writeRotation(uniforms.toView, axesOf(tilt, latitude, longitude)).transpose();
    uniforms.eye.set(...direction(longitude, ballLatitude(viewport)));

    const centre = toPlane(viewport, boxCentreOf(viewport));
    const place = unproject(viewport, boxCentreOf(viewport)) ?? viewport;
    // Round the anchor to 32 bits first, so that its position is exact for the value that the GPU gets.
    uniforms.anchor.fromArray(direction(place.longitude, place.latitude).map(Math.fround));
    const { x, y } = scratch.vector.copy(uniforms.anchor).applyMatrix3(uniforms.toView);
    uniforms.anchorInView.set(x - centre[0], y - centre[1], x, y);
  },

  // Close up the radius is ten million pixels, the limit of a float. So only the small step from the anchor is rotated.
  project(toward, altitude) {
    const fromAnchor = onDisc(toward.sub(camera.anchor));
    const lifted = fromAnchor.add(camera.anchorInView.zw).mul(liftAt(toward, altitude ?? 0));
    return fromAnchor.add(camera.anchorInView.xy).add(lifted).div(camera.pixel.x);
  },

  facing,
  vertical: onDisc,

  pastOutline(point) {
    const stretchedPoint = point.mul(camera.toBall);
    const offAxis = dot(stretchedPoint, stretchedPoint).sub(facing(point).pow2()).max(0).sqrt();
    return offAxis.sub(1).div(camera.pixel.x).add(0.5).saturate();
  },

  // The anchor is the ground at the box's centre, or at the disc's centre if the box's is off the globe.
  writeAnchor(uniforms, viewport) {
    const { width, height, radius, flattening } = viewport;
    const centre = onBall(...toPlane(viewport, boxCentreOf(viewport)), viewport);
    const [east, up] = Math.hypot(...centre) < 0.999 ? centre : [0, 0];
    uniforms.halfBox.set(...onBall(width / 2 / radius, 0, viewport), ...onBall(0, height / 2 / radius, viewport));
    uniforms.toCentre.set(centre[0] - east, centre[1] - up);
    const normal = uniforms.normal.set(east, up, Math.sqrt(1 - east * east - up * up));

    const [lean, polar] = [ballLatitude(viewport), 1 - flattening];
    const toGround = uniforms.toGround.set(1, 0, 0, 0, polar * cos(lean), polar * sin(lean), 0, -sin(lean), cos(lean));
    const { x, y, z } = uniforms.ground.copy(normal).applyMatrix3(toGround);
    const [turn, offAxis] = [Math.atan2(x, z) / RADIANS_PER_DEGREE, Math.hypot(x, z)];
    toGround.premultiply(scratch.matrix.set(cos(turn), 0, -sin(turn), 0, 1, 0, sin(turn), 0, cos(turn)));
    uniforms.ground.set(0, y, offAxis);
    return { latitude: Math.atan2(y, offAxis) / RADIANS_PER_DEGREE, longitude: viewport.longitude + turn };
  },

  // A point outside the disc gets the nearest ground on its rim.
  fromAnchor(point) {
    const { normal, halfBox, toCentre, toGround } = anchor;
    const across = halfBox.xy.mul(point.x).add(halfBox.zw.mul(point.y)).add(toCentre).toVar();
    const growth = growthOf(normal.xy, across).toVar();
    const rise = sqrt(max(normal.z.pow2().sub(growth), 0)).toVar();
    const onRim = vec3(normal.xy.add(across).add(1e-9).normalize(), 0).sub(normal);
    return toGround.mul(select(rise.greaterThan(0), vec3(across, growth.negate().div(rise.add(normal.z))), onRim));
  },
};
