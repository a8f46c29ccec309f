import { finish, query } from './harness.js';

// GPU time of each preset in a built package, whichever version: each of its draws is repeated many times in one pass.

const side = Number(query.side);
let repeats = 1;
let queue;
const { drawIndexed } = GPURenderPassEncoder.prototype;
GPURenderPassEncoder.prototype.drawIndexed = function (...values) {
  for (let draw = 0; draw < repeats; draw++) drawIndexed.apply(this, values);
};
const { submit } = GPUQueue.prototype;
GPUQueue.prototype.submit = function (buffers) {
  // oxlint-disable-next-line typescript/no-this-alias
  queue = this;
  submit.call(this, buffers);
};

await import(`./${query.library === 'earlier' ? 'earlier' : 'dist'}/flat-planet.js`);
const times = {};
for (const preset of query.presets.split(',')) {
  const planet = Object.assign(document.createElement('flat-planet'), { preset, paused: true, quality: 'full' });
  if (query.projection) planet.projection = query.projection;
  planet.style.cssText = `width: ${side}px; height: ${side}px`;
  await document.body.appendChild(planet).rendered();
  const runs = [];
  for (let run = 0; run < 4; run++) {
    await queue.onSubmittedWorkDone();
    repeats = Number(query.repeats);
    planet.longitude += 0.01;
    await new Promise((resolve) => planet.addEventListener('frame', resolve, { once: true }));
    const start = performance.now();
    await queue.onSubmittedWorkDone();
    runs.push((performance.now() - start) / repeats / (side ** 2 / 1e6));
    repeats = 1;
  }
  times[preset] = Math.min(...runs.slice(1));
  planet.remove();
}
await finish({ msPerMegapixel: times });
