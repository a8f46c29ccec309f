import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { plainDecimal } from '../../src/data/columns/decimal.ts';
import { TypedList } from '../../src/data/typed-list.ts';

const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 2000 });

describe('the quick ways with a million numbers', () => {
  it('reads a plain decimal as Number() does', () => {
    check(fc.stringMatching(/^-?\d{1,18}(\.\d{0,18})?$/), (cell) => {
      expect(plainDecimal(cell)).to.equal(Number(cell) + 0);
    });
  });

  it('leaves every other cell to the full reader', () => {
    for (const cell of ['', '-', '.', '1.2.3', '1e3', ' 1', '0x10', '1,5', '5%', '--1'])
      expect(plainDecimal(cell), cell).to.deep.equal(NaN);
  });

  it('keeps a growing list whole, whenever it is read', () => {
    check(fc.array(fc.nat(300), { maxLength: 5 }), (counts) => {
      const list = new TypedList(Uint32Array);
      for (const count of counts) {
        for (let left = count; left > 0; left--) list.push(list.length);
        expect(list.values.length).to.equal(list.length);
        expect(list.values.every((value, index) => value === index)).to.equal(true);
      }
    });
  });
});
