import { finish, query } from './harness.js';
import { timeFrame } from './repeated-draws.js';

// GPU time of each preset in a built package, whichever version.

const side = Number(query.side);
await import(`./${query.library === 'earlier' ? 'earlier' : 'dist'}/flat-planet.js`);
const times = {};
for (const preset of query.presets.split(',')) {
  const planet = Object.assign(document.createElement('flat-planet'), { preset, paused: true, quality: 'full' });
  if (query.projection) planet.projection = query.projection;
  planet.style.cssText = `width: ${side}px; height: ${side}px`;
  document.body.append(planet);
  const time = await timeFrame(planet, () => (planet.longitude += 0.01), Number(query.repeats));
  times[preset] = time / (side ** 2 / 1e6);
  planet.remove();
}
await finish({ msPerMegapixel: times });
