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
  /** One for each projection, shared by the whole page. */
  material(projection: Projection): NodeMaterial;
  /** The least geometry of that layout, to compile the shader with. */
  sample(): BufferGeometry;
}

export const primitiveOf = (
  createMaterial: (projection: ProjectionShader) => NodeMaterial,
  sample: () => BufferGeometry,
): Primitive => ({ material: memoize((projection: Projection) => createMaterial(shaderOf(projection))), sample });

/** Any number of features that are one draw. */
export interface Batch {
  readonly primitive: Primitive;
  readonly geometry: BufferGeometry;
}

/** Vertices or instances that have one colour, as four bytes, and one size. */
export interface Run {
  readonly floats: ArrayLike<number>;
  readonly paint: number;
  readonly size?: number;
  /** As in `Packed.whens`. */
  readonly when?: number;
  readonly born?: number;
}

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

/** `fields` name the floats of one instance. Each instance is a ribbon with these values of x. */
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
