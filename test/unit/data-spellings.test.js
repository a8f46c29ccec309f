import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { ProblemError } from '../../src/core/problems.ts';
import { US_STATES } from '../../src/data/regions/us-states.ts';
import { countries, gazetteerOf, namesFolder, read } from './support/layers.js';

// A random table, written in any spelling and saved in any way, gives back its values or a problem that names the column.

const check = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 1, numRuns });

const savings = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t'),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  mark: fc.constantFrom('', '\ufeff'),
  hasTitle: fc.boolean(),
  emptyColumns: fc.nat(2),
  emptyRows: fc.nat(2),
});

/** Saves rows as a spreadsheet would, and reads them. */
async function readSaved(rows, { delimiter, lineEnd, mark, hasTitle, emptyColumns, emptyRows }, given) {
  const width = rows[0].length + emptyColumns;
  const all = [...(hasTitle ? [['Report'], []] : []), ...rows, ...Array(emptyRows).fill([])];
  const lines = all.map((row) =>
    dsvFormat(delimiter).formatRow(Array.from({ length: width }, (_, index) => row[index] ?? '')),
  );
  const text = mark + lines.join(lineEnd) + lineEnd;
  return read(text, given).catch((error) =>
    error instanceof ProblemError ? { problems: [error] } : Promise.reject(error),
  );
}

/** `doubts` are the codes that may excuse another result in this spelling. */
function expectSameOrNamed(report, actual, expected, column, doubts) {
  const isNamed = report.problems.some(({ code, values }) => doubts.includes(code) && values.column === column);
  if (!isNamed) expect(report.features ? actual(report) : report.problems[0].message).to.eql(expected);
}

describe('any spelling of dates', () => {
  const DAY = 86_400_000;
  const iso = (date) => date.toISOString();
  const local = (locale, options) => new Intl.DateTimeFormat(locale, { timeZone: 'UTC', ...options }).format;
  const digits = { year: 'numeric', month: '2-digit', day: '2-digit' };
  const certain = [
    (date) => iso(date).slice(0, 10),
    (date) => iso(date).slice(0, 10).replaceAll('-', ''),
    (date) => `${iso(date).slice(0, 10)} 00:00:00`,
    (date) => `${iso(date).slice(0, 19)}+05:30`,
    (date) => `${iso(date).slice(0, 10)} 00:00 America/Lima`,
    (date) => String(Number(date)),
    ...['de', 'ja', 'sv', 'hu'].map((locale) => local(locale, digits)),
    ...['en-US', 'en-GB', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'ja'].map((locale) =>
      local(locale, { dateStyle: 'long' }),
    ),
    ...['en-US', 'en-GB'].flatMap((locale) => ['medium', 'full'].map((dateStyle) => local(locale, { dateStyle }))),
  ];
  const doubtful = [
    ...['en-US', 'en-GB', 'nl'].map((locale) => local(locale, digits)),
    ...['en-US', 'de', 'es'].map((locale) => local(locale, { dateStyle: 'short' })),
    (date) => local('en-GB', { day: 'numeric', month: 'short', year: '2-digit' })(date).replaceAll(' ', '-'),
    (date) => String(date / DAY + 25_569),
  ];
  const days = fc.uniqueArray(fc.integer({ min: 2000, max: 20_000 }), { minLength: 2, maxLength: 6 });

  for (const [name, spellings, doubts] of [
    ['that is certain gives the same days', certain, []],
    ['that may be in doubt gives the same days, or names the column', doubtful, ['ambiguous-date', 'assumed-century']],
  ])
    it(name, () =>
      check(300, days, fc.constantFrom(...spellings), savings, async (numbers, spell, saving) => {
        const dates = numbers.toSorted((a, b) => a - b).map((day) => new Date(day * DAY));
        const rows = dates.map((date, index) => ['Peru', spell(date), String(index)]);
        const report = await readSaved([['Country', 'Date', 'Value'], ...rows], saving);
        expectSameOrNamed(
          report,
          ({ times }) => times,
          dates.map((date) => iso(date).slice(0, 10)),
          'Date',
          doubts,
        );
      }),
    );
});

