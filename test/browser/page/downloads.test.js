import { expect } from 'chai';
import { zlibSync } from 'fflate';
import { calls } from '../support/spies.js';
import { withoutColorProfile } from '../../../src/io/images/color-profile.ts';
import { activityDuring, add, claim, rejection, set, show, UNLIT, until } from '../support/page.js';
import { difference, expectColor, landmarks, look, paintMap, Picture, screenshot } from '../support/pixels.js';
import { fileOf, replace } from '../support/stand-ins.js';

const SMALL = { ...UNLIT, size: 32 };
const GREEN = [0, 255, 0];
const VIDEO = '/test/fixtures/red-then-blue.webm';
const centreOf = async (planet) => (await screenshot(planet)).at(0, 0);
const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const hurrySilence = (milliseconds) =>
  replace(window, 'setTimeout', (start, action, wait) => start(action, wait === 30_000 ? milliseconds : wait));

describe('a map’s address', () => {
  it('loads though an <img> has cached it without CORS', async () => {
    const src = `http://127.0.0.1:${location.port}/trouble/cors-on-request/00ff00`;
    await Object.assign(new Image(), { src }).decode();
    expectColor(await centreOf(await show({ ...SMALL, texture: src })), GREEN);
  });

  it('is resolved when it is set, for maps and the poster', async () => {
    const { href } = location;
    history.replaceState(null, '', '/trouble/color/');
    const planet = add({ ...SMALL, texture: '00ff00?moved' });
    const posted = add({ ...SMALL, texture: '../never', poster: '00ff00?poster' });
    history.replaceState(null, '', href);
    await planet.rendered();
    expectColor((await look(planet, { size: 300 })).at(0, 0), GREEN);
    expectColor((await Picture.of(await planet.toBlob())).at(0, 0), GREEN);
    await until(async () => (await centreOf(posted))[1] === 255);
    expect(planet.texture).to.equal('00ff00?moved');
  });

  it('may be a URL, or an image as a bundler imports it', async () => {
    const src = '/trouble/color/00ff00';
    for (const texture of [new URL(src, location), { src, width: 64, height: 32 }])
      expectColor((await look(Object.assign(add(SMALL), { texture }))).at(0, 0), GREEN);
  });

  it('needs no URL.canParse', async () => {
    replace(URL, 'canParse', () => expect.fail('Safari 16 has none'));
    expectColor(await centreOf(await show({ ...SMALL, texture: '/trouble/color/00ff00?old' })), GREEN);
  });
});

describe('a map that failed', () => {
  async function failOnce(texture) {
    const planet = add({ ...SMALL, texture });
    await rejection(planet.rendered());
    expect(claim('error')).to.have.length(1);
    return planet;
  }

  const triggers = {
    'rendered()': (planet) => planet.rendered(),
    'the same URL': (planet) => set(planet, { texture: planet.texture }),
  };
  for (const [name, trigger] of Object.entries(triggers)) {
    it(`returns on ${name}, and not by itself`, async () => {
      let isDown = true;
      replace(window, 'fetch', (get, ...values) => (isDown ? Promise.reject(new TypeError()) : get(...values)));
      const planet = await failOnce(`/trouble/color/00ff00?again=${name.length}`);
      isDown = false;
      const fetches = calls.fetches.length;
      set(planet, { tilt: 4 });
      await activityDuring(100);
      expect(calls.fetches).to.have.length(fetches);
      await trigger(planet);
      await until(() => planet.loaded);
      expectColor(await centreOf(planet), GREEN);
    });
  }

  const signatures = { TIFF: 'II*\0', KTX2: '\xabKTX 20\xbb', DDS: 'DDS |', OpenEXR: 'v/1\x01' };
  for (const [format, signature] of Object.entries(signatures)) {
    it(`names a ${format} file, and what to convert it to`, async () => {
      const planet = await failOnce(fileOf(bytesOf(signature), new Uint8Array(200)));
      expect(planet.events.error[0].message).to.match(new RegExp(`${format} files.*PNG, JPEG or WebP`));
    });
  }
});

