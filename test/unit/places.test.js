import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { circleAround, framingOf, zoomForSpan } from '../../src/geo/framing.ts';
import { isInBox, project, unproject, viewportOf } from '../../src/geo/viewport.ts';
import { BESIDE, LabelPlacer } from '../../src/core/label-placer.ts';
import { direction } from '../../src/core/math.ts';
import { doubtOf } from '../../src/data/places/doubts.ts';
import { readValue, settingsOf } from '../../src/spec/complete.ts';
import { gazetteerOf, read, refusal } from './support/layers.js';

const earth = gazetteerOf();
const best = async (name, gazetteer = earth) => {
  const [match] = await gazetteer.find(name);
  return (
    match && [match.kind, match.country, Math.round(match.latitude) + 0, Math.round(match.longitude) + 0].join(' ')
  );
};

describe('a name', () => {
  const cases = {
    'town PT 39 -9': ['Lisbon', ' LISBOA ', 'lisbonne', 'Лиссабон', 'Lisbon, Portugal', 'Lisbon (PT)'],
    'town DE 51 7': ['Cologne', 'Köln', 'koln', 'Koeln', 'Кёльн', 'Köln, Deutschland'],
    'town IT 46 10': ['Cologne, Italy'],
    'town FR 49 2': ['Paris', 'Paris, Île-de-France'],
    'town US 34 -96': ['Paris, US', 'Paris, Texas', 'paris,tx', 'Paris, TX, USA'],
    'town US 40 -90': ['Springfield, IL'],
    'town CA 43 -81': ['London, ON', 'London, Ontario'],
    'town US 39 -77': ['Washington', 'Washington, D.C.', 'Washington DC'],
    'town US 41 -74': ['New York', 'NYC', 'New York, NY'],
    'town US 39 -90': ['St. Louis', 'Saint Louis, MO'],
    'town US 30 -98': ['Austin TX'],
    'town IE 53 -9': ['Galway'],
    'town GB 55 -2': ['Newcastle, UK'],
    'town PR 18 -66': ['San Juan, USA'],
    'town DE 50 9': ['Frankfurt', 'Frankfurt/Main'],
    'country GB 54 -2': ['uk', 'Uk', 'UK'],
    'region US 37 -79': ['Virginia', 'Virginia, US'],
    'region US 47 -121': ['Washington State', 'Washington region, US'],
    'town PL 52 19': ['Łódź', 'Lodz'],
    'town NO 70 19': ['Tromsø', 'Tromso'],
    'town JP 36 140': ['東京', 'Tokio'],
    'town PK 34 73': ['Islamabad'],
    'town ES 42 -1': ['Zaragoza'],
    'town ES 37 -4': ['Granada'],
    'airport GB 51 0': ['LHR'],
    'airport US 40 -75': ['PHL airport'],
    'country JP 37 138': ['Japan', 'japon', 'JP', 'JPN'],
    'country KR 36 128': ['Korea, South'],
    'country GE 42 44': ['Georgia'],
    'region US 33 -83': ['Georgia, US'],
    'region US 37 -120': ['California'],
    'coordinates  39 -9': ['38.7, -9.1', '38°42′N 9°08′W'],
  };
  for (const [place, names] of Object.entries(cases))
    it(`is the ${place} as ${names.join('; ')}`, async () => {
      for (const name of names) expect(await best(name), name).to.equal(place);
    });

  it('is nothing where it is not known, or not there', async () => {
    for (const name of [
      '',
      'Atlantiss',
      'Lisbon, Peru',
      'Paris, Nowhere',
      '95, 10',
      '__proto__',
      'constructor',
      '12',
      'x'.repeat(9999),
    ])
      expect(await earth.find(name), name).to.eql([]);
  });

  it('is in doubt where the next is over a tenth as large', async () => {
    const doubt = async (name) => doubtOf(name, await earth.find(name));
    expect(await doubt('Springfield')).to.equal(
      '"Springfield" is taken for Springfield, Missouri, US, and could be Springfield, Massachusetts, US',
    );
    expect(await doubt('Georgia')).to.match(/could be Georgia region, US/);
    expect(await doubt('Salem, IN')).to.match(/Tamil Nadu, IN, and could be Salem, Indiana, US/);
    expect(await doubt('America')).to.match(/the village of America/);
    for (const name of ['Paris', 'Lisbon', 'Springfield, IL', 'Japan', 'Singapore', 'San Francisco'])
      expect(await doubt(name), name).to.equal(undefined);
  });

  it('is a feature on another world', async () => {
    const [moon, mars] = ['luna', 'mars'].map((body) => gazetteerOf(body));
    for (const name of ['Tycho', 'tycho crater']) expect(await best(name, moon)).to.equal('crater  -43 -11');
    for (const name of ['Mare Imbrium', 'Imbrium', 'Sea of Rains'])
      expect(await best(name, moon)).to.equal('mare  35 -15');
    expect([await best('Olympus Mons', mars), await best('Lisbon', moon)]).to.eql(['mons  19 -134', undefined]);
  });
});

