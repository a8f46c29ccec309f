import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { serve } from '../tools/serve.js';
import { planetsDrawn, useBrowser } from '../tools/visit.js';
import { EARTH, expectEarthPixels } from './earth.js';

// How the package's own maps and its optional code reach a page that has no bundler.

const MODULE = '<script type="module" src="/lib/v1/flat-planet.js"></script>';
const MOVED = '<script src="/merged/all.js"></script>';
const tag = (attributes) => `<flat-planet ${attributes}></flat-planet>`;
const bytesOf = (files) => files.reduce((sum, file) => sum + statSync(join('dist/assets', file)).size, 0);
/** A map of one pixel. Only a planet that may be the Earth has its names. */
const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=';

const nameOf = (file) => file.replace(/-\d+\.webp$/, '');

describe('dist/assets', () => {
  const files = readdirSync('dist/assets').filter((file) => file.includes('.'));
  const [names, cells, states] = ['names', 'outlines', 'states'].map((folder) =>
    readdirSync(`dist/assets/${folder}`).map((file) => `${folder}/${file}`),
  );

  it('holds under 3 MB of states, and under 20 MB of everything else', (test) => {
    test.diagnostic(`${[files, names, cells, states].map(bytesOf)} bytes`);

    assert.ok(bytesOf([...files, ...names, ...cells]) <= 20_000_000);
    assert.ok(bytesOf(states) <= 3_000_000);
  });

  it('keeps the notice of GeoNames in each file of its towns', () => {
    const cut = names.filter((file) => /major|minor|regions|towns/.test(file));
    assert.ok(cut.length > 300);
    for (const file of cut)
      assert.match(JSON.parse(readFileSync(`dist/assets/${file}`)).notice, /GeoNames.*CC BY 4.0/, file);
  });

  it('credits each of its maps', () => {
    const credits = readFileSync('dist/assets/CREDITS.md', 'utf8');
    for (const name of new Set(files.filter((file) => file.endsWith('.webp')).map(nameOf))) {
      // A list of colour maps spells out only its last.
      assert.match(credits, new RegExp(`\`(${name}|${name.replace(/color$/, '')})\``));
    }
  });
});

