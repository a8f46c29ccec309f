import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { withoutGpu } from '../tools/visit.js';
import { PHONE, useSite } from './support.js';

describe('what a visitor of the site runs into', () => {
  const { open, read, url, visit } = useSite();
  const valueOf = (page, selector) => page.$eval(selector, ({ value }) => value);
  const topOf = (page, selector) => page.$eval(selector, (target) => Math.round(target.getBoundingClientRect().y));

  it('keeps the reference’s filter and place over a link, a reload and Back', async () => {
    const page = await read('docs.html?page=reference#attribute-tilt');
    await page.type('[type=search]', 'colour');
    const found = () => page.$$eval('tbody tr', (rows) => rows.filter((row) => row.checkVisibility()).length);
    const count = await found();
    await page.$eval('#attribute-halo-color', (row) => row.scrollIntoView({ block: 'center' }));
    const top = await topOf(page, '#attribute-halo-color');
    async function expectFiltered() {
      await page.waitForFunction(
        (y) => Math.abs(document.querySelector('#attribute-halo-color').getBoundingClientRect().y - y) < 3,
        { timeout: 10_000 },
        top,
      );
      assert.deepEqual([await valueOf(page, '[type=search]'), await found()], ['colour', count]);
    }
    await page.reload();
    await expectFiltered();

    await page.evaluate(() => void (location.hash = 'the-clock'));
    await page.waitForSelector('#the-clock', { visible: true });
    assert.ok(Math.abs(await topOf(page, '#the-clock')) < 200, 'a link leads past the filter');
    await page.goBack();
    await expectFiltered();

    await page.goto(url('docs.html?page=start'));
    await page.goBack();
    await expectFiltered();
  });

  it('says that a page of the manual is not found', async () => {
    const page = await read('docs.html?page=<i>nothing');
    assert.match(await page.$eval('article', ({ innerText }) => innerText), /^Page not found[^]*“<i>nothing”/);
    assert.deepEqual(page.problems, []);
  });

  it('says why the crowd does not start with no GPU', async () => {
    const page = await visit(url('crowd.html'), (blank) => blank.evaluateOnNewDocument(withoutGpu));
    await page.waitForSelector('#rate ::-p-text(neither WebGPU nor WebGL2)');
  });

  it('keeps an avatar’s name as it is typed', async () => {
    const page = await read('gallery.html');
    await page.$eval('#name', (field) => (field.focus(), field.select()));
    await page.keyboard.type('Ada');
    await page.reload();
    assert.equal(await valueOf(page, '#name'), 'Ada');
  });

  it('has header links that a finger can hit, at 320 px', async () => {
    const page = await read('countries.html');
    await page.setViewport({ ...PHONE, width: 320 });
    const small = await page.$$eval('header a:not(.skip)', (links) =>
      links.filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44).map(({ text }) => text),
    );
    assert.deepEqual([small, await page.evaluate(() => document.documentElement.scrollWidth)], [[], 320]);
  });

  it('draws each row of planets to one scale', async () => {
    const KILOMETRES = { mercury: 4879, venus: 12_104, earth: 12_756, mars: 6792 };
    Object.assign(KILOMETRES, { jupiter: 142_984, saturn: 120_536, uranus: 51_118, neptune: 49_528 });
    const page = await open('solar-system.html');
    const rows = await page.$$eval('.planets', async (all) => {
      const across = async (planet) => {
        await planet.rendered();
        const { longitude } = planet.view;
        const [west, east] = [-90, 90].map((turn) => planet.project(0, longitude + turn));
        return [planet.preset, Math.hypot(east.x - west.x, east.y - west.y)];
      };
      return Promise.all(all.map((row) => Promise.all([...row.querySelectorAll('flat-planet')].map(across))));
    });
    assert.equal(new Set(rows.flat().map(([name]) => name)).size, 8);
    for (const row of rows) {
      const scales = row.map(([name, pixels]) => pixels / KILOMETRES[name]);
      assert.ok(Math.max(...scales) / Math.min(...scales) < 1.06, String(row));
    }
  });

  it('takes the keyboard to a small country, with its label on it', async () => {
    const page = await open('countries.html');
    await page.$eval('flat-planet', (planet) => (planet.scrollIntoView(), planet.rendered()));
    await page.focus('flat-planet >>> [role=listbox]');
    await page.keyboard.type('Singap');
    // Until the flight has ended, since on the way the label is a frame behind the view.
    await page.waitForFunction(async () => {
      const planet = document.querySelector('flat-planet');
      const { longitude } = planet.view;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return Math.abs(longitude - 103.8) < 1 && planet.view.longitude === longitude;
    });
    const tooltip = await page.waitForSelector('flat-planet >>> [part=tooltip]', { visible: true });
    const [text, away] = await tooltip.evaluate((label) => {
      const { host } = label.getRootNode();
      const [box, own, { x, y }] = [
        host.getBoundingClientRect(),
        label.getBoundingClientRect(),
        host.project(1.35, 103.8),
      ];
      const gap = (at, from, to) => Math.max(from - at, at - to, 0);
      return [label.textContent, Math.hypot(gap(box.x + x, own.left, own.right), gap(box.y + y, own.top, own.bottom))];
    });
    assert.match(text, /Singapore/);
    assert.ok(away < 24, `it is ${away} px away`);
  });
});
