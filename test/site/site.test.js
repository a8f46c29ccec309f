import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { runnerImport } from 'vite';
import { serve } from '../tools/serve.js';
import { colorOf, isRed, planetsDrawn, useBrowser } from '../tools/visit.js';

const BASE = '/some/base/';
const PHONE = { width: 360, height: 640 };
const axe = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const pages = readdirSync('demo').filter((file) => file.endsWith('.html'));
const manual = readdirSync('docs').filter((file) => file.endsWith('.md'));
const [{ attributes }] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;

describe('the site, under a base path', () => {
  const visit = useBrowser();
  let server;
  let pasted = '';
  before(async () => {
    server = await serve(
      { [BASE]: 'demo/dist' },
      ({ url }, response) =>
        url === '/pasted' &&
        response
          .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
          .end(`<!doctype html>${pasted}<p id="after">After</p>`),
    );
  });
  after(() => server.close());

  const open = (path, viewport = PHONE) => visit(server.origin + BASE + path, (page) => page.setViewport(viewport));
  const isColored = (color) => Math.max(...color) > 40;

  async function expectSound(page) {
    await page.evaluate(axe);
    const violations = await page.evaluate(async () =>
      (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`),
    );
    assert.deepEqual(violations, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0, 'it fits the width');
    assert.deepEqual(page.problems, []);
  }

  for (const name of pages.filter((page) => page !== 'docs.html')) {
    it(`draws ${name} on a phone, with nothing for axe or the console`, async () => {
      const page = await open(name);
      const picture = (await page.$('canvas')) ? 'canvas' : 'flat-planet';
      await page.$eval(picture, (element) => (element.scrollIntoView({ block: 'center' }), element.rendered?.()));
      for (let tries = 0; !isColored(await colorOf(page, picture)); tries++) {
        assert.ok(tries < 200, 'something is drawn');
        await sleep(300);
      }
      await expectSound(page);
    });
  }

  it('shows each file of docs/, and all their links lead somewhere', async () => {
    const page = await open('docs.html');
    const targets = new Set();
    const anchors = new Set(pages);
    for (const file of manual) {
      const path = `docs.html?page=${file.replace('.md', '')}`;
      await page.goto(server.origin + BASE + path);
      assert.equal(
        `# ${await page.$eval('h1', ({ textContent }) => textContent)}`,
        readFileSync(`docs/${file}`, 'utf8').split('\n')[0],
      );
      await expectSound(page);
      anchors.add(path);
      for (const id of await page.$$eval('[id]', (all) => all.map((element) => element.id)))
        anchors.add(`${path}#${id}`);
      for (const href of await page.$$eval('a', (all) => all.map((link) => link.href)))
        targets.add(href.replace(server.origin + BASE, ''));
    }
    assert.deepEqual(
      [...targets].filter((target) => !anchors.has(target) && !target.startsWith('https:')),
      [],
    );
  });

  it('is reached and worked by keyboard', async () => {
    const page = await open('docs.html');
    const tabTo = async (text) => {
      for (let presses = 0; (await page.evaluate(() => document.activeElement.textContent)) !== text; presses++) {
        assert.ok(presses < 30, `${text} is a tab stop`);
        await page.keyboard.press('Tab');
      }
    };
    await tabTo('Gallery');
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    await tabTo('Shuffle');
    await page.keyboard.press('Enter');
    const seeds = await page.$$eval('#worlds flat-planet', (planets) => planets.map(({ seed }) => seed));
    assert.equal(new Set(seeds).size, 8);
    await tabTo(await page.$eval('#worlds a', ({ textContent }) => textContent));
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    assert.equal(await page.$eval('flat-planet', ({ seed }) => seed), seeds[0]);
  });

  it('moves the whole solar system to a date, and back to now', async () => {
    const page = await open('solar-system.html');
    const dates = () => page.$$eval('flat-planet', (planets) => [...new Set(planets.map(({ date }) => date))]);
    await page.$eval('#moment', (field) =>
      Object.assign(field, { value: '2009-09-04T12:00' }).dispatchEvent(new Event('input')),
    );
    assert.deepEqual(await dates(), ['2009-09-04T12:00:00.000Z']);
    assert.ok(
      Math.abs(await page.$eval('[preset=saturn]', (saturn) => saturn.rendered().then(() => saturn.latitude))) < 0.1,
    );
    await page.focus('#days');
    await page.keyboard.press('End');
    assert.ok(Date.parse(await dates()) > Date.now() + 364 * 86_400_000);
    await page.click('#now');
    assert.deepEqual(await dates(), ['now']);
  });

  it('lists every attribute on the component page', async () => {
    const listed = await (
      await open('component.html')
    ).$$eval('td:first-child', (cells) => cells.map(({ textContent }) => textContent));
    assert.deepEqual(
      attributes.filter(({ name, group }) => group && !listed.includes(name)),
      [],
    );
  });

  it('drives all of the relief lab with one amplitude, and takes the visitor’s maps', async () => {
    const page = await open('relief-lab.html');
    await page.focus('[name=amplitude]');
    await page.keyboard.press('End');
    await page.waitForFunction(() =>
      [...document.querySelectorAll('flat-planet')].every(({ relief }) => relief === 0.3),
    );
    await (await page.$('[name=color]')).uploadFile('test/fixtures/claims-30000.png');
    await page.waitForFunction(() => /over the limit/.test(document.querySelector('#message').textContent));
    await (await page.$('[name=color]')).uploadFile('test/fixtures/north-red.svg');
    for (let tries = 0; !isRed(await colorOf(page, '[data-globe]', 0.4, 0.3)); tries++) assert.ok(tries < 50);
    assert.deepEqual(page.problems, []);
  });

  describe('playground', () => {
    const AWKWARD = `"><script>alert(1)</script> [x] \\ &amp; é`;
    const query = new URLSearchParams({ palette: 'red red', 'halo-size': '0', size: '64', alt: AWKWARD });
    const valuesOf = (frame) =>
      frame.$eval('flat-planet', ({ palette, size, alt, tilt }) => ({ palette, size, alt, tilt }));
    const EXPECTED = { palette: ['red', 'red'], size: '64px', alt: AWKWARD, tilt: 12.5 };

    async function snippetAs(format, extra = '') {
      const page = await open(`playground.html?${query}${extra}`);
      await page.type('#tilt', '12,5°');
      await page.select('#format', format);
      return page.$eval('#snippet', ({ value }) => value);
    }

    it('has a control for every attribute', async () => {
      const labels = await (
        await open('playground.html?size=32')
      ).$$eval('.field label', (all) => all.map(({ control }) => control.id));
      assert.deepEqual(
        labels,
        attributes.filter(({ group }) => group).map(({ name }) => name),
      );
    });

    it('gives a link that opens whole', async () => {
      assert.deepEqual(await valuesOf(await visit(await snippetAs('link'))), EXPECTED);
    });

    it('gives HTML that draws elsewhere, shows its poster without the script, and shifts nothing', async () => {
      pasted = await snippetAs('html', '&poster=maps/moon-color.jpg');
      const topOfText = (page) => page.$eval('#after', ({ offsetTop }) => offsetTop);
      const stripped = await visit(`${server.origin}/pasted`, (page) => page.setJavaScriptEnabled(false));
      const before = await topOfText(stripped);
      assert.equal(await stripped.$eval('img', ({ naturalWidth, width }) => naturalWidth && width), 64);
      const page = await visit(`${server.origin}/pasted`);
      await planetsDrawn(page);
      assert.deepEqual([await valuesOf(page), await topOfText(page), page.problems], [EXPECTED, before, []]);
      assert.ok(isRed(await colorOf(page, 'flat-planet')));
    });

    it('gives an iframe that draws elsewhere', async () => {
      pasted = await snippetAs('iframe');
      const page = await visit(`${server.origin}/pasted`);
      const frame = await page.waitForFrame((candidate) => candidate.url().includes('embed.html'));
      await planetsDrawn(frame);
      assert.deepEqual(await valuesOf(frame), EXPECTED);
      assert.ok(isRed(await colorOf(page, 'iframe')));
    });

    it('gives a shortcode with no bracket, quote or tag inside its values', async () => {
      assert.match(await snippetAs('shortcode'), /^\[flat_planet( [\w-]+="[^"<>[\]\\]+"){5}]$/);
    });

    it('puts a view that was turned by hand into the snippet', async () => {
      const page = await open('playground.html?size=64&controls&spin=0');
      await planetsDrawn(page);
      await page.focus('flat-planet >>> canvas');
      for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
      await page.waitForFunction(() =>
        /latitude="20.0" longitude="10.0"/.test(document.querySelector('#snippet').value),
      );
    });

    it('asks for a typed address once, and takes back an error that was mended', async () => {
      const page = await open('playground.html?size=32&texture=maps/none.jpg');
      const complains = () => /none\.jpg/.test(document.querySelector('#message').textContent);
      await page.waitForFunction(complains);
      server.requests.length = 0;
      await page.$eval('#texture', (input) => (input.focus(), input.select()));
      await page.keyboard.type('maps/moon-color.jpg\n');
      await planetsDrawn(page);
      assert.equal(await page.evaluate(complains), false);
      assert.deepEqual(
        server.requests.filter((path) => !path.endsWith('.js')),
        [`${BASE}maps/moon-color.jpg`],
      );
    });

    it('tells a kind of map from a description in a file’s name', async () => {
      const { roleOf } = (await runnerImport('./demo/playground/file-roles.ts', { configFile: false })).module;
      const expected = {
        texture: [
          'earth-display.jpg',
          'midnight-planet.jpg',
          'ocean-world.jpg',
          'earth_with_clouds.jpg',
          'normandy.jpg',
        ],
        'normal-map': ['earth-normal-directx.png', 'Rock_NormalGL.png', 'rock_nor_gl_2k.jpg'],
        'height-map': ['earthbump1k.jpg', 'rock_disp_2k.png'],
        'night-map': ['8k_earth_nightmap.jpg', 'earthlights1k.jpg'],
        'cloud-map': ['2k_earth_clouds (1).jpg'],
        'specular-map': ['earth-ocean.png', 'earthspec1k.jpg'],
        'ring-texture': ['2k_saturn_ring_alpha.png'],
      };
      for (const [role, names] of Object.entries(expected)) {
        for (const name of names) assert.equal(roleOf(name), role, name);
      }
    });

    it('takes dropped maps by their names, and downloads a PNG', async () => {
      const page = await open('playground.html?size=48');
      const bytes = [...readFileSync('test/fixtures/clean.png')];
      const png = await page.evaluate(async (content) => {
        const dataTransfer = new DataTransfer();
        for (const name of ['My Mars.png', 'mars_NORMAL.png'])
          dataTransfer.items.add(new File([new Uint8Array(content)], name));
        document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
        const saved = new Promise(
          (resolve) =>
            (HTMLAnchorElement.prototype.click = function () {
              resolve(this.href);
            }),
        );
        document.querySelector('#download').click();
        const blob = await (await fetch(await saved)).blob();
        return [blob.type, (await createImageBitmap(blob)).width];
      }, bytes);
      assert.deepEqual(png, ['image/png', 1024]);
      assert.match(
        await page.$eval('#snippet', ({ value }) => value),
        /texture="My Mars.png" normal-map="mars_NORMAL.png"/,
      );
      assert.deepEqual(page.problems, []);
    });
  });
});
