import {
  BufferAttribute,
  BufferGeometry,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three/webgpu';
import { ARC_FLOATS, ARC_PIECES } from '../../data/geometry/lines.ts';
import type { Tessellation } from '../../data/geometry/triangles.ts';
import type { Primitive } from './materials.ts';

/** Packs features into one buffer for each kind, so that any number of them is one draw. */

/** Vertices or instances that have one colour, as four bytes, and one size. */
export interface Run {
  readonly floats: ArrayLike<number>;
  readonly paint: number;
  readonly size?: number;
}

export interface Batch {
  readonly primitive: Primitive;
  readonly geometry: BufferGeometry;
}

export interface Packed {
  readonly floats: Float32Array;
  readonly paints: Uint32Array;
  readonly sizes: Float32Array;
}

function pack(runs: readonly Run[], stride: number): Packed {
  const count = runs.reduce((sum, { floats }) => sum + floats.length / stride, 0);
  const packed = {
    floats: new Float32Array(count * stride),
    paints: new Uint32Array(count),
    sizes: new Float32Array(count),
  };
  let start = 0;
  for (const { floats, paint, size = 0 } of runs) {
    const end = start + floats.length / stride;
    packed.floats.set(floats, start * stride);
    packed.paints.fill(paint, start, end);
    packed.sizes.fill(size, start, end);
    start = end;
  }
  return packed;
}

const bytesOf = (paints: Uint32Array) => new Uint8Array(paints.buffer);

/** `fields` name the floats of one instance. Each instance is a ribbon with these values of x. */
function instances(
  primitive: Primitive,
  { floats, paints, sizes }: Packed,
  fields: Record<string, number>,
  xs = [-1, 1],
): Batch {
  const geometry = new InstancedBufferGeometry();
  geometry.instanceCount = paints.length;
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(xs.flatMap((x) => [x, -1, 0, x, 1, 0])), 3));
  geometry.setIndex(xs.slice(1).flatMap((_, piece) => [0, 2, 1, 1, 2, 3].map((corner) => 2 * piece + corner)));
  const buffer = new InstancedInterleavedBuffer(floats, floats.length / paints.length);
  let offset = 0;
  for (const [name, length] of Object.entries(fields)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, length, offset));
    offset += length;
  }
  geometry.setAttribute('paint', new InstancedBufferAttribute(bytesOf(paints), 4, true));
  geometry.setAttribute('size', new InstancedBufferAttribute(sizes, 1));
  return { primitive, geometry };
}

const unlessEmpty = (packed: Packed, make: (packed: Packed) => Batch): Batch[] =>
  packed.paints.length > 0 ? [make(packed)] : [];

export const pointBatch = (packed: Packed): Batch[] =>
  unlessEmpty(packed, () => instances('dot', packed, { place: 3 }));

export const dotBatch = (runs: readonly Run[]): Batch[] => pointBatch(pack(runs, 3));

export const lineBatch = (runs: readonly Run[]): Batch[] =>
  unlessEmpty(pack(runs, 6), (packed) => instances('line', packed, { start: 3, end: 3 }));

const ALONG_ARC = Array.from({ length: ARC_PIECES + 1 }, (_, piece) => piece / ARC_PIECES);

export const arcBatch = (packed: Packed): Batch[] =>
  unlessEmpty(packed, () => instances('arc', packed, { start: ARC_FLOATS / 2, heading: ARC_FLOATS / 2 }, ALONG_ARC));

export function areaBatch(areas: readonly (Tessellation & { paint: number })[]): Batch[] {
  const triangles = new Uint32Array(areas.reduce((sum, area) => sum + area.triangles.length, 0));
  let [at, first] = [0, 0];
  for (const area of areas) {
    for (let index = 0; index < area.triangles.length; index++)
      triangles[at++] = first + (area.triangles[index] as number);
    first += area.vertices.length / 3;
  }
  if (triangles.length === 0) return [];
  const { floats, paints } = pack(
    areas.map(({ vertices, paint }) => ({ floats: vertices, paint })),
    3,
  );
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(triangles, 1));
  geometry.setAttribute('position', new BufferAttribute(floats, 3));
  geometry.setAttribute('paint', new BufferAttribute(bytesOf(paints), 4, true));
  return [{ primitive: 'area', geometry }];
}
