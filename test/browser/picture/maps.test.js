import { expect } from 'chai';
import { calls, countOf, texelsHeld } from '../support/spies.js';
import { passTime } from '../support/clock.js';
import { add, claim, onEachBackend, rejection, set, show, stage, UNLIT, until } from '../support/page.js';
import { holdDownload } from '../support/stand-ins.js';
import {
  canvasPixels,
  difference,
  expectColor,
  look,
  Picture,
  plainMap,
  screenshot,
  within,
} from '../support/pixels.js';

const FIXTURES = '/test/fixtures';
const DISC = within(0.95);
const elsewhere = (path) => `http://127.0.0.1:${location.port}${path}`;
const [white, green] = [await plainMap(255), await plainMap([0, 255, 0])];

describe('a map that fails', () => {
  const causes = {
    '/trouble/missing': /404/,
    [elsewhere('/trouble/earth')]: /CORS/,
    '/trouble/html': /HTML page/,
    '/trouble/garbage': /not an image/,
    '/trouble/empty': /empty/,
    '/trouble/cut-jpeg': /cut off/,
    '/trouble/cut-png': /cut off/,
    '/trouble/heavy': /256 MB/,
    [`${FIXTURES}/claims-30000.png`]: /30000×30000.*400 megapixels/,
    'http://': /not a URL/,
  };
  for (const [url, cause] of Object.entries(causes)) {
    it(`gives one error that names the cause, and keeps the last picture: ${url.replace(location.port, 'port')}`, async () => {
      const [planet, neighbour] = [
        await show({ ...UNLIT, size: 48, texture: green }),
        await show({ ...UNLIT, size: 48, texture: green }),
      ];
      const error = await rejection(set(planet, { texture: url }).rendered());
      await rejection(set(planet, { size: 200 }).rendered());
      expect(planet.events.error).to.eql([error]);
      expect(error).to.include({ type: 'map', attribute: 'texture', url });
      expect(error.message).to.include(`texture="${url}"`).and.match(cause);
      expect(claim('error')).to.eql([error.message]);
      expectColor((await screenshot(planet)).at(0, 0), [0, 255, 0]);
      expect([planet.loaded, neighbour.loaded, neighbour.events.error.length]).to.eql([false, true, 0]);
    });
  }

  for (const url of ['/trouble/never', '/trouble/stalls']) {
    it(`gives up after 30 s of silence: ${url}`, async () => {
      const original = setTimeout;
      window.setTimeout = (action, wait) => original(action, wait === 30_000 ? 400 : wait);
      const error = await rejection(add({ texture: url, size: 32 }).rendered()).finally(
        () => (window.setTimeout = original),
      );
      expect(claim('error')).to.eql([error.message]);
      expect(error.message).to.include('nothing for 30 s');
    });
  }

  it('refuses an oversized image without decoding it', async () => {
    const original = createImageBitmap;
    let decodes = 0;
    window.createImageBitmap = (...values) => (decodes++, original(...values));
    await rejection(add({ texture: `${FIXTURES}/claims-30000.png`, poster: green }).rendered());
    window.createImageBitmap = original;
    expect([decodes, claim('error').length]).to.eql([0, 1]);
  });

  it('leaves the poster, else the generated surface, and recovers with a good URL', async () => {
    const [posted, bare] = [
      add({ texture: '/trouble/missing', poster: green }),
      add({ texture: '/trouble/missing', palette: 'red red', ...UNLIT }),
    ];
    await Promise.all([rejection(posted.rendered()), rejection(bare.rendered())]);
    await until(async () => (await screenshot(posted)).at(0, 0)[1] === 255);
    expect((await screenshot(bare)).at(0, 0)[0]).to.be.above(180);
    expect(claim('error')).to.have.length(2);
    expectColor((await look(bare, { texture: white, palette: null })).at(0, 0), [255, 255, 255]);
    expect([bare.loaded, bare.events.load.length]).to.eql([true, 1]);
  });

  it('names each attribute, and spoils no other layer', async () => {
    const names = [
      'normal-map',
      'height-map',
      'night-map',
      'cloud-map',
      'specular-map',
      'polar-texture',
      'ring-texture',
    ];
    const planet = add({
      ...UNLIT,
      texture: green,
      ...Object.fromEntries(names.map((name) => [name, '/trouble/missing'])),
    });
    await rejection(planet.rendered());
    expect(planet.events.error.map(({ attribute }) => attribute)).to.have.members(names);
    expect(claim('error')).to.have.length(names.length);
    expectColor((await screenshot(planet)).at(0, 0), [0, 255, 0]);
  });

  it('leaves the generated rings and clouds that it would have replaced', async () => {
    const values = { texture: green, rings: '', clouds: 0.5, size: 96 };
    const planet = add({
      ...values,
      'ring-texture': '/trouble/missing',
      'cloud-map': '/trouble/missing',
      'ring-color': 'white',
    });
    await rejection(planet.rendered());
    claim('error');
    expect(
      difference(await screenshot(planet), await screenshot(await show({ ...values, 'ring-color': 'white' }))),
    ).to.equal(0);
  });
});

