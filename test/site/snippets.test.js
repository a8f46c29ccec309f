import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { build } from 'vite';
import { serve } from '../tools/serve.js';
import { planetsDrawn } from '../tools/visit.js';
import { blocksOf, copyAll } from './code-blocks.js';
import { difference, isPicture, manual, pages, PHONE, thumbnailOf, until, useSite } from './support.js';

const SCRIPT = '<script type="module" src="dist/flat-planet.js"></script>';

const turnsTo = (button, latitude) => async (page) => {
  await page.click(button);
  await page.waitForFunction(
    (to) => Math.abs(document.querySelector('flat-planet').view.latitude - to) < 0.1,
    {},
    latitude,
  );
};

async function expectRow(page) {
  const [first, second] = await Promise.all((await page.$$('flat-planet')).map((planet) => planet.boundingBox()));
  assert.ok(second.x >= first.x + first.width && second.y < first.y + first.height, 'they stand in a row');
}

const preferScheme = (page, value) =>
  page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);

async function followsTheme(page) {
  const planet = await page.$('flat-planet');
  const dark = await thumbnailOf(planet);
  await page.evaluate(() => document.body.classList.add('light'));
  await until(async () => difference(await thumbnailOf(planet), dark) > 10, 'it follows the page’s theme');
}

/** What a snippet with this text in it promises beyond a picture. */
const PROMISES = {
  'size="32"': expectRow,
  'alt="Crescent"': expectRow,
  '<button id="tokyo"': turnsTo('#tokyo', 35.7),
  'id="cities"': async (page) => {
    assert.equal(await page.$eval('button', (marker) => getComputedStyle(marker).borderRadius), '99px');
    await turnsTo('button', 38.7)(page);
  },
  'id="picked"': async (page) => {
    const { x, y } = await page.$eval('flat-planet', (planet) => planet.project(27, 2));
    await page.mouse.click(x + 8, y + 8);
    await page.waitForFunction(() => document.querySelector('#picked').textContent === 'Algeria');
  },
  'stream="orders"': (page) =>
    page.waitForFunction(() => document.querySelector('flat-planet-layer').report?.rows === 1),
  '<th>Country</th>': async (page) =>
    assert.equal(await page.$eval('flat-planet-layer', ({ report }) => report.drawn), 3),
  'id="search"': async (page) => {
    await page.type('[name=name]', 'sea of tranquility\n');
    await page.waitForFunction(() => Math.abs(document.querySelector('flat-planet').view.longitude - 30.8) < 0.5);
  },
  'id="satellite"': (page) => page.waitForFunction(() => document.querySelector('#satellite').style.translate),
  '.light .brand': followsTheme,
  '.light .offices': followsTheme,
};

