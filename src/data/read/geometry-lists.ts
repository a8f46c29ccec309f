import type { Position } from '../../core/place.ts';
import type { Instances, Path } from '../dataset.ts';
import { packLines, positionAt, unpackLines } from '../geometry/coordinates.ts';
import { pushArc, pushVector, SegmentList } from '../geometry/lines.ts';
import { packShapes, unpackShapes } from '../geometry/packed-shapes.ts';
import type { Parts } from '../geometry/reader.ts';
import { checkCount, checkPieces, MAX_ARCS, MAX_ROWS } from '../limits.ts';
import { regionOfShapes, shapesIn, type Region } from '../regions/region.ts';
import { shifted, TypedList } from '../typed-list.ts';
import type { Placed } from './placer.ts';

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

  append({ floats, records }: Instances, firstRecord: number): void {
    this.floats.append(floats);
    this.records.append(shifted(records, firstRecord));
  }
}

/** Where a path's segments and lines are, in the lists that many paths share. */
export interface PathRanges {
  readonly from: number;
  readonly to: number;
  readonly firstLine: number;
  readonly endLine: number;
}

export type ListedPath = readonly [record: number, ranges: PathRanges];

/** Collects the geometry of a file's records while the file is read. */
export class GeometryLists {
  readonly points: InstanceList;
  readonly links = new InstanceList();
  readonly regions: Region[];
  /** The number of rows with a point at exactly 0, 0, where geocoders put addresses that they cannot find. */
  rowsAtOrigin = 0;
  #lastRowAtOrigin = -1;
  #row = 0;
  readonly #fillsRegions: boolean;
  readonly #paths: Path[] = [];
  /** The paths that follow `#paths`, with their segments and their lines. */
  #listed: ListedPath[] = [];
  #segments = new SegmentList();
  #lines: Float64Array[] = [];
  /** The geometry of the last row. A row with a column for each time has several records, which share it. */
  #last: { parts: Parts; region: number; ranges: PathRanges } | undefined;
  #pieces = 0;

  constructor(joined: readonly Region[], fillsRegions: boolean, expectedPoints: number) {
    this.points = new InstanceList(expectedPoints);
    this.regions = [...joined];
    this.#fillsRegions = fillsRegions;
  }

  get paths(): Path[] {
    this.#closePaths();
    return [...this.#paths];
  }

  get part() {
    return {
      points: this.points.instances,
      links: this.links.instances,
      paths: this.#listed,
      segments: this.#segments.values,
      pieces: this.#pieces,
      lines: packLines(this.#lines),
      shapes: packShapes(shapesIn(this.regions)),
      shapeCounts: this.regions.map(({ shapes = [] }) => shapes.length),
      rowsAtOrigin: this.rowsAtOrigin,
    };
  }

  /** Continues with the geometry of another list, whose records start at `firstRecord`. */
  append(part: GeometryLists['part'], firstRecord: number): void {
    this.points.append(part.points, firstRecord);
    this.links.append(part.links, firstRecord);
    this.#checkCounts(part.pieces);
    this.#closePaths();
    this.#addPaths(part.paths, part.segments, unpackLines(part.lines), firstRecord);
    const shapes = unpackShapes(part.shapes);
    let first = 0;
    for (const count of part.shapeCounts) this.regions.push(regionOfShapes(shapes.slice(first, (first += count)), ''));
    this.rowsAtOrigin += part.rowsAtOrigin;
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
    if (position[0] === 0 && position[1] === 0 && this.#row !== this.#lastRowAtOrigin) {
      this.#lastRowAtOrigin = this.#row;
      this.rowsAtOrigin++;
    }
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
    for (const link of links) {
      pushArc(this.links.floats, link[0], link[1]);
      this.links.records.push(record);
    }
    this.#checkCounts(0);
    if (paths.length + shapes.length === 0) return NaN;
    if (this.#last?.parts !== parts) {
      const region = shapes.length > 0 ? this.regions.push(regionOfShapes(shapes, '')) - 1 : NaN;
      const [from, firstLine] = [this.#segments.length, this.#lines.length];
      for (const line of paths) {
        this.#segments.addLine(line);
        this.#lines.push(line);
      }
      this.#last = {
        parts,
        region,
        ranges: { from, to: this.#segments.length, firstLine, endLine: this.#lines.length },
      };
    }
    const { region, ranges } = this.#last;
    if (paths.length > 0) this.#listed.push([record, ranges]);
    this.#checkCounts((ranges.to - ranges.from) / 6);
    return shapes.length > 0 ? this.#addRegion(region, record) : NaN;
  }

  #checkCounts(newPieces: number): void {
    checkCount(this.points.records.length, MAX_ROWS, 'points');
    checkCount(this.links.records.length, MAX_ARCS, 'arcs');
    checkPieces((this.#pieces += newPieces));
  }

  #closePaths(): void {
    if (this.#listed.length === 0) return;
    this.#addPaths(this.#listed, this.#segments.values, this.#lines, 0);
    this.#lines = [];
    this.#listed = [];
    this.#segments = new SegmentList();
  }

  #addPaths(
    listed: readonly ListedPath[],
    segments: Float32Array,
    lines: readonly Float64Array[],
    firstRecord: number,
  ): void {
    listed.forEach(([record, ranges], index) => {
      const shared = ranges === listed[index - 1]?.[1] ? this.#paths.at(-1) : undefined;
      this.#paths.push({
        record: firstRecord + record,
        ends: shared?.ends ?? segments.subarray(ranges.from, ranges.to),
        lines: shared?.lines ?? lines.slice(ranges.firstLine, ranges.endLine),
      });
    });
  }
}

/** A hash that is equal for rows at the same place, and in practice differs for all others. */
export function keyOfPlace(placed: Placed): number {
  if (typeof placed === 'number') return placed;
  if (!('points' in placed)) return placed[0] * Math.E + placed[1] * 1000 * Math.PI;
  const { points, links, paths, shapes } = placed;
  const line = links[0] ? undefined : (paths[0] ?? shapes[0]?.rings[0]);
  const positions = links[0] ?? points;
  const count = line ? line.length / 2 : positions.length;
  const keyAt = (index: number) => keyOfPlace(line ? positionAt(line, index) : (positions[index] as Position));
  return keyAt(0) + Math.SQRT2 * keyAt(count >> 1) + count;
}
