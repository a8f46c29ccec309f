import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { colorOf, isRed, planetsDrawn } from '../tools/visit.js';
import {
  copy,
  difference,
  drop,
  pixelsOf,
  plainMap,
  post,
  press,
  save,
  serveElsewhere,
  set,
  shown,
  textOf,
  type,
  usePlayground,
} from './playground.js';

const AWKWARD = `"><script>alert(1)</script> [x] \\ &amp; é`;
/** Out of 255. Another face of the same planet differs by more than twice this. */
const SAME = 1;
const RED = await plainMap('red').jpeg().toBuffer();
const GREY = await plainMap('grey').png().toBuffer();

const frameIn = async (page) => (await page.$('iframe')).contentFrame();
async function expectRed(page, selector = 'flat-planet', frame = page) {
  await planetsDrawn(frame);
  assert.ok(isRed(await colorOf(page, selector)));
}
function expectSame(a, b, what) {
  assert.ok(difference(a, b) < SAME, `${what} differs by ${difference(a, b)}`);
}

describe('what the playground hands out, from an empty start', () => {
  const playground = usePlayground();
  const { open, visit } = playground;

  it('draws from HTML and from an iframe beside a copy of dist/, with the site stopped', async (test) => {
    const site = await playground.serveSite();
    test.after(() => site.close());
    const page = await open('', site);
    await set(page, { size: '64', palette: 'red red', tilt: '12,5°', alt: AWKWARD });
    const [html, iframe] = [await copy(page), await copy(page, 'iframe')];
    assert.equal(await textOf(page, '#snippet code'), iframe);
    assert.match(await copy(page, 'shortcode'), /^\[flat_planet( [\w-]+="[^"<>[\]\\]+"){4}]$/);
    await page.select('#format', 'html');
    await type(page, '#library-folder', '/my vendor');
    assert.match(await copy(page), /src="\/my%20vendor\/flat-planet\.js"/);
    assert.deepEqual(page.problems, []);
    site.close();

    const { origin } = await serveElsewhere(test, { '/blog/post.html': post(html + iframe) });
    const pasted = await visit(`${origin}/blog/post.html`);
    for (const [frame, selector] of [
      [pasted, 'flat-planet'],
      [await frameIn(pasted), 'iframe'],
    ]) {
      await expectRed(pasted, selector, frame);
      const values = await frame.$eval('flat-planet', ({ offsetWidth, alt, tilt }) => [offsetWidth, alt, tilt]);
      assert.deepEqual(values, [64, AWKWARD, 12.5]);
    }
    assert.deepEqual(pasted.problems, []);
  });

  it('keeps typed paths as typed, and encodes them and the names of dropped files', async (test) => {
    const page = await open();
    await set(page, { size: '64', poster: '/images/my poster.jpg' });
    await type(page, '#filter', 'texture');
    await page.type('#texture', '/images/rock.jpg\n');
    await page.waitForSelector('#texture-problem ::-p-text(404)');
    assert.deepEqual(
      playground.site.requests.filter((path) => path.startsWith('/i')),
      ['/images/rock.jpg'],
    );
    assert.match(
      await copy(page),
      /texture="\/images\/rock\.jpg">\s+<img slot="poster" src="\/images\/my%20poster\.jpg"/,
    );

    await drop(page, '#stage', { 'mars #2.jpg': RED });
    assert.equal(await page.$('#texture-problem'), null);
    const [html, iframe] = [await copy(page), await copy(page, 'iframe')];
    assert.match(html, /texture="mars%20%232\.jpg"/);
    const files = { '/blog/post.html': post(html + iframe), '/blog/mars #2.jpg': RED, '/images/my poster.jpg': GREY };
    const { origin } = await serveElsewhere(test, files);
    const pasted = await visit(`${origin}/blog/post.html`);
    await expectRed(pasted);
    await expectRed(pasted, 'iframe', await frameIn(pasted));
    assert.deepEqual(pasted.problems, []);

    const topOfText = (tab) => tab.$eval('#after', ({ offsetTop }) => offsetTop);
    const stripped = await visit(`${origin}/blog/post.html`, (tab) => tab.setJavaScriptEnabled(false));
    assert.equal(await stripped.$eval('img', ({ naturalWidth, width }) => naturalWidth && width), 64);
    assert.equal(await topOfText(stripped), await topOfText(pasted), 'the script shifts nothing');
  });

  it('saves and links the view on screen, after it has turned and after time and longitude are set', async () => {
    const page = await open();
    await set(page, { size: '64', spin: '90' });
    const start = await shown(page);
    await page.emulateMediaFeatures([]);
    await page.waitForFunction(() => document.querySelector('flat-planet').time > 1);
    await press(page, '#pause');
    const paused = await shown(page);
    assert.ok(difference(start, paused) > 2 * SAME, `it has turned by ${difference(start, paused)}`);

    await press(page, '#tab-Export');
    await type(page, '[name=pictureWidth]', '64');
    expectSame(await pixelsOf((await save(page, '[value=PNG]')).bytes), paused, 'the PNG');
    const link = await copy(page, 'link');
    expectSame(await shown(page), paused, 'the preview');
    expectSame(await shown(await visit(link)), paused, 'the link');

    await page.bringToFront();
    await set(page, { time: '15', longitude: '50' });
    const turned = await shown(page);
    expectSame(await pixelsOf((await save(page, '[value=PNG]')).bytes), turned, 'the PNG');
    const query = new URL(await copy(page, 'link')).searchParams;
    expectSame(await shown(page), turned, 'the preview');
    assert.deepEqual(await page.$eval('flat-planet', ({ time, view }) => [time, view.longitude]), [15, 50]);
    // The reference's formula: the centre is at longitude - spin × time.
    assert.equal(Math.abs((query.get('longitude') - 90 * query.get('time') - 50) % 360), 0);
  });

  it('lists dropped maps, keeps them over a reload, and zips them with a working page', async (test) => {
    const page = await open();
    await set(page, { size: '64' });
    const maps = { 'My Mars.jpg': RED, 'mars_NORMAL.png': 'test/fixtures/normal.png', 'mars-height.png': GREY };
    const names = Object.keys(maps);
    await drop(page, '#stage', maps);
    for (const format of ['html', 'iframe']) {
      await copy(page, format);
      assert.equal(await textOf(page, '#message'), `Copied. Upload with it: dist/, ${names.join(', ')}`);
    }
    const link = await copy(page, 'link');
    assert.match(await textOf(page, '#message'), /cannot carry My Mars\.jpg, mars_NORMAL\.png, mars-height\.png/);

    await page.reload();
    await page.waitForSelector('flat-planet[texture][normal-map][height-map]');
    await expectRed(page);
    await page.select('#format', 'html');
    const listed = await page.$$eval('#uploads code', (all) => all.map(({ textContent }) => textContent));
    assert.deepEqual(listed, ['dist/', ...names]);
    const zip = unzipSync((await save(page, '#zip')).bytes);
    assert.deepEqual(page.problems, []);
    for (const path of ['flat-planet.js', 'embed.html', 'assets/earth-color-256.webp', 'assets/CREDITS.md'])
      assert.deepEqual(Buffer.from(zip[`dist/${path}`]), readFileSync(`dist/${path}`), path);

    const unzipped = Object.fromEntries(Object.entries(zip).map(([path, bytes]) => [`/${path}`, bytes]));
    const server = await serveElsewhere(test, unzipped, {});
    const uploaded = await visit(`${server.origin}/index.html`);
    await expectRed(uploaded);
    assert.deepEqual([uploaded.problems, names.filter((name) => !server.requests.includes(`/${name}`))], [[], []]);

    // Another origin has another store, as another device has.
    const other = await playground.serveSite();
    test.after(() => other.close());
    const linked = await open(new URL(link).search, other);
    await linked.waitForSelector('#height-map-problem ::-p-text(mars-height.png is not in this browser)');
  });

  it('takes a file at its field, the same file twice, and says at the field why not a TIFF', async () => {
    const page = await open();
    const maps = () => page.$eval('flat-planet', ({ texture, heightMap }) => [Boolean(texture), Boolean(heightMap)]);
    await drop(page, '#height-map', { 'rock.png': GREY });
    assert.deepEqual(await maps(), [false, true]);
    await press(page, '[aria-label="Remove: Height map"]');

    const chooser = await page.$('[data-drop=texture] [type=file]');
    for (let times = 0; times < 2; times++) {
      if (times > 0) await press(page, '[aria-label="Remove: Colour map"]');
      assert.deepEqual(await maps(), [false, false]);
      await chooser.uploadFile('test/fixtures/north-red.svg');
      await page.waitForSelector('flat-planet[texture]');
      assert.equal(await chooser.evaluate(({ files }) => files.length), 0, 'the next choice is a change');
    }
    const before = await shown(page);
    assert.ok(isRed(await colorOf(page, 'flat-planet', 0.4, 0.3)));

    await page.evaluate(() => scrollTo(0, 0));
    await drop(page, '#stage', { 'scan.tif': await plainMap('blue').tiff().toBuffer() });
    const problem = await page.waitForSelector('[data-drop=texture] .problem');
    assert.match(await problem.evaluate(({ textContent }) => textContent), /^scan\.tif .* does not read TIFF/);
    const isSeen = await problem.evaluate((element) => {
      const { x, y, height } = element.getBoundingClientRect();
      return document.elementFromPoint(x + 4, y + height / 2) === element;
    });
    assert.ok(isSeen);
    assert.equal(await page.$eval('#texture', ({ value }) => value), 'north-red.svg');
    expectSame(await shown(page), before, 'the map before');
  });

  it('goes from the Earth to lava, back from Reset, and follows the planet’s own pause button', async () => {
    const page = await open();
    await set(page, { size: '64' });
    await press(page, '#tab-World');
    await press(page, '.presets [value=earth]');
    await press(page, '.presets [value=lava]');
    const lava = await shown(page);
    const channel = (offset) => lava.reduce((sum, value, index) => sum + (index % 3 === offset ? value : 0), 0);
    assert.ok(channel(0) > 2 * channel(2), 'it is red, where the Earth is blue');
    assert.match(await copy(page), /^<flat-planet preset="lava" size="64px">/);

    await press(page, '#reset');
    assert.match(await textOf(page, '#snippet code'), /^<flat-planet><\/flat-planet>/);
    await page.goBack();
    await page.waitForSelector('flat-planet[preset=lava]');
    expectSame(await shown(page), lava, 'the design');

    await press(page, '#tab-Frame');
    await page.select('#controls', 'true');
    await page.emulateMediaFeatures([]);
    await page.waitForFunction(() => document.querySelector('flat-planet').time > 0);
    await press(page, 'flat-planet >>> [part=pause-button]');
    const [, time] = /^<flat-planet preset="lava" size="64px" controls time="(.+?)" paused>/.exec(await copy(page));
    assert.deepEqual(await page.$eval('flat-planet', (planet) => [planet.paused, planet.time]), [true, Number(time)]);
    await press(page, '#reset');
    await page.waitForFunction(() => document.querySelector('flat-planet').time > 0);
    assert.deepEqual(page.problems, []);
  });

  it('hands out framing, moons, markers and data alike as HTML, iframe, PNG and link', async (test) => {
    const page = await open();
    await set(page, { size: '192', spin: '0', zoom: '1.1', 'halo-size': '0' });
    await drop(page, '#stage', { 'plain.png': GREY });
    await press(page, '#tab-Frame');
    await page.select('#shape', 'wide');
    await page.select('#fit', 'cover');
    await press(page, '[name=anchor][aria-label=top]');
    await press(page, '#tab-Moons');
    await press(page, '#add-moon');
    await page.select('#moon-1-preset', 'gas-giant');
    const csv = Buffer.from('latitude,longitude,color,size\n30,0,red,20');
    await drop(page, '#stage', { 'places.csv': csv });
    await page.waitForSelector('.counts');
    await press(page, '#tab-Frame');
    await page.select('#controls', 'false');
    await press(page, '#tab-Places');
    await planetsDrawn(page);
    const { x, y } = await page.$eval('flat-planet', (planet) => {
      const [box, point] = [planet.getBoundingClientRect(), planet.project(20, -40)];
      return { x: Math.round(box.x + point.x), y: Math.round(box.y + point.y) };
    });
    await page.mouse.click(x, y);
    await page.keyboard.type('<b>');
    await page.mouse.move(0, 0);
    const preview = await shown(page);
    const dot = await page.$eval('[slot=marker]', ({ dataset, parentNode: planet }) => {
      const [box, point] = [planet.getBoundingClientRect(), planet.project(+dataset.latitude, +dataset.longitude)];
      return { x: box.x + point.x, y: box.y + point.y };
    });
    assert.ok(Math.hypot(dot.x - x, dot.y - y) < 1, 'it is where the click was');
    const point = await page.$eval('flat-planet', (planet) => planet.project(30, 0));
    assert.ok(isRed(await colorOf(page, 'flat-planet', (point.x - 2) / 192, (point.y - 2) / 108)), 'the data shows');

    await copy(page, 'shortcode');
    assert.match(await textOf(page, '#message'), /leaves out the markers, your own moons and the shape/);
    const [link, html, iframe] = [await copy(page, 'link'), await copy(page), await copy(page, 'iframe')];
    const framed = await save(page, '[aria-label="Save planet.html"]');
    await type(page, '[name=pictureWidth]', '192');
    expectSame(await pixelsOf((await save(page, '[value=PNG]')).bytes), preview, 'the PNG');

    const poster = sharp((await save(page, '[value=poster]')).bytes);
    const alpha = await poster
      .extract({ left: 96, top: 0, width: 1, height: 192 })
      .extractChannel('alpha')
      .raw()
      .toBuffer();
    const [above, below] = [alpha.indexOf(255), 191 - alpha.lastIndexOf(255)];
    assert.ok(above > 0 && Math.abs(above - below) <= 1, `the poster is unframed: ${above} px above, ${below} below`);
    assert.match(await copy(page), /<img slot="poster" src="poster\.png"/);

    const files = {
      'post.html': post(html + iframe),
      'planet.html': framed.bytes,
      'plain.png': GREY,
    };
    const { origin } = await serveElsewhere(
      test,
      Object.fromEntries(Object.entries(files).map(([name, content]) => [`/blog/${name}`, content])),
    );
    const pasted = await visit(`${origin}/blog/post.html`);
    expectSame(await shown(pasted), preview, 'the HTML');
    expectSame(await shown(pasted, 'iframe', await frameIn(pasted)), preview, 'the iframe');
    assert.equal(await textOf(pasted, 'span[slot=marker]'), '<b>');
    await page.goto(link);
    await page.select('#format', 'html');
    await page.waitForSelector('#snippet code');
    assert.equal(await textOf(page, '#snippet code'), html, 'the link holds it all');
    assert.deepEqual([page.problems, pasted.problems], [[], []]);
  });
});
