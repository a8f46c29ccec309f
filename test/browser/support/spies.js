/** Counts what the page does by wrapping the browser's own functions. It must be imported before the element. */

export const calls = { gpuWork: 0, animationFrames: 0, shaders: 0, fetches: [] };
/** GPU textures and buffers that have been made and not yet destroyed, with their size in texels where it is known. */
export const resources = new Map();
/** Listeners on the window, on the document and on media queries, other than those of the tests and their runner. */
export const pageListeners = new Set();
export const devices = [];
export const glContexts = [];
/** A frame request that is not counted, for the tests' own waiting. */
export const requestFrame = requestAnimationFrame.bind(window);

export function after(owner, name, note) {
  const original = owner[name];
  owner[name] = function (...values) {
    const result = original.apply(this, values);
    note.call(this, result, ...values);
    return result;
  };
}

const forgetAllOf = (gpu) => resources.forEach(({ owner }, resource) => owner === gpu && resources.delete(resource));
const gl = WebGL2RenderingContext.prototype;

after(window, 'requestAnimationFrame', () => calls.animationFrames++);
after(window, 'fetch', (_, url) => calls.fetches.push(String(url)));
after(GPUQueue.prototype, 'submit', () => calls.gpuWork++);
after(GPUDevice.prototype, 'createShaderModule', () => calls.shaders++);
after(gl, 'compileShader', () => calls.shaders++);
for (const name of ['drawArrays', 'drawElements']) after(gl, name, () => calls.gpuWork++);

after(GPUAdapter.prototype, 'requestDevice', (device) =>
  device.then(
    (made) => devices.push(made),
    () => {},
  ),
);
after(GPUDevice.prototype, 'destroy', function () {
  forgetAllOf(this);
  this.isDestroyed = true;
});
for (const [kind, type] of [
  ['Texture', GPUTexture],
  ['Buffer', GPUBuffer],
]) {
  after(GPUDevice.prototype, `create${kind}`, function (made) {
    if (!this.isDestroyed) resources.set(made, { owner: this, kind, texels: made.width * made.height || 0 });
  });
  after(type.prototype, 'destroy', function () {
    resources.delete(this);
  });
  after(gl, `create${kind}`, function (made) {
    if (!this.isContextLost()) resources.set(made, { owner: this, kind, texels: 0 });
  });
  after(gl, `delete${kind}`, (_, made) => resources.delete(made));
}

const mark = (resource, facts) => Object.assign(resources.get(resource) ?? {}, facts);
const buffersOf = new WeakMap();
after(GPUDevice.prototype, 'createTexture', (made) => mark(made, { isPlaceholder: made.width * made.height === 1 }));
after(gl, 'texStorage2D', function (_, target, _levels, _format, width, height) {
  if (target === this.TEXTURE_2D)
    mark(this.getParameter(this.TEXTURE_BINDING_2D), { isPlaceholder: width * height === 1 });
});
after(GPUDevice.prototype, 'createBindGroup', (group, { entries }) =>
  buffersOf.set(
    group,
    entries.map(({ resource }) => resource.buffer),
  ),
);
after(GPURenderPassEncoder.prototype, 'setBindGroup', (_, _index, group) =>
  buffersOf.get(group)?.forEach((buffer) => mark(buffer, { wasBound: true })),
);
after(gl, 'bindBufferBase', (_, _target, _index, buffer) => mark(buffer, { wasBound: true }));

for (const { prototype } of [OffscreenCanvas, HTMLCanvasElement]) {
  after(prototype, 'getContext', function (context, type) {
    if (type !== 'webgl2' || !context || glContexts.includes(context)) return;
    glContexts.push(context);
    this.addEventListener('webglcontextlost', () => forgetAllOf(context));
  });
}

for (const owner of [window, document, MediaQueryList.prototype]) {
  after(owner, 'addEventListener', function (_, type, listener, options) {
    if (!new Error().stack.includes('/dist/')) return;
    const entry = { target: this ?? window, type, listener };
    pageListeners.add(entry);
    options?.signal?.addEventListener('abort', () => pageListeners.delete(entry));
  });
  after(owner, 'removeEventListener', function (_, type, listener) {
    for (const entry of pageListeners)
      if (entry.target === (this ?? window) && entry.type === type && entry.listener === listener)
        pageListeners.delete(entry);
  });
}

export const countOf = (kind, gpu) =>
  [...resources.values()].filter((resource) => resource.kind === kind && (!gpu || resource.owner === gpu)).length;
export const texelsHeld = () => [...resources.values()].reduce((sum, { texels }) => sum + texels, 0);

/** Takes the GPU away as a driver reset would. */
export function loseGpu(backend) {
  if (backend === 'webgpu') devices.at(-1)?.destroy();
  else for (const context of glContexts) context.getExtension('WEBGL_lose_context')?.loseContext();
}
