import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { tableOf } from '../../src/data/formats/formats.ts';
import { MAX_ZIPPED_FILES } from '../../src/data/limits.ts';
import { trimShapes } from '../../src/integrations/editing/trimming/trimmed-shapes.ts';
import { trimTable } from '../../src/integrations/editing/trimming/trimmed-table.ts';
import { fetchContent } from '../../src/io/fetch-text.ts';
import { projected, rectangle, shapefile, WGS_84, workbook, zipped } from '../tools/zipped.js';
import { codesOf, draw, errorOf, pause, read } from './support/layers.js';

// GDAL wrote moscow.zip, LibreOffice sales.xlsx, openpyxl sales-1904.xlsx, xlwt old.xls, and hucre locked.xlsx.
const fixture = (name) => readFileSync(`test/fixtures/${name}`);

async function rowsOf(file, options) {
  const table = await tableOf(file, { pause, ...options });
  return (await table.sample(pause)).map((row) => [...row]);
}

const expectRefusal = async (file, code, pattern, given) => {
  const error = await errorOf(file, given);
  expect([error.code, error.message]).to.satisfy(
    ([own, message]) => own === code && pattern.test(message),
    error.message,
  );
};

const LISBON = { shapes: [[-9.15, 38.725]] };

describe('a zipped shapefile', () => {
  it('is read as GDAL writes it, from Web Mercator and Cyrillic', async () => {
    const { places, features, problems } = await read(fixture('moscow.zip'));
    expect([places, features[0].properties.d, problems]).to.deep.equal([[['Москва', 37.6, 55.7]], '2020-03-01', []]);
  });

  // The positions in metres are PROJ's.
  const ORIGIN = { False_Easting: 0, False_Northing: 0 };
  const SYSTEMS = {
    UTM: [
      projected('Transverse_Mercator', {
        ...ORIGIN,
        False_Easting: 500_000,
        Central_Meridian: -75,
        Scale_Factor: 0.9996,
        Latitude_Of_Origin: 0,
      }),
      [581508.6, 4761299.9],
      [-74, 43],
    ],
    'the Arctic’s stereographic': [
      projected('Stereographic_North_Pole', { ...ORIGIN, Central_Meridian: -45, Standard_Parallel_1: 70 }),
      [1182286.2, -551309.1],
      [20, 78],
    ],
    'South Africa’s grid': [
      projected('Transverse_Mercator_South_Orientated', {
        ...ORIGIN,
        Central_Meridian: 19,
        Scale_Factor: 1,
        Latitude_Of_Origin: 0,
      }),
      [46192.6, 3763774.2],
      [18.5, -34],
    ],
    grads: [WGS_84.replace('"Degree",0.0174532925199433', '"Grad",0.0157079632679489'), [10, 50], [9, 45]],
  };
  for (const [name, [prj, position, degrees]] of Object.entries(SYSTEMS))
    it(`is reprojected from ${name}`, async () => {
      const { places } = await read(zipped(shapefile('a', { shapes: [position], prj })));
      expect(places).to.deep.equal([['Shape 1', ...degrees]]);
    });

  it('is found in a folder, in any letter case, beside the files that macOS adds', async () => {
    const files = Object.entries(shapefile('My maps/towns', LISBON)).map(([path, file]) => [path.toUpperCase(), file]);
    const { places, problems } = await read(
      zipped({ '__MACOSX/MY MAPS/._TOWNS.SHP': 'x', ...Object.fromEntries(files) }),
    );
    expect([places, problems]).to.deep.equal([[['Shape 1', -9.15, 38.725]], []]);
  });

  it('has numbers, dates and yes-or-no cells, keeps empty ones empty, and drops deleted rows', async () => {
    const rows = [
      ['1.5', '20240305', 'T'],
      Object.assign(['2', '', ''], { isDeleted: true }),
      ['*****', '00000000', ''],
    ];
    const file = shapefile('a', { shapes: [[1, 1], [2, 2], null], columns: { n: 'N', d: 'D', l: 'L' }, rows });
    expect(await rowsOf(zipped(file))).to.deep.equal([
      [1.5, '2024-03-05', true],
      [null, null, null],
    ]);
  });

  const [LATIN, GBK] = [Buffer.from('Évora', 'latin1'), Uint8Array.of(0xb1, 0xb1, 0xbe, 0xa9)];
  for (const [how, cell, more, name, codes = [], given] of [
    ['a code page in .cpg', LATIN, { cpg: 'ANSI 1252\r\n' }, 'Évora'],
    ['Esri’s name for Latin-1', LATIN, { cpg: '88591' }, 'Évora'],
    ['a Chinese code page', GBK, { cpg: '936' }, '北京'],
    ['the language driver', GBK, { driver: 0x4d }, '北京'],
    ['valid UTF-8, despite the driver', 'Évora', { driver: 0x57 }, 'Évora'],
    ['a guess, with a note', LATIN, {}, 'Évora', ['not-decoded']],
    ['the encoding attribute', GBK, { cpg: 'UTF-8' }, '北京', [], { encoding: 'gbk' }],
  ])
    it(`is decoded by ${how}`, async () => {
      const file = shapefile('a', { ...LISBON, columns: { name: 'C', kind: 'C' }, rows: [[cell, 'town']], ...more });
      const report = await read(zipped(file), given);
      expect([report.features[0].name, report.features[0].properties.kind]).to.deep.equal([name, 'town']);
      expect(codesOf(report)).to.deep.equal(codes);
    });

  it('is taken as degrees, with a note, if its .prj is missing or cannot be meant', async () => {
    for (const prj of ['', SYSTEMS.UTM[0]]) {
      const report = await read(zipped(shapefile('a', { ...LISBON, prj })));
      expect([report.features[0].place, codesOf(report)]).to.deep.equal([LISBON.shapes[0], ['unknown-projection']]);
    }
  });

  it('is refused if its metres cannot be placed', async () => {
    const inMetres = (prj) => zipped(shapefile('a', { shapes: [[500_000, 4_000_000]], prj }));
    await expectRefusal(inMetres(''), 'unknown-projection', /no \.prj file/);
    await expectRefusal(inMetres(WGS_84), 'unknown-projection', /"GCS_WGS_1984", but its coordinates are not degrees/);
    await expectRefusal(
      inMetres(projected('Winkel_Tripel', {})),
      'unknown-projection',
      /"Winkel_Tripel".*not supported/,
    );
  });

  const AREAS = { shapes: [rectangle(0, 0, 2, 2), rectangle(10, 0, 12, 2)], rows: [['West'], ['East']] };
  const LAYERS = zipped({ ...shapefile('My towns', LISBON), ...shapefile('areas', AREAS) });

  it('draws the largest of several layers and says so, or the one that the URL names', async () => {
    const report = await read(LAYERS);
    expect([report.drawn, codesOf(report)]).to.deep.equal([2, ['several-objects']]);
    expect(await rowsOf(LAYERS, { object: 'my%20towns' })).to.deep.equal([['Shape 1']]);
    expect(await rowsOf(LAYERS, { object: 'roads' }).catch(({ code }) => code)).to.equal('unknown-object');
  });

  it('gives a table its shapes, and is never handed out whole', async () => {
    const { values, drawing } = await read('area,value\nEast,5\nWest,7', { shapes: LAYERS });
    expect(values).to.deep.equal({ West: 7, East: 5 });
    const { text } = await trimShapes({ dataset: drawing.dataset, tooltip: '', pause });
    expect(JSON.parse(text).features.map(({ properties }) => properties.name)).to.deep.equal(['West', 'East']);
  });

  it('is refused if its files are cut off or do not belong together', async () => {
    const files = shapefile('a', AREAS);
    await expectRefusal(zipped({ ...files, 'a.shp': files['a.shp'].slice(0, -8) }), 'damaged-file', /\.shp file ends/);
    await expectRefusal(zipped({ ...files, 'a.dbf': files['a.dbf'].slice(0, -8) }), 'damaged-file', /\.dbf file ends/);
    await expectRefusal(
      zipped({ ...files, 'a.dbf': shapefile('a', LISBON)['a.dbf'] }),
      'damaged-file',
      /2 shapes.*1 rows/,
    );
  });
});

