import { finish, measureFrames, nextFrame, query, watchTasks } from './harness.js';
import { once } from './libraries.js';
import { anyPlace } from './random.js';

// `towns`: a table of so many names, from its fetch to its picture. `labels`: so many on a turning globe, and then a flight.

await import('./dist/flat-planet.js');
const planet = Object.assign(document.createElement('flat-planet'), {
  preset: 'atlas',
  quality: 'full',
  size: 800,
  spin: 20,
});
const layer = document.createElement('flat-planet-layer');
await once(document.body.appendChild(planet), 'load');

if (query.towns) {
  const names = (await (await fetch('towns.txt')).text()).split('\n').slice(0, Number(query.towns));
  const longestTask = watchTasks();
  const start = performance.now();
  layer.src = URL.createObjectURL(
    new Blob([['city,country,value', ...names.map((name, index) => `${name},${index}`)].join('\n')]),
  );
  await planet.appendChild(layer).rendered();
  await nextFrame();
  await finish({ shownMs: performance.now() - start, longestTaskMs: longestTask(), drawn: layer.report.drawn });
} else {
  const data = Array.from({ length: Number(query.labels) }, (_, index) => {
    const [latitude, longitude] = anyPlace();
    return { name: `Place ${index}`, latitude, longitude };
  });
  await planet.appendChild(Object.assign(layer, { data, labels: true })).rendered();
  const longestTask = watchTasks();
  const turning = await measureFrames((elapsed) => elapsed < 4000);
  const shown = planet.shadowRoot.querySelectorAll('.shown').length;
  const longestTaskMs = longestTask();
  await Object.assign(planet, { labels: true, spin: 0, place: 'Lisbon', span: 500 }).rendered();
  let isFlying = true;
  planet.turnTo('Tokyo', { span: 500 }).then(() => (isFlying = false));
  const flying = await measureFrames(() => isFlying);
  await finish({ ...turning, shown, longestTaskMs, flightFps: flying.fps });
}
