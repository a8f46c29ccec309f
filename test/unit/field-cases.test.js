import { describe, it } from 'node:test';
import { expect } from 'chai';
import { attributesFromQuery } from '../../src/integrations/iframe/query.ts';
import { likeness } from '../../src/hosts/likeness/index.ts';
import { ParameterStore } from '../../src/model/parameter-store.ts';
import { claimWarnings } from './console.js';

// What has gone wrong on real pages, as far as it needs no browser.

function read(name, input) {
  const store = new ParameterStore();
  store.set(name, input);
  return [store.values[name], claimWarnings().join()];
}

describe('a date', () => {
  const meant = {
    '2026-03-20 1430': '14:30',
    '2026-03-20T143000Z': '14:30',
    '20 March 2026 10:30 (UTC)': '10:30',
    '2026-03-20 10:30 -0400 (EDT)': '14:30',
  };
  for (const [text, time] of Object.entries(meant))
    it(`is read as meant: ${text}`, () => expect(read('date', text)).to.eql([`2026-03-20T${time}:00.000Z`, '']));

  for (const text of [
    '20 March 2026 10:30 (EDT)',
    '2026-03-20 10:30 CST',
    '2026-03-20 10 12',
    '2026-03-20-05',
    '2026-03-20 24:30',
  ]) {
    it(`is refused by name: ${text}`, () => {
      const [value, warning] = read('date', text);
      expect([value, warning.includes(`ignores date="${text}"`)]).to.eql([null, true]);
    });
  }

  it('has one range of years', () => {
    for (const day of ['0800-01-01', '1610-01-07', '2101-01-01', '3500-01-01'])
      expect(read('date', day)[1]).to.include(day).and.include('from 1900 to 2100');
    for (const day of ['1900-01-01', '2100-12-31']) expect(read('date', day)[1]).to.equal('');
  });
});

describe('a latitude', () => {
  it('is read in an attribute as in a table', () => {
    for (const text of ['38:43:30', '38 43 30 N', '38d43m30sN', "38° 43.5'"])
      expect(read('latitude', text)).to.eql([38.725, '']);
  });

  it('past the pole is taken for a swap', () => {
    expect(read('latitude', '139.7')[1]).to.match(/"139.7".*swapped/);
    expect(read('sun', '139.7 35.7')[0]).to.equal(null);
  });
});

describe('a likeness from a server', () => {
  const colorsOf = (attributes) => likeness(attributes).match(/stop-color="[^"]*"/g);

  it('has the default in place of a bad colour, as the element has', () => {
    for (const bad of ['bluish', '#12345', 'rgb(red)', 'oklch(']) {
      expect(colorsOf({ palette: `red ${bad}`, 'halo-color': bad }), bad).to.eql(colorsOf({}));
      expect(claimWarnings()).to.have.length(2);
    }
  });

  it('keeps every good one, and is grey for a token that the page lacks', () => {
    for (const good of [
      'Teal',
      '#abc',
      'rgb(1 2 3 / 50%)',
      'oklch(0.7 0.1 200)',
      'currentColor',
      'color-mix(in srgb, red, blue)',
    ])
      expect(colorsOf({ 'halo-color': good })).to.include(`stop-color="${good}"`);
    expect(colorsOf({ 'halo-color': 'var(--brand)' })).to.include('stop-color="var(--brand,#9a9da3)"');
  });

  it('shares no gradient with its twin, which may be hidden', () => {
    const [first, second] = [likeness(), likeness()].map((markup) => /id="(\w+)"/.exec(markup)[1]);
    expect(first).not.to.equal(second);
  });
});

describe('the address of an iframe', () => {
  const queries = {
    '?paused=#content': { paused: '' },
    '?paused=#add': { paused: '' },
    '?halo-color=#content': { 'halo-color': '' },
    '?halo-color=#6ab0ff&paused=#content': { 'halo-color': '#6ab0ff', paused: '' },
    '?palette=#123,#abcdef+#fff&halo-color=#fed': { palette: '#123,#abcdef #fff', 'halo-color': '#fed' },
  };
  for (const [query, attributes] of Object.entries(queries)) {
    it(`keeps only a colour’s # in ${query}`, () => {
      const found = attributesFromQuery(new URL(`http://localhost/${query}`), ['paused', 'halo-color', 'palette']);
      expect(Object.fromEntries(found)).to.eql(attributes);
    });
  }
});
