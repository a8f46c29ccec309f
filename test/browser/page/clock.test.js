import { expect } from 'chai';
import { calls } from '../support/spies.js';
import {
  activityDuring,
  add,
  ask,
  canvasOf,
  frames,
  onEachBackend,
  set,
  show,
  sleep,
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

async function framesPerSecond(planet, seconds = 1.5) {
  const [before, start] = [planet.stats.frames, performance.now()];
  await sleep(1000 * seconds);
  return (1000 * (planet.stats.frames - before)) / (performance.now() - start);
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
    const before = still.stats.frames;
    set(still, { tilt: 10, latitude: 10 });
    await sleep(400);
    expect([still.stats.frames - before, still.time]).to.eql([1, 0]);
  });

  it('does nothing after a bake or a toBlob', async () => {
    await (await show({ backend, size: 32, preset: 'moon', 'surface-resolution': 32 })).toBlob();
    expect(await activityDuring(400)).to.eql(NOTHING);
  });

  it('does nothing offscreen, and comes back with no blank frame and no jump', async () => {
    const planet = await show(GAS);
    const canvas = canvasOf(planet);
    expect((await activityDuring(300)).gpuWork).to.be.above(2);
    await scrollAway();
    expect(await activityDuring(300)).to.eql(NOTHING);
    const { time, stats } = planet;
    await sleep(1000);
    expect([planet.time, planet.stats]).to.eql([time, stats]);
    scrollTo(0, 0);
    // Read before any new frame can have been drawn.
    expect([canvasOf(planet), getComputedStyle(canvas).opacity, canvas.width]).to.eql([canvas, '1', 32]);
    while (planet.time === time) await frames(1);
    expect(planet.time - time).to.be.within(0, 0.6);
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
    expect((await activityDuring(500)).gpuWork).to.be.above(0);
  });
});

describe('frame rates', () => {
  it('are lowered offscreen to offscreen-fps, surface and all, while the clock runs', async () => {
    const planet = await show({ size: 24, paused: null, 'offscreen-fps': 4 });
    await scrollAway();
    const [{ time, stats }, requests] = [planet, calls.animationFrames];
    expect(await framesPerSecond(planet, 2)).to.be.within(3, 5);
    expect(planet.stats.surfaceFrames - stats.surfaceFrames).to.be.within(6, 10);
    expect(calls.animationFrames - requests).to.be.below(30);
    expect(planet.time - time).to.be.within(1.5, 2.6);
  });

  it('are capped on screen by max-fps', async () => {
    const planet = await show({ ...TURNING, 'max-fps': 5 });
    expect(await framesPerSecond(planet, 2)).to.be.within(4, 6);
    expect(await framesPerSecond(set(planet, { 'max-fps': null }))).to.be.above(8);
  });

  it('skip frames in which nothing has moved a tenth of a pixel', async () => {
    const planet = await show({ ...TURNING, spin: 1 });
    // The radius is 22 px, so the ground moves 0.39 px a second.
    expect(await framesPerSecond(planet, 2)).to.be.within(2, 5);
  });

  it('do not change where the planet is at a given time', async () => {
    for (const fps of [7, 30, 144]) {
      const planet = await show({ size: 48, paused: null, spin: 40, 'max-fps': fps });
      const start = performance.now();
      await until(() => planet.time > 0.7);
      expect(planet.time).to.be.closeTo((performance.now() - start) / 1000, 0.35);
      const stopped = await look(planet, { paused: '' });
      expect(difference(stopped, await screenshot(await show({ size: 48, spin: 40, time: planet.time })))).to.equal(0);
    }
  });

  it('that run late cost sharpness, which returns at rest', async () => {
    const [planet, full] = [await show({ ...TURNING, quality: 'auto' }), await show(TURNING)];
    const hog = setInterval(() => {
      for (const end = performance.now() + 60; performance.now() < end;);
    });
    await until(() => canvasOf(planet).width < 48).finally(() => clearInterval(hog));
    expect(canvasOf(full).width).to.equal(48);
    planet.paused = true;
    await until(() => canvasOf(planet).width === 48, 2);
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
