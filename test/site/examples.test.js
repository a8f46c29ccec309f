import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, cpSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { colorOf, planetsDrawn } from '../tools/visit.js';
import { allowMotion, isPicture, PHONE, thumbnailOf, useSite } from './support.js';

describe('the site’s examples', () => {
  const { open, read, url, visit } = useSite();
  const textOf = (page, selector) => page.$eval(selector, ({ innerText }) => innerText.trim());
  const isInSight = (page, selector) =>
    page.$eval(selector, (target) => {
      const { top, bottom } = target.getBoundingClientRect();
      return top > -1 && bottom <= innerHeight && target.checkVisibility({ visibilityProperty: true });
    });

  it('open from the gallery in the playground, with every attribute and moon', async () => {
    const tagsIn = (planet) =>
      [planet, ...planet.querySelectorAll('[slot=moon]')].map((tag) =>
        Object.fromEntries([...tag.attributes].map(({ name, value }) => [name, value])),
      );
    const page = await read('gallery.html');
    const examples = [];
    for (const example of await page.$$('.example')) {
      const link = await example.$eval('a[href^="playground.html"]', ({ href }) => href);
      examples.push({ link, tags: await example.$eval('flat-planet', tagsIn) });
    }
    assert.ok(examples.length > 6);
    for (const { link, tags } of examples) {
      await page.goto(link);
      const opened = await (await page.waitForSelector(`flat-planet[alt="${tags[0].alt}"]`)).evaluate(tagsIn);
      // The preview has a box and controls of its own.
      for (const [index, { style: _style, controls: _controls, ...attributes }] of tags.entries())
        assert.deepEqual({ ...opened[index], ...attributes }, opened[index]);
    }
  });

  it('have a "Pause all" that says what the planets do, with and without reduced motion', async () => {
    const page = await read('gallery.html');
    const state = () =>
      page.$eval('#still', ({ checked, disabled, labels }) => [checked, disabled, /reduced/.test(labels[0].innerText)]);
    const paused = () => page.$$eval('flat-planet', (all) => [...new Set(all.map((planet) => planet.paused))]);
    assert.deepEqual(await state(), [true, true, true]);
    await allowMotion(page);
    assert.deepEqual([await state(), await paused()], [[false, false, false], [false]]);
    await page.click('#still');
    assert.deepEqual(await paused(), [true]);
  });

  for (const [name, planet] of Object.entries({ 'component.html': '.brand', 'offices.html': '.offices' })) {
    it(`keep the colour tokens of ${name} when pasted on a dark page`, async () => {
      const page = await open(name);
      async function colorShown() {
        await page.$eval(planet, (tag) => (tag.scrollIntoView({ block: 'center' }), tag.rendered()));
        return colorOf(page, planet, 0.4, 0.35);
      }
      const shown = await colorShown();
      const [markup, width] = await page.$eval(planet, (tag) => [
        tag.closest('.example').querySelector('pre').textContent,
        tag.offsetWidth,
      ]);
      await page.goto(url('docs.html'));
      await page.setContent(`<!doctype html><body style="background:#06070c;width:${width}px">${markup}`);
      await planetsDrawn(page);
      const pasted = await colorShown();
      assert.ok(
        shown.every((value, channel) => Math.abs(value - pasted[channel]) < 20),
        `${shown} and ${pasted}`,
      );
    });
  }

  it('include a world for a page on disk, which Start offers in place of the Earth', async (test) => {
    const start = readFileSync('docs/start.md', 'utf8');
    assert.match(start, /The Earth needs a server/);
    const [, attribute, script] = /`(preset="\w+")`[^`]*on disk[^`]*`([\w.-]+\.js)`/.exec(start);
    const folder = mkdtempSync(join(tmpdir(), 'flat-planet-'));
    test.after(() => rmSync(folder, { recursive: true }));
    cpSync(`dist/${script}`, join(folder, script));
    const markup = `<script defer src="${script}"></script><flat-planet ${attribute}></flat-planet>`;
    writeFileSync(join(folder, 'page.html'), markup);
    const page = await visit(pathToFileURL(join(folder, 'page.html')).href, (blank) => blank.setViewport(PHONE));
    await planetsDrawn(page);
    assert.ok(isPicture(await thumbnailOf(await page.$('flat-planet'))));
    assert.deepEqual(page.problems, []);
  });

  describe('the atlas of the Moon', () => {
    const MARKER = '#atlas [slot=marker]';

    async function expectMarked(page, name, longitude) {
      await page.waitForFunction(
        (to) => Math.abs(document.querySelector('#atlas').view.longitude - to) < 0.5,
        {},
        longitude,
      );
      await page.$eval('#atlas', (moon) => moon.rendered());
      await page.waitForSelector(MARKER, { visible: true });
      assert.equal(await textOf(page, MARKER), name);
      for (const selector of [MARKER, '#search']) assert.ok(await isInSight(page, selector), selector);
    }

    it('marks a small crater that is searched for, and brings it into a low window', async () => {
      const page = await open('moon-atlas.html', { ...PHONE, width: 900, height: 500 });
      await page.type('[name=name]', 'proclus\n');
      await expectMarked(page, 'Proclus', 46.9);
    });

    it('suggests names for a part of one, and goes to the one that is chosen', async () => {
      const page = await open('moon-atlas.html');
      await page.type('[name=name]', 'Coper\n');
      await page.locator('output button::-p-text(Copernicus)').click();
      await expectMarked(page, 'Copernicus', -20.1);
      await page.locator('[name=name]').fill('qqqqqq');
      await page.keyboard.press('Enter');
      await page.waitForSelector('output::-p-text(no feature)');
    });
  });

  describe('the solar system', () => {
    const timeShown = async (page) => Date.parse(await page.$eval('flat-planet', ({ date }) => date));
    const enter = (page, text) =>
      page.$eval('#moment', (field, value) => Object.assign(field, { value }).dispatchEvent(new Event('input')), text);
    const LANDING = Date.UTC(1969, 6, 20, 20, 17);

    it('explains a date that it cannot show, typed or in its address', async () => {
      const page = await read('solar-system.html?date=2200-01-01');
      assert.match(await textOf(page, '#refusal'), /1900 to 2100/);
      await enter(page, '1969-07-20T20:17');
      assert.equal(await textOf(page, '#refusal'), '');
      await enter(page, '1850-01-01T00:00');
      assert.match(await textOf(page, '#refusal'), /1900 to 2100.*1969-07-20/);
      assert.equal(await timeShown(page), LANDING);
    });

    it('steps from the date that was typed, and no further than its first year', async () => {
      const page = await read('solar-system.html');
      await enter(page, '1969-07-20T20:17');
      await page.focus('#days');
      await page.keyboard.press('ArrowRight');
      assert.equal((await timeShown(page)) - LANDING, 28 * 60_000);
      await enter(page, '1900-02-01T00:00');
      await page.keyboard.press('Home');
      assert.equal(await timeShown(page), Date.UTC(1900, 0, 1));
    });

    it('keeps its controls in sight beside the last world', async () => {
      const page = await read('solar-system.html');
      await page.$eval('[preset=luna]', (moon) => moon.scrollIntoView());
      for (const selector of ['#days', '#moment', '#now', '[preset=luna]'])
        assert.ok(await isInSight(page, selector), selector);
    });
  });
});
