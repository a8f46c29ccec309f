import { clamp, cos, direction, dot, RADIANS_PER_DEGREE } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import { childrenOf, latitudeAt, ROOT, type Tile } from '../core/tile.ts';
import { groundInView } from './ground-in-view.ts';
import type { Bounds, Projected } from './projection.ts';
import { extentOf, isPastHorizon, scaleOf } from './tile-in-perspective.ts';
import { shownMiddle, toPlane, unproject, type Viewport } from './viewport.ts';

/** A tile, and the part of the box that holds it. Lengths are in the box's pixels. */
export interface TileInView extends Tile {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** The length of the tile's side on screen, where it looks largest. */
  readonly pixels: number;
}

/** In pixels. A tile this near to the box still counts as in view, because it blends into its neighbour. */
export const TILE_MARGIN = 16;

/** Where a tile is sampled. The outer samples lie just inside, because a side on a flat map's edge could project to either edge. */
const COLUMNS = [1e-6, 0.5, 1 - 1e-6];

/**
 * How far a flat map bends a tile's rows and columns of three samples along an axis, in radii. Where the map's edge cuts
 * the tile, that is the width of the map.
 */
function bendOf(points: readonly Projected[], axis: 'x' | 'y'): number {
  const at = (index: number) => (points[index] as Projected)[axis];
  const bend = (middle: number, step: number) => Math.abs(at(middle - step) + at(middle + step) - 2 * at(middle));
  return Math.max(...[1, 4, 7].map((middle) => bend(middle, 1)), ...[3, 4, 5].map((middle) => bend(middle, 3)));
}

/** The part of the picture plane that holds these points and everything within `bulge` radii of them, if any of that may show. */
function extentAround(points: readonly Projected[], bulge: number, viewport: Viewport): Bounds | undefined {
  if (viewport.convergence) {
    const [left, top] = toPlane(viewport, { x: -TILE_MARGIN, y: -TILE_MARGIN });
    const [right, bottom] = toPlane(viewport, { x: viewport.width + TILE_MARGIN, y: viewport.height + TILE_MARGIN });
    return extentOf(points, bulge, { left, right, bottom, top }, viewport);
  }
  if (viewport.flatness !== 1 && points.every(({ facing }) => facing + bulge <= 0)) return undefined;
  const bulgeAlong = (axis: 'x' | 'y') => (viewport.projection.isGlobe ? bulge : bulge + bendOf(points, axis));
  const [across, down] = [bulgeAlong('x'), bulgeAlong('y')];
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  return {
    left: Math.min(...xs) - across,
    right: Math.max(...xs) + across,
    bottom: Math.min(...ys) - down,
    top: Math.max(...ys) + down,
  };
}

/** The same in the box's pixels, cut to the ground and to the box. */
function boundsOf(points: readonly Projected[], bulge: number, viewport: Viewport) {
  const extent = extentAround(points, bulge, viewport);
  if (!extent) return undefined;
  const { x, y, radius, width, height } = viewport;
  const ground = viewport.projection.bounds(viewport);
  // Whole pixels, because the GPU rounds a quad's corners, and neighbouring tiles would disagree on where a pixel is.
  const column = (at: number) => Math.round(x + radius * clamp(at, ground.left, ground.right));
  const row = (at: number) => Math.round(y - radius * clamp(at, ground.bottom, ground.top));
  const left = Math.max(column(extent.left) - TILE_MARGIN, 0);
  const right = Math.min(column(extent.right) + TILE_MARGIN, width);
  const top = Math.max(row(extent.top) - TILE_MARGIN, 0);
  const bottom = Math.min(row(extent.bottom) + TILE_MARGIN, height);
  return left < right && top < bottom ? { left, right, top, bottom } : undefined;
}

function viewOf(tile: Tile, viewport: Viewport): TileInView | undefined {
  if (viewport.convergence && isPastHorizon(tile, viewport)) return undefined;
  const project = viewport.projection.projector(viewport);
  const count = 2 ** tile.z;
  const angle = (2 * Math.PI) / count;
  // A tile is sampled at nine points. Between two of them the ground strays less than this from a straight line.
  const bulge = angle ** 2 / 16;
  const rowAt = (latitude: number) =>
    COLUMNS.map((column) => ({ ...project(direction((360 * (tile.x + column)) / count - 180, latitude)) }));
  const latitudes = [0, 0.5, 1].map((row) => latitudeAt((tile.y + row) / count));
  const points = latitudes.flatMap(rowAt);
  const own = boundsOf(points, bulge, viewport);
  // The first and last rows of tiles also cover the polar caps, which have no detail and so never cause a split.
  const poles = [...(tile.y === 0 ? rowAt(90) : []), ...(tile.y === count - 1 ? rowAt(-90) : [])];
  const bounds = poles.length > 0 ? boundsOf([...points, ...poles], bulge, viewport) : own;
  const scaleAt = ({ areaScale }: Projected, index: number) =>
    cos(latitudes[Math.floor(index / 3)] as number) * Math.sqrt(clamp(areaScale + bulge, 0, Math.max(areaScale, 1)));
  const scale = () => (viewport.convergence ? scaleOf(tile, points, viewport) : Math.max(...points.map(scaleAt)));
  return bounds && { ...tile, ...bounds, pixels: own ? scale() * angle * viewport.radius : 0 };
}

/** The angle between a place and the middle of a tile. */
function degreesTo({ z, x, y }: Tile, { longitude, latitude }: Place): number {
  const middle = direction((360 * (x + 0.5)) / 2 ** z - 180, latitudeAt((y + 0.5) / 2 ** z));
  return Math.acos(Math.min(dot(middle, direction(longitude, latitude)), 1)) / RADIANS_PER_DEGREE;
}

/** Tiles that cover the ground in the box exactly once. A tile is replaced by its children while `splits` is true. */
export function tilesInView(viewport: Viewport, splits: (tile: TileInView) => boolean): TileInView[] {
  const leaves: TileInView[] = [];
  // A tile on a flat map's edge seems to reach across the whole map, even when the view is far from that edge.
  const ground = viewport.projection.isGlobe ? undefined : groundInView(viewport);
  function visit(tile: Tile): void {
    const isFar = ground && degreesTo(tile, ground) > 2 * ground.radius + 360 / 2 ** tile.z;
    const seen = isFar ? undefined : viewOf(tile, viewport);
    if (seen && splits(seen)) childrenOf(tile).forEach(visit);
    else if (seen) leaves.push(seen);
  }
  visit(ROOT);
  return leaves;
}

/** Sorts tiles by their distance from the middle of the visible ground. */
export function centreFirst(tiles: readonly TileInView[], viewport: Viewport): TileInView[] {
  const middle = unproject(viewport, shownMiddle(viewport)) ?? viewport;
  return tiles.toSorted((a, b) => degreesTo(a, middle) - degreesTo(b, middle));
}
