import { expect } from 'chai';
import { box, collection, PLAIN, polygon, showLayers } from '../support/features.js';
import { ask, canvasOf, onEachBackend, show, stage, until } from '../support/page.js';
import { look, mean, screenshot } from '../support/pixels.js';

onEachBackend('a light page', (backend) => {
  it('lights the soft shade of a white globe, and tints it blue', async () => {
    const white = { preset: 'atlas', 'sea-color': '#fff', 'land-color': '#fff', 'border-color': '#0000' };
    const planet = await show({ backend, ...white, 'halo-size': 0, longitude: -20, latitude: 10 });
    const shadeOf = async () => (await look(planet)).at(0.85, -0.2);
    const onDark = await shadeOf();
    stage.style.cssText = 'background:#fff;color:#222';
    const onLight = await shadeOf();
    expect(onDark[2] - onDark[0]).to.be.closeTo(0, 1);
    expect(mean(onLight) - mean(onDark)).to.be.above(20);
    expect(onLight[2] - onLight[0]).to.be.within(6, 30);
  });
});

onEachBackend('the outlines of small regions', (backend) => {
  it('thin out so that their colour shows, and come back with the zoom', async () => {
    const cells = Array.from({ length: 400 }, (_, index) => {
      const [west, south] = [2 * (index % 20) - 20, 2 * Math.floor(index / 20) - 20];
      const style = { fill: '#f00', 'fill-opacity': 1, stroke: '#fff', 'stroke-width': 1 };
      return polygon([box(west, south, west + 2, south + 2)], style);
    });
    const planet = await showLayers({ backend, ...PLAIN }, { data: collection(...cells) });
    const greensOf = (picture) =>
      picture.collect(
        (x, y) => picture.rgb(x, y)[1],
        (x, y) => Math.hypot(x, y) < 0.2,
      );
    expect(mean(greensOf(await screenshot(planet)))).to.be.below(30);
    expect(Math.max(...greensOf(await look(planet, { zoom: 16 })))).to.be.above(180);
  });
});

describe('a screen with a pixel ratio of 3', () => {
  after(() => ask('pixelRatio', 1));

  it('gets 2 while the planet moves, and 3 at rest or with quality="full"', async () => {
    await ask('pixelRatio', 3);
    const planet = await show({ ...PLAIN, size: 40, spin: 30, quality: 'auto' });
    expect(canvasOf(planet).width).to.equal(120);
    const widths = new Set();
    planet.addEventListener('frame', () => planet.time > 0 && widths.add(canvasOf(planet).width));
    planet.paused = false;
    await until(() => widths.size > 0);
    expect(Math.max(...widths)).to.equal(80);
    planet.paused = true;
    await until(() => canvasOf(planet).width === 120);
    widths.clear();
    Object.assign(planet, { quality: 'full', paused: false });
    await until(() => widths.size > 0);
    expect([...widths]).to.eql([120]);
  });
});
