import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { serve } from '../tools/serve.js';
import { colorOf, isRed, planetsDrawn, useBrowser } from '../tools/visit.js';

// Layers in the built files, on whole pages.
import { rectangle, shapefile, workbook, zipped } from '../tools/zipped.js';

/** Algeria fills the middle of the picture. */
const VIEW = 'preset="atlas" land-color="rgb(60,0,0)" latitude="28" longitude="3" zoom="8" size="240"';
const FAR_ROWS = `${'A place far away '.repeat(9)},-40,-170,blue,2\n`.repeat(8000);
const FILES = {
  '/years.csv': 'Country,2020,2021\nAlgeria,1,9\nPeru,2,3',
  '/kinds.csv': 'Country,Sex,Men,Women\nAlgeria,a,9,1\nPeru,a,1,9\nAlgeria,b,1,9',
  // Over 2 MB, which is read by workers. Only the row in its very middle lies in the picture, and is red.
  '/large.csv': `name,lat,lon,color,size\n${FAR_ROWS}Middle,30,3,red,90\n${FAR_ROWS}`,
  '/area.kml':
    '<kml xmlns="http://www.opengis.net/kml/2.2"><Placemark><Polygon><outerBoundaryIs><LinearRing><coordinates>' +
    '-9,15 15,15 15,40 -9,40 -9,15</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></kml>',
};
const AREA = { shapes: [rectangle(-9, 15, 15, 40)] };
Object.assign(FILES, {
  '/area.kmz': zipped({ 'doc.kml': FILES['/area.kml'] }),
  '/area.zip': zipped(shapefile('area', AREA)),
  '/book.xlsx': zipped(workbook({ First: [['Country'], ['Peru']], 'North Africa': [['Country'], ['Algeria']] })),
});
const layerOf = (attributes) =>
  `<flat-planet ${VIEW}><flat-planet-layer ${attributes}></flat-planet-layer></flat-planet>`;
const YEARS = layerOf('src="/years.csv" palette="blue red" slider');

