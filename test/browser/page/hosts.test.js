import { expect } from 'chai';
import { ParameterStore } from '../../../src/spec/parameter-store.ts';
import { add, canvasOf, claim, show, stage, UNLIT, until } from '../support/page.js';
import { expectColor, look, paintMap, plainMap, screenshot } from '../support/pixels.js';

// What the page around a planet does to it.

const white = await plainMap(255);
const PLAIN = { ...UNLIT, texture: white };

describe('a poster inside something else', () => {
  const wrappings = {
    'a <picture> in the slot': (src) =>
      `<picture slot="poster"><source srcset="${src}"><img src="${src}" width="900" height="450"></picture>`,
    'an optimiser’s <picture>': (src) =>
      `<picture><source srcset="${src}"><img slot="poster" src="${src}" width="900" height="450"></picture>`,
    'an editor’s paragraph': (src) => `Stray text<p><img slot="poster" src="${src}"></p>`,
  };
  for (const [name, markup] of Object.entries(wrappings)) {
    it(`shows fitted in ${name}, until the picture comes`, async () => {
      const planet = add({ ...UNLIT, texture: '/trouble/never', style: 'color:white' });
      planet.innerHTML = markup((await paintMap(900, 450, (u) => (u < 0.5 ? [255, 0, 0] : [0, 255, 0]))).url);
      await until(async () => (await screenshot(planet)).at(0.9, 0.4)[1] === 255);
      const picture = await screenshot(planet);
      expectColor(picture.at(-0.9, -0.4), [255, 0, 0]);
      expect(picture.meanBrightness((x, y) => Math.abs(y) > 0.55)).to.equal(0);
      expectColor((await look(planet, { texture: white })).at(0.97, 0.4), [0, 0, 0]);
    });
  }
});

describe('the page’s CSS', () => {
  it('gets a sharp planet under a transform, also one that comes later', async () => {
    stage.style.cssText = 'transform:scale(3);transform-origin:0 0';
    const planet = await show({ ...PLAIN, size: 50 });
    expect(canvasOf(planet).width).to.equal(150);
    for (const [scale, width] of [
      [2, 100],
      [1.05, 50],
      [4, 200],
      [0.1, 50],
    ]) {
      stage.style.transform = `scale(${scale})`;
      await until(() => canvasOf(planet).width === width, 5);
    }
  });

  it('may let a sized planet be wider than its parent', async () => {
    stage.style.width = '300px';
    expect((await show({ ...PLAIN, size: 600, style: 'max-width:none' })).offsetWidth).to.equal(600);
  });

  it('may give a colour any alpha, which is ignored', async () => {
    const planet = await show({
      texture: white,
      ambient: 0,
      'halo-size': 0,
      'light-azimuth': 0,
      'light-elevation': 0,
      size: 33,
    });
    for (const css of ['#66339900', '#66339902', 'rgb(102 51 153 / 0)', 'oklch(0.44027 0.1603 303.37 / 0%)'])
      expectColor((await look(planet, { 'light-color': css })).at(0, 0), [102, 51, 153]);
  });
});

describe('numbers and switches', () => {
  function read(name, input) {
    const settings = new ParameterStore();
    settings.set(name, input);
    return settings.values[name];
  }

  const meant = [
    ['size', '1200px', ['1,200', '1.200', '1 200', '1,200px', '1’200']],
    ['size', '1.200em', ['1,200em']],
    ['time', 86400.5, ['86,400.5', '86.400,5', '86 400,5 s']],
    ['time', 1_234_567, ['1,234,567', '1.234.567']],
    ['time', 1.5, ['1.500', '1,50']],
    ['tilt', 23.439, ['23,439']],
    ['ambient', 1.125, ['1,125']],
    ['latitude', -33.9, ['-33.9 S', 'S 33.9', 's33,9°', '33°54′S', `33° 54' 0" S`, '−33°54’']],
    ['longitude', -74.006, ['-74,006 W', 'W74.006']],
    ['paused', false, ['none', 'None', 'undefined', 'null']],
  ];
  for (const [name, value, inputs] of meant) {
    it(`are read as meant: ${name} ${value}`, () => {
      for (const input of inputs) {
        if (typeof value === 'number') expect(read(name, input), input).to.be.closeTo(value, 1e-9);
        else expect(read(name, input), input).to.equal(value);
      }
      expect(claim('warn')).to.eql([]);
    });
  }

  it('get a warning with both readings where they are ambiguous', () => {
    expect(read('time', '86,400')).to.equal(86.4);
    expect(claim('warn'))
      .to.have.length(1)
      .and.match(/time="86,400" as 86.4: that could mean 86.4 or 86400/);
  });
});
