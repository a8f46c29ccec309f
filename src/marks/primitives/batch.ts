import type { BufferGeometry, NodeMaterial } from 'three/webgpu';
import { memoize } from '../../core/memoize.ts';
import type { Projection } from '../../geo/projection.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { shaderOf } from '../../shaders/projections.ts';
import type { Packed } from '../../data/style/painted.ts';
import { scratchArrays } from './scratch.ts';

/** A shader, and the layout of the buffers that it reads. */
export interface Primitive {
  /** True if each instance stands at one place, and so is never cut at the edge of a flat map. */
  isPointlike?: boolean;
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

/** The usual limit on a batch's instances or vertices. Packing and uploading that many takes a few milliseconds. */
export const BATCH_SIZE = 2 ** 16;

/** Any number of features that take one draw call. */
export interface Batch {
  readonly primitive: Primitive;
  readonly geometry: BufferGeometry;
}

/** Batches in the order in which they are drawn. `undefined` marks a point at which slow work can pause. */
export type Batches = Iterable<Batch | undefined>;

/** Vertices or instances that share one paint and one size. */
export interface Run {
  readonly floats: Float32Array;
  readonly paint: number;
  readonly size?: number;
  /** The record's time, and the second at which its row was added: see `Packed.whens`. */
  readonly when?: number;
  readonly born?: number;
}

/** Joins runs into the arrays that the GPU reads. `stride` is the number of floats for each vertex or instance. */
export function pack(runs: readonly Run[], stride: number, needsFloats = true): Packed {
  const count = runs.reduce((sum, { floats }) => sum + floats.length / stride, 0);
  const [scratch] = scratchArrays(count * (stride + 1));
  const packed = {
    floats: scratch.subarray(count),
    paints: new Uint32Array(count),
    sizes: scratch.subarray(0, count),
    whens: runs.some(({ when, born }) => when || born) ? new Float32Array(2 * count) : undefined,
  };
  let start = 0;
  for (const { floats, paint, size = 0, when = 0, born = 0 } of runs) {
    const end = start + floats.length / stride;
    if (needsFloats) packed.floats.set(floats, start * stride);
    packed.paints.fill(paint, start, end);
    packed.sizes.fill(size, start, end);
    for (let at = start; at < end && packed.whens; at++) {
      packed.whens[2 * at] = when;
      packed.whens[2 * at + 1] = born;
    }
    start = end;
  }
  return packed;
}

export const bytesOf = ({ buffer, byteOffset, byteLength }: Uint32Array) =>
  new Uint8Array(buffer, byteOffset, byteLength);
