import type { Vector } from '../core/math.ts';
import type { Circle, Place } from '../core/place.ts';
import type { Pose } from './pose.ts';

/**
 * Maps places to the picture plane and back. That plane is the screen, measured in planet radii from the place that
 * the camera looks at, with y up. `shaders/projection.ts` describes the same mapping for the GPU.
 */
export interface Projection {
  /** Unique among projections, since shaders are cached by it. */
  readonly name: string;
  /** True if the planet is shown as a body in space. If false, atmosphere, rings, moons and stars are left out. */
  readonly isGlobe: boolean;
  /** True if the planet is seen by a camera that can have a pitch, a heading and perspective. */
  readonly isOblique?: boolean;
  /** The rectangle that holds all the ground. It decides how the planet fits its box. */
  bounds(pose: Pose): Bounds;
  /**
   * The latitudes that may be looked at, if the map should not leave gaps in a box that reaches this far above and
   * below the place looked at.
   */
  latitudesFor?(above: number, below: number): readonly [south: number, north: number];
  /** The boxes in which the map shows ground from elsewhere. */
  insetBounds?(pose: Pose): Bounds[];
  /** Prepares to project any number of points in one pose. */
  projector(pose: Pose): Projector;
  /** The place at a point of the picture plane, or `null` if there is no ground there. */
  unproject(pose: Pose, x: number, y: number): Place | null;
  /**
   * The place to look at so that `place` appears at a point of the picture plane, or as near to it as possible. Where
   * there are two answers, `isDragged` asks for the one that is reached from `pose` without a jump.
   */
  centreFor(pose: Pose, place: Place, x: number, y: number, isDragged?: boolean): Place;
  /** The line of sight through a point. Picking uses it to skip features quickly; without it, each one is tested. */
  ray?(pose: Pose, x: number, y: number): SightLine;
  /**
   * The view-space directions, from the planet's centre, between which lies the ground that a point shows at any
   * latitude. With this, a close view of a generated world gets finer maps of the ground in view.
   */
  groundDirections?(pose: Pose, x: number, y: number): Vector[];
  /** What an oblique projection shows of the ground in a box. */
  slant?(pose: Pose, box: Bounds): Slant;
}

/** A rectangle of the picture plane. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/**
 * Projects the ground-space unit vector that starts at index `at`, raised by `altitude` radii. Picking calls this for
 * millions of points, so every call returns the same object: read the result before the next call.
 */
export type Projector = (vectors: ArrayLike<number>, at?: number, altitude?: number) => Readonly<Projected>;

/** A point of the picture plane, and how the ground looks there. */
export interface Projected {
  x: number;
  y: number;
  /** How squarely the ground faces the viewer: 1 from straight above, 0 at the horizon, and negative beyond it. */
  facing: number;
  /** True if the planet hides the point, or the map leaves it out. */
  isOccluded: boolean;
  /** The area of the picture plane that a unit area of ground covers here. */
  areaScale: number;
  /** The length in the picture plane of a unit of altitude here. */
  heightScale: number;
  /**
   * Under a camera: the point's share of the way from the eye to the picture plane. Things look smaller by this factor.
   * Behind the eye it is negative, and `x` and `y` are as at `LEAST_DEPTH`.
   */
  depth?: number;
}

/** A point at less than this depth counts as behind the eye. */
export const LEAST_DEPTH = 1e-6;

/** The ground as a camera sees it in a box. Depths are those of `Projected`. */
export interface Slant {
  /** A circle around the ground in the box, up to the horizon, or `undefined` if that is much of the globe. */
  readonly ground: Circle | undefined;
  readonly nearestDepth: number;
  /** No ground that shows is deeper than this. */
  readonly horizonDepth: number;
  /**
   * Marks and labels fade toward the horizon by their `facing`, but a low camera sees all its ground at a slant. With this
   * factor on `facing`, they fade over as many pixels as on a whole globe that fills the box.
   */
  readonly horizonGain: number;
}

/** A straight line in ground space. */
export interface SightLine {
  /** The point of the line that is nearest to the planet's centre. */
  readonly origin: Vector;
  /** The unit vector along the line, toward the viewer. */
  readonly toViewer: Vector;
}
