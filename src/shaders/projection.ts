import type { Place } from '../core/place.ts';
import type { Viewport } from '../geo/viewport.ts';
import type { AnchorUniforms, CameraUniforms } from './camera-uniforms.ts';
import type { Float, Vec2, Vec3 } from './nodes.ts';
import type { Uniforms } from './uniforms.ts';

/**
 * The GPU twin of a `Projection` (geo/projection.ts). The planet and its tiles go from a pixel to the ground, and marks
 * go from the ground to a pixel. Each of the three has a method that writes its uniforms for a viewport.
 */
export interface ProjectionShader {
  /** Called when the box, the tilt or the latitude has changed. The longitude only slides the planet's maps. */
  writePlanet(uniforms: Uniforms, viewport: Viewport): void;
  /** The view ray through a point of the picture plane. */
  ray(point: Vec2): ViewRay;

  /** Called for each frame. */
  writeMarks(uniforms: CameraUniforms, viewport: Viewport): void;
  /** Where a ground-space unit vector appears when raised by `altitude` radii, in device pixels from the box's centre. */
  project(direction: Vec3, altitude?: Float): Vec2;
  /** How squarely the ground under a point faces the viewer: 1 from above, 0 at the horizon, and negative beyond it. */
  facing(point: Vec3): Float;
  /** The share of the pixel at a point that lies outside the planet's outline, where the planet cannot hide it. */
  pastOutline(point: Vec3): Float;
  /** The step in the picture plane for one unit of altitude at a point. */
  vertical(point: Vec3): Vec2;

  /** Chooses the anchor, a place in view that tiles are positioned from, and returns it. */
  writeAnchor(uniforms: AnchorUniforms, viewport: Viewport): Place;
  /**
   * The vector from the anchor to the ground at a point of the box, whose sides are at ±1. It is in ground space,
   * rotated so that the anchor is at longitude 0.
   */
  fromAnchor(point: Vec2): Vec3;
}

/**
 * One pixel's line of sight, described in "ray space": the origin is the planet's centre, and +z points back along the
 * ray. Every ray is parallel to z there, so ground, relief, atmosphere and rings are drawn alike in all projections.
 * A flat map looks straight down at each place: its `offset` is 0, and its ray space is east, north and up.
 */
export interface ViewRay {
  /** The ray's x and y in ray space. It hits the ball (see ball.ts) if this is shorter than 1. */
  readonly offset: Vec2;
  /** The body-space direction toward the viewer, for the planet's true shape. */
  readonly eye: Vec3;
  /** The share of the pixel that is inside the map, if the map has edges other than the horizon. */
  readonly coverage?: Float;
  /** Rotates a vector from ray space to the ball's body space. */
  toBody(vector: Vec3): Vec3;
  /** How far sideways the ray moves in ray space for a small step in the picture plane. */
  shift(step: Vec2): Vec2;
}
