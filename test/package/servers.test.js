import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { pmtilesOf } from '../../.config/pmtiles.js';
import { sendRange, serve } from '../tools/serve.js';
import { colorOf, isRed, planetsDrawn, useBrowser } from '../tools/visit.js';

// The built files against real servers: cookies, caches, CORS and dropped connections.

const MODULE = '<script type="module" src="/dist/flat-planet.js"></script>';
const BARE = 'size="120" spin="0" halo-size="0" ambient="1" light-intensity="0" latitude="20" longitude="30"';
const CORS = { 'access-control-allow-origin': '*' };
const CREDIT = '&copy; <a href="https://example.org/">Stranger</a>';

const tileOf = (background, side = 256) =>
  sharp({ create: { width: side, height: side, channels: 3, background } })
    .png()
    .toBuffer();

/** Levels 0 to 3 in one colour. Tiles of another `side` lie at other offsets. */
async function archiveOf(color, attribution, side) {
  const bytes = await tileOf(color, side);
  const tiles = [0, 1, 2, 3].flatMap((z) =>
    Array.from({ length: 4 ** z }, (_, at) => ({ z, x: at % 2 ** z, y: at >> z, bytes })),
  );
  return pmtilesOf(tiles, { type: 'png', metadata: { attribution } });
}

async function until(isTrue, seconds = 90) {
  for (const end = Date.now() + 1000 * seconds; !(await isTrue()); await sleep(50))
    assert.ok(Date.now() < end, `still not true: ${isTrue}`);
}

const creditOf = (frame) =>
  frame.$eval('flat-planet', ({ shadowRoot }) => {
    const line = shadowRoot.querySelector('[part=credit]');
    return { text: line?.innerText.trim(), links: line?.querySelectorAll('a').length };
  });

