import { finish, measureFrames, query, sleep, watchTasks } from './harness.js';

// A flight from the whole Earth to a town, or with `altitude` to a horizon over it, until all of that view has come.

await import('./dist/flat-planet.js');
const planet = Object.assign(document.createElement('flat-planet'), {
  preset: query.preset,
  tiles: 'tiles' in query ? 'tiles/{z}-{x}-{y}.jpg' : null,
  quality: 'full',
  size: 800,
  spin: 0,
});
await document.body.appendChild(planet).rendered();
await planet.find('Lisbon');
await sleep(500);

const longestTask = watchTasks();
const start = performance.now();
let isFlying = true;
const end = query.altitude ? { altitude: query.altitude, pitch: 70, heading: 140 } : { span: Number(query.span) };
planet.turnTo('Lisbon', { ...end, duration: 4000 }).then(() => (isFlying = false));
const flying = await measureFrames(() => isFlying);
await planet.rendered();
await finish({ ...flying, sharpMs: performance.now() - start, longestTaskMs: longestTask() });
