import { nearestRadius, slantOf } from '../../geo/ground-in-view.ts';
import { toBox, type Point, type Viewport } from '../../geo/viewport.ts';
import { RADIANS_PER_DEGREE, type Vector } from '../../core/math.ts';
import type { Candidate } from '../../data/labels/candidates.ts';
import { VisibleParts } from './visible-part.ts';
import { shapesOf, type Outlines } from '../../data/regions/outlines.ts';

/** The most labels that are tried in one frame. */
const MOST_TRIED = 500;
/**
 * Labels fade out between these depths, near the globe's outline. No label first appears in the outer half of that
 * band.
 */
export const LIMB = [0.18, 0.42] as const;
/** In CSS pixels. An area's label needs about this much room to the sides, and above and below. */
const ROOM = { x: 36, y: 12 };
/** In CSS pixels. If a smaller area's centre is out of view, too little of the area shows to label it. */
const SMALLEST_AREA = 80;
/** While the globe moves, the visible parts of areas and lines are searched for at most this often. */
const SEARCH_MS = 400;
/** The search walks along each line, so it covers only this many of the most important lines. */
const MOST_LINES = 200;
/** The sine of the latitude from which ground counts as polar: 72°. */
const POLAR = 0.95;

export interface Spot extends Point {
  /** How far the spot is from the horizon: 1 at the centre of a whole globe, and 0 at its outline. */
  readonly depth: number;
  /** How directly the ground faces the viewer. Under a camera, this may be low in all of the picture. */
  readonly facing: number;
  /** The planet's radius in CSS pixels, at the spot's distance from the eye. */
  readonly radius: number;
}

export type SpotOfCandidate = Spot & { readonly candidate: Candidate };

/** Foreshortened ground has room for fewer labels. This is the factor on the radius from which they show. */
export const roomAt = (facing: number): number => Math.min(1.2 * Math.sqrt(facing), facing + 0.3, 1);

/** Finds the label candidates that are in view, and the point in the picture that each label belongs to. */
export class LabelSpots {
  /** The countries' shapes, if the planet has loaded them. */
  outlines: Outlines | undefined;
  /** True if the last call of `inView()` postponed a search. */
  isWaiting = false;
  /** The place that each label has moved to. The label stays there for as long as that place is in view. */
  readonly #moved = new WeakMap<Candidate, Vector>();
  #searchedAt = -Infinity;

  /** Leave out `now` for a still picture, where no search is postponed. */
  inView(candidates: readonly Candidate[], viewport: Viewport, now?: number): SpotOfCandidate[] {
    const { radius, width, height } = viewport;
    const project = viewport.projection.projector(viewport);
    const [nearest, gain] = [nearestRadius(viewport), slantOf(viewport)?.horizonGain ?? 1];
    const spotOf = (vector: Vector | undefined, room?: Point): Spot | undefined => {
      const projected = vector && project(vector);
      if (!projected || projected.facing * gain < LIMB[0]) return undefined;
      const { facing, depth: fromEye = 1 } = projected;
      const { x, y } = toBox(viewport, projected);
      const isInside = Math.min(x, width - x) > (room?.x ?? 0) && Math.min(y, height - y) > (room?.y ?? 0);
      return isInside ? { x, y, depth: Math.min(facing * gain, 1), facing, radius: radius / fromEye } : undefined;
    };
    // Labels move to stay in view only in a close-up. On a whole globe they turn away with their features.
    const isCloseUp = nearest > 0.6 * Math.min(width, height);
    const searches = now === undefined || now - this.#searchedAt > SEARCH_MS;
    if (searches && now !== undefined) this.#searchedAt = now;
    this.isWaiting = false;
    let parts: VisibleParts | undefined;
    let lines = 0;

    const spotOfLarge = (candidate: Candidate): Spot | undefined => {
      const { vector, region, ends } = candidate;
      const spot = spotOf(vector, ROOM) ?? spotOf(this.#moved.get(candidate), ROOM);
      if (spot) return spot;
      this.isWaiting ||= !searches;
      if (!searches) return spotOf(vector) ?? spotOf(this.#moved.get(candidate));
      parts ??= new VisibleParts(viewport);
      const part = region ? parts.ofArea(shapesOf(region, this.outlines)) : ends && parts.ofLine(ends);
      if (part) this.#moved.set(candidate, part);
      return spotOf(part) ?? spotOf(vector);
    };

    const found = [];
    for (const candidate of candidates) {
      const { from, until = Infinity, vector, region, ends } = candidate;
      if (nearest < from) continue;
      // A world map squeezes the ground near the poles, so that a sea's name would lie on the land beside it.
      if (
        candidate.mayShift &&
        !region &&
        !isCloseUp &&
        viewport.projection.latitudesFor &&
        Math.abs(vector[1]) > POLAR
      )
        continue;
      const mayMove =
        isCloseUp &&
        (region ? region.extent * RADIANS_PER_DEGREE * radius > SMALLEST_AREA : ends && lines++ < MOST_LINES);
      const spot = mayMove ? spotOfLarge(candidate) : spotOf(vector);
      if (!spot || spot.radius > until || spot.radius * roomAt(spot.facing) < from) continue;
      if (found.push({ candidate, ...spot }) === MOST_TRIED) break;
    }
    return found;
  }
}
