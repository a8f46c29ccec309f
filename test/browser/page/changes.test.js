import { expect } from 'chai';
import { calls } from '../support/spies.js';
import { holdClock } from '../support/clock.js';
import { canvasOf, frames, set, show, stage, UNLIT, until } from '../support/page.js';
import { canvasPixels, difference, landmarks, look, paintMap, plainMap, screenshot } from '../support/pixels.js';
import { replace } from '../support/stand-ins.js';

// The picture keeps up while its values change.

const white = await plainMap(255);
const ROCK = { ...UNLIT, surface: 'rocky', size: 48 };

describe('a change', () => {
  it('of palette repaints a rocky world with no bake', async () => {
    const planet = await show(ROCK);
    const work = calls.gpuWork;
    const [red, , blue] = (await look(planet, { palette: 'red red' })).at(0, 0);
    expect([red, blue, planet.events.load.length]).to.eql([255, 0, 2]);
    expect(calls.gpuWork - work).to.be.at.most(2);
  });

  it('in every frame, as from a slider, shows before it stops', async () => {
    const planet = await show({ ...ROCK, 'surface-resolution': 1024, craters: 0, 'sea-level': 0.01 });
    const pictures = new Set();
    planet.addEventListener('frame', () => pictures.add(canvasPixels(planet).data.join()));
    for (let step = 1; pictures.size < 4; step++) {
      expect(step).to.be.below(900);
      planet.seaLevel = 0.2 + (step % 600) / 1000;
      await frames(1);
    }
  });

  it('of layers builds the same shader when frames come between the steps of its build', async () => {
    const planet = await show({ ...UNLIT, texture: await plainMap(0), size: 96, clouds: 0.7, zoom: 3 });
    const before = await screenshot(planet);
    replace(MessagePort.prototype, 'postMessage', async (post, message) => {
      planet.lightAzimuth += 1;
      await frames(2);
      post(message);
    });
    // The same clouds, from one map and so by another shader.
    expect(difference(before, await look(planet, { 'surface-resolution': 768 }))).to.be.below(6);
  });

  it('of layers leaves the planet turning while the new shader compiles', async () => {
    const planet = await show({ ...UNLIT, texture: white, size: 48, spin: 90, paused: null });
    const compiled = Promise.withResolvers();
    let isCompiling = false;
    replace(GPUDevice.prototype, 'createRenderPipelineAsync', (create, descriptor) => {
      isCompiling = true;
      return Promise.all([create(descriptor), compiled.promise]).then(([pipeline]) => pipeline);
    });
    const rendered = set(planet, { 'night-map': white, 'specular-map': white }).rendered();
    await until(() => isCompiling);
    const { stats, time } = planet;
    await until(() => planet.stats.frames > stats.frames + 5 && planet.time > time);
    expect(planet.loaded).to.equal(false);
    compiled.resolve();
    await rendered;
  });

  it('of scale, or to a tiling map and back, ends in the picture of a planet that began so', async () => {
    const view = { size: 96, preset: 'luna', ...UNLIT };
    const planet = await show(view);
    const first = await screenshot(planet);
    const tile = (await paintMap(16, 16, landmarks)).url;
    for (const change of [{ 'texture-scale': 3 }, { 'texture-scale': 1, texture: tile }]) {
      const changed = await look(planet, change);
      expect(difference(changed, first)).to.be.above(5);
      expect(difference(changed, await screenshot(await show({ ...view, ...change })))).to.be.below(0.5);
    }
    planet.removeAttribute('texture');
    expect(difference(await look(planet), first)).to.be.below(0.5);
  });

  it('by turnTo() is drawn in every frame of a still planet', async () => {
    const planet = await show({ ...UNLIT, texture: white, size: 48 });
    const clock = await holdClock();
    const before = planet.stats.frames;
    void planet.turnTo(0, 90, { duration: 1000 });
    await clock.run(500);
    expect(planet.stats.frames - before).to.be.within(29, 30);
  });
});

describe('a hero that comes after eight still icons', () => {
  it('gets a context of its own', async () => {
    stage.style.cssText = 'display:flex;align-items:start';
    const icons = await Promise.all(Array.from({ length: 8 }, () => show({ ...UNLIT, texture: white, size: 16 })));
    const hero = await show({ ...UNLIT, texture: white, size: 100, paused: null, spin: 90 });
    const isCopied = (planet) => canvasOf(planet).getContext('2d') !== null;
    await until(() => !isCopied(hero) && icons.some(isCopied));
    expect(icons.filter(isCopied).map((icon) => canvasPixels(icon).brightness(0, 0))).to.eql([255]);
  });
});
