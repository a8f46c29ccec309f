import { requestFrame } from './spies.js';

// A clock that a test drives, so that what it measures does not depend on how busy the machine is. Timers and frame
// requests pass to it and back: the page's one frame loop outlives a test, and would hang on a request that was dropped.

export const FRAME_MS = 1000 / 60;

const real = {
  now: performance.now.bind(performance),
  setTimeout: setTimeout.bind(window),
  clearTimeout: clearTimeout.bind(window),
  requestAnimationFrame: requestAnimationFrame.bind(window),
  cancelAnimationFrame: cancelAnimationFrame.bind(window),
};
const timers = new Map();
const frameRequests = new Map();
/** `null` while the browser's own clock runs. */
let heldAt = null;

function fire(pending, id, ...values) {
  const entry = pending.get(id);
  pending.delete(id);
  entry?.callback(...values);
}

performance.now = () => heldAt ?? real.now();
window.setTimeout = (callback, delay = 0, ...values) => {
  const id = real.setTimeout(() => heldAt === null && fire(timers, id), delay);
  timers.set(id, { callback: () => callback(...values), due: performance.now() + delay });
  return id;
};
window.requestAnimationFrame = (callback) => {
  const id = real.requestAnimationFrame((now) => heldAt === null && fire(frameRequests, id, now));
  frameRequests.set(id, { callback });
  return id;
};
window.clearTimeout = (id) => void (timers.delete(id), real.clearTimeout(id));
window.cancelAnimationFrame = (id) => void (frameRequests.delete(id), real.cancelAnimationFrame(id));

/** Each request gets a real callback of its own, so that promises settle between them as they would have. */
function fireFrame(time) {
  for (const id of frameRequests.keys()) requestFrame((now) => fire(frameRequests, id, time ?? now));
  return new Promise(requestFrame);
}

const nextTimer = (end) => [...timers].filter(([, { due }]) => due <= end).sort(([, a], [, b]) => a.due - b.due)[0];

/** Each frame also takes a real one, in which observers report and canvases are shown. */
async function frame(milliseconds) {
  if (heldAt === null) throw new Error('the clock was driven after its test had ended');
  const end = heldAt + milliseconds;
  for (let next; (next = nextTimer(end));) {
    heldAt = Math.max(heldAt, next[1].due);
    fire(timers, next[0]);
    await Promise.resolve();
  }
  heldAt = end;
  await fireFrame(end);
  await new Promise((resolve) => real.setTimeout(resolve));
}

/** Stops time until the test ends, and gives the means to move it on. `sleep` and `until` would wait for ever. */
export async function holdClock() {
  heldAt = real.now();
  // This frame takes up the real time that has passed since the last.
  await frame(FRAME_MS);
  return {
    async run(milliseconds, frameMs = FRAME_MS) {
      for (let left = Math.round(milliseconds / frameMs); left > 0; left--) await frame(frameMs);
    },
    async runUntil(isTrue, frameMs = FRAME_MS) {
      while (!isTrue()) {
        await frame(frameMs);
      }
    },
  };
}

afterEach(async () => {
  if (heldAt === null) return;
  // Time must not run backward, so the real clock catches up first.
  await new Promise((resolve) => real.setTimeout(resolve, heldAt - real.now() + 1));
  heldAt = null;
  for (const [id, { due }] of timers) real.setTimeout(() => heldAt === null && fire(timers, id), due - real.now());
  await fireFrame();
});
