import { resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import sharp from 'sharp';
import { runnerImport } from 'vite';
import { chromeOptions } from '../test/tools/chrome.js';
import { serve } from '../test/tools/serve.js';

// Draws the pictures of the block's preset picker with the built element: `npm run build && npm run pictures:wordpress`.

const FOLDER = 'src/embed/wordpress/editor/worlds';
const SIDE = 128;
const PAGE = `<!doctype html><script src="/dist/flat-planet.iife.js"></script><flat-planet paused size="${2 * SIDE}"></flat-planet>`;

async function draw(planet, preset) {
  planet.preset = preset;
  await planet.rendered();
  return (await (await planet.toBlob()).bytes()).toBase64();
}

const { presets } = (await runnerImport('./src/model/presets.ts', { configFile: false })).module;
const server = await serve(
  { '/dist/': 'dist' },
  ({ url }, response) => url === '/' && response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE),
);
const browser = await puppeteer.launch(await chromeOptions());
const page = await browser.newPage();
await page.goto(server.origin);
for (const preset of Object.keys(presets)) {
  const png = Buffer.from(await page.$eval('flat-planet', draw, preset), 'base64');
  await sharp(png)
    .resize(SIDE)
    .webp({ quality: 80, alphaQuality: 80 })
    .toFile(resolve(FOLDER, `${preset}.webp`));
}
await browser.close();
server.close();
