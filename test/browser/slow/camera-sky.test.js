import { expect } from 'chai';
import { expectNoLeak } from '../support/leaks.js';
import { add, onEachBackend, set, show, stage, UNLIT } from '../support/page.js';
import { difference, expectColor, largest, look, mean, Picture, plainMap, screenshot } from '../support/pixels.js';
import { calls } from '../support/spies.js';

const [black, white, red, blue] = await Promise.all([0, 255, [255, 0, 0], [0, 0, 255]].map(plainMap));
const [BLACK, WHITE, RED, BLUE] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
  [0, 0, 255],
];
const radians = (degrees) => (degrees * Math.PI) / 180;
const tan = (degrees) => Math.tan(radians(degrees));
const fetched = () => calls.fetches.splice(0).join();

/** Looks due east along the horizon at 0°N 0°E, so that the line of sight points to 0°N 90°E in the sky. */
const EASTWARD = { size: 160, latitude: 0, longitude: 0, altitude: 420, pitch: 90, heading: 90 };

/** The middle of the brightest pixels, in the units of `Picture.at()`. */
function peakOf(picture, where) {
  const all = picture.collect((x, y) => [mean(picture.rgb(x, y)), x + 0.5, y + 0.5], where);
  const level = largest(all.map(([each]) => each));
  const peak = all.filter(([each]) => each >= level - 1);
  const half = picture.height / 2;
  return { level, x: mean(peak.map(([, x]) => x)) / half - 1, y: 1 - mean(peak.map(([, , y]) => y)) / half };
}

onEachBackend('the sky under a camera', (backend) => {
  it('has the sun in its true direction by default, hides it behind the ground, and spares a white page', async () => {
    const view = { ...EASTWARD, backend, texture: black, 'halo-size': 0, stars: 0 };
    const planet = await show({ ...view, sun: '0 80' });
    const sun = peakOf(await screenshot(planet));
    expect(sun.level).to.equal(255);
    expect(Math.hypot(sun.x, sun.y - tan(10) / tan(20))).to.be.below(0.015);
    stage.style.background = '#fff';
    const onWhite = await screenshot(planet);
    const darkest = Math.min(
      ...onWhite.collect(
        (x, y) => Math.min(...onWhite.rgb(x, y)),
        (_, y) => y > 0.05,
      ),
    );
    expect(darkest).to.be.above(225);
    stage.style.background = '#000';
    expect(peakOf(await look(planet, { glare: 0 })).level).to.be.below(3);
    expect(peakOf(await look(planet, { glare: null, sun: '0 90.4' })).level).to.be.below(3);
  });

  it('lifts, reddens and dims a sun that is behind the air', async () => {
    const planet = await show({ ...EASTWARD, backend, texture: black, atmosphere: 'physical', stars: 0, sun: '0 85' });
    const glareOn = (picture, y) => picture.at(0.02, y - 0.12);
    const high = glareOn(await screenshot(planet), tan(5) / tan(20));
    const low = glareOn(await look(planet, { sun: '0 90.3' }), 0);
    expect(high[2]).to.be.closeTo(high[0], 20);
    expect(low[0]).to.be.within(low[2] + 12, high[0] - 20);
  });

  it('has the stars in their true directions at night, and neither shows nor loads them by day', async () => {
    fetched();
    const planet = await show({ ...EASTWARD, backend, size: 300, texture: black, 'halo-size': 0, fov: 60, sun: '0 0' });
    expect(fetched()).to.not.include('stars');
    const picture = await look(planet, { sun: '0 -170', longitude: 25 });
    // Sirius is 13.7° above this horizon, and 16.7° south of the equator, which is to the right.
    const [x, y] = [tan(16.716) / Math.cos(radians(115 - 101.287)), tan(115 - 101.287)].map((part) => part / tan(30));
    const sirius = peakOf(picture, (right, up) => Math.hypot(right - x, up - y) < 0.15);
    expect(sirius.level).to.be.above(240);
    expect(Math.hypot(sirius.x - x, sirius.y - y)).to.be.below(0.008);
    expect(peakOf(picture, (_, up) => up < -0.2).level).to.be.below(3);
    expect(peakOf(await look(planet, { sun: '0 25' })).level).to.be.below(3);
  });

  it('has a moon at its true place and size, which the horizon cuts, and none that is behind the eye', async () => {
    const planet = add({ ...EASTWARD, ...UNLIT, backend, texture: blue, stars: 0 });
    const moon = add({ slot: 'moon', texture: red, 'halo-size': 0, orbit: 3, radius: 0.4, period: 0 }, planet);
    // At this phase the moon's centre is on the line of sight.
    set(moon, { phase: (Math.acos(1 / 3) * 180) / Math.PI });
    const distance = Math.sqrt(8) + Math.sqrt((1 + 420 / 6378) ** 2 - 1);
    const radius = Math.tan(Math.asin(0.4 / distance)) / tan(20);
    const picture = await look(planet);
    expect([radius - 0.02, radius + 0.02, -0.05].map((y) => picture.at(0, y))).to.eql([RED, BLACK, BLUE]);
    const saved = await Picture.of(await planet.toBlob());
    expect([radius - 0.02, -0.05].map((y) => saved.at(0, y))).to.eql([RED, BLUE]);
    expect(peakOf(await look(planet, { heading: 270 }), (_, y) => y > 0.02).level).to.equal(0);
  });

  it('has rings where each ray meets them, before and behind the planet, and never behind the eye', async () => {
    const ringed = { ...UNLIT, backend, texture: blue, rings: '1.5 2.5', 'ring-texture': white, stars: 0, fov: 90 };
    const planet = await show({ ...EASTWARD, ...ringed, latitude: 30, heading: 180 });
    // Looking south along the horizon, a ray that rises by this angle meets the equator's plane at this radius.
    const behind = Math.sqrt((1 + 420 / 6378) ** 2 - 1);
    const [out, north] = [Math.cos(radians(30)) - behind * 0.5, 0.5 + behind * Math.cos(radians(30))];
    const heightOf = (radius) => Math.tan(Math.atan2(radius - out, north) - radians(30));
    let picture = await screenshot(planet);
    expect([1.46, 1.55, 2.4, 2.6].map((radius) => picture.at(0, heightOf(radius)))).to.eql([
      BLACK,
      WHITE,
      WHITE,
      BLACK,
    ]);
    expectColor(picture.at(0, -0.3), BLUE);
    picture = await look(planet, { heading: 0 });
    expect(peakOf(picture, (_, y) => y > 0.02).level).to.equal(0);
    // From within their span, the near rings cover the planet's southern half.
    picture = await look(planet, { latitude: 4, pitch: 0, altitude: 6378 });
    expect([0.3, -0.4].map((y) => picture.at(0, y))).to.eql([BLUE, WHITE]);
  });
});

