import { after, afterEach, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { chromeOptions } from './chrome.js';

/** One browser for a test file. Returns a function that opens a page, which keeps its console's problems in `problems`. */
export function useBrowser(flags = []) {
  let browser;
  const pages = [];
  before(async () => {
    const options = await chromeOptions();
    browser = await puppeteer.launch({ ...options, args: [...options.args, ...flags] });
  });
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
  after(() => browser.close());

  return async function visit(url, prepare = () => {}) {
    const page = await browser.newPage();
    pages.push(page);
    page.setDefaultTimeout(120_000);
    page.problems = [];
    page.on('console', (message) => ['error', 'warn'].includes(message.type()) && page.problems.push(message.text()));
    page.on('pageerror', ({ message }) => page.problems.push(message));
    // Moving planets would take the software GPU's time from everything else.
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await prepare(page);
    await page.goto(url);
    return page;
  };
}

/** Waits for every planet in a page or frame, and gives their back ends. */
export async function planetsDrawn(frame) {
  await frame.waitForSelector('flat-planet');
  return frame.evaluate(async () => {
    await customElements.whenDefined('flat-planet');
    return Promise.all(
      [...document.querySelectorAll('flat-planet')].map((planet) => planet.rendered().then(() => planet.activeBackend)),
    );
  });
}

/** An element as it is on screen, in base64. */
export const pngOf = async (page, selector) =>
  (await page.$(selector)).screenshot({ encoding: 'base64', captureBeyondViewport: false });

/** The mean colour on screen of a small square of an element, at shares of its width and height. */
export async function colorOf(page, selector, across = 0.45, down = 0.45) {
  const png = await pngOf(page, selector);
  return page.evaluate(
    async (data, x, y) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(data)]));
      const context = new OffscreenCanvas(4, 4).getContext('2d');
      context.drawImage(bitmap, -Math.floor(x * bitmap.width), -Math.floor(y * bitmap.height));
      const bytes = context.getImageData(0, 0, 4, 4).data;
      return [0, 1, 2].map((channel) =>
        Math.round(bytes.reduce((sum, byte, index) => sum + (index % 4 === channel ? byte / 16 : 0), 0)),
      );
    },
    png,
    across,
    down,
  );
}

/** Whether a colour is clearly that of a planet with `palette="red red"`, and not of the page. */
export const isRed = ([red, green, blue]) => red > 120 && green < red / 2 && blue < red / 2;

/** Runs in a page before its scripts, and takes both back ends away. */
export function withoutGpu() {
  delete Navigator.prototype.gpu;
  for (const { prototype } of [OffscreenCanvas, HTMLCanvasElement]) {
    const { getContext } = prototype;
    prototype.getContext = function (type, options) {
      return type === 'webgl2' ? null : getContext.call(this, type, options);
    };
  }
}
