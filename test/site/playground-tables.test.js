import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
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
  paste,
  pixelsOf,
  plainMap,
  press,
  save,
  says,
  serveElsewhere,
  shown,
  textOf,
  type,
  usePlayground,
} from './playground.js';

const axe = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const AWKWARD = '</td><script>window.ran=1</script> [x] {{y}} &amp;';
const CELLS = [
  ['Country', 'Year', 'Sales', 'Staff', 'Note'],
  ['Algeria', '2020', '1,200', '9', AWKWARD],
  ['Algeria', '2021', '9,000', '1', AWKWARD],
  ['Chad', '2020', '8,000', '2', ''],
  ['Chad', '2021', '1,500', '7', ''],
  ['Atlantis', '2021', '3', '3', ''],
]
  .map((row) => row.join('\t'))
  .join('\r\n');

const focusedId = (page) => page.evaluate(() => document.activeElement.id);
const optionsOf = (page, selector) => page.$$eval(`${selector} option`, (all) => all.map(({ value }) => value));

async function tabTo(page, id) {
  for (let presses = 0; (await focusedId(page)) !== id; presses++) {
    assert.ok(presses < 60, `${id} is a tab stop`);
    await page.keyboard.press('Tab');
  }
}

/** What a reader finds at a place, and in the legend. */
async function readAt(frame, latitude, longitude) {
  await planetsDrawn(frame);
  return frame.$eval(
    'flat-planet',
    (planet, north, east) => {
      const [box, { x, y }] = [planet.getBoundingClientRect(), planet.project(north, east)];
      const { value, properties, layer } = planet.featureAt(box.x + x, box.y + y);
      const part = (name) => layer.shadowRoot.querySelector(`[part=${name}]`);
      return {
        value,
        note: properties.Note,
        title: part('legend-title').textContent.trim(),
        slider: part('slider')?.ariaValueText,
      };
    },
    latitude,
    longitude,
  );
}

