import { requestFrame } from './spies.js';

// A fake clock that a test drives, so that results do not depend on how busy the machine is. Pending timers and frame
// requests move between the real clock and the fake one: the page's frame loop outlives a test, and would hang if one
// of its requests were dropped.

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
/** How far the page's time has been driven ahead of the browser's. It only grows, so that time never runs backward. */
let ahead = 0;

function fire(pending, id, ...values) {
  const entry = pending.get(id);
  pending.delete(id);
  entry?.callback(...values);
}

performance.now = () => heldAt ?? real.now() + ahead;
window.setTimeout = (callback, delay = 0, ...values) => {
  const id = real.setTimeout(() => heldAt === null && fire(timers, id), delay);
  timers.set(id, { callback: () => callback(...values), due: performance.now() + delay });
  return id;
};
window.requestAnimationFrame = (callback) => {
  const id = real.requestAnimationFrame((now) => heldAt === null && fire(frameRequests, id, now + ahead));
  frameRequests.set(id, { callback });
  return id;
};
window.clearTimeout = (id) => void (timers.delete(id), real.clearTimeout(id));
window.cancelAnimationFrame = (id) => void (frameRequests.delete(id), real.cancelAnimationFrame(id));

/** Each request gets a real callback of its own, so that promises settle between them as they would have. */
async function fireFrame(time) {
  // A hidden tab has timers, but no frames.
  if (document.hidden) return;
  for (const id of frameRequests.keys()) requestFrame((now) => fire(frameRequests, id, time ?? now + ahead));
  await new Promise(requestFrame);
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
  heldAt = performance.now();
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

async function releaseClock() {
  if (heldAt === null) return;
  // The next frame's timestamp may be a little earlier than the present, so leave it a frame's room.
  ahead = Math.max(ahead, heldAt + FRAME_MS - real.now());
  heldAt = null;
  for (const [id, { due }] of timers)
    real.setTimeout(() => heldAt === null && fire(timers, id), due - performance.now());
  await fireFrame();
}

/** Holds the clock only while `drive` runs. */
export async function withClock(drive) {
  try {
    return await drive(await holdClock());
  } finally {
    await releaseClock();
  }
}

/** Runs every timer and frame of the next `milliseconds`. With a long `frameMs` that is quicker than real time. */
export const passTime = (milliseconds, frameMs) => withClock((clock) => clock.run(milliseconds, frameMs));

afterEach(releaseClock);
