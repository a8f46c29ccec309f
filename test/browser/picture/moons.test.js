import { expect } from 'chai';
import { holdClock } from '../support/clock.js';
import { expectNoLeak } from '../support/leaks.js';
import { add, claim, onEachBackend, rejection, set, show, stage, UNLIT } from '../support/page.js';
import { difference, expectColor, look, mean, Picture, plainMap, screenshot } from '../support/pixels.js';

const [white, red, blue] = await Promise.all([255, [255, 0, 0], [0, 0, 255]].map(plainMap));
const [RED, BLUE, BLACK] = [
  [255, 0, 0],
  [0, 0, 255],
  [0, 0, 0],
];
const sin = (degrees) => Math.sin((degrees * Math.PI) / 180);
const cos = (degrees) => sin(degrees + 90);

/** The box reaches 2.5 radii, so a point in radii is `at(x / 2.5, y / 2.5)`. */
const MOON = { slot: 'moon', texture: red, 'halo-size': 0, orbit: 2.1, radius: 0.4, period: '40s' };
const inRadii = (picture) => (x, y) => picture.at(x / 2.5, y / 2.5);

async function family(parent, moon = {}) {
  const planet = add({ size: 200, texture: blue, ...parent });
  const child = add({ ...MOON, ...moon }, planet);
  await planet.rendered();
  return [planet, child];
}

onEachBackend('a moon', (backend) => {
  it('is where its orbit, phase, inclination and the clock put it, in its parent’s canvas', async () => {
    const [planet, moon] = await family({ ...UNLIT, backend }, { phase: 90 });
    let at = inRadii(await screenshot(planet));
    expect([at(2.1, 0), at(2.45, 0), at(1.65, 0), at(0.95, 0), at(1.05, 0)]).to.eql([RED, RED, BLACK, BLUE, BLACK]);
    expect([planet.activeBackend, moon.activeBackend]).to.eql([backend, null]);
    at = inRadii(await look(planet, { time: 20 }));
    expect([at(-2.1, 0), at(2.1, 0)]).to.eql([RED, BLACK]);
    set(moon, { phase: 30 });
    at = inRadii(await look(planet, { time: 0, latitude: 50 }));
    expectColor(at(2.1 * sin(30), -2.1 * cos(30) * sin(50)), RED);
    set(moon, { phase: 90, inclination: 40 });
    at = inRadii(await look(planet, { latitude: 0, tilt: -20 }));
    expectColor(at(2.1 * cos(60), 2.1 * sin(60)), RED);
    expectColor(inRadii(await Picture.of(await planet.toBlob()))(2.1 * cos(60), 2.1 * sin(60)), RED);
  });

  it('passes before and behind the planet and its rings', async () => {
    const [planet, moon] = await family({ ...UNLIT, backend });
    expectColor(inRadii(await screenshot(planet))(0, 0), RED);
    set(moon, { phase: 180 });
    expectColor(inRadii(await look(planet))(0, 0), BLUE);
    set(planet, { rings: '1.1 1.69', 'ring-texture': white, latitude: 8 });
    for (const [phase, expected] of [
      [40, RED],
      [140, [255, 255, 255]],
    ]) {
      set(moon, { phase });
      expectColor(inRadii(await look(planet))(2.1 * sin(phase), 0), expected);
    }
  });

  it('shows its parent’s phase, casts a soft shadow, and darkens in its parent’s', async () => {
    const lit = { backend, texture: white, 'halo-size': 0, ambient: 0, 'light-elevation': 0, 'light-azimuth': -40 };
    const [planet, moon] = await family({ ...lit, size: 400 }, { texture: white, phase: 90, 'light-azimuth': 90 });
    let at = inRadii(await screenshot(planet));
    const ground = [sin(-40), 0];
    expect(mean(at(...ground))).to.be.above(250);
    expect(mean(at(2.1 + 0.4 * sin(-40), 0))).to.be.above(250);
    expectColor(at(2.1 + 0.4 * 0.9, 0), BLACK);

    set(moon, { phase: -40 });
    at = inRadii(await look(planet));
    expectColor(at(...ground), BLACK);
    const edge = Array.from({ length: 17 }, (_, step) => mean(at(ground[0], 0.3 + step / 80)));
    expect([edge[0], edge.at(-1) > 200]).to.eql([0, true]);
    expect(edge.filter((value) => value > 15 && value < 200).length, 'pixels of penumbra').to.be.above(1);

    set(moon, { phase: 140 });
    at = inRadii(await look(planet));
    expectColor(at(2.1 * sin(140), 0), BLACK);
    expect(mean(at(...ground))).to.be.above(250);
    expect(mean(inRadii(await look(planet, { 'light-elevation': 55 }))(2.1 * sin(140), 0.2))).to.be.above(200);
  });

  it('keeps to its own planet’s box on a sheet', async () => {
    stage.style.display = 'flex';
    const before = await show({ ...UNLIT, backend, size: 40, texture: blue });
    const [planet] = await family({ ...UNLIT, backend, size: 40, zoom: 1.3 }, { phase: 90 });
    const after = await show({ ...UNLIT, backend, size: 40, texture: blue });
    for (const each of [before, planet, after]) set(each, { time: 40 });
    dispatchEvent(new Event('beforeprint'));
    dispatchEvent(new Event('afterprint'));
    expectColor((await look(planet)).at(0.95, 0), RED);
    for (const neighbour of [before, after])
      expect(Math.max(...(await look(neighbour)).data.filter((_, at) => at % 4 === 0))).to.equal(0);
  });
});

