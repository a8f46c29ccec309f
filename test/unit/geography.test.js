import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { expect } from 'chai';
import { doubtOf } from '../../src/data/places/doubts.ts';
import { findWithGeography } from '../../src/data/places/geography.ts';
import { findInLayer } from '../../src/data/places/layer-places.ts';
import { framingOf } from '../../src/geo/framing.ts';
import { isInBox, project, viewportOf } from '../../src/geo/viewport.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { namedWorldOf } from '../../src/spec/named-world.ts';
import { box, collection, draw, feature, gazetteerOf, namesFolder, pause, read } from './support/layers.js';

const earth = gazetteerOf();
const find = (name) => findWithGeography(name, earth);
const summaryOf = (entry) => entry && [entry.kind, entry.name, entry.country].join(' ').trim();

describe('a continent, sea, island, desert or range', () => {
  const cases = {
    'range Alps': ['the Alps', ' ALPS ', 'die Alpen', 'les Alpes', 'Альпы', 'Alps mountains'],
    'range Himalayas': ['Himalaya', 'the Himalayas', 'l’Himalaya'],
    'range Rocky Mountains': ['the Rockies'],
    'range Sierra Nevada ES': ['Sierra Nevada, Spain'],
    'desert Sahara': ['Sahara', 'the Sahara Desert'],
    'desert Gobi Desert': ['Gobi'],
    'sea Mediterranean Sea': ['Mediterranean', 'Mittelmeer', 'Méditerranée', '地中海'],
    'sea Red Sea': ['Red Sea'],
    'ocean Pacific Ocean': ['Pacific', 'the Pacific Ocean'],
    'ocean North Atlantic Ocean': ['North Atlantic'],
    'continent Africa': ['Africa', 'Afrique'],
    'continent Asia': ['Asia'],
    'continent Oceania': ['Oceania'],
    'island Java': ['Java'],
    'island Flores ID': ['Flores (Indonesia)'],
    // These have a sea, an island or a range as a namesake, and are not it.
    'country Australia AU': ['Australia'],
    'country Micronesia FM': ['Micronesia'],
    'region Sicily IT': ['Sicily'],
    'region Atlántico CO': ['Atlántico'],
    'town Santiago CL': ['Santiago'],
    'town Pacific US': ['Pacific, Missouri'],
    'town Sara PH': ['Sara'],
    'town Paris US': ['Paris Texas'],
  };
  for (const [place, names] of Object.entries(cases))
    it(`is the ${place} as ${names.join('; ')}`, async () => {
      for (const name of names) expect(summaryOf((await find(name))[0]), name).to.equal(place);
    });

  it('is nothing in the wrong country, or as an ordinary word', async () => {
    for (const name of ['Alps, Japan', 'Rocky', 'World', '']) expect(await find(name), name).to.eql([]);
  });

  it('is in doubt only beside another of its name', async () => {
    for (const name of ['Red Sea', 'Asia', 'Sicily']) expect(doubtOf(name, await find(name))).to.equal(undefined);
    expect(doubtOf('Sierra Nevada', await find('Sierra Nevada'))).to.match(/Sierra Nevada, US.*Sierra Nevada, ES/);
  });

  it('fits the box, also across the date line', async () => {
    const [settings, size] = [settingsOf({ preset: 'atlas' }), { width: 600, height: 400, pixelRatio: 1 }];
    for (const [name, leastZoom, ...places] of [
      ['Alps', 8, [44.2, 7.3], [47.6, 15.5]],
      ['Bering Sea', 3, [57, 164], [58, -163]],
      ['Europe', 1.5, [65, -20], [35.2, 25], [71, 26]],
    ]) {
      const [{ ground }] = await find(name);
      const { place, zoom } = framingOf(ground, viewportOf(settings, { latitude: 0, longitude: 0, zoom: 1 }, size));
      const view = viewportOf(settings, { ...place, zoom }, size);
      expect(zoom, name).to.be.above(leastZoom);
      for (const [latitude, longitude] of places)
        expect(isInBox(view, project(view, { latitude, longitude })), name).to.equal(true);
    }
  });

  it('takes at most 40,000 gzipped bytes', async () => {
    for (const name of ['the Alps', 'Pacific Ocean', 'Gulf of Mexico', 'Asia']) {
      const opened = [];
      await findWithGeography(name, gazetteerOf('earth', opened));
      const sizes = opened.map((file) => gzipSync(readFileSync(`${namesFolder}/${file}`)).length);
      expect(
        sizes.reduce((sum, size) => sum + size),
        name,
      ).to.be.below(40_000);
    }
  });

  it('is no place in a table', async () => {
    expect(await earth.find('Africa')).to.eql([]);
    const { skipped } = await read('country,value\nPeru,1\nChad,2\nNepal,3\nAfrica,5\nWorld,9');
    expect(skipped.map(({ row }) => row)).to.eql([5, 6]);
  });
});

describe('a feature of a layer', () => {
  const found = async (name, content, given) => findInLayer(name, await draw(content, given), pause);

  it('is found as people type its name, at any time', async () => {
    const table = 'name,lat,lon,date\nHead Office,10,20,2020-01-01\nDépôt,-5,179,2021-01-01\nDépôt,-6,-179,2022-01-01';
    expect(await found('the head office', table)).to.include({ name: 'Head Office', kind: 'point', latitude: 10 });
    const depot = await found('depot', table, { at: '2020' });
    expect([depot.latitude, depot.ground.length]).to.eql([-5, 6]);
    for (const name of ['Head', '', '!']) expect(await found(name, table)).to.equal(undefined);
  });

  it('may be a polygon or a line', async () => {
    const file = collection(
      feature('Polygon', [box(10, 10, 14, 12)], { name: 'Mirkwood' }),
      feature(
        'LineString',
        [
          [0, 0],
          [10, 0],
          [20, 0],
        ],
        { name: 'East Road' },
      ),
    );
    expect(await found('Mirkwood', file)).to.include({ kind: 'polygon', latitude: 11, longitude: 12 });
    const road = await found('East Road', file);
    expect([road.kind, Math.abs(road.longitude - 10) < 2.1]).to.eql(['path', true]);
  });

  it('leaves countries to the gazetteer', async () => {
    expect(await found('Peru', 'country,value\nPeru,1\nChad,2')).to.equal(undefined);
  });
});

describe('the built-in names', () => {
  it('are the Earth’s for a map that may be the Earth, and nobody’s for an invented world', () => {
    const worldOf = (given) => namedWorldOf(settingsOf(given));
    const earths = [{ preset: 'earth' }, { preset: 'dots' }, { texture: 'my-earth.jpg' }, { tiles: 'map.pmtiles' }];
    expect(earths.map(worldOf)).to.eql(['earth', 'earth', 'earth', 'earth']);
    expect(worldOf({ preset: 'mars', texture: 'sharper.jpg' })).to.equal('mars');
    for (const preset of [undefined, 'lava', 'ocean', 'star', 'jupiter', 'venus'])
      expect(worldOf({ preset }), preset).to.equal(undefined);
  });
});
