import { describe, it } from 'node:test';
import { expect } from 'chai';
import { countryNames, outlines as atlasOf } from '../../.config/countries.js';
import { countryFinder, readCountryList } from '../../src/data/country-names.ts';
import { readData } from '../../src/data/files.ts';
import { MAX_ARCS, MAX_COLUMNS, MAX_FEATURES, MAX_POSITIONS } from '../../src/data/limits.ts';
import { contains, middleOf, shapeOf } from '../../src/data/geometry/shapes.ts';
import { tessellationOf } from '../../src/data/geometry/triangles.ts';
import { readOutlines } from '../../src/data/outlines.ts';

const find = countryFinder(countryNames());
const countries = async () => find;

async function read(input) {
  const { features, warnings } = await readData(input, countries);
  return { ...features, all: Object.values(features).flat(), warnings: [...warnings] };
}
const refusal = (input) =>
  read(input).then(
    () => expect.fail('it should have been refused'),
    ({ message }) => message,
  );

const rounded = (position) => position.map((degrees) => Number(degrees.toFixed(6)));
const placesOf = ({ all }) => all.map(({ name, positions }) => [name, ...positions.flatMap(rounded)]);
const valuesOf = ({ country }) => Object.fromEntries(country.map(({ code, value }) => [code, value]));
const csv = (rows, delimiter = ',', end = '\n') => rows.map((row) => row.join(delimiter) + end).join('');

