import { describe, it } from 'node:test';
import { expect } from 'chai';
import { differenceEuclidean } from 'culori';
import { notesOf } from '../../src/data/report.ts';
import { cssOf } from '../../src/data/style/paint.ts';
import { draw } from './support/layers.js';

const points = (values, heading = 'value') =>
  `lat,lon,${heading}\n${values.map((value, index) => `1,${index / 10},${value}`).join('\n')}`;
const scaleOf = async (values, given) => (await draw(points(values), given)).scales.color;
const ticksOf = ({ ticks }) => ticks.map(({ value, beyond = '' }) => beyond + value);
const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const GREYS = ['#000000', '#ffffff'];
const distance = (a, b) => differenceEuclidean('oklab')(cssOf(a), cssOf(b));

describe('a scale of colours', () => {
  it('is linear, with round ticks, for values that are spread evenly', async () => {
    const scale = await scaleOf(range(90, (index) => 7 + index));
    expect([scale.kind, ticksOf(scale)]).to.eql(['linear', ['20', '40', '60', '80']]);
  });

  it('is logarithmic for values of many magnitudes', async () => {
    const scale = await scaleOf(range(90, (index) => 1.13 ** index));
    expect([scale.kind, ticksOf(scale)]).to.eql(['log', ['1', '10', '100', '1000', '10000']]);
  });

  for (const values of [
    [1, 3, 7, 12, 40, 150, 90_000],
    [-4, 0, 2, 3, 9, 5000],
  ]) {
    it(`tells each of ${values} from the next`, async () => {
      const paints = values.map((await scaleOf(values)).paintOf);
      expect(Math.min(...paints.slice(1).map((paint, index) => distance(paint, paints[index])))).to.be.above(0.045);
    });
  }

  for (const scale of ['linear', 'log', 'quantile']) {
    it(`has at each ${scale} tick the colour of its value`, async () => {
      const { ticks, paints, paintOf } = await scaleOf(
        range(60, (index) => 2 + index ** 2.5),
        { scale },
      );
      expect(ticks.length).to.be.within(3, 6);
      for (const { value, place } of ticks)
        expect(paints[Math.round(place * (paints.length - 1))]).to.equal(paintOf(value));
    });
  }

  it('gives values beyond its domain the end’s colour, and says so', async () => {
    for (const domain of ['0 100', '0,100', '0 – 100', '0 to 100', '[0, 100]', '0% 100%']) {
      const scale = await scaleOf([5, 50, 70, 300], { domain, palette: GREYS });
      expect([0, 100, 300].map((value) => cssOf(scale.paintOf(value)))).to.eql(['#000000ff', '#ffffffff', '#ffffffff']);
      expect(ticksOf(scale).at(-1)).to.equal('≥100');
    }
  });

  it('runs two ways from a middle, and from 0 for gains and losses', async () => {
    const three = await scaleOf([1, 2], { domain: '-1 0 9', palette: ['#ff0000', '#ffffff', '#0000ff'] });
    expect(distance(three.paintOf(0), 0xffffffff)).to.be.below(0.01);
    const [even, uneven] = [await scaleOf([-8, 1, 8]), await scaleOf([-3, 1, 8])];
    for (const value of [-3, 0, 8]) expect(distance(even.paintOf(value), uneven.paintOf(value))).to.be.below(0.01);
  });

  it('has classes by their number or their thresholds', async () => {
    const values = range(101, (index) => index);
    const [counted, given] = [await scaleOf(values, { steps: '5' }), await scaleOf(values, { steps: '10 50' })];
    expect([ticksOf(counted), new Set(values.map(counted.paintOf)).size]).to.eql([['20', '40', '60', '80'], 5]);
    expect([9.9, 10, 49, 50].map((value) => given.paints.indexOf(given.paintOf(value)))).to.eql([0, 1, 1, 2]);
    expect(
      (
        await scaleOf(
          range(100, (index) => index ** 4),
          { steps: '4' },
        )
      ).paints,
    ).to.have.length(4);
  });

  it('is the same for all times', async () => {
    const fillsAt = async (at) =>
      new Set((await draw('country,2020,2021\nPeru,0,5\nFiji,5,10', { at, palette: GREYS })).fills.filter(Boolean));
    const [early, late] = [await fillsAt('2020'), await fillsAt('2021')];
    expect([...early].filter((paint) => late.has(paint))).to.have.length(1);
  });

  it('takes a scheme by its name, either way round', async () => {
    const ends = async (palette) => [0, 1].map((await scaleOf([0, 1], { palette })).paintOf).map(cssOf);
    expect(await ends('Viridis')).to.eql(['#440154ff', '#fde725ff']);
    expect(await ends('viridis reversed')).to.eql(['#fde725ff', '#440154ff']);
  });

  it('has categories in order of count, and one colour for the rest', async () => {
    const { items } = await scaleOf(['ash', 'Oak', 'oak', 'elm', 'OAK', 'elm', 'fir'], { palette: GREYS });
    expect(items.map(({ text }) => text)).to.eql(['Oak', 'elm', undefined]);
    expect((await scaleOf(['no', 'no', 'yes'], { domain: 'Yes, No' })).items.map(({ text }) => text)).to.eql([
      'yes',
      'no',
    ]);
  });

  const faults = [
    [{ domain: 'low high' }, /domain="low high" is ignored/],
    [{ palette: 'virdis' }, /palette="virdis" is ignored/],
    [{ scale: 'log' }, /no place for 0/],
    [{ at: 'spring' }, /at="spring" is no time/],
  ];
  for (const [given, note] of faults)
    it(`notes ${JSON.stringify(given)}`, async () =>
      expect(
        notesOf(await draw('country,2020\nPeru,0\nFiji,5\nMali,8', given))
          .map(({ message }) => message)
          .join(),
      ).to.match(note));
});

describe('a scale of sizes', () => {
  it('gives areas in proportion, and draws the small last', async () => {
    const { points: marks, scales } = await draw(points([25, 100, 0.01, -1], 'mass'), {
      sizeBy: 'mass',
      sizeRange: '4 40',
    });
    expect([[...marks.sizes], [...marks.records]]).to.eql([
      [40, 20, 4, 4],
      [1, 0, 2, 3],
    ]);
    expect(scales.size.samples.map(({ value, size }) => [value, Math.round(size)])).to.eql([
      [100, 40],
      [20, 18],
      [10, 13],
    ]);
  });

  it('gives bars lengths in proportion', async () => {
    const { points: marks } = await draw(points([25, 100], 'mass'), { mark: 'bar', sizeRange: '0 40' });
    expect([...marks.sizes]).to.eql([40, 10]);
  });
});
