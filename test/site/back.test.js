import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import sharp from 'sharp';
import { allowMotion, useSite } from './support.js';

describe('after a Back that reloads', () => {
  const { read, url } = useSite(['--disable-gpu']);

  /** What the controls say, and what the planets have been given. */
  const stateOf = (page) =>
    page.evaluate(() => ({
      controls: [...document.querySelectorAll('input, select, output')].map((control) =>
        control.type === 'checkbox' ? control.checked : control.value,
      ),
      planets: [...document.querySelectorAll('flat-planet')].map((planet) => ({
        tag: planet.cloneNode().outerHTML,
        paused: planet.paused,
        seed: planet.seed,
      })),
      snippets: [...document.querySelectorAll('.code pre')].map(({ textContent }) => textContent),
    }));
  /** Whether the card's left margin, where no planet reaches, is white. The gallery's views fill theirs with the night sky. */
  async function isOnWhite(page) {
    const card = await page.$('.card:not(.views *)');
    const png = await card.screenshot({ clip: { x: 4, y: 40, width: 4, height: 4 }, captureBeyondViewport: false });
    return (await sharp(png).raw().toBuffer()).every((byte) => byte === 255);
  }
  const slideToStart = (selector) => (page) => page.focus(selector).then(() => page.keyboard.press('Home'));

  const CHANGES = {
    'index.html': (page) => page.click('#shuffle'),
    'gallery.html': async (page) => {
      await page.click('#shuffle');
      await page.type('#name', '"><b>&\n');
    },
    'solar-system.html': async (page) => {
      await page.$eval('#moment', (field) => {
        field.value = '1969-07-20T20:17';
        for (const type of ['input', 'change']) field.dispatchEvent(new Event(type));
      });
    },
    'how-it-works.html': slideToStart('[name=ambient]'),
    'crowd.html': (page) => page.select('#count', '4').then(() => page.select('#kind', 'gas')),
    'component.html': () => {},
    'offices.html': () => {},
    'countries.html': () => {},
    'regions.html': () => {},
    'earthquakes.html': () => {},
    'moon-landings.html': () => {},
  };

  for (const [name, change] of Object.entries(CHANGES)) {
    it(`${name} is as it was left`, async () => {
      const page = await read(name);
      await allowMotion(page);
      const fresh = await stateOf(page);
      await change(page);
      for (const box of await page.$$('#still, #white')) await box.click();
      const left = await stateOf(page);
      assert.notDeepEqual(left, fresh);

      await page.goto(url('icon.svg'));
      await page.goBack();
      assert.equal(await page.evaluate(() => performance.getEntriesByType('navigation')[0].type), 'back_forward');
      assert.deepEqual(await stateOf(page), left);
      if (await page.$('#still')) assert.ok(left.planets.every(({ paused }) => paused));
      if (await page.$('#white')) assert.ok(await isOnWhite(page));
      assert.deepEqual(page.problems, []);
    });
  }

  it('shuffled worlds open from their address alone', async () => {
    const page = await read('gallery.html');
    await page.click('#shuffle');
    const { planets } = await stateOf(page);
    await page.goto(page.url());
    assert.deepEqual((await stateOf(page)).planets, planets);
  });
});
