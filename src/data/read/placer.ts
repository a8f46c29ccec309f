import type { Geometry } from 'geojson';
import type { Position } from '../../core/place.ts';
import { textOf } from '../../core/text.ts';
import { BadRow, quoted } from '../errors.ts';
import { isGeometry } from '../formats/geojson.ts';
import { geometryOfWkt } from '../formats/wkt.ts';
import type { GeometryReader, Parts } from '../geometry/reader.ts';
import type { Row } from '../table.ts';
import { positionReaderOf, type PositionLayout, type PositionReader } from './position.ts';

/** Reads where a row is, once `places.ts` has found the columns that say so. */

/** Where a row is: a single position, more complex geometry, or the index of a region. */
export type Placed = Position | Parts | number;

/** The columns of a position's coordinates, or a function that looks up a place name. */
export type PositionSource = PositionLayout | PositionReader;

/** Where a table keeps its rows' locations. A row takes the first of these that it has. */
export interface PlaceLayout {
  /** True if the rows are features with their own geometry. */
  readonly hasOwn?: boolean;
  /** The index of a column of GeoJSON or WKT. */
  readonly geometryColumn?: number | undefined;
  readonly point?: PositionSource | undefined;
  /** The ends of a link. With no `from`, the link starts at the row's point. */
  readonly from?: PositionSource | undefined;
  readonly to?: PositionSource | undefined;
  readonly regionOf?: ((row: Row) => number) | undefined;
}

type Placer = (row: Row) => Placed | undefined;

function parseGeometry(text: string): Geometry | null {
  try {
    return text.startsWith('{') ? JSON.parse(text) : geometryOfWkt(text);
  } catch {
    throw new BadRow('bad-geometry', `${quoted(text)} is no geometry`);
  }
}

const placerOfGeometries =
  (index: number, reader: GeometryReader): Placer =>
  (row) => {
    const cell = row[index];
    return textOf(cell) ? reader.read(isGeometry(cell) ? cell : parseGeometry(textOf(cell))) : undefined;
  };

const NONE: never[] = [];

const placerOfLinks =
  (point: PositionReader | undefined, from: PositionReader | undefined, to: PositionReader): Placer =>
  (row) => {
    const [place, start, end] = [point?.(row), from?.(row), to(row)];
    if (!start && !end) return place;
    const origin = start ?? place;
    if (!origin || !end) throw new BadRow('no-place', 'it has only one end of an arc');
    return { points: place ? [place] : NONE, links: [[origin, end]], paths: NONE, shapes: NONE };
  };

/** Returns a function that gives a row's location, and throws a `BadRow` if it has none. */
export function placerOf(layout: PlaceLayout, reader: GeometryReader): (row: Row) => Placed {
  const [point, from, to] = [layout.point, layout.from, layout.to].map((source) =>
    typeof source === 'object' ? positionReaderOf(source) : source,
  );
  const placers: Placer[] = [
    layout.hasOwn ? ({ geometry }: Row) => (geometry === undefined ? undefined : reader.read(geometry)) : undefined,
    layout.geometryColumn === undefined ? undefined : placerOfGeometries(layout.geometryColumn, reader),
    to ? placerOfLinks(point, from, to) : point,
    layout.regionOf,
  ].filter((placer) => placer !== undefined);
  return (row) => {
    for (const placer of placers) {
      const placed = placer(row);
      if (placed !== undefined) return placed;
    }
    throw new BadRow('no-place', 'it has no place');
  };
}
