import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { blocksOf, copyAll } from './code-blocks.js';
import { expectSound, isPicture, manual, pages, pathOf, thumbnailOf, useSite } from './support.js';

const [{ attributes }] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;
const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.filter((each) => each.checkVisibility()).map(({ textContent }) => textContent));

describe('the site, under a base path', () => {
  const { open, read, url } = useSite();

  async function expectDrawn(page, selector) {
    const planet = await page.$(selector);
    await planet.evaluate((element) => (element.scrollIntoView({ block: 'center' }), element.rendered()));
    assert.ok(isPicture(await thumbnailOf(planet)), `${selector} is drawn`);
  }

  // scenes.test.js draws the other three.
  for (const name of pages.filter((page) => !/^(index|docs|crowd|alien-sky|relief-lab)\./.test(page))) {
    it(`draws ${name} on a phone, with nothing for axe or the console`, async () => {
      const page = await open(name);
      await expectDrawn(page, 'flat-planet');
      await expectSound(page);
    });
  }

  it('has invented orders come in on the page of live events', async () => {
    const page = await open('live.html');
    await expectDrawn(page, 'flat-planet');
    await page.waitForFunction(() => document.querySelector('flat-planet-layer').report?.drawn > 3);
    assert.deepEqual(page.problems, []);
  });

  it('shows a real planet, a globe with data and a world of one’s own on the front page', async () => {
    const page = await open('index.html');
    for (const selector of [
      '#real [preset=earth]',
      '#data flat-planet:has(flat-planet-layer)',
      '#own flat-planet[seed]',
    ])
      await expectDrawn(page, selector);
    await expectSound(page);
  });

  it('shows each file of docs/ with its code to copy', async () => {
    const page = await read('docs.html');
    const bodies = [];
    for (const file of manual) {
      await page.goto(url(pathOf(file)));
      assert.equal(`# ${await textsOf(page, 'h1')}`, readFileSync(`docs/${file}`, 'utf8').split('\n')[0]);
      assert.deepEqual(await copyAll(page, `docs/${file}`), blocksOf(`docs/${file}`));
      bodies.push(await page.evaluate(() => document.body.innerHTML));
    }
    // axe takes longer to start than to run, so it reads them all in one window.
    for (const body of bodies) {
      await page.evaluate((markup) => void (document.body.innerHTML = markup), body);
      await expectSound(page);
    }
  });

  it('has a reference with contents, a filter and addresses, that a phone need not scroll sideways', async () => {
    const page = await read('docs.html?page=reference#attribute-tilt');
    const isInView = (selector) =>
      page.$eval(selector, (target) => {
        const { x, y } = target.getBoundingClientRect();
        return target.contains(document.elementFromPoint(x + 4, y + 4));
      });
    assert.ok(await isInView('#attribute-tilt'));
    assert.deepEqual(await textsOf(page, '.contents a'), await textsOf(page, 'article :is(h2, h3) > a'));
    await page.click('.contents [href="#the-clock"]');
    assert.ok(await isInView('#the-clock'));
    assert.equal(
      await page.$$eval('.scroller', (all) => Math.max(...all.map((box) => box.scrollWidth - box.clientWidth))),
      0,
    );

    const rows = await textsOf(page, 'td:first-child');
    await page.type('[type=search]', 'haloColor atmosphere');
    assert.deepEqual(await textsOf(page, 'td:first-child'), ['atmosphere', 'halo-color']);
    assert.deepEqual(await textsOf(page, 'h2, h3, [role=status]'), ['2 found', 'Attributes', 'Light and air']);
    assert.ok(await isInView('#attribute-halo-color'));
    await page.keyboard.press('Escape');
    assert.deepEqual(await textsOf(page, 'td:first-child'), rows);
  });

  it('is reached and worked by keyboard', async () => {
    const page = await read('docs.html');
    const tabTo = async (text) => {
      for (let presses = 0; (await page.evaluate(() => document.activeElement.textContent)) !== text; presses++) {
        assert.ok(presses < 36, `${text} is a tab stop`);
        await page.keyboard.press('Tab');
      }
    };
    await tabTo('Examples');
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    await tabTo('Shuffle');
    await page.keyboard.press('Enter');
    const seeds = await page.$$eval('#worlds flat-planet', (planets) => planets.map(({ seed }) => seed));
    assert.equal(new Set(seeds).size, 10);
    await tabTo(await page.$eval('#worlds a', ({ textContent }) => textContent));
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    await page.waitForFunction(
      (first) => [...document.querySelectorAll('flat-planet')].some(({ seed }) => seed === first),
      {},
      seeds[0],
    );
  });

  it('moves the whole solar system and its snippets to a date, and back to now', async () => {
    const page = await read('solar-system.html');
    const dates = () => page.$$eval('flat-planet', (planets) => [...new Set(planets.map(({ date }) => date))]);
    await page.$eval('#moment', (field) =>
      Object.assign(field, { value: '2009-09-04T12:00' }).dispatchEvent(new Event('input')),
    );
    assert.deepEqual((await dates()).map(Date.parse), [Date.UTC(2009, 8, 4, 12)]);
    assert.match((await textsOf(page, '.code pre'))[1], /preset="luna" date="2009-09-04T12:00Z"/);
    await page.waitForFunction(() => Math.abs(document.querySelector('[preset=saturn]').latitude) < 0.1);
    await page.focus('#days');
    await page.keyboard.press('End');
    assert.equal(Date.parse(await dates()), Date.UTC(2010, 8, 4, 12));
    await page.click('#now');
    assert.deepEqual(await dates(), ['now']);
  });

  it('lists every attribute on the component page, and runs its marker example', async () => {
    const page = await read('component.html');
    const listed = await textsOf(page, 'td:first-child');
    assert.deepEqual(
      attributes.filter(({ name, group }) => group && !listed.includes(name)),
      [],
    );
    await page.$eval('#cities button', (lisbon) => lisbon.click());
    await page.waitForFunction(() => Math.abs(document.querySelector('#cities').view.latitude - 38.7) < 0.1);
  });
});
