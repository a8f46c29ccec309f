import { expect } from 'chai';
import { attributeOf, parameters } from '../../../src/spec/parameters.ts';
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

describe('a value that only the browser can judge', () => {
  for (const [name, input] of Object.entries({ haloColor: 'bluish', size: '1px;color:red' })) {
    it(`gives the default and one warning for ${name}="${input}"`, () => {
      const planet = document.createElement('flat-planet');
      planet[name] = input;
      planet[name] = input;
      expect(planet[name]).to.eql(parameters[name].default);
      const [warning, ...more] = claim('warn');
      expect(warning)
        .to.include(`${attributeOf(name)}="${input}"`)
        .and.include(parameters[name].accepts);
      expect(more).to.have.length(0);
    });
  }
});
