import { direction, RADIANS_PER_DEGREE, wrapDegrees } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { TypedList } from '../typed-list.ts';
import type { Coordinates } from './coordinates.ts';

/** Converts points, arcs and paths to the unit vector arrays that the GPU and picking both read. Longitude 0 is +z. */

function writeVector(vectors: Float64Array, at: number, longitude: number, latitude: number): void {
  const east = longitude * RADIANS_PER_DEGREE;
  const height = Math.sin(latitude * RADIANS_PER_DEGREE);
  // A pole keeps a trace of its longitude, because most flat maps draw it as a line.
  const width = Math.sqrt(1 - height * height) || 1e-9;
  vectors[at] = Math.sin(east) * width;
  vectors[at + 1] = height;
  vectors[at + 2] = Math.cos(east) * width;
}

/** Room for the two vectors that a function below is working with. */
const scratch = new Float64Array(6);

export function pushVector(vectors: TypedList<Float32Array>, longitude: number, latitude: number): void {
  writeVector(scratch, 0, longitude, latitude);
  vectors.push3(scratch[0] as number, scratch[1] as number, scratch[2] as number);
}

/** Collects straight segments as the unit vectors of both their ends. It works out a shared end only once. */
export class SegmentList extends TypedList<Float32Array> {
  /** The position that the next segment starts from, and then its vector. */
  readonly #last = new Float64Array(5).fill(NaN);

  /** `expected` is the likely number of segments. */
  constructor(expected = 0) {
    super(Float32Array, 6 * expected);
  }

  moveTo(longitude: number, latitude: number): void {
    const last = this.#last;
    if (longitude === last[0] && latitude === last[1]) return;
    last[0] = longitude;
    last[1] = latitude;
    writeVector(last, 2, longitude, latitude);
  }

  /** With `isBackward`, the segment is stored from its end to its start. */
  lineTo(longitude: number, latitude: number, isBackward = false): void {
    const last = this.#last;
    const x = last[2] as number;
    const y = last[3] as number;
    const z = last[4] as number;
    this.moveTo(longitude, latitude);
    if (!isBackward) this.push3(x, y, z);
    this.push3(last[2] as number, last[3] as number, last[4] as number);
    if (isBackward) this.push3(x, y, z);
  }

  /** Cuts a line into short segments. As in GeoJSON, its edges are straight in longitude and latitude. */
  addLine(line: Coordinates, longest = LONGEST_PIECE): void {
    for (let at = 2; at < line.length; at += 2) {
      const longitude = line[at - 2] as number;
      const latitude = line[at - 1] as number;
      const east = eastwardOf(line, at);
      const north = (line[at + 1] as number) - latitude;
      const count = Math.ceil(edgeLength(line, at) / longest);
      this.moveTo(longitude, latitude);
      for (let end = 1; end < count; end++)
        this.lineTo(longitude + (end / count) * east, latitude + (end / count) * north);
      if (count > 0) this.lineTo(line[at] as number, line[at + 1] as number);
    }
  }
}

/** The longest straight segment that a line is cut into, in degrees. */
export const LONGEST_PIECE = 2;

/**
 * The change in longitude along the edge that ends at index `at`. An edge that jumps the date line goes the short way,
 * but one from one side of the map to the other circles the globe.
 */
function eastwardOf(line: Coordinates, at: number): number {
  const step = (line[at] as number) - (line[at - 2] as number);
  if (Math.abs(step) <= 180) return step;
  const passesThrough = at > 2 && line[at - 4] !== line[at - 2] && at + 2 < line.length && line[at + 2] !== line[at];
  return Math.abs(step) === 360 && !passesThrough ? step : wrapDegrees(step);
}

/** The length in degrees of the edge that ends at index `at`. */
export const edgeLength = (line: Coordinates, at: number): number =>
  Math.sqrt(eastwardOf(line, at) ** 2 + ((line[at + 1] as number) - (line[at - 1] as number)) ** 2);

/** The number of segments that a line is cut into. */
export function countPieces(line: Coordinates, longest = LONGEST_PIECE): number {
  let count = 0;
  for (let at = 2; at < line.length; at += 2) count += Math.ceil(edgeLength(line, at) / longest);
  return count;
}

/** Cuts lines into short segments, and returns both ends of each. */
export function piecesOfLines(lines: readonly Coordinates[], longest = LONGEST_PIECE): Float32Array {
  const ends = new SegmentList(lines.reduce((count, line) => count + countPieces(line, longest), 0));
  for (const line of lines) ends.addLine(line, longest);
  return ends.values;
}

/** The number of straight segments used to draw and pick an arc. */
export const ARC_PIECES = 48;
export const ARC_FLOATS = 8;

/**
 * Appends an arc's eight floats: its start vector, its angle, its initial direction, and its fraction of the full arc
 * height.
 */
export function pushArc(frames: TypedList<Float32Array>, from: Position, to: Position): void {
  writeVector(scratch, 0, from[0], from[1]);
  writeVector(scratch, 3, to[0], to[1]);
  const part = (index: number) => scratch[index] as number;
  const along = part(0) * part(3) + part(1) * part(4) + part(2) * part(5);
  const across = (axis: number) => part(3 + axis) - along * part(axis);
  const length = Math.sqrt(across(0) ** 2 + across(1) ** 2 + across(2) ** 2);
  const angle = Math.atan2(length, along);
  frames.push3(part(0), part(1), part(2));
  frames.push(angle);
  // The direction is undefined between identical or opposite points, so head north.
  if (length < 1e-9) frames.push3(...direction(from[0], from[1] + 90));
  else frames.push3(across(0) / length, across(1) / length, across(2) / length);
  frames.push(Math.min(angle / 1.4, 1) ** 0.8);
}

/** The unit vector at `share` of the way along the arc whose floats start at index `at`. */
export function alongArc(frames: Float32Array, at: number, share: number): number[] {
  const part = (index: number) => frames[at + index] as number;
  return [0, 1, 2].map((axis) => part(axis) * Math.cos(share * part(3)) + part(4 + axis) * Math.sin(share * part(3)));
}

/** An arc's height at `t` (0 to 1) along it, as a fraction of its peak. The shader uses the same formula. */
export const riseAt = (t: number): number => 4 * t * (1 - t);
