import { describe, it } from 'node:test';
import { expect } from 'chai';
import { wholeOutlines as atlasOf } from '../../src/assets/outlines/cut.ts';
import { MAX_ARCS, MAX_COLUMNS, MAX_POSITIONS, MAX_ROWS } from '../../src/data/limits.ts';
import { readOutlines } from '../../src/data/regions/outlines.ts';
import { cssOf } from '../../src/data/style/paint.ts';
import { box, collection, countries, csv, draw, feature, pause, read, refusal } from './support/layers.js';

const codeOf = (name) => countries.regions[countries.indexOf(name)]?.code;
const looksOf = ({ paints, sizes }) => [...paints].map((paint, index) => [cssOf(paint), sizes[index]]);

describe('a CSV file of places', () => {
  const HEAD = ['name', 'latitude', 'longitude'];
  const ROWS = [
    ['Lisbon', 38.725, -9.15],
    ['São Paulo', -23.55, -46.625],
    ['Tokyo', 35.7, 139.75],
  ];
  const PLACES = ROWS.map(([name, latitude, longitude]) => [name, longitude, latitude]);
  const clean = csv([HEAD, ...ROWS]);
  const german = csv([HEAD, ...ROWS], ';', '\r\n').replaceAll('.', ',');
  const spelled = (spell) =>
    csv([HEAD, ...ROWS.map(([name, north, east]) => [name, spell(north, 'NS'), spell(east, 'EW')])], '\t');
  const inSixtieths = (write) =>
    spelled((degrees, sides) => {
      const seconds = Math.round(Math.abs(degrees) * 3600);
      return write(Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60, sides[Number(degrees < 0)]);
    });
  const paired = (write) =>
    csv([['name', 'Coordinates'], ...ROWS.map(([name, ...place]) => [name, `"${write(...place)}"`])]);

  const files = {
    'nothing unusual': clean,
    'semicolons and decimal commas': german,
    'quoted decimal commas': clean.replace(/(-?\d+)\.(\d+)/g, '"$1,$2"'),
    tabs: clean.replaceAll(',', '\t'),
    'spaces after commas': clean.replaceAll(',', ', '),
    'the line ends of old Macs': clean.replaceAll('\n', '\r'),
    'a byte-order mark': `\ufeff${clean}`,

    'a line that names the delimiter': `sep=;\r\n${german}`,
    'a title and notes above the header': `Offices, by country;;\r\nAs of 1.2.2024;;\r\n;;\r\n${german}`,
    'empty rows and columns': `\n,,,\n${clean.replace(/^(?=.)/gm, ',').replaceAll('\n', ',,\n,,,,\n\n')}`,
    'as many empty rows as Excel has': clean + ',,\n'.repeat(2 ** 20),
    'an empty total row': `${clean}Total,,\n`,
    'a total row that sums the coordinates': `${clean}Total,50.875,83.975\n`,
    'other column order and letter case': csv([
      ['LONG', 'Name', ' Lat '],
      ...ROWS.map(([name, north, east]) => [east, name, north]),
    ]),
    'units in the headings': csv([['City', 'Latitude (°N)', 'Longitude [deg]'], ...ROWS]),
    'longer headings': csv([['Title', 'Office Latitude', 'Office Longitude'], ...ROWS]),
    'German headings': csv([['Name', 'Breitengrad', 'Längengrad'], ...ROWS]),
    'the X and Y of QGIS': csv([['X', 'Y', 'name'], ...ROWS.map((row) => row.toReversed())]),
    'a column for the country': csv([[...HEAD, 'country'], ...ROWS.map((row) => [...row, 'Atlantis'])]),
    'letters for the sides': spelled((degrees, sides) => `${Math.abs(degrees)}° ${sides[Number(degrees < 0)]}`),
    'typeset minus signs': clean.replaceAll('-', '−'),
    'negatives in brackets': clean.replace(/-([\d.]+)/g, '($1)'),
    'trailing minus signs': clean.replace(/-([\d.]+)/g, '$1-'),
    'full-width digits': clean.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
    'numbers marked as text': spelled((degrees, sides) => (sides === 'NS' ? `'${degrees}` : `="${degrees}"`)),
    '38°43\'30"N': inSixtieths((d, m, s, side) => `${d}°${m}'${s}"${side}`),
    'N 38° 43′ 30″': inSixtieths((d, m, s, side) => `${side} ${d}° ${m}′ ${s}″`),
    "38° 43.5' N": inSixtieths((d, m, s, side) => `${d}° ${m + s / 60}' ${side}`),
    '38 43 30 N': inSixtieths((...parts) => parts.join(' ')),
    '38:43:30N': inSixtieths((d, m, s, side) => `${d}:${m}:${s}${side}`),
    '38d43m30sN': inSixtieths((d, m, s, side) => `${d}d${m}m${s}s${side}`),
    'both coordinates in one cell': paired((north, east) => `${north}, ${east}`),
    'both coordinates in brackets': paired((north, east) => `(${north},${east})`),
  };
  for (const [name, file] of Object.entries(files)) {
    it(`is read with ${name}`, async () => {
      const reading = await read(file);
      expect(reading.places).to.eql(PLACES);
      expect(reading.warning).to.equal('');
    });
  }

  it('may have a cell from Google Maps', async () => {
    expect((await read(`name\tlat/long\nLisbon\t38°43'30.0"N 9°09'00.0"W`)).places).to.eql([PLACES[0]]);
  });

  it('may count its longitudes westward', async () => {
    expect((await read('name,Lat (N),Long (°W)\nLisbon,38.725,9.15')).places).to.eql([PLACES[0]]);
    expect((await read('name,Lat (N/S),Long (E/W)\nTokyo,35.7,139.75')).places).to.eql([PLACES[2]]);
  });

  it('may have a place named Total', async () => {
    expect((await read(`${clean}Total,48.9,2.2`)).places).to.eql([...PLACES, ['Total', 2.2, 48.9]]);
  });

  it('is the same as rows of objects or of arrays', async () => {
    const objects = ROWS.map(([name, lat, lng]) => ({ name, lat, lng }));
    for (const rows of [objects, [HEAD, ...ROWS], JSON.stringify(objects)])
      expect((await read(rows)).places).to.eql(PLACES);
    expect((await read(objects)).features[0].properties).to.equal(objects[0]);
  });

  it('gives looks, and keeps other columns for picking', async () => {
    const { drawing, features } = await read('Lat;Lon;Colour;Size;Staff\n1,5;2;ff0000;4,125;many');
    expect(looksOf(drawing.points)).to.eql([['#ff0000ff', 4.125]]);
    const cells = { Lat: '1,5', Lon: '2', Colour: 'ff0000', Size: '4,125', Staff: 'many' };
    expect(features[0].properties).to.eql({ ...cells, latitude: 1.5, longitude: 2, size: 4.125 });
  });

  for (const headings of [
    'from_latitude,from_longitude,to_latitude,to_longitude',
    'startLat,startLng,endLat,endLng',
    'Lat1,Lon1,Lat2,Lon2',
  ]) {
    it(`makes arcs of ${headings}`, async () => {
      const { features } = await read(`${headings},name\n1,2,3,4,Route`);
      expect(features.map(({ kind, name }) => [kind, name])).to.eql([['arc', 'Route']]);
      expect(features[0].properties).to.include({
        from_latitude: 1,
        from_longitude: 2,
        to_latitude: 3,
        to_longitude: 4,
      });
      expect(features[0].place[0]).to.be.closeTo(3, 0.01);
      expect(features[0].place[1]).to.be.closeTo(2, 0.01);
    });
  }

  it('skips bad rows, with one warning that counts them and names the first', async () => {
    const reading = await read(`Offices\n\n${clean}\nOslo,#N/A,10\nRome,41.9,\nBonn,50,7,7,1\n`);
    expect(reading.places).to.eql(PLACES);
    expect(reading.warning).to.match(/^3 of 6 rows are skipped \(row 8: "#N\/A" is no latitude/);
    expect(reading.skipped).to.eql([
      { row: 8, reason: '"#N/A" is no latitude' },
      { row: 9, reason: 'it has no longitude' },
      { row: 10, reason: 'it has more cells than there are headings' },
    ]);
  });

  it('names a quote that swallows rows', async () => {
    expect((await read(clean.replace('São', '"São'))).warning).to.match(/row 3: it has a quote that is not closed/);
  });

  it('says when it has no rows', async () => {
    expect(await read(csv([HEAD]))).to.deep.include({ features: [], warning: 'It has no rows under its headings.' });
  });
});

describe('a CSV file of countries', () => {
  const files = {
    'nothing unusual': 'country,value\nPT,1234.5\nJP,-2000\nNA,3000000',
    'English thousands': 'Country,Value\nPortugal,"1,234.5"\nJapan,"-2,000"\nNamibia,"3,000,000"',
    'German thousands': 'Land;Wert\nPRT;1.234,5\nJPN;-2.000\nNAM;3.000.000\nSumme;2.999.234,5',
    'French thousands': 'Pays;Valeur\npt;1\u202f234,5 €\njp;-2\u00a0000 €\nna;3 000 000 €',
    'Swiss and Indian thousands': 'country;value\n620;1’234.5\n392;-2’000\n516;30,00,000',
    accounting: 'country,value\nPT,"$1,234.50"\nJP,"($2,000.00)"\nNA,3E+06\nGrand Total,"$2,999,234.50"',
    'another heading for the value':
      'Entity,Code,Year,Sales\nPortugal,PRT,2024,1234.5\nJapan,JPN,2024,-2000\nNamibia,NAM,2024,3000000',
  };
  for (const [name, file] of Object.entries(files)) {
    it(`is read with ${name}`, async () => {
      const reading = await read(file);
      expect(reading.values).to.eql({ PT: 1234.5, JP: -2000, NA: 3e6 });
      expect(reading.warning).to.equal('');
    });
  }

  const doubts = {
    'country,value\nPT,"1,234"': [1234, /"1,234" could be read in two ways, and is taken as 1234/],
    'country;value\nPT;1,234': [1.234, /"1,234" could be read in two ways, and is taken as 1.234/],
    'country,value\nPT,1\nWorld,2': [1, /1 of 2 rows is skipped \(row 3: "World" is a total/],

    'country,value\nPT,1\nJP,': [1, /row 3: it has no value/],
    'country,value\nPT,1\nJP,01.02.2024': [1, /row 3: "01.02.2024" is no number/],
  };
  for (const [file, [value, warning]] of Object.entries(doubts)) {
    it(`warns of ${JSON.stringify(file)}`, async () => {
      const reading = await read(file);
      expect(reading.values).to.eql({ PT: value });
      expect(reading.warning).to.match(warning);
    });
  }

  it('knows the usual spellings', async () => {
    const spellings = {
      US: ['USA', 'U.S.', 'United States of America', 'the united states', '840'],
      GB: ['UK', 'Great Britain'],
      CI: ["Cote d'Ivoire", 'Côte d’Ivoire', 'Ivory Coast'],
      KR: ['South Korea', 'Korea, Rep.', 'Korea, Republic of', 'Korea (the Republic of)'],
      KP: ['North Korea', "Korea, Democratic People's Republic of"],
      CD: ['DR Congo', 'Democratic Republic of Congo', 'Dem. Rep. Congo', 'Congo, The Democratic Republic of the'],
      CG: ['Congo', 'Congo-Brazzaville'],
      CZ: ['Czechia', 'Czech Republic'],
      TR: ['Türkiye', 'Turkey'],
      BA: ['Bosnia & Herzegovina', 'Bosnia-Herzegovina', 'Bosnia'],
      LC: ['St. Lucia', 'Saint Lucia'],
      NL: ['The Netherlands', 'Netherlands (Kingdom of the)'],
      RU: ['Russia', 'Russian Federation'],
      SY: ['Syria', 'Syrian Arab Republic'],
      LA: ['Laos', "Lao People's Democratic Republic"],
      FM: ['Micronesia', 'Federated States of Micronesia'],
      HK: ['Hong Kong SAR', 'China, Hong Kong SAR'],
      VA: ['Vatican City'],
      PS: ['State of Palestine'],
      SO: ['Somalia, Fed. Rep.'],
      AD: ['AND', '020', '20'],
      XK: ['Kosovo'],
    };
    const wrong = Object.entries(spellings).flatMap(([code, names]) => names.filter((name) => codeOf(name) !== code));
    expect(wrong, wrong.join(' | ')).to.eql([]);
  });

  it('knows each drawn country by its own code and name', async () => {
    for (const { code, name } of readOutlines(atlasOf('50m')).countries.filter((each) => each.code))
      expect([codeOf(code), codeOf(name)]).to.eql([code, code]);
  });

  it('is a list in highlight, whose names may have commas', async () => {
    const { indices, unknown } = await countries.readList('pt, Korea, Republic of; Narnia, DE FR,', pause);
    expect([indices.map((index) => countries.regions[index].code), unknown]).to.eql([
      ['PT', 'KR', 'DE', 'FR'],
      ['Narnia'],
    ]);
  });
});

describe('GeoJSON', () => {
  const point = feature('Point', [8.5, 47.4], { name: 'Zürich' });
  const files = {
    'a collection': JSON.stringify(collection(point), null, 2),

    'one feature': point,
    'an array of features': [point],
    'an export of QGIS': {
      ...collection(feature('MultiPoint', [[8.5, 47.4, 408]], { fid: 1, NAME: 'Zürich', color: null })),
      name: 'layer',
      crs: { type: 'name', properties: { name: 'urn:ogc:def:crs:OGC:1.3:CRS84' } },
    },
    'coordinates as text': feature('Point', ['8.5', '47.4'], { title: 'Zürich' }),
    'a collection of geometries': { ...point, geometry: { type: 'GeometryCollection', geometries: [point.geometry] } },
  };
  for (const [name, file] of Object.entries(files)) {
    it(`is read from ${name}`, async () => {
      const reading = await read(file);
      expect([reading.places, reading.warning]).to.eql([[['Zürich', 8.5, 47.4]], '']);
    });
  }

  it('has each kind of feature, with the looks of geojson.io', async () => {
    const stroke = { stroke: '#555555', 'stroke-width': 2, 'stroke-opacity': 0.5 };
    const { points, links, paths, dataset, fills, outlines, outlineWidths } = await draw(
      collection(
        feature('Point', [1, 2], { 'marker-color': '#7e7e7e', 'marker-size': 'large' }),
        feature(
          'LineString',
          [
            [0, 0],
            [9, 9],
          ],
          stroke,
        ),
        feature('LineString', box(0, 0, 9, 9), null),
        feature('MultiPolygon', [[box(0, 0, 9, 9)], [box(20, 0, 29, 9)]], {
          ...stroke,
          fill: '#ff0000',
          'fill-opacity': 0,
        }),
      ),
    );
    expect([points, links, paths].flatMap(looksOf)).to.eql([
      ['#7e7e7eff', 12],
      ['#55555580', 2],
      ['#ffb454ff', 1.75],
    ]);
    expect([cssOf(fills[0]), cssOf(outlines[0]), outlineWidths.get(0)]).to.eql(['#ff000000', '#55555580', 2]);
    expect(dataset.regions[0].shapes).to.have.length(2);
  });

  it('skips bad features, with one warning', async () => {
    const bad = [
      { ...point, geometry: null },
      null,
      feature('Point', ['', '']),
      feature('LineString', [[1, 2]]),
      feature('Polygon', []),
    ];
    const { drawn, warning } = await read(collection(point, ...bad));
    expect(drawn).to.equal(1);
    expect(warning).to.match(/^5 of 6 features are skipped \(feature 2: it has no geometry/);
  });

  it('may be empty', async () => {
    for (const input of [collection(), []]) expect(await read(input)).to.deep.include({ features: [], warning: '' });
  });
});

describe('a file that cannot be drawn', () => {
  const causes = [
    [
      'swapped columns',
      'lat,lon\n139.7,35.7\n-9.1,38.7\n151.2,-33.9',
      /swapped \(row 2: latitude 139.7.*Swap the two headings/,
    ],
    ['swapped letters', 'lat,lon\n9.1 W,38.7 N', /row 2: "9.1 W" is no latitude/],
    ['swapped GeoJSON', feature('Point', [35.7, 139.7]), /swapped.*longitude first/],
    ['metres in columns', 'X,Y\n-1017000,4682000', /projected.*EPSG:4326/],
    ['metres in GeoJSON', feature('Polygon', [box(5e5, 4e6, 6e5, 5e6)]), /projected.*EPSG:4326/],
    ['degrees taken for thousands', 'lat;lon\n38.722.252;-9.139.337', /"38.722.252" is no latitude/],
    ['unquoted decimal commas', 'lat,lon\n38,7,-9,1', /row 2: it has more cells than there are headings/],
    ['more than sixty minutes', 'lat,lon\n38°75′N,9°W', /"38°75′N" is no latitude/],
    ['half a pair', 'coordinates\n38.7', /row 2: it has no longitude/],
    ['a missing column', 'name,lat,lgt\na,1,2', /no longitude column.*longitude-by.*"name", "lat", "lgt"/],
    ['arcs with one end', 'from_lat,from_lon\n1,2', /no to_latitude column/],
    [
      'addresses',
      'Our offices\nname;street\na;b',
      /no column of coordinates, countries, states or towns.*"name", "street"/,
    ],
    ['two values for a country', 'country,value\nPT,1\nPT,2', /several values for Portugal, as in rows 2 and 3/],
    ['unknown countries', 'country,value\nNarnia,1', /"Narnia"/],
    ['a PDF', '%PDF-1.7', /binary file.*Save it as CSV/],
    ['a lone .shp file', "\0\0'\n\0\0", /one part of a shapefile/],
    ['a web page', '\n<!DOCTYPE html><title>Sign in</title>', /HTML page/],
    ['other XML', '<?xml version="1.0"?><rss/>', /XML, and neither KML nor GPX/],
    ['TopoJSON with no objects', '{"type":"Topology"}', /TopoJSON/],
    ['JSON that is cut off', '{"type":"FeatureCollection","features":[', /not valid JSON/],
    ['JSON under a comment', `// Offices\n${JSON.stringify(feature('Point', [1, 2]))}`, /not valid JSON/],
    ['a misspelt geometry', feature('Pont', [1, 2]), /"Pont" is no type of geometry/],
    ['other JSON', '{"data":[]}', /neither GeoJSON nor an array of rows/],
    ['nothing', '\n', /empty/],
  ];
  for (const [name, input, message] of causes)
    it(`names ${name}`, async () => expect(await refusal(input)).to.match(message));

  const many = (count, item) => Array(count).fill(item);
  const excesses = {
    '5,000,000 rows': () => `lat,lon\n${'1,2\n'.repeat(1.1 * MAX_ROWS)}`,
    '16,384 columns': () => `lat,lon${','.repeat(MAX_COLUMNS)}\n1,2`,
    '5,000,000 features': () => many(MAX_ROWS + 1, feature('Point', [1, 2])),
    '200,000 arcs': () => `lat1,lon1,lat2,lon2\n${'1,2,3,4\n'.repeat(MAX_ARCS + 1)}`,
    '2,000,000 positions': () => feature('LineString', many(MAX_POSITIONS + 1, [1, 2])),
    '6,480,000 square degrees': () => many(101, feature('Polygon', [box(-180, -90, 180, 90)])),
  };
  for (const [limit, make] of Object.entries(excesses))
    it(`names the limit of ${limit}`, async () => expect(await refusal(make())).to.include(`limit of ${limit}`));
});
