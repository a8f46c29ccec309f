import { expect } from 'chai';
import { calls, countOf, devices, pageListeners, resources, loseGpu } from '../support/spies.js';
import { holdClock, passTime } from '../support/clock.js';
import { expectNoLeak } from '../support/leaks.js';
import {
  activityDuring,
  add,
  canvasOf,
  claim,
  frames,
  onEachBackend,
  set,
  show,
  skipUntil,
  stage,
  UNLIT,
  until,
  untilGpuCloses,
} from '../support/page.js';
import { holdDownload } from '../support/stand-ins.js';
import {
  canvasPixels,
  difference,
  differences,
  expectColor,
  landmarks,
  largest,
  paintMap,
  plainMap,
  screenshot,
} from '../support/pixels.js';

const marked = (await paintMap(256, 128, landmarks)).url;
const colorOf = (index) => [(index * 37) % 256, (index * 91) % 256, 255 - index];
const swatches = await Promise.all(Array.from({ length: 100 }, (_, index) => plainMap(colorOf(index))));

describe('a planet that is moved', () => {
  for (const wait of [null, 100, 5000]) {
    it(`draws and keeps its clock when it is put back ${wait === null ? 'at once' : `after ${wait} ms`}`, async () => {
      const planet = await show({ texture: marked, size: 48, spin: 90, paused: null });
      const clock = await holdClock();
      await clock.run(300);
      planet.remove();
      const { time } = planet;
      if (wait !== null) await clock.run(wait, 100);
      expect(planet.time).to.equal(time);
      stage.append(planet);
      await clock.runUntil(() => planet.time > time);
      expect(planet.time).to.be.below(time + 0.05);
      await clock.runUntil(() => planet.loaded);
      await clock.run(200);
      expect((await screenshot(planet)).brightness(0, 0)).to.be.above(40);
      expect(planet.events.load).to.have.length(1);
    });
  }

  it('gives nothing up when a whole gallery is sorted', async () => {
    stage.style.cssText = 'display:flex;flex-wrap:wrap';
    const planets = swatches.slice(0, 60).map((texture) => add({ ...UNLIT, size: 16, texture }));
    await until(() => planets.every(({ loaded }) => loaded));
    const fetches = calls.fetches.length;
    stage.append(...planets.toReversed());
    await frames(5);
    expect([planets.every(({ loaded }) => loaded), calls.fetches.length]).to.eql([true, fetches]);
  });

  it('survives append, remove and append in one task', async () => {
    const planet = add({ ...UNLIT, texture: swatches[3] });
    planet.remove();
    stage.append(planet);
    await until(() => planet.loaded);
    await passTime(100);
    expectColor((await screenshot(planet)).at(0, 0), colorOf(3));
  });

  it('keeps the promise of rendered() across a removal', async () => {
    const map = holdDownload('/trouble/color/00ff00?late');
    const planet = add({ ...UNLIT, texture: map.url });
    const rendered = planet.rendered();
    await until(() => map.signal);
    planet.remove();
    await passTime(100);
    stage.append(planet);
    map.release();
    await rendered;
    expectColor((await screenshot(planet)).at(0, 0), [0, 255, 0]);
  });

  it('may be removed by its own listener, in the middle of a crowd’s frame', async () => {
    const planets = swatches.slice(0, 12).map((texture) => add({ ...UNLIT, size: 24, texture }));
    for (const planet of planets.slice(0, 11)) planet.addEventListener('load', () => planet.remove());
    await until(() => planets.every(({ events }) => events.load.length === 1));
    expectColor((await screenshot(planets[11])).at(0, 0), colorOf(11));
  });
});

onEachBackend('resources', (backend) => {
  const held = async () => (
    await passTime(100),
    { textures: countOf('Texture'), buffers: countOf('Buffer'), listeners: pageListeners.size }
  );
  const SMALL = { backend, ...UNLIT, size: 24 };
  // The other back end's stage lingers for a while, and must not end in the middle of a count.
  before(untilGpuCloses);

  it('return to their start after 200 planets have come and gone', async () => {
    const kinds = [
      { texture: marked },
      { seed: 1 },
      { preset: 'ocean', 'surface-resolution': 32 },
      { texture: marked, rings: '', 'height-map': marked },
    ];
    const comeAndGo = async (count) => {
      const planets = Array.from({ length: count }, (_, index) => add({ ...SMALL, paused: null, ...kinds[index % 4] }));
      await Promise.all(planets.map((planet) => planet.rendered()));
      for (const planet of planets) planet.remove();
    };
    // The larger keeps WebGL2's own canvas, so that all the others meet on the sheet.
    const turning = await show({ ...SMALL, texture: swatches[0], size: 32, paused: null });
    await show({ ...SMALL, texture: swatches[0] });
    await comeAndGo(4);
    // A shader that is kept has a buffer, and this one shows a planet whose height map is late.
    (await show({ ...SMALL, texture: marked, rings: '' })).remove();
    const start = await held();
    for (let round = 0; round < 5; round++) await comeAndGo(40);
    expect(await held()).to.eql(start);
    turning.paused = true;
    expect(await activityDuring(200)).to.eql({ gpuWork: 0, animationFrames: 0 });
  });

  it('do not grow over 100 swaps of the texture', async () => {
    // WebGL2's sheet lingers too, and a lone planet does not keep it.
    if (backend === 'webgl2') await untilGpuCloses();
    const planet = await show({ ...SMALL, texture: marked });
    const start = await held();
    for (const texture of swatches) await set(planet, { texture }).rendered();
    expect(await held()).to.eql(start);
  });

  it('stay with the survivor of two that share a URL', async () => {
    const [leaver, survivor] = [
      await show({ ...SMALL, texture: swatches[9] }),
      await show({ ...SMALL, texture: swatches[9] }),
    ];
    leaver.remove();
    await passTime(100);
    await set(survivor, { tilt: 5 }).rendered();
    expectColor((await screenshot(survivor)).at(0, 0), colorOf(9));
  });

  it('are given back by each kind of planet, while the GPU stays open', () =>
    expectNoLeak(backend, async () => {
      await show({ ...SMALL, preset: 'ringed-giant' });
      await show({ ...SMALL, preset: 'ocean', 'surface-resolution': 32 });
      await (await show({ ...SMALL, texture: marked, 'height-map': marked, 'night-map': swatches[1] })).toBlob();
      stage.replaceChildren();
    }));

  it('are all gone, with the GPU, a while after the last planet', async () => {
    (await show({ ...SMALL, preset: 'ringed-giant' })).remove();
    await skipUntil(() => resources.size === 0 && pageListeners.size === 0, 10);
    expect(devices.filter(({ isDestroyed }) => !isDestroyed)).to.have.length(0);
  });
});

