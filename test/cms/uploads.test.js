import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import sharp from 'sharp';
import { zipped } from '../tools/zipped.js';
import { startWordPress } from './wordpress.js';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const POINT = '<Placemark><name>Café</name><Point><coordinates>7,46</coordinates></Point></Placemark>';
const XHTML = 'http://www.w3.org/1999/xhtml';
const kml = (content = '', prologue = DECLARATION) =>
  `${prologue}<kml xmlns="http://www.opengis.net/kml/2.2"><Document>${POINT}${content}</Document></kml>`;
const gpx = (content = '') =>
  `${DECLARATION}<gpx xmlns="http://www.topografix.com/GPX/1/1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="a b"><wpt lat="46" lon="7"/>${content}</gpx>`;

describe('the media library, for an Author', () => {
  const folder = mkdtempSync(join(tmpdir(), 'flat-planet-files-'));
  let site;
  before(async () => (site = await startWordPress()));
  after(async () => {
    rmSync(folder, { recursive: true });
    await site?.stop();
  });

  function upload(name, content) {
    writeFileSync(join(folder, name), content);
    return site.upload('author', join(folder, name), name);
  }

  it('takes GeoJSON, but no page of that name and no other JSON', () => {
    const point = '{"type": "Point", "coordinates": [7, 46]}';
    assert.equal(upload('point.geojson', point).type, 'application/geo+json');
    assert.match(upload('page.geojson', `<html>${point}`).error, /not GeoJSON/);
    assert.match(upload('point.json', point).error, /not allowed/);
  });

  it('takes KML and GPX as their programs write them, and changes no byte', async () => {
    const files = {
      'plain.kml': kml(),
      'BARE.KML': kml('', ''),
      'windows.kml': `\uFEFF${kml('<!-- saved -->\r\n')}`,
      'latin.kml': Buffer.from(kml('', '<?xml version="1.0" encoding="ISO-8859-1"?>'), 'latin1'),
      'described.kml': kml(`<description><![CDATA[<html xmlns="${XHTML}"><b>Open</b></html>]]></description>`),
      'authored.kml': kml('<author xmlns="http://www.w3.org/2005/Atom"><name>Ada</name></author>'),
      'prefixed.kml': '<k:kml xmlns:k="http://www.opengis.net/kml/2.2"><k:Document/></k:kml>',
      'walk.gpx': gpx(),
    };
    for (const [name, content] of Object.entries(files)) {
      const { type, url, error } = upload(name, content);
      assert.match(type ?? error, /^application\/.*(kml|gpx)\+xml$/, name);
      assert.deepEqual(Buffer.from(await (await fetch(url)).arrayBuffer()), Buffer.from(content), name);
    }
  });

  it('takes a KMZ, a zipped shapefile and a workbook, but no page that is named as a KMZ', () => {
    assert.equal(upload('camp.kmz', zipped({ 'doc.kml': kml() })).type, 'application/vnd.google-earth.kmz');
    assert.equal(upload('moscow.zip', readFileSync('test/fixtures/moscow.zip')).type, 'application/zip');
    for (const name of ['sales.xlsx', 'sales-1904.xlsx'])
      assert.match(upload(name, readFileSync(`test/fixtures/${name}`)).type, /spreadsheetml/, name);
    assert.match(upload('page.kmz', '<html><script></script>').error, /not a KMZ/);
  });

  it('refuses KML and GPX that a browser could run as a page, or that is broken', () => {
    const files = {
      'xhtml.kml': kml(`<script xmlns="${XHTML}"/>`),
      'escaped.kml': kml(`<h:p xmlns:h="${XHTML.replace('w3', 'w&#51;')}"/>`),
      'svg.gpx': gpx('<svg xmlns="http://www.w3.org/2000/svg"/>'),
      'styled.kml': kml('', `${DECLARATION}<?xml-stylesheet type="text/xsl" href="style.kml"?>`),
      'doctype.kml': kml('&name;', `${DECLARATION}<!DOCTYPE kml [<!ENTITY name "Ada">]>`),
      'comment.kml': kml('', '<!-- A browser takes this for HTML. -->'),
      'seven.kml': '<?xml version="1.0" encoding="UTF-7"?><kml/>',
      'other.kml': `${DECLARATION}<html/>`,
      'cut.kml': kml().slice(0, -6),
      'empty.gpx': ' ',
    };
    for (const [name, content] of Object.entries(files))
      assert.match(upload(name, content).error, /not plain KML or GPX/, name);
    assert.match(site.uploadText('remote.kml', files['xhtml.kml']).error, /not plain KML or GPX/);
    assert.match(site.uploadText('remote.kml', kml()).url, /remote\.kml$/);
    assert.match(upload('plain.xml', kml()).error, /not allowed/);
  });

  it('keeps a map of 4,096 px whole, and leaves photographs to WordPress', async () => {
    async function widthKept(width, height) {
      const image = await sharp({ create: { width, height, channels: 3, background: 'red' } })
        .jpeg()
        .toBuffer();
      const { url } = upload(`${width}.jpg`, image);
      return (await sharp(await (await fetch(url)).arrayBuffer()).metadata()).width;
    }
    assert.deepEqual([await widthKept(4096, 2048), await widthKept(3000, 2000)], [4096, 2560]);
  });
});
