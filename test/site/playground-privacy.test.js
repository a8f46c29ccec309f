import assert from 'node:assert/strict';
import { unescape } from 'node:querystring';
import { describe, it } from 'node:test';
import { inflateSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { planetsDrawn } from '../tools/visit.js';
import { rectangle, shapefile, zipped } from '../tools/zipped.js';
import { copy, csv, drop, paste, press, save, says, serveElsewhere, textOf, usePlayground } from './playground.js';

const STAFF = [
  'name\tcity\temail\tsalary\tteam',
  'Ada\tLisbon\tada@example.com\t91000\tSales',
  'Bo\tMadrid\tbo@example.com\t52000\tSales',
  'Cyrus\tOslo\tcyrus@example.com\t78000\tLegal',
].join('\n');
const PRIVATE = /email|example\.com|salary|91000|team|Legal|Cyrus|Oslo/;

/** A link or a snippet, with the tables that are encoded in it written out. */
const spelledOut = (text) =>
  unescape(unescape(text))
    .replace(/(?<=base64,)[\w+/=]+/g, (letters) => Buffer.from(letters, 'base64'))
    .replace(/(?<=table-\w+=)[\w-]+/g, (letters) => inflateSync(Buffer.from(letters, 'base64url')));

const optionsOf = (page, selector) => page.$$eval(`${selector} option`, (all) => all.map(({ value }) => value));
const hasTable = (page) => page.waitForFunction(() => location.hash.startsWith('#table-'));

describe('what leaves the playground', () => {
  const playground = usePlayground();
  const { open, visit } = playground;

  it('is one sheet of a workbook, and one layer of a zipped shapefile', async () => {
    const page = await open('?size=200');
    await drop(page, '#stage', { 'sales.xlsx': 'test/fixtures/sales.xlsx' });
    await says(page, '"Sales 2024" is used. To use another, move it to the front', '#layer-1');
    await says(page, 'its other sheets', '#layer-1');
    const areas = shapefile('areas', { shapes: [rectangle(0, 0, 9, 9)], rows: [['Garden']] });
    const homes = shapefile('homes', { shapes: [[1, 2]], rows: [['Secret']] });
    await drop(page, '#stage', { 'maps.zip': zipped({ ...areas, ...homes }) });
    await says(page, 'its other layers', '#layer-2');
    for (const format of ['link', 'html']) {
      const text = spelledOut(await copy(page, format));
      assert.ok(/Germany/.test(text) && /Garden/.test(text), format);
      assert.doesNotMatch(text, /Secret|homes|Salary|99999|Offices|Confidential/);
    }
    await drop(page, '#stage', { 'areas.prj': csv(areas['areas.prj']) });
    await says(page, 'areas.prj was not used. It is only one part of a shapefile.', '#refusal');
  });

  it('is only the columns and rows that the globe uses, while the author keeps the whole table', async (test) => {
    const page = await open('?size=200');
    await paste(page, STAFF);
    await says(page, 'The colours show');
    await page.select('#layer-1-color-by', 'none');
    await page.select('#layer-1-size-by', 'none');
    await press(page, '#layer-1-where');
    await page.select('#layer-1-where-1-sign', '!=');
    await page.select('#layer-1-where-1-value', 'Legal');
    await says(
      page,
      'handed out: 2 rows with “name” and “city”. Not handed out: “email”, “salary” and “team”; 1 row.',
      '.layer',
    );
    const link = await copy(page, 'link');
    await says(page, 'Of cells.csv it has only 2 rows with “name” and “city”.');
    await says(page, 'Not handed out: “email”', '#panel');
    await page.waitForFunction((copied) => location.hash === new URL(copied).hash, {}, link);
    const zip = unzipSync((await save(page, '#zip')).bytes);
    assert.deepEqual(
      Object.keys(zip).filter((path) => !path.startsWith('dist/')),
      ['index.html'],
    );
    const [html, iframe] = [await copy(page), await copy(page, 'iframe')];
    for (const text of [link, page.url(), iframe].map(spelledOut).concat(html, strFromU8(zip['index.html']))) {
      assert.match(text, /Ada.*Lisbon.*Bo.*Madrid/s);
      assert.doesNotMatch(text, PRIVATE);
    }
    await copy(page, 'shortcode');
    const upload = await save(page, '#uploads button');
    assert.deepEqual([upload.name, String(upload.bytes)], ['cells-trimmed.csv', 'name,city\nAda,Lisbon\nBo,Madrid\n']);

    await page.reload();
    await press(page, '#tab-Data');
    await says(page, 'Rows: 3. On the globe: 2.', '.counts');
    assert.ok((await optionsOf(page, '#layer-1-color-by')).includes('salary'));
    assert.equal(await page.$eval('#layer-1-where-1-value', ({ value }) => value), 'Legal');

    // Another origin has another store, as another device has. Its visitor keeps what the link brought.
    const other = await playground.serveSite();
    test.after(() => other.close());
    const { search, hash } = new URL(link);
    const linked = await open(search + hash, other);
    await says(linked, 'Rows: 2. On the globe: 2.', '.counts');
    await linked.select('#layer-1-name-by', 'none');
    await says(linked, 'Not handed out: “name”', '.layer');
    await hasTable(linked);
    await linked.reload();
    await says(linked, 'Not handed out: “name”', '.layer');
  });

  it('is a trimmed file in the zip where the table is large, and nothing of a table that is not drawn', async (test) => {
    const page = await open('?preset=dots&size=200');
    const rows = Array.from(
      { length: 9000 },
      (_, index) => `${(index % 90) / 9 + 0.5},${index / 500},${index}@example.com`,
    );
    await drop(page, '#stage', { 'customers.csv': csv(['lat,lon,email', ...rows].join('\n')) });
    await says(page, 'On the globe: 9,000.', '.counts');
    await drop(page, '#stage', { 'pay.csv': csv('country,team,salary\nPeru,Sales,91000\nPeru,Legal,78000') });
    await page.waitForSelector('#layer-2-cure');
    assert.doesNotMatch(spelledOut(await copy(page, 'link')) + (await copy(page)), PRIVATE);
    const zip = unzipSync((await save(page, '#zip')).bytes);
    assert.match(await textOf(page, '#message'), /pay\.csv is left out, since it is not drawn yet/);
    const own = Object.keys(zip).filter((path) => !path.startsWith('dist/'));
    assert.deepEqual(own, ['index.html', 'customers-trimmed.csv']);
    for (const path of own) assert.doesNotMatch(strFromU8(zip[path]), PRIVATE);

    const files = Object.fromEntries(Object.entries(zip).map(([path, bytes]) => [`/${path}`, bytes]));
    const uploaded = await visit(`${(await serveElsewhere(test, files, {})).origin}/index.html`);
    await planetsDrawn(uploaded);
    assert.equal(await uploaded.$eval('flat-planet-layer', ({ report }) => report.drawn), 9000);
  });

  it('opens a whole link in the tab where a cut one has failed', async (test) => {
    const page = await open('?size=200');
    await paste(page, STAFF);
    await says(page, 'The colours show');
    const { search, hash } = new URL(await copy(page, 'link'));
    const other = await playground.serveSite();
    test.after(() => other.close());
    const linked = await open(search + hash.slice(0, -9), other);
    await says(linked, 'the link does not hold all of it', '.layer');
    await linked.goto(`${other.origin}/some/base/playground.html${search}${hash}`);
    await says(linked, 'On the globe: 3.', '.counts');
    await hasTable(linked);
  });
});
