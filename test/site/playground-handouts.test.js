import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { planetsDrawn } from '../tools/visit.js';
import {
  copy,
  csv,
  darkPage,
  difference,
  drop,
  pixelsOf,
  press,
  save,
  says,
  serveElsewhere,
  shown,
  type,
  usePlayground,
} from './playground.js';

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1100, height: 600 };

/** They lie much wider than high, so a box of another shape would lose the first and the last. */
const OFFICES = { Lisbon: [38.7, -9.1], Rome: [41.9, 12.5], Ankara: [39.9, 32.9] };
const TABLE = [
  'name,lat,lon,year,value',
  ...Object.entries(OFFICES).flatMap(([name, place], index) => [2020, 2021].map((year) => [name, place, year, index])),
].join('\n');

async function addOffices(page) {
  await drop(page, '#stage', { 'offices.csv': csv(TABLE) });
  await says(page, 'offices.csv is read');
}

/** The planet's box, the offices that are in its picture, and whether its slider is whole and within the window. */
async function measure(frame) {
  await planetsDrawn(frame);
  return frame.$eval(
    'flat-planet',
    (planet, offices) => {
      const box = planet.getBoundingClientRect();
      const picture = planet.shadowRoot.querySelector('[part=canvas]').getBoundingClientRect();
      const layer = planet.querySelector('flat-planet-layer');
      const slider = layer.shadowRoot.querySelector('[part=slider]').getBoundingClientRect();
      const inView = Object.keys(offices).filter((name) => {
        const { x, y } = planet.project(...offices[name]);
        return planet.featureAt(box.x + x, box.y + y)?.properties.name === name && x > 0 && x < box.width;
      });
      const scrolls = getComputedStyle(document.body).overflow !== 'hidden' && window === top;
      const hasSlider =
        slider.width > 40 && slider.bottom <= Math.min(box.bottom + 1, scrolls ? Infinity : innerHeight);
      return { width: Math.round(box.width), pictureHeight: picture.height, inView, hasSlider };
    },
    OFFICES,
  );
}

/** Whether there is ground at the top of the preview's picture, and near its two lower corners. */
const groundIn = (page) =>
  page.$eval('flat-planet', (planet) => {
    const { x, y, width, height } = planet.shadowRoot.querySelector('[part=canvas]').getBoundingClientRect();
    const isGround = (across, down) => planet.locate(x + across * width, y + down * height) !== null;
    return { top: isGround(0.5, 0.2), bottomLeft: isGround(0.15, 0.95), bottomRight: isGround(0.85, 0.95) };
  });

