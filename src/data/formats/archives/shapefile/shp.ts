import type { Geometry, Position } from 'geojson';
import { parseShp } from 'shpjs';
import { ProblemError } from '../../../../core/problems.ts';
import type { Pause } from '../../../../core/tasks.ts';
import { checkCount, MAX_POSITIONS, MAX_ROWS } from '../../../limits.ts';
import { damaged } from '../contents.ts';
import type { Bounds, Reproject } from './prj.ts';

/** Reads the geometry of a `.shp` file. The library parses a whole file in one task, so it is given a part at a time. */

const HEADER_BYTES = 100;
const FILE_CODE = 9994;
const PART_BYTES = 65_536;
const NULL_SHAPE = 0;
const MULTIPATCH = 31;
/** The types of lines and polygons. Each comes plain, with heights (+10) and with measures (+20). */
const WITH_PARTS = [3, 5, 13, 15, 23, 25];

/** Adds the lists of positions in some coordinates to `runs`. */
function addRuns(coordinates: unknown[], runs: Position[][]): void {
  const [first] = coordinates;
  if (!Array.isArray(first)) runs.push(first === undefined ? [] : [coordinates as Position]);
  else if (Array.isArray(first[0])) for (const inner of coordinates) addRuns(inner as unknown[], runs);
  else runs.push(coordinates as Position[]);
}

async function reprojectAll(geometries: readonly (Geometry | null)[], reproject: Reproject, pause: Pause) {
  const runs: Position[][] = [];
  for (const geometry of geometries) if (geometry && 'coordinates' in geometry) addRuns(geometry.coordinates, runs);
  let count = 0;
  for (const run of runs)
    for (const position of run) {
      reproject(position);
      if (++count % 1024 === 0) await pause();
    }
}

export class ShapeFile {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    if (bytes.length < HEADER_BYTES || this.#view.getInt32(0) !== FILE_CODE)
      throw damaged('its .shp file does not begin as one');
    if (this.#type === MULTIPATCH)
      throw new ProblemError('unknown-format', 'its shapes are 3D models (MultiPatch). Export them as polygons.');
  }

  get #type(): number {
    return this.#view.getInt32(32, true);
  }

  get bounds(): Bounds {
    return [36, 44, 52, 60].map((at) => this.#view.getFloat64(at, true));
  }

  async read(reproject: Reproject | undefined, pause: Pause): Promise<(Geometry | null)[]> {
    const all: (Geometry | null)[] = [];
    let from = HEADER_BYTES;
    for (const to of await this.#partEnds(pause)) {
      const geometries = this.#parse(from, to);
      if (reproject) await reprojectAll(geometries, reproject, pause);
      all.push(...geometries);
      from = to;
      await pause();
    }
    return all;
  }

  /** Checks every record's length and type, and the limits, before any is parsed. */
  async #partEnds(pause: Pause): Promise<number[]> {
    const view = this.#view;
    const length = 2 * view.getUint32(24);
    if (length > view.byteLength) throw damaged('its .shp file ends early');
    const hasParts = WITH_PARTS.includes(this.#type);
    const ends = [];
    for (let at = HEADER_BYTES, start = at, records = 0, positions = 0; at < length;) {
      const end = at + 12 > length ? Infinity : at + 8 + 2 * view.getUint32(at + 4);
      if (end > length) throw damaged('its .shp file ends within a shape');
      const type = end - at < 12 ? NULL_SHAPE : view.getInt32(at + 8, true);
      if (type !== NULL_SHAPE && type !== this.#type) throw damaged('its .shp file has shapes of different types');
      if (hasParts && end - at >= 52) positions += view.getUint32(at + 48, true);
      checkCount(++records, MAX_ROWS, 'features');
      checkCount(positions, MAX_POSITIONS, 'positions');
      at = end;
      if (at - start < PART_BYTES && at < length) continue;
      ends.push((start = at));
      await pause();
    }
    return ends;
  }

  #parse(from: number, to: number): (Geometry | null)[] {
    const file = new Uint8Array(HEADER_BYTES + to - from);
    file.set(this.#bytes.subarray(0, HEADER_BYTES));
    file.set(this.#bytes.subarray(from, to), HEADER_BYTES);
    try {
      return parseShp(file);
    } catch {
      throw damaged('its .shp file has a shape that cannot be read');
    }
  }
}
