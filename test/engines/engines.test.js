import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { d3MapOf } from '../browser/support/d3-maps.js';
import { expectedColor, groundSeenAt, toByte, toLinear } from '../browser/support/formulas.js';
import { EARTH } from '../package/earth.js';
import { compare, fromText, thumbnailOf } from '../package/release/thumbnail.js';
import { BOX, TAGS } from '../package/release/worlds.js';
import { screenshotOf } from '../tools/screenshot.js';
import { serve } from '../tools/serve.js';
import { startDesktop } from './desktop.js';
import { startFirefox } from './firefox.js';
import { MAPS } from './maps.js';
import { installPackages } from './packages.js';
import { startWebKit } from './webkit.js';

// The built element in the engines that `npm test` does not use, held to the same formulas by what is on their screens.

const SIZE = 200;
const PAGE = [0, 255, 0];
const UNLIT = { ambient: 1, 'light-intensity': 0, 'halo-size': 0 };
const LIT = { ambient: 0.1, 'light-azimuth': 40, 'light-elevation': 25, 'halo-size': 0 };
const POSE = { tilt: 23.4, latitude: 35, longitude: -70, time: 5 };
const { worlds } = JSON.parse(readFileSync('test/package/release/0.1.0.json', 'utf8'));

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const distance = (a, b) => mean(a.map((value, channel) => Math.abs(value - b[channel])));
const difference = (a, b) => mean(a.map(({ rgb }, index) => distance(rgb, b[index].rgb)));

/** Each pixel's colour, and its centre in planet radii when the box's edge is `reach` of them away. */
const pixelsOf = ({ data }, reach = 1) =>
  Array.from({ length: SIZE * SIZE }, (_, index) => {
    const x = reach * ((2 * (index % SIZE) + 1) / SIZE - 1);
    const y = reach * (1 - (2 * Math.floor(index / SIZE) + 1) / SIZE);
    return { index, x, y, radius: Math.hypot(x, y), rgb: data.slice(4 * index, 4 * index + 3) };
  });
const isOnDisc = ({ radius }) => radius < 1 - 2 / SIZE;

function expectBelow(test, what, figure, limit) {
  test.diagnostic(`${what}: ${figure.toFixed(2)}`);
  assert.ok(figure < limit, `${what} is ${figure}, and should be below ${limit}`);
}

/** Within 3 px of the pole in `POSE`. One pixel there spans many longitudes, of which the formulas give just one. */
function isAtPole({ x, y }) {
  const [tilt, latitude] = [POSE.tilt, POSE.latitude].map((degrees) => (degrees * Math.PI) / 180);
  return Math.hypot(x - Math.cos(latitude) * Math.sin(tilt), y - Math.cos(latitude) * Math.cos(tilt)) < 6 / SIZE;
}

/** The largest error is there for stray dots, which a mean would hide. */
function expectColors(test, pixels, expected) {
  const errors = pixels.map((pixel) => distance(pixel.rgb, expected(pixel)));
  expectBelow(test, 'mean error', mean(errors), 2);
  expectBelow(test, 'largest error', Math.max(...errors.filter((_, index) => !isAtPole(pixels[index]))), 16);
}

function expectRoundOutline(pixels) {
  const isPage = ({ rgb }) => distance(rgb, PAGE) === 0;
  assert.equal(pixels.filter((pixel) => pixel.radius > 1 + 2 / SIZE && !isPage(pixel)).length, 0, 'drawn outside');
  assert.equal(pixels.filter((pixel) => pixel.radius < 1 && isPage(pixel)).length, 0, 'left out inside');
}

/** Runs in the page, before the element. */
function noteProblems() {
  window.problems = [];
  for (const level of ['warn', 'error']) console[level] = (...parts) => window.problems.push(parts.join(' '));
  addEventListener('error', ({ message }) => window.problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.problems.push(String(reason)));
}

/** Runs in the page. */
async function whenOnScreen() {
  await customElements.whenDefined('flat-planet');
  const planets = [...document.querySelectorAll('flat-planet')];
  await Promise.all(planets.map((planet) => planet.rendered()));
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return { backends: [...new Set(planets.map(({ activeBackend }) => activeBackend))], problems: window.problems };
}

/** Runs in the page. */
async function turnSecondPlanet() {
  const planets = [...document.querySelectorAll('flat-planet')];
  const canvases = () => planets.map(({ shadowRoot }) => shadowRoot.querySelector('canvas'));
  const lent = canvases().find((canvas) => !canvas.getContext('2d'));
  Object.assign(planets[1], { paused: false, spin: 90 });
  while (canvases()[1] !== lent) await new Promise(requestAnimationFrame);
  await planets[0].rendered();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return { areCopied: canvases().map((canvas) => canvas.getContext('2d') !== null), problems: window.problems };
}

