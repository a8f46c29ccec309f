import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { likeness } from 'flat-planet/likeness';
import { serve } from '../tools/serve.js';
import { colorOf, isRed, planetsDrawn, useBrowser, withoutGpu } from '../tools/visit.js';
import { boxesOf, screenOf } from './pixels.js';

// What a visitor sees, and what the page asks for, between the first byte and the first true picture.

const MODULE = '<script type="module" src="/dist/flat-planet.js"></script>';
const SHEET = '<link rel="stylesheet" href="/dist/flat-planet.css">';
const RED = { size: 64, palette: 'red red', 'halo-size': 0 };
const STRICT = "default-src 'self'; require-trusted-types-for 'script'";

const tag = (attributes, inside = '') =>
  `<flat-planet${Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('')}>${inside}</flat-planet>`;

/** Which pixels of a box are covered, and their number, middle and mean colour. */
function measure(screen, { x, y, width, height }) {
  const mask = [];
  const sums = [0, 0, 0, 0, 0];
  for (let down = 0; down < height; down++) {
    for (let across = 0; across < width; across++) {
      const [red, green, blue, alpha] = screen(x + across, y + down);
      mask.push(alpha > 127);
      if (alpha > 127) [across, down, red, green, blue].forEach((value, index) => (sums[index] += value));
    }
  }
  const area = mask.filter(Boolean).length;
  const [across, down, ...color] = sums.map((sum) => sum / area);
  return { mask, area, middle: [across, down], color };
}

const distance = (one, other) => Math.max(...one.map((value, index) => Math.abs(value - other[index])));

/** The share of their joint area that only one covers, and how far apart their middles and colours are. */
function gapsBetween(one, other) {
  const both = one.mask.filter((isIn, index) => isIn && other.mask[index]).length;
  return {
    outline: 1 - both / (one.area + other.area - both),
    pixels: distance(one.middle, other.middle),
    color: distance(one.color, other.color),
  };
}

const isAlike = ({ outline, pixels, color }) => outline < 0.15 && pixels < 0.5 && color < 48;

async function measureAll(page) {
  const [boxes, screen] = [await boxesOf(page, 'flat-planet'), await screenOf(page, { omitBackground: true })];
  return boxes.map((box) => measure(screen, box));
}

const likenessesIn = (page) =>
  page.$$eval('flat-planet', (planets) =>
    planets.map(({ shadowRoot }) => Boolean(shadowRoot?.querySelector('.likeness > svg'))),
  );

