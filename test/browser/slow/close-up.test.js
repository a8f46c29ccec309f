import { expect } from 'chai';
import { collection, arc, polygon, box, showData } from '../support/features.js';
import { onEachBackend, show, UNLIT, until } from '../support/page.js';
import { expectColor, largest, look, mean, screenshot } from '../support/pixels.js';
import { calls } from '../support/spies.js';

const ATLAS = {
  ...UNLIT,
  preset: 'atlas',
  size: 200,
  'sea-color': '#000',
  'land-color': '#fff',
  'border-color': '#0000',
  spin: 0,
};
const outlinesFetched = () => calls.fetches.splice(0).flatMap((url) => /outlines\/.*|countries-.*/.exec(url) ?? []);

function colorAt(picture, planet, ...place) {
  const { x, y } = planet.project(...place);
  return picture.rgb(x, y);
}

onEachBackend('close up', (backend) => {
  it('the outlines are those of 1:10m, fetched by the cell, with lakes and with no crack between cells', async () => {
    outlinesFetched();
    const planet = await show({ backend, ...ATLAS, latitude: 36.4, longitude: 25.42, zoom: 200 });
    expect(outlinesFetched()).to.have.members(['countries-110m.json', 'outlines/13-8.json']);
    // Santorini, and the sea in its caldera.
    const island = await screenshot(planet);
    expectColor(colorAt(island, planet, 36.38, 25.455), [255, 255, 255]);
    expectColor(colorAt(island, planet, 36.44, 25.395), [0, 0, 0]);
    const { x, y } = planet.project(36.38, 25.455);
    expect(planet.featureAt(x, y).properties.code).to.equal('GR');
    expectColor((await look(planet, { latitude: 46.45, longitude: 6.55 })).at(0, 0), [0, 0, 0]);

    const translucent = { highlight: 'RU', 'highlight-color': '#0008' };
    for (const [latitude, longitude, zoom] of [
      [60, 105, 40],
      [60, 97.3, 3000],
      [67.5, 180, 400],
    ]) {
      const picture = await look(planet, { ...translucent, latitude, longitude, zoom });
      const levels = picture.collect((across, down) => Math.abs(picture.rgb(across, down)[0] - 119));
      expect(largest(levels), `${latitude}, ${longitude}`).to.be.below(3);
    }
  });

  it('a view that is dragged to other cells gets them', async () => {
    const planet = await show({ backend, ...ATLAS, size: 64, latitude: -2, longitude: 14, zoom: 300 });
    outlinesFetched();
    await planet.turnTo(-2, 40, { duration: 300 });
    await until(() => outlinesFetched().includes('outlines/14-5.json'));
  });

  it('dots keep their size', async () => {
    const planet = await show({ backend, ...ATLAS, preset: 'dots', latitude: 20, longitude: 10 });
    for (const zoom of [6, 300, 9000]) {
      const picture = await look(planet, { zoom });
      const isLit = (x, y) => picture.rgb(x, y)[0] > 128;
      expect(mean(picture.collect((x, y) => Number(isLit(x, y)))), `cover at ${zoom}`).to.be.within(0.15, 0.35);
      const dots = picture.collect((x, y) => Number(isLit(x, y) && !isLit(x - 1, y)));
      expect(mean(dots), `edges at ${zoom}`).to.be.within(0.025, 0.1);
    }
  });

  it('a shape keeps to its parallel, and an arc ends on its place', async () => {
    const place = [-101.37, 49];
    const data = collection(polygon([box(-110, 45, -95, 49)], { fill: '#00f', 'fill-opacity': 1, 'stroke-width': 0 }));
    const view = { ...UNLIT, backend, palette: 'black black', size: 200, zoom: 16_384, 'arc-flow': 0, 'arc-height': 0 };
    const planet = await showData({ ...view, longitude: place[0], latitude: place[1] }, data);
    const edge = await screenshot(planet);
    expect([98, 101].map((y) => edge.rgb(100, y)[2] > 128)).to.eql([false, true]);
    planet.data = arc([-30, 10], place, { color: '#f00', size: 3 });
    const picture = await look(planet);
    const reds = picture.collect((x, y) =>
      picture.rgb(x, y)[0] > 128 ? Math.hypot(x + 0.5 - 100, y + 0.5 - 100) : Infinity,
    );
    expect(Math.min(...reds)).to.be.below(1.5);
    expect(picture.rgb(96, 100)[0]).to.be.below(128);
  });
});
