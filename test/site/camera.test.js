import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { copy, difference, pixelsOf, press, save, shown, type, usePlayground } from './playground.js';
import { thumbnailOf, useSite } from './support.js';

const CAMERA = ['altitude', 'pitch', 'heading', 'fov'];

describe('the playground’s camera', () => {
  const { open } = usePlayground();
  const fieldsOf = (page, names) => page.evaluate((ids) => ids.filter((id) => document.getElementById(id)), names);
  const inAddress = (page, name, text) =>
    page.waitForFunction((key, value) => new URLSearchParams(location.search).get(key) === value, {}, name, text);

  it('has each field only where it applies, and Whole planet takes the camera away', async () => {
    const page = await open('?preset=atlas');
    await press(page, '#tab-Frame');
    const fields = () => fieldsOf(page, ['zoom', ...CAMERA]);
    assert.deepEqual(await fields(), ['zoom', 'altitude', 'pitch', 'heading']);
    await press(page, 'button::-p-text(Horizon)');
    assert.deepEqual(await fields(), CAMERA);
    await inAddress(page, 'altitude', '1900 km');
    await page.focus('#altitude');
    await page.keyboard.press('ArrowUp');
    await inAddress(page, 'altitude', '2100 km');
    await type(page, '#altitude', '100 mi');
    assert.equal(Math.round(await page.$eval('flat-planet', ({ altitude }) => altitude)), 161);
    await page.select('#projection', 'flat');
    assert.deepEqual(await fields(), ['zoom']);
    assert.equal(await page.$('#atmosphere'), null);
    await press(page, 'button::-p-text(Whole planet)');
    await page.waitForFunction(() => location.search === '?preset=atlas');
    await page.select('#atmosphere', 'physical');
    await inAddress(page, 'atmosphere', 'physical');
  });

  it('keeps a view that was pitched and zoomed by hand in every hand-out', async () => {
    const page = await open('?preset=atlas&latitude=42&longitude=12&altitude=900km&pitch=40&shape=wide');
    const level = await shown(page);
    const { x, y } = await (await page.$('flat-planet')).clickablePoint();
    await page.mouse.move(x, y);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(x + 40, y - 40, { steps: 4 });
    await page.mouse.up({ button: 'right' });
    await page.focus('flat-planet');
    await page.keyboard.press('+');
    await page.waitForFunction(() => parseFloat(new URLSearchParams(location.search).get('altitude')) < 850);
    await page.$eval('flat-planet', (planet) => planet.blur());
    await page.mouse.move(0, 0);
    const pitched = await shown(page);
    assert.ok(difference(pitched, level) > 5);

    const camera = await page.$eval('flat-planet', ({ altitude, pitch, heading }) => ({ altitude, pitch, heading }));
    assert.ok(camera.pitch > 45 && camera.heading !== 0, JSON.stringify(camera));
    for (const format of ['html', 'iframe', 'shortcode', 'link']) {
      const text = await copy(page, format);
      assert.doesNotMatch(text, /zoom/, format);
      for (const [name, value] of Object.entries(camera)) {
        const [, given] = new RegExp(`${name}="?([\\d.]+)`).exec(text) ?? [];
        assert.ok(Math.abs(given - value) < 0.2, `${format} has ${name} ${given}, for ${value}`);
      }
    }
    // Borders keep their width in pixels, so the pictures are saved at the preview's size.
    await type(page, '[name=pictureWidth]', await page.$eval('flat-planet', ({ offsetWidth }) => String(offsetWidth)));
    for (const button of ['[value=PNG]', '[value=poster]']) {
      const apart = difference(await pixelsOf((await save(page, button)).bytes), pitched);
      assert.ok(apart < 3, `${button} differs by ${apart}`);
    }
  });

  it('lets the design’s own visitors pitch only if they may drag', async () => {
    const page = await open('?preset=atlas&controls=zoom');
    await press(page, '#tab-Frame');
    await press(page, '#controls-pitch');
    await inAddress(page, 'controls', 'zoom pitch');
    await page.select('#controls', 'pause');
    await inAddress(page, 'controls', 'pause');
    assert.equal(await page.$('#controls-pitch'), null);
  });
});

describe('the site’s views from orbit', () => {
  const { open, read } = useSite();

  it('have at most six attributes each, besides their box and their description', async () => {
    const page = await read('gallery.html');
    const namesOf = (selector) => page.$$eval(selector, (all) => all.map((planet) => planet.getAttributeNames()));
    const views = await namesOf('.views flat-planet');
    await page.goto(page.url().replace('gallery', 'index'));
    views.push(...(await namesOf('#hero flat-planet')));
    assert.ok(views.length >= 7);
    for (const names of views)
      assert.ok(names.filter((name) => !/^(alt|style)$/.test(name)).length <= 6, String(names));
  });

  it('include an earthrise with the Earth above its horizon', async () => {
    const page = await open('gallery.html');
    const moon = await page.$('[alt="An earthrise"]');
    await moon.evaluate((planet) => {
      for (const other of document.querySelectorAll('flat-planet')) if (other !== planet) other.remove();
      planet.scrollIntoView({ block: 'center' });
      return planet.rendered();
    });
    const pixels = await thumbnailOf(moon);
    const blue = pixels.filter((red, at) => at % 3 === 0 && pixels[at + 2] > red + 15);
    assert.ok(blue.length > 5, `${blue.length} pixels are blue`);
  });

  it('include a story that goes from the whole globe down to a horizon, and back', async () => {
    const page = await read('descent.html');
    async function expectAt(chapter, camera) {
      await page.$eval(`.orbit section:${chapter}`, (section) => section.scrollIntoView({ block: 'center' }));
      await page.waitForFunction(
        (expected) => {
          const { altitude, pitch, heading } = document.querySelector('flat-planet');
          return String([altitude, pitch, heading].map((value) => value && Math.round(value))) === String(expected);
        },
        {},
        camera,
      );
    }
    await expectAt('last-of-type', [420, 70, 140]);
    await expectAt('first-of-type', [null, 0, 0]);
  });
});
