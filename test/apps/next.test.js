import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { planetsDrawn, useBrowser } from '../tools/visit.js';
import { env, install, run } from './commands.js';
import { boxesOf, screenOf } from '../package/pixels.js';

// The recipe of docs/embedding.md, installed, built and served. This needs the npm registry and a built dist/.

const PACKAGES = { next: '16.5.3', react: '19.3.1', 'react-dom': '19.3.1' };
const NEXT = 'node_modules/next/dist/bin/next';
env.NEXT_TELEMETRY_DISABLED = '1';

/** Packs dist/ as it is: the package's own scripts would build it again. */
function pack(folder) {
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  const included = manifest.files.filter((path) => !path.startsWith('!'));
  for (const path of included) cpSync(path, join(folder, path), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  return join(folder, run(folder, 'npm', 'pack', '--silent').stdout.trim());
}

describe('a Next.js app', () => {
  const visit = useBrowser();
  const scratch = mkdtempSync(join(tmpdir(), 'flat-planet-'));
  const app = join(scratch, 'app');
  let server;
  let origin;
  let log = '';

  before(async () => {
    cpSync('test/apps/next-app/app', join(app, 'app'), { recursive: true });
    install(app, PACKAGES, pack(join(scratch, 'package')));
    run(app, process.execPath, NEXT, 'build');
    server = spawn(process.execPath, [NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0'], { cwd: app, env });
    origin = await new Promise((resolve, reject) => {
      server.on('exit', () => reject(new Error(log)));
      for (const stream of [server.stdout, server.stderr]) {
        stream.on('data', (text) => {
          const address = /(http:\/\/127\.0\.0\.1:\d+).*Ready/s.exec((log += text))?.[1];
          if (address) resolve(address);
        });
      }
    });
  });
  after(async () => {
    if (server?.kill('SIGKILL')) await once(server, 'exit');
    rmSync(scratch, { recursive: true, force: true });
  });

  /** The page's planets are red, green, blue and red in turn, on white. */
  async function expectPlanets(page) {
    const [boxes, screen] = [await boxesOf(page, 'flat-planet'), await screenOf(page)];
    assert.equal(boxes.length, 60);
    for (const [index, { x, y, width, height }] of boxes.entries()) {
      const side = [24, 40, 64][index % 3];
      assert.deepEqual([width, height], [side, side]);
      const color = screen(x + 0.45 * side, y + 0.45 * side).slice(0, 3);
      const [own] = color.splice((index % 4) % 3, 1);
      assert.ok(own > 120 && Math.max(...color) < own / 2, `planet ${index} has ${own} beside ${color}`);
      assert.deepEqual(screen(x + 1, y + 1), [255, 255, 255, 255], `planet ${index} is round`);
    }
  }

  it('is the one in the docs', () => {
    const docs = readFileSync('docs/embedding.md', 'utf8');
    for (const file of ['app/layout.jsx', 'app/define-planet.jsx', 'app/planet.jsx'])
      assert.ok(docs.includes(`// ${file}\n${readFileSync(join(app, file), 'utf8')}`), file);
  });

  it('shows 60 planets of three sizes with scripts off', async () => {
    await expectPlanets(await visit(origin, (page) => page.setJavaScriptEnabled(false)));
  });

  it('hydrates with no warning and no shift, and then draws them', async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const page = await visit('about:blank');
    await page.setRequestInterception(true);
    page.on('request', async (request) => {
      if (request.url().endsWith('/favicon.ico')) return request.respond({ status: 204 });
      if (request.resourceType() === 'script') await released;
      return request.continue();
    });
    await page.evaluateOnNewDocument(() => {
      window.shifts = [];
      const describeShift = ({ sources }) =>
        sources.map(({ node, previousRect, currentRect }) => [
          node?.nodeName,
          previousRect.toJSON(),
          currentRect.toJSON(),
        ]);
      new PerformanceObserver((list) => window.shifts.push(...list.getEntries().map(describeShift))).observe({
        type: 'layout-shift',
      });
    });
    await page.goto(origin, { waitUntil: 'domcontentloaded' });
    await page.waitForFunction(() => document.querySelector('link[rel=stylesheet]').sheet);
    await expectPlanets(page);
    assert.equal(await page.$(':is(flat-planet:defined, [data-hydrated=true])'), null);
    const markup = () => page.$eval('main', ({ outerHTML }) => outerHTML);
    const [boxes, served] = [await boxesOf(page, 'flat-planet, footer'), await markup()];

    release();
    await page.waitForSelector('[data-hydrated=true]');
    assert.deepEqual(await planetsDrawn(page), Array(60).fill('webgpu'));
    const likenesses = await page.$$eval('flat-planet', (planets) =>
      planets.filter(
        (planet) => planet.firstElementChild.assignedSlot || planet.shadowRoot.querySelector('.likeness > *'),
      ),
    );
    assert.equal(likenesses.length, 0, 'what shows now is the true picture');
    await expectPlanets(page);
    assert.deepEqual(await boxesOf(page, 'flat-planet, footer'), boxes);
    assert.equal(await page.evaluate(() => JSON.stringify(window.shifts)), '[]');
    // A production React says nothing of attributes that differ, so they are compared here.
    assert.ok((await markup()) === served, 'the markup is still the server’s');
    assert.deepEqual(page.problems, []);
    assert.doesNotMatch(log, /warn|error|flat-planet>/i);

    // The empty list above is worth something only if a shift would have been seen.
    await page.$eval('flat-planet', (planet) => (planet.size = 200));
    await page.waitForFunction(() => window.shifts.length > 0);
  });
});
