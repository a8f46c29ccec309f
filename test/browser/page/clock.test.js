import { expect } from 'chai';
import { calls } from '../support/spies.js';
import { FRAME_MS, holdClock } from '../support/clock.js';
import {
  activityDuring,
  add,
  ask,
  canvasOf,
  frames,
  onEachBackend,
  set,
  show,
  stage,
  UNLIT,
  until,
} from '../support/page.js';
import { difference, landmarks, look, paintMap, screenshot } from '../support/pixels.js';

const marked = (await paintMap(256, 128, landmarks)).url;
const NOTHING = { gpuWork: 0, animationFrames: 0 };
const TURNING = { texture: marked, size: 48, spin: 90, paused: null };

async function scrollAway() {
  stage.style.height = '9000px';
  scrollTo(0, 5000);
  await frames(3);
}

async function framesIn(milliseconds, clock, planet) {
  const before = planet.stats.frames;
  await clock.run(milliseconds);
  return planet.stats.frames - before;
}

async function untilGpuWorks() {
  const before = calls.gpuWork;
  await until(() => calls.gpuWork > before + 2);
}

onEachBackend('the throttle', (backend) => {
  const GAS = { backend, size: 32, paused: null };

  it('does nothing for a planet that is still or paused, and one frame for a change', async () => {
    const [still] = [
      await show({ ...TURNING, backend, spin: 0 }),
      await show({ ...GAS, paused: '' }),
      await show({ ...GAS, spin: 0, flow: 0 }),
    ];
    expect(await activityDuring(400)).to.eql(NOTHING);
    const clock = await holdClock();
    expect([await framesIn(400, clock, set(still, { tilt: 10, latitude: 10 })), still.time]).to.eql([1, 0]);
  });

  it('does nothing after a bake or a toBlob', async () => {
    await (await show({ backend, size: 32, preset: 'moon', 'surface-resolution': 32 })).toBlob();
    expect(await activityDuring(400)).to.eql(NOTHING);
  });

  it('does nothing offscreen, and comes back with no blank frame and no jump', async () => {
    const planet = await show(GAS);
    const canvas = canvasOf(planet);
    await untilGpuWorks();
    await scrollAway();
    expect(await activityDuring(300)).to.eql(NOTHING);
    const { time, stats } = planet;
    const clock = await holdClock();
    await clock.run(1000, 100);
    expect([planet.time, planet.stats]).to.eql([time, stats]);
    scrollTo(0, 0);
    // Read before any new frame can have been drawn.
    expect([canvasOf(planet), getComputedStyle(canvas).opacity, canvas.width]).to.eql([canvas, '1', 32]);
    await clock.runUntil(() => planet.time !== time);
    expect(planet.time - time).to.be.within(0, 0.05);
  });

  it('does nothing in a hidden tab, yet keeps the promise of rendered()', async () => {
    const planet = await show(GAS);
    await ask('hide', true);
    try {
      await until(() => document.hidden);
      const { time } = planet;
      expect(await activityDuring(500)).to.eql(NOTHING);
      await set(planet, { tilt: 30 }).rendered();
      expect(planet.time).to.equal(time);
    } finally {
      await ask('hide', false);
    }
    await untilGpuWorks();
  });
});

