import { describe, it } from 'node:test';
import { expect } from 'chai';
import { contains } from '../../src/data/geometry/shapes.ts';
import { placeOfVector } from '../../src/core/place.ts';
import { cssOf } from '../../src/data/style/paint.ts';
import { box, collection, countries, draw, feature, read, refusal } from './support/layers.js';

// Tables in the shapes that publishers write them in. The numbers are made up.

describe('years', () => {
  const files = {
    long: 'Country,Year,Visitors\nKenya,2019,20\nKenya,2021,9\nPeru,2019,44\nPeru,2021,12\nFiji,2019,1\nChile,2021,2\nChile,2022,20',
    wide: 'Country,2019,2021,2022\nKenya,20,9,\nPeru,44,12,..\nFiji,1,,\nChile,,2,20',
    'as the World Bank writes them':
      '"Data Source","Indicators",\n\n"Country Name","Country Code","Indicator Name","2019","2021","2022","2023",\n"Kenya","KEN","Visitors","20","9","","",\n"Peru","PER","Visitors","44","12","","",\n"Fiji","FJI","Visitors","1","","","",\n"Chile","CHL","Visitors","","2","20","",',
    'as Eurostat writes them':
      'unit,geo\\time\t2022 \t2021 \t2019 \nNR,KE\t: \t9 b\t20 \nNR,PE\t: c\t12 \t44 e\nNR,FJ\t: \t: \t1 \nNR,CL\t20 p\t2 \t: ',
    'under a heading that says nothing':
      'Land;t;Besucher\nKenia;2019;20\nKenia;2021;9\nPeru;2019;44\nPeru;2021;12\nFidschi;2019;1\nChile;2021;2\nChile;2022;20',
  };
  for (const [name, file] of Object.entries(files)) {
    it(`${name} show the latest that half the places have, or the one in at`, async () => {
      expect(await read(file)).to.deep.include({
        at: '2021',
        values: { KE: 9, PE: 12, CL: 2 },
        times: ['2019', '2021', '2022'],
        drawn: 3,
        warning: '',
      });
      expect((await read(file, { at: '2019' })).values).to.eql({ KE: 20, PE: 44, FJ: 1 });
      expect((await read(file, { at: '2022-06-30' })).values).to.eql({ CL: 20 });
      expect(await read(file, { at: '2020' })).to.deep.include({
        at: '2019',
        notes: ['It has nothing for 2020, and shows 2019.'],
      });
    });
  }

  it('that differ from country to country, each of which has one row, are all shown', async () => {
    expect((await read('country,year,value\nKenya,2016,1\nPeru,2021,2\nFiji,2019,3')).values).to.eql({
      KE: 1,
      PE: 2,
      FJ: 3,
    });
  });

  it('are a series for points that come back each time', async () => {
    const file = 'city,lat,lon,month,value\nA,1,1,2021-01,5\nB,2,2,2021-01,6\nA,1,1,2021-02,7\nB,2,2,2021-02,8';
    expect(await read(file)).to.deep.include({ at: '2021-02', values: { A: 7, B: 8 } });
    expect((await read('name,Lat,Long,1/31/20,2/1/20\nA,1,1,5,7\nB,2,2,6,8', { at: '2020-01' })).values).to.eql({
      A: 5,
      B: 6,
    });
  });

  it('are events for points that do not, which show up to at', async () => {
    const file = 'name,lat,lon,date\nA,1,1,31.12.2019\nB,2,2,01.01.2020\nC,1,1,05.03.2021\nD,4,4,';
    const namesAt = async (at) => (await read(file, { at })).places.map(([name]) => name).join('');
    expect(await Promise.all(['', '2018', '2019', '2020-01-01', '2021-03-04'].map(namesAt))).to.eql([
      'ABCD',
      '',
      'A',
      'AB',
      'AB',
    ]);
    const { times, at } = await read(file);
    expect([times[0], times.at(-1), at]).to.eql(['2019-12', '2021-03-05', '2021-03-05']);
  });
});

