import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import sharp from 'sharp';
import { runnerImport } from 'vite';
import { colorOf, isRed, planetsDrawn, useBrowser } from '../tools/visit.js';
import { zipped } from '../tools/zipped.js';
import { BLOCK, Editor, logIn, logOut, useBlobCanvas } from './editor.js';
import { startWordPress } from './wordpress.js';

const { presets } = (await runnerImport('./src/spec/presets.ts', { configFile: false })).module;
const AWKWARD = `" onload="window.ran=1"><script>window.ran=1</script> [b] &amp; a < b --> é \\`;
const FILES = {
  'green.csv': 'latitude;longitude;color;size\n0;0;lime;30\n',
  'blue.geojson': JSON.stringify({
    type: 'Feature',
    geometry: { type: 'Point', coordinates: [0.01, 0] },
    properties: { 'marker-color': 'blue', size: 30 },
  }),
  'sales.csv': [
    'Country,Year,Sex,Sales,Staff',
    'Algeria,2020,Both,1,9',
    'Algeria,2021,Both,9,1',
    'Algeria,2021,Women,4,1',
    'Peru,2020,Both,9,2',
    'Peru,2021,Both,1,9',
    'Atlantis,2021,Both,3,3',
  ].join('\n'),
  'towns.csv': 'city\nLagos\n',
  'empty.csv': 'country,value\n',
  'prices.csv': 'item,price\ntea,3\n',
  'camp.kml': '<kml><Placemark><name>Camp</name><Point><coordinates>7,46</coordinates></Point></Placemark></kml>',
  'camp.gpx': '<gpx><wpt lat="46" lon="7"><name>Camp</name></wpt></gpx>',
  'camp.kmz': zipped({ 'doc.kml': '<kml><Placemark><Point><coordinates>7,46</coordinates></Point></Placemark></kml>' }),
  'moscow.zip': readFileSync('test/fixtures/moscow.zip'),
  'book.xlsx': readFileSync('test/fixtures/sales.xlsx'),
  'red.png': await sharp({ create: { width: 64, height: 32, channels: 3, background: 'red' } })
    .png()
    .toBuffer(),
};

const isGreen = ([red, green, blue]) => isRed([green, red, blue]);
const isBlue = ([red, green, blue]) => isRed([blue, red, green]);
const block = (attributes) => `<!-- wp:flat-planet/planet ${JSON.stringify(attributes)} /-->`;

