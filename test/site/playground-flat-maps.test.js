import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { planetsDrawn } from '../tools/visit.js';
import {
  copy,
  darkPage,
  difference,
  drop,
  paste,
  pixelsOf,
  press,
  save,
  says,
  serveElsewhere,
  shown,
  textOf,
  type,
  usePlayground,
} from './playground.js';

const DESKTOP = { width: 1100, height: 720 };
const EQUAL_EARTH = 2.0546;
const WORLD = 'Country\t2020\t2021\nPeru\t2\t1\nAlgeria\t1\t2\nJapan\t4\t3\nCanada\t3\t4\nAustralia\t5\t5';
/** They lie twice as wide as high. */
const NORTH_AFRICA = 'Country\tSales\nMorocco\t1\nAlgeria\t2\nLibya\t3\nEgypt\t4';

/** The picture's size, and whether the legend is whole, below the picture and within the window. */
async function layoutOf(frame) {
  await planetsDrawn(frame);
  return frame.$eval('flat-planet', (planet) => {
    const { width, height, bottom } = planet.shadowRoot.querySelector('[part=canvas]').getBoundingClientRect();
    const legend = planet.querySelector('flat-planet-layer').shadowRoot.querySelector('[part=legend]');
    const box = legend.getBoundingClientRect();
    const end = Math.min(planet.getBoundingClientRect().bottom, innerHeight);
    return { width, height, hasLegend: box.height > 30 && box.top >= bottom - 1 && box.bottom <= end + 1 };
  });
}

const attributeOf = (page, name) => page.$eval('flat-planet', (planet, each) => planet.getAttribute(each), name);