describe('a table of names', () => {
  const roughly = ({ places }) => places.map(([name, ...degrees]) => [name, ...degrees.map(Math.round)].join(' '));

  it('needs no coordinates, and accounts for what is unknown or in doubt', async () => {
    const table = await read('City;Visitors\nLisbon;3\nCologne;4\nAtlantiss;5\nSpringfield;6\nTotal;18', {
      sizeBy: 'visitors',
    });
    expect(roughly(table)).to.eql(['Lisbon -9 39', 'Cologne 7 51', 'Springfield -93 37']);
    expect(table.columns).to.eql({ place: 'City', name: 'City', size: 'Visitors' });
    expect(table.skipped.map(({ row }) => row)).to.eql([4, 6]);
    expect(table.warning).to.match(/"Atlantiss" is no known.*"Springfield" is taken for Springfield, Missouri/);
  });

  it('is narrowed by its countries and states, and leaves out a town that is not there', async () => {
    const table = await read(
      'town,state,country\nParis,Texas,US\nParis,,France\nPortland,ME,US\nLisbon,Peru,Peru\nSingapore,,Singapore\nBoise,VT,US',
    );
    expect(roughly(table)).to.eql(['Paris -96 34', 'Paris 2 49', 'Portland -70 44', 'Singapore 104 1']);
    expect([table.skipped.map(({ row }) => row), table.notes]).to.eql([[5, 7], []]);
  });

  it('reads a state’s code as a state, and passes over a region in another language', async () => {
    expect(roughly(await read('city,state\nSalem,IN\nWindsor,CA'))).to.eql(['Salem -86 39', 'Windsor -123 39']);
    expect((await read('Stadt,Bundesland\nBerlin,Berlin\nHamburg,Hamburg\nMünchen,Bayern')).drawn).to.equal(3);
  });

  it('says so where a town has the name of a country or a state', async () => {
    const { warning } = await read('city\nLisbon\nOslo\nLima\nJamaica\nCalifornia');
    expect(warning).to.match(
      /"Jamaica" is taken for Jamaica, New York, US, and could be Jamaica;.*could be California/,
    );
  });

  it('is still one of countries where those are what it has', async () => {
    const tables = [
      'Ort,Wert\nFrankreich,1\nChina,2\nPeru,3',
      'country,city,value\nFrance,Paris,1\nChina,,2\nPeru,,3',
      'country,feature,value\nFrance,Energy,1\nChina,Energy,2\nPeru,Energy,3',
      'code,town,value\nFRA,n/a,1\nCHN,n/a,2\nPER,n/a,3',
    ];
    for (const text of tables) expect((await read(text)).values, text).to.eql({ FR: 1, CN: 2, PE: 3 });
  });

  it('takes no notice of regions that are the author’s own', async () => {
    expect(roughly(await read('office,region\nLisbon,EMEA\nTokyo,APAC'))).to.eql(['Lisbon -9 39', 'Tokyo 140 36']);
  });

  it('has arcs between towns and between airports', async () => {
    const endsOf = async (text) =>
      (await read(text)).features.map(({ properties: p }) => [p.from_longitude, p.to_longitude].map(Math.round).join());
    expect(await endsOf('from,to\nLisbon,Tokyo\n"Paris, TX",Peru')).to.eql(['-9,140', '-96,-74']);
    expect(await endsOf('from,to\nCAN,DEU\nBRA,JPN\nROW,DEU')).to.eql(['-99,10', '-53,138']);
    expect(await endsOf('from,to\nSingapore,Hong Kong\nLondon,Singapore')).to.eql(['104,114', '0,104']);
    expect((await read('from,to\nPHL,AUS')).warning).to.match(/read as countries.*from_airport/);
    expect(await endsOf('from_airport,to_airport\nPHL,AUS\nDRO,PHL')).to.eql(['-75,-98']);
    expect(await endsOf('origin,dest\nFRA,JFK\nPER,HND')).to.eql(['9,-74', '116,140']);
  });

  it('has a series of years, and craters on the Moon', async () => {
    expect((await read('city,year,value\nLima,2020,1\nOslo,2020,2\nLima,2021,3\nOslo,2021,4')).values).to.eql({
      Lima: 3,
      Oslo: 4,
    });
    expect(roughly(await read('name,value\nTycho,1\nPlato,2', { body: 'luna' }))).to.eql([
      'Tycho -11 -43',
      'Plato -9 52',
    ]);
  });

  it('is not guessed from words that only happen to be towns', async () => {
    expect(await refusal('name,age\nFlorence,31\nBartholomew Q,40\nXimena R,22')).to.match(/no column of coordinates/);
    expect(await refusal('city,lat\nLisbon,38')).to.match(/no longitude column/);
    expect((await read('place,value\nTexas,1\nOhio,2\nUtah,3')).values).to.have.keys('US-TX', 'US-OH', 'US-UT');
  });
});

