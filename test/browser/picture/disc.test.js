import { expect } from 'chai';
import { expectedColor } from '../support/formulas.js';
import { onEachBackend, show, stage, UNLIT } from '../support/page.js';
import {
  canvasPixels,
  difference,
  distance,
  expectColor,
  landmarks,
  largest,
  look,
  mean,
  paintMap,
  plainMap,
  screenshot,
  within,
} from '../support/pixels.js';

const SIZE = 200;
const LIT = { ambient: 0.1, 'light-azimuth': 40, 'light-elevation': 25, 'halo-size': 0 };

const equirect = await paintMap(512, 256, landmarks);
const tile = await paintMap(256, 256, landmarks);
const bumps = await paintMap(512, 256, (u, v) => [
  128 + 60 * Math.sin(12 * Math.PI * u),
  128 + 60 * Math.sin(9 * Math.PI * v),
  225,
]);
const white = await plainMap(255);

/** How far each pixel of the screen is from the formulas, out of 255. */
async function errorsOf(backend, color, values, { normal, where = within(1 - 2 / SIZE) } = {}) {
  const planet = await show({ backend, size: SIZE, texture: color.url, 'normal-map': normal?.url ?? null, ...values });
  const picture = await screenshot(planet);
  const maps = { color: color.pixels, normal: normal?.pixels };
  const expected = (x, y) => expectedColor((2 * x + 1) / SIZE - 1, 1 - (2 * y + 1) / SIZE, values, maps);
  return picture.collect((x, y) => distance(picture.rgb(x, y), expected(x, y)), where);
}

