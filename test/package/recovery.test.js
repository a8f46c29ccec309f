import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../tools/serve.js';
import { colorOf, isRed, planetsDrawn, pngOf, useBrowser } from '../tools/visit.js';

// A broken GPU, a broken connection or a hidden tab ends in a picture or in a named error.

const MODULE = '<script type="module" src="/dist/flat-planet.js"></script>';
const red = (more = '') => `<flat-planet size="64" palette="red red" halo-size="0" ${more}></flat-planet>`;
const BACKENDS = ['webgpu', 'webgl2'];

describe('recovery', () => {
  // So set, Chromium ends a page that is left, and its scripts see their downloads break off.
  const visit = useBrowser(['--disable-back-forward-cache', '--disable-features=RenderDocument']);
  let server;
  /** Requests whose address matches get this answer. */
  let trouble;
  before(async () => {
    server = await serve({ '/dist/': 'dist', '/data/': 'demo/public/data' }, ({ url }, response) => {
      if (!trouble?.pattern.test(url)) return false;
      if (trouble.hangs) trouble.response = response;
      else response.writeHead(503).end();
      return true;
    });
  });
  after(() => server.close());

  const open = (body, setUp = () => {}, troubled) => {
    trouble = troubled;
    return visit(server.page(MODULE + body), async (page) => {
      page.uncaught = [];
      page.on('pageerror', ({ message }) => page.uncaught.push(message));
      await page.evaluateOnNewDocument(() => {
        window.errors = [];
        document.addEventListener('error', ({ detail }) => detail && window.errors.push(detail.message), true);
      });
      await page.evaluateOnNewDocument(setUp);
    });
  };
  const errorsOf = (page) => page.evaluate(() => window.errors);

  const brokenWebGpu = {
    'never offers an adapter': () => (GPU.prototype.requestAdapter = () => new Promise(() => {})),
    'never gives a device': () => (GPUAdapter.prototype.requestDevice = () => new Promise(() => {})),
    'gives canvases no context': () => {
      for (const { prototype } of [OffscreenCanvas, HTMLCanvasElement]) {
        const { getContext } = prototype;
        prototype.getContext = function (type, options) {
          return type === 'webgpu' ? null : getContext.call(this, type, options);
        };
      }
    },
    'throws on a shader module': () => {
      GPUDevice.prototype.createShaderModule = () => {
        throw new TypeError('refused');
      };
    },
    'refuses a shader module': () => {
      const create = GPUDevice.prototype.createShaderModule;
      GPUDevice.prototype.createShaderModule = function ({ code }) {
        this.addEventListener('uncapturederror', ({ error }) => reportError(new Error(error.message)));
        return create.call(this, { code: `${code} nonsense` });
      };
    },
  };
  for (const [name, setUp] of Object.entries(brokenWebGpu)) {
    it(`goes on with WebGL2, with nothing uncaught, where WebGPU ${name}`, async () => {
      const page = await open(red() + red('surface="rocky" surface-resolution="32"'), setUp);
      assert.deepEqual(await planetsDrawn(page), ['webgl2', 'webgl2']);
      assert.ok(isRed(await colorOf(page, 'flat-planet')));
      assert.deepEqual([page.uncaught, await errorsOf(page)], [[], []]);
    });
  }

  it('names the fault where only WebGPU is allowed', async () => {
    const page = await open(red('backend="webgpu"'), brokenWebGpu['gives canvases no context']);
    await assert.rejects(planetsDrawn(page), /cannot draw: WebGPU gives canvases no context/);
  });

  const parts = {
    'all chunks': [/\/chunks\//, 'moons="1" controls data="/data/offices.csv"'],
    'the engine': [/\/engine-/, ''],
    'the shaders': [/\/shaders-/, ''],
    'the chunks for data': [/\/chunks\/data-/, 'data="/data/offices.csv"'],
    'the chunk for moons': [/\/sky-/, 'moons="1"'],
    'the chunk for flat maps': [/\/chunks\/flat-/, 'projection="mercator"'],
    'the shaders of flat maps': [/\/flatshaders-/, 'projection="mercator"'],
    'the chunk for the camera': [/\/camera-.{8}\.js/, 'altitude="9000 km"'],
    'the shaders of the camera': [/\/perspective-/, 'altitude="9000 km"'],
    'the chunk for the halo': [/\/halo-/, ''],
    'the chunk for WebGL2': [/\/webgl2-/, 'backend="webgl2"'],
    'a data file and the outlines': [/\.(csv|json)$/, 'data="/data/offices.csv" highlight="PT"'],
  };
  const cures = {
    'the device is online again': async (page) => {
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await page.waitForFunction(() => document.querySelector('flat-planet').loaded);
    },
    'rendered() is called': planetsDrawn,
  };
  for (const [name, [pattern, attributes]] of Object.entries(parts)) {
    for (const [cure, apply] of Object.entries(cures)) {
      it(`gets ${name} after a failure, when ${cure}`, async () => {
        const page = await open(red(`${attributes} fit="globe" point-size="1"`), undefined, { pattern });
        await page.waitForFunction(() => window.errors.length > 0);
        await page.waitForNetworkIdle({ idleTime: 200 });
        trouble = undefined;
        await apply(page);
        assert.ok(isRed(await colorOf(page, 'flat-planet')));
        const names = await page.$eval(
          'flat-planet',
          ({ shadowRoot }) => shadowRoot.querySelectorAll('[role=option]').length,
        );
        assert.equal(names > 0, attributes.includes('data='));
        assert.deepEqual(page.uncaught, []);
      });
    }
  }

  it('reports a failure of the chunk that bakes clouds, and draws the right ones once rendered() is called', async () => {
    const close = red('clouds="0.6" zoom="8" paused style="width: 256px; height: 256px"');
    const pictureOf = async (page) => {
      await planetsDrawn(page);
      return pngOf(page, 'flat-planet');
    };
    const right = await pictureOf(await open(close));
    const page = await open(close, undefined, { pattern: /\/bakes-/ });
    await page.waitForFunction(() => window.errors.length > 0);
    await page.waitForNetworkIdle({ idleTime: 200 });
    trouble = undefined;
    assert.ok((await pictureOf(page)) === right, 'The clouds are not the right ones.');
    assert.deepEqual(page.uncaught, []);
  });

  it('reports a chunk that hangs after 30 s, names CORS, and asks again once that download has ended', async () => {
    const hurry = () => {
      const wait = setTimeout;
      window.setTimeout = (callback, delay) => wait(callback, delay === 30_000 && !window.errors.length ? 1500 : delay);
    };
    const page = await open(red(), hurry, { pattern: /\/engine-/, hangs: true });
    await page.waitForFunction(() => window.errors.length > 0);
    assert.match((await errorsOf(page)).join(), /renderer.*CORS.*sent nothing for 30 s/);
    trouble.response.writeHead(504).end();
    trouble = undefined;
    await page.waitForNetworkIdle({ idleTime: 200 });
    assert.deepEqual(await planetsDrawn(page), ['webgpu']);
  });

  for (const [name, attributes, pattern] of [
    ['a map', 'preset="earth"', /\.webp$/],
    ['outlines', 'highlight="France"', /countries-110m/],
    ['a table', 'data="/data/offices.csv"', /offices\.csv/],
    ['tiles', 'tiles="/tiles/{z}/{x}/{y}.png"', /^\/tiles\//],
    ['an archive of tiles', 'tiles="/a.pmtiles"', /\.pmtiles$/],
  ]) {
    it(`reports no error when the page is left while it waits for ${name}`, async () => {
      server.requests.length = 0;
      const page = await open(red(attributes), undefined, { pattern, hangs: true });
      while (!server.requests.some((path) => pattern.test(path))) await sleep(50);
      // A download may start before the renderer, which is what reports on it.
      await page.waitForFunction(() => document.querySelector('flat-planet').activeBackend);
      await page.waitForNetworkIdle({ concurrency: 6 });
      await page.goto(server.page('Elsewhere'));
      assert.deepEqual(page.problems, []);
    });
  }

  it('says in embed.html that a file needs CORS', async () => {
    const foreign = server.origin.replace('127.0.0.1', 'localhost');
    trouble = undefined;
    const page = await visit(`${server.origin}/dist/embed.html?size=64&data=${foreign}/data/offices.csv`);
    const notice = await page.waitForSelector('body > .notice');
    assert.match(await notice.evaluate(({ textContent }) => textContent), /offices\.csv.*CORS/);
  });

  for (const backend of BACKENDS) {
    it(`resolves rendered() in a hidden tab with no scheduler, on ${backend}`, async (test) => {
      const page = await open('', () => Object.defineProperty(window, 'scheduler', { value: undefined }));
      const cover = await page.browser().newPage();
      test.after(() => cover.close());
      await cover.bringToFront();
      const states = await page.evaluate(
        async (markup) => {
          await customElements.whenDefined('flat-planet');
          document.body.innerHTML = markup;
          await Promise.all([...document.body.children].map((planet) => planet.rendered()));
          return [...document.body.children].map(({ loaded }) => loaded && document.hidden);
        },
        red(`backend="${backend}"`) + red(`backend="${backend}" preset="moon" surface-resolution="32"`),
      );
      assert.deepEqual(states, [true, true]);
    });
  }
});
