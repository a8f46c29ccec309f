import { calls, requestFrame, resources } from './spies.js';
import { withClock } from './clock.js';
import 'flat-planet';
import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';

export const BACKENDS = ['webgpu', 'webgl2'];
/** Shows a texture's own colours. */
export const UNLIT = { ambient: 1, 'light-intensity': 0, 'halo-size': 0 };
export const ask = executeServerCommand;

/** Real time. Only for a test whose subject is real time: others wait for a condition, or drive the clock. */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
export const nextTask = () => sleep(0);
/** Holds the pointer still, so that releasing it does not throw the globe. Input events carry the browser's real time. */
export const restPointer = () => sleep(150);
export const once = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
export const rejection = (promise) =>
  promise.then(
    () => expect.fail('it should have been rejected'),
    (cause) => cause,
  );

export async function frames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
}

export async function until(isTrue, seconds = 30) {
  for (const start = performance.now(); !(await isTrue()); await sleep(20)) {
    if (performance.now() - start > 1000 * seconds) expect.fail(`still not true: ${isTrue}`);
  }
}

/** Like `until`, for a condition that waits on long timers. It drives the clock through up to 10 s of them. */
export async function skipUntil(isTrue, seconds) {
  if (isTrue()) return;
  const end = performance.now() + 10_000;
  await withClock((clock) => clock.runUntil(() => isTrue() || performance.now() > end, 250));
  await until(isTrue, seconds);
}

/** The GPU stays open for a few seconds after the last planet has gone. */
export const untilGpuCloses = () => skipUntil(() => resources.size === 0);

/** Counts the page's work over a stretch of the fake clock, after letting whatever was under way finish. */
export const activityDuring = (milliseconds) =>
  withClock(async (clock) => {
    await clock.run(250);
    const before = { ...calls };
    await clock.run(milliseconds);
    return { gpuWork: calls.gpuWork - before.gpuWork, animationFrames: calls.animationFrames - before.animationFrames };
  });

export const stage = document.body.appendChild(document.createElement('div'));
export const logged = { warn: [], error: [] };
for (const level of ['warn', 'error']) console[level] = (...parts) => logged[level].push(parts.join(' '));

/** The console lines so far, which a test thereby claims as expected. */
export const claim = (level) => logged[level].splice(0);

const uncaught = [];
addEventListener('error', ({ message }) => uncaught.push(message));
addEventListener('unhandledrejection', ({ reason }) => uncaught.push(String(reason?.stack ?? reason)));

afterEach(async function () {
  // The runner hangs on a failure whose values cannot be cloned, such as an element.
  const { err } = this.currentTest;
  try {
    structuredClone([err?.actual, err?.expected]);
  } catch {
    err.actual = err.expected = undefined;
  }
  stage.replaceChildren();
  // A removed planet lets go in the next task. Until then the next test's planet would not be alone.
  await nextTask();
  stage.removeAttribute('style');
  scrollTo(0, 0);
  const unexpected = [...uncaught.splice(0), ...claim('warn'), ...claim('error')];
  // Thrown from here, it would also cancel the tests that follow.
  if (unexpected.length) strays.push(...unexpected);
});
const strays = [];
after(() => expect(strays, `unexpected errors and warnings: ${strays.join('\n').slice(0, 1500)}`).to.have.length(0));

export function set(planet, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) planet.removeAttribute(name);
    else planet.setAttribute(name, value);
  }
  return planet;
}

/** A paused planet of 128 px on the stage, which keeps the events that it sends. */
export function add(attributes = {}, parent = stage) {
  const planet = set(document.createElement('flat-planet'), { size: 128, paused: '', quality: 'full', ...attributes });
  planet.events = { load: [], error: [], progress: [] };
  for (const [type, list] of Object.entries(planet.events))
    planet.addEventListener(type, ({ detail }) => list.push(detail));
  return parent.appendChild(planet);
}

export async function show(attributes = {}, parent = stage) {
  const planet = add(attributes, parent);
  await planet.rendered();
  expect(planet.activeBackend).to.equal(attributes.backend ?? 'webgpu');
  return planet;
}

export const canvasOf = (planet) => planet.shadowRoot.querySelector('canvas');

/** Declares the same tests once for each back end. */
export function onEachBackend(title, declare) {
  for (const backend of BACKENDS) describe(`${title} on ${backend}`, () => declare(backend));
}
