import { expect } from 'chai';
import { ellipsoidAt, expectedOnEllipsoid, lightOf } from '../support/formulas.js';
import { ask, onEachBackend, show, UNLIT } from '../support/page.js';
import {
  difference,
  distance,
  expectColor,
  landmarks,
  look,
  mean,
  paintMap,
  plainMap,
  screenshot,
} from '../support/pixels.js';

const SIZE = 160;
const FLAT = { flattening: 0.25, tilt: 25, latitude: 30, longitude: 40, 'halo-size': 0 };
const LIT = { ambient: 0.1, 'light-azimuth': 40, 'light-elevation': 25 };
const FULL = { ambient: 0, 'light-azimuth': 0, 'light-elevation': 0, 'halo-size': 0 };
const map = await paintMap(256, 128, landmarks);
const [white, grey] = [await plainMap(255), await plainMap(180)];
const onDisc = (x, y) => [(2 * x + 1) / SIZE - 1, 1 - (2 * y + 1) / SIZE];

onEachBackend('a flattened planet', (backend) => {
  it('has the outline, the ground and the light of an ellipsoid', async () => {
    const values = { ...FLAT, ...LIT };
    const picture = await screenshot(await show({ backend, size: SIZE, texture: map.url, ...values }));
    const error = (x, y) => distance(picture.rgb(x, y), expectedOnEllipsoid(...onDisc(x, y), values, map.pixels));
    expect(mean(picture.collect(error))).to.be.below(1);
  });

  it('has air and relief that follow its outline', async () => {
    const planet = await show({
      backend,
      size: SIZE,
      texture: white,
      ...UNLIT,
      flattening: 0.25,
      'height-map': white,
      relief: 0.2,
    });
    const peaks = await screenshot(planet);
    expect([0.72, 0.78].map((y) => peaks.brightness(0, y) > 128)).to.eql([true, false]);
    const air = await look(planet, { 'height-map': null, 'halo-size': 0.25 });
    expect(air.brightness(0, 0.75 * 0.86))
      .to.be.closeTo(air.brightness(0.86, 0), 8)
      .and.above(40);
    expect(air.brightness(0, 0.8)).to.equal(0);
  });

  it('is shaded by its rings where the ray to the sun crosses them', async () => {
    const values = { flattening: 0.25, latitude: 3, 'light-azimuth': 0, 'light-elevation': 28 };
    const picture = await screenshot(
      await show({
        backend,
        size: SIZE,
        texture: white,
        'ring-texture': white,
        rings: '1.4 2',
        'halo-size': 0,
        ambient: 0,
        zoom: 2,
        ...values,
      }),
    );
    const light = lightOf(values);
    const crossing = (y) => {
      const { point } = ellipsoidAt(0, y, values);
      return Math.hypot(...point.map((part, axis) => part - (light[axis] * point[1]) / light[1]));
    };
    for (const y of [-0.2, -0.26, -0.4, -0.46])
      expect(picture.brightness(0, y) < 100, `${y} crosses at ${crossing(y)}`).to.equal(crossing(y) > 1.4);
    expect([crossing(-0.2) < 1.4, crossing(-0.46) > 1.4]).to.eql([true, true]);
  });
});

describe('places on a flattened planet', () => {
  it('are picked and marked on the ellipsoid', async () => {
    const planet = await show({ size: SIZE, texture: white, ...FLAT });
    expect(planet.locate(SIZE / 2 + 28, 8)).to.equal(null);
    const { latitude, longitude } = ellipsoidAt(...onDisc(49.5, 39.5), FLAT);
    expect(planet.locate(50, 40).latitude).to.be.closeTo(latitude, 0.01);
    expect(planet.locate(50, 40).longitude).to.be.closeTo(longitude, 0.01);
    planet.innerHTML = `<i slot="marker" data-latitude="${latitude}" data-longitude="${longitude}"></i>`;
    await planet.rendered();
    const { x, y } = planet.firstChild.getBoundingClientRect();
    expect(Math.hypot(x - 50, y - 40)).to.be.below(0.1);
  });
});

onEachBackend('shading', (backend) => {
  it('has four laws', async () => {
    const planet = await show({ backend, texture: grey, ...FULL });
    const limb = async (shading) => {
      const picture = await look(planet, { shading });
      expect(picture.brightness(0, 0), shading).to.be.closeTo(180, 2);
      return picture.brightness(0.9, 0);
    };
    const lambert = await limb('lambert');
    expect(lambert).to.be.closeTo(123, 4);
    expect(await limb('lunar')).to.be.closeTo(180, 2);
    expect(await limb('gas')).to.be.below(lambert - 4);
    const behind = { 'light-azimuth': 180 };
    expect((await look(planet, { ...behind, shading: 'lambert' })).brightness(0, 0)).to.equal(0);
    expect((await look(planet, { shading: 'soft' })).brightness(0, 0)).to.be.above(110);
  });
});

describe('sun', () => {
  it('stays over its place through spin, a drag and turnTo()', async () => {
    const planet = await show({ size: SIZE, texture: grey, ...FULL, sun: '20N 30E', tilt: 20, controls: '' });
    const expectNoon = async () => {
      const picture = await look(planet);
      const at = (...place) => picture.rgb(...Object.values(planet.project(...place)))[0];
      expect(at(20, 30)).to.be.closeTo(180, 1);
      // Sixty degrees away, half the light.
      expect(at(-40, 30)).to.be.closeTo(131, 3);
    };
    await expectNoon();
    planet.time = -9;
    await expectNoon();
    for (const step of [['move', 60, 80], ['down'], ['move', 85, 70]]) await ask('mouse', step);
    await expectNoon();
    await ask('mouse', ['up']);
    await planet.turnTo(-15, 5, { duration: 0 });
    await expectNoon();
  });
});

onEachBackend('maps as people download them', (backend) => {
  const RINGS = { backend, size: SIZE, texture: white, ...UNLIT, rings: '1.2 2', latitude: 90 };
  const redToBlue = (outward) => (outward < 0.5 ? [255, 0, 0] : [0, 0, 255]);

  it('may run from 0 to 360', async () => {
    const shifted = await paintMap(256, 128, (u, v) => landmarks(u + 0.5, v));
    const planet = await show({ backend, texture: map.url, ...UNLIT, longitude: 25 });
    const usual = await screenshot(planet);
    expect(difference(usual, await look(planet, { texture: shifted.url, 'map-longitude': 180 }))).to.be.below(0.3);
  });

  it('may be upright or reversed strips', async () => {
    const strips = [
      [await paintMap(64, 2, redToBlue), false],
      [await paintMap(2, 64, (_, v) => redToBlue(1 - v)), false],
      [await paintMap(64, 2, (u) => redToBlue(1 - u)), true],
    ];
    const planet = await show(RINGS);
    for (const [{ url }, isReversed] of strips) {
      const picture = await look(planet, { 'ring-texture': url, 'ring-reversed': isReversed });
      expectColor(picture.at(0.7, 0), [255, 0, 0]);
      expectColor(picture.at(0.9, 0), [0, 0, 255]);
    }
  });

  it('may keep the rings’ opacity in a strip of its own', async () => {
    const density = await paintMap(64, 2, (u) => (u < 0.5 ? 255 : 0));
    const picture = await screenshot(await show({ ...RINGS, 'ring-texture': white, 'ring-opacity-map': density.url }));
    expect([picture.brightness(0.7, 0), picture.brightness(0.9, 0)]).to.eql([255, 0]);
  });
});