describe('a layer', () => {
  const visit = useBrowser();
  let server;
  let cdn;
  let policy;
  before(async () => {
    cdn = await serve(
      { '/dist/': 'dist' },
      (_, response) => void response.setHeader('access-control-allow-origin', '*'),
    );
    server = await serve({ '/dist/': 'dist' }, ({ url }, response) => {
      if (policy) response.setHeader('content-security-policy', policy);
      return url in FILES && response.end(FILES[url]);
    });
  });
  after(() => [server, cdn].forEach((each) => each.close()));

  function open(markup, withPolicy) {
    policy = withPolicy;
    server.requests.length = 0;
    return visit(server.page(markup));
  }

  async function expectRedAlgeria(page, frame = page, selector = 'flat-planet') {
    assert.deepEqual(await planetsDrawn(frame), ['webgpu']);
    assert.ok(isRed(await colorOf(page, selector, 0.5, 0.35)));
    assert.deepEqual(page.problems, []);
  }

  for (const [name, tag] of Object.entries({
    module: 'type="module" src="%/dist/flat-planet.js"',
    'classic script': 'src="%/dist/flat-planet.iife.js"',
  })) {
    it(`draws with its legend under a strict policy, by the ${name} of another origin`, async () => {
      const strict = `default-src 'self' ${cdn.origin}; require-trusted-types-for 'script'; trusted-types lit-html flat-planet`;
      const script = `<script ${tag.replace('%', cdn.origin)}></script>`;
      const page = await open(script + YEARS, strict);
      await expectRedAlgeria(page);
      const ramp = await page.$eval('flat-planet-layer >>> .ramp', (each) => getComputedStyle(each).backgroundImage);
      assert.match(ramp, /rgb\(0, 0, 255\).*rgb\(255, 0, 0\)/);
      for (const src of ['/area.kml', '/area.kmz', '/area.zip', '/book.xlsx#North Africa'])
        await expectRedAlgeria(await open(script + layerOf(`src="${src}" color="red"`), strict));
    });
  }

  async function openLarge(script, withPolicy) {
    const page = await open(script + layerOf(''), withPolicy);
    await planetsDrawn(page);
    const rows = await page.$eval('flat-planet-layer', async (layer) => {
      const { Worker } = window;
      window.answers = 0;
      window.Worker = function (...options) {
        const worker = new Worker(...options);
        worker.addEventListener('message', ({ data }) => data && window.answers++);
        return worker;
      };
      await Object.assign(layer, { src: '/large.csv' }).rendered();
      return layer.report.drawn;
    });
    assert.equal(rows, 16_001);
    assert.ok(isRed(await colorOf(page, 'flat-planet', 0.5, 0.35)));
    return { problems: page.problems, answers: await page.evaluate('answers') };
  }

  for (const tag of ['type="module" src="%/dist/flat-planet.js"', 'src="%/dist/flat-planet.iife.js"']) {
    const script = () => `<script ${tag.replace('%', cdn.origin)}></script>`;
    it(`reads a large file in workers, by <script ${tag}> from another origin`, async () => {
      const { problems, answers } = await openLarge(script());
      assert.deepEqual(problems, []);
      assert.ok(answers > 2);
    });

    for (const more of ['', "; require-trusted-types-for 'script'"]) {
      it(`reads it on the page's thread under "default-src 'self'${more}", by <script ${tag}>`, async () => {
        const { problems, answers } = await openLarge(script(), `default-src 'self' ${cdn.origin}${more}`);
        assert.equal(answers, 0);
        assert.deepEqual(
          problems.filter((text) => !/worker|TrustedScriptURL/i.test(text)),
          [],
        );
      });
    }
  }

  it('comes from the query of embed.html', async () => {
    const query = `${VIEW.replaceAll('"', '').replaceAll(' ', '&')}&layer-src=/kinds.csv&layer-color-by=men&layer-where=Sex+=+a&layer-palette=blue+red&layer-onclick=x`;
    const page = await open(
      `<iframe style="border:0" width="240" height="240" src="/dist/embed.html?${query}"></iframe>`,
    );
    await expectRedAlgeria(page, page.frames()[1], 'iframe');
    assert.deepEqual(await page.frames()[1].$eval('flat-planet-layer', (layer) => layer.getAttributeNames()), [
      'src',
      'color-by',
      'where',
      'palette',
    ]);
  });

  it('costs a page only the code that it uses', async () => {
    const MODULE = '<script type="module" src="/dist/flat-planet.js"></script>';
    const SIGNS = {
      legend: 'legend-title',
      reader: 'more cells than there are headings',
      kml: 'Placemark',
      zip: 'End of central directory',
      shapefile: 'Transverse_Mercator',
      workbook: 'sharedStrings',
      worker: 'new Worker(',
    };
    async function partsFor(markup) {
      await planetsDrawn(await open(MODULE + markup));
      const scripts = server.requests.filter((path) => path.endsWith('.js'));
      const code = scripts.map((path) => readFileSync(path.slice(1), 'utf8')).join('');
      return Object.keys(SIGNS).filter((part) => code.includes(SIGNS[part]));
    }
    assert.deepEqual(await partsFor(`<flat-planet ${VIEW}></flat-planet>`), []);
    assert.deepEqual(await partsFor(`<flat-planet ${VIEW} data="/years.csv"></flat-planet>`), ['reader']);
    assert.deepEqual(await partsFor(YEARS), ['legend', 'reader']);
    assert.deepEqual(await partsFor(layerOf('src="/area.kml"')), ['legend', 'reader', 'kml']);
    // The zip library has code for workers, which it never starts.
    for (const [src, parts] of Object.entries({
      '/area.kmz': ['kml', 'zip'],
      '/area.zip': ['zip', 'shapefile'],
      '/book.xlsx': ['zip', 'workbook'],
    }))
      assert.deepEqual(await partsFor(layerOf(`src="${src}"`)), ['legend', 'reader', ...parts, 'worker']);
  });
});
