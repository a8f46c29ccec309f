import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readDegrees } from '../../src/core/degrees.ts';
import { suggestionsFor } from '../../src/data/places/suggestions.ts';
import { box, codesOf, collection, countries, errorOf, feature, gazetteerOf, read } from './support/layers.js';

const longitudesIn = ({ places }) => places.map(([, longitude]) => Math.round(longitude) + 0);

describe('a town', () => {
  const cases = {
    'a state as newspapers write it': ['City,State\nNaples,Fla.\nAthens,Ga.\nDublin,Calif.', [-82, -83, -122]],
    'the same after a comma': [
      'city\n"Tampa, Fla."\n"Reno, Nev."\n"Albany, N.Y."\n"London, Ont."',
      [-82, -120, -74, -81],
    ],
    'a state under any heading': ['City,Where\nParis,TX\nNaples,FL\nDenver,CO', [-96, -82, -105]],
    'a country under any heading': ['City,Market\nValencia,Venezuela\nLondon,Canada', [-68, -81]],
    'the columns of a shop’s orders': [
      'Billing Country,Shipping City,Shipping Province,Shipping Country\nFR,Paris,TX,US\nGB,London,ON,CA',
      [-96, -81],
    ],
    'a state in its own language': ['Stadt,Land\nFrankfurt,Brandenburg\nMünchen,Bayern\nFrankfurt,Hessen', [15, 12, 9]],
    'a county': ['Town,County\nNewport,Isle of Wight\nNewport,Shropshire\nAshford,Kent', [-1, -2, 1]],
    'ISO codes': ['city,area\nPortland,US-ME\nPortland,US-OR', [-70, -123]],
    'states and countries in one column': [
      'city,in\nParis,Texas\nParis,France\nNaples,Florida\nNaples,Italy',
      [-96, 2, -82, 14],
    ],
  };
  for (const [name, [file, longitudes]] of Object.entries(cases))
    it(`is narrowed by ${name}`, async () => {
      const report = await read(file);
      expect([longitudesIn(report), report.problems]).to.eql([longitudes, []]);
    });

  it('is in the country of the rest of its column, with a note', async () => {
    const report = await read('Ville\nLyon\nVienne\nGrenoble\nAnnecy');
    expect([longitudesIn(report), codesOf(report)]).to.eql([[5, 5, 6, 6], ['ambiguous-place']]);
  });

  it('stays abroad if its namesake at home is far smaller than the other towns', async () => {
    const report = await read('City\nNew York\nChicago\nLos Angeles\nLondon');
    expect(longitudesIn(report)).to.eql([-74, -88, -118, 0]);
    expect(report.notes.join()).to.match(/"London" is taken for London, England, GB, and could be London, \w+, US/);
  });

  it('is skipped where its state is not understood and could change the answer', async () => {
    const report = await read('City,State\nNaples,Flo.\nDenver,Colo.\nAustin,Texas\nTokyo,TX');
    expect([longitudesIn(report), report.skipped.map(({ row }) => row)]).to.eql([
      [-105, -98],
      [2, 5],
    ]);
    expect(await errorOf('City,State\nNaples,Sunshine')).to.include({ code: 'nothing-drawn' });
  });

  it('is placed beside a region of the author’s own, which is reported', async () => {
    const { drawn, problems } = await read('office,region\nLisbon,EMEA\nTokyo,APAC');
    expect([drawn, problems.map(({ code, values }) => [code, values.column])]).to.eql([
      2,
      [['unused-region', 'region']],
    ]);
  });

  it('is not taken for a country where few of its column’s names are known', async () => {
    const file = 'metro,st\nColumbia,S.C.\nReno,Nev.\nAlpha-Beta,Ohio\nGamma-Delta,Ohio\nZeta-Eta,Ohio';
    expect(longitudesIn(await read(file, { placeBy: 'metro' }))).to.eql([-81, -120]);
  });

  it('is taken from the first of two columns, which is reported', async () => {
    expect(codesOf(await read('Billing City,Shipping City\nLisbon,Tokyo'))).to.eql(['several-places']);
  });
});

describe('a name', () => {
  const earth = gazetteerOf();
  const best = {
    Bali: 'region ID',
    Bayern: 'region DE',
    Newcastle: 'town GB',
    Valencia: 'town ES',
    Birmingham: 'town GB',
    'São Paulo': 'town BR',
    'Paris France': 'town FR',
    'Paris Texas': 'town US',
    'Paris Texas USA': 'town US',
    'Perth United Kingdom': 'town GB',
  };
  for (const [name, place] of Object.entries(best))
    it(`is the best known: ${name}`, async () => {
      const [{ kind, country }] = await earth.find(name);
      expect(`${kind} ${country}`).to.equal(place);
    });

  it('that is unknown has near matches', async () => {
    expect((await suggestionsFor('Amsterdm', earth))[0]).to.equal('Amsterdam');
    expect((await suggestionsFor('Swizerland', earth))[0]).to.equal('Switzerland');
    expect((await suggestionsFor('Lisbon, Peru', earth))[0]).to.equal('Lisbon, PT');
    expect((await suggestionsFor('Coper', gazetteerOf('luna')))[0]).to.equal('Copernicus');
    expect(await suggestionsFor('Qqqqqqq', earth)).to.eql([]);
  });
});

