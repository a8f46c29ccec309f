import { expect } from 'chai';
import { colorOf, isLand, SMALL_BOX } from '../support/close-ground.js';
import { claim, onEachBackend, show, UNLIT } from '../support/page.js';
import { difference, largest, look, mean, screenshot, within } from '../support/pixels.js';
import { replace } from '../support/stand-ins.js';
import { roughness } from '../support/texture-measures.js';

const EARTH = { preset: 'earth', clouds: 0, ...SMALL_BOX };
/** A fixed resolution leaves the maps as they are. */
const ONLY_MAPS = { 'surface-resolution': 512 };
const MIDDLE = within(0.9);

/** The row of the first pixel in a column that is not sky. */
const skylineAt = (picture, x) =>
  Array.from({ length: picture.height }, (_, y) => picture.rgb(x, y)[0] > 20).indexOf(true);

onEachBackend('a close view', (backend) => {
  for (const preset of ['luna', 'mars', 'mercury']) {
    it(`of ${preset} has craters below the resolution of its maps, and keeps their brightness`, async () => {
      const view = { latitude: -20, longitude: 40, zoom: 100, 'light-azimuth': -65 };
      const planet = await show({ preset, ...SMALL_BOX, ...view, backend });
      const [detailed, plain] = [await screenshot(planet), await look(planet, ONLY_MAPS)];
      expect(roughness(detailed, MIDDLE)).to.be.above(3 * roughness(plain, MIDDLE));
      expect(detailed.meanBrightness() / plain.meanBrightness()).to.be.within(0.85, 1.15);
    });
  }

  it('from 5 km slides the ground by whole pixels, with no jitter', async () => {
    const place = { latitude: 46.5, longitude: 3 };
    const planet = await show({
      ...EARTH,
      ...UNLIT,
      ...place,
      altitude: '5 km',
      fov: 8,
      'relief-mode': 'flat',
      backend,
    });
    const before = await screenshot(planet);
    const { left, top } = planet.getBoundingClientRect();
    const after = await look(planet, planet.locate(left + 80 + 7, top + 60 + 5));
    const slid = { ...before, rgb: (x, y) => before.rgb(x + 7, y + 5) };
    expect(difference(after, before, within(0.8))).to.be.above(1.5);
    expect(difference(after, slid, within(0.8))).to.be.below(0.4);
  });

  it('by night breaks a city into sharp lights, and leaves the sea dark', async () => {
    const naples = { latitude: 40.8, longitude: 14.2, altitude: '150 km', sun: '0 -166', 'halo-size': 0 };
    const planet = await show({ ...EARTH, ...naples, backend });
    const detailed = await screenshot(planet);
    const [city, bay] = [colorOf(planet, detailed, 40.88, 14.28), colorOf(planet, detailed, 40.68, 14.15)];
    expect(city[0])
      .to.be.above(bay[0] + 50)
      .and.above(city[2]);
    const plain = await look(planet, ONLY_MAPS);
    expect(roughness(detailed, MIDDLE)).to.be.above(2 * roughness(plain, MIDDLE));
  });

  it('has no seam at the date line, and no hole at a pole', async () => {
    const planet = await show({ preset: 'luna', ...SMALL_BOX, ...UNLIT, longitude: 179.99, zoom: 100, backend });
    const [west, east] = [await screenshot(planet), await look(planet, { longitude: -180.01 })];
    expect(difference(west, east)).to.be.below(0.2);
    const pole = await look(planet, { latitude: -90 });
    expect(-largest(pole.collect((x, y) => -mean(pole.rgb(x, y))))).to.be.above(40);
  });

  it('stands Olympus Mons on the limb, at its true height', async () => {
    const view = { latitude: 18.4, longitude: -133.5, altitude: '300 km', pitch: 90, fov: 8 };
    const planet = await show({ preset: 'mars', ...SMALL_BOX, ...UNLIT, ...view, backend });
    const [raised, flat] = [await screenshot(planet), await look(planet, { 'relief-mode': 'flat' })];
    // The horizon is 1,458 km away, so a pixel is 1.7 km high there. The summit is 21 km above the datum.
    expect(1.7 * (skylineAt(flat, 80) - skylineAt(raised, 80))).to.be.closeTo(21, 3);
  });

  it('of a generated world’s horizon has detail in its foreground', async () => {
    const planet = await show({ preset: 'moon', ...SMALL_BOX, altitude: '100 km', pitch: 70, heading: 120, backend });
    const foreground = (x, y) => y < -0.3 && y > -0.9 && Math.abs(x) < 1;
    const [detailed, plain] = [await screenshot(planet), await look(planet, ONLY_MAPS)];
    expect(roughness(detailed, foreground)).to.be.above(3 * roughness(plain, foreground));
  });
});

describe('a close view of the Earth whose outlines fail', () => {
  it('warns, and takes its coasts from the colour map', async () => {
    replace(window, 'fetch', (fetchFile, url, ...rest) =>
      String(url).includes('/outlines/') ? Promise.resolve(new Response('', { status: 404 })) : fetchFile(url, ...rest),
    );
    const planet = await show({ ...EARTH, ...UNLIT, latitude: -25, longitude: 14.8, altitude: '300 km' });
    const picture = await screenshot(planet);
    expect([15.3, 14.3].map((longitude) => isLand(colorOf(planet, picture, -25, longitude)))).to.eql([true, false]);
    expect(claim('warn').join()).to.include('coarser surface');
    expect(planet.events.error).to.eql([]);
  });
});
