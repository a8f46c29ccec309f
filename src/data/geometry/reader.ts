import type { Geometry, Position as GeoPosition } from 'geojson';
import { readDegrees } from '../../core/degrees.ts';
import { wrapDegrees } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { BadRow, quoted, type Notes } from '../errors.ts';
import { checkCount, checkPieces, MAX_POLYGON_AREA, MAX_POSITIONS } from '../limits.ts';
import { checkPlace } from './check-place.ts';
import { countPieces } from './lines.ts';
import type { Shape } from './shapes.ts';
import { shapeOf } from './unwrap.ts';

/** The geometry that one row draws, grouped by kind. */
export interface Parts {
  readonly points: Position[];
  readonly links: (readonly [from: Position, to: Position])[];
  readonly paths: Position[][];
  readonly shapes: Shape[];
}

/** Parses a coordinate, which CSV converters often leave as a string. An empty string gives `NaN`, not zero. */
const coordinateOf = (input: unknown): number => (typeof input === 'number' ? input : readDegrees(input, 'longitude'));

/** Reads the GeoJSON geometries of one file, and enforces the size limits across all of them. */
export class GeometryReader {
  readonly #notes: Notes;
  readonly #readsLinks: boolean;
  #positions = 0;
  #pieces = 0;
  #area = 0;

  /** With `readsLinks`, a LineString with exactly two positions becomes a link. */
  constructor(notes: Notes, readsLinks: boolean) {
    this.#notes = notes;
    this.#readsLinks = readsLinks;
  }

  /** Throws a `BadRow` if the geometry cannot be drawn. */
  read(geometry: Geometry | null | undefined): Parts {
    const parts: Parts = { points: [], links: [], paths: [], shapes: [] };
    try {
      this.#add(geometry, parts);
    } catch (cause) {
      throw cause instanceof BadRow || cause instanceof ProblemError
        ? cause
        : new BadRow('bad-geometry', 'its geometry is malformed');
    }
    if (Object.values(parts).every(({ length }) => length === 0))
      throw new BadRow('bad-geometry', 'its geometry is empty');
    return parts;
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

  #lineOf(line: GeoPosition[]): Position[] {
    checkCount((this.#positions += line.length), MAX_POSITIONS, 'positions');
    const positions = line.map(positionOf);
    checkPieces((this.#pieces += countPieces(positions)));
    return positions;
  }

  #addLine(line: GeoPosition[], parts: Parts, mayBeLink: boolean): void {
    const positions = this.#lineOf(line);
    const [from, to] = positions;
    if (!from || !to) throw new BadRow('bad-geometry', 'its line has fewer than two positions');
    const endsMeet = from[1] === to[1] && wrapDegrees(to[0] - from[0]) === 0;
    if (mayBeLink && positions.length === 2 && !endsMeet) parts.links.push([from, to]);
    else parts.paths.push(positions);
  }

  #addPolygons(polygons: GeoPosition[][][], parts: Parts): void {
    const whole = polygons.filter(([outline = []]) => outline.length > 2);
    if (whole.length === 0) throw new BadRow('bad-geometry', 'its polygon has fewer than three positions');
    for (const rings of whole) {
      const shape = shapeOf(
        rings.map((ring) => this.#lineOf(ring)),
        (note) => this.#notes.size < 20 && this.#notes.add('ambiguous-polygon', note),
      );
      checkCount(
        (this.#area += (shape.east - shape.west) * (shape.north - shape.south)),
        MAX_POLYGON_AREA,
        'square degrees of polygons',
      );
      parts.shapes.push(shape);
    }
  }
}

function positionOf([east, north]: GeoPosition): Position {
  const [longitude, latitude] = [coordinateOf(east), coordinateOf(north)];
  checkPlace(longitude, latitude);
  return [longitude, latitude];
}