describe('loading', () => {
  it('reports progress, and loads once for each change of maps', async () => {
    const planet = add({ texture: '/trouble/earth', 'night-map': '/trouble/earth?delay=300' });
    let bubbled = 0;
    for (const type of ['load', 'progress']) stage.addEventListener(type, () => bubbled++);
    expect([planet.loaded, planet.activeBackend]).to.eql([false, null]);
    await planet.rendered();
    const fractions = planet.events.progress.map(({ fraction }) => fraction);
    expect(fractions.length).to.be.above(1);
    expect(fractions).to.eql(fractions.toSorted((a, b) => a - b));
    expect([fractions.at(-1), planet.loaded, bubbled]).to.eql([1, true, 0]);
    await set(planet, { tilt: 5, size: 400 }).rendered();
    expect(planet.events.load).to.have.length(1);
    set(planet, { texture: white });
    await planet.updateComplete;
    expect(planet.loaded).to.equal(false);
    await planet.rendered();
    expect(planet.events.load).to.have.length(2);
  });

  it('shows each late map as it comes, and never a black disc', async () => {
    const lit = { ambient: 0.5, 'light-azimuth': 90, 'light-elevation': 0, 'halo-size': 0, spin: 0, paused: null };
    await show({ ...lit, texture: white, 'night-map': white, 'polar-texture': white });
    stage.replaceChildren();
    stage.style.background = '#fff';
    const late = (color, seconds) => `/trouble/color/${color}?delay=${1000 * seconds}`;
    const planet = add({
      ...lit,
      latitude: 60,
      texture: late('ff0000', 1),
      'night-map': late('0000ff', 2),
      'polar-texture': late('00ff00', 3),
    });
    await planet.updateComplete;
    const seen = new Set();
    await until(async () => {
      const wasLoaded = planet.loaded;
      const picture = await screenshot(planet);
      seen.add(
        [picture.at(-0.7, -0.3), picture.at(0.1, 0.5)]
          .map((color) => color.map((value) => Number(value > 100)).join(''))
          .join(' '),
      );
      return wasLoaded;
    });
    expect([...seen]).to.eql(['111 111', '100 111', '101 111', '101 010']);
  });

  for (const slow of ['/trouble/color/ff0000?slow', '/trouble/missing?slow']) {
    it(`keeps a fast map that overtook ${slow}`, async () => {
      const map = holdDownload(slow);
      const planet = add({ ...UNLIT, texture: slow });
      await until(() => map.signal);
      await set(planet, { texture: green }).rendered();
      map.release();
      await until(() => map.hasEnded);
      await passTime(300);
      expectColor((await screenshot(planet)).at(0, 0), [0, 255, 0]);
      expect([planet.events.load.length, planet.events.error.length]).to.eql([1, 0]);
    });
  }

  it('costs one download and one texture for a hundred planets', async () => {
    await show({ texture: white, size: 24 });
    await passTime(50);
    stage.style.cssText = 'display:flex;flex-wrap:wrap';
    const before = countOf('Texture');
    const planets = Array.from({ length: 100 }, (_, index) =>
      add({ texture: '/trouble/earth?crowd', size: 20 + (index % 20) }),
    );
    await Promise.all(planets.map((planet) => planet.rendered()));
    expect(countOf('Texture') - before).to.equal(1);
    await set(planets[0], { size: 300 }).rendered();
    expect(calls.fetches.filter((url) => url.endsWith('?crowd'))).to.have.length(1);
  });

  it('reads another origin with CORS, and sends cookies only when asked', async () => {
    const planet = await show({ ...UNLIT, texture: elsewhere('/trouble/color/00ff00?cors=1') });
    expectColor((await screenshot(planet)).at(0, 0), [0, 255, 0]);
    // A wildcard header does not cover a request with credentials.
    await rejection(set(planet, { crossorigin: 'use-credentials' }).rendered());
    expect(claim('error').join()).to.include('CORS');
  });

  it('shrinks a huge map to what the screen shows, north up', async () => {
    await passTime(50);
    const before = texelsHeld();
    const picture = await screenshot(await show({ ...UNLIT, size: 300, texture: `${FIXTURES}/16384x8192.png` }));
    expect([picture.brightness(0, 0.5), picture.brightness(0, -0.5)]).to.eql([255, 0]);
    expect(texelsHeld() - before).to.be.at.most(1024 * 512 + 16);
  });
});