describe('moons', () => {
  it('move with the clock around a planet that does not spin', async () => {
    const [planet] = await family({ ...UNLIT, spin: 0, size: 60 }, { period: '2s' });
    const clock = await holdClock();
    planet.paused = false;
    await clock.runUntil(() => planet.time >= 0.5);
    expectColor(inRadii(await screenshot(planet))(2.1, 0), RED);
  });

  it('come from the seed, as many as are asked for, and all in the box', async () => {
    const planet = await show({ ...UNLIT, texture: blue, size: 160, latitude: 90, moons: 3 });
    const first = await screenshot(planet);
    const lit = first.collect((x, y) => [x, y, first.rgb(x, y)[0]]).filter(([, , value]) => value > 20);
    const moons = [];
    for (const [x, y] of lit) if (moons.every(([a, b]) => Math.hypot(a - x, b - y) > 14)) moons.push([x, y]);
    expect(moons).to.have.length(3);
    expect(Math.max(...lit.map(([x, y]) => Math.hypot(x - 79.5, y - 79.5)))).to.be.within(76, 81);
    expect(difference(first, await look(planet, { seed: 'other' }))).to.be.above(0.2);
    expectColor((await look(planet, { moons: 0 })).at(0.97, 0), BLUE);
  });

  it('follow the theme, and leave when they are removed', async () => {
    const [planet, moon] = await family(UNLIT, {
      texture: null,
      surface: 'rocky',
      relief: 0,
      palette: 'var(--a, red) var(--a, red)',
    });
    expectColor((await screenshot(planet)).at(0, 0), RED);
    stage.style.setProperty('--a', 'lime');
    expectColor((await look(planet)).at(0, 0), [0, 255, 0]);
    moon.remove();
    const alone = await look(planet);
    expect([alone.at(0, 0), alone.at(0.97, 0)]).to.eql([BLUE, BLUE]);
  });

  it('report a map that fails as one error of the parent, which stays', async () => {
    const planet = add({ ...UNLIT, texture: blue });
    const moon = add({ ...MOON, phase: 90, texture: '/trouble/missing' }, planet);
    expect(await rejection(moon.rendered())).to.include({ type: 'map', url: '/trouble/missing' });
    expect([planet.events.error.length, claim('error').length]).to.eql([1, 1]);
    expectColor((await screenshot(planet)).at(0, 0), BLUE);
  });

  it('leave nothing on the GPU', () =>
    expectNoLeak('webgpu', async () => {
      const planet = await show({ size: 48, texture: blue, moons: 2 });
      planet.remove();
    }));
});
