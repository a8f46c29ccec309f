import { expect } from 'chai';
import { calls } from '../support/spies.js';
import { bursts } from '../support/bursts.js';
import { add, frames, onEachBackend, set, show, UNLIT } from '../support/page.js';
import { difference, differences, largest, look, mean, plainMap, screenshot, within } from '../support/pixels.js';
import { edgeAcrossCentre, roughness } from '../support/texture-measures.js';

const DISC = within(0.9);

onEachBackend('a rocky world', (backend) => {
  const ROCK = { backend, size: 96, surface: 'rocky', 'surface-resolution': 192, 'halo-size': 0 };

  it('is the same for the same seed, and another for another', async () => {
    const planet = await show({ ...ROCK, ...UNLIT, seed: 7 });
    const first = await screenshot(planet);
    expect(difference(first, await look(planet, { seed: 'eight' }), DISC)).to.be.above(10);
    planet.seed = 7;
    expect(largest(differences(first, await look(planet)))).to.equal(0);
  });

  it('bakes once, and shares the bake', async () => {
    // The last test's planet gives up its context a task later.
    await frames(1);
    const planet = await show(ROCK);
    const workFor = async (change) => {
      const before = calls.gpuWork;
      await change();
      return calls.gpuWork - before;
    };
    expect(await workFor(() => set(planet, { time: 20, 'light-azimuth': 80, relief: 0.1 }).rendered())).to.be.at.most(
      2,
    );
    // On WebGL2 the first planet has a context of its own, and all the others share a second.
    if (backend === 'webgl2') await show(ROCK);
    expect(await workFor(() => show(ROCK))).to.be.at.most(2);
  });

  it('has craters, which low light shows', async () => {
    const planet = await show({ ...ROCK, craters: 1, 'light-azimuth': 70, relief: 0.06, seed: 'luna' });
    const isLow = (x, y) => x > -0.2 && x < 0.4 && Math.abs(y) < 0.7;
    const cratered = await screenshot(planet);
    expect(roughness(cratered, isLow)).to.be.above(4);
    expect(difference(cratered, await look(planet, { craters: 0.5 }), isLow)).to.be.above(4);
  });

  it('has no seam and no pinched pole', async () => {
    const planet = await show({ ...ROCK, longitude: 180, 'light-azimuth': 50 });
    expect(edgeAcrossCentre(await screenshot(planet))).to.be.below(1.5);
    for (const latitude of [90, -90]) {
      const picture = await look(planet, { latitude });
      expect(roughness(picture, within(0.07)) / roughness(picture, within(0.5))).to.be.below(2);
    }
  });

  it('floods with sea-level, and the sea is glossy', async () => {
    const planet = await show({ ...ROCK, ...UNLIT, craters: 0, palette: '#004 #004 #a60 #a60' });
    const shareOfSea = async (level) => {
      const picture = await look(planet, { 'sea-level': level });
      return mean(picture.collect((x, y) => Number(picture.rgb(x, y)[2] > picture.rgb(x, y)[0]), DISC));
    };
    const [low, high] = [await shareOfSea(0.3), await shareOfSea(0.7)];
    expect(low).to.be.above(0.05);
    expect(high).to.be.within(low + 0.15, 0.97);
    expect(await shareOfSea(1)).to.be.above(0.99);
    const glinting = await look(planet, {
      ambient: 0,
      'light-intensity': 1,
      'light-azimuth': 60,
      'light-elevation': 0,
    });
    expect(glinting.at(0.5, 0)[0]).to.be.above(120);
    expect(glinting.at(0, 0.6)[0]).to.be.below(10);
  });

  it('glows on the night side when molten', async () => {
    const planet = await show({ ...ROCK, preset: 'lava', ambient: 0, 'light-azimuth': 180, 'light-elevation': 0 });
    const night = await screenshot(planet);
    expect(mean(night.collect((x, y) => Number(night.rgb(x, y)[0] > 120), DISC))).to.be.within(0.04, 0.6);
    expect((await look(planet, { 'light-intensity': 0, glow: 0 })).meanBrightness(DISC)).to.be.below(1);
  });

  it('gives way to a texture', async () => {
    const picture = await look(await show({ ...ROCK, ...UNLIT, texture: await plainMap(200) }));
    expect(picture.meanBrightness(within(0.97))).to.equal(200);
  });
});

