import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { colorOf, isRed } from '../tools/visit.js';
import { allowMotion, difference, expectSound, isPicture, thumbnailOf, until, useSite } from './support.js';

describe('the site’s scenes', () => {
  // Chrome otherwise refuses the GPU to a site that has seen it crash.
  const { open, url } = useSite(['--disable-domain-blocking-for-3d-apis']);

  const look = async (page, selector) => thumbnailOf(await page.$(selector));

  async function resetGpu(page) {
    const session = await page.browser().target().createCDPSession();
    await session.send('Browser.crashGpuProcess');
    await session.detach();
  }

  /** Whether the page keeps Alt+Left from the browser. */
  async function swallowsBack(page) {
    await page.evaluate(() => addEventListener('keydown', (event) => (window.lastKey = event)));
    await page.keyboard.down('Alt');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.up('Alt');
    return page.evaluate(() => window.lastKey.defaultPrevented);
  }

  it('has a relief lab with numbers, the visitor’s maps upright, and a way back from a GPU reset and a Back', async () => {
    const page = await open('relief-lab.html');
    const PLANE = '[data-plane=occlusion]';
    await until(async () => isPicture(await look(page, PLANE)), 'the plane is drawn');
    await expectSound(page);
    await page.focus(PLANE);
    assert.equal(await swallowsBack(page), false);

    const mesh = await page.$('[data-globe]');
    await mesh.scrollIntoView();
    const [still, { x, y }] = [await thumbnailOf(mesh), await mesh.clickablePoint()];
    const longitude = () => page.$eval('flat-planet', (planet) => planet.longitude);
    const start = await longitude();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 30, y);
    await page.mouse.up();
    await until(async () => difference(await thumbnailOf(mesh), still) > 2, 'the mesh turns');
    assert.ok((await longitude()) < start - 10, 'and the others with it');
    await page.mouse.down();
    await page.mouse.move(x, y);
    await page.mouse.up();

    await page.focus('#amplitude');
    await page.keyboard.press('End');
    const expectAmplitude = async () => {
      await page.waitForFunction(() =>
        [...document.querySelectorAll('flat-planet')].every(({ relief }) => relief === 0.3),
      );
      assert.deepEqual(await page.$$eval('output', (all) => all.map(({ value }) => value)), ['0.3', '24', '12']);
    };
    await expectAmplitude();

    await (await page.$('[name=color]')).uploadFile('test/fixtures/claims-30000.png');
    await page.waitForFunction(() => /over the limit/.test(document.querySelector('#message').textContent));
    await (await page.$('[name=color]')).uploadFile('test/fixtures/north-red.svg');
    const isRedder = ([red, , blue]) => red > 2 * blue;
    const expectUpright = async () => {
      await until(async () => isRed(await colorOf(page, '[data-globe]', 0.4, 0.3)), 'the globe’s north is red');
      await until(async () => isRedder(await colorOf(page, PLANE, 0.55, 0.32)), 'the plane’s far half is red');
      assert.ok(!isRedder(await colorOf(page, PLANE, 0.45, 0.52)), 'its near half is not');
    };
    await expectUpright();
    assert.deepEqual(page.problems, []);

    await page.goto(url('icon.svg'));
    await page.goBack();
    await expectAmplitude();
    await expectUpright();

    await page.$eval(PLANE, (view) => view.getContext('2d').reset());
    await resetGpu(page);
    await expectUpright();
  });

  it('has a sky that turns by keys, lets Down scroll the page, and comes back from a GPU reset', async () => {
    const page = await open('alien-sky.html');
    await until(async () => isPicture(await look(page, '.sky')), 'the sky is drawn');
    await expectSound(page);
    const ahead = await look(page, '.sky');
    for (let presses = 0; presses < 6; presses++) await page.keyboard.press('ArrowLeft');
    await until(async () => difference(await look(page, '.sky'), ahead) > 8, 'Left needs no click');
    for (let presses = 0; presses < 6; presses++) await page.keyboard.press('ArrowRight');
    const top = await page.evaluate(() => scrollY);
    await page.keyboard.press('ArrowDown');
    await page.waitForFunction((before) => scrollY >= before + 40, {}, top);

    await page.focus('.sky');
    for (let presses = 0; presses < 6; presses++) await page.keyboard.press('ArrowUp');
    await until(async () => difference(await look(page, '.sky'), ahead) > 15, 'the view turns');
    assert.equal(await swallowsBack(page), false);

    await resetGpu(page);
    for (let presses = 0; presses < 6; presses++) await page.keyboard.press('ArrowDown');
    await until(async () => difference(await look(page, '.sky'), ahead) < 8, 'the first view is drawn again');
  });

  it('has a crowd that goes down to one, and counts on after a change', async () => {
    const page = await open('crowd.html');
    await page.select('#count', '12');
    await page.$eval('#crowd', (crowd) => crowd.scrollIntoView());
    await allowMotion(page);
    await page.waitForFunction(() => /: [1-9]/.test(document.querySelector('#rate').textContent));
    await page.waitForFunction(() => document.querySelector('#crowd > :last-child').stats.frames > 10);
    await page.select('#count', '1');
    const nextReading = await page.$eval(
      '#rate',
      (rate) =>
        new Promise((resolve) =>
          new MutationObserver(() => resolve(rate.textContent)).observe(rate, { childList: true }),
        ),
    );
    assert.match(nextReading, /: [1-9]/);
    assert.equal((await page.$$('flat-planet')).length, 1);
    await page.click('#still');
    assert.ok(isPicture(await look(page, 'flat-planet')));
    await expectSound(page);
  });
});
