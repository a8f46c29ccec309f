import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { runnerImport } from 'vite';
import { EARTH, expectEarthPixels } from '../package/earth.js';
import { colorOf, isRed, planetsDrawn, useBrowser } from '../tools/visit.js';
import { startWordPress } from './wordpress.js';

const { asHtml, asIframe, asShortcode } = (
  await runnerImport('./demo/playground/take/snippets.ts', { configFile: false })
).module;
const AWKWARD = `" onload="window.ran=1"><script>window.ran=1</script> [b] \\ é`;

describe('in WordPress', () => {
  const visit = useBrowser();
  let site;
  let values;
  before(async () => {
    site = await startWordPress();
    values = new Map(
      Object.entries({
        palette: 'red red',
        'halo-size': '0',
        size: '120',
        paused: '',
        alt: AWKWARD,
        poster: `${site.origin}/poster.png`,
      }),
    );
  });
  after(() => site?.stop());

  const planet = () => ({ attributes: values, layers: [], children: [], ratio: 1 });
  const htmlBlock = (markup) => `<!-- wp:html -->\n${markup}\n<!-- /wp:html -->`;
  const read = (login, content) => visit(site.publish(login, content));

  async function expectPlanet(page, frame = page, selector = 'flat-planet') {
    assert.deepEqual(await planetsDrawn(frame), ['webgpu']);
    assert.ok(isRed(await colorOf(page, selector)));
    assert.deepEqual(
      await frame.$eval('flat-planet', ({ alt, paused, offsetWidth }) => [alt, paused, offsetWidth, 'ran' in window]),
      [AWKWARD, true, 120, false],
    );
    assert.deepEqual(page.problems, []);
  }

  for (const [editor, wrap] of Object.entries({ 'a Custom HTML block': htmlBlock, 'the classic editor': String })) {
    it(`the snippet draws from ${editor}`, async () => {
      await expectPlanet(await read('administrator', wrap(asHtml(planet(), `${site.origin}/dist/`))));
    });
  }

  for (const [editor, wrap] of Object.entries({ 'a Custom HTML block': htmlBlock, 'the classic editor': String })) {
    it(`a table inside the snippet is read from ${editor}, and its cells stay text`, async () => {
      const rows = [
        ['country', 'value'],
        ['Peru', '[flat_planet]'],
        ['Kenya', '<b>'],
      ];
      const layers = [rows, [['city'], ['Lima']]].map((each) => ({ attributes: new Map(), rows: each }));
      const markup = asHtml({ ...planet(), layers }, `${site.origin}/dist/`);
      const page = await read('administrator', wrap(markup));
      assert.deepEqual(await planetsDrawn(page), ['webgpu']);
      const legend = await page.$$eval('flat-planet-layer >>> [part=legend-item]', (all) =>
        all.map((item) => item.textContent),
      );
      assert.deepEqual(legend.sort(), ['<b>', 'No data', '[flat_planet]']);
      assert.deepEqual(await page.$$eval('flat-planet-layer', (all) => all.map(({ report }) => report.drawn)), [2, 1]);
    });
  }

  it('the snippet leaves its poster when an Author’s role strips it', async () => {
    const page = await read('author', htmlBlock(asHtml(planet(), `${site.origin}/dist/`)));
    assert.equal(await page.$('flat-planet'), null);
    assert.equal(
      await page.$eval('img[src$="poster.png"]', (image) => image.decode().then(() => image.naturalWidth)),
      128,
    );
  });

  it('the iframe draws', async () => {
    const page = await read('administrator', htmlBlock(asIframe(planet(), `${site.origin}/dist/`, {})));
    const frame = await page.waitForFrame((candidate) => candidate.url().includes('embed.html'));
    await expectPlanet(page, frame, 'iframe');
  });

  for (const login of ['administrator', 'author']) {
    it(`the shortcode draws for an ${login}`, async () => {
      await expectPlanet(await read(login, `Before\n\n${asShortcode(planet())}\n\nAfter`));
    });
  }

  for (const [where, query, script] of [
    ['in the plugin', '', /plugins\/flat-planet\//],
    ['moved by a caching plugin', '&merged', /cache\/merged\.js/],
  ]) {
    it(`the shortcode draws the Earth with its script ${where}`, async () => {
      const page = await visit(site.publish('author', `[flat_planet ${EARTH}]`) + query);
      assert.match(await page.$eval('#flat-planet-js', ({ src }) => src), script);
      assert.deepEqual(await planetsDrawn(page), ['webgpu']);
      await expectEarthPixels(page);
      assert.deepEqual(page.problems, []);
    });
  }

  it('the shortcode finds a village and its outlines without asking another host', async () => {
    const page = await read('author', '[flat_planet preset=atlas place="Marazion, GB" span="300 km" size=120 labels]');
    await planetsDrawn(page);
    const asked = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    assert.ok(asked.some((url) => url.includes('/assets/names/')));
    assert.deepEqual([asked.filter((url) => !url.startsWith(site.origin)), page.problems], [[], []]);
  });

  it('the shortcode keeps a relative URL relative to its post, in an archive too', async () => {
    const address = site.publish('author', '[flat_planet alt="archived" texture="maps/own.png" data="/rows.csv"]');
    const archive = await (await fetch(`${site.origin}/`)).text();
    const [, texture, data] = /alt="archived" texture="([^"]*)" data="([^"]*)"/.exec(archive);
    assert.deepEqual([texture, data], [new URL('maps/own.png', address).href, '/rows.csv']);
  });

  it('the shortcode draws a layer with its legend, for an author', async () => {
    const layer = `layer-src="/sales.csv" layer_color_by=Sales layer-where="Year >= 2020" layer-palette="blue red" layer-label='"A" & <b>'`;
    const page = await read(
      'author',
      `[flat_planet preset=atlas paused latitude=28 longitude=3 zoom=4 size=160 ${layer}]`,
    );
    assert.deepEqual(await planetsDrawn(page), ['webgpu']);
    assert.ok(isRed(await colorOf(page, 'flat-planet', 0.5, 0.3)));
    const title = await page.$eval('flat-planet-layer >>> [part=legend-title]', ({ textContent }) => textContent);
    assert.match(title, /"A" & <b>/);
    assert.equal(await page.$eval('flat-planet-layer', ({ report }) => report.times.join()), '2021');
    assert.deepEqual(page.problems, []);
  });

  it('the shortcode names the plugin’s assets unless the author names others', async () => {
    const own = `${site.origin}/wp-content/plugins/flat-planet/assets/`;
    const folders = { 'size=32': own, 'assets=""': own, 'assets="/dist/assets"': '/dist/assets' };
    assert.deepEqual(await readEach(Object.keys(folders), ({ assets }) => assets), folders);
  });

  it('the shortcode passes on the element’s attributes, as text, and no others', async () => {
    const typed = `[flat_planet onclick="window.ran=1" style="color:red" alt='x" onload="window.ran=1' size='1px;color:red' Halo_Color=teal rings=“1.3 2” controls poster="javascript:window.ran=1"]`;
    const page = await read('author', typed);
    await planetsDrawn(page);
    const planet = await page.$eval('flat-planet', (element) => [
      element.getAttributeNames(),
      element.alt,
      element.haloColor,
      element.rings,
      element.children.length,
    ]);
    assert.deepEqual(planet, [
      ['alt', 'size', 'halo-color', 'rings', 'controls', 'poster', 'assets'],
      'x" onload="window.ran=1',
      'teal',
      [1.3, 2],
      0,
    ]);
  });

  /** Publishes a planet for each text, and reads them all. Missing posters are no concern here. */
  async function readEach(typed, reader) {
    const page = await read('author', typed.map((text) => `[flat_planet paused ${text}]`).join('\n\n'));
    await page.evaluate(() => customElements.whenDefined('flat-planet'));
    const values = await Promise.all((await page.$$('flat-planet')).map((planet) => planet.evaluate(reader)));
    return Object.fromEntries(typed.map((text, index) => [text, values[index]]));
  }

  it('the shortcode’s poster is the image that the attribute names', async () => {
    const posters = {
      'poster="images/p.png"': 'images/p.png',
      'poster=p.png': 'p.png',
      'poster="../p.png?a=1&amp;b=2"': '../p.png?a=1&b=2',
      'poster=“/p.png”': '/p.png',
      'poster=&#8220;/p.png&#8221;': '/p.png',
      'poster=«/Ma Planète (1).png»': '/Ma Planète (1).png',
      'poster="/resize/http://127.0.0.1/p.png"': '/resize/http://127.0.0.1/p.png',
      [`poster=" ${site.origin}/poster.png "`]: `${site.origin}/poster.png`,
      [`poster='p.png" onerror="window.ran=1'`]: 'p.png" onerror="window.ran=1',
      'poster="none"': null,
      'poster=“None”': null,
      'poster=""': null,
      poster: null,
    };
    const source = (planet) => planet.querySelector('img')?.getAttribute('src') ?? null;
    assert.deepEqual(await readEach(Object.keys(posters), source), posters);
  });

  it('the shortcode reads text in any quotes, and what follows it', async () => {
    const texts = {
      'alt=«Une planète»': 'Une planète',
      'alt=«\u00a0Une planète\u00a0»': 'Une planète',
      "alt=«L'étoile d’Orion»": "L'étoile d’Orion",
      'alt=„Der Rote Planet“': 'Der Rote Planet',
      'alt=»Der Rote Planet«': 'Der Rote Planet',
      'alt=‘A red world’': 'A red world',
      'alt=“The planets’ size controls g=9.8 here”': 'The planets’ size controls g=9.8 here',
      'alt=”Apollo 11″': 'Apollo 11',
      'alt="“Blue Marble” by “NASA”"': '“Blue Marble” by “NASA”',
      'alt="&#91;b&#93; &amp;amp; &lt;i&gt;"': '[b] &amp; <i>',
      'alt=“Unclosed': '“Unclosed',
    };
    const rest = ' tilt=5 size="40" poster=/poster.png';
    const seen = await readEach(
      Object.keys(texts).map((text) => text + rest),
      ({ alt, firstChild, tilt, controls }) => [alt, firstChild?.alt, tilt, controls],
    );
    assert.deepEqual(
      Object.values(seen),
      Object.values(texts).map((text) => [text, text, 5, false]),
    );
  });

  it('the shortcode holds the room of a size in curly quotes', async () => {
    assert.deepEqual(await readEach(['size=“120″'], ({ style }) => style.width), { 'size=“120″': 'min(120px, 100%)' });
  });

  it('the plugin’s script is named so that caching plugins leave it alone', async () => {
    const page = await read('author', '[flat_planet size=32]');
    assert.match(await page.$eval('script[src*="flat-planet"]', ({ src }) => src), /\.min\.js\?/);
  });

  it('a post with no planet has no script and no style for one', async () => {
    const html = await (await fetch(site.publish('author', 'No planet here.'))).text();
    assert.match(html, /No planet here/);
    assert.doesNotMatch(html.replaceAll(site.origin, ''), /flat-?planet/i);
  });
});
