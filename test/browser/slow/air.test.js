import { expect } from 'chai';
import { EARTH_RADIUS, traceAir } from '../support/air.js';
import { onEachBackend, show } from '../support/page.js';
import { difference, expectColor, largest, look, mean, plainMap, screenshot } from '../support/pixels.js';

const toSrgb = (light) => 255 * (light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
const column = (picture) => Array.from({ length: picture.height }, (_, y) => picture.rgb(picture.width / 2, y));
const brightest = (colors) => colors.reduce((best, color) => (mean(color) > mean(best) ? color : best));

/** The Earth's air over smooth black ground, which keeps the shader small. */
const bare = async () => ({
  preset: 'earth',
  texture: await plainMap(0),
  ...Object.fromEntries(['cloud', 'night', 'specular', 'height'].map((map) => [`${map}-map`, 'none'])),
  tilt: 0,
  flattening: 0,
});

onEachBackend('physical air', (backend) => {
  it('has the colours that a brute-force trace gives, at sunrise, at dusk and by day', async () => {
    // A pixel is 1 km, and the ground's edge lies 64 pixels below the top.
    const box = { size: 96, fit: 'globe', zoom: EARTH_RADIUS / 48, position: '50% 64px' };
    const planet = await show({ backend, ...(await bare()), ...box, ambient: 0, 'light-intensity': 1 });
    const gaps = [];
    for (const [azimuth, elevation] of [
      [180, 0],
      [160, -3],
      [90, 2],
      [20, 25],
    ]) {
      const [across, up] = [azimuth, elevation].map((degrees) => (degrees * Math.PI) / 180);
      const sun = [Math.sin(across) * Math.cos(up), Math.sin(up), Math.cos(across) * Math.cos(up)];
      const seen = column(await look(planet, { 'light-azimuth': azimuth, 'light-elevation': elevation }));
      // Light that is scattered more than once has no trace. The shader estimates it from the sun's height.
      const height = sun[1] + 0.07 * sun[2];
      const day = height > 0.1 ? height : Math.max(height + 0.1, 0) ** 2 / 0.4;
      const diffuse = [0.39, 0.59, 0.92].map((part, channel) => {
        return part * day + (0.6 * [0.044, 0.091, 0.205][channel] * day) / (day + 0.35);
      });
      for (const kilometres of [3.5, 8.5, 14.5, 20.5, 28.5, 40.5, 55.5]) {
        const { light, opacity } = traceAir(kilometres, sun, 100);
        const expected = light.map((part, channel) => toSrgb(part + opacity[channel] * diffuse[channel]));
        gaps.push(...seen[63.5 - kilometres].map((value, channel) => Math.abs(value - expected[channel])));
      }
    }
    expect(largest(gaps)).to.be.below(16);
    expect(mean(gaps)).to.be.below(2.5);
  });

  it('gives a small planet a fine blue rim, with no grey fringe on a white page', async () => {
    const planet = await show({ backend, ...(await bare()), size: 96, 'light-azimuth': 0, 'light-elevation': 0 });
    planet.style.background = '#000';
    const onBlack = await screenshot(planet);
    const rim = Array.from({ length: 36 }, (_, at) => {
      const [x, y] = [Math.cos(at / 5.73), Math.sin(at / 5.73)];
      return largest([0.92, 0.93, 0.94, 0.95, 0.96, 0.97].map((radius) => onBlack.at(radius * x, radius * y)[2]));
    });
    expect(Math.min(...rim)).to.be.above(onBlack.at(0, 0)[2] + 50);
    expect(largest(rim) - Math.min(...rim)).to.be.below(60);
    expectColor(onBlack.rgb(0, 30), [0, 0, 0], 0);

    planet.style.background = '#fff';
    const onWhite = await screenshot(planet);
    const isOutside = (x, y) => Math.hypot(x, y) > 1 / 1.05 + 1 / 48;
    expect(Math.min(...onWhite.collect((x, y) => onWhite.rgb(x, y)[2], isOutside))).to.be.above(252);
    expect(Math.min(...onWhite.collect((x, y) => onWhite.rgb(x, y)[0], isOutside))).to.be.below(250);
  });
});

describe('physical air', () => {
  const HORIZON = { size: 128, altitude: 420, pitch: 90, fov: 8 };

  it('exposes itself for a sunrise, which is red below and blue above, and for the airglow at night', async () => {
    // A pixel is 2.5 km on the limb, and the horizon lies in the middle.
    const planet = await show({ ...(await bare()), ...HORIZON, 'light-azimuth': 180, 'light-elevation': -2 });
    const heightsOf = (picture) => (kilometres) => picture.rgb(20, 64 - kilometres / 2.5);
    const dawn = heightsOf(await screenshot(planet));
    expect(dawn(7)[0]).to.be.above(dawn(7)[2] + 100);
    expect(mean(dawn(20))).to.be.above(180);
    expect(dawn(38)[2]).to.be.above(dawn(38)[0] + 70);
    expect(mean(dawn(-40))).to.be.below(12);

    planet.style.background = '#000';
    const night = heightsOf(await look(planet, { 'light-azimuth': 0, 'light-elevation': -80, stars: 0 }));
    expect(night(93)[1]).to.be.above(Math.max(night(93)[2], night(45)[1], night(130)[1]) + 25);
  });

  it('shows a blue sky from inside, which is deepest overhead', async () => {
    const planet = await show({ ...(await bare()), ...HORIZON, altitude: 5, fov: 100, 'light-elevation': 40 });
    const sky = column(await screenshot(planet)).slice(0, 60);
    for (const [red, , blue] of sky) expect(blue).to.be.above(red + 20);
    for (let y = 1; y < 56; y++) expect(sky[y][1] - sky[y - 1][1]).to.be.within(-2, 12);
  });

  it('takes its colour from halo-color and its thickness from halo-size', async () => {
    const planet = await show({ ...(await bare()), ...HORIZON, 'halo-color': '#40ff60' });
    planet.style.background = '#000';
    const thickness = (colors) => colors.slice(0, 64).filter((color) => mean(color) > 30).length;
    const usual = column(await screenshot(planet));
    expect(usual[52][1]).to.be.above(Math.max(usual[52][0], usual[52][2]) + 40);
    const doubled = column(await look(planet, { 'halo-size': 0.1 }));
    expect(thickness(doubled) / thickness(usual)).to.be.within(1.6, 2.2);
  });

  it('is dusty on Mars but blue toward its sun, and orange on Titan under a blue rim', async () => {
    const { texture } = await bare();
    const mars = await show({ preset: 'mars', texture, 'height-map': 'none', flattening: 0, ...HORIZON, fov: 20 });
    const [red, , blue] = brightest(column(await screenshot(mars)).slice(58, 64));
    expect(red).to.be.above(blue + 15);
    const sunset = (await look(mars, { 'light-azimuth': 180, 'light-elevation': -2, glare: 0 })).rgb(64, 52);
    expect(sunset[2]).to.be.above(sunset[0] + 15);

    const titan = await show({ preset: 'titan', size: 236, 'light-azimuth': 180, 'light-elevation': 40 });
    titan.style.background = '#000';
    const picture = await screenshot(titan);
    const [low, high] = [picture.at(0, 1 / 1.18), picture.at(0, 1.085 / 1.18)];
    expect(low[0]).to.be.above(low[2] + 50);
    expect(high[2]).to.be.above(high[0] + 30);
  });

  it('is not the default of an invented world, which can ask for it', async () => {
    const planet = await show({ texture: await plainMap(128) });
    const usual = await screenshot(planet);
    expect(difference(await look(planet, { atmosphere: 'halo' }), usual)).to.equal(0);
    expect(difference(await look(planet, { atmosphere: 'physical' }), usual)).to.be.above(1);
  });
});
