import { expect } from 'chai';
import { calls, resources } from '../support/spies.js';
import { canvasOf, frames, onEachBackend, set, show, UNLIT, until } from '../support/page.js';
import {
  difference,
  differences,
  distance,
  expectColor,
  largest,
  look,
  mean,
  screenshot,
  within,
} from '../support/pixels.js';
import { edgeAcrossCentre, roughness } from '../support/texture-measures.js';

const MONTH = 30 * 86_400;
const DISC = within(0.9);

onEachBackend('the gas giant', (backend) => {
  const GAS = { backend, ...UNLIT, size: 160, spin: 0 };

  it('is what a bare tag shows, with nothing to download', async () => {
    const fetches = calls.fetches.length;
    const picture = await screenshot(await show({ backend, size: null }));
    expect([picture.width, picture.height]).to.eql([300, 300]);
    expect(picture.meanBrightness(within(0.5))).to.be.above(90);
    expect(calls.fetches).to.have.length(fetches);
  });

  it('flows smoothly at spin 0, and not at flow 0', async () => {
    const planet = await show(GAS);
    const start = await screenshot(planet);
    expect(difference(start, await look(planet, { time: 1 / 60 }), DISC)).to.be.within(0.01, 1);
    const later = await look(planet, { time: 3 });
    expect(difference(start, later, DISC)).to.be.above(4);
    expect(difference(later, await look(planet, { flow: 3, time: 1 }), DISC)).to.be.below(0.05);
    expect(difference(start, await look(planet, { flow: 0, time: 50 }), DISC)).to.be.below(0.05);
  });

  it('draws its surface for each frame while it flows, and once when frozen', async () => {
    const planet = await show({ ...GAS, size: 48, paused: null });
    await until(() => planet.stats.frames > 6);
    expect(planet.stats.surfaceFrames).to.be.at.least(planet.stats.frames - 1);
    await set(planet, { flow: 0, spin: 60 }).rendered();
    const before = planet.stats;
    await until(() => planet.stats.frames > before.frames + 4);
    expect(planet.stats.surfaceFrames).to.equal(before.surfaceFrames);
  });

  it('is a pure function of its values and time', async () => {
    const wanderer = await show({ ...GAS, seed: 'other', paused: null, longitude: 150, size: 60 });
    await frames(5);
    const arrived = await look(wanderer, { paused: '', seed: 'x', size: 160, longitude: 0, time: 41 });
    expect(largest(differences(arrived, await screenshot(await show({ ...GAS, seed: 'x', time: 41 }))))).to.equal(0);
  });

  it('does not jump when flow changes', async () => {
    const planet = await show({ ...GAS, time: 100 });
    expect(difference(await screenshot(planet), await look(planet, { flow: 4 }))).to.be.below(0.01);
  });

  it('is as detailed and as smooth after 30 days', async () => {
    const planet = await show(GAS);
    const measure = async (time) => {
      const picture = await look(planet, { time });
      return {
        detail: roughness(picture, DISC),
        step: difference(picture, await look(planet, { time: time + 1 / 60 }), DISC),
      };
    };
    const [young, old] = [await measure(0), await measure(MONTH)];
    expect(old.detail / young.detail).to.be.within(0.75, 1.33);
    expect(old.step / young.step).to.be.within(0.66, 1.5);
  });

  it('answers to each of its values', async () => {
    const planet = await show(GAS);
    const usual = await screenshot(planet);
    for (const [name, value] of Object.entries({
      seed: 2,
      bands: 30,
      turbulence: 0,
      storms: 0,
      palette: 'navy white',
    })) {
      expect(difference(usual, await look(planet, { [name]: value }), DISC), name).to.be.above(1);
      planet.removeAttribute(name);
    }
  });

  it('takes its colours from the palette', async () => {
    const [red, green, blue] = (await look(await show({ ...GAS, palette: '#030 #0f0' }))).at(0.2, 0.2);
    expect(green).to.be.above(2 * Math.max(red, blue));
  });

  it('has a storm that stays and turns', async () => {
    const planet = await show({ ...GAS, size: 240, storms: 0, turbulence: 0 });
    const calm = await screenshot(planet);
    const stormy = await look(planet, { storms: 1 });
    const redness = (picture, x, y) => picture.rgb(x, y)[0] - picture.rgb(x, y)[1];
    const core = stormy
      .collect((x, y) => [x, y])
      .filter(([x, y]) => redness(stormy, x, y) > 80 && redness(calm, x, y) < 70);
    expect(core.length).to.be.above(100);
    const later = await look(planet, { time: 6 });
    expect(mean(core.map(([x, y]) => redness(later, x, y)))).to.be.above(70);
    expect(mean(core.map(([x, y]) => distance(later.rgb(x, y), stormy.rgb(x, y))))).to.be.above(2);
  });

  it('has no seam', async () => {
    expect(edgeAcrossCentre(await look(await show({ ...GAS, longitude: 180, time: 77 })))).to.be.below(1.5);
  });

  it('has no pinch at either pole, and mottles them', async () => {
    const planet = await show({ ...GAS, size: 240 });
    for (const latitude of [90, -90]) {
      const picture = await look(planet, { latitude });
      expect(roughness(picture, within(0.3))).to.be.above(1);
      expect(roughness(picture, within(0.04)) / roughness(picture, within(0.3))).to.be.below(1.8);
    }
  });

  it('draws all that can be seen, though it skips the far side', async () => {
    const planet = await show({ ...GAS, latitude: 50, longitude: 170 });
    expect(largest(differences(await screenshot(planet), await look(planet, { flow: 0 })))).to.be.below(2);
  });

  it('goes through the planet shader, texture-scale included', async () => {
    const planet = await show({ ...GAS, 'surface-resolution': 128, longitude: 40 });
    const centre = (await screenshot(planet)).at(0, 0);
    const doubled = await look(planet, { 'texture-scale': 2, longitude: 20, time: 0 });
    expectColor(doubled.at(0, 0), centre, 12);
    expect(difference(doubled, await look(planet, { longitude: 200, time: 0 }))).to.be.below(0.1);
  });
});

describe('the resolution of gas', () => {
  const widthsHeld = () =>
    [...resources.keys()].filter(({ width, height }) => width === 2 * height).map(({ width }) => width);

  it('follows the size on screen, or the attribute', async () => {
    const planet = await show({ size: 60 });
    await frames(2);
    expect(largest(widthsHeld())).to.be.within(2.3 * 60, 4 * 60);
    await set(planet, { size: 240 }).rendered();
    expect(canvasOf(planet).width).to.equal(240);
    expect(largest(widthsHeld())).to.be.within(2.3 * 240, 4 * 240);
    await set(planet, { 'surface-resolution': 100 }).rendered();
    expect(largest(widthsHeld())).to.equal(100);
  });
});
