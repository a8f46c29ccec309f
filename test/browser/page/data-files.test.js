import { expect } from 'chai';
import { calls } from '../support/spies.js';
import { passTime } from '../support/clock.js';
import { add, claim, frames, rejection, set, show, UNLIT, until } from '../support/page.js';
import { difference, expectColor, look, screenshot } from '../support/pixels.js';
import { fileOf, holdDownload, replace } from '../support/stand-ins.js';

const SMALL = {
  ...UNLIT,
  size: 48,
  texture: '/trouble/color/0000ff',
  tilt: 0,
  latitude: 0,
  longitude: 0,
  'point-size': 16,
};
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const dot = (color) => `latitude,longitude,color\n0.01,0,${color}`;
const centreOf = async (planet) => (await screenshot(planet)).at(0, 0);
const fetchesOf = (url) => calls.fetches.filter((each) => each === url).length;

const heldFile = (text) => holdDownload(fileOf(text));

describe('a data file that fails', () => {
  const failures = {
    'is missing': ['/trouble/missing', /404/],
    'is a web page': ['/trouble/html', /HTML page/],
    'is too large': ['/trouble/heavy', /limit of 256 MB/],
    'lacks a column': [fileOf('name,lat\nLisbon,38.7'), /no longitude column/],
  };
  for (const [name, [data, cause]] of Object.entries(failures)) {
    it(`gives one error and leaves the planet, if it ${name}`, async () => {
      const planet = add({ ...SMALL, data });
      const failure = await rejection(planet.rendered());
      expect(failure).to.include({ type: 'data', attribute: 'data', url: data });
      expect(failure.message).to.include(data).and.match(cause);
      await until(async () => (await centreOf(planet))[2] === 255);
      set(planet, { tilt: 5 });
      await frames(3);
      expect(planet.events.error).to.eql([failure]);
      expect(claim('error')).to.have.length(1);
    });
  }

  it('is asked for again by rendered()', async () => {
    const data = fileOf(dot('red'));
    let isDown = true;
    replace(window, 'fetch', (get, url, options) =>
      isDown && url === data ? Promise.reject(new TypeError()) : get(url, options),
    );
    const planet = add({ ...SMALL, data });
    await rejection(planet.rendered());
    expect(claim('error')).to.have.length(1);
    isDown = false;
    expectColor((await look(planet)).at(0, 0), RED);
  });
});

describe('a data file on its way', () => {
  it('keeps rendered() waiting', async () => {
    const planet = await show(SMALL);
    const file = heldFile(dot('red'));
    const rendered = set(planet, { data: file.url }).rendered();
    await until(() => file.signal);
    await passTime(1000, 100);
    expect(await Promise.race([rendered, 'waiting'])).to.equal('waiting');
    file.release();
    await rendered;
    expectColor(await centreOf(planet), RED);
  });

  it('is dropped in silence for a newer one', async () => {
    const file = heldFile(dot('red'));
    const planet = add({ ...SMALL, data: file.url });
    const rendered = planet.rendered();
    await until(() => file.signal);
    set(planet, { data: fileOf(dot('lime')) });
    await rendered;
    expect(file.signal.aborted).to.equal(true);
    file.release();
    expectColor((await look(planet)).at(0, 0), GREEN);
    expect(planet.events.error).to.eql([]);
  });

  it('is shared by two planets, and goes on when the first leaves', async () => {
    const file = heldFile(dot('red'));
    const [first, second] = [add({ ...SMALL, data: file.url }), add({ ...SMALL, data: file.url })];
    await until(() => file.signal);
    await frames(3);
    first.remove();
    await passTime(20);
    file.release();
    expectColor((await look(second)).at(0, 0), RED);
    expect(fetchesOf(file.url)).to.equal(1);
  });

  it('is not asked for until a lazy planet nears the screen', async () => {
    const [far, near] = [fileOf(dot('red')), fileOf(dot('red'))];
    const before = calls.fetches.length;
    const first = add({ ...SMALL, data: near });
    const lazy = add({
      size: 48,
      preset: 'atlas',
      highlight: 'PT',
      data: far,
      style: 'display:block;margin-top:4000px',
    });
    await first.rendered();
    expect(calls.fetches.slice(before).filter((url) => url !== near && !url.endsWith(SMALL.texture))).to.eql([]);
    lazy.scrollIntoView();
    await until(() => fetchesOf(far) === 1);
  });
});