describe('starting', () => {
  const visit = useBrowser();
  let server;
  let policy;
  /** The answers to requests for the engine, while it is held back. */
  let held;
  let heldChunks;
  before(async () => {
    const folders = { '/dist/': 'dist', '/fixtures/': 'test/fixtures', '/bench/': 'test/bench/pages' };
    server = await serve(folders, ({ url }, response) => {
      if (policy) response.setHeader('content-security-policy', policy);
      if (!held || !heldChunks.test(url)) return false;
      return held.push(() =>
        response.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(`.${url}`)),
      );
    });
  });
  after(() => server.close());

  /** Opens a page whose engine does not come until `release()`. */
  function open(body, { setUp, prepare, withPolicy, holds = /\/chunks\/engine-/ } = {}) {
    held = [];
    heldChunks = holds;
    policy = withPolicy;
    server.requests.length = 0;
    return visit(server.page(body), async (page) => {
      if (setUp) await page.evaluateOnNewDocument(setUp);
      await prepare?.(page);
    });
  }

  function release() {
    for (const answer of held) answer();
    held = undefined;
  }

  async function until(condition, describeFailure) {
    for (let tries = 0; !(await condition()); tries++) {
      assert.ok(tries < 1200, describeFailure());
      await sleep(50);
    }
  }

  const likenessesShown = (page, expected) =>
    until(
      async () => String(await likenessesIn(page)) === String(expected),
      () => `likenesses are not ${expected}`,
    );

  /** Each request's path within dist/, less a chunk's hash. */
  const asked = () =>
    server.requests
      .filter((path) => path.startsWith('/dist/'))
      .map((path) => path.replace(/^\/dist\/chunks\/(.+)-.{8}\.js$/, '$1').replace('/dist/', ''));

  const askedFor = (...names) =>
    until(
      () => names.every((name) => asked().includes(name)),
      () => `${asked()} lacks one of ${names}`,
    );

  describe('the likeness', () => {
    const WIDE = 'width:128px;height:64px';
    const cases = [
      {},
      { preset: 'ringed-giant' },
      { preset: 'ice-giant' },
      { preset: 'desert' },
      { preset: 'earth' },
      { palette: 'teal navy', style: WIDE, fit: 'cover', position: 'top' },
      { palette: 'gold orange', style: WIDE, position: 'right 8px bottom', zoom: 0.6 },
      { palette: 'red pink', zoom: 1.6, position: '20% 30%' },
      { palette: 'white silver', rings: '1.4 2.2', latitude: -35, tilt: 30 },
      { palette: 'lime green', flattening: 0.3, tilt: -40, 'light-azimuth': 70 },
    ].map((attributes) => ({ size: 64, paused: '', 'surface-resolution': 64, ...attributes }));
    const row = (inside) =>
      `<body style="display:flex;flex-wrap:wrap;gap:8px">${cases.map((each) => tag(each, inside?.(each))).join('')}`;

    it('has the outline, place and rough colour of the true picture, from the tag or from a server', async () => {
      const served = await measureAll(
        await open(SHEET + row(likeness), { prepare: (page) => page.setJavaScriptEnabled(false) }),
      );
      const page = await open(MODULE + row());
      await likenessesShown(page, Array(cases.length).fill(true));
      const early = await measureAll(page);
      release();
      await planetsDrawn(page);
      assert.deepEqual(await likenessesIn(page), Array(cases.length).fill(false));
      const drawn = await measureAll(page);
      for (const [index, picture] of drawn.entries()) {
        for (const shown of [early[index], served[index]]) {
          const gaps = gapsBetween(shown, picture);
          assert.ok(isAlike(gaps), JSON.stringify([cases[index], gaps]));
        }
        const other = early.at(index - 1);
        assert.ok(!isAlike(gapsBetween(other, picture)), `${JSON.stringify(cases[index])} passes for its neighbour`);
      }
      assert.deepEqual(page.problems, []);
    });

    it('leaves the box to a poster', async () => {
      const poster = '/fixtures/north-red.svg';
      const green = { ...RED, palette: 'lime lime' };
      const page = await open(
        MODULE +
          tag({ ...green, id: 'attribute', poster }, likeness(green)) +
          tag({ ...green, id: 'slot' }, `<img slot="poster" src="${poster}">${likeness(green)}`) +
          tag(RED),
      );
      await likenessesShown(page, [false, false, true]);
      await page.waitForFunction(() => document.querySelector('#attribute').shadowRoot.querySelector('img').complete);
      for (const selector of ['#attribute', '#slot']) {
        assert.deepEqual(await colorOf(page, selector, 0.5, 0.6), [0, 0, 255]);
        assert.deepEqual(await colorOf(page, selector, 0.47, 0.1), [255, 255, 255], 'nothing is behind it');
      }
    });

    it('gives way to a slotted poster before any script, too', async () => {
      const inside = `<img slot="poster" src="/fixtures/north-red.svg">${likeness(RED)}`;
      const page = await open(SHEET + tag(RED, inside));
      assert.deepEqual(await colorOf(page, 'flat-planet', 0.5, 0.6), [0, 0, 255]);
      assert.equal((await boxesOf(page, 'svg'))[0].height, 0);
    });

    it('stays when there is no GPU', async () => {
      const page = await open(MODULE + tag({ ...RED, rings: '', tilt: 20 }), {
        setUp: withoutGpu,
      });
      await likenessesShown(page, [true]);
      const [early] = await measureAll(page);
      release();
      await assert.rejects(planetsDrawn(page), /cannot draw/);
      assert.deepEqual(await measureAll(page), [early]);
      assert.ok(isRed(await colorOf(page, 'flat-planet')));
    });

    it('is printed for a planet that is still far from the screen', async () => {
      const print = async (attributes) => {
        const page = await open(`${MODULE}<div style="height:5000px"></div>${tag(attributes)}`);
        await page.waitForSelector('flat-planet:defined');
        assert.deepEqual(await likenessesIn(page), [false]);
        return Buffer.from(await page.pdf()).toString('latin1');
      };
      assert.match(await print(RED), /\/ShadingType/);
      assert.doesNotMatch(await print({ ...RED, poster: '/fixtures/north-red.svg' }), /\/ShadingType/);
    });

    it('shows under a strict content policy with Trusted Types, from the tag or from a server', async () => {
      for (const body of [SHEET + tag(RED, likeness(RED)), MODULE + tag(RED)]) {
        const page = await open(body, { withPolicy: STRICT });
        await likenessesShown(page, [body.startsWith(MODULE)]);
        assert.ok(isRed(await colorOf(page, 'flat-planet')));
        await assert.rejects(
          page.evaluate(() => (document.createElement('p').innerHTML = 'x')),
          /TrustedHTML/,
        );
        assert.deepEqual(
          page.problems.filter((problem) => !problem.includes('TrustedHTML')),
          [],
        );
      }
    });

    it('keeps hostile text as text', async (test) => {
      test.mock.method(console, 'warn', () => {});
      const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap(({ declarations }) =>
        declarations.filter(({ tagName }) => tagName),
      );
      const names = ['id', 'onload', ...element.attributes.map(({ name }) => name)];
      const texts = [
        `"><script>alert(1)</script>`,
        `red"onload="alert(1)`,
        `rgb(0'/><img/src=x>&quot;)`,
        `var(--a,"onload="alert(1)"><img>)`,
      ];
      const markups = texts.flatMap((text) =>
        names.map((name) => likeness({ rings: '', 'polar-size': 20, [name]: text })),
      );
      const page = await open('');
      const found = await page.evaluate((all) => {
        const { body } = new DOMParser().parseFromString(all.join(''), 'text/html');
        const elements = [...body.querySelectorAll('*')];
        const attributes = elements.flatMap((each) => [...each.attributes]);
        return {
          roots: body.childNodes.length,
          tags: [...new Set(elements.map(({ localName }) => localName))].sort(),
          active: attributes.filter(({ name }) => /^on|href|src|style/.test(name)).length,
          holders: [...new Set(attributes.filter(({ value }) => /alert|img/.test(value)).map(({ name }) => name))],
        };
      }, markups);
      assert.deepEqual(found, {
        roots: markups.length,
        tags: ['circle', 'g', 'path', 'radialGradient', 'stop', 'svg'],
        active: 0,
        holders: ['stop-color'],
      });
    });
  });

  describe('the style sheet', () => {
    const SIZES = { 40: 40, '120px': 120, '8rem': 128, '50%': 200, '': 300, 900: 400 };
    const LAYOUTS = ['block', 'flex', 'grid', 'grid;grid-template-columns:1fr 1fr', 'block;float:left;width:auto'];

    /** The boxes of the planets and of the text beside them, which must not change as the tag is defined. */
    async function steadyBoxes(body, sheet = SHEET) {
      const page = await open(sheet + body);
      const early = await boxesOf(page, 'flat-planet, p');
      await page.evaluate(() => import('/dist/flat-planet.js'));
      await page.$$eval('flat-planet', (planets) => Promise.all(planets.map(({ updateComplete }) => updateComplete)));
      assert.equal(await page.$('flat-planet:not(:defined)'), null);
      assert.deepEqual(await boxesOf(page, 'flat-planet, p'), early);
      return boxesOf(page, 'flat-planet');
    }

    async function expectSizes(attributesFor, sheet) {
      const inside = `<span slot="likeness">${likeness()}</span><b slot="marker">Lisbon</b>`;
      const markup = LAYOUTS.flatMap((layout) =>
        Object.keys(SIZES).flatMap((size) =>
          ['', inside].map((children) => {
            const planet = tag(size ? attributesFor(size) : {}, children);
            return `<div style="clear:both;width:400px;display:${layout}">${planet}<p>Some text that wants room</p></div>`;
          }),
        ),
      );
      const boxes = await steadyBoxes(markup.join(''), sheet);
      const sides = Object.values(SIZES).flatMap((side) => [side, side]);
      assert.deepEqual(
        boxes.slice(0, sides.length).map(({ width, height }) => [width, height]),
        sides.map((side) => [side, side]),
      );
    }

    it('gives the box that the tag will have, for each size and layout', () => expectSizes((size) => ({ size })));

    it('takes the size from a custom property where CSS cannot read attributes', () =>
      expectSizes(
        (size) => ({ size, style: `--flat-planet-size:${size.replace(/\d$/, '$&px')}` }),
        `<style>${readFileSync('dist/flat-planet.css', 'utf8').replaceAll('attr(', 'unknown(')}</style>`,
      ));

    it('gives a flat map its shape', async () => {
      const shapes = [
        [{ projection: 'flat' }, 146],
        [{ projection: 'Equal Earth' }, 146],
        [{ projection: 'equirectangular' }, 150],
        [{ projection: 'mercator' }, 300],
        [{ projection: 'flat', place: '48, 2' }, 300],
      ];
      const boxes = await steadyBoxes(shapes.map(([each]) => `${tag(each, likeness(each))}<p>Text</p>`).join(''));
      assert.deepEqual(
        boxes.map(({ height }) => Math.round(height)),
        shapes.map(([, height]) => height),
      );
    });

    it('keeps a small likeness in its box under tall lines of text', async () => {
      const planet = tag({ size: 16 }, `<span slot="likeness">${likeness()}</span>`);
      const page = await open(`${SHEET}${MODULE}<div style="margin-top:5000px;line-height:60px">${planet}</div>`);
      await page.waitForSelector('flat-planet:defined');
      const [box, svg] = await boxesOf(page, 'flat-planet, span > svg');
      assert.deepEqual(svg, box);
    });

    it('lets the page’s own styles win, and keeps a hidden planet hidden', async () => {
      const boxes = await steadyBoxes(
        '<style>flat-planet { width: 90px } :where(.wide) { aspect-ratio: 2 }</style>' +
          [{ size: 40 }, { size: '8rem', class: 'wide' }, { size: 40, hidden: '' }].map((each) => tag(each)).join(''),
      );
      assert.deepEqual(
        boxes.map(({ width, height }) => `${width} by ${height}`),
        ['90 by 90', '90 by 45', '0 by 0'],
      );
    });
  });

  describe('while the engine is on its way,', () => {
    const countDevices = () => {
      const { requestDevice } = GPUAdapter.prototype;
      window.devices = 0;
      GPUAdapter.prototype.requestDevice = function (...options) {
        window.devices++;
        return requestDevice.apply(this, options);
      };
    };

    async function expectNothingMore(page, backend) {
      const early = asked();
      release();
      assert.deepEqual(await planetsDrawn(page), [backend]);
      assert.deepEqual(asked(), early);
    }

    it('a bare tag opens its device, and then needs nothing more', async () => {
      const page = await open(MODULE + tag({ size: 32 }), { setUp: countDevices });
      await page.waitForFunction(() => window.devices);
      await askedFor('engine', 'shaders', 'start', 'extras', 'gas');
      assert.ok(!asked().includes('webgl2'));
      await expectNothingMore(page, 'webgpu');
      assert.equal(await page.evaluate(() => window.devices), 1);
    });

    it('a rocky world asks for its bakes', async () => {
      const page = await open(MODULE + tag({ size: 32, preset: 'moon', 'surface-resolution': 32 }));
      await askedFor('engine', 'extras', 'bakes');
      await expectNothingMore(page, 'webgpu');
    });

    it('a star asks for the extras of its shader', async () => {
      const page = await open(MODULE + tag({ size: 32, preset: 'star' }));
      await askedFor('engine', 'extras');
      await expectNothingMore(page, 'webgpu');
    });

    it('an Earth asks for its first maps and their code, and then needs only its heights', async () => {
      const page = await open(MODULE + tag({ size: 32, preset: 'earth' }));
      await askedFor('engine', 'start');
      const maps = () => asked().filter((path) => path.endsWith('.webp'));
      await until(
        () => maps().length >= 4,
        () => `only ${maps()}`,
      );
      const early = asked();
      release();
      assert.deepEqual(await planetsDrawn(page), ['webgpu']);
      assert.deepEqual(asked().slice(early.length).sort(), ['assets/earth-height-256.webp', 'bakes', 'extras']);
    });

    it('an Earth leaves the link to the code until its shaders have come', async () => {
      const page = await open(MODULE + tag({ size: 32, preset: 'earth' }), {
        setUp: countDevices,
        holds: /\/chunks\/(engine|shaders)-/,
      });
      await page.waitForFunction(() => window.devices);
      await askedFor('land', 'start', 'shaders', 'engine', 'air');
      assert.deepEqual(asked().toSorted(), ['air', 'engine', 'flat-planet.js', 'land', 'shaders', 'start']);
      release();
      assert.deepEqual(await planetsDrawn(page), ['webgpu']);
    });

    it('a browser with no WebGPU asks for WebGL2', async () => {
      const page = await open(MODULE + tag({ size: 32 }), { setUp: () => delete Navigator.prototype.gpu });
      await askedFor('engine', 'webgl2');
      await expectNothingMore(page, 'webgl2');
    });
  });

  describe('on a phone,', () => {
    for (const preset of ['ocean', 'earth', 'gas-giant']) {
      it(`${preset} holds 64 MB on the GPU, and 128 MB as its seed changes`, async (test) => {
        const page = await open('', {
          prepare: (opened) => opened.setViewport({ width: 390, height: 844, deviceScaleFactor: 3 }),
        });
        release();
        const [bytes, peak] = await page.evaluate(async (name) => {
          // What is allocated does not depend on the pixels, which a software GPU would take minutes over.
          Object.assign(GPURenderPassEncoder.prototype, { draw() {}, drawIndexed() {} });
          const { memory } = await import('/bench/gpu-memory.js');
          await import('/dist/flat-planet.js');
          document.body.style.margin = 0;
          const planet = document.createElement('flat-planet');
          await document.body
            .appendChild(Object.assign(planet, { preset: name, size: 390, quality: 'full' }))
            .rendered();
          const first = memory.bytes;
          await Object.assign(planet, { seed: 'another' }).rendered();
          return [Math.max(first, memory.bytes), memory.peak];
        }, preset);
        test.diagnostic(`${Math.round(bytes)} bytes held, ${Math.round(peak)} at the peak`);
        assert.ok(bytes > 1e6 && bytes <= 64e6 && peak <= 128e6, `${bytes} held, ${peak} at the peak`);
      });
    }
  });
});
