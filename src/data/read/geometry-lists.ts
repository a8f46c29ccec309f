import type { Position } from '../../core/place.ts';
import type { Instances, Path } from '../dataset.ts';
import { piecesOfLines, pushArc, pushVector } from '../geometry/lines.ts';
import type { Parts } from '../geometry/reader.ts';
import { checkCount, checkPieces, MAX_ARCS, MAX_ROWS } from '../limits.ts';
import { regionOfShapes, type Region } from '../regions/region.ts';
import { TypedList } from '../typed-list.ts';
import type { Placed } from './places.ts';

class InstanceList {
  readonly floats;
  readonly records;

  constructor(points = 0) {
    this.floats = new TypedList(Float32Array, 3 * points);
    this.records = new TypedList(Uint32Array, points);
  }

  get instances(): Instances {
    return { floats: this.floats.values, records: this.records.values };
  }
}

/** Collects the geometry of a file's records while the file is read. */
export class GeometryLists {
  readonly points: InstanceList;
  readonly links = new InstanceList();
  readonly paths: Path[] = [];
  readonly regions: Region[];
  /** The rows with a point at exactly 0, 0, where geocoders put addresses that they cannot find. */
  readonly rowsAtOrigin = new Set<number>();
  #row = 0;
  readonly #fillsRegions: boolean;
  /** The geometry of the last row. A row with a column for each time has several records, which share it. */
  #last: { parts: Parts; region: number; ends: Float32Array | undefined } | undefined;
  #pieces = 0;

  constructor(joined: readonly Region[], fillsRegions: boolean, expectedPoints: number) {
    this.points = new InstanceList(expectedPoints);
    this.regions = [...joined];
    this.#fillsRegions = fillsRegions;
  }

  /** Adds a record's geometry. Returns the index of the record's region, or `NaN` if it has none. */
  add(placed: Placed, record: number, row: number): number {
    this.#row = row;
    if (typeof placed === 'number') return this.#addRegion(placed, record);
    if ('points' in placed) return this.#addParts(placed, record);
    this.#addPoint(placed, record);
    return NaN;
  }

  #addPoint(position: Position, record: number): void {
    if (position[0] === 0 && position[1] === 0) this.rowsAtOrigin.add(this.#row);
    pushVector(this.points.floats, position[0], position[1]);
    this.points.records.push(record);
  }

  #addRegion(region: number, record: number): number {
    if (!this.#fillsRegions) this.#addPoint((this.regions[region] as Region).middle, record);
    return region;
  }

  #addParts(parts: Parts, record: number): number {
    const { points, links, paths, shapes } = parts;
    for (const point of points) this.#addPoint(point, record);
    checkCount(this.points.records.length, MAX_ROWS, 'points');
    checkCount(this.links.records.length + links.length, MAX_ARCS, 'arcs');
    for (const [from, to] of links) {
      pushArc(this.links.floats, from, to);
      this.links.records.push(record);
    }
    if (this.#last?.parts !== parts) {
      const region = shapes.length > 0 ? this.regions.push(regionOfShapes(shapes, '')) - 1 : NaN;
      this.#last = { parts, region, ends: paths.length > 0 ? piecesOfLines(paths) : undefined };
    }
    const { region, ends } = this.#last;
    if (ends) this.paths.push({ record, ends, lines: paths });
    checkPieces((this.#pieces += (ends?.length ?? 0) / 6));
    return shapes.length > 0 ? this.#addRegion(region, record) : NaN;
  }
}

/** A hash that is equal for rows at the same place, and in practice differs for all others. */
export function keyOfPlace(placed: Placed): number {
  if (typeof placed === 'number') return placed;
  if (!('points' in placed)) return placed[0] * Math.E + placed[1] * 1000 * Math.PI;
  const { points, links, paths, shapes } = placed;
  const line = links[0] ?? paths[0] ?? shapes[0]?.rings[0] ?? points;
  return keyOfPlace(line[0] as Position) + Math.SQRT2 * keyOfPlace(line[line.length >> 1] as Position) + line.length;
}
