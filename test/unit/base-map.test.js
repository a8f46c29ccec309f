import { describe, it } from 'node:test';
import { expect } from 'chai';
import { wholeOutlines } from '../../src/assets/outlines/cut.ts';
import { packLine } from '../../src/assets/outlines/pack-line.ts';
import { placeOfVector } from '../../src/core/place.ts';
import { piecesOfGraticule } from '../../src/data/geometry/graticule.ts';
import { coastsOf } from '../../src/data/regions/coasts.ts';
import { readOutlines } from '../../src/data/regions/outlines.ts';
import { flatMapOf } from '../../src/geo/flat/index.ts';
import { globe } from '../../src/geo/globe.ts';
import { project, viewportOf } from '../../src/geo/viewport.ts';
import { graticuleOf } from '../../src/model/layers/graticule.ts';
import { readValue, settingsOf } from '../../src/spec/complete.ts';
import { hasData, showsCountries } from '../../src/spec/settings.ts';
import { box, pause } from './support/layers.js';

/** Each piece as its two places. */
const placesOf = (ends) =>
  Array.from({ length: ends.length / 6 }, (_, piece) => [0, 3].map((end) => placeOfVector(ends, 6 * piece + end)));
const isNear = (a, b) => Math.abs(a - b) < 1e-4;

describe('a graticule', () => {
  const viewOf = (camera, { side = 600, projection = globe } = {}) =>
    viewportOf(
      settingsOf({ fit: 'globe' }),
      { latitude: 0, longitude: 0, zoom: 1, ...camera },
      { width: side, height: side, pixelRatio: 1 },
      projection,
    );
  const piecesIn = (wanted, view) => placesOf(piecesOfGraticule(graticuleOf(wanted, view)));

  it('is a boolean or an angle', () => {
    const texts = ['', 'true', 'off', '0', '1', ' 10° ', '2,5', '30 degrees', '500', '-5', '10 km'];
    expect(texts.map((text) => readValue('graticule', text))).to.eql([
      true,
      true,
      false,
      false,
      1,
      10,
      2.5,
      30,
      90,
      undefined,
      undefined,
    ]);
  });

  it('needs no outlines, as coasts do', () => {
    const needsOf = (given) => [hasData, showsCountries].map((needs) => needs(settingsOf(given)));
    expect(needsOf({ graticule: true })).to.eql([true, false]);
    expect(needsOf({ coastColor: '#000' })).to.eql([true, true]);
  });

  it('chooses its step by the view, and thins out an author’s lines that would merge', () => {
    const stepOf = (wanted, zoom, side) => graticuleOf(wanted, viewOf({ zoom }, { side })).step;
    expect([stepOf(true, 1, 100), stepOf(true, 1), stepOf(true, 20), stepOf(true, 1000)]).to.eql([30, 15, 1, 0.02]);
    expect([stepOf(10, 1), stepOf(10, 1000), stepOf(0.1, 1), stepOf(0.1, 100)]).to.eql([10, 10, 1, 0.1]);
  });

  it('lets four meridians reach a pole that is a point, and all of them one that is a line', () => {
    const countAtPole = (view) => piecesIn(10, view).filter(([, to]) => isNear(to.latitude, 90)).length;
    expect(countAtPole(viewOf({}))).to.equal(4);
    expect(countAtPole(viewOf({}, { projection: flatMapOf('azimuthal') }))).to.equal(4);
    expect(countAtPole(viewOf({}, { projection: flatMapOf('equal-earth') }))).to.equal(36);
  });

  it('stays within a quarter of a pixel of its parallels in a close view, with few pieces', () => {
    for (const latitude of [0, 60, 89.9])
      for (const zoom of [3, 50, 2000]) {
        const view = viewOf({ latitude, longitude: 179.99, zoom });
        const pieces = piecesIn(true, view);
        expect(pieces.length).to.be.within(20, 20_000);
        const parallels = pieces.filter(([from, to]) => isNear(from.latitude, to.latitude));
        expect(parallels.length).to.be.above(0);
        for (const [from, to] of parallels.filter((_, index) => index % 7 === 0)) {
          const longitude = from.longitude + ((to.longitude - from.longitude + 360) % 360) / 2;
          const [a, b, middle] = [from, to, { ...from, longitude }].map((place) => project(view, place));
          expect(Math.hypot((a.x + b.x) / 2 - middle.x, (a.y + b.y) / 2 - middle.y)).to.be.below(0.25);
        }
      }
  });
});

describe('coasts', () => {
  async function lengthOf(polygons, cutAt) {
    const countries = polygons.map((rings) => ['', '', rings.map(packLine)]);
    const ends = await coastsOf(readOutlines({ grid: 1, cutAt, countries, borders: [] }), pause);
    const lengths = placesOf(ends).map(([a, b]) => Math.hypot(a.latitude - b.latitude, a.longitude - b.longitude));
    return Math.round(lengths.reduce((sum, length) => sum + length));
  }

  it('leave out a border, even where one country has two neighbours along one edge', async () => {
    expect(await lengthOf([[box(0, 0, 10, 10)], [box(10, 0, 20, 4)], [box(10, 4, 20, 8)]])).to.equal(60);
  });

  it('include the shore of a lake, and not the edge of an enclave or of a cell', async () => {
    const withHole = [box(0, 0, 10, 10), box(2, 2, 4, 4)];
    expect(await lengthOf([withHole])).to.equal(48);
    expect(await lengthOf([withHole, [box(2, 2, 4, 4)]])).to.equal(40);
    expect(await lengthOf([withHole], 15)).to.equal(28);
  });

  it('have no seam at the date line or under Antarctica', async () => {
    for (const scale of ['110m', '50m']) {
      const pieces = placesOf(await coastsOf(readOutlines(wholeOutlines(scale)), pause));
      expect(pieces.length).to.be.above(4000);
      const isSeam = (ends) =>
        ends.every(({ longitude }) => isNear(Math.abs(longitude), 180)) || ends.some(({ latitude }) => latitude < -86);
      expect(pieces.filter(isSeam), scale).to.eql([]);
    }
  });
});
