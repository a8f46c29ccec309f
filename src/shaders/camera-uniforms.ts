import { Matrix3, Vector2, Vector3, Vector4 } from 'three/webgpu';
import { axesOf, ballLatitude, minorRadius, placeAt, type Axes, type Pose } from '../geo/projection.ts';
import { onDisc, type Viewport } from '../geo/viewport.ts';
import { cos, direction, sin } from '../core/math.ts';
import { references } from './nodes.ts';
import type { Uniforms } from './uniforms.ts';

/** A viewport as the uniforms of `projection.ts`. Lengths are in radii. */

/** For marks, whose directions are in the ground's space. All the meshes of one layer share a set. */
export const createCameraUniforms = () => ({
  /** The box's centre (xy) and half size (zw) in clip space. */
  frame: new Vector4(0, 0, 1, 1),
  /** Half the box's size. */
  extent: new Vector2(1, 1),
  /** The size of a device pixel (x), and how many of them a CSS pixel has (y). */
  pixel: new Vector2(0.01, 1),
  toView: new Matrix3(),
  /** A direction near the box's centre, and the way to it on screen from there (xy) and from the disc's centre (zw). */
  anchor: new Vector3(),
  anchorInView: new Vector4(),
  /** Stretches a flattened planet into a ball. */
  toBall: new Vector3(1, 1, 1),
  /** Toward the viewer, on that ball. */
  eye: new Vector3(0, 0, 1),
});

export type CameraUniforms = ReturnType<typeof createCameraUniforms>;

export const camera = /* @__PURE__ */ references(/* @__PURE__ */ createCameraUniforms());

/** The rotation from view space to the space that the axes are in. */
export const writeRotation = (matrix: Matrix3, [right, up, front]: Axes): Matrix3 =>
  matrix.set(right[0], up[0], front[0], right[1], up[1], front[1], right[2], up[2], front[2]);

export function writeBox(uniforms: Pick<Uniforms, 'offset' | 'extent'>, viewport: Viewport): void {
  const { width, height, x, y, radius } = viewport;
  uniforms.offset.set((width / 2 - x) / radius, (y - height / 2) / radius);
  uniforms.extent.set(width / 2 / radius, height / 2 / radius);
}

const inView = new Vector3();

export function writeMarkCamera(uniforms: CameraUniforms, viewport: Viewport): void {
  const { tilt, latitude, longitude, flattening, radius, pixelRatio, width, height } = viewport;
  uniforms.extent.set(width / 2 / radius, height / 2 / radius);
  uniforms.pixel.set(1 / radius, pixelRatio);
  writeRotation(uniforms.toView, axesOf(tilt, latitude, longitude)).transpose();
  uniforms.toBall.y = 1 / (1 - flattening);
  uniforms.eye.set(...direction(longitude, ballLatitude(viewport)));

  const centre = onDisc(viewport, { x: width / 2, y: height / 2 });
  const place = placeAt(...centre, viewport) ?? viewport;
  // Rounded as the GPU will, so that the rest is exact for what it gets.
  uniforms.anchor.fromArray(direction(place.longitude, place.latitude).map(Math.fround));
  const { x, y } = inView.copy(uniforms.anchor).applyMatrix3(uniforms.toView);
  uniforms.anchorInView.set(x - centre[0], y - centre[1], x, y);
}

/** The planet's shader works in body space, which spin does not change. */
export function writePlanetCamera(uniforms: Uniforms, pose: Pose): void {
  const { tilt, latitude, flattening } = pose;
  writeRotation(uniforms.pose, axesOf(tilt, ballLatitude(pose)));
  uniforms.shape.set(sin(tilt), cos(tilt), 1 / minorRadius(pose) - 1, 1 - flattening);
  uniforms.eye.set(...direction(0, latitude));
}
