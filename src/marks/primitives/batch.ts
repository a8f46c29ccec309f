import {
  BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type BufferGeometry,
  type NodeMaterial,
} from 'three/webgpu';
import { memoize } from '../../core/memoize.ts';
import type { Projection } from '../../geo/projection.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { shaderOf } from '../../shaders/projections.ts';
import type { Packed } from '../../data/style/painted.ts';

/** A shader, and the layout of the buffers that it reads. */
export interface Primitive {
  /** The material for a projection. All planets on the page share it. */
  material(projection: Projection): NodeMaterial;
  /**
   * The smallest geometry with the buffers that the shader reads, so that the shader can compile before there is data.
   */
  sample(): BufferGeometry;
}

export const primitiveOf = (
  createMaterial: (projection: ProjectionShader) => NodeMaterial,
  sample: () => BufferGeometry,
): Primitive => ({ material: memoize((projection: Projection) => createMaterial(shaderOf(projection))), sample });

/** Any number of features that take one draw call. */
export interface Batch {
  readonly primitive: Primitive;
  readonly geometry: BufferGeometry;
}

/** Vertices or instances that share one paint and one size. */
export interface Run {
  readonly floats: ArrayLike<number>;
  readonly paint: number;
  readonly size?: number;
  /** The record's time, and the second at which its row was added: see `Packed.whens`. */
  readonly when?: number;
  readonly born?: number;
}

/** Joins runs into the arrays that the GPU reads. `stride` is the number of floats for each vertex or instance. */
export function pack(runs: readonly Run[], stride: number): Packed {
  const count = runs.reduce((sum, { floats }) => sum + floats.length / stride, 0);
  const packed = {
    floats: new Float32Array(count * stride),
    paints: new Uint32Array(count),
    sizes: new Float32Array(count),
    whens: new Float32Array(2 * count),
  };
  let start = 0;
  for (const { floats, paint, size = 0, when = 0, born = 0 } of runs) {
    const end = start + floats.length / stride;
    packed.floats.set(floats, start * stride);
    packed.paints.fill(paint, start, end);
    packed.sizes.fill(size, start, end);
    for (let at = start; at < end && (when || born); at++) packed.whens.set([when, born], 2 * at);
    start = end;
  }
  return packed;
}

export const bytesOf = (paints: Uint32Array) => new Uint8Array(paints.buffer);

/**
 * Instanced ribbons, each with a pair of vertices at every x in `xs`. `fields` gives the name and length of each
 * attribute in `floats`.
 */
export function instances(
  { floats, paints, sizes, whens }: Packed,
  fields: Record<string, number>,
  xs = [-1, 1],
): BufferGeometry {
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
  geometry.setAttribute('when', new InstancedBufferAttribute(whens, 2));
  return geometry;
}