const feature = (type, coordinates, properties = {}) => ({
  type: 'Feature',
  properties,
  geometry: { type, coordinates },
});
const collection = (...features) => ({ type: 'FeatureCollection', features });
const box = (west, south, east, north) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
  [west, south],
];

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
      expect(placesOf(reading)).to.eql(PLACES);
      expect(reading.warnings).to.eql([]);
    });
  }

  it('may have a cell from Google Maps', async () => {
    expect(placesOf(await read(`name\tlat/long\nLisbon\t38°43'30.0"N 9°09'00.0"W`))).to.eql([PLACES[0]]);
  });

  it('may count its longitudes westward', async () => {
    expect(placesOf(await read('name,Lat (N),Long (°W)\nLisbon,38.725,9.15'))).to.eql([PLACES[0]]);
    expect(placesOf(await read('name,Lat (N/S),Long (E/W)\nTokyo,35.7,139.75'))).to.eql([PLACES[2]]);
  });

  it('may have a place named Total', async () => {
    expect(placesOf(await read(`${clean}Total,48.9,2.2`))).to.eql([...PLACES, ['Total', 2.2, 48.9]]);
  });

  it('is the same as rows of objects or of arrays', async () => {
    const objects = ROWS.map(([name, lat, lng]) => ({ name, lat, lng }));
    for (const rows of [objects, [HEAD, ...ROWS], JSON.stringify(objects)])
      expect(placesOf(await read(rows))).to.eql(PLACES);
    expect((await read(objects)).point[0].properties).to.equal(objects[0]);
  });

  it('gives looks, and keeps other columns for picking', async () => {
    const [point] = (await read('Lat;Lon;Colour;Size;Staff\n1,5;2;ff0000;4,125;many')).point;
    expect(point).to.include({ color: '#ff0000', size: 4.125 });
    expect(point.properties).to.eql({ latitude: 1.5, longitude: 2, color: 'ff0000', size: 4.125, Staff: 'many' });
  });

  for (const headings of [
    'from_latitude,from_longitude,to_latitude,to_longitude',
    'startLat,startLng,endLat,endLng',
    'Lat1,Lon1,Lat2,Lon2',
  ]) {
    it(`makes arcs of ${headings}`, async () => {
      const reading = await read(`${headings},name\n1,2,3,4,Route`);
      expect([reading.arc.length, placesOf(reading)]).to.eql([1, [['Route', 2, 1, 4, 3]]]);
    });
  }

  it('skips bad rows, with one warning that counts them and names the first', async () => {
    const reading = await read(`Offices\n\n${clean}\nOslo,#N/A,10\nRome,41.9,\nBonn,50,7,7,1\n`);
    expect(placesOf(reading)).to.eql(PLACES);
    expect(reading.warnings).to.eql(['3 of 6 rows are skipped: row 8 has "#N/A" for a latitude']);
  });

  it('names a quote that swallows rows', async () => {
    expect((await read(clean.replace('São', '"São'))).warnings.join()).to.match(/row 3 has a quote that is not closed/);
  });

  it('says when it has no rows', async () => {
    expect(await read(csv([HEAD]))).to.deep.include({ all: [], warnings: ['it has no rows under its headings'] });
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
      expect(valuesOf(reading)).to.eql({ PT: 1234.5, JP: -2000, NA: 3e6 });
      expect(reading.warnings).to.eql([]);
    });
  }

  const doubts = {
    'country,value\nPT,"1,234"': [1234, /"1,234" could be read in two ways, and is taken as 1234/],
    'country;value\nPT;1,234': [1.234, /"1,234" could be read in two ways, and is taken as 1.234/],
    'country,value\nPT,1\nWorld,2': [1, /1 of 2 rows is skipped: row 3 has the unknown country "World"/],
    'country,value\nPT,1\nPortugal,2': [1, /row 3 has a second value for Portugal/],
    'country,value\nPT,1\nJP,': [1, /row 3 has no value/],
    'country,value\nPT,1\nJP,01.02.2024': [1, /row 3 has "01.02.2024" for a value/],
  };
  for (const [file, [value, warning]] of Object.entries(doubts)) {
    it(`warns of ${JSON.stringify(file)}`, async () => {
      const reading = await read(file);
      expect(valuesOf(reading)).to.eql({ PT: value });
      expect(reading.warnings).to.have.length(1);
      expect(reading.warnings[0]).to.match(warning);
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
    const wrong = Object.entries(spellings).flatMap(([code, names]) =>
      names.filter((name) => find(name)?.code !== code),
    );
    expect(wrong, wrong.join(' | ')).to.eql([]);
  });

  it('knows each drawn country by its own code and name', async () => {
    for (const { code, name } of readOutlines(atlasOf('50m')).countries.filter((each) => each.code))
      expect([find(code).code, find(name).code]).to.eql([code, code]);
  });

  it('is a list in highlight, whose names may have commas', async () => {
    expect(readCountryList('pt, Korea, Republic of; Narnia, DE FR,', await countries())).to.eql({
      codes: ['PT', 'KR', 'DE', 'FR'],
      unknown: ['Narnia'],
    });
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
      expect([placesOf(reading), reading.warnings]).to.eql([[['Zürich', 8.5, 47.4]], []]);
    });
  }

  it('has each kind of feature, with the looks of geojson.io', async () => {
    const stroke = { stroke: '#555555', 'stroke-width': 2, 'stroke-opacity': 0.5 };
    const {
      point: points,
      arc,
      path,
      polygon,
    } = await read(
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
          fill: 'red',
          'fill-opacity': 0,
        }),
      ),
    );
    expect(points[0]).to.include({ color: '#7e7e7e', size: 12 });
    expect(arc[0]).to.include({ color: '#555555', size: 2, opacity: 0.5 });
    expect(path[0].positions).to.eql(box(0, 0, 9, 9));
    expect(polygon[0]).to.include({ color: '#555555', fill: 'red', fillOpacity: 0 });
    expect(polygon[0].shapes).to.have.length(2);
  });

  it('skips bad features, with one warning', async () => {
    const bad = [
      { ...point, geometry: null },
      null,
      feature('Point', ['', '']),
      feature('LineString', [[1, 2]]),
      feature('Polygon', []),
    ];
    const { all, warnings } = await read(collection(point, ...bad));
    expect([all.length, warnings]).to.eql([1, ['5 of 6 features are skipped: feature 2 has no geometry']]);
  });

  it('may be empty', async () => {
    for (const input of [collection(), []]) expect(await read(input)).to.deep.include({ all: [], warnings: [] });
  });
});

