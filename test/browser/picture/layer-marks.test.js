import { expect } from 'chai';
import {
  box,
  collection,
  FRAMED,
  GROUND,
  line,
  PLAIN,
  polygon,
  positions,
  showLayers,
  spotOf,
  optionsOf,
} from '../support/features.js';
import { ask, claim, onEachBackend, set } from '../support/page.js';
import { difference, expectColor, look, Picture, screenshot } from '../support/pixels.js';
import { resources } from '../support/spies.js';
import { fileOf } from '../support/stand-ins.js';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const ATLAS = { preset: 'atlas', size: 240, spin: 0, latitude: 10, longitude: 15 };
const [ALGERIA, CHAD, BRAZIL] = positions(3, 27, 19, 15, -48, -8);
const BARE = { legend: 'none', palette: '#00f #f00' };

const colorAt = (picture, planet, ...where) => picture.rgb(...spotOf(planet, ...where).pixel);
const pickAt = (planet, ...where) => planet.featureAt(...spotOf(planet, ...where).client);
const areaOf = (picture, isOwn) => picture.collect((x, y) => isOwn(picture.rgb(x, y))).filter(Boolean).length;
const isRed = ([red, green]) => red > 90 && red > 2 * green;

onEachBackend('a layer', (backend) => {
  it('draws all of a file that takes several batches, and then all of the file that replaces it', async () => {
    const hidden = (count, make) => Array.from({ length: count }, (_, index) => make(-170 + index / 1e5, -10));
    const zigzag = hidden(140_000, (east, north) => [east, north]);
    const far = { type: 'Feature', properties: {}, geometry: { type: 'MultiPoint', coordinates: zigzag } };
    const spot = (coordinates, color) => ({
      type: 'Feature',
      properties: { 'marker-color': color, 'marker-size': 2 },
      geometry: { type: 'MultiPoint', coordinates },
    });
    const stroke = (coordinates, color) => line(coordinates, { stroke: color, 'stroke-width': 8 });
    const around = ([east, north]) => [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [east + x / 2, north + y / 2]));
    const contentOf = (color) =>
      collection(
        far,
        stroke(zigzag, '#00f'),
        stroke(
          [
            [15, 15],
            [23, 15],
          ],
          color,
        ),
        spot(around([3, 27]), color),
      );
    const planet = await showLayers({ backend, ...ATLAS }, { 'size-range': 2 });
    for (const [css, color] of [
      ['#f00', RED],
      ['#0f0', GREEN],
    ]) {
      await Object.assign(planet.layers[0], { data: contentOf(css) }).rendered();
      const picture = await screenshot(planet);
      for (const place of [ALGERIA, CHAD]) expectColor(colorAt(picture, planet, place), color, 30);
    }
  });

  it('gives a country the colour that its legend has at its value, by night and at the limb too', async () => {
    const src = fileOf('country,Share\nAlgeria,20\nChad,60\nBrazil,40\nJapan,0\nFiji,80');
    const planet = await showLayers({ backend, ...ATLAS, size: 320, 'light-azimuth': 110, ambient: 0 }, { src });
    const picture = await screenshot(planet);
    const { shadowRoot } = planet.layers[0];
    const [ramp, origin] = [shadowRoot.querySelector('.ramp').getBoundingClientRect(), planet.getBoundingClientRect()];
    for (const [place, text] of [
      [ALGERIA, '20'],
      [CHAD, '60'],
      [BRAZIL, '40'],
    ]) {
      const tick = [...shadowRoot.querySelectorAll('[part=legend-item]')]
        .find(({ textContent }) => textContent === text)
        .getBoundingClientRect();
      expectColor(
        colorAt(picture, planet, place),
        picture.rgb(tick.x + tick.width / 2 - origin.x, ramp.y + ramp.height / 2 - origin.y),
        4,
      );
      expect(pickAt(planet, place)).to.include({ kind: 'country', value: Number(text), layer: planet.layers[0] });
    }
  });

  it('shows another year with no new buffer, for countries and for points', async () => {
    const regions = { ...BARE, src: fileOf('country,2020,2021\nAlgeria,0,9\nChad,9,') };
    const points = { ...BARE, 'size-range': 14, src: fileOf('lat,lon,2020,2021\n-10,-10,9,0\n-25,0,0,') };
    const planet = await showLayers(
      { backend, ...ATLAS, ...FRAMED, 'sea-color': '#000', 'land-color': '#0f0' },
      regions,
      points,
    );
    const places = [ALGERIA, CHAD, [-10, -10], [0, -25]];
    async function expectYear(at, colors, values) {
      for (const layer of planet.layers) layer.at = at;
      const picture = await look(planet);
      places.forEach((place, index) => expectColor(colorAt(picture, planet, place), colors[index]));
      expect(places.map((place) => pickAt(planet, place)?.value)).to.eql(values);
    }
    await expectYear(null, [RED, GREEN, BLUE, [0, 0, 0]], [9, undefined, 0, undefined]);
    const held = [...resources.keys()];
    await expectYear('2020', [BLUE, RED, RED, BLUE], [0, 9, 9, 0]);
    expect([...resources.keys()].filter((each) => !held.includes(each))).to.have.length(0);
  });

  for (const preset of ['atlas', 'dots']) {
    it(`shows the smallest countries on a small ${preset} globe, where they can be picked`, async () => {
      const places = { TV: [179.2, -8.5], GI: [-5.35, 36.13], SG: [103.8, 1.36], RE: [55.5, -21.1] };
      const planet = await showLayers(
        { backend, ...ATLAS, preset, size: 120 },
        { color: '#f00', src: fileOf(`iso\n${Object.keys(places).join('\n')}`) },
      );
      for (const [code, [longitude, latitude]] of Object.entries(places)) {
        const picture = await look(planet, { longitude, latitude });
        expectColor(colorAt(picture, planet, [longitude, latitude]), RED, 30);
        expect(pickAt(planet, [longitude, latitude]).properties.code).to.equal(code);
      }
    });
  }

  it('sizes points by area, lays the small over the large, and picks them where they are drawn', async () => {
    const data = [
      { name: 'Small', lat: 1, lon: 6, n: 25, color: '#0f0' },
      { name: 'Large', lat: 1, lon: 1, n: 400, color: '#f00' },
    ];
    const planet = await showLayers(
      { backend, ...PLAIN },
      { data, legend: 'none', 'size-by': 'n', 'size-range': '2 60' },
    );
    const picture = await screenshot(planet);
    const small = areaOf(picture, ([red, green]) => green > 70 && green > 1.2 * red);
    expect(small).to.be.closeTo(Math.PI * 7.5 ** 2, 30);
    expect(small + areaOf(picture, ([red, green]) => red > 70 && red >= green)).to.be.closeTo(Math.PI * 30 ** 2, 130);
    expect(
      [
        [6, 1],
        [-22, 1],
        [-33, 1],
      ].map((place) => pickAt(planet, place)?.properties.name),
    ).to.eql(['Small', 'Large', undefined]);
  });

  it('raises bars by their value, and hides what is behind the globe', async () => {
    const data = [
      { lat: 0, lon: 90, n: 8 },
      { lat: 0, lon: -90, n: 4 },
      { lat: 30, lon: 160, n: 8 },
    ];
    const planet = await showLayers(
      { backend, ...PLAIN },
      { data, legend: 'none', mark: 'bar', color: '#f00', 'size-range': '0 14' },
    );
    const picture = await screenshot(planet);
    const row = Array.from({ length: picture.width }, (_, x) => isRed(picture.rgb(x, picture.height / 2)));
    const [left, right] = [row.slice(0, 80), row.slice(80)].map((half) => half.filter(Boolean).length);
    expect(right - left).to.be.closeTo(7, 1.1);
    expect(pickAt(planet, [90, 0], 0.2).value).to.equal(8);
    expect(pickAt(planet, [-90, 0], 0.25)).to.equal(null);
    expectColor(colorAt(picture, planet, [160, 30]), GROUND);
  });

  it('gives a bar the same length well inside the disc as at its limb', async () => {
    const data = [90, -20].map((lon) => ({ lat: 0, lon, n: 8 }));
    const planet = await showLayers(
      { backend, ...PLAIN },
      { data, legend: 'none', mark: 'bar', color: '#f00', 'size-range': '0 12' },
    );
    const picture = await screenshot(planet);
    const row = Array.from({ length: picture.width }, (_, x) => isRed(picture.rgb(x, picture.height / 2)));
    const [left, right] = [row.slice(0, 80), row.slice(80)].map((half) => half.filter(Boolean).length);
    expect(left).to.be.closeTo(right, 1.1).and.above(11);
    expect(pickAt(planet, [-31, 0]).value).to.equal(8);
  });

  it('draws heat where points crowd, or weigh most', async () => {
    const crowd = Array.from({ length: 40 }, (_, index) => ({ lat: 20 + (index % 5) / 5, lon: -30, w: 1 }));
    const planet = await showLayers(
      { backend, ...PLAIN },
      { ...BARE, mark: 'heat', data: [...crowd, { name: 'Lone', lat: -20, lon: 30, w: 4000 }] },
    );
    const places = positions(-30, 20.4, 30, -20, 0, 0);
    const [hot, lone, cold] = places.map(
      (
        (picture) => (place) =>
          colorAt(picture, planet, place)
      )(await screenshot(planet)),
    );
    expectColor(hot, RED, 25);
    expect(lone[2]).to.be.above(lone[0] + 60);
    expectColor(cold, GROUND);
    expect(places.map((place) => pickAt(planet, place)?.kind)).to.eql(['point', 'point', undefined]);
    set(planet.layers[0], { 'size-by': 'w' });
    expectColor(colorAt(await look(planet), planet, places[1]), RED, 25);
  });

  it('gives lines and arcs their width and colour by value', async () => {
    const data = collection(
      line(positions(-40, 30, 0, 30, 40, 30), { n: 8 }),
      line(positions(-40, -30, 0, -30, 40, -30), { n: 4 }),
      line(positions(-40, 0, 40, 0), { n: 8 }),
    );
    const planet = await showLayers(
      { backend, ...PLAIN, 'arc-flow': null },
      { ...BARE, data, 'color-by': 'n', 'size-by': 'n', 'size-range': '1 8', mark: 'arc' },
    );
    const picture = await screenshot(planet);
    const column = Array.from({ length: picture.height }, (_, y) => picture.rgb(80, y));
    expect([0, 2].map((channel) => column.filter((rgb) => rgb[channel] > 147).length)).to.eql([16, 4]);
    expect(positions(0, 30, 0, 0, 0, -30).map((place) => pickAt(planet, place).kind)).to.eql(['path', 'arc', 'path']);
  });

  it('fills the author’s shapes, and those with no value in missing-color', async () => {
    const shapes = fileOf(
      JSON.stringify(
        collection(
          ...[-45, -15, 15].map((west, id) => polygon([box(west, -20, west + 30, 20)], { id, name: `Zone ${id}` })),
        ),
      ),
    );
    const planet = await showLayers(
      { backend, ...PLAIN },
      { ...BARE, shapes, 'missing-color': '#0f0', src: fileOf('id,rate\n00,1\n01,2') },
    );
    const picture = await screenshot(planet);
    [BLUE, RED, GREEN].forEach((color, index) => expectColor(colorAt(picture, planet, [30 * index - 30, 0]), color));
    expect(pickAt(planet, [0, 0])).to.deep.include({
      kind: 'polygon',
      value: 2,
      properties: { id: '01', rate: '2', name: 'Zone 1' },
    });
  });

  it('lies over the one before it, until it is hidden or moved, and is in toBlob()', async () => {
    const dot = (color, size) => ({ color, 'size-range': size, data: [{ lat: 1, lon: 1, color }] });
    const planet = await showLayers({ backend, ...PLAIN }, dot('#f00', 30), dot('#00f', 20));
    const [first, second] = planet.layers;
    const expectTop = async (color, layer) => {
      expectColor((await look(planet)).at(0, 0), color);
      expect(pickAt(planet, [1, 1]).layer).to.equal(layer);
    };
    await expectTop(BLUE, second);
    expectColor((await Picture.of(await planet.toBlob({ width: 80 }))).at(0, 0), BLUE);
    second.hidden = true;
    await expectTop(RED, first);
    second.hidden = false;
    await expectTop(BLUE, second);
    planet.append(first);
    await expectTop(RED, first);
    first.opacity = 0;
    expectColor((await look(planet)).at(0, 0), BLUE);
  });

  it('looks as the planet’s data does', async () => {
    const src = fileOf('lat,lon,color,size\n10,20,red,9\n-5,-30,,');
    const planet = await showLayers({ backend, ...PLAIN }, { src });
    const asLayer = await screenshot(planet);
    planet.layers[0].remove();
    expect(difference(asLayer, await look(planet))).to.be.above(0.2);
    expect(difference(asLayer, await look(planet, { data: src }))).to.equal(0);
  });

  it('names both features at one place', async () => {
    const planet = await showLayers(
      { backend, ...PLAIN },
      { src: fileOf('name,lat,lon\nFirst floor,5,5\nSecond floor,5,5\nLost,0,0') },
    );
    await ask('mouse', ['move', ...spotOf(planet, [5, 5]).client]);
    expect(planet.shadowRoot.querySelector('[part=tooltip]').textContent).to.equal('Second floor\nFirst floor');
    await ask('mouse', ['move', 700, 500]);
    expect(optionsOf(planet)).to.eql(['First floor', 'Second floor', 'Lost']);
    expect(claim('warn'))
      .to.have.length(1)
      .and.match(/exactly 0, 0/);
  });
});
