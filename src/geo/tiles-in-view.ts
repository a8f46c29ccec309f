import { clamp, cos, direction, dot } from '../core/math.ts';
import { childrenOf, latitudeAt, ROOT, type Tile } from '../core/tile.ts';
import type { Projected } from './projection.ts';
import { shownMiddle, unproject, type Viewport } from './viewport.ts';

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

/** The part of the box that holds these points and everything within `bulge` radii of them, if any of that shows. */
function boundsOf(points: readonly Projected[], bulge: number, viewport: Viewport) {
  const { x, y, radius, width, height } = viewport;
  const ground = viewport.projection.bounds(viewport);
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  // Whole pixels, because the GPU rounds a quad's corners, and neighbouring tiles would disagree on where a pixel is.
  const column = (at: number) => Math.round(x + radius * clamp(at, ground.left, ground.right));
  const row = (at: number) => Math.round(y - radius * clamp(at, ground.bottom, ground.top));
  const left = Math.max(column(Math.min(...xs) - bulge) - TILE_MARGIN, 0);
  const right = Math.min(column(Math.max(...xs) + bulge) + TILE_MARGIN, width);
  const top = Math.max(row(Math.max(...ys) + bulge) - TILE_MARGIN, 0);
  const bottom = Math.min(row(Math.min(...ys) - bulge) + TILE_MARGIN, height);
  const isInFront = points.some(({ facing }) => facing + bulge > 0);
  return isInFront && left < right && top < bottom ? { left, right, top, bottom } : undefined;
}

function viewOf(tile: Tile, viewport: Viewport): TileInView | undefined {
  const project = viewport.projection.projector(viewport);
  const count = 2 ** tile.z;
  const angle = (2 * Math.PI) / count;
  // A tile is sampled at nine points. Between two of them the ground strays less than this from a straight line.
  const bulge = angle ** 2 / 16;
  const rowAt = (latitude: number) =>
    [0, 0.5, 1].map((column) => ({ ...project(direction((360 * (tile.x + column)) / count - 180, latitude)) }));
  const latitudes = [0, 0.5, 1].map((row) => latitudeAt((tile.y + row) / count));
  const points = latitudes.flatMap(rowAt);
  const own = boundsOf(points, bulge, viewport);
  // The first and last rows of tiles also cover the polar caps, which have no detail and so never cause a split.
  const poles = [...(tile.y === 0 ? rowAt(90) : []), ...(tile.y === count - 1 ? rowAt(-90) : [])];
  const bounds = poles.length > 0 ? boundsOf([...points, ...poles], bulge, viewport) : own;
  const scaleAt = ({ areaScale }: Projected, index: number) =>
    cos(latitudes[Math.floor(index / 3)] as number) * Math.sqrt(clamp(areaScale + bulge, 0, Math.max(areaScale, 1)));
  return bounds && { ...tile, ...bounds, pixels: own ? Math.max(...points.map(scaleAt)) * angle * viewport.radius : 0 };
}

/** Tiles that cover the ground in the box exactly once. A tile is replaced by its children while `splits` is true. */
export function tilesInView(viewport: Viewport, splits: (tile: TileInView) => boolean): TileInView[] {
  const leaves: TileInView[] = [];
  function visit(tile: Tile): void {
    const seen = viewOf(tile, viewport);
    if (seen && splits(seen)) childrenOf(tile).forEach(visit);
    else if (seen) leaves.push(seen);
  }
  visit(ROOT);
  return leaves;
}

/** Sorts tiles by their distance from the middle of the visible ground. */
export function centreFirst(tiles: readonly TileInView[], viewport: Viewport): TileInView[] {
  const { longitude, latitude } = unproject(viewport, shownMiddle(viewport)) ?? viewport;
  const middle = direction(longitude, latitude);
  const distanceOf = ({ z, x, y }: Tile) =>
    -dot(middle, direction((360 * (x + 0.5)) / 2 ** z - 180, latitudeAt((y + 0.5) / 2 ** z)));
  return tiles.toSorted((a, b) => distanceOf(a) - distanceOf(b));
}
