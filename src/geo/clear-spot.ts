import type { Rect } from '../core/label-placer.ts';
import { clamp } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import { cameraOn, isSlanted, shownMiddle, unproject, type Point, type Viewport } from './viewport.ts';

/** Finds room to show a place when something on the page, such as a story's card, covers the middle of the box. */

/** The room that a place and its label need around them, in CSS pixels. */
const CLEARANCE = 28;
/** How far from the middle a place may be shown, in radii. Nearer the horizon it would be hard to make out. */
const FARTHEST = 0.72;
/** The points to try, as shares of the box from its middle. There are few, so that a place seldom has to move. */
const STEPS = [
  [0, 0],
  [0, -0.25],
  [0, 0.25],
  [0.25, 0],
  [-0.25, 0],
  [0, -0.39],
  [0, 0.39],
] as const;

/** The distance from a point to a rectangle's edge, which is negative inside the rectangle. */
function distanceTo({ left, top, width, height }: Rect, { x, y }: Point): number {
  const [across, down] = [Math.max(left - x, x - left - width), Math.max(top - y, y - top - height)];
  return across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down);
}

/** The first candidate point that is clear of all `covers`, or else the clearest. If all are covered, the middle. */
export function clearSpot(viewport: Viewport, covers: readonly Rect[]): Point {
  const middle = shownMiddle(viewport);
  const reach = FARTHEST * viewport.radius;
  // Above the middle, a slanted view has only distant ground or sky.
  const spots = STEPS.map(([right, down]) => ({
    x: middle.x + clamp(right * viewport.width, -reach, reach),
    y: middle.y + clamp(down * viewport.height, -reach, reach),
  })).filter((spot) => !isSlanted(viewport) || spot.y >= middle.y);
  const rooms = spots.map((spot) => clamp(Math.min(...covers.map((rect) => distanceTo(rect, spot))), 0, CLEARANCE));
  return spots[rooms.indexOf(Math.max(...rooms))] ?? middle;
}

/** The place to bring to the middle of the visible ground so that `place` appears at `spot`. */
export function middleFor(place: Place, spot: Point, viewport: Viewport): Place {
  const middle = shownMiddle(viewport);
  if (spot.x === middle.x && spot.y === middle.y) return place;
  const camera = cameraOn(place, viewport, spot);
  return isSlanted(viewport) ? camera : (unproject({ ...viewport, ...camera }, middle) ?? place);
}