describe('the WordPress block', () => {
  const visit = useBrowser();
  const folder = mkdtempSync(join(tmpdir(), 'flat-planet-files-'));
  let site;
  before(async () => {
    for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
    site = await startWordPress();
  });
  after(async () => {
    rmSync(folder, { recursive: true });
    await site?.stop();
  });

  /** Opens a post, or a new one, as an Author. */
  async function edit(address, beforeScripts = () => {}) {
    const path = address ? `post.php?action=edit&post=${new URL(address).searchParams.get('p')}` : 'post-new.php';
    const page = await visit(`${site.origin}/wp-admin/${path}`, async (blank) => {
      await blank.setViewport({ width: 1100, height: 760 });
      await logIn(blank, site);
      await blank.evaluateOnNewDocument(beforeScripts);
    });
    return new Editor(page).ready();
  }

  async function chooseFile(editor, label, name) {
    await editor.upload(await editor.openLibrary(label), join(folder, name));
    await editor.confirmLibrary();
  }

  /** The colours on screen at the planet's centre, and beside it. */
  async function colorsIn(frame) {
    assert.deepEqual(await planetsDrawn(frame), ['webgpu']);
    return [await colorOf(frame, 'flat-planet', 0.48, 0.48), await colorOf(frame, 'flat-planet', 0.25, 0.4)];
  }

  async function expectColors(frame, ...tests) {
    const colors = await colorsIn(frame);
    for (const [index, test] of tests.entries()) assert.ok(test(colors[index]), `${test.name}: ${colors[index]}`);
  }

  it('an Author designs a planet, publishes it, and edits it again', async () => {
    let editor = await edit();

    // A new block shows the Earth.
    await editor.insert('Planet');
    await editor.fill('Width', '100');
    const [sahara] = await colorsIn(await editor.canvas());
    assert.ok(sahara[0] > 120 && sahara[0] > sahara[2] + 25, `The Sahara is ${sahara}`);

    // The picker has a picture of each preset.
    await (await editor.canvas()).locator(BLOCK).click();
    await editor.press('World', '.block-editor-block-toolbar');
    await editor.page.waitForSelector('.flat-planet-worlds img');
    const pictures = await editor.page.$$eval('.flat-planet-worlds img', (images) =>
      Promise.all(images.map((image) => image.decode().then(() => image.src))),
    );
    assert.equal(new Set(pictures).size, Object.keys(presets).length);
    await editor.press('Atlas', '.flat-planet-worlds');

    // A preset and a control change the preview, in the iframe canvas.
    const canvas = await editor.useIframeCanvas();
    await editor.openPanel('Motion, view and light');
    await editor.fill('Seen from latitude', '0');
    await editor.fill('Starts at longitude', '-150');
    await expectColors(canvas, isBlue, isBlue);
    await editor.fill('Starts at longitude', '0');

    // A map and a CSV from the media library show.
    await editor.openPanel('Maps and poster');
    await chooseFile(editor, 'Surface map', 'red.png');
    await chooseFile(editor, 'Table', 'green.csv');
    await canvas.waitForSelector('flat-planet-layer');
    await expectColors(canvas, isGreen, isRed);

    // A file with no places is refused. If it is used anyway, it is explained under the planet until it is replaced.
    await chooseFile(editor, 'Data file', 'prices.csv');
    await editor.page.waitForSelector('.block-editor-block-inspector ::-p-text("prices.csv was not used")');
    await expectColors(canvas, isGreen, isRed);
    await editor.press('Use it anyway, and choose its places');
    const alert = await canvas.waitForSelector(`${BLOCK} [role=alert]`);
    assert.match(
      await alert.evaluate(({ textContent }) => textContent),
      /prices\.csv.*No countries, towns or coordinates/,
    );
    await chooseFile(editor, 'Data file', 'blue.geojson');
    await canvas.waitForSelector(`${BLOCK} [role=alert]`, { hidden: true });
    await canvas.waitForSelector('flat-planet-layer[src$=".geojson"]');
    await expectColors(canvas, isBlue, isRed);

    // Any attribute can be added, and a bad value is explained.
    await editor.openPanel('All attributes');
    await editor.addAttribute('max-fps', 'fast');
    assert.match(await editor.helpOf('max-fps'), /^Ignored: it takes frames per second/);
    await editor.fill('max-fps', '24');

    // A visitor gets the same planet, and no editor code.
    await editor.fill('Alternative text', AWKWARD);
    await editor.openLibrary('Poster');
    await editor.pickFromLibrary('red');
    const address = await editor.publish();
    await logOut(editor.page);
    const page = await visit(address);
    await expectColors(page, isBlue, isRed);
    const seen = await page.$eval('flat-planet', (planet) => {
      const { left, width } = planet.getBoundingClientRect();
      return [
        planet.alt,
        planet.firstChild.alt,
        planet.maxFps,
        width,
        2 * left + width === innerWidth,
        'ran' in window,
      ];
    });
    assert.deepEqual(seen, [AWKWARD, AWKWARD, 24, 100, true, false]);
    const loaded = await page.$$eval('script[src], link[rel=stylesheet]', (tags) => tags.map(({ id }) => id));
    assert.deepEqual(
      loaded.filter((id) => /flat-planet|react|block-editor/.test(id)),
      ['flat-planet-js'],
    );
    assert.deepEqual(page.problems, []);

    // The post opens again with a valid block, and all as it was.
    editor = await edit(address);
    await (await editor.canvas()).locator(BLOCK).click();
    assert.deepEqual(await editor.blocks(), [{ name: 'flat-planet/planet', isValid: true }]);
    assert.equal(await editor.textOf('Alternative text'), AWKWARD);
    await expectColors(await editor.canvas(), isBlue, isRed);
    assert.deepEqual(
      editor.page.problems.filter((text) => /planet|validation/i.test(text)),
      [],
    );
  });

  it('offers the controls of the chosen world, and a new world replaces the old one’s look', async () => {
    const address = site.publish('author', block({ preset: 'gas-giant', size: '32', palette: 'red red', bands: '3' }));
    const editor = await edit(address);
    const canvas = await editor.canvas();
    const offered = async () => (await editor.labels()).filter((label) => /^(Bands|Craters|Seed)/.test(label));
    const shown = () => canvas.$eval('flat-planet', ({ preset, bands, size }) => [preset, bands, size]);
    await canvas.locator(BLOCK).click();
    await expectColors(canvas, isRed);
    assert.deepEqual(await offered(), ['Seed: any word', 'Bands']);

    await editor.press('Surface 1, lowest');
    await editor.page.locator('button[aria-label$="Vivid cyan blue"]').click();
    await editor.page.keyboard.press('Escape');
    assert.deepEqual(await canvas.$eval('flat-planet', ({ palette }) => palette), ['#0693e3', 'red']);

    await editor.chooseWorld('Cratered');
    assert.deepEqual(await offered(), ['Seed: any word', 'Craters']);
    assert.deepEqual(await shown(), ['moon', 14, '32px']);
    await editor.press('Undo', '.components-snackbar');
    assert.deepEqual(await shown(), ['gas-giant', 3, '32px']);

    await editor.chooseWorld('Any world');
    const seed = await editor.textOf('Seed: any word');
    await editor.press('Shuffle');
    assert.notEqual(await editor.textOf('Seed: any word'), seed);

    await editor.chooseWorld('Mars');
    assert.deepEqual(await offered(), []);

    // The Earth's other maps give way to a surface map.
    await editor.chooseWorld('Earth');
    await editor.openPanel('Maps and poster');
    await chooseFile(editor, 'Surface map', 'red.png');
    await expectColors(canvas, isRed, isRed);
    const maps = () =>
      canvas.$eval('flat-planet', ({ cloudMap, heightMap }) => [cloudMap, heightMap].filter(Boolean).length);
    assert.equal(await maps(), 0);
    await editor.press('Remove: Surface map');
    assert.equal(await maps(), 2);

    // A pasted shortcode becomes the block, unless only the server can read it.
    const pasted = await editor.page.evaluate(
      (texts) => texts.map((plainText) => wp.blocks.pasteHandler({ HTML: '', plainText, mode: 'BLOCKS' })[0]),
      ['[flat_planet preset="ice" Halo_Size=0 paused]', '[flat_planet alt=“An ice world”]'],
    );
    const { preset, 'halo-size': haloSize, paused } = pasted[0].attributes;
    assert.deepEqual([preset, haloSize, paused, pasted[1].name], ['ice', '0', '', 'core/shortcode']);
    const transformed = await editor.page.evaluate(
      (text) => wp.blocks.switchToBlockType(wp.blocks.createBlock('core/shortcode', { text }), 'flat-planet/planet'),
      '[flat_planet preset="mars" alt="&#91;Mars&#93;" layer-src="a.csv" layer-slider]',
    );
    assert.deepEqual(transformed[0].attributes.layers, [{ src: 'a.csv', slider: '' }]);
    assert.deepEqual([transformed[0].attributes.preset, transformed[0].attributes.alt], ['mars', '[Mars]']);
  });

  it('has a camera, whose field of view takes the place of the zoom', async () => {
    const editor = await edit(site.publish('author', block({ preset: 'atlas', size: '32' })));
    const canvas = await editor.canvas();
    const offered = async () => (await editor.labels()).filter((label) => /^(Zoom|Field of view)$/.test(label));
    await canvas.locator(BLOCK).click();
    await editor.openPanel('Motion, view and light');
    await editor.openPanel('Camera');
    assert.deepEqual(await offered(), ['Zoom']);
    const typed = { Altitude: '420 km', 'Pitch, to the horizon': '70', Heading: '140', 'Field of view': '30' };
    for (const [label, text] of Object.entries(typed)) await editor.fill(label, text);
    assert.deepEqual(await offered(), ['Field of view']);
    await canvas.waitForFunction(() => {
      const { altitude, pitch, heading, fov } = document.querySelector('flat-planet');
      return String([altitude, pitch, heading, fov]) === '420,70,140,30';
    });
  });

  it('an Author makes a globe with a legend and a slider from a table in the media library', async () => {
    let editor = await edit(site.publish('author', block({ preset: 'lava', size: '260' })));
    const canvas = await editor.canvas();
    const sidebarSays = (words) => editor.page.waitForSelector(`.block-editor-block-inspector ::-p-text("${words}")`);
    const sourcesIn = (frame) => frame.$$eval('flat-planet-layer', (all) => all.map(({ src }) => src.split('/').pop()));
    await canvas.locator(BLOCK).click();

    // Rows that contradict each other are explained, and one press cures them.
    await chooseFile(editor, 'Table', 'sales.csv');
    await editor.press('Keep only Sex = Both');
    await sidebarSays('Rows: 6. On the globe: 2. Left out: 1.');
    await sidebarSays('Atlantis · 2021 · Both');
    await sidebarSays('Every file in the media library is public');
    await sidebarSays('Visitors can read all of this file');
    await editor.page.evaluate(() => {
      const { click } = HTMLAnchorElement.prototype;
      HTMLAnchorElement.prototype.click = function () {
        window.saved = fetch(this.href).then((response) => response.text());
        HTMLAnchorElement.prototype.click = click;
      };
    });
    await editor.press('Save a copy without them');
    await sidebarSays('Choose the copy as the data file');
    assert.match(await editor.page.evaluate(() => window.saved), /^Country,Year,Sales\n/);
    assert.deepEqual(await editor.optionsOf('Size by'), ['', 'Year', 'Sales', 'Staff', 'none']);
    assert.deepEqual(await editor.optionsOf('Time shown'), ['', '2021', '2020']);
    await editor.choose('Colour by', 'Staff');
    await editor.choose('Palette', 'Reds');
    await editor.choose('Time shown', '2020');
    await editor.fill('Title', AWKWARD);

    // A file with no rows changes nothing, and layers are added and ordered.
    await chooseFile(editor, 'Data file', 'empty.csv');
    await sidebarSays('empty.csv was not used. It has no rows');
    await chooseFile(editor, 'Another table', 'towns.csv');
    await editor.press('Move earlier');
    await canvas.waitForSelector('flat-planet-layer:first-of-type[src$="towns.csv"]');
    assert.deepEqual(await sourcesIn(canvas), ['towns.csv', 'sales.csv']);

    await editor.openPanel('Places');
    await editor.fill('Find a place', 'Algeria');
    await editor.page.keyboard.press('Enter');
    await editor.press('Algeria');
    await canvas.waitForSelector('flat-planet[place=Algeria]');
    await planetsDrawn(canvas);
    const inEditor = await colorOf(canvas, 'flat-planet', 0.5, 0.3);

    const address = await editor.update();
    await logOut(editor.page);
    const page = await visit(address);
    await planetsDrawn(page);
    const onPage = await colorOf(page, 'flat-planet', 0.5, 0.3);
    for (const [red, green] of [inEditor, onPage]) assert.ok(red > 80 && green < 20, `Algeria is ${[red, green]}`);
    assert.deepEqual(await sourcesIn(page), ['towns.csv', 'sales.csv']);
    const seen = await page.$eval('flat-planet-layer:last-of-type', ({ shadowRoot, planet, at }) => [
      planet.preset,
      at,
      shadowRoot.querySelector('[part=legend-title]').textContent.trim(),
      shadowRoot.querySelector('[part=slider]').max,
      'ran' in window,
    ]);
    assert.deepEqual(seen, ['atlas', '2020', AWKWARD, '1', false]);

    editor = await edit(address);
    await (await editor.canvas()).locator(BLOCK).click();
    await editor.press('Remove layer');
    await sidebarSays('Layer 1: sales.csv');
    assert.deepEqual([await editor.textOf('Title'), await editor.textOf('Value')], [AWKWARD, 'Both']);
  });

  it('makes a flat map of a table of countries, which a visitor can roll up into the globe', async () => {
    writeFileSync(join(folder, 'world.csv'), 'Country,Sales\nPeru,1\nAlgeria,2\nJapan,3\nCanada,4\nAustralia,5');
    const editor = await edit(site.publish('author', block({ preset: 'earth', size: '400', controls: '' })));
    const canvas = await editor.canvas();
    async function shapeIn(frame) {
      await planetsDrawn(frame);
      return frame.$eval('flat-planet', ({ preset, projection, offsetHeight, shadowRoot }) => {
        const { clientWidth, clientHeight } = shadowRoot.querySelector('[part=canvas]');
        return [preset, projection, clientWidth, clientHeight, offsetHeight > clientHeight + 30];
      });
    }
    await canvas.locator(BLOCK).click();
    await chooseFile(editor, 'Table', 'world.csv');
    await canvas.waitForSelector('flat-planet[projection=flat]');
    assert.deepEqual(await shapeIn(canvas), ['atlas', 'flat', 400, 195, true]);

    await editor.press('Globe', '.block-editor-block-toolbar');
    assert.equal(await editor.textOf('Show as'), 'globe');
    await editor.choose('Show as', 'equirectangular');
    await editor.choose('Visitors can', 'zoom');
    await editor.openPanel('Places');
    await (await editor.field('Lines of latitude and longitude')).evaluate((input) => input.click());
    await canvas.waitForSelector('flat-planet[controls="zoom projection"][graticule]');

    const address = await editor.update();
    await logOut(editor.page);
    const page = await visit(address);
    assert.deepEqual(await shapeIn(page), ['atlas', 'equirectangular', 400, 200, true]);
    await page.click('flat-planet >>> [part=projection-button]');
    assert.deepEqual(await shapeIn(page), ['atlas', 'globe', 400, 200, true]);
  });

  it('opens a block of release 0.2.0 as it was, and saves it so', async () => {
    const { url } = site.upload('author', join(folder, 'green.csv'), 'offices.csv');
    const saved = block({ preset: 'atlas', latitude: '0', longitude: '0', data: url, size: '100', controls: '' });
    const editor = await edit(site.publish('author', saved));
    const canvas = await editor.canvas();
    await canvas.locator(BLOCK).click();
    await expectColors(canvas, isGreen);
    await editor.field('Point size');
    const [content, isDirty] = await editor.page.evaluate(() => [
      wp.blocks.serialize(wp.data.select('core/block-editor').getBlocks()),
      wp.data.select('core/editor').isEditedPostDirty(),
    ]);
    const attributesIn = (text) => JSON.parse(/\{.*\}/.exec(text));
    assert.deepEqual([attributesIn(content), isDirty], [attributesIn(saved), false]);
  });

  it('is translated, for editors and for visitors, by files made from its .pot', async (test) => {
    test.after(site.translate((text) => `¡${text}!`));
    const layer = { src: `${site.origin}/sales.csv`, 'color-by': 'Sales', slider: '' };
    const address = site.publish('author', block({ preset: 'atlas', size: '200', controls: 'zoom', layers: [layer] }));
    const editor = await edit(address);
    await (await editor.canvas()).locator(BLOCK).click();
    await editor.field('¡Colour by!');
    await editor.page.$$eval(
      '.block-editor-block-inspector .components-panel__body-toggle[aria-expanded=false]',
      (all) => all.forEach((toggle) => toggle.click()),
    );
    await editor.field('¡Add an attribute!');
    const english = await editor.page.$$eval('.flat-planet-fields :is(label, strong, summary, button)', (all) =>
      all.flatMap((each) =>
        each.closest('.flat-planet-attribute, .components-combobox-control__suggestions-container')
          ? []
          : each.textContent.trim(),
      ),
    );
    assert.deepEqual(
      english.filter((text) => text && !text.includes('¡')),
      ['sales.csv'],
    );
    assert.equal(await editor.page.evaluate(() => wp.blocks.getBlockType('flat-planet/planet').title), '¡Planet!');

    const page = await visit(address);
    await planetsDrawn(page);
    for (const name of ['¡Zoom in!', '¡Time!', '¡Play!']) assert.ok(await page.$(`>>> [aria-label="${name}"]`), name);
    assert.match(
      await page.$eval('flat-planet-layer >>> [part=legend]', ({ textContent }) => textContent),
      /¡No data!/,
    );
  });

  it('offers KML and GPX from the media library as tables', async () => {
    const editor = await edit(site.publish('author', block({ preset: 'atlas', size: '100' })));
    const canvas = await editor.canvas();
    await canvas.locator(BLOCK).click();
    for (const [label, name] of Object.entries({ Table: 'camp.kml', 'Data file': 'camp.gpx' })) {
      await chooseFile(editor, label, name);
      const layer = await canvas.waitForSelector(`flat-planet-layer[src$="${name}"]`);
      assert.equal(await layer.evaluate((each) => each.rendered().then(() => each.report.drawn)), 1);
    }
  });

  it('offers archives and workbooks too, and warns that the other sheets are public', async () => {
    const editor = await edit(site.publish('author', block({ preset: 'atlas', size: '100' })));
    const canvas = await editor.canvas();
    await canvas.locator(BLOCK).click();
    for (const [label, name, drawn] of [
      ['Table', 'camp.kmz', 1],
      ['Data file', 'moscow.zip', 1],
      ['Data file', 'book.xlsx', 3],
    ]) {
      await chooseFile(editor, label, name);
      const layer = await canvas.waitForSelector(`flat-planet-layer[src$="${name}"]`);
      assert.equal(await layer.evaluate((each) => each.rendered().then(() => each.report.drawn)), drawn);
    }
    await editor.page.waitForFunction(() => /not shown: "Read me", "Secret", "Offices"/.test(document.body.innerText));
  });

  it('loads relative URLs in a blob: canvas with no <base>, as WordPress had before 6.8', async () => {
    const [src, texture] = ['green.csv', 'red.png'].map(
      (name) => new URL(site.upload('author', join(folder, name), `relative-${name}`).url).pathname,
    );
    const saved = { preset: 'atlas', surface: 'gas', latitude: '0', longitude: '0', size: '100', texture };
    const editor = await edit(site.publish('author', block({ ...saved, layers: [{ src }] })), useBlobCanvas);
    const canvas = await editor.useIframeCanvas();
    await canvas.waitForSelector('flat-planet-layer');
    assert.match(await canvas.evaluate(() => document.baseURI), /^blob:/);
    await expectColors(canvas, isGreen, isRed);
    assert.equal(await canvas.$(`${BLOCK} [role=alert]`), null);
  });

  it('passes on the element’s attributes, as text, and no others', async () => {
    const given = { onclick: 'window.ran=1', seed: '" onclick="window.ran=1', size: '1%;color:red', align: 'left' };
    given.layers = [{ onclick: 'window.ran=1', label: given.seed, unit: ['x'] }, 'no layer'];
    const page = await visit(site.publish('author', block(given)), (blank) => blank.setJavaScriptEnabled(false));
    const seen = await page.$eval('flat-planet', (planet) => [
      planet.getAttributeNames(),
      planet.getAttribute('seed'),
      planet.parentNode.style.length,
      [...planet.children].map((layer) => layer.getAttributeNames()),
    ]);
    assert.deepEqual(seen, [['seed', 'size', 'assets'], given.seed, 0, [['label'], []]]);
  });

  it('holds each planet’s room before the script comes, in a post or outside one', async () => {
    const layouts = [
      {},
      { size: '90', align: 'center' },
      { align: 'full', height: 120 },
      { size: '25%', align: 'right' },
    ];
    const post = site.publish('author', layouts.map(block).join(''));
    const expected = {
      [post]: ['0 300×300', '347 90×90', '0 784×120', '588 196×196'],
      [`${site.publish('author', 'No planet here.')}&widget`]: ['0 128×128'],
    };
    for (const [address, boxes] of Object.entries(expected)) {
      const html = await (await fetch(address)).text();
      assert.match(html.slice(0, html.indexOf('</flat-planet>')), /flat-planet:not\(:defined|flat-planet\.css/);
      const page = await visit(address, logOut);
      const measure = () =>
        page.$$eval('flat-planet', (planets) =>
          planets.map((each) => `${each.offsetLeft - 8} ${each.offsetWidth}×${each.offsetHeight}`),
        );
      await page.evaluate(() => document.querySelector('flat-planet').updateComplete);
      assert.deepEqual(await measure(), boxes);
      await page.setJavaScriptEnabled(false);
      await page.reload();
      assert.deepEqual(await measure(), boxes);
    }
  });
});
