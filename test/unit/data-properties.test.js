import { describe, it } from 'node:test';
import { expect } from 'chai';
import { dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { ProblemError } from '../../src/core/problems.ts';
import { countries, read } from './support/layers.js';

const check = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 1, numRuns });

/** Two decimals, so that none can be taken for thousands. */
const hundredths = (most) => fc.integer({ min: -100 * most, max: 100 * most }).map((count) => count / 100);
const name = fc.constantFrom('Mill', 'São Tomé', 'Smith, J.', 'The "Ark"', 'a;b', '東京', 'two\nlines');
const country = fc.constantFrom(...countries.regions);

const tables = fc.oneof(
  fc
    .array(fc.tuple(name, hundredths(89), hundredths(179), hundredths(1e6)), { minLength: 1, maxLength: 12 })
    .map((rows) => [['Name', 'Latitude', 'Longitude', 'Value'], ...rows]),
  fc
    .uniqueArray(fc.tuple(country, hundredths(1e6)), { minLength: 1, maxLength: 12, selector: ([each]) => each })
    .map((rows) => [
      ['Country', 'Year', 'Visitors'],
      ...rows.flatMap(([each, value]) => [
        [each.name, '2020', value / 2 - ((value / 2) % 1)],
        [each.name, '2021', value],
      ]),
    ]),
  fc
    .uniqueArray(fc.tuple(country, hundredths(1e6), hundredths(10)), {
      minLength: 1,
      maxLength: 12,
      selector: ([each]) => each,
    })
    .map((rows) => [['ISO', '2020', '2021'], ...rows.map(([each, ...values]) => [each.code, ...values])]),
);

const styles = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  letterCase: fc.constantFrom('toString', 'toUpperCase', 'toLowerCase'),
  order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  locale: fc.constantFrom('en', 'de', 'fr', 'de-CH', 'en-IN', 'sv'),
  useGrouping: fc.boolean(),
  title: fc.constantFrom(
    [],
    [['Visitors by place']],
    [['Table 3. Visitors, 2021'], [], ['Source: a survey', 'provisional'], []],
  ),
});

function written([head, ...rows], { delimiter, lineEnd, letterCase, order, locale, useGrouping, title }) {
  const numbers = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, useGrouping });
  const cells = [
    head.map((heading) => heading[letterCase]()),
    ...rows.map((row) => row.map((cell) => (typeof cell === 'number' ? numbers.format(cell) : cell))),
  ];
  const moved = cells.map((row) => order.filter((index) => index < head.length).map((index) => row[index]));
  return [...title, ...moved].map((row) => dsvFormat(delimiter).formatRow(row)).join(lineEnd);
}

const featuresIn = async (text) =>
  (await read(text)).features.map(({ kind, name: own, value, place }) => [kind, own, value + 0, place]);

describe('any table', () => {
  it('gives the same features however it is written', () =>
    check(300, tables, styles, async (table, style) => {
      const clean = await featuresIn(dsvFormat(',').formatRows(table));
      expect(clean).to.not.have.length(0);
      expect(await featuresIn(written(table, style))).to.eql(clean);
    }));

  it('accounts for each row', () =>
    check(
      100,
      fc.array(fc.tuple(...Array(2).fill(fc.constantFrom('1', '-5.5', '', 'x', 'NA', '7°N'))), { maxLength: 20 }),
      async (rows) => {
        const report = await read(`name,lat,lon\na,1,1\n${rows.map((row) => `a,${row}`).join('\n')}`);
        expect([report.rows, report.drawn + report.skipped.length]).to.eql([rows.length + 1, rows.length + 1]);
      },
    ));
});

describe('any input', () => {
  const word = fc.constantFrom(
    ...'lat lon name country value year date size color from to WKT coordinates 2020 2021 Peru KE NA 1 -2.5 1,5 1e999 2020-03 Total __proto__ constructor'.split(
      ' ',
    ),
    'POINT(1 2)',
    'POLYGON((',
    '{"coordinates"',
    '"',
    '',
  );
  const texts = fc
    .array(
      fc.array(fc.oneof({ weight: 9, arbitrary: word }, { weight: 1, arbitrary: fc.string({ unit: 'binary' }) }), {
        maxLength: 5,
      }),
      { maxLength: 7 },
    )
    .map((rows) => rows.join('\n'));
  const nested = fc.letrec((tie) => ({
    any: fc.oneof(
      { depthSize: 'small' },
      fc.double(),
      fc.integer({ min: -200, max: 200 }),
      fc.constant(null),
      fc.array(tie('any'), { maxLength: 5 }),
    ),
  })).any;
  const geometry = fc.record({
    type: fc.constantFrom(
      'Point',
      'MultiPoint',
      'LineString',
      'MultiLineString',
      'Polygon',
      'MultiPolygon',
      'GeometryCollection',
      'Topology',
    ),
    coordinates: nested,
  });
  const fields = fc.dictionary(word, fc.oneof(word, fc.jsonValue({ maxDepth: 2 })));
  const objects = fc.oneof(
    geometry,
    fc.array(fields),
    fc.array(fc.record({ type: fc.constant('Feature'), geometry, properties: fields })),
    fc.object(),
  );
  const given = fc.record(
    {
      colorBy: word,
      sizeBy: word,
      placeBy: word,
      timeBy: word,
      at: word,
      domain: word,
      steps: word,
      where: fc.tuple(word, word).map((each) => each.join(' > ')),
      mark: fc.constantFrom('bar', 'point'),
      scale: fc.constantFrom('log', 'quantile', 'category'),
    },
    { requiredKeys: [] },
  );

  it('is drawn, or refused with an error of our own', () =>
    check(
      3000,
      fc.oneof(texts, objects),
      fc.oneof(
        fc.constant({}),
        given.map((all) => Object.fromEntries(Object.entries(all).slice(-2))),
      ),
      async (content, values) => {
        await read(content, values).catch((error) => expect(error, error.stack).to.be.instanceOf(ProblemError));
      },
    ));
});
