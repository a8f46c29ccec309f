import { finish, query, sleep, watchTasks } from './harness.js';
import { anyPlace, random } from './random.js';

// The time from `add()` until a layer that has `n` rows has taken in one more, and has made its meshes.

await import('./dist/flat-planet.js');
document.body.innerHTML = '<flat-planet preset="dots" quality="full" size="800" spin="20"><flat-planet-layer>';
const [planet, layer] = document.body.querySelectorAll('*');

function anyRow() {
  const [latitude, longitude] = anyPlace();
  return { latitude, longitude, value: Math.floor(100 * random()), ...('dated' in query && { time: new Date() }) };
}
const nextTask = () => scheduler.postTask(() => {});

layer.add(Array.from({ length: Number(query.n) }, anyRow));
await planet.rendered();
const longestTask = watchTasks();
const times = [];
for (let row = 0; row < 25; row++) {
  // A layer rests for 100 ms between batches.
  await sleep(130);
  const before = layer.model.outcome.loader.drawing;
  const start = performance.now();
  layer.add(anyRow());
  do await nextTask();
  while (layer.model.outcome.loader.drawing === before);
  times.push(performance.now() - start);
}
await finish({ rowMs: times.sort((a, b) => a - b)[12], longestTaskMs: longestTask() });
