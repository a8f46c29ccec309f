import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { likeness } from 'flat-planet/likeness';
import { geoContains, geoOrthographic } from 'd3-geo';
import sharp from 'sharp';
import { feature } from 'topojson-client';
import atlas from 'world-atlas/countries-110m.json' with { type: 'json' };
import { serve } from '../tools/serve.js';
import { useBrowser, withoutGpu } from '../tools/visit.js';

const SIZE = 300;
const FLAT = {
  'sea-color': '#00f',
  'land-color': '#0f0',
  'border-color': '#0000',
  'halo-size': 0,
  ambient: 1,
  size: SIZE,
};
const attributesOf = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');
const csv = (rows) => `data:text/csv,${encodeURIComponent(rows.join('\n'))}`;

async function pixelsOf(image) {
  const { data, info } = await sharp(image).flatten().raw().toBuffer({ resolveWithObject: true });
  return (x, y) => [...data.subarray(3 * (Math.floor(y) * info.width + Math.floor(x))).subarray(0, 3)];
}

describe('a server’s likeness of the Earth', () => {
  const land = feature(atlas, atlas.objects.land);
  // From the Pacific, Eurasia lies around the point that is farthest away.
  for (const [latitude, longitude, tilt] of [
    [22, -10, 0],
    [-45, -110, 0],
    [90, 40, 0],
    [-70, 170, 50],
    [10, 180, -20],
  ])
    it(`has the coasts that d3 projects, from ${latitude}, ${longitude}`, async () => {
      const svg = likeness({ preset: 'atlas', ...FLAT, latitude, longitude, tilt });
      const at = await pixelsOf(
        Buffer.from(svg.replace('width="100%" height="100%"', `width="${SIZE}" height="${SIZE}"`)),
      );
      const { invert } = geoOrthographic()
        .rotate([-longitude, -latitude, -tilt])
        .scale(SIZE / 2)
        .translate([SIZE / 2, SIZE / 2]);
      const points = Array.from({ length: 400 }, (_, index) => [
        (index % 20) * 15 + 7.5,
        Math.floor(index / 20) * 15 + 7.5,
      ]).filter(([x, y]) => Math.hypot(x - SIZE / 2, y - SIZE / 2) < 0.49 * SIZE);
      const wrong = points.filter(([x, y]) => at(x, y)[1] > at(x, y)[2] !== geoContains(land, invert([x, y])));
      assert.ok(wrong.length <= 5, `${wrong.length} of ${points.length} points are wrong`);
    });
});

