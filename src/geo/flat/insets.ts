import { direction, dotAt } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Place } from '../../core/place.ts';
import type { Pose } from '../pose.ts';
import type { Bounds, Projector } from '../projection.ts';
import { azimuthal } from './azimuthal.ts';
import { flatResult, type FlatProjection } from './flat-projection.ts';

// The map of the United States with its outlying parts in boxes. Its GPU version is `shaders/flat/insets.ts`.

/** A small azimuthal map in a box on the main one. Lengths are in radii of the main map. */
export interface Inset {
  readonly name: string;
  /** The view of the small map, whose place is at the centre of the box. */
  readonly pose: Pose;
  readonly scale: number;
  /** The centre of the box, measured from where the main map shows `MAINLAND`. */
  readonly offset: readonly [x: number, y: number];
  readonly halfSize: readonly [width: number, height: number];
}

export interface InsetProjection extends FlatProjection {
  readonly insets: readonly Inset[];
}

/** The width of the gap around each inset, in radii. The page shows through it, which frames the inset on any page. */
export const INSET_GAP = 0.002;

const poseAt = (latitude: number, longitude: number): Pose => ({ latitude, longitude, tilt: 0, flattening: 0 });

/** The middle of the 48 contiguous states. The boxes move with it. */
export const MAINLAND: Place = { latitude: 38.5, longitude: -96.5 };

export const INSETS: readonly Inset[] = [
  { name: 'Alaska', pose: poseAt(61.6, -159), scale: 0.34, offset: [-0.289, -0.188], halfSize: [0.106, 0.066] },
  { name: 'Hawaii', pose: poseAt(20.55, -157.5), scale: 0.84, offset: [-0.134, -0.219], halfSize: [0.047, 0.035] },
  { name: 'Puerto Rico', pose: poseAt(18.1, -66.25), scale: 1.4, offset: [0.12, -0.236], halfSize: [0.045, 0.018] },
];

const CENTRING_STEPS = 12;

/** True if a point that is measured from the centre of an inset's box lies inside the box. */
const isInside = ({ halfSize }: Inset, x: number, y: number): boolean =>
  Math.abs(x) <= halfSize[0] && Math.abs(y) <= halfSize[1];

/** Makes the test of whether an inset shows the unit vector that starts at index `at`. It runs for every framed vertex. */
export const showsOf = memoize((inset: Inset) => {
  const [project, centre] = [azimuthal.projector(inset.pose), direction(inset.pose.longitude, inset.pose.latitude)];
  const leastNearness = 1 - (Math.hypot(...inset.halfSize) / inset.scale) ** 2 / 2;
  return (vectors: ArrayLike<number>, at = 0): boolean => {
    if (dotAt(centre, vectors, at) < leastNearness) return false;
    const { x, y } = project(vectors, at);
    return isInside(inset, x * inset.scale, y * inset.scale);
  };
});

/** Where the main map shows `MAINLAND`. */
export const mainlandIn = memoize((pose: Pose): readonly [x: number, y: number] => {
  const { x, y } = azimuthal.projector(pose)(direction(MAINLAND.longitude, MAINLAND.latitude));
  return [x, y];
});

function centreOf({ offset }: Inset, pose: Pose): [x: number, y: number] {
  const [x, y] = mainlandIn(pose);
  return [x + offset[0], y + offset[1]];
}

export function withInsets(names: readonly string[]): InsetProjection {
  const insets = INSETS.filter(({ name }) => names.includes(name));
  const insetAt = (pose: Pose, x: number, y: number) => {
    const [mainlandX, mainlandY] = mainlandIn(pose);
    return insets.find((inset) => isInside(inset, x - mainlandX - inset.offset[0], y - mainlandY - inset.offset[1]));
  };

  return {
    ...azimuthal,
    name: `azimuthal with ${names}`,
    insets,

    insetBounds: (pose) =>
      insets.map((inset): Bounds => {
        const [[x, y], [width, height]] = [centreOf(inset, pose), inset.halfSize];
        return { left: x - width, right: x + width, bottom: y - height, top: y + height };
      }),

    projector: memoize((pose: Pose): Projector => {
      const [result, main] = [flatResult(), azimuthal.projector(pose)];
      const boxes = insets.map((inset) => {
        const [left, bottom] = centreOf(inset, pose);
        return { inset, left, bottom, shows: showsOf(inset), project: azimuthal.projector(inset.pose) };
      });
      return (vectors, at = 0, altitude = 0) => {
        const box = boxes.find(({ shows }) => shows(vectors, at));
        const { x, y } = (box?.project ?? main)(vectors, at);
        const scale = box?.inset.scale ?? 1;
        result.x = (box?.left ?? 0) + x * scale;
        result.y = (box?.bottom ?? 0) + y * scale + altitude;
        result.areaScale = scale ** 2;
        result.isOccluded = !box && boxes.some(({ inset, left, bottom }) => isInside(inset, x - left, y - bottom));
        result.facing = result.isOccluded ? -1 : 1;
        return result;
      };
    }),

    unproject(pose, x, y) {
      const inset = insetAt(pose, x, y);
      if (!inset) return azimuthal.unproject(pose, x, y);
      const [left, bottom] = centreOf(inset, pose);
      return azimuthal.unproject(inset.pose, (x - left) / inset.scale, (y - bottom) / inset.scale);
    },

    // For a place in an inset, the main map's ground under it is brought to the point. The inset moves a little with the
    // view, so this is repeated.
    centreFor(pose, place, x, y, isDragged) {
      let view = pose;
      for (let step = 0; step < CENTRING_STEPS; step++) {
        const own = this.projector(view)(direction(place.longitude, place.latitude));
        const under = azimuthal.unproject(view, own.x, own.y) ?? place;
        view = { ...pose, ...azimuthal.centreFor(view, under, x, y, isDragged) };
      }
      return { latitude: view.latitude, longitude: view.longitude };
    },
  };
}
