import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync, copyFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { serve } from '../tools/serve.js';
import { colorOf, isRed, planetsDrawn, useBrowser, withoutGpu } from '../tools/visit.js';

// The built files, on whole pages that a test inside the browser could not set up.

const MODULE = '<script type="module" src="/dist/flat-planet.js"></script>';
const RED = '<flat-planet size="64" palette="red red" halo-size="0"></flat-planet>';

describe('the built files', () => {
  const visit = useBrowser();
  const documents = new Map();
  let server;
  before(async () => {
    server = await serve(
      { '/dist/': 'dist', '/copy/': 'dist', '/maps/': 'demo/public/maps', '/fixtures/': 'test/fixtures' },
      ({ url }, response) => {
        const { body, headers } = documents.get(url) ?? {};
        return (
          body &&
          response
            .writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers })
            .end(`<!doctype html>${body}`)
        );
      },
    );
  });
  after(() => server.close());

  function open(body, { headers, setUp, prepare, browse = visit } = {}) {
    const path = `/page-${documents.size}`;
    documents.set(path, { body, headers });
    server.requests.length = 0;
    return browse(server.origin + path, async (page) => {
      await page.evaluateOnNewDocument(() => {
        window.errors = [];
        document.addEventListener('error', ({ detail }) => detail && window.errors.push(detail.type), true);
      });
      if (setUp) await page.evaluateOnNewDocument(setUp);
      await prepare?.(page);
    });
  }

  const scripts = () => server.requests.filter((path) => path.endsWith('.js'));

  async function expectRedPlanets(page, ...backends) {
    assert.deepEqual(await planetsDrawn(page), backends);
    assert.ok(isRed(await colorOf(page, 'flat-planet:last-of-type')));
  }

  it('load the renderer only once a planet nears the screen', async () => {
    const page = await open(`${MODULE}<div style="height:5000px"></div>${RED}`);
    // Observers report in order, so by this one's report the element has heard that it is far from the screen.
    await page.$eval('flat-planet', async (planet) => {
      await customElements.whenDefined('flat-planet');
      await new Promise((resolve) => new IntersectionObserver(resolve).observe(planet));
      await planet.updateComplete;
    });
    await page.waitForNetworkIdle();
    assert.deepEqual(scripts(), ['/dist/flat-planet.js']);
    assert.doesNotMatch(readFileSync('dist/flat-planet.js', 'utf8'), /three \(MIT\)/);
    await page.evaluate(() => scrollTo(0, 5000));
    await page.waitForFunction(() => document.querySelector('flat-planet').loaded);
    await expectRedPlanets(page, 'webgpu');
    assert.ok(scripts().some((path) => path.includes('/chunks/engine-')));
    assert.deepEqual(page.problems, []);
  });

  it('draw under a strict content policy with Trusted Types', async () => {
    const headers = { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'" };
    const earth =
      '<flat-planet size="64" controls poster="/fixtures/clean.png" texture="/maps/earth-day.jpg" halo-color="currentColor"><b slot="marker" data-latitude="0" data-longitude="0">x</b></flat-planet>';
    const page = await open(MODULE + earth + RED, { headers });
    await expectRedPlanets(page, 'webgpu', 'webgpu');
    assert.deepEqual(page.problems, []);
  });

  it('pass WGSL’s uniformity check, which three leaves on for Firefox', async () => {
    const maps = ['normal', 'height', 'night', 'cloud', 'specular']
      .map((name) => `${name}-map="/fixtures/grey.png"`)
      .join(' ');
    const page = await open(
      `${MODULE}<flat-planet size="32" preset="ocean" surface-resolution="32" rings ${maps}></flat-planet><flat-planet size="32" clouds="0.5"></flat-planet>${RED}`,
      {
        prepare: (opened) =>
          opened.setUserAgent('Mozilla/5.0 (X11; Linux x86_64; rv:150.0) Gecko/20100101 Firefox/150.0'),
        setUp: () => {
          const create = GPUDevice.prototype.createShaderModule;
          GPUDevice.prototype.createShaderModule = function (descriptor) {
            if (descriptor.code.includes('derivative_uniformity')) console.error('the check is off');
            return create.call(this, descriptor);
          };
        },
      },
    );
    await expectRedPlanets(page, 'webgpu', 'webgpu', 'webgpu');
    assert.deepEqual(page.problems, []);
  });

  it('may be pasted twice, from two addresses and in both forms', async () => {
    const page = await open(
      `<script src="/dist/flat-planet.iife.js"></script>${RED}<script src="/copy/flat-planet.iife.js"></script>${MODULE}${RED}`,
    );
    await expectRedPlanets(page, 'webgpu', 'webgpu');
    assert.deepEqual(page.problems, []);
  });

  it('work as one classic script, alone and after the page has been painted, on both back ends', async () => {
    const page = await open(RED + RED.replace('size', 'backend="webgl2" size'));
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await page.addScriptTag({ url: '/copy/flat-planet.iife.js' });
    await expectRedPlanets(page, 'webgpu', 'webgl2');
    assert.deepEqual(scripts(), ['/copy/flat-planet.iife.js']);
  });

  it('draw on a page opened from disk, and say why its maps cannot be read', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'flat-planet-'));
    test.after(() => rmSync(folder, { recursive: true }));
    copyFileSync('dist/flat-planet.iife.js', join(folder, 'planet.js'));
    copyFileSync('test/fixtures/clean.png', join(folder, 'map.png'));
    writeFileSync(
      join(folder, 'page.html'),
      `<script src="planet.js"></script>${RED.replace('size', 'texture="map.png" size')}`,
    );
    const page = await visit(pathToFileURL(join(folder, 'page.html')).href);
    assert.match(
      await page.$eval('flat-planet', (planet) => planet.rendered().catch(String)),
      /texture="map.png".*opened from disk/,
    );
    assert.ok(isRed(await colorOf(page, 'flat-planet')));
  });

  it('load a map that failed offline when the device is online again', async () => {
    const page = await open(MODULE + RED.replace('palette="red red"', 'texture="/fixtures/clean.png"'));
    await planetsDrawn(page);
    await page.setOfflineMode(true);
    const failure = page.$eval('flat-planet', (planet) =>
      Object.assign(planet, { texture: '/fixtures/north-red.svg' }).rendered().catch(String),
    );
    assert.match(await failure, /offline/);
    await page.setOfflineMode(false);
    await page.waitForFunction(() => document.querySelector('flat-planet').loaded);
    assert.ok(isRed(await colorOf(page, 'flat-planet', 0.4, 0.3)));
    assert.deepEqual(await page.evaluate(() => window.errors), ['map']);
  });

  describe('without a GPU', () => {
    it('show the poster and an error where WebGL2 cannot draw the floats of a rocky world', async () => {
      const ocean = '<flat-planet id="ocean" size="64" preset="ocean" poster="/fixtures/north-red.svg"></flat-planet>';
      const page = await open(MODULE + ocean + RED, {
        setUp: () => {
          delete Navigator.prototype.gpu;
          const { getExtension } = WebGL2RenderingContext.prototype;
          WebGL2RenderingContext.prototype.getExtension = function (name) {
            return /color_buffer|float_blend/.test(name) ? null : getExtension.call(this, name);
          };
        },
      });
      await assert.rejects(planetsDrawn(page), /could not generate its surface.*this format/);
      await page.$eval('flat-planet:last-of-type', (planet) => planet.rendered());
      assert.deepEqual(await colorOf(page, '#ocean', 0.5, 0.6), [0, 0, 255]);
      assert.ok(isRed(await colorOf(page, 'flat-planet:last-of-type')));
      assert.deepEqual(await page.evaluate(() => window.errors), ['backend']);
    });

    const obstacles = {
      'no navigator.gpu': () => delete Navigator.prototype.gpu,
      'WebGL2 on canvas elements alone': () => {
        delete Navigator.prototype.gpu;
        const { getContext } = OffscreenCanvas.prototype;
        OffscreenCanvas.prototype.getContext = function (type, options) {
          return type === 'webgl2' ? null : getContext.call(this, type, options);
        };
      },
      'no adapter': () => (GPU.prototype.requestAdapter = async () => null),
      'a refused device': () => (GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error('refused'))),
    };
    for (const [name, setUp] of Object.entries(obstacles)) {
      it(`use WebGL2 with ${name}`, async () => {
        const page = await open(MODULE + RED, { setUp });
        await expectRedPlanets(page, 'webgl2');
        assert.deepEqual([page.problems, await page.evaluate(() => window.errors)], [[], []]);
      });
    }

    it('show the poster, else the likeness, and send one error', async () => {
      const page = await open(
        `${MODULE}<flat-planet id="posted" size="64" poster="/fixtures/north-red.svg"></flat-planet>${RED}`,
        {
          setUp: withoutGpu,
        },
      );
      await assert.rejects(planetsDrawn(page), /cannot draw.*WebGPU.*WebGL2/);
      await page.$eval('#posted', (planet) => (planet.tilt = 5));
      assert.deepEqual(await colorOf(page, '#posted', 0.5, 0.6), [0, 0, 255]);
      assert.ok(isRed(await colorOf(page, 'flat-planet:last-of-type')));
      assert.deepEqual(await colorOf(page, 'flat-planet:last-of-type', 0, 0), [255, 255, 255]);
      assert.deepEqual(await page.evaluate(() => window.errors), ['backend', 'backend']);
    });

    it('give up on a device that keeps dying, and go on with WebGL2', async () => {
      const page = await open(MODULE + RED, {
        setUp: () => {
          const { requestDevice } = GPUAdapter.prototype;
          window.devices = 0;
          GPUAdapter.prototype.requestDevice = async function () {
            const device = await requestDevice.call(this);
            window.devices++;
            device.queue.submit = () => device.destroy();
            return device;
          };
        },
      });
      await page.waitForFunction(() => document.querySelector('flat-planet').activeBackend === 'webgl2');
      await expectRedPlanets(page, 'webgl2');
      assert.ok((await page.evaluate(() => window.devices)) <= 7);
      assert.deepEqual(new Set(await page.evaluate(() => window.errors)), new Set(['lost']));
    });

    it('go on with WebGL2 when WebGPU rejects a shader', async () => {
      const page = await open(MODULE + RED, {
        setUp: () => {
          const create = GPUDevice.prototype.createShaderModule;
          GPUDevice.prototype.createShaderModule = function ({ code }) {
            return create.call(this, { code: `${code} nonsense` });
          };
        },
      });
      await expectRedPlanets(page, 'webgl2');
    });

    it('show the likeness when the chunks were not copied with the script', async () => {
      const page = await open(MODULE + RED, {
        async prepare(opened) {
          await opened.setRequestInterception(true);
          opened.on('request', (request) =>
            request.url().includes('/chunks/') ? request.abort() : request.continue(),
          );
        },
      });
      await assert.rejects(planetsDrawn(page), /chunks beside the script/);
      assert.ok(isRed(await colorOf(page, 'flat-planet')));
      assert.deepEqual(await page.evaluate(() => window.errors), ['backend']);
    });
  });

  it('print a drawn planet, and the likeness of one that has not started', async () => {
    const page = await open(`${MODULE}${RED}<div style="height:3000px"></div>${RED}`);
    await page.$eval('flat-planet', (planet) => planet.rendered());
    assert.equal(await page.$eval('flat-planet', ({ activeBackend }) => activeBackend), 'webgpu');
    const pdf = Buffer.from(await page.pdf()).toString('latin1');
    const [, picture = ''] = /\/Subtype \/Image[^>]*\/SMask.*?stream\n(.*?)\nendstream/s.exec(pdf) ?? [];
    const bytes = inflateSync(Buffer.from(picture, 'latin1'));
    const redPixels = bytes.filter((_, index) => index % 3 === 0 && isRed(bytes.subarray(index))).length;
    assert.ok(redPixels > 1000, 'the picture is on paper');
    assert.match(pdf, /\/ShadingType/, 'so is the likeness');
    assert.ok(isRed(await colorOf(page, 'flat-planet')), 'and the screen still has its planet');
  });

  describe('embed.html', () => {
    const visitInDarkMode = useBrowser(['--force-dark-mode']);
    const attributesIn = (frame) =>
      frame.$eval('flat-planet', ({ attributes }) =>
        Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
      );

    it('fills a frame, clear around the planet on a dark or a light page', async () => {
      for (const scheme of ['dark', 'light']) {
        const page = await open(
          `<html style="color-scheme:${scheme};background:#00f"><iframe style="border:0" width="160" height="80" src="/dist/embed.html?palette=red+red&halo-size=0"></iframe>`,
        );
        assert.deepEqual(await planetsDrawn(page.frames()[1]), ['webgpu']);
        assert.ok(isRed(await colorOf(page, 'iframe')));
        assert.deepEqual(await colorOf(page, 'iframe', 0.1, 0.5), [0, 0, 255]);
      }
    });

    it('stays clear for a visitor in dark mode, on its own origin and on another', async () => {
      const other = await serve({ '/dist/': 'dist' });
      after(() => other.close());
      const cases = [
        ['normal', '', ''],
        ['normal', other.origin, ''],
        ['dark', other.origin, 'color-scheme:light'],
      ];
      for (const [scheme, origin, style] of cases) {
        const page = await open(
          `<html style="color-scheme:${scheme};background:#00f"><iframe style="border:0;${style}" width="160" height="80" src="${origin}/dist/embed.html?paused"></iframe>`,
          { browse: visitInDarkMode },
        );
        assert.ok(await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches));
        await planetsDrawn(page.frames()[1]);
        assert.deepEqual(await colorOf(page, 'iframe', 0.1, 0.5), [0, 0, 255], `${scheme} ${origin}`);
      }
    });

    it('names CORS for a map in a sandboxed frame', async () => {
      const page = await open(
        '<iframe sandbox="allow-scripts" src="/dist/embed.html?size=32&texture=/fixtures/clean.png"></iframe>',
      );
      await assert.rejects(planetsDrawn(page.frames()[1]), /CORS.*sandboxed/);
    });

    it('takes attributes from the query as people type it, and nothing else', async () => {
      const text = '"><img src=x onerror=alert(1)>';
      const page = await visit(
        `${server.origin}/dist/embed.html?size=32&onload=alert(1)&class=x&style=color:red&alt=${encodeURIComponent(text)}&amp;Tilt=5&halo-color=#6ab0ff&paused`,
      );
      const { style, ...attributes } = await attributesIn(page);
      assert.deepEqual(attributes, { size: '32', alt: text, tilt: '5', 'halo-color': '#6ab0ff', paused: '' });
      assert.doesNotMatch(style, /red/);
      assert.equal(await page.evaluate(() => document.body.querySelectorAll('*').length), 1);
    });
  });

  it('hold no path of the machine that built them', () => {
    for (const file of readdirSync('dist', { recursive: true }).filter((name) => /\.(js|ts|html)$/.test(name))) {
      assert.ok(!readFileSync(join('dist', file), 'utf8').includes(process.cwd()), file);
    }
  });
});
