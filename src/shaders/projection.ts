import type { Place } from '../core/place.ts';
import type { Viewport } from '../geo/viewport.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import type { AnchorUniforms, CameraUniforms } from './camera-uniforms.ts';
import type { Tiles } from './disc/tiles.ts';
import type { Float, Vec2, Vec3 } from './nodes.ts';
import type { Uniforms } from './uniforms.ts';
import type { Variant } from './variant.ts';

/**
 * The GPU twin of a `Projection` (geo/projection.ts). The planet and its tiles go from a pixel to the ground, and marks
 * go from the ground to a pixel. Each of the three has a method that writes its uniforms for a viewport.
 */
export interface ProjectionShader {
  /** Called for each frame, or for the orthographic globe only when the box, the tilt or the latitude has changed. */
  writePlanet(uniforms: Uniforms, viewport: Viewport): void;
  /** The view ray through a point of the picture plane. */
  ray(point: Vec2): ViewRay;
  /** The exposure for a view that has perspective. */
  meter?(settings: PlanetSettings, viewport: Viewport): Exposure;
  /** The linear colour of a flat map's ground. A globe has none, since it is lit as a body in space. */
  mapLight?(ray: ViewRay, variant: Variant, tiles: Tiles | undefined): Vec3;

  /** Called for each frame. */
  writeMarks(uniforms: CameraUniforms, viewport: Viewport): void;
  /**
   * Where a ground-space unit vector appears when raised by `altitude` radii, in device pixels from the box's centre.
   * Lines and areas also give a direction that is `near`. All points that share it stay on one side of a map's edge.
   */
  project(direction: Vec3, altitude?: Float, near?: Vec3): Vec2;
  /** How squarely the ground under a point faces the viewer: 1 from above, 0 at the horizon, and negative beyond it. */
  facing(point: Vec3): Float;
  /** The share of the pixel at a point that lies outside the planet's outline, where the planet cannot hide it. */
  pastOutline(point: Vec3): Float;
  /** The step in the picture plane for one unit of altitude at a point. */
  vertical(point: Vec3): Vec2;
  /** Set if the projection has depth, so that marks can pass behind the eye. */
  readonly lens?: Lens;
  /** The share of its colour that land shows on a flat map. `softness` is 1 for `soft` shading. */
  daylightAt?(up: Vec3, toSun: Vec3, ambient: Float, softness: Float): Float;
  /**
   * A sheet is a part of a flat map with no break in it. A mesh is drawn once for each of these, with that number as its
   * `sheet` uniform. `isContinuous` is true for lines and areas, and false for lone points.
   */
  sheets?(viewport: Viewport, isContinuous: boolean): readonly number[];
  /** Cuts a line or an area to the present sheet, at a vertex that is drawn `offset` pixels from its direction. */
  cut?(direction: Vec3, near: Vec3, offset?: Vec2): Cut;
  /** 1 if the present sheet shows a lone point in this direction, and otherwise 0. */
  shows?(direction: Vec3): Float;

  /** Chooses the anchor, a place in view that tiles are positioned from, and returns it. */
  writeAnchor(uniforms: AnchorUniforms, viewport: Viewport): Place;
  /**
   * The vector from the anchor to the ground at a point of the box, whose sides are at ±1. It is in ground space,
   * rotated so that the anchor is at longitude 0.
   */
  fromAnchor(point: Vec2): Vec3;
}

/** What marks need to know of a camera. A depth is a share of the way from the eye to the picture plane. */
export interface Lens {
  /** As `project()`, but not yet divided by the depth, which is in z. Straight lines stay straight in these numbers. */
  clip(direction: Vec3, altitude?: Float): Vec3;
  /** Marks are cut off at this depth, which is less than that of any ground in view. */
  readonly near: Float;
  /** The eye's position in ground space, multiplied by `convergence` so that it stays finite. */
  readonly eye: Vec3;
  readonly convergence: Float;
  /** The factor on `facing` for fading marks toward the horizon, as in `Slant` (geo/projection.ts). */
  readonly horizonGain: Float;
}

/** How a picture is exposed. */
export interface Exposure {
  /** The factor on sunlight: 1 at noon, and more as the light fails. */
  readonly gain: number;
  /** From 0 in daylight to 1 in the dark: how much faint lights show, such as airglow and stars. */
  readonly night: number;
  /** The factor on the lights of towns, and on the default ambient light. It is at least `night`. */
  readonly lamps: number;
}

export interface Cut {
  /** For the vertex: negative where nothing needs to be drawn. */
  readonly side: Float;
  /** For the pixel: the share of it that is on the sheet. */
  readonly coverage: Float;
}

/**
 * One pixel's line of sight, described in "ray space": the origin is the planet's centre, and +z points back along the
 * ray. Every ray is parallel to z there, so ground, relief, atmosphere and rings are drawn alike in all projections.
 * A flat map looks straight down at each place: its `offset` is 0, and its ray space is east, north and up.
 */
export interface ViewRay {
  /** The ray's x and y in ray space. It hits the ball (see ball.ts) if this is shorter than 1. */
  readonly offset: Vec2;
  /**
   * Under a camera, the eye in ray space. Its z is negative if the ray points away from the planet. `offset` is then as
   * long as the eye's distance from the centre, so that the ray misses the ground.
   */
  readonly origin?: Vec3;
  /** The size of a pixel where the ray meets the ground, or passes the limb. */
  readonly pixel: Float;
  /** Under a camera, the size of a pixel at a z of ray space. It is negative behind the eye. */
  pixelAt?(z: Float): Float;
  /** The body-space direction toward the viewer, for the planet's true shape. */
  readonly eye: Vec3;
  /** The share of the pixel that is inside the map, if the map has edges other than the horizon. */
  readonly coverage?: Float;
  /** Rotates a vector from ray space to the ball's body space. */
  toBody(vector: Vec3): Vec3;
  /** How far sideways the ray moves in ray space for a small step in the picture plane. */
  shift(step: Vec2): Vec2;
}
