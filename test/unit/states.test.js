import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { wholeOutlines } from '../../src/assets/outlines/cut.ts';
import { placeOfVector } from '../../src/core/place.ts';
import { contains } from '../../src/data/geometry/shapes.ts';
import { readOutlines } from '../../src/data/regions/outlines.ts';
import { withStates } from '../../src/data/regions/states/base-outlines.ts';
import { coastsOfStates } from '../../src/data/regions/states/coasts.ts';
import { DIVIDED_COUNTRIES } from '../../src/data/regions/states/files.ts';
import { framedShapesOf, statesOf } from '../../src/data/regions/states/shown.ts';
import { States } from '../../src/data/regions/states/states.ts';
import { layerCandidates } from '../../src/marks/labels.ts';
import { draw, errorOf, read, requested, statesFolder } from './support/layers.js';

/** A table with one column of names under a heading, and a column of values. */
const tableOf = (heading, names) =>
  `${heading};value\n${names
    .split('|')
    .map((name, index) => `${name};${index + 1}\n`)
    .join('')}`;
const codesIn = async (...args) => (await read(...args)).features.map(({ properties }) => properties.code).join(' ');

describe('a column of states', () => {
  const columns = [
    ['State', 'Texas|Georgia|New York|Washington|Washington, D.C.|Puerto Rico', 'US-TX US-GA US-NY US-WA US-DC US-PR'],
    ['state', 'CA|DE|IN|GA', 'US-CA US-DE US-IN US-GA'],
    ['name', 'Calif.|N.Y.|State of Ohio|TEXAS[a]', 'US-CA US-NY US-OH US-TX'],
    ['état', 'Californie|Floride|Caroline du Nord', 'US-CA US-FL US-NC'],
    ['Land', 'Thueringen|Freistaat Sachsen|Bavaria|Bremen|NRW|Hessen (HE)', 'DE-TH DE-SN DE-BY DE-HB DE-NW DE-HE'],
    ['place', 'Thüringen|Sachsen|Hessen', 'DE-TH DE-SN DE-HE'],
    ['地区', '河北省|广东|北京市|新疆维吾尔自治区|山西省|陕西省|台湾省', 'CN-HE CN-GD CN-BJ CN-XJ CN-SX CN-SN CN-TW'],
    ['都道府県', '東京都|京都府|北海道|大阪', 'JP-13 JP-26 JP-01 JP-27'],
    ['UF', 'BA|ES|MG|PE|SP|PA', 'BR-BA BR-ES BR-MG BR-PE BR-SP BR-PA'],
    ['Kanton', 'BE|GE|LU|SO|SG|TG', 'CH-BE CH-GE CH-LU CH-SO CH-SG CH-TG'],
    ['state', 'NSW|VIC|WA|SA|NT', 'AU-NSW AU-VIC AU-WA AU-SA AU-NT'],
    ['iso', 'DE-BY|de-be|AT-9|CH-ZH', 'DE-BY DE-BE AT-9 CH-ZH'],
    ['Région', 'Ile-de-France|Brittany|PACA|Corse|La Réunion', 'FR-IDF FR-BRE FR-PAC FR-20R FR-974'],
    ['Département', 'Haut-Rhin|Seine-et-Marne|Nord', 'FR-68 FR-77 FR-59'],
    ['regione', 'Puglia|Lombardy|P.A. Bolzano|Valle d’Aosta', 'IT-75 IT-25 IT-BZ IT-23'],
    ['CCAA', '01 Andalucía|Madrid, Comunidad de|Rioja, La|Catalunya', 'ES-AN ES-MD ES-RI ES-CT'],
    ['Country', 'England|Scotland|Wales|Northern Ireland', 'GB-ENG GB-SCT GB-WLS GB-NIR'],
    ['Województwo', 'ŚLĄSKIE|woj. mazowieckie|Łódzkie', 'PL-24 PL-14 PL-10'],
    ['Регион', 'г. Москва|Московская область|Алтайский край|Республика Алтай', 'RU-MOW RU-MOS RU-ALT RU-AL'],
    ['oblast', 'Kyiv|Kyiv City|Lviv|Crimea', 'UA-32 UA-30 UA-46 UA-43'],
    ['region', 'Вологодская область|Архангельская область', 'RU-VLG RU-ARK'],
    ['Region', 'Hovedstaden|Midtjylland|Region Syddanmark|Denmark', 'DK-84 DK-82 DK-83'],
    ['kraj', 'Karlovarský kraj|Praha|Zlín', 'CZ-41 CZ-10 CZ-72'],
    ['Entidad', 'México|Ciudad de México|Jalisco', 'MX-MEX MX-CMX MX-JAL'],
  ];
  for (const [heading, names, codes] of columns)
    it(`is known: ${names}`, async () => expect(await codesIn(tableOf(heading, names))).to.equal(codes));

  it('gives features of the kind region, by the table’s own names', async () => {
    const { features, columns, drawing } = await read(tableOf('Land', 'Bayern|Sachsen|HE'));
    expect(features.map(({ kind, name, value }) => [kind, name, value])).to.eql([
      ['region', 'Bayern', 1],
      ['region', 'Sachsen', 2],
      ['region', 'Hessen', 3],
    ]);
    expect([columns.place, drawing.outlineWidths.size]).to.eql(['Land', 16]);
  });

  it('skips a name that the outlines lack, and the country’s total', async () => {
    const { drawn, skipped, problems } = await read(tableOf('Land', 'Bayern|Sachsen|Hessen|Baden|Deutschland'));
    expect([drawn, problems.map(({ code }) => code)]).to.eql([3, ['unknown-place', 'total-row']]);
    expect(skipped[0].reason).to.include('"Baden"').and.include('Germany');
  });

  it('does not count a footnote as a row that could not be placed', async () => {
    const { drawing, skipped } = await read('Land,n\nBayern,1\nHessen,2\nSachsen,3\nQuelle: Destatis,');
    expect([skipped.length, drawing.unplaced]).to.eql([1, 0]);
  });

  it('has several countries’ states beside a column of countries', async () => {
    const file = 'country,region,n\nBelgium,Limburg,1\nBelgium,Namur,2\nNetherlands,Limburg,3\nNetherlands,Utrecht,4';
    expect(await codesIn(file)).to.equal('BE-VLI BE-WNA NL-LI NL-UT');
    expect(await codesIn('Province,Country,Sales\nOntario,Canada,1\nQuébec,Canada,3')).to.equal('CA-ON CA-QC');
    expect(await codesIn('country,state,n\nUS,Ohio,1\nUS,Utah,2\nCanada,Yukon,3')).to.equal('US-OH US-UT CA-YT');
  });

  it('becomes points or bars in the states’ middles', async () => {
    const { features } = await read(tableOf('state', 'Nevada|Kansas'), { mark: 'bar' });
    expect(features.map(({ kind, place }) => [kind, ...place.map(Math.trunc)])).to.eql([
      ['point', -116, 38],
      ['point', -98, 38],
    ]);
  });

  it('of the US needs only their own file', async () => {
    const before = requested.length;
    await draw(tableOf('name', 'Maine|Iowa|Idaho'));
    expect(requested.slice(before).filter((path) => !/^\/(countries|states\/US)\.json/.test(path))).to.eql([]);
  });
});

