import { Matrix3, Vector2, Vector3, Vector4 } from 'three/webgpu';
import type { Axes } from '../geo/pose.ts';
import type { Viewport } from '../geo/viewport.ts';
import { references } from './nodes.ts';

/** The uniforms through which a viewport reaches the shaders of marks and tiles. Lengths are in radii. */

/** What a flat map reads. The planet, its marks and its tiles each have a set. */
export const createFlatUniforms = () => ({
  /** The sine (x) and cosine (y) of the latitude looked at, and its parallel's height (z) and slope (w) on the map. */
  flatCentre: new Vector4(),
  /** The cosine (x) and sine (y) of the longitude looked at, and the box's centre in the picture plane (zw). */
  flatTurn: new Vector4(),
  /** While the planet unrolls: the magnification (xy), the shrinking (z) and the flatness (w). */
  flatCurl: new Vector4(),
  /** While the planet unrolls: the cosine and sine of its tilt. */
  flatRoll: new Vector2(),
  /** The point that insets are placed from. */
  flatMainland: new Vector2(),
  /** Which of the map's sheets a mesh draws. */
  sheet: 0,
});

export type FlatUniforms = ReturnType<typeof createFlatUniforms>;

/** On the GPU, a camera with parallel rays counts as one that is this many radii away. */
export const FARTHEST = 1e4;

/** What the perspective projection reads. The planet and its tiles each have a set, in the ball's body space. */
export const createEyeUniforms = () => ({
  /** The camera's axes: right, up, and toward the viewer. */
  eyeAxes: new Matrix3(),
  /** The point that is looked at (xyz), and the camera's convergence (w). */
  lookedAt: new Vector4(),
});

export type EyeUniforms = ReturnType<typeof createEyeUniforms>;

/** For marks, whose directions are in ground space. All the meshes of one planet share a set. */
export const createCameraUniforms = () => ({
  /** The box's centre (xy) and half size (zw) in clip space. */
  frame: new Vector4(0, 0, 1, 1),
  /** Half the box's size. */
  extent: new Vector2(1, 1),
  /** The size of a device pixel (x), and the device pixels per CSS pixel (y). */
  pixel: new Vector2(0.01, 1),
  /** The scale that stretches a flattened planet into a unit sphere. */
  toBall: new Vector3(1, 1, 1),

  // The projection writes the uniforms from here on.

  /** The rotation from ground space to view space. */
  toView: new Matrix3(),
  /** A direction near the box's centre, from which marks are positioned so that they stay precise close up. */
  anchor: new Vector3(),
  /** Where the anchor appears, measured from the box's centre (xy) and from the picture plane's origin (zw). */
  anchorInView: new Vector4(),
  /** The direction toward the viewer, after the stretch by `toBall`. Under a camera it is `Lens.eye`. */
  eye: new Vector3(0, 0, 1),
  /** Under a camera: the point that is looked at (xyz) with the convergence (w), and the step from it to `anchor`. */
  lookedAt: new Vector4(),
  anchorFromPlace: new Vector3(),
  /** Under a camera: the depths at which marks are cut off (x) and of the horizon (y), and the horizon's gain (z). */
  slant: new Vector3(),
  ...createFlatUniforms(),
});

export type CameraUniforms = ReturnType<typeof createCameraUniforms>;

export const camera = /* @__PURE__ */ references(/* @__PURE__ */ createCameraUniforms());

/** For tiles, which are positioned from an anchor: a place in view that the CPU knows in double precision. */
export const createAnchorUniforms = () => ({
  /** The steps from the box's centre to its right edge (xy) and to its top (zw), with tilt and flattening undone. */
  halfBox: new Vector4(),
  /** The step from the anchor to the box's centre, in the same plane as `halfBox`. */
  toCentre: new Vector2(),
  /** The unit sphere's normal at the anchor, with x and y in the plane of `halfBox`. */
  normal: new Vector3(0, 0, 1),
  /** From the space of `normal` to ground space, rotated so that the anchor is at longitude 0. */
  toGround: new Matrix3(),
  /** The anchor in that rotated ground space. Every projection has to write this uniform. */
  ground: new Vector3(0, 0, 1),
  ...createEyeUniforms(),
  ...createFlatUniforms(),
});

export type AnchorUniforms = ReturnType<typeof createAnchorUniforms>;

export const anchor = /* @__PURE__ */ references(/* @__PURE__ */ createAnchorUniforms());

/** Sets a matrix to the rotation from view space to the space that the axes are expressed in. */
export const writeRotation = (matrix: Matrix3, [right, up, front]: Axes): Matrix3 =>
  matrix.set(right[0], up[0], front[0], right[1], up[1], front[1], right[2], up[2], front[2]);

/** Writes the part of the picture plane that the planet's quad covers. */
export function writeBox(uniforms: Record<'offset' | 'extent', Vector2>, viewport: Viewport): void {
  const { width, height, x, y, radius } = viewport;
  uniforms.offset.set((width / 2 - x) / radius, (y - height / 2) / radius);
  uniforms.extent.set(width / 2 / radius, height / 2 / radius);
}