onEachBackend('the disc', (backend) => {
  const cases = {
    'an upright map': [equirect, UNLIT],
    'tilt, latitude and longitude': [equirect, { ...UNLIT, tilt: 23.4, latitude: 35, longitude: -70 }],
    'the south pole': [equirect, { ...UNLIT, tilt: -120, latitude: -90 }],
    'spin after 30 days': [equirect, { ...UNLIT, spin: 7.3, time: 2_592_001.5 }],
    'a fractional scale past a full turn': [equirect, { ...UNLIT, 'texture-scale': 1.3, longitude: 400, latitude: 20 }],
    'Lambert light': [equirect, { ...LIT, tilt: 10, latitude: -30 }],
    'a coloured crescent': [
      equirect,
      { ...LIT, 'light-azimuth': -125, 'light-color': '#ffc080', 'light-intensity': 1.6 },
    ],
    'a tile': [tile, UNLIT],
    'a lit tile at scale 0.7': [tile, { ...LIT, 'texture-scale': 0.7, tilt: -30, latitude: 25, time: 11 }],
    'a pinched tile': [tile, { ...UNLIT, pinch: 1, 'texture-scale': 1.5, latitude: 30 }],
    'a square map told to be equirect': [tile, { ...UNLIT, mapping: 'equirect', latitude: 40 }],
    'a wide map told to be a tile': [equirect, { ...UNLIT, mapping: 'tile', 'texture-scale': 2 }],
    'OpenGL normals': [equirect, { ...LIT, tilt: 40, latitude: 60 }, { normal: bumps }],
    'strong DirectX normals': [
      equirect,
      { ...LIT, 'normal-convention': 'directx', 'normal-scale': 2 },
      { normal: bumps },
    ],
  };
  for (const [name, [map, values, options]] of Object.entries(cases)) {
    it(`follows the formulas with ${name}`, async () => {
      expect(mean(await errorsOf(backend, map, values, options))).to.be.below(2);
    });
  }

  it('shows a colour exactly when unlit', async () => {
    const planet = await show({ backend, ...UNLIT, texture: await plainMap([12, 130, 241]) });
    expectColor((await screenshot(planet)).at(0.3, 0.4), [12, 130, 241], 0);
  });

  for (const tilt of [0, 30]) {
    it(`has no line along the seam with a pole tipped toward the viewer, at tilt ${tilt}`, async () => {
      // The far meridian runs from the pole straight up to the limb. A wrong mip level would paint it the map's mean.
      const angle = (tilt * Math.PI) / 180;
      const where = (x, y) =>
        Math.abs(x * Math.cos(angle) - y * Math.sin(angle)) < 0.04 && y > 0.4 && Math.hypot(x, y) < 0.93;
      const errors = await errorsOf(backend, equirect, { ...UNLIT, tilt, latitude: 75, longitude: 100 }, { where });
      expect(largest(errors)).to.be.below(4);
    });
  }

  it('does not bleed one pole into the other', async () => {
    const { url } = await paintMap(256, 128, (u, v) => (v > 0.5 ? [255, 0, 0] : [0, 0, 255]));
    const picture = await look(await show({ backend, ...UNLIT, size: 101, texture: url, latitude: 90 }));
    expect(largest(picture.collect((x, y) => picture.rgb(x, y)[2], within(0.2)))).to.be.below(3);
  });

  it('lights a north-pointing normal from the north, in both conventions', async () => {
    const values = { backend, texture: white, ambient: 0, 'halo-size': 0, 'light-azimuth': 0 };
    const planet = await show({ ...values, 'normal-map': await plainMap([128, 218, 218]) });
    const centre = async (attributes) => (await look(planet, attributes)).brightness(0, 0);
    expect(await centre({ 'light-elevation': 45 })).to.be.above(252);
    expect(await centre({ 'light-elevation': -50 })).to.be.below(3);
    expect(await centre({ 'normal-convention': 'directx' })).to.be.above(250);
    // Leaning right, north is where the light at azimuth 45 comes from.
    expect(
      await centre({ 'normal-convention': null, tilt: 90, 'light-elevation': 0, 'light-azimuth': 45 }),
    ).to.be.above(252);
  });

  for (const size of [24, 301]) {
    it(`antialiases its edge over one pixel at ${size} px`, async () => {
      const picture = await screenshot(await show({ backend, ...UNLIT, size, texture: white }));
      const radiusAt = (x, y) => Math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2);
      const errors = picture.collect((x, y) =>
        Math.abs(picture.rgb(x, y)[0] - 255 * Math.min(Math.max(size / 2 - radiusAt(x, y) + 0.5, 0), 1)),
      );
      expect(largest(errors)).to.be.below(4);
    });
  }

  it('fills its box when it is zoomed, and is the same planet again afterwards', async () => {
    // A large, whole planet is drawn on a polygon, and a cropped one on a quad.
    const planet = await show({ backend, ...UNLIT, size: 300, texture: white });
    const whole = await screenshot(planet);
    expectColor((await look(planet, { zoom: 2 })).rgb(1, 1), [255, 255, 255]);
    expect(difference(whole, await look(planet, { zoom: 1 }))).to.equal(0);
  });

  describe('polar patch', () => {
    it('covers both poles as far as polar-size, with a ragged edge', async () => {
      const planet = await show({
        backend,
        ...UNLIT,
        texture: await plainMap(0),
        'polar-size': 30,
        'polar-color': 'rgb(0 200 100)',
      });
      for (const latitude of [90, -90]) {
        const picture = await look(planet, { latitude });
        expectColor(picture.at(0.2, 0.1), [0, 200, 100]);
        expectColor(picture.at(0.7, 0), [0, 0, 0]);
        const atEdge = picture.collect(
          (x, y) => picture.rgb(x, y)[1],
          (x, y) => Math.abs(Math.hypot(x, y) - 0.5) < 0.01,
        );
        expect(largest(atEdge) - Math.min(...atEdge)).to.be.above(150);
      }
    });

    for (const latitude of [90, -90]) {
      it(`turns with the ground at latitude ${latitude}`, async () => {
        const values = {
          backend,
          ...UNLIT,
          texture: equirect.url,
          'polar-texture': tile.url,
          'polar-size': 40,
          latitude,
          spin: 10,
        };
        const planet = await show(values);
        const before = await screenshot(planet);
        const spun = await look(planet, { time: 5 });
        // Seen down the axis, spin and roll are the same turn, for the patch as for the ground around it.
        const rolled = await look(planet, { time: 0, tilt: -50 * Math.sign(latitude) });
        expect(difference(spun, before, within(0.4))).to.be.above(15);
        expect(difference(spun, rolled, within(0.4))).to.be.below(1);
        expect(difference(spun, rolled, within(0.95))).to.be.below(1);
      });
    }
  });

  describe('air', () => {
    const AIR = {
      backend,
      size: 200,
      texture: white,
      'halo-size': 0.25,
      'halo-color': '#6ab0ff',
      'light-elevation': 0,
      ambient: 0,
    };
    const inHalo = (x, y) => Math.hypot(x, y) > 0.81;

    it('is clear at the canvas edge, however strong or small', async () => {
      for (const values of [
        {},
        { 'halo-intensity': 4, 'light-intensity': 5, 'light-azimuth': 180 },
        { size: 32, 'halo-size': 0.1 },
      ]) {
        const picture = canvasPixels(await show({ ...AIR, 'light-azimuth': 0, ...values }));
        const isOutermost = (x, y) =>
          Math.max(Math.abs(x), Math.abs(y)) > 1 - 2 / picture.width || Math.hypot(x, y) > 1;
        expect(largest(picture.collect((x, y) => picture.rgba(x, y)[3], isOutermost))).to.equal(0);
        expect(picture.rgba(picture.width / 2, picture.height / 2)[3]).to.equal(255);
      }
    });

    it('has no fringe on white, and lies over any page as plain alpha', async () => {
      const planet = await show({ ...AIR, 'light-azimuth': -50 });
      const over = (background) => ((stage.style.background = background), screenshot(planet));
      const [black, grey, paper] = [await over('#000'), await over('#808080'), await over('#fff')];
      expect(black.at(-0.82, 0)[2]).to.be.above(100);
      expect(paper.at(-0.82, 0)[0]).to.be.below(225);
      // A dark fringe would pull all three channels down.
      expect(Math.min(...paper.collect((x, y) => largest(paper.rgb(x, y)), inHalo))).to.be.at.least(253);
      const between = (x, y) => black.rgb(x, y).map((dark, channel) => (dark + paper.rgb(x, y)[channel]) / 2);
      expect(largest(grey.collect((x, y) => distance(grey.rgb(x, y), between(x, y))))).to.be.below(2);

      const checked = await over('repeating-conic-gradient(#000 0 25%, #fff 0 50%) 0 0 / 20px 20px');
      const nearest = (x, y) =>
        Math.min(...[black, paper].map((plain) => distance(checked.rgb(x, y), plain.rgb(x, y))));
      expect(largest(checked.collect(nearest))).to.be.below(2);
    });

    it('hazes the limb more than the centre, and not at all at size 0', async () => {
      const planet = await show({ ...AIR, texture: await plainMap(0), 'light-azimuth': 0 });
      const hazy = await screenshot(planet);
      expect(hazy.at(0.77, 0)[2]).to.be.above(hazy.at(0, 0)[2] + 20);
      expect((await look(planet, { 'halo-size': 0 })).meanBrightness()).to.equal(0);
    });

    it('reddens toward the terminator by halo-absorption', async () => {
      const planet = await show({ ...AIR, 'light-azimuth': 90, 'halo-absorption': 0 });
      const [clearRed, , clearBlue] = (await screenshot(planet)).at(0, 0.805);
      const dusty = await look(planet, { 'halo-absorption': 1 });
      expect(clearBlue).to.be.above(clearRed + 15);
      expect(dusty.at(0, 0.805)[0]).to.be.above(dusty.at(0, 0.805)[2] + 15);
      expect(dusty.at(0.82, 0)[2]).to.be.above(dusty.at(0.82, 0)[0] + 15);
    });

    it('keeps a glowing rim when backlit', async () => {
      const picture = await screenshot(await show({ ...AIR, 'light-azimuth': 180 }));
      expect(picture.brightness(0, 0)).to.be.below(2);
      for (const [x, y] of [
        [0.81, 0],
        [0, -0.81],
        [-0.57, 0.57],
      ])
        expect(picture.brightness(x, y)).to.be.above(100);
    });
  });
});
