import { TILE_MARGIN } from '../../geo/tiles-in-view.ts';
import { project, shownMiddle, unproject, type Point, type Viewport } from '../../geo/viewport.ts';
import type { TileLoader } from '../../io/tiles/tile-loader.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { budgetOf, selectTiles } from './levels.ts';
import type { TileTexture } from './tile-texture.ts';

/**
 * The shortest time between requests for a moving view. Otherwise a flight would start and cancel tiles in every frame.
 */
const ASKING_MS = 150;

/** True if the ground has moved so far that different tiles may be visible. */
function hasMoved(before: Viewport, now: Viewport): boolean {
  const isSameBox = before.radius === now.radius && before.width === now.width && before.height === now.height;
  const isSameLens = before.projection === now.projection && before.convergence === now.convergence;
  // Seen from above a pole, the centre stays put while the globe turns, so the angles are compared too.
  const turn = Math.abs(now.longitude - before.longitude) + Math.abs(now.tilt - before.tilt);
  // A camera may swing around the middle, and the near ground at the bottom of the box moves fastest.
  const corners = before.projection.isOblique ? [0, before.width].map((x) => ({ x, y: before.height })) : [];
  const middle = shownMiddle(before);
  const hasShifted = (point: Point) => {
    const place = unproject(before, point) ?? (point === middle ? before : null);
    const { x, y } = place ? project(now, place) : point;
    return Math.hypot(x - point.x, y - point.y) > TILE_MARGIN / 2;
  };
  const swing = Math.abs(now.pitch - before.pitch) + Math.abs(now.heading - before.heading);
  return !isSameBox || !isSameLens || turn > 5 || swing > 1 || [middle, ...corners].some(hasShifted);
}

/** Tells a tile loader which tiles the view needs, as the view changes. */
export class ViewFollower {
  readonly loader: TileLoader<TileTexture>;
  /** The size in device pixels above which a tile is split. */
  largest = Infinity;
  /** True if tiles have yet to be requested for a view that the user or a script chose. A spin never counts. */
  isBehind = false;
  readonly #lastLevel: number;
  readonly #onDue: () => void;
  #asked: { frame: FrameState; at: number; isCoarse: boolean } | undefined;
  #side = 256;
  #timer = 0;

  /** `onDue` must lead to another call of `follow()`. */
  constructor(loader: TileLoader<TileTexture>, lastLevel: number, onDue: () => void) {
    this.loader = loader;
    this.#lastLevel = lastLevel;
    this.#onDue = onDue;
  }

  isStale(viewport: Viewport): boolean {
    return this.#timer === 0 && this.#asked !== undefined && hasMoved(this.#asked.frame.viewport, viewport);
  }

  follow(frame: FrameState): void {
    const { viewport, mapRadius, isSteered, lastMove } = frame;
    const [asked, now] = [this.#asked, performance.now()];
    const isAnother = !asked || asked.isCoarse || hasMoved(asked.frame.viewport, viewport);
    const isResized = viewport.radius !== asked?.frame.viewport.radius;
    if (asked && isAnother && now < asked.at + ASKING_MS) {
      this.isBehind = asked.isCoarse || isResized || lastMove !== asked.frame.lastMove;
      return this.#comeBackIn(asked.at + ASKING_MS - now);
    }
    // During a zoom, request coarser tiles, because the levels pass too quickly to be seen.
    const isCoarse = (this.isBehind = isSteered && isResized);
    const coarseness = isCoarse ? 2 : 1;
    if (isAnother) this.#asked = { frame, at: now, isCoarse };
    if (isCoarse) this.#comeBackIn(ASKING_MS);

    const side = (this.#side = Math.max(this.#side, this.loader.cache.newest?.image.side ?? 0));
    const { tiles, largest } = selectTiles(viewport, side, this.#lastLevel, mapRadius / viewport.radius / coarseness);
    this.largest = largest / coarseness;
    this.loader.budget = budgetOf(viewport, side);
    this.loader.want(tiles);
  }

  dispose(): void {
    clearTimeout(this.#timer);
  }

  #comeBackIn(milliseconds: number): void {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#onDue();
    }, milliseconds);
  }
}