describe('a table in the playground', () => {
  const playground = usePlayground();
  const { open, visit } = playground;

  it('goes from pasted cells to a globe with a legend and a slider on another site, by keyboard at 320 px', async (test) => {
    const page = await open();
    await page.setViewport({ width: 320, height: 640 });
    await tabTo(page, 'to-table');
    await page.keyboard.press('Enter');
    await paste(page, CELLS);
    await says(page, 'Rows left out: 1. The colours show its first numbers, “Sales”.');
    await says(page, 'Rows: 5. On the globe: 2. Left out: 1. The rest are of other times', '.counts');
    assert.match(
      await textOf(page, '.skipped tr:last-child'),
      /^\s*6\s+"Atlantis" is no known country\.\s+Atlantis · 2021 · 3 · 3/,
    );
    await says(page, 'could be read in two ways', '.layer');
    assert.deepEqual(await optionsOf(page, '#layer-1-size-by'), ['', 'Year', 'Sales', 'Staff', 'none']);
    await tabTo(page, 'layer-1-at');
    await page.keyboard.type('2020');
    await tabTo(page, 'layer-1-label');
    await page.keyboard.sendCharacter(AWKWARD);
    await tabTo(page, 'layer-1-tooltip');
    await page.keyboard.sendCharacter('{Note}');
    await page.evaluate(axe);
    const violations = await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
    assert.deepEqual([violations, await page.evaluate(() => document.documentElement.scrollWidth)], [[], 320]);
    const expected = { value: 1200, note: AWKWARD, title: AWKWARD, slider: '2020' };
    assert.deepEqual(await readAt(page, 27, 2), expected);

    await tabTo(page, 'copy');
    await page.keyboard.press('Enter');
    await says(page, 'Copied. Upload with it: dist/');
    const html = await page.evaluate(() => navigator.clipboard.readText());
    assert.doesNotMatch(html, /\[x\]|\{\{/);
    const [iframe, link] = [await copy(page, 'iframe'), await copy(page, 'link')];
    assert.match(await textOf(page, '#message'), /^Copied\. Of cells\.csv it has only 4 rows with/);
    assert.match(await copy(page, 'shortcode'), /layer-color-by="Sales".* layer-src="cells-trimmed\.csv"/);

    // In a German page, 1,200 would be a little over one.
    const site = await serveElsewhere(test, { '/blog/post.html': darkPage(html + iframe, 'de') });
    const pasted = await visit(`${site.origin}/blog/post.html`, (tab) => tab.setViewport({ width: 320, height: 700 }));
    assert.deepEqual(await readAt(pasted, 27, 2), expected);
    assert.deepEqual(await readAt(await (await pasted.$('iframe')).contentFrame(), 27, 2), expected);
    assert.equal(await pasted.evaluate(() => 'ran' in window), false);

    // Another origin has another store, as another device has.
    const other = await playground.serveSite();
    test.after(() => other.close());
    const { search, hash } = new URL(link);
    assert.doesNotMatch(search, /Algeria/, 'no server is sent the cells');
    const linked = await open(search + hash, other);
    await linked.waitForSelector('.counts');
    await linked.$eval('.skip', (skip) => skip.dispatchEvent(new MouseEvent('click')));
    await linked.waitForFunction(() => location.hash.startsWith('#table-'));
    await linked.reload();
    await linked.waitForSelector('.counts');
    assert.deepEqual(await readAt(linked, 27, 2), expected);
  });

  it('hands out the view and the year on screen, with the legend, as HTML, a zip and pictures', async (test) => {
    const page = await open('?size=320&controls=false');
    await page.setViewport({ width: 900, height: 600 });
    await drop(page, '#stage', { 'sales.tsv': csv(CELLS) });
    await says(page, 'Undo brings your world back');
    const latest = await shown(page);
    await page.focus('flat-planet-layer >>> [part=slider]');
    await page.keyboard.press('ArrowLeft');
    const { x, y } = await (await page.$('flat-planet')).clickablePoint();
    await page.mouse.move(x, y - 30);
    await page.mouse.down();
    await page.mouse.move(x + 25, y - 30);
    await page.mouse.up();
    await page.waitForFunction(() => /longitude/.test(location.search) && /at%3D2020/.test(location.search));
    await page.evaluate(() => document.activeElement.blur());
    await page.mouse.move(0, 0);
    const preview = await shown(page);
    assert.ok(difference(preview, latest) > 5);

    const html = await copy(page);
    const zip = unzipSync((await save(page, '#zip')).bytes);
    const files = { '/blog/post.html': darkPage(html), '/blog/index.html': zip['index.html'] };
    const { origin } = await serveElsewhere(test, files);
    for (const path of Object.keys(files)) {
      const apart = difference(await shown(await visit(origin + path)), preview);
      assert.ok(apart < 2, `${path} differs by ${apart}`);
    }

    // A picture has no slider.
    await page.bringToFront();
    await press(page, '#tab-Export');
    await type(page, '[name=pictureWidth]', '320');
    const png = await pixelsOf((await save(page, '[value=PNG]')).bytes);
    await type(page, '[name=loopWidth]', '320');
    await type(page, '[name=loopSeconds]', '1');
    const gif = (await save(page, '[value=GIF]')).bytes;
    await press(page, '#tab-Data');
    // The picture gains the slider's room, and is zoomed out so that it loses nothing at its sides.
    const heightOf = () => page.$eval('flat-planet >>> [part=canvas]', ({ clientHeight }) => clientHeight);
    const withSlider = await heightOf();
    await press(page, '#layer-1-slider');
    await planetsDrawn(page);
    await page.$eval('flat-planet', (planet, share) => (planet.zoom *= share), withSlider / (await heightOf()));
    const in2020 = await shown(page);
    await page.select('#layer-1-at', '2021');
    const in2021 = await shown(page);
    const [first, later] = await Promise.all([0, 12].map((index) => pixelsOf(gif, { page: index })));
    const apart = [difference(png, in2020), difference(first, in2020), difference(later, in2021)];
    assert.ok(Math.max(...apart) < 3 && difference(in2020, in2021) > 9, `${apart} ${difference(in2020, in2021)}`);
  });

  it('keeps the good file after a bad one, cures a contradiction, and orders and removes layers', async () => {
    const page = await open();
    const rows = [
      'country,sex,value',
      'Peru,Both,5',
      'Peru,"Men; 15 < age",2',
      'Chile,Both,1',
      'Chile,"Men; 15 < age",8',
    ];
    await drop(page, '#stage', { 'people.csv': csv(rows.join('\n')) });
    await says(page, 'several values for Peru', '.layer');
    await press(page, '#layer-1-cure');
    await says(page, 'On the globe: 2', '.counts');
    await page.select('#layer-1-where-1-value', 'Men; 15 < age');
    assert.equal((await readAt(page, -10, -75)).value, 2);

    const before = await copy(page, 'link');
    for (const [name, content, why] of [
      ['header.csv', 'country,value\n', 'It has no rows under its headings.'],
      ['book.xlsx', 'PK\x03\x04', 'It is damaged or cut off'],
    ]) {
      await drop(page, '#stage', { [name]: csv(content) });
      await says(page, `${name} was not used. ${why}`, '#refusal');
    }
    assert.deepEqual([await copy(page, 'link'), (await readAt(page, -10, -75)).value], [before, 2]);

    await drop(page, '#stage', { 'bare.csv': csv('Lima,-12.05,-77.04,Peru\nCusco,-13.52,-71.97,Peru\n') });
    await says(page, 'Name them in “Latitude” and “Longitude”', '#layer-2');
    await says(page, 'It has no headings', '#layer-2');
    await page.select('#layer-2-latitude-by', 'Column 2');
    await page.select('#layer-2-longitude-by', 'Column 3');
    await says(page, 'On the globe: 2', '#layer-2');
    const order = () => page.$$eval('flat-planet-layer', (all) => all.map(({ where }) => (where ? 'people' : 'bare')));
    await press(page, '#layer-2-earlier');
    assert.deepEqual([await order(), await focusedId(page)], [['bare', 'people'], 'layer-1-earlier']);

    await press(page, '#layer-2-remove');
    assert.deepEqual([await order(), await focusedId(page)], [['bare'], 'credit']);
    await press(page, '#undo');
    await page.reload();
    await says(page, 'On the globe: 2', '#layer-2');
    assert.deepEqual(await order(), ['bare', 'people']);
  });

  it('keeps a layer’s settings for another file where they hold, and tries a layer again on another world', async () => {
    const page = await open('?preset=mars&size=200');
    const latin = (text) => Buffer.from(text, 'latin1');
    async function replace(name, bytes) {
      await page.$eval(
        '#layer-1-src',
        (input, file, all) => {
          const { files, items } = new DataTransfer();
          items.add(new File([new Uint8Array(all)], file));
          Object.assign(input, { files }).dispatchEvent(new Event('change'));
        },
        name,
        [...bytes],
      );
      await says(page, name, '.layer legend');
      await page.waitForSelector('.counts');
      return page.$eval('flat-planet-layer', ({ encoding, colorBy, where, slider }) => [
        encoding,
        colorBy,
        where,
        slider,
      ]);
    }
    await drop(page, '#stage', {
      'a.csv': latin('City,Year,Größe,Kind\nParis,2020,3,x\nParis,2021,4,x\nTokyo,2021,5,y'),
    });
    await says(page, 'Mars', '.layer .problem');
    await press(page, '#tab-Places');
    await press(page, '#to-earth');
    await press(page, '#tab-Data');
    await says(page, 'could not be decoded', '.layer');
    await page.select('#layer-1-encoding', 'windows-1252');
    await page.waitForSelector('#layer-1-color-by [value=Größe]');
    await page.select('#layer-1-color-by', 'Größe');
    await planetsDrawn(page);
    await press(page, '#layer-1-where');
    await planetsDrawn(page);
    await press(page, '#layer-1-slider');
    const again = latin('City,Year,Größe,Kind\nParis,2020,1,x\nParis,2021,2,x');
    assert.deepEqual(await replace('b.csv', again), ['windows-1252', 'Größe', 'City = Paris', false]);
    assert.deepEqual(await replace('c.csv', csv('Country,Höhe\nPeru,1')), ['', '', '', false]);
  });

  it('shows the numbers of a table of towns', async () => {
    const page = await open('?size=200');
    await paste(page, 'City\tVisitors\nParis\t100\nLondon\t300\nMadrid\t30');
    await says(page, 'The colours show');
    const { value, title } = await readAt(page, 40.42, -3.7);
    assert.deepEqual([value, title], [30, 'Visitors']);
  });

  it('puts a large table in the zip, a small GeoJSON in the page, and uploads nothing', async (test) => {
    const page = await open('?preset=dots&size=200');
    const sent = [];
    page.on(
      'request',
      (request) => request.url().startsWith('http') && request.method() !== 'GET' && sent.push(request.url()),
    );
    const points = Array.from({ length: 9000 }, (_, index) => `${(index % 90) / 9 + 0.5},${index / 500},${index}`);
    const large = csv(['lat,lon,value', ...points].join('\n'));
    const shape = {
      type: 'Feature',
      properties: { name: AWKWARD },
      geometry: { type: 'Point', coordinates: [-9, 38] },
    };
    await drop(page, '#stage', { 'many points.csv': large, 'one.geojson': csv(JSON.stringify(shape)) });
    await says(page, 'On the globe: 1.', '#layer-2');
    await copy(page, 'link');
    assert.match(await textOf(page, '#message'), /cannot carry many points\.csv\. /);
    await copy(page);
    await says(page, 'Copied. Upload with it: dist/, many points.csv (');
    const zip = unzipSync((await save(page, '#zip')).bytes);
    assert.deepEqual(
      Object.keys(zip).filter((path) => !path.startsWith('dist/')),
      ['index.html', 'many points.csv'],
    );
    const files = Object.fromEntries(Object.entries(zip).map(([path, bytes]) => [`/${path}`, bytes]));
    const uploaded = await visit(`${(await serveElsewhere(test, files, {})).origin}/index.html`);
    await planetsDrawn(uploaded);
    const drawn = await uploaded.$$eval('flat-planet-layer', (all) => all.map(({ report }) => report.drawn));
    assert.deepEqual([drawn, uploaded.problems, sent], [[9000, 1], [], []]);
  });

  it('finds a place, goes there and marks it, and keeps the focus when the mark is removed', async () => {
    const page = await open('?preset=atlas&size=200');
    await press(page, '#tab-Places');
    await page.type('#place-search', 'springfield\n');
    await press(page, '[aria-label="Go to Springfield, Illinois, United States"]');
    await press(page, '[aria-label="Mark Springfield, Illinois, United States"]');
    await planetsDrawn(page);
    const { latitude, longitude } = await page.$eval('flat-planet', ({ view }) => view);
    assert.ok(Math.hypot(latitude - 39.8, longitude + 89.6) < 0.2);
    assert.match(await copy(page), /place="39\.8\d*, -89\.6\d*" span="4000 km">\s+<span slot="marker".*>Springfield</);

    await page.select('#format', 'iframe');
    assert.equal(await textOf(page, '#message'), '', 'what was copied is no longer what is shown');
    await copy(page);
    await press(page, '#white');
    await press(page, '#tab-Places');
    await press(page, '[aria-label="Remove marker 1"]');
    assert.deepEqual(await page.evaluate(() => document.activeElement.textContent), 'Add one at the centre');
    await type(page, '#place-search', 'Xyzzyville');
    await press(page, '[role=search] button');
    await says(page, 'No place is called Xyzzyville.');
  });

  it('opens a link of release 0.2.0 with all that it holds', async () => {
    const data = encodeURIComponent('data:text/csv,country,value%0APeru,1');
    const page = await open(
      `?preset=atlas&data=${data}&size=200&marker=38.7+-9.1+pin+Lisbon&marker=40.4+-3.7+arc+Madrid+%3Cb%3E&moon=preset%3Dice&shape=wide`,
    );
    await planetsDrawn(page);
    const html = await copy(page);
    for (const part of [
      'data="data:text/csv,country,value%0APeru,1"',
      'aspect-ratio: 1.7778',
      'slot="moon" preset="ice"',
      'data-arc-to="place-2">Lisbon',
      'Madrid &#60;b&#62;',
    ])
      assert.ok(html.includes(part), `${part} is in ${html}`);
    assert.deepEqual(page.problems, []);
  });
});

describe('what the playground’s preview showed', () => {
  const playground = usePlayground();
  const { open, visit } = playground;
  async function boxOf(page, selector) {
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    return [x, y, width, height].map(Math.round);
  }

  it('is the size and place of a zip’s page, and of a frame', async (test) => {
    const files = {};
    const { origin } = await serveElsewhere(test, files);
    const look = (path) => visit(`${origin}/blog/${path}`, (tab) => tab.setViewport({ width: 600, height: 400 }));
    const page = await open('?preset=atlas&size=100%25');
    async function zipped() {
      await planetsDrawn(page);
      files['/blog/index.html'] = unzipSync((await save(page, '#zip')).bytes)['index.html'];
      const box = await boxOf(await look('index.html'), 'flat-planet');
      await page.bringToFront();
      return box;
    }
    assert.deepEqual(await zipped(), [100, 0, 400, 400]);
    for (const [framing, box] of [
      ['Horizon', [0, 200, 600, 200]],
      ['Corner', [0, 63, 600, 337]],
    ]) {
      await page.goto(page.url().split('?')[0] + '?preset=atlas');
      await press(page, '#tab-Frame');
      await press(page, `button::-p-text(${framing})`);
      assert.deepEqual(await zipped(), box, framing);
      assert.match(await copy(page), /size="100%"/);
    }

    await page.goto(page.url().split('?')[0] + '?preset=atlas&size=50vh');
    files['/blog/post.html'] = darkPage(await copy(page, 'iframe'));
    assert.deepEqual((await boxOf(await look('post.html'), 'iframe')).slice(2), [200, 200]);
  });

  it('is a month of phases in a GIF of the Moon with a date, and fits a tall PNG', async () => {
    const page = await open('?preset=luna&date=2026-03-03&height-map=none&size=48');
    await planetsDrawn(page);
    await press(page, '#tab-Export');
    await type(page, '[name=loopWidth]', '48');
    await type(page, '[name=loopSeconds]', '1');
    const gif = (await save(page, '[value=GIF]')).bytes;
    const lightOf = async (index) => (await pixelsOf(gif, { page: index })).reduce((sum, value) => sum + value, 0);
    const [full, half, dark, fullAgain] = await Promise.all([0, 5, 10, 19].map(lightOf));
    assert.ok(half < 0.7 * full && dark < 0.5 * half && fullAgain > 0.85 * full, String([full, half, dark, fullAgain]));

    await page.goto(page.url().split('?')[0] + '?preset=atlas&shape=tall');
    await press(page, '#tab-Export');
    await type(page, '[name=pictureWidth]', '2400');
    const png = sharp((await save(page, '[value=PNG]')).bytes);
    const { width, height } = await png.metadata();
    const [, , , alpha] = await png.extract({ left: 1200, top: 2133, width: 1, height: 1 }).raw().toBuffer();
    assert.deepEqual([width, height, alpha], [2400, 4267, 255]);
  });

  it('keeps one’s own map when its world is chosen again, and offers Undo for another', async () => {
    const page = await open('?preset=mars&size=48');
    await drop(page, '#stage', { 'mine.png': await plainMap('red').png().toBuffer() });
    await press(page, '.presets [value=mars]');
    assert.ok(await page.$('flat-planet[texture]'));
    await press(page, '#tab-Places');
    await press(page, '#to-earth');
    await says(page, 'Undo brings them back');
    await press(page, '#undo');
    assert.ok(await page.$('flat-planet[texture]'));
  });
});
