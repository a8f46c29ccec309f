import { Matrix3, Vector3, Vector4 } from 'three/webgpu';
import { axesOf, ballLatitude, type Pose } from '../../../geo/pose.ts';
import { isSlanted, shownBounds, toPlane, type Viewport } from '../../../geo/viewport.ts';
import { mix, RADIANS_PER_DEGREE } from '../../../core/math.ts';
import { writeRotation } from '../../../shaders/camera-uniforms.ts';
import { FEATHER } from '../../../shaders/disc/detail.ts';

/** The part of the globe that a generated map covers: a rectangle of an equirectangular map with its own axes. */
export interface MapPatch {
  /** The rotation from the patch's axes to the ground's, in which longitude 0 is +z. */
  readonly toGround: Matrix3;
  /** The centre (xy) and size (zw), as longitude and latitude on the patch's own axes. */
  readonly bounds: Vector4;
  readonly width: number;
  readonly height: number;
  /** The angle that one texel spans. */
  readonly texel: number;
}

/**
 * The visible ground of a globe that the box cuts off. It is in view space, so it stays the same as the globe turns.
 */
export interface Crop {
  /** The rotation to view space from the axes of a patch that fits this crop. */
  readonly toView: Matrix3;
  readonly bounds: Vector4;
  /** A grid of directions across the visible ground, for testing whether a patch covers it. */
  readonly samples: readonly Vector3[];
  /** The angle of the smallest texel that is worth drawing. */
  readonly finestTexel: number;
}

/** A patch that came nearer to its own poles would be no smaller than a map of the whole globe. */
const MAX_LATITUDE = 72 * RADIANS_PER_DEGREE;
const GRID = 6;
const MAX_SIDE = 4096;
/** The smallest useful texel in radians. The noise's 32-bit coordinates hold no finer detail. */
const FINEST_TEXEL = 1 / 12_000;
/**
 * The most texels for each pixel of a slanted view. Its far ground would need few, and its foreground more than can be
 * drawn, so there the shader invents the rest.
 */
const SLANTED_DENSITY = 1.2;
/** Sizes come in steps, so that zooming seldom needs a texture of a new size. */
const SIZE_STEP = 64;

export const wholeGlobe = (width: number): MapPatch => ({
  toGround: new Matrix3(),
  bounds: new Vector4(0, 0, 2 * Math.PI, Math.PI),
  width,
  height: width / 2,
  texel: (2 * Math.PI) / width,
});

const longitudeOf = ({ x, z }: Vector3): number => Math.atan2(x, z);
const latitudeOf = ({ x, y, z }: Vector3): number => Math.atan2(y, Math.hypot(x, z));

/** Returns `null` if one map of the whole globe serves as well as a patch. */
export function cropOf(viewport: Viewport): Crop | null {
  const { groundDirections } = viewport.projection;
  if (!groundDirections || 2 * viewport.radius <= Math.min(viewport.width, viewport.height) + 1) return null;
  // A box that shows only rings or atmosphere needs almost no ground.
  const shown = shownBounds({ ...viewport, flattening: 0 }) ?? {
    left: viewport.x - 1,
    right: viewport.x + 1,
    top: viewport.y - 1,
    bottom: viewport.y + 1,
  };
  const samples = Array.from({ length: (GRID + 1) ** 2 }, (_, index) => {
    const x = mix(shown.left, shown.right, (index % (GRID + 1)) / GRID);
    const y = mix(shown.top, shown.bottom, Math.floor(index / (GRID + 1)) / GRID);
    return groundDirections(viewport, ...toPlane(viewport, { x, y })).map((each) => new Vector3(...each));
  }).flat();
  // The patch's equator runs through the middle of the visible ground, along its longer side.
  const front = samples.reduce((sum, sample) => sum.add(sample), new Vector3()).normalize();
  const isWide = shown.right - shown.left >= shown.bottom - shown.top;
  const north = new Vector3().crossVectors(front, isWide ? new Vector3(1, 0, 0) : new Vector3(0, 1, 0)).normalize();
  const east = new Vector3().crossVectors(north, front);
  const fromView = new Matrix3().set(...east.toArray(), ...north.toArray(), ...front.toArray());

  const inPatch = samples.map((sample) => sample.clone().applyMatrix3(fromView));
  const [longitudes, latitudes] = [inPatch.map(longitudeOf), inPatch.map(latitudeOf)];
  const [west, eastmost] = [Math.min(...longitudes), Math.max(...longitudes)];
  const [south, northmost] = [Math.min(...latitudes), Math.max(...latitudes)];
  if (Math.max(-south, northmost) > MAX_LATITUDE) return null;
  const bounds = new Vector4((west + eastmost) / 2, (south + northmost) / 2, eastmost - west, northmost - south);
  const texels = isSlanted(viewport) ? SLANTED_DENSITY * viewport.width * viewport.height : Infinity;
  const finestTexel = Math.max(Math.sqrt((bounds.z * bounds.w) / texels), FINEST_TEXEL);
  return { toView: fromView.transpose(), bounds, samples, finestTexel };
}

