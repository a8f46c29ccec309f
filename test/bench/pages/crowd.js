import { finish, measureFrames, nextFrame, query, sleep } from './harness.js';
import { libraries } from './libraries.js';

const {
  n: count = 1,
  size = 64,
  spin = 90,
  seconds = 0,
} = Object.fromEntries(Object.entries(query).map(([name, value]) => [name, Number(value)]));
const GIVE_UP_MS = 40_000;

let lostContexts = 0;
addEventListener('webglcontextlost', () => lostContexts++, true);

const add = await libraries[query.library]();
const globes = Array.from({ length: count }, (_, index) => {
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = `float:left;width:${size}px;height:${size}px`;
  return add(box, { index, size, spin, gas: 'gas' in query });
});
await Promise.race([Promise.all(globes), sleep(GIVE_UP_MS)]);
// The second frame begins only once the first has been handed over.
await nextFrame();
await nextFrame();
const result = { shownMs: performance.now() };

for (let index = 0; index < Number(query.markers ?? 0); index++) {
  const place = `data-latitude="${(index % 17) * 10 - 80}" data-longitude="${index * 7}"`;
  document
    .querySelector('flat-planet')
    .insertAdjacentHTML('beforeend', `<button slot="marker" ${place}>${index}</button>`);
}
if (seconds) {
  await sleep(1500);
  const draws = () => [...document.querySelectorAll('flat-planet')].reduce((sum, { stats }) => sum + stats.frames, 0);
  const before = draws();
  Object.assign(result, await measureFrames((elapsed) => elapsed < 1000 * seconds));
  result.drawsPerFrame = (draws() - before) / (result.frames + 1);
}
await finish({ ...result, shown: count - lostContexts });
