import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { serve } from '../tools/serve.js';
import { useBrowser } from '../tools/visit.js';

const BASE = '/some/base/';
/** Chrome's speed-ups cost time on two cores and a software GPU. */
const THRIFTY = ['--disable-gpu-rasterization', '--disable-features=SpareRendererForSitePerProcess,RenderDocument'];
const axe = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** A phone's layout with few pixels, since the software GPU bakes and draws each one. */
export const PHONE = { width: 360, height: 640, deviceScaleFactor: 0.25 };
export const pages = readdirSync('demo').filter((file) => file.endsWith('.html'));
export const manual = readdirSync('docs').filter((file) => file.endsWith('.md'));
export const pathOf = (file) => `docs.html?page=${file.replace('.md', '')}`;

/** Keeps the GPU from answering, so that planets show their likenesses and no shader is compiled. */
const holdGpu = (page) =>
  page.evaluateOnNewDocument(() => navigator.gpu && (navigator.gpu.requestAdapter = () => new Promise(() => {})));

/** The built site under a base path. `open` draws its planets, and `read` is for what needs only the page. */
export function useSite(flags = []) {
  // Back then reloads, and a page that was left stops drawing and baking.
  const visit = useBrowser(['--disable-back-forward-cache', ...THRIFTY, ...flags]);
  let server;
  before(async () => (server = await serve({ [BASE]: 'demo/dist' })));
  after(() => server.close());
  const url = (path) => server.origin + BASE + path;
  return {
    visit,
    url,
    stop: () => server.close(),
    open: (path, viewport = PHONE) => visit(url(path), (page) => page.setViewport(viewport)),
    read: (path) => visit(url(path), (page) => Promise.all([page.setViewport(PHONE), holdGpu(page)])),
  };
}

/** Pages open under reduced motion. This takes that preference away, and waits until "Pause all" has noticed. */
export async function allowMotion(page) {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'no-preference' }]);
  await page.waitForSelector('#still:disabled', { hidden: true });
}

export async function expectSound(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe);
  const violations = await page.evaluate(async () =>
    (await window.axe.run({ resultTypes: ['violations'] })).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].target}`,
    ),
  );
  assert.deepEqual(violations, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0, 'it fits the width');
  assert.deepEqual(page.problems, []);
}

/** The screen's pixels where an element is, as 32×32 RGB. */
export async function thumbnailOf(element) {
  const png = await element.screenshot({ captureBeyondViewport: false });
  return sharp(png).resize(32, 32, { fit: 'fill' }).removeAlpha().raw().toBuffer();
}

/** The mean difference of two thumbnails, out of 255. */
export const difference = (a, b) => a.reduce((sum, byte, index) => sum + Math.abs(byte - b[index]), 0) / a.length;

/** An empty box, with or without a button in its corner, has far fewer shades than this. */
export const isPicture = (thumbnail) => new Set(thumbnail.subarray(0, 24 * 32 * 3)).size > 40;

export async function until(condition, what) {
  for (const deadline = Date.now() + 120_000; !(await condition()); await sleep(200))
    assert.ok(Date.now() < deadline, what);
}