describe('a span', () => {
  const box = { width: 600, height: 300, pixelRatio: 1 };
  const viewportAt = (camera, given = {}) => viewportOf(settingsOf(given), camera, box);
  const start = viewportAt({ latitude: 0, longitude: 0, zoom: 1 });
  const vectorsOf = (places) => places.flatMap(({ longitude, latitude }) => direction(longitude, latitude));

  it('is read as people write it', () => {
    const texts = ['3000 km', '3,000km', '3 000 KM', '3000', '2,5 km', '100 mi', 'Fit', '-5', '0', 'far'];
    expect(texts.map((text) => readValue('span', text))).to.eql([
      3000,
      3000,
      3000,
      3000,
      2.5,
      160.9344,
      'fit',
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('is the ground across the shorter side', () => {
    const viewport = viewportAt({ latitude: 0, longitude: 0, zoom: zoomForSpan(start, 4) });
    expect(unproject(viewport, { x: 300, y: 0 }).latitude).to.be.closeTo(2, 0.001);
  });

  it('fits any places that lie together, and fills the box, also at the date line and the poles', () => {
    const degrees = (most) => fc.integer({ min: -10 * most, max: 10 * most }).map((tenths) => tenths / 10);
    const offsets = fc.uniqueArray(fc.tuple(degrees(20), degrees(20)), {
      minLength: 2,
      maxLength: 8,
      selector: String,
    });
    const middles = fc.tuple(fc.oneof(degrees(90), fc.constantFrom(90, -90)), fc.oneof(degrees(180), fc.constant(180)));
    const property = fc.property(middles, offsets, degrees(40), ([latitude, longitude], all, tilt) => {
      const around = viewportAt({ latitude, longitude, zoom: 1 });
      const places = all.map(([x, y]) => unproject(around, { x: 300 + 2 * x, y: 150 + 2 * y }));
      const { place, zoom } = framingOf(vectorsOf(places), { ...start, tilt });
      const viewport = viewportAt({ ...place, zoom }, { tilt });
      const points = places.map((each) => project(viewport, each));
      expect(points.every((point) => point.visible && isInBox(box, point))).to.equal(true);
      expect(Math.max(...points.flatMap(({ x, y }) => [Math.abs(x / 300 - 1), Math.abs(y / 150 - 1)]))).to.be.above(
        0.8,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('shows the whole globe, from the fuller side, where no view has them all', () => {
    const places = [0, 5, 10, -5, 120, -120]
      .map((longitude) => ({ latitude: longitude / 30, longitude }))
      .concat({ latitude: -60, longitude: 180 }, { latitude: 60, longitude: 180 });
    const { place, zoom } = framingOf(vectorsOf(places), start);
    expect([Math.abs(place.longitude) < 15, zoom, circleAround(vectorsOf(places)).radius]).to.eql([true, 1, 180]);
  });
});

describe('labels', () => {
  const box = { width: 300, height: 200 };

  it('never cover each other or leave the box, and the first always has a place', () => {
    const label = fc.record({
      x: fc.nat(300),
      y: fc.nat(200),
      width: fc.integer({ min: 10, max: 90 }),
      height: fc.constant(14),
    });
    const property = fc.property(fc.array(label, { minLength: 1, maxLength: 80 }), (labels) => {
      const placer = new LabelPlacer(box);
      const rects = labels.map((each) => placer.place({ ...each }, each, 6, BESIDE));
      expect(rects[0]).not.to.equal(undefined);
      rects.filter(Boolean).forEach((a, index, all) => {
        expect(Math.min(a.left, a.top, 300 - a.left - a.width, 200 - a.top - a.height)).to.be.at.least(0);
        for (const b of all.slice(0, index))
          expect(
            Math.max(a.left - b.left - b.width, b.left - a.left - a.width, a.top - b.top - 14, b.top - a.top - 14),
          ).to.be.at.least(0);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('keep their side while a neighbour trembles at their edge', () => {
    const label = { width: 40, height: 14 };
    const sides = [147, 145, 147, 145, 148].map((left) => {
      new LabelPlacer(box, [{ left, top: 90, width: 30, height: 20 }]).place(label, { x: 100, y: 100 }, 6, BESIDE);
      return label.side;
    });
    expect(new Set(sides).size).to.equal(1);
  });
});