describe('the Moon under a camera', () => {
  const EARTHRISE = {
    preset: 'luna',
    size: 160,
    altitude: 110,
    pitch: 90,
    longitude: 87,
    fov: 12,
    'height-map': 'none',
  };

  it('loads the Earth only when it can be seen, and shows it 1.9° wide', async () => {
    fetched();
    const planet = await show({ ...EARTHRISE, heading: 90, 'light-azimuth': 0, 'light-elevation': 3 });
    expect(fetched()).to.not.include('earth');
    const picture = await look(planet, { heading: 270 });
    const lit = picture.collect(
      (x, y) => Number(mean(picture.rgb(x, y)) > 25),
      (_, y) => y > 0.1,
    );
    const across = (2 * Math.sqrt((mean(lit) * lit.length) / Math.PI) * 12) / 160;
    expect(across).to.be.closeTo(1.9, 0.15);
    expect(picture.brightness(0, tan(2.74) / tan(6))).to.be.above(60);
    expect(peakOf(await look(planet, { moons: 0 }), (_, y) => y > 0.1).level).to.equal(0);
  });
});

describe('a planet under a camera', () => {
  it('exports the same map as without one', async () => {
    const maps = [];
    for (const view of [{}, { ...EASTWARD, tilt: 20 }]) {
      const planet = await show({ preset: 'desert', 'surface-resolution': 128, ...view, size: 32 });
      maps.push(await Picture.of(await planet.toBlob({ map: 'color', width: 128 })));
    }
    expect(difference(...maps)).to.be.below(0.5);
  });

  it('leaves nothing of its sun and stars behind', () =>
    expectNoLeak('webgpu', async () =>
      (await show({ ...EASTWARD, size: 48, texture: black, stars: '', sun: '0 85' })).remove(),
    ));
});