describe('a guess', () => {
  it('takes the only column of amounts for regions', async () => {
    const { values, columns } = await read(
      'Rank,Country,Year,ISO code,Members\n1,Kenya,2020,404,30\n2,Peru,2020,604,8',
    );
    expect([values, columns.color]).to.eql([{ KE: 30, PE: 8 }, 'Members']);
  });

  it('takes none of several, and lists them', async () => {
    const file = 'country,Births,Deaths\nKenya,1,2\nPeru,3,4';
    const { values, notes } = await read(file);
    expect(values).to.eql({ KE: undefined, PE: undefined });
    expect(notes.join()).to.match(/"Births", "Deaths" in color-by/);
    expect((await read(file, { colorBy: ' deaths' })).values).to.eql({ KE: 2, PE: 4 });
    expect(await refusal(file, { colorBy: 'Weddings' })).to.match(/color-by names "Weddings".*"Births", "Deaths"/);
  });

  it('is turned off by none', async () => {
    const { columns } = await read('name,lat,lon,value,size,date\nA,1,2,3,4,2020-01-01', {
      nameBy: 'none',
      colorBy: 'None',
      sizeBy: 'none',
      timeBy: 'none',
    });
    expect(columns).to.eql({ latitude: 'lat', longitude: 'lon' });
  });

  it('sees values that begin late, and takes no empty cell for 0', async () => {
    const empty = countries.regions
      .slice(0, 60)
      .map(({ code }) => `${code},\n`)
      .join('');
    expect((await read(`country,Members\n${empty}PE,4\nZW,0`)).values).to.eql({ PE: 4, ZW: 0 });
  });

  it('reads amounts as offices write them', async () => {
    const cells = ['1 250 kr', '"R$ 4.100,50"', "CHF 1'250", '83M', '4.5E+12', '0.0004'];
    const { values } = await read(
      `Countries,Size\n${cells.map((cell, index) => `${countries.regions[index].code},${cell}`).join('\n')}`,
    );
    expect(Object.values(values)).to.eql([1250, 4100.5, 1250, 83e6, 4.5e12, 0.0004]);
  });

  it('reads 1.234 between tabs as the file’s other numbers, or says how it did', async () => {
    expect(await read('country\tvalue\tshare\nPE\t1.234\t0,5')).to.deep.include({ values: { PE: 1234 }, notes: [] });
    expect((await read('country\tvalue\nPE\t1.234')).notes.join()).to.match(/"1.234" could be read in two ways/);
  });

  it('takes a size for pixels only while all of it is 200 or less', async () => {
    const sizesOf = async (large) => [...(await draw(`lat,lon,size\n1,1,${large}\n2,2,50`)).points.sizes];
    expect(await sizesOf(200)).to.eql([200, 50]);
    const [large, small] = await sizesOf(800);
    expect(large).to.be.within(20, 50);
    expect(large / small).to.be.closeTo(4, 0.01);
  });

  it('lets simplestyle win over size', async () => {
    expect([...(await draw(feature('Point', [1, 2], { size: 50, 'marker-size': 'small' }))).points.sizes]).to.eql([4]);
  });
});