onEachBackend('ordinary files', (backend) => {
  const PLAIN = { backend, ...UNLIT, size: 64, longitude: -30 };

  it('give the same planet as a clean one', async () => {
    const planet = await show({ ...PLAIN, texture: `${FIXTURES}/clean.png` });
    const clean = canvasPixels(planet);
    const bytes = await (await fetch(`${FIXTURES}/clean.png`)).bytes();
    const files = [
      'baseline.jpg',
      'progressive.jpg',
      'cmyk.jpg',
      'lossy.webp',
      'lossy.avif',
      'palette.gif',
      'palette.png',
      '16-bit.png',
      'odd-size.png',
      'plain.bmp',
      'transparent.png',
      'carte du mondé (1).png',
    ];
    const urls = [
      ...files.map((file) => `${FIXTURES}/${file}`),
      '/trouble/wrong-type',
      `data:image/png;base64,${btoa(String.fromCharCode(...bytes))}`,
      URL.createObjectURL(new Blob([bytes])),
    ];
    for (const texture of urls) {
      await set(planet, { texture }).rendered();
      // A palette of 256 colours is itself about 3 off.
      expect(difference(canvasPixels(planet), clean, DISC), texture.slice(0, 60)).to.be.below(
        /palette/.test(texture) ? 4 : 2,
      );
    }
  });

  it('include SVG and grey images', async () => {
    const planet = await show({ ...PLAIN, texture: `${FIXTURES}/north-red.svg` });
    expectColor(canvasPixels(planet).at(0, 0.5), [255, 0, 0]);
    expectColor(canvasPixels(planet).at(0, -0.5), [0, 0, 255]);
    expect(
      difference(
        await look(planet, { texture: `${FIXTURES}/grey.png` }),
        await look(planet, { texture: `${FIXTURES}/grey-as-rgb.png` }),
      ),
    ).to.equal(0);
  });

  it('give the same relief with and without gamma or ICC chunks', async () => {
    for (const [attribute, name] of [
      ['normal-map', 'normal'],
      ['height-map', 'grey'],
    ]) {
      const planet = await show({ backend, size: 64, texture: white, relief: 0.1 });
      const smooth = await screenshot(planet);
      const plain = await look(planet, { [attribute]: `${FIXTURES}/${name}.png` });
      expect(difference(plain, smooth)).to.be.above(3);
      for (const chunk of ['gamma', 'icc'])
        expect(difference(await look(planet, { [attribute]: `${FIXTURES}/${name}-${chunk}.png` }), plain)).to.equal(0);
    }
  });

  it('look as they do in <img> when they are colour maps', async () => {
    for (const file of ['normal-gamma.png', 'normal-icc.png']) {
      const image = Object.assign(new Image(), { src: `${FIXTURES}/${file}` });
      await image.decode();
      const [, shownGreen] = new Picture(image).rgb(0, 0);
      expect(shownGreen, 'the chunk has an effect').to.be.above(190);
      expect(canvasPixels(await show({ ...PLAIN, texture: image.src })).at(0, 0)[1]).to.be.closeTo(shownGreen, 1);
    }
  });
});