describe('the snippets', () => {
  const { read, stop, url, visit } = useSite();
  const folder = mkdtempSync(join(tmpdir(), 'flat-planet-'));
  const snippets = ['README.md', ...manual.map((file) => `docs/${file}`)].flatMap(blocksOf);
  after(() => rmSync(folder, { recursive: true }));

  /** The tags of these snippets that the live page does not have. */
  const strangersIn = (page, blocks) =>
    page.evaluate(
      (texts) => {
        const tagsIn = (root) => [...root.querySelectorAll('flat-planet')].map((tag) => tag.outerHTML.split('>')[0]);
        const live = tagsIn(document);
        return tagsIn(new DOMParser().parseFromString(texts.join(''), 'text/html')).filter(
          (tag) => !live.includes(tag),
        );
      },
      blocks.map(({ text }) => text),
    );

  it('of the pages are coloured, reach the clipboard whole, and are the planets beside them', async () => {
    const page = await read('icon.svg');
    // The playground's own tests paste what it writes.
    for (const name of pages.filter(
      (each) => each !== 'playground.html' && /snippet|<pre/.test(readFileSync(`demo/${each}`, 'utf8')),
    )) {
      await page.goto(url(name));
      // A flat map grows when its legend arrives, which would move a button away from under the click.
      await page.$$eval('flat-planet[projection]', async (planets) => {
        for (const planet of planets) await customElements.whenDefined('flat-planet').then(() => planet.rendered());
      });
      const blocks = await copyAll(page, name);
      assert.deepEqual(await strangersIn(page, blocks), []);
      assert.deepEqual(
        await page.$$eval(':not(.code) > pre', (all) => all.filter((pre) => pre.textContent.includes('<')).length),
        0,
      );
      snippets.push(...blocks);
    }
  });

  it('work in an empty page beside the download, with the site stopped', async (test) => {
    const zip = new Uint8Array(await (await fetch(url('flat-planet.zip'))).arrayBuffer());
    stop();
    for (const [path, bytes] of Object.entries(unzipSync(zip))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    // The one file that a snippet asks its reader to bring.
    cpSync('test/fixtures/clean.png', join(folder, 'planet.png'));
    // And the one server.
    const order = 'data: {"city": "Lima", "latitude": -12, "longitude": -77, "goods": "Books"}\n\n';
    const server = await serve(
      { '/': folder },
      ({ url: path }, response) =>
        path === '/orders' && response.writeHead(200, { 'content-type': 'text/event-stream' }).write(order),
    );
    test.after(server.close);

    // Each snippet replaces the whole document. The window stays, with its compiled shaders, which saves two minutes.
    // So does the tag's definition, which is why each one's own script is checked for.
    const page = await visit(server.page(''), (blank) => blank.setViewport(PHONE));
    // The page is white, and its visitor's system is dark.
    await preferScheme(page, 'dark');
    const hostStyles = () =>
      page.evaluate(() => {
        const others = ['p', 'span', 'button', 'section'].map((tag) =>
          document.body.appendChild(document.createElement(tag)),
        );
        const styles = [document.documentElement, document.body, ...others].map((element) => {
          const { color, backgroundColor, font, margin, padding, display, colorScheme } = getComputedStyle(element);
          return [color, backgroundColor, font, margin, padding, display, colorScheme].join();
        });
        for (const other of others) other.remove();
        return styles;
      });
    const untouched = await hostStyles();
    async function paste(text) {
      const isFrame = text.startsWith('<iframe');
      assert.ok(isFrame || text.includes(SCRIPT), 'it has the one script path');
      await page.setContent(`<!doctype html>${text}`);
      const frame = isFrame ? await (await page.$('iframe')).contentFrame() : page;
      assert.ok((await planetsDrawn(frame)).includes('webgpu'));
      for (const planet of await page.$$('iframe, flat-planet:not([slot])'))
        assert.ok(isPicture(await thumbnailOf(planet)));
      assert.deepEqual(await hostStyles(), untouched, 'it styles nothing outside itself');
      for (const [mark, check] of Object.entries(PROMISES)) if (text.includes(mark)) await check(page);
      assert.deepEqual(page.problems.splice(0), []);
    }
    for (const { from, text } of snippets.filter(({ language }) => language === 'html')) {
      await paste(text).catch((cause) => assert.fail(new Error(`This snippet of ${from} fails:\n${text}`, { cause })));
    }
    for (const mark of Object.keys(PROMISES))
      assert.ok(
        snippets.some(({ text }) => text.includes(mark)),
        mark,
      );
  });

  it('that are modules draw once they are bundled', async (test) => {
    const app = join(folder, 'app');
    mkdirSync(join(app, 'node_modules'), { recursive: true });
    symlinkSync(resolve('.'), join(app, 'node_modules/flat-planet'), 'junction');
    symlinkSync(resolve('node_modules/three'), join(app, 'node_modules/three'), 'junction');
    const modules = snippets.filter(({ language }) => language === 'js');
    assert.ok(modules.length > 0);
    const input = modules.map(({ text }, index) => {
      writeFileSync(join(app, `${index}.html`), `<!doctype html><body><script type="module">${text}</script>`);
      return join(app, `${index}.html`);
    });
    await build({
      root: app,
      configFile: false,
      logLevel: 'error',
      build: { minify: false, rolldownOptions: { input } },
    });
    const server = await serve({ '/': join(app, 'dist') });
    test.after(server.close);
    for (const [index, { text }] of modules.entries()) {
      const page = await visit(`${server.origin}/${index}.html`, (blank) => blank.setViewport(PHONE));
      const picture = await page.waitForSelector('flat-planet, canvas');
      await picture.evaluate((planet) => planet.rendered?.());
      await until(async () => isPicture(await thumbnailOf(picture)), text);
      assert.deepEqual(page.problems, []);
      await page.goto('about:blank');
    }
  });

  it('for a framework use only the imports and handlers that an app under test/apps is built with', () => {
    const APPS = ['app/main.tsx', 'server-app/page.tsx', 'next-app/app/layout.jsx', 'next-app/app/planet.jsx'];
    const built = APPS.map((file) => readFileSync(`test/apps/${file}`, 'utf8')).join('');
    const used = blocksOf('docs/embedding.md')
      .filter(({ language }) => language !== 'html')
      .flatMap(({ text }) => text.match(/import .*'flat-planet.*|\bon\w+=\{/g));
    assert.ok(used.length > 0);
    assert.deepEqual(
      used.filter((line) => !built.includes(line)),
      [],
    );
  });
});
