import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { clausesOf, whereOf } from '../../src/data/columns/clauses.ts';
import { inEditorsWords } from '../../src/embed/editing/advice.ts';

describe('what the editors write', () => {
  it('gives conditions that are read back as they were chosen', () => {
    const word = fc.constantFrom('a', 'Men', '5"', '"x"', ';', '=', '<', '>=', '!', ' ', 'é', ',');
    const text = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join('').trim() || 'a');
    const clause = fc.record({ heading: text, operator: fc.constantFrom('=', '!=', '<', '>='), text });
    fc.assert(
      fc.property(fc.array(clause, { maxLength: 3 }), (clauses) => {
        expect(clausesOf(whereOf(clauses))).to.eql(clauses.map((each) => ({ ...each })));
      }),
      { numRuns: 2000 },
    );
  });

  it('names fields in place of attributes, and leaves a file’s own words alone', () => {
    const message =
      '<flat-planet-layer> could not load src="blob:x": size-by takes numbers, and "made-by" has "with where".';
    expect(inEditorsWords(message)).to.equal('“Size by” takes numbers, and "made-by" has "with where".');
  });
});
