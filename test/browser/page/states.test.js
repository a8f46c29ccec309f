import { expect } from 'chai';
import { addLayers, spotOf } from '../support/features.js';
import { UNLIT } from '../support/page.js';
import { expectColor, Picture } from '../support/pixels.js';

const ATLAS = { ...UNLIT, preset: 'atlas', size: 200, 'land-color': '#fff', 'sea-color': '#00f' };
const GERMAN = [
  { Land: 'Bayern', Quote: 4 },
  { Land: 'Niedersachsen', Quote: 6 },
];
const LAYER = { data: GERMAN, palette: '#f00, #f00', legend: 'none' };
const viewOf = ({ view }) => [view.latitude, view.longitude].map(Math.round);

describe('a table of states', () => {
  it('is framed from the first frame on, and has features with and without a row', async () => {
    const planet = addLayers({ ...ATLAS, projection: 'flat' }, LAYER);
    const zooms = [];
    planet.addEventListener('frame', () => zooms.push(planet.zoom));
    await planet.rendered();
    expect([viewOf(planet), Math.min(...zooms) > 20]).to.eql([[51, 10], true]);
    const found = [
      [11.5, 49],
      [9, 50.5],
    ].map((place) => planet.featureAt(...spotOf(planet, place).client));
    expect(found.map(({ kind, properties, value }) => [kind, properties.code, properties.name, value])).to.eql([
      ['region', 'DE-BY', 'Bayern', 4],
      ['region', 'DE-HE', 'Hessen', undefined],
    ]);

    planet.layers[0].data = [{ country: 'Peru', value: 1 }];
    await planet.rendered();
    expect([viewOf(planet), planet.zoom, planet.span]).to.eql([[0, 0], 1, null]);
  });

  it('stops the globe, and is framed in a picture that is taken at once', async () => {
    const planet = addLayers(ATLAS, LAYER);
    const picture = await Picture.of(await planet.toBlob());
    expect([viewOf(planet), planet.spin]).to.eql([[51, 10], 0]);
    expectColor(picture.at(0.15, -0.45), [255, 0, 0]);
  });

  it('has translucent land of one even colour around it', async () => {
    const planet = addLayers(
      { ...ATLAS, projection: 'flat', 'land-color': '#fff8', 'border-color': 'transparent' },
      { ...LAYER, opacity: 0 },
    );
    const picture = await Picture.of(await planet.toBlob());
    // Where two shapes overlapped, the red of the land would be near 200.
    const reds = picture.collect((x, y) => picture.rgb(x, y)[0]);
    expect(reds.filter((red) => Math.abs(red - 136) < 4).length / reds.length).to.be.above(0.7);
    expect(reds.filter((red) => red > 185).length / reds.length).to.be.below(0.005);
  });

  it('leaves the author’s view alone', async () => {
    const planet = addLayers({ ...ATLAS, longitude: 40, latitude: 30 }, LAYER);
    await planet.rendered();
    expect([viewOf(planet), planet.zoom]).to.eql([[30, 40], 1]);
  });
});
