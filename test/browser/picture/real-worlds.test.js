import { expect } from 'chai';
import { holdClock } from '../support/clock.js';
import { activityDuring, claim, show, UNLIT } from '../support/page.js';
import { difference, look, mean, screenshot, within } from '../support/pixels.js';
import { replace } from '../support/stand-ins.js';

const UPRIGHT = { size: 200, tilt: 0, clouds: 0, 'relief-mode': 'flat', 'halo-size': 0 };

/** Gives a function for the colour on screen of a place, with that place at the centre. */
async function explore(preset, attributes = UNLIT) {
  const planet = await show({ preset, ...UPRIGHT, ...attributes });
  return async (latitude, longitude) => {
    const picture = await look(planet, { latitude, longitude });
    return [0, 1, 2].map((channel) => mean(picture.collect((x, y) => picture.rgb(x, y)[channel], within(0.025))));
  };
}

describe('the real worlds have their landmarks', () => {
  it('on the Earth: the Sahara, the Amazon, the Pacific and Greenland', async () => {
    const at = await explore('earth');
    const [sahara, amazon, pacific] = [await at(22, 12), await at(-4, -66), await at(0, -150)];
    expect(sahara[0]).to.be.above(sahara[2] + 40);
    expect(amazon[1]).to.be.above(Math.max(amazon[0], amazon[2]));
    expect(pacific[2]).to.be.above(pacific[0] + 40);
    expect(mean(await at(74, -40))).to.be.above(220);
  });

  it('on the Earth: cities by night, the sun on the sea, and the Himalayas', async () => {
    const night = await explore('earth', { 'light-azimuth': 180 });
    expect((await night(35.7, 139.6))[0]).to.be.above((await night(25, 160))[0] + 40);
    const noon = await explore('earth', { 'light-azimuth': 0, 'light-elevation': 0 });
    expect((await noon(0, -150))[0]).to.be.above(120);
    const limb = await show({
      preset: 'earth',
      ...UPRIGHT,
      ...UNLIT,
      'relief-mode': 'occlusion',
      relief: 0.3,
      latitude: -57,
    });
    const peak = async (longitude) => (await look(limb, { longitude })).brightness(0, 0.93);
    expect([await peak(87), await peak(-150)].map((value) => value > 20)).to.eql([true, false]);
  });

  const contrasts = {
    luna: { what: 'Tycho and Mare Crisium', bright: [-43, -11], dark: [17, 59] },
    mars: { what: 'Hellas and Syrtis Major', bright: [-42, 70], dark: [8, 69] },
    mercury: { what: 'Kuiper and the dark ring of Tolstoj', bright: [-11, -31], dark: [-20, -160] },
    jupiter: { what: 'the Equatorial Zone and the North Equatorial Belt', bright: [0, 0], dark: [13, 0] },
    saturn: { what: 'the equator and the polar hexagon', bright: [-4, 0], dark: [86, 0] },
  };
  for (const [preset, { what, bright, dark }] of Object.entries(contrasts)) {
    it(`on ${preset}: ${what}`, async () => {
      const at = await explore(preset, { ...UNLIT, rings: 'none' });
      expect(mean(await at(...bright))).to.be.above(mean(await at(...dark)) + 30);
    });
  }

  it('on the ice giants: Uranus is cyan, and Neptune blue', async () => {
    const [uranus, neptune] = [await (await explore('uranus'))(0, 0), await (await explore('neptune'))(20, 0)];
    expect(uranus[1])
      .to.be.closeTo(uranus[2], 20)
      .and.above(uranus[0] + 25);
    expect(neptune[2]).to.be.above(neptune[1] + 40);
  });

  it('on Saturn: the Cassini Division, at 1.99 radii', async () => {
    const picture = await screenshot(await show({ preset: 'saturn', size: 400, ...UNLIT, latitude: 90 }));
    const [b, division, a] = [1.85, 1.99, 2.1].map((radius) => picture.brightness(radius / 2.27, 0));
    expect(division).to.be.below(Math.min(a, b) - 50);
  });
});

describe('Jupiter’s bands', () => {
  it('drift against one another unless flow is 0', async () => {
    const planet = await show({ preset: 'jupiter', ...UPRIGHT, ...UNLIT, latitude: 0, spin: 0 });
    const start = await screenshot(planet);
    const later = await look(planet, { time: 40 });
    const changeAt = (y) => difference(start, later, (across, up) => Math.abs(across) < 0.6 && Math.abs(up - y) < 0.03);
    expect(changeAt(-0.05)).to.be.above(2);
    expect(changeAt(-0.3)).to.be.below(0.1);
    expect(difference(start, await look(planet, { flow: 0, time: 40 }))).to.be.below(0.1);
  });
});

describe('date', () => {
  const sides = (picture) =>
    [-0.5, 0.5].map((x) => picture.meanBrightness((across, up) => Math.hypot(across - x, up) < 0.2) > 45);

  it('lights the Moon from the right as it waxes, and from the left as it wanes', async () => {
    const planet = await show({ preset: 'luna', date: '2024-04-15 19:13' });
    expect(sides(await screenshot(planet))).to.eql([false, true]);
    expect(sides(await look(planet, { date: new Date('2024-04-02T03:15Z').toString() }))).to.eql([true, false]);
    expect(planet).to.include({ spin: 0, tilt: 0 });
  });

  it('has dawn at Greenwich at six on an equinox, and leaves the Earth’s pose alone', async () => {
    const planet = await show({ preset: 'earth', date: '2024-03-20 06:00', longitude: 0, tilt: 0 });
    expect(sides(await screenshot(planet))).to.eql([false, true]);
    expect(planet).to.include({ spin: 4, latitude: 18 });
  });

  it('says so when it could be read two ways, or has no real world', async () => {
    expect((await show({ preset: 'luna', size: 32, date: '03/04/2026' })).date).to.equal(null);
    expect(claim('warn').join()).to.match(/could mean 2026-04-03 or 2026-03-04/);
    await show({ size: 32, date: 'now' });
    expect(claim('warn').join()).to.include('only a real preset');
  });

  it('as now wakes a still planet only when the sun has visibly moved', async () => {
    const planet = await show({ preset: 'earth', date: 'now', size: 200 });
    expect(await activityDuring(500)).to.eql({ gpuWork: 0, animationFrames: 0 });
    const [{ frames }, [, longitude]] = [planet.stats, planet.sun];
    // Each frame stands for a second.
    const [start, since] = [Date.now(), performance.now()];
    const clock = await holdClock();
    replace(Date, 'now', () => start + 60 * (performance.now() - since));
    replace(window, 'setTimeout', (original, callback, delay) => original(callback, delay / 60));
    // A new size sets a new timer, on this clock.
    planet.size = 201;
    await clock.run(2000);
    // In two minutes the sun goes half a degree, which is three quarters of a pixel.
    expect(planet.stats.frames - frames).to.be.within(3, 7);
    expect((longitude - planet.sun[1] + 360) % 360).to.be.within(0.3, 0.6);
  });
});
