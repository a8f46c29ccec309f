/** Counts the bytes that WebGPU holds, from the moment that this is imported. */

const BYTES = { r8unorm: 1, rg8unorm: 2, r16float: 2, rgba16float: 8, rgba32float: 16 };
const held = new Map();
export const memory = { bytes: 0, peak: 0 };

const sizeOf = ({ size, format, width, height, depthOrArrayLayers, mipLevelCount }) =>
  size ?? (BYTES[format] ?? 4) * width * height * depthOrArrayLayers * (mipLevelCount > 1 ? 4 / 3 : 1);

for (const [kind, type] of [
  ['Texture', GPUTexture],
  ['Buffer', GPUBuffer],
]) {
  const [create, destroy] = [GPUDevice.prototype[`create${kind}`], type.prototype.destroy];
  GPUDevice.prototype[`create${kind}`] = function (descriptor) {
    const made = create.call(this, descriptor);
    held.set(made, sizeOf(made));
    memory.peak = Math.max(memory.peak, (memory.bytes += sizeOf(made)));
    return made;
  };
  type.prototype.destroy = function () {
    memory.bytes -= held.get(this) ?? 0;
    held.delete(this);
    destroy.call(this);
  };
}