describe('data', () => {
  it('may be GeoJSON or rows in the property, and goes with null', async () => {
    const planet = add(SMALL);
    const point = {
      type: 'Feature',
      properties: { 'marker-color': 'red' },
      geometry: { type: 'Point', coordinates: [0, 0.01] },
    };
    for (const [data, color] of [
      [point, RED],
      [[{ lat: 0.01, lng: 0, color: 'lime' }], GREEN],
      [null, BLUE],
    ])
      expectColor((await look(Object.assign(planet, { data }))).at(0, 0), color);
  });

  it('gives the same pixels from a messy file as from a clean one', async () => {
    const planet = await show(SMALL);
    const bare = await screenshot(planet);
    const clean = await look(planet, {
      data: fileOf('latitude,longitude,color,size\n20.5,-30.25,#ff0000,7.5\n-15.5,40,lime,12'),
    });
    await look(planet, { data: null });
    const messy =
      '\ufeffsep=;\r\nOffices;;;\r\n;;;\r\nSize;LNG;Colour;Lat\r\n7,5;30°15′ W;FF0000;20,5\r\n\r\n12;40;Lime;15,5 S\r\nTotal;;;\r\n';
    expect(difference(await look(planet, { data: fileOf(messy) }), clean)).to.equal(0);
    expect(difference(bare, clean)).to.be.above(1);
  });

  it('warns once of bad rows, and draws the rest', async () => {
    const data = fileOf(`${dot('red')}\nn/a,3,red\n4,,red`);
    const planet = await show({ ...SMALL, data });
    expectColor((await look(planet, { size: 56 })).at(0, 0), RED);
    expect(claim('warn')).to.eql([
      `<flat-planet> has read data="${data}". 2 of 3 rows are skipped (row 3: "n/a" is no latitude; row 4: it has no longitude).`,
    ]);
  });

  it('warns of an unknown country in highlight, and highlights the rest', async () => {
    const brazil = { preset: 'atlas', texture: null, latitude: -10, longitude: -52 };
    const planet = await show({ ...SMALL, ...brazil, highlight: 'Narnia, brazil', 'highlight-color': 'red' });
    expectColor(await centreOf(planet), RED);
    const warnings = claim('warn');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('cannot highlight "Narnia"');
  });
});

describe('the bytes of a data file', () => {
  const TEXT = 'name\tlat\tlon\nSão Paulo\t0.01° N\t0° E';
  const POINT = {
    type: 'Feature',
    properties: { name: 'São Paulo' },
    geometry: { type: 'Point', coordinates: [0, 0.01] },
  };
  const codesOf = (text) => [...text].map((letter) => letter.charCodeAt(0));

  async function propertiesOf(content) {
    const planet = await show({ ...SMALL, data: fileOf(content) });
    const { x, y } = planet.getBoundingClientRect();
    return planet.featureAt(x + 24, y + 24).properties;
  }

  const files = {
    'UTF-16': Uint16Array.from(codesOf(`\ufeff${TEXT}`)),
    'GeoJSON with a byte-order mark': `\ufeff${JSON.stringify(POINT)}`,
  };
  for (const [name, content] of Object.entries(files))
    it(`are read as ${name}`, async () => expect((await propertiesOf(content)).name).to.equal('São Paulo'));

  it('that are not UTF-8 draw what they can, with both remedies', async () => {
    expect((await propertiesOf(Uint8Array.from(codesOf(TEXT)))).name).to.equal('S\ufffdo Paulo');
    expect(claim('warn').join()).to.match(/Save it as UTF-8, or set encoding/);
  });

  it('that lost a letter before they were saved keep the others', async () => {
    expect((await propertiesOf(`${TEXT}\nL\ufffdsbon\t60\t90`)).name).to.equal('São Paulo');
    expect(claim('warn').join()).to.match(/could not be decoded/);
  });

  it('keep a place whose colour or size is none, and say so once', async () => {
    const planet = await show({
      ...SMALL,
      'data-color': 'lime',
      data: fileOf('lat,lon,color,size\n0.01,0,rouge,big\n60,90,vert,-1'),
    });
    expectColor((await screenshot(planet)).at(0.2, 0), GREEN);
    expect(claim('warn'))
      .to.have.length(1)
      .and.match(/"rouge" is no absolute CSS colour, and is ignored.*"big" are no numbers/);
  });
});

describe('a long KML file', () => {
  it('has every visible placemark once, in order and with its style, however it is cut into slices', async () => {
    const placemarks = (name, count) =>
      Array.from(
        { length: count },
        (_, index) =>
          `<Placemark><name>${name}${index}</name><styleUrl>#red</styleUrl><Point><coordinates>${index / 100},1</coordinates></Point></Placemark>`,
      ).join('\n');
    const folder = (content) => `<Folder>${content}</Folder>`;
    const parts = [
      '<Style id="red"><IconStyle><color>ff0000ff</color></IconStyle></Style>',
      folder(placemarks('A', 1500)),
      folder(`<visibility>0</visibility>${placemarks('Hidden', 1500)}`),
      `<!-- ${placemarks('Old', 1500)} -->${placemarks('B', 1500)}`,
    ];
    const planet = await show(SMALL);
    const src = fileOf(`<kml xmlns="http://www.opengis.net/kml/2.2"><Document>${parts.join('')}</Document></kml>`);
    const layer = planet.appendChild(Object.assign(document.createElement('flat-planet-layer'), { src }));
    await layer.rendered();
    expect(claim('warn').join()).to.include('1500 hidden Placemarks');
    const { table, rows, looks } = layer.model.outcome.loader.drawing.dataset;
    const names = Array.from({ length: rows }, (_, index) => table.row(index).object.name);
    expect(names).to.eql(['A', 'B'].flatMap((name) => Array.from({ length: 1500 }, (_, index) => name + index)));
    expect(looks.map(({ pointColor }) => pointColor)).to.eql(['#ff0000']);
  });
});