describe('large and slow files', () => {
  it('all load, though some wait longer for a connection than silence may last', async () => {
    await show({ ...SMALL, texture: '/trouble/color/00ff00' });
    hurrySilence(1500);
    const planets = Array.from({ length: 8 }, (_, index) =>
      add({ ...SMALL, texture: `/trouble/trickles?pause=200&${index}` }),
    );
    await Promise.all(planets.map((planet) => planet.rendered()));
    expect(planets.flatMap(({ events }) => events.error)).to.eql([]);
  });

  it('include one of 21,600×10,800 px', async () => {
    const [width, height] = [21_600, 10_800];
    const row = 1 + width / 8;
    const rows = new Uint8Array(row * height).map((_, at) => (at % row && at < (row * height) / 2 ? 255 : 0));
    const word = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
    const crc = (bytes) =>
      ~bytes.reduce(
        (sum, byte) =>
          Array(8)
            .fill()
            .reduce((c) => (c >>> 1) ^ (c & 1 ? 0xedb88320 : 0), sum ^ byte),
        -1,
      );
    const chunk = (type, data, body = [...bytesOf(type), ...data]) =>
      Uint8Array.from([...word(data.length), ...body, ...word(crc(body))]);
    const header = chunk('IHDR', [...word(width), ...word(height), 1, 0, 0, 0, 0]);
    const texture = fileOf(bytesOf('\x89PNG\r\n\x1a\n'), header, chunk('IDAT', zlibSync(rows)), chunk('IEND', []));
    const picture = await screenshot(await show({ ...SMALL, texture }));
    expect([picture.brightness(0, 0.5), picture.brightness(0, -0.5)]).to.eql([255, 0]);
  });
});

describe('a video', () => {
  const shows = (planet, channel) => until(async () => (await centreOf(planet))[channel] > 200);

  it('plays and loops as the texture, and stops with the clock', async () => {
    const planet = await show({ ...SMALL, texture: VIDEO, spin: 0, paused: null });
    for (const channel of [0, 2, 0]) await shows(planet, channel);
    await set(planet, { paused: '' }).rendered();
    expect(await activityDuring(400)).to.eql({ gpuWork: 0, animationFrames: 0 });
  });

  it('is refused as any other map', async () => {
    await rejection(add({ ...SMALL, 'night-map': VIDEO }).rendered());
    expect(claim('error').join()).to.match(/night-map.*only texture takes one/);
  });

  it('that has not played gives its first frame as the source', async () => {
    const source = Object.assign(document.createElement('video'), { preload: 'none', src: VIDEO });
    expect((await look(Object.assign(add(SMALL), { source }))).at(0, 0)[0]).to.be.above(200);
  });

  it('that gives no frame is an error, and shows once it does', async () => {
    hurrySilence(300);
    const source = document.createElement('video');
    const planet = Object.assign(add(SMALL), { source });
    expect((await rejection(planet.rendered())).message).to.include('no picture for 30 s');
    expect(claim('error')).to.have.length(1);
    Object.assign(source, { preload: 'auto', src: VIDEO });
    await shows(planet, 0);
  });
});

describe('a picture that is likely not shown as meant', () => {
  it('lies as a tile when it is 1.41:1, with one warning that names mapping', async () => {
    const texture = (await paintMap(141, 100, landmarks)).url;
    const told = await screenshot(await show({ ...SMALL, texture, mapping: 'tile' }));
    expect(claim('warn')).to.eql([]);
    const planet = await show({ ...SMALL, texture });
    expect(difference(await screenshot(planet), told)).to.equal(0);
    await set(planet, { size: 300 }).rendered();
    expect(claim('warn'))
      .to.have.length(1)
      .and.match(/mapping="equirect"/);
  });

  it('gets one warning beside a palette', async () => {
    await set(await show({ ...SMALL, texture: '/trouble/color/00ff00', palette: 'red blue' }), { tilt: 5 }).rendered();
    expect(claim('warn'))
      .to.have.length(1)
      .and.match(/ignores its palette/);
  });
});

describe('a data map', () => {
  it('loses its profile in PNG, JPEG and WebP, for browsers that would apply it', async () => {
    const { canvas } = await paintMap(8, 8, () => [200, 100, 50]);
    const wide = new OffscreenCanvas(8, 8);
    wide.getContext('2d', { colorSpace: 'display-p3' }).drawImage(canvas, 0, 0);
    const colorOf = async (blob, options) => new Picture(await createImageBitmap(blob, options)).rgb(4, 4);
    for (const type of ['image/png', 'image/jpeg', 'image/webp']) {
      const blob = await wide.convertToBlob({ type });
      const stored = await colorOf(blob, { colorSpaceConversion: 'none' });
      expect(await colorOf(blob), type).not.to.eql(stored);
      expect(await colorOf(await withoutColorProfile(blob)), type).to.eql(stored);
    }
  });
});