describe('a KMZ', () => {
  const kml = (content) => `<kml xmlns="http://www.opengis.net/kml/2.2"><Document>${content}</Document></kml>`;
  const place = (name) => `<Placemark><name>${name}</name><Point><coordinates>7,46</coordinates></Point></Placemark>`;
  const link = (href) => `<NetworkLink><Link><href>${href}</href></Link></NetworkLink>`;

  it('is read as its KML is', async () => {
    const { places, problems } = await read(zipped({ 'files/icon.png': 'x', 'Trip.kml': kml(place('Café')) }));
    expect([places, problems]).to.deep.equal([[['Café', 7, 46]], []]);
  });

  it('follows links to its own files once, and reports the other links and files', async () => {
    const { places, notes } = await read(
      zipped({
        'spare.kml': kml(place('Spare')),
        'doc.kml': kml(link('layers/my%20camps.kml') + link('https://example.com/more.kml') + place('Home')),
        'layers/my camps.kml': kml(place('Camp') + link('../doc.kml')),
      }),
    );
    expect(places.map(([name]) => name)).to.deep.equal(['Home', 'Camp']);
    expect(notes.join(' ')).to.match(/left out: 1 NetworkLink.*"spare\.kml"/);
  });
});

describe('a workbook', () => {
  for (const name of ['sales.xlsx', 'sales-1904.xlsx']) {
    it(`is read from its first visible sheet with places, under its title: ${name}`, async () => {
      const { values, at, problems, drawing } = await read(fixture(name), { colorBy: 'Share' });
      expect([values, at]).to.deep.equal([{ DE: 12.5, CI: 7, JP: 29 }, '2024-03-05']);
      expect(drawing.dataset.roles.color.numbers.unit.text).to.equal('%');
      expect(drawing.dataset.table.facts.firstNumber).to.equal(5);
      expect(problems[0]).to.deep.nested.include({ code: 'several-objects', 'values.chosen': 'Sales 2024' });
    });

    it(`is read from the sheet that the URL names: ${name}`, async () => {
      expect(await rowsOf(fixture(name), { object: 'offices' })).to.deep.equal([
        ['A&B 😀', 38.7, -9.1, '2020-01-02 14:30:00'],
        ['T', 35.7, 139.7, '2021-01-02 00:00:00'],
      ]);
    });
  }

  it('has the saved results of its formulas, and says when there are none', async () => {
    expect((await read(fixture('sales.xlsx'), { colorBy: 'Double' })).values.DE).to.equal(0.25);
    expect((await read(fixture('sales-1904.xlsx'))).warning).to.match(/4 of its formulas have no saved result/);
  });

  it('gives each number the meaning that its format shows', async () => {
    const cells = [
      [45_356.75, 'dd/mm/yyyy', '2024-03-05'],
      [45_356.999_999_99, 'm/d/yy h:mm AM/PM', '2024-03-06 00:00:00'],
      [45_356, '[$-409]mmm\\-yy;@', '2024-03'],
      [45_356, 'yyyy"年"', '2024'],
      [1, 'yyyy-mm-dd', '1900-01-01'],
      [61, 'yyyy-mm-dd', '1900-03-01'],
      [0.5, 'mm:ss.00', '12:00:00'],
      [1.5, '[h]:mm', '36:00:00'],
      [0.07, '0.0%', '7%'],
      [7, '0"%"', 7],
      [12, '#,##0 "days";[Red]-0', 12],
      [12, 'General\\ \\m', 12],
      [0.1 + 0.2, '0.00', 0.3],
    ];
    const rows = cells.map(([number, format]) => ['Peru', [number, format]]);
    const given = await rowsOf(zipped(workbook({ Data: [['Country', 'Cell'], ...rows] })));
    expect(given.map(([, cell]) => cell)).to.deep.equal(cells.map(([, , cell]) => cell));
  });

  it('takes prefixed tags, inline and rich texts, cells with no reference, and merged cells', async () => {
    const text = (xml) => `<x:c t="inlineStr"><x:is>${xml}</x:is></x:c>`;
    const sheet = `<x:worksheet xmlns:x="sheet"><x:sheetData>
      <x:row>${text('<x:t>Country</x:t>')}${text('<x:t>Value</x:t>')}</x:row>
      <x:row>${text('<x:r><x:t>Ja</x:t></x:r><x:r><x:t>pan</x:t></x:r><x:rPh><x:t>ニホン</x:t></x:rPh>')}<x:c t="e"><x:v>#N/A</x:v></x:c></x:row>
      <x:row><x:c r="B3" t="b"><x:v>1</x:v></x:c></x:row>
      </x:sheetData><x:mergeCells><x:mergeCell ref="A2:A3"/></x:mergeCells></x:worksheet>`;
    expect(await rowsOf(zipped(workbook({ Data: sheet })))).to.deep.equal([
      ['Japan', '#N/A'],
      ['Japan', 'TRUE'],
    ]);
  });

  it('is read from the sheet that matches the layer’s shapes', async () => {
    const shapes = zipped(shapefile('a', { shapes: [rectangle(0, 0, 2, 2)], rows: [['West']] }));
    const book = workbook({
      World: [
        ['Country', 'n'],
        ['Peru', 1],
        ['Chad', 2],
      ],
      Ours: [
        ['Area', 'n'],
        ['West', 3],
      ],
    });
    expect((await read(zipped(book), { shapes })).values).to.deep.equal({ West: 3 });
  });

  it('unpacks only the top of a sheet that it passes over, however large that is', async () => {
    const log = [['Item', 'Price'], ...Array.from({ length: 5000 }, (_, index) => ['Tea', index])];
    const zip = zipped(
      workbook({
        Log: log,
        Data: [
          ['Country', 'n'],
          ['Peru', 1],
        ],
      }),
    );
    // In the list of files, a file's size comes 22 bytes before its name.
    zip.writeUInt32LE(2 ** 30, zip.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
    expect((await read(zip)).values).to.deep.equal({ PE: 1 });
    expect(await rowsOf(zip, { object: 'Log' }).catch(({ code }) => code)).to.equal('too-large');
  });

  it('names the headings of its largest sheet if none has places', async () => {
    const book = workbook({
      Empty: [],
      Notes: [['Prices']],
      Prices: [
        ['Item', 'Price'],
        ['Tea', 3],
      ],
    });
    await expectRefusal(zipped(book), 'no-places', /"Item", "Price"/);
  });

  it('is trimmed to the used columns of one sheet', async () => {
    const { dataset } = await draw(fixture('sales.xlsx'), { colorBy: 'Share' });
    expect(dataset.table.facts.otherParts).to.deep.equal(['Read me', 'Secret', 'Offices']);
    expect((await trimTable({ dataset, tooltip: '', pause })).text).to.equal(
      'Country,Date,Share\nGermany,2024-03-05,12.5%\nCôte d’Ivoire,2024-03-05,7%\nJapan,2024-03-05,29%\nGermany,2023-03-05,10%\n',
    );
  });

  it('is refused if its sheet is cut off, or is past a limit', async () => {
    const bookOf = (rows) => zipped(workbook({ Data: `<worksheet><sheetData>${rows}</sheetData></worksheet>` }));
    await expectRefusal(zipped(workbook({ Data: '<worksheet><sheetData><row>' })), 'damaged-file', /not valid XML/);
    await expectRefusal(bookOf('<row r="99999999"><c><v>1</v></c></row>'), 'over-limit', /rows/);
    await expectRefusal(bookOf('<row><c r="ZZZZZ1"><v>1</v></c></row>'), 'over-limit', /columns/);
  });
});

describe('an archive', () => {
  /** A zip of one KML file, with a field changed in its list of files. */
  function altered(offset, write, text = '<kml/>') {
    const zip = zipped({ 'doc.kml': text });
    write(zip, zip.lastIndexOf('PK\x01\x02') + offset);
    return zip;
  }
  const declaring = (size, text) => altered(24, (zip, at) => zip.writeUInt32LE(size, at), text);
  const manyFiles = () =>
    zipped(Object.fromEntries(Array.from({ length: MAX_ZIPPED_FILES + 1 }, (_, index) => [`f${index}`, ''])), {
      level: 0,
    });

  for (const [what, fileOf, code, pattern] of [
    ['is cut off', () => fixture('sales.xlsx').subarray(0, 3000), 'damaged-file', /cut off/],
    ['fails its checksum', () => altered(16, (zip, at) => zip[at]++), 'damaged-file', /checksum/],
    ['has a password', () => altered(8, (zip, at) => (zip[at] |= 1)), 'encrypted-file', /password/],
    ['is an encrypted workbook', () => fixture('locked.xlsx'), 'encrypted-file', /password/],
    ['is an old workbook', () => fixture('old.xls'), 'binary-file', /old \.xls format.*\.xlsx/],
    ['is an OpenDocument file', () => zipped({ 'content.xml': '<a/>' }), 'binary-file', /\.ods/],
    ['uses bzip2', () => altered(10, (zip, at) => (zip[at] = 12)), 'unsupported-compression', /Deflate/],
    ['holds other files', () => zipped({ 'a.csv': 'x' }), 'unknown-format', /only "a\.csv"/],
    ['holds nothing', () => zipped({}), 'empty-file', /no files/],
    ['holds too many files', manyFiles, 'over-limit', /10,000 files/],
    ['declares too much', () => declaring(2 ** 28 + 1), 'too-large', /256 MB/],
    ['unpacks to more than it declares', () => declaring(100, ' '.repeat(1e6)), 'damaged-file', /size/],
  ])
    it(`is refused if it ${what}`, () => expectRefusal(fileOf(), code, pattern));

  it('is told from a text by its first bytes, however they arrive and whatever its type', async (test) => {
    const files = { '/zip': zipped({ 'a.kml': 'x' }), '/text': Buffer.from('PK,1\n'), '/short': Buffer.from('PK') };
    const server = createServer(({ url }, response) => {
      response.writeHead(200, { 'content-type': 'text/plain', connection: 'close' });
      response.write(files[url].subarray(0, 1), () => setImmediate(() => response.end(files[url].subarray(1))));
    });
    test.after(() => server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const fetched = (path) =>
      fetchContent({ url: `http://127.0.0.1:${server.address().port}${path}` }, new AbortController().signal, {});
    expect(Buffer.from(await fetched('/zip'))).to.deep.equal(files['/zip']);
    for (const path of ['/text', '/short']) {
      const text = await fetched(path);
      await text.whole;
      expect(text.slice(0)).to.equal(String(files[path]));
    }
  });
});
