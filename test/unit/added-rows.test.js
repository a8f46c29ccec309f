import { describe, it } from 'node:test';
import { expect } from 'chai';

import { rowOf } from '../../src/data/feature.ts';
import { reportOf } from '../../src/data/report.ts';
import { expiryOf, withArrivals } from '../../src/model/layers/added-rows.ts';
import { LayerLoader } from '../../src/model/layers/layer-loader.ts';
import { requestFor, settle } from './support/layers.js';

const rowAt = (index) => ({
  lat: (index % 170) - 85,
  lon: (index % 359) - 179.5,
  value: index % 50,
  kind: ['a', 'a', 'b'][index % 3],
  time: new Date(1.7e12 + 1000 * index).toISOString(),
  radius: null,
});
const rowsBetween = (from, to) => Array.from({ length: to - from }, (_, index) => rowAt(from + index));

/** Returns a function that adds rows to a layer, and resolves to its drawing. */
function liveLayer(given) {
  const loader = new LayerLoader({ changed() {}, failed: (error) => expect.fail(error.message) }, () => {});
  let added;
  return async (rows) => {
    added = withArrivals(added, [{ rows, born: 1 }], { expiredAt: 0, where: '' });
    await settle(loader, { ...requestFor(undefined, given), added });
    return loader.drawing;
  };
}

/** Each point's record, place, paint and time, whatever the order in which the points are drawn. */
const pointsOf = ({ points: { records, floats, paints, whens } }) =>
  [...records]
    .map((record, at) => [record, ...floats.subarray(3 * at, 3 * at + 3), paints[at], whens[2 * at]].join())
    .sort()
    .join(' ');

async function expectAsIfReadWhole(drawing, rows, given) {
  const whole = await liveLayer(given)(rows);
  expect(reportOf(drawing)).to.eql(reportOf(whole));
  expect(pointsOf(drawing) === pointsOf(whole)).to.equal(true);
}

describe('rows that are added to many others', () => {
  for (const colorBy of ['value', 'kind']) {
    it(`are the only ones that are read and painted, with colours by ${colorBy}`, async () => {
      const add = liveLayer({ colorBy });
      let looks = 0;
      const rows = rowsBetween(0, 3000);
      Object.defineProperty(rows[1500], 'lat', { enumerable: true, get: () => (looks++, 5) });
      const first = await add(rows);
      looks = 0;
      await add(rowsBetween(3000, 3010));
      const drawing = await add(rowsBetween(3010, 3020));
      expect(looks).to.equal(0);
      expect(drawing.points.parts[0]).to.equal(first.points);
      expect(drawing.points.parts[1].paints).to.have.length(20);
      expect(first.points.paints).to.have.length(3000);
      expect(rowOf({ drawing, record: 3015 }).object).to.eql(rowAt(3015));
      await expectAsIfReadWhole(drawing, [...rows, ...rowsBetween(3000, 3020)], { colorBy });
    });
  }

  const surprises = {
    'a value beyond the scale': [{ value: 500 }],
    'a missing value': [{ value: null }],
    'a new category': [{ kind: 'c' }, { colorBy: 'kind' }],
    'a new key': [{ color: '#00ff00' }, { colorBy: '' }],
    'a value in a column that was empty': [{ radius: 9 }],
    'an earlier time': [{ time: '2001-01-01T00:00:00Z' }],
    'a much later time': [{ time: '2031-01-01T00:00:00Z' }],
    'a place that cannot be read': [{ lat: 'north' }],
    'a second end': [{ to_lat: 1, to_lon: 2 }],
  };
  for (const [name, [fields, given = { colorBy: 'value' }]] of Object.entries(surprises)) {
    it(`give the same picture as a whole reading after ${name}`, async () => {
      const add = liveLayer(given);
      const batches = [rowsBetween(0, 1500), rowsBetween(1500, 1510), [{ ...rowAt(1510), ...fields }], [rowAt(1511)]];
      let drawing;
      for (const batch of batches) drawing = await add(batch);
      await expectAsIfReadWhole(drawing, batches.flat(), given);
    });
  }

  const corrections = {
    'the order of day and month': ['time', (index) => `08/0${1 + (index % 9)}/2024`, '03/25/2024'],
    'the decimal mark': ['value', (index) => `8,${100 + (index % 50)}`, '2,5'],
    'the precision of times': ['time', (index) => `2024-03-0${1 + (index % 9)}`, '2024-03-02T10:30:00Z'],
  };
  for (const [name, [key, cellAt, lastCell]] of Object.entries(corrections)) {
    it(`can correct ${name}`, async () => {
      const add = liveLayer({ colorBy: 'value' });
      const rows = rowsBetween(0, 1400).map((row, index) => ({ ...row, [key]: cellAt(index) }));
      const more = rowsBetween(1400, 1500).map((row) => ({ ...row, [key]: lastCell }));
      await add(rows);
      await expectAsIfReadWhole(await add(more), [...rows, ...more], { colorBy: 'value' });
    });
  }

  const named = {
    towns: [(name) => ({ city: name }), ['Lisbon', 'Porto', 'Springfield', 'Tokyo'], 'Madrid'],
    'arcs between countries': [(name) => ({ from: 'Peru', to: name }), ['Chad', 'France', 'Japan'], 'Allemagne'],
  };
  for (const [kind, [fieldsOf, names, newName]] of Object.entries(named)) {
    it(`are read alone if they name ${kind} that the layer has, and with all the others if not`, async () => {
      const add = liveLayer({ colorBy: 'value' });
      const rows = Array.from({ length: 1510 }, (_, n) => ({ ...fieldsOf(names[n % names.length]), value: n % 50 }));
      const first = await add(rows.slice(0, 1500));
      const known = await add(rows.slice(1500));
      expect(known.dataset.origin).to.equal(first.dataset.origin);
      await expectAsIfReadWhole(known, rows, { colorBy: 'value' });
      const stranger = { ...fieldsOf(newName), value: 1 };
      const other = await add([stranger]);
      expect(other.dataset.origin).not.to.equal(first.dataset.origin);
      expect(reportOf(other).drawn).to.equal(1511);
      await expectAsIfReadWhole(other, [...rows, stranger], { colorBy: 'value' });
    });
  }

  it('are dropped a tenth of their lifetime late only if they fade, and newer rows keep the fading going', () => {
    const expiry = (count, lastBorn, fades) => {
      const arrivals = [5, lastBorn].map((born) => ({ rows: rowsBetween(0, count), born }));
      return expiryOf(withArrivals(undefined, arrivals, { expiredAt: 0 }), 20, fades);
    };
    expect(expiry(3000, 15, true)).to.equal(27);
    expect([expiry(10, 15, true), expiry(3000, 15, false), expiry(3000, 5, true)]).to.eql([25, 25, 25]);
  });
});