describe('each hand-out of the playground, on another origin', () => {
  const playground = usePlayground();
  const { open, visit } = playground;

  /** Takes each hand-out, opens it at both widths, and checks that it shows the offices and the slider. */
  async function openAll(test, page, check) {
    const [html, iframe] = [await copy(page), await copy(page, 'iframe')];
    const framed = iframe.includes('planet.html') && (await save(page, '#uploads button')).bytes;
    const { search, hash } = new URL(await copy(page, 'link'));
    const zip = unzipSync((await save(page, '#zip')).bytes);
    const flexPage = (markup) => darkPage(`<style>body { margin: 0; display: flex }</style>${markup}`);
    const site = await serveElsewhere(test, {
      '/blog/html.html': flexPage(html),
      '/blog/iframe.html': flexPage(iframe),
      '/blog/zip.html': zip['index.html'],
      ...(framed && { '/blog/planet.html': framed }),
    });
    const other = await playground.serveSite();
    test.after(() => other.close());
    for (const kind of ['html', 'iframe', 'zip', 'link']) {
      const tab = await (kind === 'link' ? open(search + hash, other) : visit(`${site.origin}/blog/${kind}.html`));
      if (kind === 'link') await tab.waitForSelector('.counts');
      const frame = kind === 'iframe' ? await (await tab.$('iframe')).contentFrame() : tab;
      for (const viewport of [DESKTOP, PHONE]) {
        const what = `${kind} at ${viewport.width} px`;
        await tab.setViewport(viewport);
        const found = await measure(frame);
        assert.deepEqual([found.inView, found.hasSlider], [Object.keys(OFFICES), true], what);
        await check({ ...found, kind, viewport, tab, frame, what });
      }
      await tab.goto('about:blank');
    }
    await page.bringToFront();
  }

  it('shows all that a phone showed after a drag, and so does a PNG', async (test) => {
    const page = await open('?preset=atlas');
    await addOffices(page);
    await page.select('#layer-1-color-by', 'none');
    await page.waitForSelector('#layer-1-color');
    await type(page, '#layer-1-color', '#ff0000');
    await planetsDrawn(page);
    const { x, y } = await (await page.$('flat-planet')).clickablePoint();
    await page.mouse.move(x, y - 50);
    await page.mouse.down();
    await page.mouse.move(x, y - 40);
    await page.mouse.up();
    await page.waitForFunction(() => location.search.includes('zoom='));
    assert.deepEqual((await measure(page)).inView, Object.keys(OFFICES));

    await openAll(test, page, ({ kind, viewport, width, what }) => {
      const most = kind === 'zip' ? Math.min(viewport.width, viewport.height) : Math.min(viewport.width, 640);
      if (kind !== 'link') assert.equal(width, most, what);
    });

    await type(page, '[name=pictureWidth]', '640');
    const pixels = await sharp((await save(page, '[value=PNG]')).bytes)
      .removeAlpha()
      .raw()
      .toBuffer();
    const isRed = (at) => pixels[3 * at] > 200 && pixels[3 * at + 1] < 70;
    const columns = Array.from({ length: 640 }, (_, left) =>
      Array.from({ length: 640 }, (__, top) => 640 * top + left).some(isRed),
    );
    assert.equal(columns.filter((red, left) => red && !columns[left - 1]).length, 3, 'the PNG has all three dots');
  });

  it('has the pixels of the preview where it has its size', async (test) => {
    const page = await open('?preset=atlas&size=300&controls=false');
    await page.setViewport(DESKTOP);
    await addOffices(page);
    const preview = await shown(page);
    await openAll(test, page, async ({ kind, tab, frame, width, what }) => {
      if (kind === 'link' && width < 300) return;
      const pixels = await shown(tab, kind === 'iframe' ? 'iframe' : 'flat-planet', frame);
      // In a frame the legend has a background of its own, so only the globe above it is compared.
      const apart = difference(kind === 'iframe' ? pixels.subarray(0, (2 * pixels.length) / 3) : pixels, preview);
      assert.ok(apart < 2, `${what} differs by ${apart}`);
    });
    // A picture has no slider.
    await press(page, '#tab-Data');
    await press(page, '#layer-1-slider');
    const still = await shown(page);
    const apart = difference(await pixelsOf((await save(page, '[value=PNG]')).bytes), still);
    assert.ok(apart < 3, `the PNG differs by ${apart}`);
  });

  it('spans the page as a horizon with a table and a marker', async (test) => {
    const page = await open('?preset=atlas&marker=52+13+pin+Berlin');
    await addOffices(page);
    await press(page, '#tab-Frame');
    await press(page, 'button::-p-text(Horizon)');
    await openAll(test, page, ({ kind, viewport, width, pictureHeight, what }) => {
      if (kind !== 'link') assert.equal(width, viewport.width, what);
      assert.ok(pictureHeight > 110, `${what} has a picture ${pictureHeight} px high`);
    });
  });
});

describe('the playground’s preview of a table', () => {
  const { open } = usePlayground();

  it('keeps the data in view as a horizon or a corner, whichever comes first', async () => {
    for (const framing of ['Horizon', 'Corner']) {
      const frame = async (page) => {
        await press(page, '#tab-Frame');
        await press(page, `button::-p-text(${framing})`);
      };
      for (const steps of [
        [frame, addOffices],
        [addOffices, frame],
      ]) {
        const page = await open('?preset=atlas');
        await page.setViewport(DESKTOP);
        for (const step of steps) await step(page);
        assert.deepEqual((await measure(page)).inView, Object.keys(OFFICES), framing);
        if (framing === 'Horizon')
          assert.deepEqual(await groundIn(page), { top: false, bottomLeft: true, bottomRight: true });
        else assert.deepEqual(await page.$eval('flat-planet', ({ zoom, fit }) => [zoom, fit]), [1.3, 'contain']);
        await page.goto('about:blank');
      }
    }
  });

  it('has a whole legend and tabs that stand apart, on a phone held sideways and at 900 px', async () => {
    const page = await open();
    await press(page, '#tab-Data');
    await press(page, '#sample');
    await says(page, 'is read');
    for (const viewport of [
      { width: 844, height: 390 },
      { width: 640, height: 360 },
      { width: 900, height: 700 },
    ]) {
      await page.setViewport(viewport);
      assert.ok((await measure(page)).hasSlider, `the slider at ${viewport.width} px`);
      const gaps = await page.evaluate(() => {
        function leastGap(elements) {
          const boxes = [...elements].map((element) => {
            const range = document.createRange();
            range.selectNodeContents(element);
            return range.getBoundingClientRect();
          });
          return Math.min(...boxes.slice(1).map(({ left }, index) => left - boxes[index].right));
        }
        const { shadowRoot } = document.querySelector('flat-planet-layer');
        const ticks = shadowRoot.querySelectorAll('[part=legend-item]');
        return {
          tabs: leastGap(document.querySelectorAll('#tabs button')),
          ticks: leastGap(ticks),
          count: ticks.length,
        };
      });
      assert.ok(gaps.tabs >= 10 && gaps.ticks >= 2 && gaps.count > 1, `${viewport.width} px: ${JSON.stringify(gaps)}`);
    }
  });
});