describe('a page with no GPU', () => {
  const visit = useBrowser();
  let server;
  before(async () => (server = await serve({ '/dist/': 'dist' })));
  after(() => server.close());

  async function open(attributes, inside, isThere) {
    const tag = `<flat-planet ${attributesOf({ preset: 'atlas', ...FLAT, latitude: 0, longitude: 0, ...attributes })}>${inside}</flat-planet>`;
    const page = await visit(
      server.page(`<body style="margin:0"><script type="module" src="/dist/flat-planet.js"></script>${tag}`),
      (own) => own.evaluateOnNewDocument(withoutGpu),
    );
    // waitForSelector() does not see what comes late to a shadow root.
    for (const selector of isThere)
      for (let tries = 0; !(await page.$(selector)); await sleep(100))
        assert.ok(++tries < 600, `there is no ${selector}`);
    page.colorAt = async (...place) => {
      const { x, y } = await page.$eval('flat-planet', (planet, own) => planet.project(...own), place);
      return (await pixelsOf(await page.screenshot()))(x, y);
    };
    return page;
  }

  it('shows highlights, layers at their time, legends and markers, each in its place', async () => {
    const years = csv(['country,year,value', 'Algeria,2000,0', 'Algeria,2001,9', 'Angola,2000,9', 'Angola,2001,0']);
    const points = csv(['lat,lon,color,size', '-30,-15,#f0f,14', '0,170,#f0f,14']);
    const page = await open(
      { highlight: 'Brazil', 'highlight-color': '#f00' },
      `<flat-planet-layer src="${years}" palette="black white"></flat-planet-layer><flat-planet-layer src="${points}"></flat-planet-layer>
      <b slot="marker" data-latitude="30" data-longitude="-40" data-label data-color="#ff0">Buoy</b>`,
      [
        'flat-planet >>> [fill="#ff00ffff"]',
        'flat-planet >>> [fill="#ffff00ff"]',
        'flat-planet >>> path[fill="#000000ff"]',
        'flat-planet >>> path[fill="#f00"]',
        'flat-planet-layer >>> [part~=legend]',
      ],
    );
    const expected = [
      [
        [-10, -52],
        [255, 0, 0],
      ],
      [
        [28, 2],
        [255, 255, 255],
      ],
      [
        [-12, 18],
        [0, 0, 0],
      ],
      [
        [15, 19],
        [0, 255, 0],
      ],
      [
        [-30, -15],
        [255, 0, 255],
      ],
      [
        [30, -40],
        [255, 255, 0],
      ],
    ];
    for (const [place, color] of expected) assert.deepEqual(await page.colorAt(...place), color, String(place));
    assert.equal((await page.$$('flat-planet >>> circle[fill="#ff00ffff"]')).length, 1, 'the far point is hidden');
    assert.equal(await page.$eval('b', (marker) => getComputedStyle(marker).visibility), 'visible');
    await page.$eval('flat-planet-layer', (layer) => ((layer.at = '2000'), layer.rendered().catch(() => {})));
    assert.deepEqual(await page.colorAt(28, 2), [0, 0, 0]);
  });

  const [SEA, LAND, RED, MAGENTA] = [
    [0, 0, 255],
    [0, 255, 0],
    [255, 0, 0],
    [255, 0, 255],
  ];

  async function expectColors(page, ...expected) {
    const at = await pixelsOf(await page.screenshot());
    for (const [place, color] of expected) {
      const { x, y } = await page.$eval('flat-planet', (planet, own) => planet.project(...own), place);
      assert.deepEqual(at(x, y), color, String(place));
    }
  }

  it('shows a flat map, cut at its edge, and jumps to the globe and back with the button', async () => {
    const page = await open(
      {
        projection: 'flat',
        size: 700,
        longitude: 125,
        highlight: 'Brazil',
        'highlight-color': '#f00',
        controls: 'projection',
      },
      `<flat-planet-layer legend="none" src="${csv(['lat,lon,color,size', '-30,-15,#f0f,14'])}"></flat-planet-layer>`,
      ['flat-planet >>> [fill="#ff00ffff"]', 'flat-planet >>> .marks path[fill="#f00"]'],
    );
    // The edge runs through Brazil. The globe hides all of that.
    const onMap = [
      [[-8, -62], RED],
      [[-10, -48], RED],
      [[-30, -15], MAGENTA],
      [[-25, 134], LAND],
      [[0, -140], SEA],
    ];
    await expectColors(page, ...onMap);
    async function press() {
      await page.click('flat-planet >>> [part=projection-button]');
      return page.$eval(
        'flat-planet',
        async (planet) => (await planet.updateComplete, planet.project(-8, -62).visible),
      );
    }
    assert.equal(await press(), false);
    await expectColors(page, [[-25, 134], LAND], [[-20, 90], SEA]);
    assert.equal(await press(), true);
    await expectColors(page, ...onMap);
  });

  it('shows a camera’s view, with its horizon, countries and points in their places', async () => {
    const view = { latitude: 42, longitude: 13, altitude: '420 km', pitch: 70, heading: 140, position: '40% 60%' };
    const page = await open(
      { ...view, style: 'width:600px;height:300px', highlight: 'Italy', 'highlight-color': '#f00' },
      `<flat-planet-layer legend="none" src="${csv(['lat,lon,color,size', '40.5,12,#f0f,14'])}"></flat-planet-layer>`,
      ['flat-planet >>> [fill="#ff00ffff"]', 'flat-planet >>> .marks path[fill="#f00"]'],
    );
    await expectColors(page, [[42, 13], RED], [[40.5, 12], MAGENTA], [[42.8, 15.2], SEA], [[43.8, 17.8], LAND]);
    assert.deepEqual((await pixelsOf(await page.screenshot()))(300, 20), [255, 255, 255]);
  });

  it('keeps the likeness of a zoomed map under its places, in a box of another shape', async () => {
    const framing = { zoom: 2, latitude: 85, longitude: 10, fit: 'cover', position: '40% 30%' };
    const page = await open(
      { preset: 'earth', projection: 'equirectangular', style: 'width:300px;height:400px', ...framing },
      '',
      ['flat-planet >>> .land path'],
    );
    const isLand = async (...place) => {
      const [, green, blue] = await page.colorAt(...place);
      return green > blue;
    };
    // The Sahara, the Mediterranean Sea, France and the Bay of Biscay.
    const places = [
      [28, 10],
      [35, 18],
      [47, 2],
      [45, -5],
    ];
    for (const [index, place] of places.entries()) assert.equal(await isLand(...place), index % 2 === 0, String(place));
  });

  it('draws the graticule under filled countries, and the coasts over them', async () => {
    const lines = { graticule: 30, 'graticule-color': '#f0f', 'coast-color': '#000' };
    const page = await open(
      { projection: 'equirectangular', size: 720, highlight: 'Brazil', 'highlight-color': '#f00', ...lines },
      '',
      ['flat-planet >>> path[stroke="#000"]', 'flat-planet >>> path[fill="#f00"]'],
    );
    const at = await pixelsOf(await page.screenshot());
    /** A row of pixels, of which a degree has two. */
    const row = (latitude, west, east) =>
      Array.from({ length: 2 * (east - west) }, (_, x) => at(2 * (180 + west) + x, 2 * (90 - latitude)));
    assert.ok(
      row(-20, -31, -29).some(([red]) => red > 60),
      'a meridian crosses the sea',
    );
    assert.ok(
      row(-5, -61, -59).every((color) => String(color) === String(RED)),
      'Brazil covers its meridian',
    );
    assert.ok(
      row(-15, -42, -36).some(([red, , blue]) => red + blue < 160),
      'Brazil has a coast',
    );
  });

  it('leaves out whole a layer that would pass 2,000 features, and says so', async () => {
    const layerOf = (count, color) =>
      `<flat-planet-layer color="${color}" src="${csv(['lat,lon', ...Array.from({ length: count }, (_, index) => `${1 + (index % 50)},${index / 50}`)])}"></flat-planet-layer>`;
    const page = await open({}, layerOf(2001, '#ff0') + layerOf(2000, '#f0f'), ['flat-planet >>> [fill="#ff00ffff"]']);
    await page.waitForFunction(() => document.querySelector('flat-planet-layer').report);
    const count = (fill) =>
      page.$eval('flat-planet', ({ shadowRoot }, own) => shadowRoot.querySelectorAll(`[fill="${own}"]`).length, fill);
    assert.deepEqual([await count('#ff00ffff'), await count('#ffff00ff')], [2000, 0]);
    assert.match(page.problems.join(), /at most 2000 features/);
  });
});