describe('countries', () => {
  const cases = {
    'a spreadsheet’s error': ['code,value\nKE,3\n#N/A,900\nNA,5', { KE: 3, NA: 5 }],
    'dialling codes': [
      'Country,Country code,Members\nSwitzerland,41,8\nMexico,52,6\nNetherlands,31,2',
      { CH: 8, MX: 6, NL: 2 },
    ],
    'a name that only its code explains': [
      'COUNTRY,GDP,CODE\nPeru,1,PER\nKenya,2,KEN\nZaïre oriental,3,COD',
      { PE: 1, KE: 2, CD: 3 },
    ],
    'a country that is no more, with the code of one that is': [
      'Country,Code,value\nSudan (former),SDN,1\nSudan,SDN,2\nPeru,PER,3\nKenya,KEN,4',
      { SD: 2, PE: 3, KE: 4 },
    ],
    footnotes: ['Name,Cases\nKosovo[1],1\nPeru*,2', { XK: 1, PE: 2 }],
    'other languages': [
      'Pays,Intérêt\nAllemagne,1\nÉtats-Unis,2\n日本,3\nРоссия,4\nSudáfrica,5',
      { DE: 1, US: 2, JP: 3, RU: 4, ZA: 5 },
    ],
  };
  for (const [name, [file, values]] of Object.entries(cases))
    it(`are right beside ${name}`, async () => expect((await read(file)).values).to.eql(values));

  it('leave totals and parts out of the scale, and account for them', async () => {
    const { skipped, drawing, rows } = await read(
      'Entity,Code,value\nWorld,OWID_WRL,900\nHigh income,,500\nScotland,GBR,4\nPeru,PER,1\nKenya,KEN,3',
    );
    expect([rows, skipped.map(({ row }) => row)]).to.eql([5, [2, 3, 4]]);
    expect(skipped[2].reason).to.match(/part of the United Kingdom/);
    expect(drawing.scales.color.ticks.at(-1)).to.include({ value: 3, place: 1 });
  });

  it('are not made of US states', async () => {
    for (const file of ['Code,Stores\nCA,40\nDE,2\nGA,11\nTX,31\nNY,25', 'name,value\nGeorgia,1\nTexas,2\nOhio,3'])
      expect(Object.keys((await read(file)).values)).to.include.members(['US-GA', 'US-TX']);
  });

  it('are all 250 known by code, each with a place', async () => {
    const { features } = await read(`iso,value\n${countries.regions.map(({ code }) => `${code},1`).join('\n')}`);
    expect(new Set(features.map(({ place }) => String(place))).size).to.equal(250);
  });

  it('give a territory its state’s colour, unless it has a row', async () => {
    const { fills, dataset } = await draw('country,value\nFrance,1\nRéunion,9');
    const [france, guiana, reunion] = ['FR', 'GF', 'RE'].map((code) =>
      cssOf(fills[dataset.regions.findIndex((each) => each.code === code)]),
    );
    expect(guiana).to.equal(france).and.not.equal(reunion);
  });

  it('get a point each, sized by their value', async () => {
    const { features, columns } = await read('country,People\nKenya,5\nPeru,3', { mark: 'point' });
    expect(columns).to.eql({ place: 'country', size: 'People' });
    expect(features[0]).to.deep.include({ kind: 'point', name: 'Kenya', value: 5 });
    expect(features[0].place[0]).to.be.closeTo(38, 1);
  });

  it('are the ends of arcs, and airports are not taken for them', async () => {
    expect(
      (await read('Origin,Destination,value\nPeru,Kenya,3\nFiji,Peru,4')).features.map(
        ({ kind, value }) => kind + value,
      ),
    ).to.eql(['arc3', 'arc4']);
    const { features } = await read('from,to\nFRA,LIS\nCAN,JFK\nMAD,PER');
    // Frankfurt, Guangzhou and Madrid, and not France or Canada.
    expect(features.map(({ properties }) => Math.round(properties.from_longitude))).to.eql([9, 113, -4]);
  });
});

describe('shapes that simplifying has left with no outline', () => {
  it('do not stand in the way of another with the same id', async () => {
    const shapes = collection(
      { ...feature('Polygon', [box(0, 0, 5, 5)]), id: 7 },
      { type: 'Feature', id: 7, properties: {}, geometry: null },
    );
    expect((await read('id,value\n7,3', { shapes })).drawn).to.equal(1);
  });
});

