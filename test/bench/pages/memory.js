import { memory } from './gpu-memory.js';
import { finish, query } from './harness.js';

// What each preset holds on the GPU on a phone, and the most while it starts and while its seed changes.

window.devicePixelRatio = 3;
await import(`./${query.library === 'earlier' ? 'earlier' : 'dist'}/flat-planet.js`);
const megabytes = {};
for (const preset of query.presets.split(',')) {
  const planet = Object.assign(document.createElement('flat-planet'), { preset, size: 390, quality: 'full' });
  memory.peak = 0;
  await document.body.appendChild(planet).rendered();
  const held = memory.bytes / 1e6;
  await Object.assign(planet, { seed: 'another' }).rendered();
  megabytes[preset] = { held, peak: memory.peak / 1e6 };
  planet.remove();
  await new Promise((resolve) => setTimeout(resolve, 50));
}
await finish({ megabytes });
