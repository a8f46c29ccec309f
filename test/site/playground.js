import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import sharp from 'sharp';
import { serve } from '../tools/serve.js';
import { planetsDrawn, useBrowser } from '../tools/visit.js';

// Works the playground as a visitor does, on a phone.

const PHONE = { width: 360, height: 640 };
const SITE = { '/some/base/': 'demo/dist' };
const BACKGROUND = '#06070c';

/** Notes each download in the page, in place of writing it to disk. */
function catchDownloads() {
  window.downloads = [];
  HTMLAnchorElement.prototype.click = function () {
    window.downloads.push({ name: this.download, href: this.href });
  };
}

/** Gives a browser, the site's server, and `open()` for the playground on that server or another. */
export function usePlayground() {
  const visit = useBrowser();
  const playground = {
    visit,
    serveSite: () => serve(SITE),
    open: (query = '', { origin } = playground.site) =>
      visit(`${origin}/some/base/playground.html${query}`, async (page) => {
        await page.setViewport(PHONE);
        await page.browserContext().overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
        await page.evaluateOnNewDocument(catchDownloads);
      }),
  };
  before(async () => (playground.site = await playground.serveSite()));
  after(() => playground.site.close());
  return playground;
}

/** Another site, with `dist/` and some more files by their paths. */
export async function serveElsewhere(test, files, folders = { '/blog/dist/': 'dist' }) {
  const server = await serve(folders, ({ url }, response) => {
    const path = decodeURIComponent(url.split('?')[0]);
    const headers = path.endsWith('.html') ? { 'content-type': 'text/html; charset=utf-8' } : {};
    return path in files && response.writeHead(200, headers).end(files[path]);
  });
  test.after(() => server.close());
  return server;
}

export const post = (markup) =>
  `<!doctype html><body style="background:${BACKGROUND}">${markup}<p id="after">After</p>`;

/** A real click, clear of the bars that stick to the top and bottom. */
export async function press(page, selector) {
  const element = await page.waitForSelector(selector);
  await element.evaluate((found) => found.closest('#panel') && found.scrollIntoView({ block: 'nearest' }));
  await element.click();
}

export async function type(page, selector, text) {
  await page.$eval(selector, (input) => (input.focus(), input.select()));
  await page.keyboard.sendCharacter(text);
  await page.$eval(selector, (input) => input.blur());
}

/** Types attributes into their fields under All. */
export async function set(page, attributes) {
  await press(page, '#tab-All');
  for (const [name, text] of Object.entries(attributes)) {
    await type(page, '#filter', name);
    await type(page, `#${name}`, text);
  }
}

export const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

export const says = (page, words, where = '#message') => page.waitForSelector(`${where} ::-p-text("${words}")`);

export const csv = (text) => Buffer.from(text);

/** A page as the preview's is. */
export const darkPage = (markup, lang = 'en') =>
  `<!doctype html><html lang="${lang}"><body style="background: ${BACKGROUND}; color: #ece8df; font-family: system-ui">${markup}`;

export async function paste(page, text) {
  await page.evaluate((cells) => navigator.clipboard.writeText(cells), text);
  await page.keyboard.down('Control');
  await page.keyboard.press('v', { commands: ['Paste'] });
  await page.keyboard.up('Control');
}

export async function copy(page, format = 'html') {
  await page.bringToFront();
  await page.select('#format', format);
  await page.$eval('#message', (message) => message.replaceChildren());
  await press(page, '#copy');
  await page.waitForSelector('#message ::-p-text(Copied.)');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Presses a button under Export, and gives the file that it saves. */
export async function save(page, selector) {
  await press(page, '#tab-Export');
  await press(page, selector);
  await page.waitForSelector('#cancel', { hidden: true });
  const { name, base64 } = await page.evaluate(async () => {
    const download = window.downloads.pop();
    if (!download) throw new Error(document.querySelector('#message').textContent);
    return { name: download.name, base64: (await (await fetch(download.href)).bytes()).toBase64() };
  });
  return { name, bytes: Buffer.from(base64, 'base64') };
}

/** `files` has contents, or paths on disk, by the names to give them. */
export function drop(page, selector, files) {
  const encoded = Object.entries(files).map(([name, content]) => [
    name,
    (typeof content === 'string' ? readFileSync(content) : content).toString('base64'),
  ]);
  return page.$eval(
    selector,
    (target, all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of all) dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    encoded,
  );
}

/** A map in one colour. */
export const plainMap = (background) => sharp({ create: { width: 16, height: 8, channels: 3, background } });

/** The pixels of an image on the page's background, at a size where only the larger features count. */
export const pixelsOf = (image, options) =>
  sharp(image, options).flatten({ background: BACKGROUND }).resize(24, 24, { fit: 'fill' }).raw().toBuffer();

/** The same for what is on screen. */
export async function shown(page, selector = 'flat-planet', frame = page) {
  await page.bringToFront();
  await planetsDrawn(frame);
  return pixelsOf(await (await page.$(selector)).screenshot({ captureBeyondViewport: false }));
}

/** The mean difference, out of 255. */
export const difference = (a, b) => a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
