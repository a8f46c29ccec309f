import { expect } from 'chai';
import { anyWorld } from '../../../src/spec/any-world.ts';
import { add, onEachBackend, show, stage } from '../support/page.js';
import {
  difference,
  differences,
  distance,
  largest,
  look,
  mean,
  Picture,
  screenshot,
  within,
} from '../support/pixels.js';

const SEEDS = Array.from({ length: 100 }, (_, index) => `user${index}`);
const between = (inner, outer) => (x, y) => within(outer)(x, y) && !within(inner)(x, y);

describe('preset="any"', () => {
  // People have stored these seeds. The expected values are never to be renewed.
  it('gives a seed the world that it has always had', async () => {
    expect(anyWorld('ada@example.com')).to.eql({
      tilt: 32.55,
      latitude: -37.64,
      spin: 5.35,
      lightAzimuth: 23.95,
      lightElevation: 12.74,
      lightIntensity: 1.1,
      ambient: 0.05,
      haloColor: '#53bfef',
      haloSize: 0.06,
      haloAbsorption: 0.1,
      surface: 'rocky',
      palette: ['#3a4267', '#5d6a91', '#57c3ce', '#a3dde0', '#e3f6f7'],
      craters: 0.64,
      relief: 0.04,
      polarSize: 0,
      rings: [1.13, 1.54],
      ringColor: '#9e97f2',
    });
    const all = new TextEncoder().encode(JSON.stringify(SEEDS.map(anyWorld)));
    const digest = new Uint32Array(await crypto.subtle.digest('SHA-256', all));
    expect(digest[0]).to.equal(3710794772);
  });

  it('gives 100 seeds worlds that differ at 24 px, and that show on black and on white', async () => {
    stage.style.cssText = 'display:flex;flex-wrap:wrap;width:240px';
    const planets = SEEDS.map((seed) => add({ preset: 'any', seed, size: 24, 'surface-resolution': 64 }));
    await Promise.all(planets.map((planet) => planet.rendered()));
    const tiles = async () => {
      const wall = await screenshot(stage);
      return SEEDS.map((_, index) =>
        Array.from({ length: 24 * 24 }, (__, at) =>
          wall.rgb(24 * (index % 10) + (at % 24), 24 * Math.floor(index / 10) + Math.floor(at / 24)),
        ).flat(),
      );
    };
    const onBlack = await tiles();
    stage.style.background = 'white';
    const onWhite = await tiles();
    const gaps = onBlack.flatMap((a, index) => onBlack.slice(index + 1).map((b) => distance(a, b)));
    expect(Math.min(...gaps)).to.be.above(8);
    expect(Math.min(...onBlack.map(mean))).to.be.above(25);
    expect(Math.max(...onWhite.map(mean))).to.be.below(215);
  });

  it('lets other attributes override it, and follows a new seed', async () => {
    const seed = SEEDS.find((each) => anyWorld(each).rings && !anyWorld(each).surface);
    const planet = add({ preset: 'any', seed, size: 48, palette: 'red red', rings: 'none', 'halo-size': 0 });
    const early = await Picture.of(await planet.toBlob());
    expect(early.at(0, 0).map((value) => value > 120)).to.eql([true, false, false]);
    await planet.rendered();
    expect([planet.rings, planet.tilt, planet.view.latitude]).to.eql([
      null,
      anyWorld(seed).tilt,
      anyWorld(seed).latitude,
    ]);
    expect(difference(early, await screenshot(planet), within(0.9))).to.be.below(1);
    await look(planet, { seed: 'other' });
    expect(planet.view.latitude).to.equal(anyWorld('other').latitude);
  });
});

onEachBackend('a star', (backend) => {
  it('shines all round, darkens to its limb, has spots and a corona, and boils', async () => {
    const planet = await show({ preset: 'star', backend, size: 284, spin: 0, storms: 0 });
    const rim = 1 / 1.42;
    const calm = await screenshot(planet);
    const [centre, limb, corona] = [
      within(0.3 * rim),
      between(0.94 * rim, 0.99 * rim),
      between(1.02 * rim, 1.1 * rim),
    ].map((where) => calm.meanBrightness(where));
    expect(centre).to.be.above(limb + 30);
    expect(corona).to.be.within(20, limb);
    expect(calm.meanBrightness((x, y) => x > 0 && within(rim)(x, y))).to.be.closeTo(
      calm.meanBrightness(within(rim)),
      5,
    );
    expect(calm.meanBrightness(between(0.995, 2))).to.be.below(0.1);

    const spotted = await look(planet, { storms: 16 });
    expect(largest(differences(calm, spotted, within(rim)))).to.be.above(100);
    const [soon, later] = [await look(planet, { storms: 0, time: 0.02 }), await look(planet, { time: 2 })];
    expect(difference(calm, soon, within(0.5))).to.be.below(1);
    expect(difference(calm, later, within(0.5))).to.be.above(2);
    const [redness, , blueness] = (await look(planet, { palette: '#001 #03c #28f' })).at(1.03 * rim, 0);
    expect(blueness).to.be.above(2 * redness);
  });
});

describe('the sunset', () => {
  it('leaves no pink fringe on a white page', async () => {
    stage.style.background = 'white';
    const picture = await screenshot(
      await show({ size: 300, palette: 'grey grey', 'halo-color': '#6ab0ff', 'light-azimuth': -70 }),
    );
    const pinkness = (x, y) => (([r, g, b]) => Math.min(r - g, b - g + 6))(picture.rgb(x, y));
    expect(largest(picture.collect(pinkness, between(1.01 / 1.08, 1)))).to.be.below(6);
  });
});
