import { finish, heapMegabytes, measureFrames, query, watchTasks } from './harness.js';
import { once } from './libraries.js';
import { anyPlace, random } from './random.js';

// 1,000 rows a second, each parsed and added by itself, as a layer does with server-sent events.

await import('./dist/flat-planet.js');
const layer = Object.assign(document.createElement('flat-planet-layer'), { lifetime: Number(query.lifetime ?? 0) });
const look = { preset: 'dots', quality: 'full', size: 800, spin: 20 };
const planet = Object.assign(document.createElement('flat-planet'), look);
planet.append(layer);
await once(document.body.appendChild(planet), 'load');

const start = performance.now();
let sent = 0;
setInterval(() => {
  for (; sent < performance.now() - start; sent++) {
    const [latitude, longitude] = anyPlace();
    layer.add(JSON.parse(JSON.stringify({ latitude, longitude, value: 100 * random() })));
  }
}, 10);

const samples = [];
for (let part = 0; part < 10; part++) {
  const longestTask = watchTasks();
  const { fps } = await measureFrames((elapsed) => elapsed < 100 * Number(query.seconds));
  samples.push({ fps, longestTaskMs: longestTask(), drawn: layer.report.drawn, heapMegabytes: heapMegabytes() });
  // The collection that the measure forces is no task of the layer's.
  await measureFrames((elapsed) => elapsed < 100);
}
await finish({ sent, samples });
