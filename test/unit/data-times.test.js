import { describe, it } from 'node:test';
import { expect } from 'chai';
import { timeFormatOf } from '../../src/data/columns/time-format.ts';
import { timeText } from '../../src/features/data/number-text.ts';
import { ParameterStore } from '../../src/model/parameter-store.ts';
import { claimWarnings } from './console.js';
import { codesOf, errorOf, read } from './support/layers.js';

const NOW = Date.UTC(2027, 0, 2);
const seriesOf = (cells, heading = 'Date') =>
  `Country,${heading},Value\n${cells.map((cell, index) => `Peru,"${cell}",${index + 1}`).join('\n')}`;
const eventsOf = (cells, heading = 'date') =>
  `name,lat,lon,${heading}\n${cells.map((cell, index) => `${'ABCDEF'[index]},${index + 1},${index + 1},"${cell}"`).join('\n')}`;
const namesIn = async (file, given) => (await read(file, given)).places.map(([name]) => name).join('');

describe('a column of times', () => {
  const cases = [
    [
      'fiscal years',
      'Year',
      ['2009-10', '2010-11', '2011-12', '2012-13'],
      ['2009-10', '2010-11', '2011-12', '2012-13'],
    ],
    ['seasons with a slash', 'Period', ['2009/10', '2010/11'], ['2009-10', '2010-11']],
    ['months that begin like a fiscal year', 'Period', ['2010-11', '2010-12'], ['2010-11', '2010-12']],
    ['weeks', 'Period', ['2022-11', '2022-12', '2022-13'], ['2022-W11', '2022-W12', '2022-W13']],
    ['weeks that could be months', 'Week', ['2022-1', '2022-2'], ['2022-W01', '2022-W02']],
    ['ISO weeks', 'Week', ['2020-W53', '2021-W10'], ['2020-W53', '2021-W10']],
    ['months and years', 'Date', ['03/1992', '11/1992'], ['1992-03', '1992-11']],
    ['months as six digits', 'Date', ['199203', '199211'], ['1992-03', '1992-11']],
    ['hours as ten digits', 'Date', ['2024030510', '2024030511'], ['2024-03-05T10:00Z', '2024-03-05T11:00Z']],
    ['minutes as twelve', 'Date', ['202403051015', '202403051030'], ['2024-03-05T10:15Z', '2024-03-05T10:30Z']],
    ['seconds since 1970', 'Time', ['1709633700', '1709634600'], ['2024-03-05T10:15Z', '2024-03-05T10:30Z']],
    ['eras', 'Year', ['300 BC', '20 BCE', 'AD 90', '1200'], ['300 BC', '20 BC', '90', '1200']],
    ['German months', 'Datum', ['4. März 2024', '1. Dez. 2024'], ['2024-03-04', '2024-12-01']],
    ['midnights in a zone', 'Date', ['2024-03-31T00:00+01:00', '2024-04-01T00:00+02:00'], ['2024-03-31', '2024-04-01']],
    [
      'a zone by name',
      'Date',
      ['2022-06-01 09:30:00 Europe/Oslo', '2022-06-02 09:30:00 Europe/Oslo'],
      ['2022-06-01T09:30+02:00', '2022-06-02T09:30+02:00'],
    ],
    [
      'an unusual heading',
      'ISO_TIME',
      ['1999-05-01 06:00', '2001-05-01 06:00'],
      ['1999-05-01T06:00Z', '2001-05-01T06:00Z'],
    ],
    ['two-digit years', 'Date', ['4-Mar-24', '5-Mar-24'], ['2024-03-04', '2024-03-05'], 'assumed-century'],
    ['short months', 'Month', ['Jan-24', 'Feb-24'], ['2024-01', '2024-02'], 'assumed-century'],
    ['Excel’s day numbers', 'Date', ['45355', '45356'], ['2024-03-04', '2024-03-05'], 'ambiguous-date'],
    ['first days of months', 'Date', ['01/02/2022', '01/03/2022'], ['2022-02-01', '2022-03-01'], 'ambiguous-date'],
    ['the same from America', 'Date', ['02/01/2022', '03/01/2022'], ['2022-02-01', '2022-03-01'], 'ambiguous-date'],
    ['one date that settles the order', 'Date', ['02/01/2022', '02/13/2022'], ['2022-02-01', '2022-02-13']],
  ];
  for (const [name, heading, cells, times, code] of cases)
    it(`is read with ${name}${code ? ', and a note' : ''}`, async () => {
      const report = await read(seriesOf(cells, heading), { slider: true });
      expect([report.times, codesOf(report)]).to.eql([times, code ? [code] : []]);
      if (code) expect(report.problems[0].values.column).to.equal(heading);
      for (const [index, at] of times.entries())
        expect((await read(seriesOf(cells, heading), { at })).values).to.eql({ PE: index + 1 });
    });

  it('puts two-digit years in one run that is not in the future', () => {
    const yearsOf = (...cells) =>
      cells.map((cell) => timeFormatOf(cells, 'date', NOW).read(cell).label.slice(0, 4)).join();
    expect(yearsOf('1898-09-02', '3/14/05', '4/20/38', '5/25/62')).to.equal('1898,1905,1938,1962');
    expect(yearsOf('1898-09-02', '3/14/05')).to.equal('1898,1905');
    expect(yearsOf('3/14/05', '4/20/38', '5/25/62')).to.equal('1905,1938,1962');
    expect(yearsOf('3/14/68', '4/20/99', '5/25/21')).to.equal('1968,1999,2021');
    expect(yearsOf('3/14/45')).to.equal('1945');
    expect(yearsOf('3/14/26', '3/14/27', '3/14/28')).to.equal('2026,2027,2028');
  });

  it('is cut into days by its own clock', async () => {
    const file = eventsOf(['2024-03-01T00:30:00+09:00', '2024-03-01T23:30:00+09:00', '2024-03-02T00:30:00+09:00']);
    const shown = await Promise.all(
      ['2024-02-29', '2024-03-01', '2024-02-29T16:00Z'].map((at) => namesIn(file, { at })),
    );
    expect(shown).to.eql(['', 'AB', 'A']);
    expect(timeText((await read(file)).drawing.moment.period, 'en-US').replace(/\s/g, ' ')).to.equal(
      'Mar 2, 2024, 12:30 AM UTC+9',
    );
  });

  it('leaves undated rows out at every step of a slider, and says so', async () => {
    const file = eventsOf(['1990', '', '2010', '2015'], 'year');
    const shown = await Promise.all(['', '1990', '2015'].map((at) => namesIn(file, { at, slider: true })));
    expect(shown).to.eql(['ACD', 'A', 'ACD']);
    const report = await read(file, { slider: true });
    expect([codesOf(report), report.drawing.unplaced, report.times.length]).to.eql([['bad-time'], 1, 26]);
    expect(await read(file)).to.deep.include({ drawn: 4, problems: [] });
  });

  it('that cannot be read is named as the cause', async () => {
    const cells = ['spring', 'summer'];
    for (const given of [{ slider: true }, { at: '2020' }, { timeBy: 'date' }]) {
      const [{ code, attribute, values }] = (await read(eventsOf(cells), given)).problems;
      expect([code, attribute, values.column]).to.eql([
        'no-effect',
        Object.keys(given)[0].replace('By', '-by'),
        'date',
      ]);
    }
    expect(await errorOf(seriesOf(cells))).to.deep.include({ code: 'bad-time', values: { column: 'Date' } });
  });

  it('is named where another could have been taken', async () => {
    const { problems } = await read(
      'lat,lon,start date,end date\n1,1,2020-01-01,2020-02-01\n2,2,2021-01-01,2021-02-01',
      { slider: true },
    );
    expect(problems.map(({ code, values }) => [code, values.columns])).to.eql([
      ['several-times', ['start date', 'end date']],
    ]);
  });
});

