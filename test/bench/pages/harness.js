import { random } from './random.js';

/** What every benchmark page shares. A page drives itself, and ends by posting its result to /done. */

export const query = Object.fromEntries(new URLSearchParams(location.search));
const errors = [];
addEventListener('error', ({ message }) => errors.push(message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));

// Script time is that of all animation-frame callbacks, whoever asked for them.
const requestFrame = requestAnimationFrame.bind(window);
let scriptTime = 0;
window.requestAnimationFrame = (callback) =>
  requestFrame((now) => {
    const start = performance.now();
    callback(now);
    scriptTime += performance.now() - start;
  });

export const nextFrame = () => new Promise(requestFrame);
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Runs frames until `goesOn(elapsed)` is false. */
export async function measureFrames(goesOn) {
  const start = await nextFrame();
  const scriptBefore = scriptTime;
  let frames = 0;
  let elapsed = 0;
  for (; goesOn(elapsed); frames++) elapsed = (await nextFrame()) - start;
  return { frames, fps: (1000 * frames) / elapsed, scriptMs: (scriptTime - scriptBefore) / frames };
}

export const heapMegabytes = () => (window.gc?.(), performance.memory.usedJSHeapSize / 2 ** 20);

/** Gives a function that tells the longest task since this call, or 0 if none took 50 ms. */
export function watchTasks() {
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  return () => Math.max(0, ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration));
}

export function timePicking(planet) {
  const { width, height } = planet.getBoundingClientRect();
  const pick = () => planet.featureAt(width * random(), height * random());
  const times = [1, 1000].map((picks) => {
    const start = performance.now();
    for (let index = 0; index < picks; index++) pick();
    return (performance.now() - start) / picks;
  });
  return { firstPickMs: times[0], pickMs: times[1] };
}

export async function finish(result) {
  const { vendor, architecture, description } = (await navigator.gpu?.requestAdapter())?.info ?? {};
  const body = JSON.stringify({
    page: location.pathname.slice(1),
    ...query,
    ...result,
    adapter: description || `${vendor} ${architecture}`,
    errors: errors.slice(0, 3),
  });
  await fetch('/done', { method: 'POST', body });
}
