import { memory } from './gpu-memory.js';
import { finish, measureFrames, query, sleep } from './harness.js';
import { libraries } from './libraries.js';

// A long page, scrolled while the most that it ever holds is noted: from end to end, or for `seconds` from its middle.

const PIXELS_PER_FRAME = 30;

const add = await libraries[query.library ?? 'flat-planet']();
document.body.style.cssText = 'display:grid;grid-template-columns:repeat(8,160px);gap:40px';
const loads = Array.from({ length: Number(query.n) }, () =>
  add(document.body.appendChild(document.createElement('div')), { spin: 90 }),
);
if (query.seconds) scrollTo(0, document.body.scrollHeight / 2);
await Promise.race(loads);
await sleep(1000);

const planets = [...document.querySelectorAll('flat-planet')];
let mostBytes = 0;
let mostStarted = 0;
const watcher = setInterval(() => {
  const started = planets.filter(({ activeBackend }) => activeBackend);
  const canvases = started
    .map(({ shadowRoot }) => shadowRoot.querySelector('canvas'))
    .map(({ width, height }) => 4 * width * height);
  mostBytes = Math.max(
    mostBytes,
    canvases.reduce((sum, bytes) => sum + bytes, memory.bytes),
  );
  mostStarted = Math.max(mostStarted, started.length);
}, 200);
const result = await measureFrames((elapsed) => {
  const before = scrollY;
  scrollBy(0, PIXELS_PER_FRAME);
  return scrollY > before && elapsed < 1000 * (query.seconds ?? Infinity);
});
clearInterval(watcher);
await finish({ ...result, mostStarted, megabytes: mostBytes / 2 ** 20 });
