import { after } from './spies.js';

/** How many texels WebGPU was asked to draw, for each stretch in which the page's timers got no turn. */
export const bursts = [];

/** Of views and of passes. */
const areas = new WeakMap();
let isInBurst = false;

after(GPUTexture.prototype, 'createView', function (view, { baseMipLevel = 0 } = {}) {
  areas.set(view, (this.width * this.height) / 4 ** baseMipLevel);
});
after(GPUCommandEncoder.prototype, 'beginRenderPass', (pass, { colorAttachments: [{ view }] }) =>
  areas.set(pass, areas.get(view)),
);
after(GPURenderPassEncoder.prototype, 'setScissorRect', function (_, _x, _y, width, height) {
  areas.set(this, width * height);
});
after(GPURenderPassEncoder.prototype, 'end', function () {
  if (!isInBurst) {
    isInBurst = true;
    bursts.push(0);
    setTimeout(() => (isInBurst = false));
  }
  bursts[bursts.length - 1] += areas.get(this);
});