describe('a wet world close up', () => {
  it('has deep water off some of its shores, and banks off others', async () => {
    const islands = { preset: 'ocean', latitude: 38.5, longitude: 13, tilt: 0, size: 200, zoom: 16, clouds: 0 };
    // Deep water is black, shallow water blue, and land red.
    const planet = await show({ ...islands, ...UNLIT, palette: '#000 #00f #f00 #f00' });
    const flat = await screenshot(planet);
    const isLand = (x, y) => flat.rgb(x, y)[0] > 128;
    const offshore = flat
      .collect((x, y) => isLand(x - 3, y) && !isLand(x - 2, y) && !isLand(x, y) && { blue: flat.rgb(x, y)[2] }, DISC)
      .filter(Boolean);
    expect(mean(offshore.map(({ blue }) => Number(blue < 80))), 'deep').to.be.above(0.4);
    expect(mean(offshore.map(({ blue }) => Number(blue > 150))), 'shallow').to.be.above(0.05);
  });

  it('has slicks that streak the glint', async () => {
    const view = { size: 96, zoom: 64, 'light-azimuth': 0, 'light-elevation': 0, 'halo-size': 0, clouds: 0.001 };
    const [black, white] = await Promise.all([0, 255].map(plainMap));
    const planet = await show({ ...view, texture: black, 'specular-map': white });
    const rangeOf = (picture) => {
      const reds = picture.collect((x, y) => picture.rgb(x, y)[0]);
      return largest(reds) - Math.min(...reds);
    };
    const streaked = rangeOf(await screenshot(planet));
    const plain = rangeOf(await look(planet, { clouds: 0 }));
    expect(streaked).to.be.above(plain + 20);
  });

  it('has clouds so tall that they shade each other under a low sun', async () => {
    const view = { size: 128, zoom: 32, 'halo-size': 0, 'light-elevation': 0, ambient: 0, clouds: 0.8, seed: 3 };
    const planet = await show({ ...view, texture: await plainMap([255, 0, 0, 255]), 'light-azimuth': 0 });
    const noon = await screenshot(planet);
    const isOpaque = (x, y) => noon.rgb(x, y)[0] - noon.rgb(x, y)[1] < 6;
    const shadedShare = (picture) => {
      const tops = picture.collect((x, y) => isOpaque(x, y) && picture.rgb(x, y)[1]).filter(Boolean);
      const brightest = largest(tops);
      return mean(tops.map((top) => Number(top < 0.7 * brightest)));
    };
    expect(shadedShare(noon)).to.be.below(0.01);
    expect(shadedShare(await look(planet, { 'light-azimuth': 70 }))).to.be.above(0.15);
  });

  it('has clouds whose shadows fall away from the sun, and grow as it sinks', async () => {
    const view = { size: 128, zoom: 32, tilt: 0, 'halo-size': 0, 'light-elevation': 0, ambient: 0, clouds: 0.5 };
    // On red ground, green is cloud alone, and the rest of the red is lit ground.
    const planet = await show({ ...view, texture: await plainMap([255, 0, 0, 255]) });
    const groundBeside = async (azimuth, side) => {
      const picture = await look(planet, { 'light-azimuth': azimuth });
      const green = (x, y) => picture.rgb(x, y)[1];
      const isInside = (x) => Math.abs(x) < 0.9;
      const clear = picture.collect((x, y) => green(x, y) < 40 && picture.rgb(x, y)[0], isInside).filter(Boolean);
      const beside = picture
        .collect((x, y) => green(x, y) < 40 && green(x - 3 * side, y) > 100 && picture.rgb(x, y)[0], isInside)
        .filter(Boolean);
      expect(beside.length).to.be.above(20);
      return mean(beside) / largest(clear);
    };
    const [away, toward, underHighSun] = [
      await groundBeside(65, -1),
      await groundBeside(65, 1),
      await groundBeside(15, -1),
    ];
    expect(away).to.be.below(toward - 0.1);
    expect(away).to.be.below(underHighSun - 0.1);
  });
});

describe('baking', () => {
  it('leaves the page its frames and its timers', async () => {
    await show({ surface: 'rocky', size: 32, 'surface-resolution': 32 });
    const planet = add({ surface: 'rocky', size: 32, seed: 'large', 'surface-resolution': 1024 });
    bursts.length = 0;
    let framesMeanwhile = 0;
    for (const baked = planet.rendered(); !planet.loaded; await Promise.race([baked, frames(1)])) framesMeanwhile++;
    expect(framesMeanwhile).to.be.above(4);
    const texels = bursts.reduce((sum, burst) => sum + burst);
    expect(texels).to.be.at.least(1024 * 512);
    expect(largest(bursts)).to.be.below(texels / 4);
  });
});