describe('times in headings', () => {
  it('are judged together', async () => {
    const report = await read('Country,1/1/2024,2/1/2024,3/1/2024\nPeru,1,2,3', { at: '2024-02' });
    expect(report).to.deep.include({ times: ['2024-01-01', '2024-02-01', '2024-03-01'], values: { PE: 2 } });
    expect((await read('Country,Jan-24,Feb-24\nPeru,1,2')).times).to.eql(['2024-01', '2024-02']);
    expect((await read('Country,2009/10,2010/11\nPeru,1,2')).times).to.eql(['2009-10', '2010-11']);
  });

  const files = {
    'one row': 'Country,Sales 2022,Sales 2023,Margin 2022,Margin 2023\nPeru,1,2,3,4\nChad,5,6,7,8',
    'two rows with merged cells': 'Country,Sales,,Margin,\n,2022,2023,2022,2023\nPeru,1,2,3,4\nChad,5,6,7,8',
  };
  for (const [name, file] of Object.entries(files))
    it(`make a series of each name, in ${name}`, async () => {
      const first = await read(file);
      expect(first).to.deep.include({ times: ['2022', '2023'], values: { PE: 2, TD: 6 } });
      expect(first.problems).to.have.nested.deep.property('[0].values.series', ['Sales', 'Margin']);
      expect(await read(file, { colorBy: 'margin', at: '2022' })).to.deep.include({
        values: { PE: 3, TD: 7 },
        problems: [],
      });
      const one = await read(file, { colorBy: 'Margin 2022', slider: true });
      expect([one.values, one.problems[0].fix]).to.eql([{ PE: 3, TD: 7 }, { 'color-by': 'Margin' }]);
    });

  it('are not the value where the table has other amounts', async () => {
    const report = await read('name,lat,lon,capacity,output_2013,output_2014\nA,1,1,5,,\nB,2,2,6,1,2');
    expect(report).to.deep.include({ drawn: 2, times: [] });
  });
});

describe('a date with an observer', () => {
  function dateWith(...entries) {
    const store = new ParameterStore();
    for (const [name, input] of entries) store.set(name, input);
    return [store.values.date, claimWarnings().join()];
  }

  it('is asked for its zone, whichever is set first', () => {
    expect(dateWith(['date', '2027-01-02 18:45'], ['observer', 'Tokyo'])[1]).to.match(/as UTC.*time zone/);
    expect(dateWith(['observer', 'Lima'], ['date', '2027-01-02 18:45'])[1]).to.match(/as UTC.*time zone/);
  });

  it('takes one as an offset or by name', () => {
    for (const date of ['2027-01-02 18:45 Asia/Tokyo', '2027-01-02 18:45 +09:00', '2027-01-02 9:45 UTC'])
      expect(dateWith(['date', date], ['observer', 'Tokyo'])).to.eql(['2027-01-02T09:45:00.000Z', '']);
    expect(dateWith(['date', '2027-01-02 18:45 Asia/Tokio'])[0]).to.equal(null);
  });
});
