import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { clausesOf, whereOf } from '../../src/data/columns/clauses.ts';
import { adviceOn } from '../../src/integrations/editing/advice.ts';
import { layerFormOf } from '../../src/integrations/editing/layer-form.ts';
import { firstChoices } from '../../src/integrations/editing/new-file.ts';
import { surveyOf } from '../../src/integrations/editing/survey.ts';
import { read } from './support/layers.js';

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
});

describe('what the editors say of a problem', () => {
  /** Real problems with other words, since an editor may rely only on their codes, values and fixes. */
  const reworded = (problem) => ({ ...problem, message: 'other words.' });
  const failureOf = (...layer) => read(...layer).then(() => expect.fail('it should have been refused'), reworded);
  const SEXES = 'country,sex,age,value\nPeru,Both,all,5\nPeru,Men,all,2';

  it('offers a fix as a button, and the fix cures the problem', async () => {
    const [{ text, fix }] = adviceOn({ failure: await failureOf(SEXES, { where: 'age = all' }) });
    expect(text).to.equal('It has several values for Peru. They differ in "sex".');
    expect(fix.label).to.equal('Keep only sex = Both');
    expect((await read(SEXES, fix.changes)).values).to.eql({ PE: 5 });
  });

  it('points to the field that a problem is about', async () => {
    const [{ text }] = adviceOn({ failure: await failureOf(SEXES, { sizeBy: 'sex' }) });
    expect(text).to.equal('Other words. See “Size by”.');
  });

  it('chooses the first of several columns of numbers, and leaves skipped rows to their own list', async () => {
    const layer = await read('country,sales,staff\nPeru,1,2\nChad,3,4\nAtlantis,5,6');
    const report = { ...layer, notes: [], problems: layer.problems.map(reworded) };
    expect(adviceOn({ report }).map(({ fix }) => fix?.label)).to.eql(['Set “Colour by” to sales']);
    expect(firstChoices(report, await surveyOf(layer.drawing.dataset.table))).to.eql({ 'color-by': 'sales' });
  });
});

describe('a table with several series in the editors', () => {
  const TABLE = 'Country,Sales 2022,Sales 2023,Profit 2022,Profit 2023,Staff\nPeru,1,2,3,4,9\nChad,5,6,7,8,3';
  async function stateOf(table) {
    const report = await read(table);
    return { attributes: new Map(), report, survey: await surveyOf(report.drawing.dataset.table) };
  }

  it('lists the series as colours, and gets a slider', async () => {
    const state = await stateOf(TABLE.replace(/,\w+$/gm, ''));
    const { choices } = layerFormOf(state).columns.find(({ attribute }) => attribute === 'color-by');
    expect(choices.map(({ value }) => value)).to.eql(['', 'Sales', 'Profit', 'Country', 'none']);
    expect(choices[0].label).to.equal('Automatic: Sales, over time');
    expect(firstChoices(state.report, state.survey)).to.eql({ slider: '' });
  });

  it('starts with the first series, and not with one year of it, beside other numbers', async () => {
    const { report, survey } = await stateOf(TABLE);
    expect(firstChoices(report, survey)).to.eql({ 'color-by': 'Sales', slider: '' });
  });
});