describe('any spelling of numbers', () => {
  const formats = fc
    .record({
      locale: fc.constantFrom('en', 'de', 'fr', 'de-CH', 'en-IN', 'sv', 'pt-BR', 'nl', 'pl'),
      digits: fc.constantFrom(0, 1, 2, 3),
      style: fc.constantFrom(
        {},
        { useGrouping: false },
        { style: 'currency', currency: 'EUR' },
        { style: 'currency', currency: 'USD', currencySign: 'accounting' },
      ),
    })
    .map(({ locale, digits, style }) => ({
      digits,
      format: new Intl.NumberFormat(locale, { ...style, minimumFractionDigits: digits, maximumFractionDigits: digits })
        .format,
    }));
  const wholes = fc.array(fc.oneof(fc.integer({ min: -99_999, max: 999_999 }), fc.integer()), {
    minLength: 1,
    maxLength: 6,
  });

  it('gives the same values and keeps the same rows, or names the column', () =>
    check(500, wholes, formats, savings, async (numbers, { digits, format }, saving) => {
      const values = numbers.map((number) => number / 10 ** digits);
      const rows = [
        ['Country', 'Sales'],
        ...values.map((value, index) => [countries.regions[index].name, format(value)]),
      ];
      const valuesIn = (report) => Object.values(report.values);
      expectSameOrNamed(await readSaved(rows, saving), valuesIn, values, 'Sales', ['ambiguous-number']);
      const filtered = await readSaved(rows, saving, { where: `Sales >= ${rows[1][1]}` });
      expectSameOrNamed(
        filtered,
        valuesIn,
        values.filter((value) => value >= values[0]),
        'Sales',
        ['ambiguous-number'],
      );
    }));
});

describe('any spelling of regions', () => {
  it('gives the same countries', () => {
    const spellings = [
      (code) => code,
      ...['en', 'fr', 'de', 'es', 'ru', 'ja'].map(
        (locale) => (code) => new Intl.DisplayNames(locale, { type: 'region' }).of(code),
      ),
    ];
    const some = fc.uniqueArray(fc.constantFrom(...countries.regions.map(({ code }) => code)), {
      minLength: 4,
      maxLength: 8,
    });
    return check(150, some, fc.constantFrom(...spellings), savings, async (codes, spell, saving) => {
      const report = await readSaved([['Country', 'Value'], ...codes.map((code) => [spell(code), '1'])], saving);
      expectSameOrNamed(report, ({ values }) => Object.keys(values), codes, 'Country', []);
    });
  });

  it('puts each town in its own state', async () => {
    const gazetteer = gazetteerOf();
    const names = JSON.parse(readFileSync(join(namesFolder, 'known.json'), 'utf8'))
      .names.split('|')
      .slice(0, 900);
    const namesakes = (await Promise.all(names.map((name) => gazetteer.find(name, 'towns')))).flatMap(
      (entries, index) =>
        entries
          .slice(1)
          .filter(({ country, kind, name }) => country === 'US' && kind === 'town' && name === names[index]),
    );
    const formsOf = ({ region }) => US_STATES.find(([, name]) => name === region);
    const spellings = [
      (town) => formsOf(town)[0],
      (town) => formsOf(town)[1].toUpperCase(),
      (town) => `US-${formsOf(town)[0]}`,
      (town) => (formsOf(town)[2] ? `${formsOf(town)[2]}.` : formsOf(town)[1]),
    ];
    const towns = fc.uniqueArray(fc.constantFrom(...namesakes), {
      minLength: 3,
      maxLength: 6,
      selector: ({ name }) => name,
    });
    const headings = fc.constantFrom('State', 'ST', 'Region', 'Land', 'Area', '');
    await check(
      100,
      towns,
      fc.constantFrom(...spellings),
      headings,
      savings,
      async (chosen, spell, heading, saving) => {
        const rows = heading
          ? [['City', heading, 'Value'], ...chosen.map((town) => [town.name, spell(town), '1'])]
          : [['City', 'Value'], ...chosen.map((town) => [`${town.name}, ${spell(town)}`, '1'])];
        const expected = await Promise.all(
          chosen.map(async ({ name, region }) =>
            Math.round((await gazetteer.find(`${name}, ${region}, US`, 'towns'))[0].longitude),
          ),
        );
        const longitudesIn = ({ places }) => places.map(([, longitude]) => Math.round(longitude));
        expectSameOrNamed(
          await readSaved(rows, saving),
          longitudesIn,
          expected,
          'City',
          heading ? [] : ['ambiguous-place'],
        );
      },
    );
  });
});