describe('a file that cannot be drawn', () => {
  const causes = [
    [
      'swapped columns',
      'lat,lon\n139.7,35.7\n-9.1,38.7\n151.2,-33.9',
      /swapped: row 2 has latitude 139.7.*Swap the two headings/,
    ],
    ['swapped letters', 'lat,lon\n9.1 W,38.7 N', /row 2 has "9.1 W" for a latitude/],
    ['swapped GeoJSON', feature('Point', [35.7, 139.7]), /swapped.*longitude first/],
    ['metres in columns', 'X,Y\n-1017000,4682000', /projected.*EPSG:4326/],
    ['metres in GeoJSON', feature('Polygon', [box(5e5, 4e6, 6e5, 5e6)]), /projected.*EPSG:4326/],
    ['degrees taken for thousands', 'lat;lon\n38.722.252;-9.139.337', /"38.722.252" for a latitude/],
    ['unquoted decimal commas', 'lat,lon\n38,7,-9,1', /row 2 has more cells than there are headings/],
    ['more than sixty minutes', 'lat,lon\n38°75′N,9°W', /"38°75′N" for a latitude/],
    ['half a pair', 'coordinates\n38.7', /row 2 has no longitude/],
    ['a missing column', 'name,lat,lgt\na,1,2', /no longitude column.*"name, lat, lgt"/],
    ['arcs with one end', 'from_lat,from_lon\n1,2', /no to_latitude column/],
    ['addresses', 'Our offices\nname;street\na;b', /no latitude, longitude or country column.*"name, street"/],
    ['several columns of values', 'country,2023,2024\nPT,1,2', /no value column.*2023, 2024/],
    ['unknown countries', 'country,value\nNarnia,1', /unknown country "Narnia"/],
    ['an xlsx file', 'PK\x03\x04\x14\0\ufffd', /workbook.*Save it as CSV/],
    ['an xls file', '\ufffd\ufffd\x11\ufffd\x1a\0\0', /workbook/],
    ['a web page', '\n<!DOCTYPE html><title>Sign in</title>', /HTML page/],
    ['KML', '<?xml version="1.0"?><kml/>', /KML.*GeoJSON/],
    ['TopoJSON', '{"type":"Topology"}', /TopoJSON/],
    ['JSON that is cut off', '{"type":"FeatureCollection","features":[', /not valid JSON/],
    ['JSON under a comment', `// Offices\n${JSON.stringify(feature('Point', [1, 2]))}`, /not valid JSON/],
    ['a misspelt geometry', feature('Pont', [1, 2]), /unknown geometry type "Pont"/],
    ['other JSON', '{"data":[]}', /neither GeoJSON nor an array of rows/],
    ['nothing', '\n', /empty/],
  ];
  for (const [name, input, message] of causes)
    it(`names ${name}`, async () => expect(await refusal(input)).to.match(message));

  const many = (count, item) => Array(count).fill(item);
  const excesses = {
    '1,000,000 rows': () => `lat,lon\n${'1,2\n'.repeat(1.1 * MAX_FEATURES)}`,
    '16,384 columns': () => `lat,lon${','.repeat(MAX_COLUMNS)}\n1,2`,
    '1,000,000 features': () => many(MAX_FEATURES + 1, feature('Point', [1, 2])),
    '200,000 arcs': () =>
      feature(
        'MultiLineString',
        many(MAX_ARCS + 1, [
          [1, 2],
          [3, 4],
        ]),
      ),
    '2,000,000 positions': () => feature('LineString', many(MAX_POSITIONS + 1, [1, 2])),
    '6,480,000 square degrees': () => many(101, feature('Polygon', [box(-180, -90, 180, 90)])),
  };
  for (const [limit, make] of Object.entries(excesses))
    it(`names the limit of ${limit}`, async () => expect(await refusal(make())).to.include(`limit of ${limit}`));
});