describe('a page', () => {
  const visit = useBrowser();
  let server;
  let cdn;
  before(async () => {
    server = await serve({ '/lib/v1/': 'dist', '/media/planets/': 'dist/assets' }, ({ url }, response) =>
      url === '/latest.js'
        ? response.writeHead(302, { location: '/lib/v1/flat-planet.js' }).end()
        : url === '/merged/all.js' && response.end(readFileSync('dist/flat-planet.iife.js')),
    );
    cdn = await serve(
      { '/npm/flat-planet@1/dist/': 'dist' },
      (_, response) => void response.setHeader('access-control-allow-origin', '*'),
    );
  });
  after(() => [server, cdn].forEach((each) => each.close()));

  function open(markup) {
    server.requests.length = 0;
    return visit(server.page(markup));
  }
  const maps = () => server.requests.filter((path) => path.endsWith('.webp')).map((path) => basename(path));
  const change = (page, values) =>
    page.$eval('flat-planet', (planet, next) => Object.assign(planet, next).rendered(), values);
  const failureOf = (page) => page.$eval('flat-planet', (planet) => planet.rendered().catch(String));

  async function expectEarth(page, frame = page, selector = 'flat-planet') {
    assert.deepEqual(await planetsDrawn(frame), ['webgpu']);
    await expectEarthPixels(page, selector);
    assert.deepEqual(page.problems, []);
  }

  describe('finds the Earth’s maps', () => {
    it('beside the module script, and takes at most 30,000 bytes of them at 40 px', async (test) => {
      await expectEarth(await open(MODULE + tag(EARTH)));
      test.diagnostic(`${bytesOf(maps())} bytes`);
      assert.equal(maps().length, 5);
      assert.deepEqual(chunks(), ['air', 'bakes', 'engine', 'extras', 'land', 'shaders', 'start']);
      assert.ok(bytesOf(maps()) <= 30_000, maps().join());
    });

    it('beside a module script on another origin, though the author’s own maps need cookies', async () => {
      const script = MODULE.replace('/lib/v1', `${cdn.origin}/npm/flat-planet@1/dist`);
      await expectEarth(await open(script + tag(`${EARTH} crossorigin="use-credentials"`)));
    });

    it('beside the classic script', async () => {
      await expectEarth(await open(`<script defer src="/lib/v1/flat-planet.iife.js?v=1"></script>${tag(EARTH)}`));
    });

    it('beside embed.html', async () => {
      const query = EARTH.replace(/" /g, '&').replaceAll('"', '');
      const page = await open(
        `<iframe style="border:0" width="40" height="40" src="/lib/v1/embed.html?${query}"></iframe>`,
      );
      await expectEarth(page, page.frames()[1], 'iframe');
    });

    it('in the folder that assets names, with or without its last slash', async () => {
      const page = await open(
        MOVED + tag(`${EARTH} assets="/media/planets/"`) + tag(`${EARTH} id="bare" assets="lib/v1/assets"`),
      );
      await planetsDrawn(page);
      for (const selector of ['flat-planet', '#bare']) await expectEarthPixels(page, selector);
      assert.deepEqual(page.problems, []);
    });
  });

  it('says where it looked for a missing folder, and draws once assets names it', async () => {
    const page = await open(MOVED + tag('preset="mars" size="40"'));
    assert.match(
      await failureOf(page),
      /404.*\/merged\/assets\/mars-color-256\.webp\. Keep the assets folder beside the script, or name it in assets/,
    );
    await change(page, { assets: '/media/planets' });
    assert.ok(server.requests.includes('/media/planets/mars-color-256.webp'));
  });

  it('asks for assets where the script has no folder', async () => {
    const page = await open(tag('preset="mars" size="40"'));
    await page.evaluate(async () => {
      const src = URL.createObjectURL(await (await fetch('/merged/all.js')).blob());
      document.head.append(Object.assign(document.createElement('script'), { src }));
      await customElements.whenDefined('flat-planet');
    });
    assert.match(await failureOf(page), /no folder.*in assets/);
  });

  it('takes a small colour map first for a larger Earth, and then one larger size of each map', async () => {
    const page = await open(MODULE + tag(EARTH.replace('size="40"', 'size="240"')));
    await expectEarth(page);
    const larger = maps().filter((file) => !file.endsWith('-256.webp'));
    // Requests that leave together may reach the server in any order.
    const asked = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    assert.match(
      asked.find((url) => url.includes('earth-color')),
      /-256\.webp$/,
    );
    assert.equal(new Set(maps()).size, maps().length, maps().join());
    assert.deepEqual(
      larger.toSorted(),
      ['clouds', 'color', 'height', 'night', 'water'].map((name) => `earth-${name}-1024.webp`),
    );
  });

  const chunks = () => server.requests.flatMap((path) => /\/chunks\/(.+)-.{8}\.js$/.exec(path)?.[1] ?? []).sort();
  /** The chunks that the page has asked for, apart from those that a bare tag needs. */
  const optionalChunks = () =>
    chunks().filter((name) => !['start', 'shaders', 'engine', 'extras', 'gas', 'halo'].includes(name));

  it('takes no map without a real preset, and each optional chunk only when it is used', async () => {
    const hasAstronomy = () =>
      server.requests.some(
        (path) => path.endsWith('.js') && readFileSync(path.replace('/lib/v1', 'dist'), 'utf8').includes('Pluto'),
      );
    const page = await open(MODULE + tag('size="40" palette="red red"'));
    await planetsDrawn(page);
    assert.deepEqual([optionalChunks(), server.requests.filter((path) => path.includes('/assets/'))], [[], []]);

    // The Moon's heights are baked.
    await change(page, { palette: null, preset: 'luna', sun: '10 20' });
    assert.deepEqual([optionalChunks(), hasAstronomy()], [['bakes'], false]);
    await change(page, { controls: true });
    assert.deepEqual(optionalChunks(), ['bakes', 'controls']);
    await page.$eval(
      'flat-planet',
      (planet) => (planet.innerHTML = '<b slot="marker" data-latitude="0" data-longitude="0">x</b>'),
    );
    await change(page, {});
    assert.deepEqual([optionalChunks(), hasAstronomy()], [['bakes', 'controls', 'lettering', 'markers'], false]);
    await change(page, { sun: null, date: '2026-03-20' });
    assert.deepEqual([optionalChunks(), hasAstronomy()], [['bakes', 'controls', 'date', 'lettering', 'markers'], true]);
    assert.deepEqual(page.problems, []);
  });

  for (const [what, attributes, expected] of [
    ['an atlas', 'preset="atlas"', ['countries', 'data', 'land', 'marks']],
    [
      'dots with an arc',
      'preset="dots" data="data:text/csv,from_lat,from_lon,to_lat,to_lon%0A1,9,-1,40"',
      ['countries', 'data', 'land', 'marks', 'reader'],
    ],
    ['a graticule', 'graticule', ['countries', 'data', 'land', 'marks']],
    ['stars', 'stars="1"', ['sky']],
    ['a pitch', 'pitch="30"', ['camera', 'camera-likeness', 'perspective']],
    ['physical air', 'atmosphere="physical"', ['air']],
    [
      'a flat map, which has no stars',
      'projection="flat" stars="1"',
      ['flat', 'flat-likeness', 'flatshaders', 'framing', 'land'],
    ],
    ['a place', `texture="${PIXEL}" place="Lisbon"`, ['countries', 'framing', 'lettering', 'places']],
  ]) {
    it(`takes no other feature’s code for ${what}`, async () => {
      const page = await open(MODULE + tag(`size="40" ${attributes}`));
      await planetsDrawn(page);
      assert.deepEqual([optionalChunks(), page.problems], [expected, []]);
    });
  }

  it('draws an atlas and a smooth Earth without the shader’s extras, and rings once those can be loaded', async () => {
    let isBlocked = true;
    const page = await visit(server.page(MODULE + tag('preset="atlas" size="40"')), async (opened) => {
      await opened.setRequestInterception(true);
      opened.on('request', (request) =>
        isBlocked && request.url().includes('/extras-') ? request.abort() : request.continue(),
      );
    });
    await planetsDrawn(page);
    await change(page, { preset: 'earth', heightMap: '' });
    assert.deepEqual(page.problems, []);

    await assert.rejects(change(page, { preset: 'saturn' }), /could not load the code for its shader/);
    isBlocked = false;
    await change(page, {});
    assert.equal(await page.$eval('flat-planet', (planet) => planet.loaded), true);
  });

  it('downloads the outlines of an atlas once', async () => {
    await planetsDrawn(await open(MODULE + tag('preset="atlas" size="40"')));
    assert.equal(server.requests.filter((path) => path.endsWith('/countries-110m.json')).length, 1);
  });

  it('takes three only with the chunks that draw on the GPU', () => {
    const files = readdirSync('dist/chunks');
    const importsOf = (file) =>
      files.filter((other) => readFileSync(`dist/chunks/${file}`, 'utf8').includes(`"./${other}"`));
    const needsThree = (file) => /^(engine|shaders)-/.test(file) || importsOf(file).some(needsThree);
    assert.deepEqual(
      files.filter(needsThree).map((file) => file.split('-')[0]),
      [
        'air',
        'bakes',
        'close',
        'clouds',
        'coasts',
        'engine',
        'extras',
        'flatshaders',
        'gas',
        'halo',
        'live',
        'marks',
        'perspective',
        'readback',
        'shaders',
        'sky',
        'strata',
        'sun',
        'tiles',
        'webgl2',
      ],
    );
  });

  it('takes at most 40,000 gzipped bytes of names for one place, and none where it names no place', async (test) => {
    const namesFor = async (attributes) => {
      await planetsDrawn(await open(MODULE + tag(`size="40" ${attributes}`)));
      return server.requests.filter((path) => path.includes('/names/'));
    };
    // A capital, a village whose name is looked for twice, and a name that towns on every continent have.
    for (const name of ['Lisbon', 'Marazion', 'Victoria, Malta']) {
      const files = await namesFor(`texture="${PIXEL}" place="${name}"`);
      const bytes = files.reduce(
        (sum, path) => sum + gzipSync(readFileSync(path.replace('/lib/v1', 'dist'))).length,
        0,
      );
      test.diagnostic(`${name}: ${bytes} bytes`);
      assert.ok(bytes > 0 && bytes <= 40_000);
    }
    assert.deepEqual(await namesFor(''), []);
    assert.deepEqual(
      await namesFor('preset="atlas" place="38.7, -9.1" data="data:text/csv,country,value%0APeru,1"'),
      [],
    );
  });

  for (const [how, src] of [
    ['with a query', '/lib/v1/flat-planet.js?v=2'],
    ['through a redirect', '/latest.js'],
  ]) {
    it(`runs one copy of a module script that is loaded ${how}`, async () => {
      const layer = '<flat-planet-layer src="data:text/csv,lat,lon%0A1,2"></flat-planet-layer>';
      const page = await open(
        `<script type="module" src="${src}"></script><flat-planet size="40" preset="any">${layer}</flat-planet>`,
      );
      assert.deepEqual(await planetsDrawn(page), ['webgpu']);
      assert.ok(await page.$eval('flat-planet', async (planet) => (await planet.toBlob({ width: 16 })).size > 0));
      assert.equal(server.requests.filter((path) => path.endsWith('/flat-planet.js')).length, 1);
      assert.deepEqual(page.problems, []);
    });
  }

  it('says in the box why it has no maps when opened from disk', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'flat-planet-'));
    test.after(() => rmSync(folder, { recursive: true }));
    const script = `<script src="${pathToFileURL('dist/flat-planet.iife.js')}"></script>`;
    writeFileSync(join(folder, 'page.html'), script + tag('preset="earth" size="160"'));
    const page = await visit(pathToFileURL(join(folder, 'page.html')).href);
    assert.match(await failureOf(page), /opened from disk/);
    const notice = await page.waitForSelector('flat-planet >>> .notice', { visible: true });
    assert.match(await notice.evaluate(({ textContent }) => textContent), /opened from disk.*Serve it over http/);
    const [inner, box] = [await notice.boundingBox(), await (await page.$('flat-planet')).boundingBox()];
    assert.ok(inner.y >= box.y && inner.y + inner.height <= box.y + box.height, 'all of it is in the box');
  });
});