describe('an ambiguous column', () => {
  it('stays countries', async () => {
    expect(await codesIn(tableOf('name', 'Georgia|Armenia|Luxembourg'))).to.equal('GE AM LU');
    expect(await codesIn(tableOf('country', 'Georgia'))).to.equal('GE');
    expect(await codesIn(tableOf('region', 'DE|BE|LU|FR'))).to.equal('DE BE LU FR');
    expect(await codesIn('country,region,n\nFrance,Europe,1\nSpain,Europe,2\nPeru,Americas,3')).to.equal('FR ES PE');
  });

  it('of codes that are countries and US states says how to choose the states', async () => {
    const file = tableOf('code', 'CA|DE|IN|GA');
    const [{ fix }] = (await read(file)).problems;
    expect([await codesIn(file), await codesIn(file, fix)]).to.eql(['CA DE IN GA', 'US-CA US-DE US-IN US-GA']);
  });

  it('stays towns that have provinces named after them', async () => {
    const { places, problems } = await read('office\nMadrid\nBarcelona\nSevilla');
    expect([places[0].slice(1).map((degrees) => degrees.toFixed(1)), problems]).to.eql([['-3.7', '40.4'], []]);
    const { features } = await read('provincia,lat,long,n\nTorino,45.07,7.68,1\nCuneo,44.39,7.55,2');
    expect(features.map(({ kind }) => kind)).to.eql(['point', 'point']);
  });

  it('of a firm’s own regions is no country’s', async () => {
    expect((await errorOf(tableOf('Region', 'North|East|West|South'))).code).to.be.oneOf(['no-places', 'needs-shapes']);
  });

  it('of letters, of counties or of towns in several countries is not taken for states', async () => {
    expect((await errorOf(tableOf('grade', 'A|B|C|D|E|F|G|H|I|J|K|L'))).code).to.equal('no-places');
    const counties = await errorOf('county,state,n\nTravis,Texas,1\nHarris,Texas,2\nCuyahoga,Ohio,3');
    expect([counties.code, counties.values.column]).to.eql(['needs-shapes', 'county']);
    expect(
      await codesIn('country,Filiale\nGermany,Berlin\nGermany,Hamburg\nSpain,Madrid\nSpain,Sevilla'),
    ).to.not.include('-');
  });

  it('that fits two countries names both', async () => {
    const file = tableOf('Provincia', 'Córdoba|La Rioja');
    const { code, values } = await errorOf(file);
    expect([code, values.countries]).to.eql(['ambiguous-country', ['AR', 'ES']]);
    expect(await codesIn(file, { shapes: 'AR' })).to.equal('AR-X AR-F');
  });
});