describe('a polygon', () => {
  const parallel = (latitude) => [-180, -90, 0, 90, 180].map((longitude) => [longitude, latitude]);
  const shapes = {
    'that is a box': [
      [box(10, 10, 30, 30)],
      [[20, 20]],
      [
        [40, 20],
        [-160, -20],
      ],
    ],
    'that is not closed': [[box(10, 10, 30, 30).slice(0, 4)], [[11, 20]], [[9, 20]]],
    'with a hole': [[box(0, 0, 30, 30), box(10, 10, 20, 20)], [[5, 15]], [[15, 15]]],
    'across the date line': [
      [box(170, 0, -170, 30), box(-178, 10, 178, 20)],
      [
        [175, 15],
        [-175, 15],
      ],
      [
        [0, 15],
        [179, 15],
      ],
    ],
    'on a second copy of the world': [
      [box(530, 0, 550, 30)],
      [
        [175, 15],
        [-175, 15],
      ],
      [[0, 15]],
    ],
    'half the globe wide': [
      [box(-90, 0, 90, 30)],
      [[0, 15]],
      [
        [120, 15],
        [0, 60],
      ],
    ],
    'over the north pole': [
      [parallel(70)],
      [
        [0, 80],
        [179, 89],
      ],
      [
        [0, 60],
        [0, -80],
      ],
    ],
    'over the south pole': [
      [
        [
          [10, -70],
          [130, -60],
          [-110, -70],
        ],
      ],
      [
        [0, -80],
        [180, -89],
      ],
      [
        [0, -50],
        [0, 80],
      ],
    ],
    'between two parallels': [
      [parallel(60), parallel(80)],
      [[45, 70]],
      [
        [45, 85],
        [45, 50],
      ],
    ],
    'that is a band': [
      [box(-180, -20, 180, 20)],
      [
        [0, 0],
        [179, 0],
      ],
      [[0, 30]],
    ],
    'that is a band with one straight side': [
      [[...parallel(20), [180, 10], [-180, 10]]],
      [[45, 15]],
      [
        [45, 5],
        [45, 50],
      ],
    ],
    'that masks all but a hole': [[box(-180, -90, 180, 90), box(0, 0, 9, 9)], [[-100, 50]], [[5, 5]]],
  };
  for (const [name, [rings, inside, outside]] of Object.entries(shapes)) {
    it(`${name} holds the same places whichever way it winds`, () => {
      for (const shape of [shapeOf(rings), shapeOf(rings.map((ring) => ring.toReversed()))]) {
        expect([...inside, ...outside].filter((place) => contains(shape, place))).to.eql(inside);
        expect(contains(shape, middleOf([shape]))).to.equal(true);
      }
    });
  }

  it('that is drawn very finely costs no more triangles than one that looks the same', () => {
    const circle = (count) =>
      Array.from({ length: count + 1 }, (_, index) =>
        [Math.cos, Math.sin].map((wave) => 40 * wave((2 * Math.PI * (index % count)) / count)),
      );
    const [plain, fine] = [1000, 200_000].map((count) => tessellationOf(shapeOf([circle(count)])));
    expect(fine.triangles.length).to.be.within(plain.triangles.length / 2, plain.triangles.length);
  });

  for (const scale of ['110m', '50m']) {
    it(`of the ${scale} outlines holds its own land alone`, async () => {
      const outlines = readOutlines(atlasOf(scale));
      const at = (place) =>
        outlines.countries
          .filter((each) => each.shapes.some((shape) => contains(shape, place)))
          .map(({ code }) => code)
          .join();
      const places = [
        [100, 60],
        [-176, 67],
        [178, -17.8],
        [0, -89],
        [120, -75],
        [28.3, -29.5],
        [-30, 67],
        [0, -16.5],
        [0, 89],
      ];
      expect(places.map(at)).to.eql(['RU', 'RU', 'FJ', 'AQ', 'AQ', 'LS', '', '', '']);
    });
  }
});
