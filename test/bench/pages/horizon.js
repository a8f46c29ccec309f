import { finish, query } from './harness.js';
import { HORIZONS, tagOf } from './horizon-views.js';
import { timeFrame } from './repeated-draws.js';

// GPU time of views from orbit. The camera moves in each timed frame, so any work that a new view needs is counted.

await import('./dist/flat-planet.js');
const times = {};
let activeBackend;
for (const view of query.views?.split(',') ?? Object.keys(HORIZONS)) {
  document.body.innerHTML = tagOf({ ...HORIZONS[view], backend: query.backend, paused: '' }, Number(query.width));
  const planet = document.querySelector('flat-planet');
  times[view] = await timeFrame(planet, () => (planet.heading += 0.02), Number(query.repeats));
  activeBackend = planet.activeBackend;
}
await finish({ activeBackend, frameMs: times });
