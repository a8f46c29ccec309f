import { expect } from 'chai';
import { expectNoLeak } from '../support/leaks.js';
import { passTime } from '../support/clock.js';
import { activityDuring, add, claim, rejection, set, show, UNLIT, until } from '../support/page.js';
import { expectColor, look, screenshot } from '../support/pixels.js';
import { resources } from '../support/spies.js';
import { levelAt, tileServer } from '../support/tiles.js';

const BARE = { ...UNLIT, spin: 0, latitude: 20, longitude: 30 };
const creditOf = (planet) => planet.shadowRoot.querySelector('[part=credit]');

describe('a server of tiles', () => {
  it('is asked for each tile once, with the browser’s cache, and then left alone', async () => {
    const server = tileServer('level');
    const planet = await show({ ...BARE, size: 400, zoom: 100, tiles: server.template });
    const log = await server.log();
    expect(new Set(log.map(({ z, x, y }) => `${z}/${x}/${y}`)).size).to.equal(log.length);
    expect(log.length).to.be.within(4, 20);
    expect(log.map(({ cacheControl }) => cacheControl).join('')).to.equal('');
    expect(await activityDuring(300)).to.eql({ gpuWork: 0, animationFrames: 0 });
    expect(planet.events.load).to.have.length(1);
  });

  it('shows a parent until its children come, which fade in, and cancels what has left the view', async () => {
    const server = tileServer('level', 'slowFrom=7&delay=1500');
    const planet = await show({ ...BARE, zoom: 16, tiles: server.template });
    const parent = levelAt(await screenshot(planet));
    planet.zoom = 256;
    await until(async () => (await server.log()).some(({ z }) => z >= 7));
    expect(levelAt(await screenshot(planet))).to.be.within(parent, 6);
    const before = (await server.log()).length;
    planet.longitude = -100;
    await until(async () => (await server.log()).slice(0, before).some(({ isCancelled }) => isCancelled));

    const greens = new Set();
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    planet.addEventListener('frame', () => {
      context.drawImage(planet.shadowRoot.querySelector('canvas'), 64, 64, 1, 1, 0, 0, 1, 1);
      greens.add(context.getImageData(0, 0, 1, 1).data[1]);
    });
    const last = 10 * levelAt(await look(planet));
    expect([...greens].filter((green) => green > last - 28 && green < last - 1)).to.not.eql([]);
  });

  it('may count its rows from the south, and be written as other libraries write it', async () => {
    const view = { ...BARE, latitude: 40, zoom: 4 };
    const expected = (await screenshot(await show({ ...view, tiles: tileServer('smooth').template }))).at(0, 0);
    const tiles = tileServer('smooth', 'tms&s={s}{r}').template.replace('{y}', '{-y}').replace('{z}', '${Z}');
    expectColor((await screenshot(await show({ ...view, tiles }))).at(0, 0), expected, 0);
  });

  it('that refuses gets one error and few requests, and is asked again by rendered()', async () => {
    const server = tileServer('level', 'status=403&until=3');
    const planet = add({ ...BARE, zoom: 300, tiles: server.template });
    const error = await rejection(planet.rendered());
    expect(error).to.include({ type: 'map', attribute: 'tiles', url: server.template });
    expect(error.message).to.include('403');
    for (let step = 0; step < 5; step++) {
      planet.longitude += 20;
      await passTime(100);
    }
    expect(await server.log()).to.have.length(3);
    expect(levelAt(await look(planet))).to.equal(9);
    expect(planet.events.error).to.have.length(1);
    expect(claim('error')).to.have.length(1);
  });

  it('that is wrongly named gets an error that says how', async () => {
    const causes = {
      '/tiles/{x}/{y}.png': ['invalid-template', 'template with {z}, {x} and {y}'],
      '/tiles/{z}/{x}/{y}.png?key={apikey}': ['invalid-template', '{apikey}'],
      '/tiles/{z}/{x}/{y}.pbf': ['vector-tiles', 'vector tiles'],
      '/trouble/missing/{z}/{x}/{y}': ['no-tiles', '404'],
      '/trouble/html/{z}/{x}/{y}': ['not-an-image', 'no image'],
      '/trouble/missing/a.pmtiles': ['http-status', '404'],
      '/trouble/garbage/a.pmtiles': ['not-pmtiles', 'no PMTiles file'],
      '/trouble/earth/a.pmtiles': ['no-range-requests', 'range of bytes'],
      [tileServer('level', 'type=mvt&max=0').archive]: ['vector-tiles', 'vector tiles'],
    };
    const planet = add({ ...BARE, size: 32 });
    for (const [tiles, [code, cause]] of Object.entries(causes)) {
      const error = await rejection(set(planet, { tiles }).rendered());
      expect(error.code).to.equal(code);
      expect(error.message).to.include(cause);
    }
    expect(claim('error')).to.have.length(Object.keys(causes).length);
  });

  it('fills at most 64 MB of a phone-wide planet, however far it pans, and leaves nothing behind', async () => {
    await expectNoLeak('webgpu', async () => {
      const server = tileServer('level', 'side=1024');
      const planet = await show({ ...BARE, size: 64, zoom: 4000, tiles: server.template });
      let most = 0;
      for (let step = 0; step < 14; step++) {
        await set(planet, { longitude: 20 * step }).rendered();
        most = Math.max(
          most,
          [...resources.values()].reduce((sum, { texels }) => sum + (16 / 3) * texels, 0),
        );
      }
      expect((await server.log()).length * (16 / 3) * 1024 ** 2).to.be.above(100e6);
      expect(most).to.be.within(20e6, 64e6);
      planet.remove();
    });
  });
});

describe('the credit of a PMTiles file', () => {
  it('shows its text and its links to the web, and no other markup', async () => {
    const attribution =
      '<img src=x onerror=alert(1)>© <a href="https://example.org/">A</a> <a href="javascript:1">B</a>';
    const tiles = tileServer('level', new URLSearchParams({ max: 0, attribution })).archive;
    const planet = await show({ ...BARE, size: 200, tiles: `pmtiles://${location.origin}${tiles}` });
    await until(() => creditOf(planet).innerText.trim() === '© A B');
    expect(getComputedStyle(creditOf(planet)).opacity).to.equal('1');
    expect([...creditOf(planet).querySelectorAll('a, img')].map(({ href }) => href)).to.eql(['https://example.org/']);
    await set(planet, { credit: 'Mine' }).rendered();
    expect(creditOf(planet).innerText.trim()).to.equal('Mine · © A B');
    await set(planet, { credit: 'none' }).rendered();
    expect(creditOf(planet).hidden).to.equal(true);
  });
});