describe('where', () => {
  const file =
    'Country,Year,Series,Sex,Value\nPeru,2020,People,Both,30\nPeru,2020,People,Men,14\nPeru,2020,Area,Both,1285\nFiji,2020,People,Both,1\nFiji,2020,Area,Both,18';

  it('is asked for by an error that names the column, and its choices', async () => {
    expect(await refusal(file, { where: 'Sex = Both' })).to.match(
      /Peru.*"Series", which has "People", "Area".*where="Series = People"/,
    );
    expect(await refusal(file, { where: 'Series = People' })).to.match(/"Sex"/);
  });

  const kept = {
    'Series = People; Sex = Both': { PE: 30, FJ: 1 },
    ' series=="people";SEX!=men; ': { PE: 30, FJ: 1 },
    'Value > 30': { PE: 1285 },
    'Value ≤ 1': { FJ: 1 },
    'Series = Area; Country = Fiji; Country = Peru': { PE: 1285, FJ: 18 },
  };
  for (const [where, values] of Object.entries(kept))
    it(`keeps the rows of ${where}, and skips none`, async () =>
      expect(await read(file, { where })).to.deep.include({ values, rows: 5, skipped: [] }));

  it('compares dates as dates', async () => {
    const { places } = await read('name,lat,lon,day\nA,1,1,31/01/2020\nB,2,2,01/02/2020', { where: 'day >= 2020-02' });
    expect(places).to.eql([['B', 2, 2]]);
  });

  it('names what it cannot find', async () => {
    expect(await refusal(file, { where: 'Series = Poeple' })).to.match(
      /no "Poeple" under "Series", which has "People", "Area"/,
    );
    expect(await refusal(file, { where: 'Gender = Both' })).to.match(/where names "Gender"/);
    expect(await refusal(file, { where: 'People' })).to.match(/takes a heading/);
  });
});

describe('coordinates', () => {
  const files = {
    'a heading that explains its sign': 'Site,Latitude,Longitude (negative for west)\nMill,-50,-10',
    'degrees south and west': 'Site,Latitude (°S),Longitude (°W)\nMill,50,10',
    'a pair whose heading has the longitude first': 'name,"coordinates (lon, lat)"\nMill,"-10, -50"',
    'a pair under any heading': 'name,Where\nMill,"-50.00, -10.00"',
    exponents: 'name,x_lon,y_lat\nMill,-1.0E+01,-5e1',
    WKT: 'WKT,name\nPOINT Z (-10 -50 3),Mill',
    'GeoJSON in a cell': 'name;Geo Shape\nMill;"{""coordinates"":[-10,-50],""type"":""Point""}"',
    'JSON with objects in its rows': '{"results":[{"name":"Mill","location":{"latitude":-50,"longitude":-10}}]}',
    KML: '<kml xmlns="http://www.opengis.net/kml/2.2"><Placemark><name>Mill</name><Point><coordinates>-10,-50,0</coordinates></Point></Placemark></kml>',
    GPX: '<?xml version="1.0"?>\n<gpx><wpt lat="-50" lon="-10"><name>Mill</name></wpt></gpx>',
    TopoJSON: {
      type: 'Topology',
      links: [],
      objects: { mills: { type: 'Point', coordinates: [-10, -50], properties: { name: 'Mill' } } },
    },
  };
  for (const [name, file] of Object.entries(files))
    it(`are read from ${name}`, async () =>
      expect(await read(file)).to.deep.include({ places: [['Mill', -10, -50]], warning: '' }));

  it('in an array are longitude first, unless the heading says otherwise', async () => {
    const mill = { places: [['Mill', -10, -50]], notes: [] };
    expect(await read([{ name: 'Mill', coordinates: [-10, -50] }])).to.deep.include(mill);
    expect(await read([{ name: 'Mill', place: { coordinates: [-10, -50, 120] } }])).to.deep.include(mill);
    expect(await read([{ name: 'Mill', latlng: [-50, -10] }])).to.deep.include(mill);
    const { places, problems } = await read('name,coordinates\nMill,"[-10, -50]"');
    expect([places, problems.map(({ code }) => code)]).to.eql([mill.places, ['ambiguous-order']]);
  });

  it('need columns in a file with no header', async () => {
    const file = '1\tMill\ta,b,c,d,e\t-50\t-10\n2\tFord\tf,g\t3.5\t4.5';
    expect(await refusal(file)).to.match(/no header.*columns=/);
    expect((await read(file, { columns: 'id,name,others,lat,lon' })).places).to.eql([
      ['Mill', -10, -50],
      ['Ford', 4.5, 3.5],
    ]);
  });

  it('make points beside a country, coloured by value', async () => {
    const file = 'country,latitude,longitude,value\nKenya,0.2,37.9,3\nPeru,-9.2,-75,50';
    expect((await read(file)).features.map(({ kind, name, value }) => [kind, name, value])).to.eql([
      ['point', 'Kenya', 3],
      ['point', 'Peru', 50],
    ]);
    expect((await read(file, { placeBy: 'country' })).features[0].kind).to.equal('country');
  });

  it('at exactly 0, 0 get a note', async () => {
    expect((await read('lat,lon\n0,0\n0,1')).notes.join()).to.match(/1 of its points is at exactly 0, 0/);
  });
});