installPackages();

for (const [name, start] of Object.entries({ 'Firefox ESR': startFirefox, WebKitGTK: startWebKit })) {
  describe(name, { timeout: 600_000 }, () => {
    let server, desktop, browser;
    before(async () => {
      server = await serve(
        { '/dist/': 'dist', '/maps/': 'demo/public/maps', '/fixtures/': 'test/fixtures' },
        ({ url }, response) => {
          const map = MAPS[url.match(/^\/painted\/(\w+)$/)?.[1]];
          return map && response.writeHead(200, { 'content-type': 'image/png' }).end(map.png);
        },
      );
      desktop = await startDesktop();
      browser = await start(desktop.env);
    });
    after(async () => {
      server?.close();
      try {
        await browser?.close();
      } finally {
        await desktop?.close();
      }
    });

    async function drawTags(tags) {
      const { page } = browser;
      await page.goto(
        server.page(`<script>(${noteProblems})()</script><script type="module" src="/dist/flat-planet.js"></script>
          <body style="margin:0;display:flex;flex-wrap:wrap;background:rgb(${PAGE})">
          ${tags.map((attributes) => `<flat-planet paused ${attributes}></flat-planet>`).join('')}`),
      );
      assert.deepEqual(await page.evaluate(whenOnScreen), { backends: ['webgl2'], problems: [] });
      return screenshotOf(page, 'flat-planet');
    }

    const asText = (values) =>
      Object.entries(values)
        .map(([key, value]) => `${key}="${value}"`)
        .join(' ');
    const draw = (...planets) => drawTags(planets.map((values) => asText({ size: SIZE, ...values })));

    it('draws a generated world with the outline and light of the formulas', async (test) => {
      const rock = { surface: 'rocky', seed: 'luna', relief: 0, 'surface-resolution': 256, ...POSE };
      const pictures = await draw({ ...rock, ...UNLIT }, { ...rock, ...LIT }, LIT);
      const [albedo, lit, gas] = pictures.map((picture) => pixelsOf(picture));
      for (const pixels of [albedo, lit, gas]) expectRoundOutline(pixels);
      assert.ok(new Set(albedo.filter(isOnDisc).map(({ rgb }) => rgb[0])).size > 50, 'the ground has many tones');
      expectColors(test, lit.filter(isOnDisc), ({ x, y, index }) =>
        expectedColor(x, y, LIT, { color: MAPS.white }).map((light, channel) =>
          toByte(toLinear(light) * toLinear(albedo[index].rgb[channel])),
        ),
      );
    });

    it('shows the worlds that Chromium showed for the release’s tags', async () => {
      const tags = TAGS['0.1.0'];
      const pictures = await drawTags(Object.values(tags).map((attributes) => `${attributes} style="${BOX}"`));
      const strangers = Object.keys(tags).flatMap((world, index) => {
        const { isSame, summary } = compare(thumbnailOf(pictures[index]), fromText(worlds[world]));
        return isSame ? [] : `${world} ${summary}`;
      });
      assert.deepEqual(strangers, []);
    });

    it('draws the Earth from the package’s own maps', async () => {
      const [picture] = await drawTags([EARTH.replace('size="40"', `size="${SIZE}"`).replace(' paused', '')]);
      const pixels = pixelsOf(picture);
      const warmthAt = (x, y) => {
        const near = pixels.filter((pixel) => Math.hypot(pixel.x - x, pixel.y - y) < 0.04);
        return mean(near.map(({ rgb: [red, , blue] }) => red - blue));
      };
      assert.ok(warmthAt(0, 0) > 25, 'the Sahara');
      assert.ok(warmthAt(-0.46, 0) < -25, 'the Atlantic');
    });

    it('hands the WebGL2 canvas to a planet that starts to turn, and both keep their pictures', async (test) => {
      const values = { ...UNLIT, texture: '/painted/landmarks' };
      const [before] = await draw(values, { ...values, texture: '/painted/white' });
      assert.deepEqual(await browser.page.evaluate(turnSecondPlanet), { areCopied: [true, false], problems: [] });
      const [still, turning] = (await screenshotOf(browser.page, 'flat-planet')).map((picture) => pixelsOf(picture));
      expectBelow(test, 'change', difference(still, pixelsOf(before)), 0.1);
      expectColors(test, turning.filter(isOnDisc), () => [255, 255, 255]);
    });

    it('unrolls into a flat map, whose land is where d3-geo has it', async () => {
      const view = { projection: 'mercator', longitude: 100 };
      await draw({
        preset: 'atlas',
        longitude: 100,
        'land-color': 'red',
        'sea-color': 'blue',
        'border-color': '#0000',
      });
      await browser.page.evaluate(() => void (document.querySelector('flat-planet').projection = 'mercator'));
      assert.deepEqual(await browser.page.evaluate(whenOnScreen), { backends: ['webgl2'], problems: [] });
      const pixels = pixelsOf((await screenshotOf(browser.page, 'flat-planet'))[0]);
      const map = d3MapOf(view, { width: SIZE, height: SIZE });
      const colorAt = (...place) => [
        ...pixels[map(place).reduceRight((y, x) => Math.floor(y) * SIZE + Math.floor(x))].rgb,
      ];
      // The map's edge, at 80° W, runs through Canada.
      for (const land of [colorAt(20, 15), colorAt(-100, 55), colorAt(-73, 52), colorAt(60, -80)])
        assert.deepEqual(land, [255, 0, 0]);
      for (const sea of [colorAt(-30, 20), colorAt(-140, 0)]) assert.deepEqual(sea, [0, 0, 255]);
    });

    it('draws a mapped world by the formulas, with and without light and normals', async (test) => {
      const mapped = { texture: '/painted/landmarks', ...POSE };
      const [unlit, lit] = [
        { ...mapped, ...UNLIT },
        { ...mapped, ...LIT, 'normal-map': '/painted/bumps' },
      ];
      const [plain, bumpy] = (await draw(unlit, lit)).map((picture) => pixelsOf(picture));
      expectRoundOutline(plain);
      const color = MAPS.landmarks;
      expectColors(test, plain.filter(isOnDisc), ({ x, y }) => expectedColor(x, y, unlit, { color }));
      expectColors(test, bumpy.filter(isOnDisc), ({ x, y }) => expectedColor(x, y, lit, { color, normal: MAPS.bumps }));
    });

    it('draws relief where a ray meets the displaced surface, outline and all', async (test) => {
      const values = { ...UNLIT, ...POSE, texture: '/painted/stripes', 'height-map': '/painted/hills', relief: 0.15 };
      const maps = { color: MAPS.stripes, height: MAPS.hills };
      const [picture] = await draw(values);
      const pixels = pixelsOf(picture, 1 + values.relief / 2).map((pixel) => ({
        ...pixel,
        ground: groundSeenAt(pixel.x, pixel.y, values, maps),
      }));

      const inside = pixels.filter(({ radius }) => radius < 1 - values.relief / 2);
      const errorFrom = (pointOf) =>
        mean(inside.map((pixel) => distance(pixel.rgb, expectedColor(...pointOf(pixel), values, maps))));
      expectBelow(
        test,
        'mean error',
        errorFrom(({ ground }) => ground.slice(0, 2)),
        2,
      );
      assert.ok(errorFrom(({ x, y }) => [x, y]) > 6, 'a smooth sphere would not pass');

      // A pixel that the outline crosses is partly drawn, so only those that the formulas put clearly on one side count.
      const isClear = ({ index, ground }) =>
        [-1, 1, -SIZE, SIZE].every((step) => !pixels[index + step]?.ground === !ground);
      const missesOf = (isSolid) =>
        pixels.filter((pixel) => isClear(pixel) && isSolid(pixel) !== Boolean(pixel.ground)).length;
      expectBelow(
        test,
        'pixels on the wrong side of the outline',
        missesOf(({ rgb }) => distance(rgb, PAGE) > 0),
        20,
      );
      assert.ok(missesOf(({ radius }) => radius < 1) > 200, 'a circle would not pass');
    });

    for (const [attribute, file] of Object.entries({ 'normal-map': 'normal', 'height-map': 'grey' })) {
      it(`reads a ${attribute} as stored, whatever its gamma or ICC chunk says`, async () => {
        const globe = { ...LIT, texture: '/painted/white', relief: 0.1 };
        const withMaps = ['', '-gamma', '-icc'].map((chunk) => ({
          ...globe,
          [attribute]: `/fixtures/${file}${chunk}.png`,
        }));
        const pictures = [];
        // One at a time, since a planet's place among others may change how a pixel is rounded.
        for (const values of [globe, ...withMaps]) pictures.push(pixelsOf((await draw(values))[0]));
        const [smooth, plain, gamma, icc] = pictures;
        assert.ok(difference(plain, smooth) > 3, 'the map has an effect');
        assert.deepEqual({ gamma: difference(gamma, plain), icc: difference(icc, plain) }, { gamma: 0, icc: 0 });
      });
    }
  });
}
