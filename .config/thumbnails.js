import puppeteer from 'puppeteer-core';
import sharp from 'sharp';
import { runnerImport } from 'vite';
import { chromeOptions } from '../test/tools/chrome.js';
import { serve } from '../test/tools/serve.js';

// Draws the pictures that the playground and the WordPress block offer presets by: `npm run build && npm run pictures`.
// Twenty live planets would take the GPU from the one that is being edited.

const SIDE = 144;

const { presets } = (await runnerImport('./src/spec/presets.ts', { configFile: false })).module;
const server = await serve({ '/dist/': 'dist' });
const browser = await puppeteer.launch(await chromeOptions());
const page = await browser.newPage();
await page.goto(server.page('<script src="/dist/flat-planet.iife.js"></script>'));
for (const preset of Object.keys(presets)) {
  const png = await page.evaluate(
    async (name, width) => {
      const planet = Object.assign(document.createElement('flat-planet'), { preset: name });
      if (name === 'dots') planet.dotSpacing = 4;
      return (await (await planet.toBlob({ width })).bytes()).toBase64();
    },
    preset,
    2 * SIDE,
  );
  await sharp(Buffer.from(png, 'base64'))
    .resize(SIDE)
    .webp({ quality: 80, alphaQuality: 80 })
    .toFile(`src/integrations/thumbnails/${preset}.webp`);
}
await browser.close();
server.close();