describe('flat maps in the playground', () => {
  const playground = usePlayground();
  const { open, visit } = playground;

  async function openWith(cells, query) {
    const page = await open(query);
    await page.setViewport(DESKTOP);
    await paste(page, cells);
    await says(page, 'is read');
    return page;
  }

  it('starts a table of countries flat, and one of towns as a globe', async () => {
    const page = await openWith(WORLD);
    assert.match(await copy(page), /controls="projection".* projection="flat" sea-color="#8888881f"/);
    await press(page, 'flat-planet >>> [part=projection-button]');
    assert.doesNotMatch(await copy(page), / projection=/);
    assert.ok(await page.$eval('flat-planet', ({ offsetWidth, offsetHeight }) => offsetWidth === offsetHeight));
    await press(page, '#flatten');
    const { width, height } = await layoutOf(page);
    assert.ok(Math.abs(width / height - EQUAL_EARTH) < 0.01);

    const towns = await openWith('City\tVisitors\nParis\t100\nLondon\t300');
    assert.doesNotMatch(await copy(towns), /projection|sea-color/);
    const own = await openWith(WORLD, '?preset=atlas&sea-color=navy&projection=mercator');
    assert.match(await copy(own), /sea-color="navy" projection="mercator" (?!.*land-color)/);
  });

  it('gives every hand-out the map’s shape, with room for its legend', async (test) => {
    const page = await openWith(WORLD);
    // A picture has no slider.
    await press(page, '#layer-1-slider');
    const [html, iframe] = [await copy(page), await copy(page, 'iframe')];
    const zip = unzipSync((await save(page, '#zip')).bytes);
    await type(page, '[name=pictureWidth]', '640');
    const png = (await save(page, '[value=PNG]')).bytes;
    await type(page, '[name=loopWidth]', '640');
    await type(page, '[name=loopSeconds]', '1');
    const gif = (await save(page, '[value=GIF]')).bytes;
    const bare = (markup) => darkPage(`<style>body { margin: 0 }</style>${markup}`);
    const files = {
      '/blog/html.html': bare(html),
      '/blog/iframe.html': bare(iframe),
      '/blog/zip.html': zip['index.html'],
    };
    const { origin } = await serveElsewhere(test, files);

    for (const path of Object.keys(files)) {
      const tab = await visit(origin + path);
      const frame = path.includes('iframe') ? await (await tab.$('iframe')).contentFrame() : tab;
      for (const viewport of [{ width: 360, height: 640 }, DESKTOP]) {
        await tab.setViewport(viewport);
        const { width, height, hasLegend } = await layoutOf(frame);
        const what = `${path} has a picture of ${width} × ${height}`;
        assert.ok(hasLegend && width === Math.min(viewport.width, 640), what);
        assert.ok(Math.abs(height - width / EQUAL_EARTH) < 2, what);
      }
      if (path.includes('zip')) {
        await tab.setViewport({ width: 700, height: 300 });
        assert.ok((await layoutOf(tab)).hasLegend, 'a low window shows the legend too');
      }
      if (!path.includes('html.html')) continue;
      const [onPage, box] = [await shown(tab), await (await tab.$('flat-planet')).boundingBox()];
      for (const picture of [png, gif]) {
        assert.ok(Math.abs((await sharp(picture).metadata()).height - box.height) < 1);
        const apart = difference(await pixelsOf(picture), onPage);
        assert.ok(apart < 2, `a picture differs by ${apart}`);
      }
    }
  });

  it('keeps a region’s projection in a picture, and after a drag', async () => {
    const page = await openWith(NORTH_AFRICA, '?size=400&controls=false');
    const { width, height } = await layoutOf(page);
    assert.ok(width / height > 1.5);
    const apart = difference(await pixelsOf((await save(page, '[value=PNG]')).bytes), await shown(page));
    assert.ok(apart < 3, `the PNG differs by ${apart}`);

    const across = () => page.$eval('flat-planet', (planet) => planet.project(30, 30).x - planet.project(30, -8).x);
    const before = await across();
    const { x, y } = await (await page.$('flat-planet')).clickablePoint();
    await page.mouse.move(x, y - 30);
    await page.mouse.down();
    await page.mouse.move(x + 12, y - 30);
    await page.mouse.up();
    await page.waitForFunction(() => location.search.includes('longitude'));
    await press(page, '#tab-Data');
    await page.reload();
    await page.waitForSelector('.counts');
    await planetsDrawn(page);
    assert.equal(await attributeOf(page, 'projection'), 'azimuthal');
    assert.ok(Math.abs((await across()) / before - 1) < 0.02, 'the scale is the same');
  });

  it('frames a table of states, and asks for the country only where several fit', async (test) => {
    const codeAt = async (frame, latitude, longitude) => {
      await planetsDrawn(frame);
      return frame.$eval(
        'flat-planet',
        (planet, north, east) => {
          const [box, { x, y }] = [planet.getBoundingClientRect(), planet.project(north, east)];
          const { properties, value } = planet.featureAt(box.x + x, box.y + y);
          return [planet.projection, properties.code, value];
        },
        latitude,
        longitude,
      );
    };
    const german = await openWith('Land\tQuote\nBayern\t3,7\nHessen\t5,5\nSachsen\t6,6', '?size=240');
    assert.deepEqual(await codeAt(german, 49, 11.5), ['flat', 'DE-BY', 3.7]);
    assert.match(await copy(german), /^(?!.* zoom=).* span="fit"/);

    const page = await open('?size=240');
    await paste(page, 'Provincia\tValor\nCórdoba\t1\nLa Rioja\t2');
    await says(page, 'fit several countries: Argentina, Spain. Choose one under “States of”', '.layer');
    await page.select('#layer-1-shapes', 'AR');
    await says(page, 'is read');
    const iframe = await copy(page, 'iframe');
    assert.match(await textOf(page, '#message'), /Upload with it: dist\/ \(/, 'AR is no file to upload');
    const { origin } = await serveElsewhere(test, { '/blog/post.html': darkPage(iframe) });
    const post = await visit(`${origin}/blog/post.html`);
    assert.deepEqual(await codeAt(await (await post.$('iframe')).contentFrame(), -32, -63.5), ['flat', 'AR-X', 1]);
  });

  it('edits each word of controls, and shows only those buttons', async () => {
    const page = await open('?preset=atlas&size=200&spin=0&controls=projection,zoom');
    const buttons = async () => {
      await planetsDrawn(page);
      return page.$$eval('flat-planet >>> button', (all) =>
        all.filter((each) => each.checkVisibility()).map(({ part }) => part[0]),
      );
    };
    const controls = () => page.evaluate(() => new URLSearchParams(location.search).get('controls'));
    await press(page, '#tab-Frame');
    assert.deepEqual(await page.$$eval('#controls, #controls-projection', ([list, box]) => [list.value, box.checked]), [
      'zoom',
      true,
    ]);
    assert.deepEqual(await buttons(), ['projection-button', 'zoom-in-button', 'zoom-out-button']);
    await page.select('#controls', 'true');
    assert.deepEqual([await controls(), await buttons()], ['projection', ['projection-button']]);
    await press(page, '#controls-projection');
    await page.waitForFunction(() => location.search.endsWith('controls='));
    assert.deepEqual(await buttons(), []);

    await press(page, '#tab-Look');
    await press(page, '[aria-label="Has grid lines"]');
    await type(page, '#coast-color', 'red');
    assert.match(await copy(page), / controls graticule coast-color="red"/);
    await press(page, '#tab-Look');
    await type(page, '#graticule', '30');
    assert.equal(await attributeOf(page, 'graticule'), '30');
  });

  it('saves an invented world’s maps, which show that world again', async () => {
    const pose = 'size=200&spin=0&paused&clouds=0&polar-size=0&halo-size=0&controls=none&shading=lambert&relief=0.08';
    const page = await open(`?surface=rocky&seed=maps&palette=maroon+orange+white&${pose}`);
    const world = await shown(page);
    await press(page, '#tab-Export');
    await type(page, '[name=mapWidth]', '512');
    const files = {};
    for (const kind of ['colours', 'heights', 'normals']) {
      const { name, bytes } = await save(page, `[value=${kind}]`);
      const { width, height } = await sharp(bytes).metadata();
      assert.deepEqual([width, height], [512, 256]);
      files[name] = bytes;
    }

    const other = await open(`?${pose}`);
    await drop(other, '#stage', files);
    await other.waitForSelector('flat-planet[texture][height-map][normal-map]');
    const apart = difference(await shown(other), world);
    assert.ok(apart < 2, `it differs by ${apart}`);

    const offered = async (query) => {
      await other.goto(other.url().split('?')[0] + query);
      await press(other, '#tab-Export');
      return other.$$eval('form:has([name=mapWidth]) button', (all) => all.map(({ value }) => value));
    };
    assert.deepEqual(
      [await offered('?preset=gas-giant&size=32'), await offered('?preset=mars&size=32')],
      [['colours'], []],
    );
  });
});