describe('with real servers', () => {
  const visit = useBrowser();
  const servers = [];
  afterEach(() => servers.splice(0).forEach((server) => server.close()));

  /** `routes` answer by the first part of the path. */
  async function open(routes = {}) {
    const server = await serve({ '/dist/': 'dist' }, (request, response) => {
      const route = routes[request.url.split(/[/?]/)[1]];
      route?.(request, response);
      return Boolean(route);
    });
    servers.push(server);
    return server;
  }

  describe('embed.html', () => {
    it('sends no cookie for any file in its address, and shows a stranger’s credit without links', async () => {
      const [tile, archive] = [await tileOf('red'), await archiveOf('red', CREDIT)];
      const cookies = {};
      const files = {
        'table.csv': 'id,value\na,1',
        'shapes.json': JSON.stringify({
          type: 'FeatureCollection',
          features: [
            {
              type: 'Feature',
              properties: { id: 'a' },
              geometry: JSON.parse('{"type":"Polygon","coordinates":[[[0,0],[9,0],[9,9],[0,0]]]}'),
            },
          ],
        }),
        'data.csv': 'lat,lon\n1,1',
        'map.png': tile,
        'poster.png': tile,
        'a.pmtiles': archive,
        tiles: tile,
        stream: '',
        assets: '',
      };
      const routeOf = (name) => (request, response) => {
        cookies[name] ||= request.headers.cookie ?? '';
        if (name === 'stream') response.writeHead(204).end();
        else sendRange(request, response, Buffer.from(files[name]), 'application/octet-stream');
      };
      const server = await open({
        ...Object.fromEntries(Object.keys(files).map((name) => [name, routeOf(name)])),
        login: (_, response) => response.writeHead(200, { 'set-cookie': 'session=secret' }).end(),
      });
      const page = await visit(`${server.origin}/login`);
      const embed = `${server.origin}/dist/embed.html?size=120&crossorigin=use-credentials`;
      await page.goto(
        `${embed}&layer-src=/table.csv&layer-shapes=/shapes.json&layer-stream=/stream&data=/data.csv&texture=/map.png&poster=/poster.png&tiles=/a.pmtiles`,
      );
      await planetsDrawn(page);
      await until(async () => (await creditOf(page)).text === '© Stranger');
      assert.equal((await creditOf(page)).links, 0);
      await page.waitForSelector('flat-planet[poster^="data:"]');
      await page.goto(`${embed}&tiles=/tiles/{z}/{x}/{y}&preset=atlas&assets=/assets`);
      await until(() => Object.keys(files).every((name) => name in cookies));
      assert.deepEqual(new Set(Object.values(cookies)), new Set(['']));

      // On a page of the author's own, the cookie is sent as for any other file.
      await page.goto(server.page(`${MODULE}<flat-planet ${BARE} data="/data.csv"></flat-planet>`));
      await until(() => cookies['data.csv'] === 'session=secret');
    });

    it('does not read a private file out of the browser’s cache', async () => {
      const server = await open({
        login: (_, response) => response.writeHead(200, { 'set-cookie': 'session=secret' }).end(),
        'private.csv': ({ headers }, response) =>
          headers.cookie
            ? response.writeHead(200, { 'cache-control': 'private, max-age=600' }).end('lat,lon\n1,1')
            : response.writeHead(401).end(),
      });
      const page = await visit(`${server.origin}/login`);
      assert.match(await page.evaluate(async () => (await fetch('/private.csv')).text()), /^lat/);
      await page.goto(`${server.origin}/dist/embed.html?size=64&layer-src=/private.csv&span=fit`);
      await assert.rejects(planetsDrawn(page), /401.*sends no cookies/);
    });

    it('has a legend that can be read on a light and on a dark page, whatever its text colour', async () => {
      const [host, library] = [await open(), await open()];
      const table = encodeURIComponent('data:,lat,lon,value%0A1,1,1%0A9,9,5');
      for (const [background, query] of [
        ['#fff', '&text-color=%23e8ecf4'],
        ['#000', ''],
      ]) {
        const frame = `<iframe width="200" height="200" style="border:0" src="${library.origin}/dist/embed.html?layer-src=${table}${query}"></iframe>`;
        const page = await visit(host.page(`<body style="margin:0;background:${background}">${frame}`));
        await planetsDrawn(page.frames()[1]);
        const clip = await (await page.frames()[1].$('flat-planet-layer >>> [part=legend-title]')).boundingBox();
        const [{ min, max }] = (await sharp(await page.screenshot({ clip })).stats()).channels;
        assert.ok(max - min > 170, `${min} to ${max} on ${background}`);
      }
    });
  });

  describe('a stream', () => {
    /** Each connection gets the rows after the last id that it names, or all of them, and is then dropped. */
    async function rowsAfterDrops({ isForeign, allowsHeader, failures }) {
      let [connections, total] = [0, 0];
      const stream = ({ method, headers }, response) => {
        if (method === 'OPTIONS')
          return response.writeHead(204, allowsHeader && { ...CORS, 'access-control-allow-headers': '*' }).end();
        if (total === 4) return response.writeHead(204, CORS).end();
        if (connections++ > 0 && failures-- > 0) return response.writeHead(502, CORS).end();
        response.writeHead(200, { ...CORS, 'content-type': 'text/event-stream' });
        total += 2;
        for (let id = Number(headers['last-event-id'] ?? 0) + 1; id <= total; id++)
          response.write(`id: ${id}\ndata: {"name": "Row ${id}", "lat": 1, "lon": ${id}}\n\n`);
        response.end();
      };
      const own = await open({ stream });
      const url = `${isForeign ? (await open({ stream })).origin : ''}/stream`;
      const page = await visit(
        own.page(`${MODULE}<flat-planet ${BARE}><flat-planet-layer stream="${url}"></flat-planet-layer></flat-planet>`),
      );
      await planetsDrawn(page);
      const names = () =>
        page.$$eval('flat-planet >>> [role=option]', (options) => options.map(({ textContent }) => textContent));
      await until(async () => (await names()).includes('Row 4'));
      assert.deepEqual(await names(), ['Row 1', 'Row 2', 'Row 3', 'Row 4']);
      return page.problems.join('\n');
    }

    it('resumes after its server was down', () => rowsAfterDrops({ failures: 1 }));

    it('resumes on another origin that allows the header', async () =>
      assert.equal(await rowsAfterDrops({ isForeign: true, allowsHeader: true }), ''));

    it('goes on with no doubled rows on one that does not, and warns', async () =>
      assert.match(await rowsAfterDrops({ isForeign: true }), /Access-Control-Allow-Headers: Last-Event-ID/));
  });

  it('a layer with refresh does not show the cache’s stale copy on a second visit', async () => {
    let name = 'Old';
    const server = await open({
      'feed.csv': (_, response) =>
        response.writeHead(200, { 'cache-control': 'max-age=3600' }).end(`name,lat,lon\n${name},1,1`),
    });
    const url = server.page(
      `${MODULE}<flat-planet ${BARE}><flat-planet-layer src="/feed.csv" refresh="1h"></flat-planet-layer></flat-planet>`,
    );
    await planetsDrawn(await visit(url));
    name = 'New';
    const page = await visit(url);
    await planetsDrawn(page);
    assert.equal(await page.$eval('flat-planet >>> [role=option]', ({ textContent }) => textContent), 'New');
  });

  describe('tiles', () => {
    for (const [kind, isForeign] of Object.entries({ 'a weak ETag': false, 'no header that the page can see': true }))
      it(`of a PMTiles file that is replaced are all new, with ${kind}`, async () => {
        let [archive, etag] = [await archiveOf('blue', 'Old', 200), 'W/"1"'];
        const routes = {
          'a.pmtiles'(request, response) {
            response.setHeaders(new Headers({ ...CORS, etag, 'cache-control': 'max-age=600' }));
            sendRange(request, response, archive, 'application/octet-stream');
          },
        };
        const own = await open(routes);
        const tiles = `${isForeign ? (await open(routes)).origin : ''}/a.pmtiles`;
        const page = await visit(own.page(`${MODULE}<flat-planet ${BARE} zoom="8" tiles="${tiles}"></flat-planet>`));
        await planetsDrawn(page);
        assert.deepEqual(await colorOf(page, 'flat-planet'), [0, 0, 255]);
        [archive, etag] = [await archiveOf('red', 'New'), 'W/"2"'];
        for (const longitude of [-150, 30]) {
          await page.$eval(
            'flat-planet',
            (planet, to) => Object.assign(planet, { longitude: to }).rendered(),
            longitude,
          );
          assert.ok(isRed(await colorOf(page, 'flat-planet')), `at ${longitude}`);
        }
        await until(async () => (await creditOf(page)).text === 'New');
        assert.deepEqual(page.problems, []);
      });

    it('have their credit under Trusted Types', async () => {
      const archive = await archiveOf('red', CREDIT);
      const server = await open({ 'a.pmtiles': (request, response) => sendRange(request, response, archive, '') });
      const policy = `<meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'; trusted-types lit-html">`;
      const page = await visit(server.page(`${policy}${MODULE}<flat-planet ${BARE} tiles="/a.pmtiles"></flat-planet>`));
      await planetsDrawn(page);
      await until(async () => (await creditOf(page)).text === '© Stranger');
      assert.deepEqual([(await creditOf(page)).links, page.problems], [1, []]);
    });

    it('of OpenStreetMap are credited unasked, and once where the credit is pasted from Leaflet', async () => {
      const tile = await tileOf('red');
      const server = await open({ tile: (_, response) => response.end(tile) });
      const page = await visit(
        server.page(
          `${MODULE}<flat-planet ${BARE} tiles="https://tile.openstreetmap.org/{z}/{x}/{y}.png"></flat-planet>`,
        ),
        // No request leaves the machine.
        (fresh) =>
          fresh.evaluateOnNewDocument(() => {
            const get = fetch;
            window.fetch = (url, options) => get(url.startsWith('https:') ? '/tile' : url, options);
          }),
      );
      await planetsDrawn(page);
      assert.deepEqual(await creditOf(page), { text: '© OpenStreetMap contributors', links: 1 });
      const pasted = '&copy; <a href="http://www.openstreetmap.org/copyright">OpenStreetMap</a>';
      await page.$eval('flat-planet', (planet, credit) => Object.assign(planet, { credit }).rendered(), pasted);
      assert.deepEqual(await creditOf(page), { text: '© OpenStreetMap', links: 0 });
    });

    it('stop loading when the planet leaves the screen, and go on when it is back', async () => {
      const tile = await tileOf('red');
      const waiting = new Set();
      let answers = false;
      const server = await open({
        tiles(_, response) {
          if (answers) return response.end(tile);
          waiting.add(response);
          response.on('close', () => waiting.delete(response));
        },
      });
      const page = await visit(
        server.page(
          `${MODULE}<flat-planet ${BARE} zoom="50" tiles="/tiles/{z}/{x}/{y}"></flat-planet><p style="height:5000px">`,
        ),
      );
      await until(() => waiting.size > 0);
      await page.evaluate(() => scrollTo(0, 4000));
      // Sooner than a silent request would time out.
      await until(() => waiting.size === 0, 20);
      answers = true;
      await page.evaluate(() => scrollTo(0, 0));
      await until(async () => isRed(await colorOf(page, 'flat-planet')));
      assert.deepEqual(page.problems, []);
    });
  });

  it('a CC BY credit is a small mark on a touch screen, which a tap opens without following its link', async () => {
    const server = await open();
    const page = await visit(
      server.page(
        `<meta name="viewport" content="width=device-width">${MODULE}<flat-planet preset="mars" size="200"></flat-planet>`,
      ),
      (fresh) => fresh.setViewport({ width: 390, height: 600, hasTouch: true, isMobile: true }),
    );
    await planetsDrawn(page);
    const credit = await page.$('flat-planet >>> [part=credit]');
    await credit.evaluate((line) =>
      line.querySelector('a').addEventListener('click', (event) => event.preventDefault((window.followed = true))),
    );
    const clip = await credit.boundingBox();
    assert.deepEqual([clip.width, clip.height], [18, 18]);
    const [{ min, max }] = (await sharp(await page.screenshot({ clip })).stats()).channels;
    assert.ok(max - min > 150, 'it shows');
    await credit.tap();
    await until(async () => (await credit.boundingBox()).width > 120);
    assert.equal(await page.evaluate(() => window.followed), undefined);
  });

  it('the classic script at a CDN’s short URL finds the maps of its own version', async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    for (const short of ['/npm/flat-planet', '/flat-planet@0']) {
      const folder = short.replace(/@.*|$/, `@${version}/dist/`);
      const cdn = await serve({ [folder]: 'dist' }, ({ url }, response) =>
        url === short ? response.end(readFileSync('dist/flat-planet.iife.js')) : false,
      );
      servers.push(cdn);
      await planetsDrawn(
        await visit(cdn.page(`<script src="${short}"></script><flat-planet preset="mars" size="40">`)),
      );
      assert.ok(cdn.requests.includes(`${folder}assets/mars-color-256.webp`));
    }
  });
});