onEachBackend('a crowd', (backend) => {
  it('shows 40 different planets beside someone else’s WebGL canvas', async () => {
    const other = document.createElement('canvas').getContext('webgl2');
    stage.style.cssText = 'display:flex;flex-wrap:wrap;align-items:start';
    // WebGL2 compiles once for the first planet's own canvas, and once for the sheet.
    for (let count = backend === 'webgl2' ? 2 : 1; count > 0; count--)
      await show({ backend, size: 8, texture: marked });
    const { shaders } = calls;
    const planets = swatches
      .slice(0, 40)
      .map((texture, index) => add({ backend, ...UNLIT, texture, size: 21 + 2 * index }));
    await Promise.all(planets.map((planet) => planet.rendered()));
    const page = await screenshot(stage);
    planets.forEach((planet, index) => {
      const { x, y, width } = planet.getBoundingClientRect();
      expectColor(page.rgb(x + width / 2, y + width / 2), colorOf(index));
      expectColor(page.rgb(x + 1, y + 1), [0, 0, 0]);
    });
    expect([other.isContextLost(), calls.shaders]).to.eql([false, shaders]);
  });

  it('needs further sheets for planets that do not fit on one', async () => {
    const tall = { backend, ...UNLIT, loading: 'eager', style: 'width:20px;height:2500px' };
    const planets = swatches.slice(0, 60).map((texture) => add({ ...tall, texture }));
    await Promise.all(planets.map((planet) => planet.rendered()));
    await Promise.all(planets.map((planet) => set(planet, { tilt: 3 }).rendered()));
    planets.forEach((planet, index) => expectColor(canvasPixels(planet).at(0, 0), colorOf(index)));
  });
});

describe('own contexts and the sheet', () => {
  it('give the same picture', async () => {
    stage.style.cssText = 'display:flex;flex-wrap:wrap;background:#789';
    await passTime(50);
    const planets = Array.from({ length: 12 }, () => add({ texture: marked, rings: '', size: 101, 'halo-size': 0.3 }));
    await Promise.all(planets.map((planet) => planet.rendered()));
    const [copied, direct] = [true, false].map((isCopied) =>
      planets.filter((planet) => Boolean(canvasOf(planet).getContext('2d')) === isCopied),
    );
    expect([direct.length, copied.length]).to.eql([8, 4]);
    expect(largest(differences(await screenshot(direct[0]), await screenshot(copied[3])))).to.be.at.most(1);
  });
});

describe('a page of 1,000', () => {
  it('holds and draws only what is near the screen, and has what was scrolled past ready again', async () => {
    stage.style.cssText = 'display:grid;grid-template-columns:repeat(4,32px);gap:100px';
    const planets = Array.from({ length: 1000 }, () => add({ texture: marked, size: 32 }));
    const isOnScreen = (planet) => planet.offsetTop + 32 > scrollY && planet.offsetTop < scrollY + innerHeight;
    let mostBuffers = 0;
    for (let top = 0; top < stage.offsetHeight; top += 1200) {
      scrollTo(0, top);
      const visible = planets.filter(isOnScreen);
      await until(() => visible.every(({ loaded }) => loaded));
      mostBuffers = Math.max(mostBuffers, countOf('Buffer'));
    }
    expect(planets.filter(({ activeBackend }) => activeBackend).length).to.be.below(110);
    expect(mostBuffers).to.be.below(300);
    scrollTo(0, 0);
    await until(() => planets[0].loaded);
    expect((await screenshot(planets[0])).brightness(0, 0)).to.be.above(40);
    expect(planets[0].events.load).to.have.length(1);
  });
});

onEachBackend('a lost GPU', (backend) => {
  it('gives one error each, and then the same pictures, with no new download', async () => {
    const planets = await Promise.all(
      [{ texture: `/trouble/earth?${backend}` }, { time: 5 }, { preset: 'moon', 'surface-resolution': 64 }].map(
        (values) => show({ backend, size: 64, ...values }),
      ),
    );
    const before = await screenshot(stage);
    for (const losses of [1, 2]) {
      loseGpu(backend);
      await until(() => planets.every(({ events, loaded }) => events.error.length === losses && loaded));
      await frames(2);
      expect(difference(await screenshot(stage), before)).to.equal(0);
    }
    expect(planets.flatMap(({ events }) => events.error.map(({ type }) => type))).to.eql(Array(6).fill('lost'));
    expect(claim('warn')).to.have.length(6);
    expect(calls.fetches.filter((url) => url.endsWith(`?${backend}`))).to.have.length(1);
  });
});