describe('frame rates', () => {
  it('are lowered offscreen to offscreen-fps, surface and all, while the clock runs', async () => {
    const planet = await show({ size: 24, paused: null, 'offscreen-fps': 4 });
    await scrollAway();
    const clock = await holdClock();
    // The first frames still belong to the real clock's beat.
    await clock.run(500);
    const [{ time, stats }, requests] = [planet, calls.animationFrames];
    expect(await framesIn(2000, clock, planet)).to.be.within(7, 9);
    expect(planet.stats.surfaceFrames - stats.surfaceFrames).to.be.within(7, 9);
    expect(calls.animationFrames - requests).to.be.below(30);
    expect(planet.time - time).to.be.closeTo(2, 0.26);
  });

  it('are capped on screen by max-fps', async () => {
    const planet = await show({ ...TURNING, 'max-fps': 5 });
    const clock = await holdClock();
    expect(await framesIn(2000, clock, planet)).to.be.within(9, 11);
    expect(await framesIn(500, clock, set(planet, { 'max-fps': null }))).to.be.within(29, 30);
  });

  it('skip frames in which nothing has moved a tenth of a pixel', async () => {
    const planet = await show({ ...TURNING, spin: 1 });
    // The radius is 22 px, so the ground moves 0.39 px a second.
    expect(await framesIn(2000, await holdClock(), planet)).to.be.within(7, 8);
  });

  for (const fps of [7, 30, 144]) {
    it(`do not change where the planet is at a given time, at ${fps} a second`, async () => {
      const planet = await show({ size: 48, spin: 40, 'max-fps': fps });
      const clock = await holdClock();
      planet.paused = false;
      await clock.runUntil(() => planet.time > 0);
      const [{ time }, start] = [planet, performance.now()];
      await clock.runUntil(() => planet.time > 0.7);
      expect(planet.time - time).to.be.closeTo((performance.now() - start) / 1000, 1e-6);
      planet.paused = true;
      const twin = add({ size: 48, spin: 40, time: planet.time });
      await clock.runUntil(() => twin.loaded);
      await clock.run(1000 / fps + 2 * FRAME_MS);
      expect(difference(await screenshot(planet), await screenshot(twin))).to.equal(0);
    });
  }

  it('that run late cost sharpness, which returns at rest', async () => {
    const [planet, full] = [await show({ ...TURNING, quality: 'auto' }), await show(TURNING)];
    const clock = await holdClock();
    await clock.run(6000, 100);
    expect(canvasOf(planet).width).to.be.below(48);
    expect(canvasOf(full).width).to.equal(48);
    planet.paused = true;
    await clock.run(100);
    expect(canvasOf(planet).width).to.equal(48);
  });
});

describe('the clock', () => {
  it('takes up a change of spin, centres a later longitude, and is reset by time', async () => {
    const planet = await show({ ...UNLIT, texture: marked, spin: 10, time: 3, longitude: 50 });
    const before = await screenshot(planet);
    expect(planet.view).to.eql({ latitude: 0, longitude: 20 });
    expect(difference(before, await look(planet, { spin: -40 }))).to.equal(0);
    planet.longitude = 100;
    expect(planet.view.longitude).to.equal(100);
    planet.time = 1;
    expect(planet.view.longitude).to.equal(140);
  });

  it('does not care in which order the attributes stand', async () => {
    const views = [
      await show({ time: 5, spin: 10, longitude: 30 }),
      await show({ longitude: 30, spin: 10, time: 5 }),
    ].map(({ view }) => view.longitude);
    expect(views).to.eql([-20, -20]);
  });

  it('stands under reduced motion, set before or after load, and the picture stays', async () => {
    const prefer = (value) => ask('media', [{ name: 'prefers-reduced-motion', value }]);
    const early = await show({ size: 32, paused: null });
    await prefer('reduce');
    const late = await show({ size: 32, paused: null });
    expect(await activityDuring(400)).to.eql(NOTHING);
    expect(late.time).to.equal(0);
    for (const planet of [early, late]) expect((await screenshot(planet)).brightness(0, 0)).to.be.above(50);
    await prefer('no-preference');
    await until(() => late.time > 0);
  });
});

describe('starting', () => {
  const wasFetched = (mark) => calls.fetches.some((url) => url.endsWith(mark));

  it('waits until the planet nears the screen, unless it is eager or asked for', async () => {
    const far = (mark, attributes) =>
      add({ texture: `/trouble/earth?${mark}`, style: 'margin-top:4000px', ...attributes });
    const [lazy, asked, eager] = [far('lazy'), far('asked'), far('eager', { loading: 'eager' })];
    await until(() => eager.loaded);
    await asked.rendered();
    expect([wasFetched('lazy'), lazy.activeBackend, asked.loaded]).to.eql([false, null, true]);
    scrollTo(0, 3200);
    await until(() => lazy.loaded);
  });

  const hiders = {
    'a closed dialog': ['<dialog></dialog>', (box) => box.show()],
    'closed details': ['<details></details>', (box) => (box.open = true)],
    'display: none': ['<div hidden></div>', (box) => (box.hidden = false)],
  };
  for (const [name, [markup, reveal]] of Object.entries(hiders)) {
    it(`waits inside ${name}, even when eager`, async () => {
      stage.innerHTML = markup;
      const mark = markup.slice(1, 4);
      const planets = ['lazy', 'eager'].map((loading) =>
        add({ ...UNLIT, loading, paused: null, texture: `/trouble/color/00ff00?${mark}` }, stage.firstChild),
      );
      expect(await activityDuring(300)).to.eql(NOTHING);
      expect(wasFetched(mark)).to.equal(false);
      reveal(stage.firstChild);
      await until(() => planets.every(({ loaded }) => loaded));
      expect((await screenshot(planets[0])).at(0, 0)).to.eql([0, 255, 0]);
    });
  }
});