describe('shapes', () => {
  const district = (id, name, west) => ({
    ...feature('Polygon', [box(west, 0, west + 5, 5)], { NAME: name, pop: 7 }),
    id,
  });
  const shapes = collection(
    district('01001', 'Upper Vale', 0),
    district('01003', 'Saint-Éloi', 10),
    district('01005', 'Marsh', 20),
  );

  for (const [name, file] of Object.entries({
    'codes that have lost their zero': 'fips,rate\n1001,4.5\n1003,6',
    'names in another case': 'District;rate\nUPPER VALE;4,5\nsaint eloi;6',
  }))
    it(`are matched by ${name}`, async () =>
      expect((await read(file, { shapes })).values).to.eql({ 'Upper Vale': 4.5, 'Saint-Éloi': 6 }));

  it('report a row that has none', async () => {
    expect((await read('id,rate\n1001,1\n1003,2\n9,3', { shapes })).skipped).to.eql([
      { row: 4, reason: 'no polygon has "9" as its id' },
    ]);
  });

  it('say what to name where nothing matches', async () => {
    expect(await refusal('area,rate\nx,1', { shapes })).to.match(/place-by.*"NAME".*shapes-by/);
    expect(await refusal('id,rate\n1001,1', { shapes, shapesBy: 'GEOID' })).to.match(/shapes-by names "GEOID"/);
  });
});

describe('lines and polygons', () => {
  it('follow their parallels, and with mark="arc" only a whole line of two positions flies', async () => {
    const { dataset } = await draw(
      collection(
        feature('LineString', [
          [-180, 23.4],
          [0, 23.4],
          [180, 23.4],
        ]),
        feature('LineString', [
          [-180, 0],
          [180, 0],
        ]),
        feature('MultiLineString', [
          [
            [0, -40],
            [60, -40],
          ],
        ]),
        feature('LineString', [
          [170, 5],
          [-170, 5],
          [-160, 5],
        ]),
        feature('LineString', [
          [0, 0],
          [60, 0],
        ]),
      ),
      { mark: 'arc' },
    );
    const latitudes = ({ ends }) =>
      new Set(
        Array.from({ length: ends.length / 3 }, (_, index) => placeOfVector(ends, 3 * index).latitude.toFixed(2)),
      );
    expect(dataset.paths.map((path) => [[...latitudes(path)].join(), path.ends.length / 6])).to.eql([
      ['23.40', 180],
      ['0.00', 180],
      ['-40.00', 30],
      ['5.00', 15],
    ]);
    expect(dataset.links.records).to.have.length(1);
  });

  const boxes = {
    'to the end of the map': [box(-25, 35, 180, 70), [100, 50], [-100, 50]],
    'that is a band': [box(-179.9, -10, 179.9, 10), [0, 0], [0, 20]],
    'across the date line': [box(160, -50, -160, -40), [180, -45], [0, -45]],
  };
  for (const [name, [ring, inside, outside]] of Object.entries(boxes)) {
    it(`fill the inside of a wide box ${name}`, async () => {
      const [shape] = (await draw(feature('Polygon', [ring]))).dataset.regions[0].shapes;
      expect([contains(shape, inside), contains(shape, outside)]).to.eql([true, false]);
    });
  }

  it('fill the inside of a ring that is larger than a hemisphere, and say so', async () => {
    const { drawing, notes } = await read(feature('Polygon', [[-180, -90, 0, 90, 180].map((east) => [east, -20])]));
    expect(contains(drawing.dataset.regions[0].shapes[0], [0, 40])).to.equal(true);
    expect(notes.join()).to.match(/filled to the north/);
  });
});
