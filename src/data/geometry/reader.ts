import type { Geometry, Position as GeoPosition } from 'geojson';
import { readDegrees } from '../../core/degrees.ts';
import { wrapDegrees } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { problem, ProblemError, type Problem } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { BadRow, quoted } from '../errors.ts';
import { checkCount, checkPieces, MAX_POLYGON_AREA, MAX_POSITIONS } from '../limits.ts';
import { checkPlace } from './check-place.ts';
import { positionAt } from './coordinates.ts';
import { countPieces } from './lines.ts';
import type { Shape } from './shapes.ts';
import { shapeOf } from './unwrap.ts';

/** The geometry that one row draws, grouped by kind. */
export interface Parts {
  readonly points: Position[];
  readonly links: (readonly [from: Position, to: Position])[];
  readonly paths: Float64Array[];
  readonly shapes: Shape[];
}

/** Parses a coordinate, which CSV converters often leave as a string. An empty string gives `NaN`, not zero. */
const coordinateOf = (input: unknown): number => (typeof input === 'number' ? input : readDegrees(input, 'longitude'));

const MALFORMED = new BadRow('bad-geometry', 'its geometry is malformed');

/** How much geometry has been read. The area is in square degrees. */
export type GeometryTotals = Record<'positions' | 'pieces' | 'area', number>;

/** The key under which a polygon may hold what a worker has already made of it. */
export const READ_AHEAD = Symbol('read ahead');

export interface ReadAhead {
  readonly shapes: Shape[];
  readonly totals: GeometryTotals;
}

/** Reads the GeoJSON geometries of one file, and enforces the size limits across all of them. */
export class GeometryReader {
  /** Notes about the first few polygons that could be read in two ways. */
  readonly doubts = new Set<string>();
  readonly #readsLinks: boolean;
  readonly totals: GeometryTotals = { positions: 0, pieces: 0, area: 0 };

  /** With `readsLinks`, a LineString with exactly two positions becomes a link. */
  constructor(readsLinks: boolean) {
    this.#readsLinks = readsLinks;
  }

  get notes(): Problem[] {
    return [...this.doubts].map((note) => problem('ambiguous-polygon', note));
  }

  readonly doubt = (note: string): void => void (this.doubts.size < 20 && this.doubts.add(note));

  /** Throws a `BadRow` if the geometry cannot be drawn. */
  read(geometry: Geometry | null | undefined): Parts {
    const ahead = (geometry as { [READ_AHEAD]?: ReadAhead } | null | undefined)?.[READ_AHEAD];
    const parts: Parts = { points: [], links: [], paths: [], shapes: ahead?.shapes ?? [] };
    try {
      if (ahead) this.count(ahead.totals);
      else this.#add(geometry, parts);
    } catch (cause) {
      throw cause instanceof BadRow || cause instanceof ProblemError ? cause : MALFORMED;
    }
    if (parts.points.length + parts.links.length + parts.paths.length + parts.shapes.length === 0)
      throw new BadRow('bad-geometry', 'its geometry is empty');
    return parts;
  }

  /** Adds to the totals, and throws if one passes its limit. */
  count({ positions = 0, pieces = 0, area = 0 }: Partial<GeometryTotals>): void {
    checkCount((this.totals.positions += positions), MAX_POSITIONS, 'positions');
    checkPieces((this.totals.pieces += pieces));
    checkCount((this.totals.area += area), MAX_POLYGON_AREA, 'square degrees of polygons');
  }

  #add(geometry: Geometry | null | undefined, parts: Parts): void {
    switch (geometry?.type) {
      case 'Point':
        return void parts.points.push(positionOf(geometry.coordinates));
      case 'MultiPoint':
        return geometry.coordinates.forEach((point) => parts.points.push(positionOf(point)));
      case 'LineString':
        return this.#addLine(geometry.coordinates, parts, this.#readsLinks);
      case 'MultiLineString':
        return geometry.coordinates.forEach((line) => line.length > 1 && this.#addLine(line, parts, false));
      case 'Polygon':
        return this.#addPolygons([geometry.coordinates], parts);
      case 'MultiPolygon':
        return this.#addPolygons(geometry.coordinates, parts);
      case 'GeometryCollection':
        return geometry.geometries.forEach((each) => this.#add(each, parts));
      default:
        throw new BadRow(
          'bad-geometry',
          geometry ? `${quoted(textOf((geometry as Geometry).type))} is no type of geometry` : 'it has no geometry',
        );
    }
  }

  #lineOf(positions: GeoPosition[]): Float64Array {
    if (!Array.isArray(positions)) throw MALFORMED;
    this.count({ positions: positions.length });
    const line = new Float64Array(2 * positions.length);
    for (let index = 0; index < positions.length; index++) {
      const position = positions[index];
      if (typeof position !== 'object') throw MALFORMED;
      checkPlace((line[2 * index] = coordinateOf(position[0])), (line[2 * index + 1] = coordinateOf(position[1])));
    }
    this.count({ pieces: countPieces(line) });
    return line;
  }

  #addLine(positions: GeoPosition[], parts: Parts, mayBeLink: boolean): void {
    const line = this.#lineOf(positions);
    if (positions.length < 2) throw new BadRow('bad-geometry', 'its line has fewer than two positions');
    const [from, to] = [positionAt(line, 0), positionAt(line, 1)];
    const endsMeet = from[1] === to[1] && wrapDegrees(to[0] - from[0]) === 0;
    if (mayBeLink && positions.length === 2 && !endsMeet) parts.links.push([from, to]);
    else parts.paths.push(line);
  }

  #addPolygons(polygons: GeoPosition[][][], parts: Parts): void {
    const whole = polygons.filter(([outline = []]) => outline.length > 2);
    if (whole.length === 0) throw new BadRow('bad-geometry', 'its polygon has fewer than three positions');
    for (const rings of whole) {
      const shape = shapeOf(
        rings.map((ring) => this.#lineOf(ring)),
        this.doubt,
      );
      this.count({ area: (shape.east - shape.west) * (shape.north - shape.south) });
      parts.shapes.push(shape);
    }
  }
}

function positionOf([east, north]: GeoPosition): Position {
  const [longitude, latitude] = [coordinateOf(east), coordinateOf(north)];
  checkPlace(longitude, latitude);
  return [longitude, latitude];
}
