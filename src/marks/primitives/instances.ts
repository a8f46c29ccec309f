import {
  BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type NodeMaterial,
} from 'three/webgpu';
import { inGroups } from '../../core/collections.ts';
import type { Packed } from '../../data/style/painted.ts';
import type { ProjectionShader } from '../../shaders/projection.ts';
import { BATCH_SIZE, bytesOf, pack, primitiveOf, type Batch, type Primitive, type Run } from './batch.ts';

/** A primitive that draws a ribbon for each instance: a dot, a segment of a line, a bar or an arc. */
export interface InstancedPrimitive extends Primitive {
  batchesOf(instances: Packed): Iterable<Batch>;
  /**
   * Each batch is packed only when it is asked for. The runs of `over` are drawn on top. If they have the same floats as
   * `runs`, those are packed and uploaded only once.
   */
  batchesOfRuns(runs: readonly Run[], over?: readonly Run[]): Iterable<Batch>;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((all, number) => all + number, 0);

function* slicesOf({ floats, paints, sizes, whens }: Packed, stride: number): Generator<Packed> {
  for (let from = 0, to = BATCH_SIZE; from < paints.length; from = to, to += BATCH_SIZE)
    yield {
      floats: floats.subarray(stride * from, stride * to),
      paints: paints.subarray(from, to),
      sizes: sizes.subarray(from, to),
      whens: whens?.subarray(2 * from, 2 * to),
    };
}

/** Packs runs a batch at a time. A run that is longer than a batch is divided. */
function* packsOf(runs: readonly Run[], stride: number, needsFloats = true): Generator<Packed> {
  const most = (BATCH_SIZE / 2) * stride;
  const short: Run[] = [];
  for (const run of runs) {
    const { floats } = run;
    for (let from = 0; from < floats.length; from += most)
      short.push(floats.length > most ? { ...run, floats: floats.subarray(from, from + most) } : run);
  }
  for (const some of inGroups(short, ({ floats }) => floats.length / stride, BATCH_SIZE))
    yield pack(some, stride, needsFloats);
}

/**
 * `fields` gives the name and length of each attribute in an instance's floats. A ribbon has a pair of vertices at every x
 * in `xs`.
 */
export function instancedPrimitiveOf(
  createMaterial: (projection: ProjectionShader) => NodeMaterial,
  fields: Record<string, number>,
  xs = [-1, 1],
): InstancedPrimitive {
  const stride = sum(Object.values(fields));

  function geometryOf({ floats, paints, sizes }: Packed, when: InstancedBufferAttribute): InstancedBufferGeometry {
    const geometry = new InstancedBufferGeometry();
    geometry.instanceCount = paints.length;
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(xs.flatMap((x) => [x, -1, 0, x, 1, 0])), 3));
    geometry.setIndex(xs.slice(1).flatMap((_, piece) => [0, 2, 1, 1, 2, 3].map((corner) => 2 * piece + corner)));
    const buffer = new InstancedInterleavedBuffer(floats, stride);
    let offset = 0;
    for (const [name, length] of Object.entries(fields)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, length, offset));
      offset += length;
    }
    geometry.setAttribute('paint', new InstancedBufferAttribute(bytesOf(paints), 4, true));
    geometry.setAttribute('size', new InstancedBufferAttribute(sizes, 1));
    return geometry.setAttribute('when', when);
  }

  function* batchesOf(packs: Iterable<Packed>): Generator<Batch> {
    // Batches with no times share one buffer of zeros. They are freed together.
    let zeros: InstancedBufferAttribute | undefined;
    for (const each of packs) {
      const { whens, paints } = each;
      if (!whens && !(zeros && zeros.count >= paints.length))
        zeros = new InstancedBufferAttribute(new Float32Array(2 * paints.length), 2);
      const when = whens ? new InstancedBufferAttribute(whens, 2) : (zeros as InstancedBufferAttribute);
      yield { primitive, geometry: geometryOf(each, when) };
    }
  }

  const primitive: InstancedPrimitive = {
    ...primitiveOf(createMaterial, () => {
      const [floats, paints, sizes] = [new Float32Array(stride), new Uint32Array(1), new Float32Array(1)];
      const [sample] = batchesOf([{ floats, paints, sizes, whens: undefined }]);
      return (sample as Batch).geometry;
    }),
    batchesOf: (instances) => batchesOf(slicesOf(instances, stride)),
    *batchesOfRuns(runs, over = []) {
      const isRepeat = over.length === runs.length && over.every(({ floats }, index) => floats === runs[index]?.floats);
      const under: Batch[] = [];
      for (const batch of batchesOf(packsOf(runs, stride))) {
        under.push(batch);
        yield batch;
      }
      for (const batch of batchesOf(packsOf(over, stride, !isRepeat))) {
        const { attributes } = (isRepeat ? (under.shift() as Batch) : batch).geometry;
        for (const name in fields) batch.geometry.setAttribute(name, attributes[name] as InterleavedBufferAttribute);
        yield batch;
      }
    },
  };
  return primitive;
}

/** An instanced primitive whose instances each stand at one `place`. */
export const pointPrimitiveOf = (
  createMaterial: (projection: ProjectionShader) => NodeMaterial,
  xs?: number[],
): InstancedPrimitive => Object.assign(instancedPrimitiveOf(createMaterial, { place: 3 }, xs), { isPointlike: true });