describe('shapes with a country’s code', () => {
  it('also reads numbers as codes', async () => {
    expect(await codesIn('dep,n\n01,5\n2A,6\n75,7', { shapes: 'fr' })).to.equal('FR-01 FR-2A FR-75C');
    expect(await codesIn('fips,n\n6,5\n48,6', { shapes: 'USA' })).to.equal('US-CA US-TX');
  });

  it('is refused if it is no country, or does not fit the table', async () => {
    const file = tableOf('state', 'Texas|Ohio');
    const errors = await Promise.all(['QQ', 'MC', 'DE'].map((shapes) => errorOf(file, { shapes })));
    expect(errors.map(({ code }) => code)).to.eql(['needs-shapes', 'needs-shapes', 'no-match']);
  });
});

describe('the outlines of states', () => {
  const datasetOf = async (heading, names) => (await draw(tableOf(heading, names))).dataset;
  const covers = (shapes, position) => shapes.some((shape) => contains(shape, position));

  it('are framed with near islands that have a row, but not with those overseas', async () => {
    const frames = async (heading, names, position) =>
      covers(framedShapesOf(await datasetOf(heading, names)), position);
    const [marseille, reunion, tenerife] = [
      [5.5, 43.5],
      [55.5, -21.1],
      [-16.6, 28.3],
    ];
    expect(await frames('région', 'Bretagne|Normandie|La Réunion', marseille)).to.equal(true);
    expect(await frames('région', 'Bretagne|Normandie|La Réunion', reunion)).to.equal(false);
    const [{ code, values }] = (await read(tableOf('région', 'Bretagne|Normandie|La Réunion'))).problems;
    expect([code, values.names]).to.eql(['outlying-states', ['La Réunion']]);
    expect(await frames('región', 'Galicia|Cataluña|Canarias', tenerife)).to.equal(true);
    expect(await frames('región', 'Galicia|Cataluña|Asturias', tenerife)).to.equal(false);
  });

  it('replace their country in the base map, and leave no gap at its borders', async () => {
    const coarse = readOutlines(wholeOutlines('110m'));
    const fine = withStates(coarse, statesOf(await datasetOf('Land', 'Bayern|Sachsen')));
    const isLand = ({ countries }, position) => countries.some(({ shapes }) => covers(shapes, position));
    // The Jade Bay is land in the coarse outlines.
    expect([coarse, fine].map((outlines) => isLand(outlines, [8.2, 53.46]))).to.eql([true, false]);
    for (let latitude = 48; latitude < 53; latitude += 0.11)
      for (let longitude = 12; longitude < 15.5; longitude += 0.03)
        expect(isLand(fine, [longitude, latitude]), `${longitude} ${latitude}`).to.equal(true);
    expect(fine.borders.length).to.be.below(coarse.borders.length);
  });

  it('have their own coasts, which leave out the borders of states and of the country', async () => {
    const ends = await coastsOfStates([statesOf(await datasetOf('Land', 'Bayern|Sachsen'))], async () => {});
    const places = Array.from({ length: ends.length / 3 }, (_, index) => placeOfVector(ends, 3 * index));
    expect(places.filter(({ latitude }) => latitude > 53).length).to.be.above(500);
    // Between the northern plain and the lakes by the Alps, Germany has only borders.
    expect(places.filter(({ latitude }) => latitude > 48.2 && latitude < 52.4)).to.eql([]);
  });

  it('leave out the Great Lakes', async () => {
    const shapes = framedShapesOf(await datasetOf('state', 'Michigan|Ohio'));
    expect(
      [
        [-87, 43.5],
        [-85, 43.5],
      ].map((position) => covers(shapes, position)),
    ).to.eql([false, true]);
  });

  it('each have a shape, and are found by their own code', () => {
    expect(readdirSync(statesFolder).filter((name) => !name.startsWith('index'))).to.have.length(
      DIVIDED_COUNTRIES.length,
    );
    const lost = DIVIDED_COUNTRIES.flatMap((country) =>
      new States(country, JSON.parse(readFileSync(join(statesFolder, `${country}.json`)))).levels.flatMap((level) =>
        level.entries.flatMap(({ code, name, polygons }, index) =>
          polygons.length > 0 && (!code || `${level.find(code)}` === `${index}`) ? [] : `${country} ${code} ${name}`,
        ),
      ),
    );
    expect(lost).to.eql([]);
  });
});

describe('the labels of states', () => {
  it('keep clear of a small state, which gets its own at the same zoom as the others', async () => {
    const drawing = await draw(tableOf('Land', 'Berlin|Brandenburg|Sachsen|Hessen|Bayern'));
    const candidates = layerCandidates(drawing, 'de');
    const [berlin, ...others] = candidates.filter(({ isKeptClear }) => isKeptClear);
    expect([berlin.text(), others]).to.eql(['Berlin', []]);
    expect(berlin.from).to.be.below(2 * candidates.find(({ text }) => text() === 'Brandenburg').from);
  });
});