describe('a country', () => {
  it('is known by its formal and former names, and as an island', async () => {
    const names = {
      CZ: 'République tchèque',
      CD: 'République démocratique du Congo',
      MU: 'Maurice (Île)',
      RE: 'Réunion (Île de la)',
      IM: 'Man (Île)',
      BB: 'Barbade (La)',
      FO: 'Faroe (Îles)',
      PE: 'Peru – Republic of Peru',
      TD: 'Chad – Republic of Chad[a]',
      IT: 'Italy – Italian Republic',
    };
    const { values, problems } = await read(
      `Names,value\n${Object.values(names)
        .map((name) => `${name},1`)
        .join('\n')}`,
    );
    expect([Object.keys(values), problems]).to.eql([Object.keys(names), []]);
  });

  it('of a short name is the one that the column has no other row for', async () => {
    expect((await read('Pays,n\nGuyane,1\nPérou,2')).values).to.eql({ GF: 1, PE: 2 });
    const report = await read('Pays,n\nGuyane,1\nGuyane française,2');
    expect([report.values, codesOf(report)]).to.eql([{ GY: 1, GF: 2 }, ['ambiguous-place']]);
  });

  it('is not a part of itself', () => {
    for (const name of [
      'Russia – Tatarstan Republic',
      'China (without Taiwan)',
      'Jersey (Long Island)',
      'Rhode Island',
    ])
      expect(countries.indexOf(name), name).to.equal(undefined);
  });

  it('lends its value only to territories that are legally part of it', () => {
    const parts = countries.regions.filter(({ parent }) => parent).map(({ code, parent }) => `${code} ${parent}`);
    expect(parts.sort()).to.eql(['AX FI', 'BQ NL', 'GF FR', 'GP FR', 'MQ FR', 'RE FR', 'SJ NO', 'YT FR']);
  });
});

describe('coordinates', () => {
  it('end in seconds, and not in South, after d and m', () => {
    const latitudes = ['38d43m30s', '38D43M30S', '38d43m30S', '38d43m30sS'].map((text) =>
      readDegrees(text, 'latitude'),
    );
    expect(latitudes).to.eql([38.725, 38.725, -38.725, -38.725]);
  });

  it('are not read from counts whose headings resemble theirs', async () => {
    const file = 'country,count_null_latitude,count_null_longitude,value\nPeru,3,3,12\nChad,1,1,7';
    expect((await read(file)).values).to.eql({ PE: 12, TD: 7 });
  });

  it('are found inside a row’s objects, and not in a heading that only ends like theirs', async () => {
    expect((await read([{ location: { lat: 1.5, lon: 2.5 } }])).places).to.eql([['', 2.5, 1.5]]);
    expect((await read('City,Days long\nLisbon,2.5')).columns.place).to.equal('City');
  });

  it('are taken as a pair, and a second pair is reported', async () => {
    const file = 'pickup_latitude,dropoff_latitude,dropoff_longitude,pickup_longitude\n1.5,2.5,3.5,4.5';
    const report = await read(file);
    expect([report.places, codesOf(report)]).to.eql([[['', 4.5, 1.5]], ['several-places']]);
    expect(await read(file, { latitudeBy: 'dropoff_latitude' })).to.deep.include({
      places: [['', 3.5, 2.5]],
      problems: [],
    });
  });

  it('of a line of two positions run along the ground', async () => {
    const line = feature('LineString', [
      [-123, 49],
      [-95, 49],
    ]);
    expect((await read(line)).features).to.have.nested.deep.property('[0].place', [-109, 49]);
    expect((await read(line, { mark: 'arc' })).features[0].kind).to.equal('arc');
  });
});

describe('shapes', () => {
  it('may cover only a few of a table’s rows', async () => {
    const ids = Array.from({ length: 100 }, (_, index) => 37_001 + index);
    const shapes = collection(
      ...ids.slice(0, 10).map((id, index) => ({ ...feature('Polygon', [box(index, 0, index + 1, 1)]), id })),
    );
    const { drawn, drawing } = await read(`fips,rate\n${ids.map((id) => `${id},2.5`).join('\n')}`, { shapes });
    expect([drawn, drawing.unplaced]).to.eql([10, 90]);
  });
});