const scratch = { matrix: new Matrix3(), spin: new Matrix3(), vector: new Vector3() };

/**
 * The matrix from body space, where the meridian at `longitude` is +z, to the ground's, scaled along the polar axis.
 */
function spinOf(longitude: number, polarRadius = 1): Matrix3 {
  const [cos, sin] = [Math.cos(longitude * RADIANS_PER_DEGREE), Math.sin(longitude * RADIANS_PER_DEGREE)];
  return scratch.spin.set(cos, 0, sin, 0, polarRadius, 0, -sin, 0, cos);
}

function groundFromView(pose: Pose): Matrix3 {
  writeRotation(scratch.matrix, axesOf(pose.tilt, ballLatitude(pose)));
  return scratch.matrix.premultiply(spinOf(pose.longitude, 1 - pose.flattening));
}

/** Turns a patch so that it lies over the ground that `crop` shows in this pose. */
export function aim(patch: MapPatch, crop: Crop, pose: Pose): MapPatch {
  patch.toGround.multiplyMatrices(groundFromView(pose), crop.toView);
  return patch;
}

/** A patch for a crop, with `margin` radians around it, and texels as close in size to `texel` as the limits allow. */
export function patchAround({ bounds, finestTexel }: Crop, margin: number, texel: number): MapPatch {
  const [across, down] = [bounds.z, bounds.w].map((span) => (span + 2 * margin) / (1 - 3 * FEATHER)) as [
    number,
    number,
  ];
  const held = Math.max(texel, finestTexel, across / MAX_SIDE, down / MAX_SIDE);
  const [width, height] = [across, down].map((span) => SIZE_STEP * Math.ceil(span / held / SIZE_STEP)) as [
    number,
    number,
  ];
  return {
    toGround: new Matrix3(),
    bounds: new Vector4(bounds.x, bounds.y, width * held, height * held),
    width,
    height,
    texel: held,
  };
}

/** True if a patch covers everything that `crop` shows in this pose, with `spare` radians around it. */
export function covers({ toGround, bounds }: MapPatch, crop: Crop, pose: Pose, spare: number): boolean {
  const fromView = groundFromView(pose).invert().multiply(toGround).invert();
  return crop.samples.every((sample) => {
    const direction = scratch.vector.copy(sample).applyMatrix3(fromView);
    return (
      Math.abs(longitudeOf(direction) - bounds.x) + spare < bounds.z * (0.5 - FEATHER) &&
      Math.abs(latitudeOf(direction) - bounds.y) + spare < bounds.w * (0.5 - FEATHER)
    );
  });
}

/** Writes the matrix from body space to a patch's axes. `longitude` is the one at the disc's centre. */
export function writePatchFrame(frame: Matrix3, { toGround }: MapPatch, longitude: number): void {
  frame.copy(toGround).invert().multiply(spinOf(longitude));
}
