import { mkdirSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { runnerImport } from 'vite';
import { chromeOptions } from '../test/tools/chrome.js';
import { serve } from '../test/tools/serve.js';

// Draws the pictures of the README and the docs with the built element: `npm run build && npm run pictures`.

const load = async (name) => (await runnerImport(`./src/spec/${name}.ts`, { configFile: false })).module;
const [{ generatedPresets }, { realWorlds }] = await Promise.all(['presets', 'real-worlds'].map(load));

const planet = (size, attributes, content = '') =>
  `<flat-planet paused size="${size}" ${attributes}>${content}</flat-planet>`;
const layer = (table, attributes) => `<flat-planet-layer src="/data/${table}.csv" ${attributes}></flat-planet-layer>`;
const panel = (tone, content) => `<div class="${tone}">${content}</div>`;
const captioned = (size) => (preset) =>
  `<figure>${planet(size, `preset="${preset}"`)}<figcaption>${preset}</figcaption></figure>`;
const names = Object.keys(generatedPresets);
const real = Object.keys(realWorlds);

const PICTURES = {
  overview: [
    planet(
      400,
      `preset="earth" place="Naples" altitude="420 km" pitch="66" heading="150" date="2027-06-21 15:30" style="height: 480px; background: #000"`,
    ),
    panel(
      'light quarter',
      planet(
        370,
        'preset="atlas" longitude="25" latitude="10" style="height: 460px"',
        layer('life-expectancy', 'label="Life expectancy" unit="years" steps="55 60 65 70 75 80" slider'),
      ),
    ),
    panel(
      'dark quarter',
      planet(
        370,
        'preset="dots" longitude="-160" latitude="25" style="height: 460px"',
        layer('earthquakes', 'size-by="mag" color-by="depth" label="Depth" unit="km" size-label="Magnitude"'),
      ),
    ),
    panel('dark quarter', planet(390, 'preset="ringed-giant" seed="any word"')),
  ].join(''),
  'real-worlds': panel('dark', real.map(captioned(280)).join('')),
  presets:
    panel('dark', names.map(captioned(340)).join('')) +
    panel('light', names.map((preset) => planet(150, `preset="${preset}"`)).join('')),
};

const STYLE = `body { display: flex; flex-wrap: wrap; width: 1600px; margin: 0; font: 18px monospace; text-align: center }
  div { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-evenly; gap: 20px; width: 100%; padding: 30px; box-sizing: border-box }
  figure { margin: 0 } .quarter { width: 25%; padding: 0; font: 16px system-ui } .dark { background: #06070c; color: #a9adbd } .light { background: #fff }`;

const server = await serve({ '/dist/': 'dist', '/data/': 'demo/public/data' }, ({ url }, response) => {
  const picture = PICTURES[url.slice(1)];
  return (
    picture &&
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<!doctype html><style>${STYLE}</style><script src="/dist/flat-planet.iife.js"></script>${picture}`)
  );
});
const browser = await puppeteer.launch({ ...(await chromeOptions()), defaultViewport: { width: 1600, height: 1100 } });
mkdirSync('docs/images', { recursive: true });
for (const name of Object.keys(PICTURES)) {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/${name}`);
  await page.$$eval('flat-planet', (planets) => Promise.all(planets.map((each) => each.rendered())));
  await (await page.$('body')).screenshot({ path: `docs/images/${name}.jpg`, quality: 90 });
}
await browser.close();
server.close();
