/**
 * Memory for arrays that are needed only until their batch is on the GPU. A batch is uploaded before the next one is
 * made, so all batches can use the same memory. Fresh memory for each would cost more time than filling it.
 */

let held: WeakRef<ArrayBuffer> | undefined;

/** Returns an array of floats and an array of indices. They hold old numbers, and are overwritten by the next call. */
export function scratchArrays(floatCount: number, indexCount = 0): [Float32Array, Uint32Array] {
  const bytes = 4 * (floatCount + indexCount);
  let buffer = held?.deref();
  if (!buffer || buffer.byteLength < bytes) held = new WeakRef((buffer = new ArrayBuffer(2 * bytes)));
  return [new Float32Array(buffer, 0, floatCount), new Uint32Array(buffer, 4 * floatCount, indexCount)];
}
