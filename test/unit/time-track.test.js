import { describe, it } from 'node:test';
import { expect } from 'chai';
import { draggedStep, nearestStep, staysOf, trackOf } from '../../src/model/layers/time-track.ts';
import { csv, draw } from './support/layers.js';

const range = (first, last, by = 1) => Array.from({ length: (last - first) / by + 1 }, (_, at) => first + at * by);

/** The timeline of a table that has one place in the `sparse` years, and thirty in the `full` ones. */
async function timelineOf(full, sparse = []) {
  const rows = [...sparse.map((year) => [0, year]), ...full.flatMap((year) => range(0, 29).map((at) => [at, year]))];
  const table = csv([['lat', 'lon', 'year', 'value'], ...rows.map(([at, year]) => [at, at, year, at + 0.5])]);
  return (await draw(table, { slider: true })).dataset.timeline;
}

const percentsOf = (timeline) => trackOf(timeline).map((position) => Math.round(100 * position));
const longHistory = await timelineOf(range(1950, 2021), [...range(1543, 1748, 5), ...range(1751, 1949)]);

describe('the stops of a slider', () => {
  it('are spaced by time', async () => {
    expect(percentsOf(await timelineOf([2000, 2005, 2010, 2015, 2020]))).to.eql([0, 25, 50, 75, 100]);
    expect(percentsOf(await timelineOf([2000, 2004, 2008, 2009, 2010]))).to.eql([0, 40, 80, 90, 100]);
  });

  it('give a long empty gap less than half of the track', async () => {
    const [, afterGap, next] = percentsOf(await timelineOf([1543, ...range(2000, 2010)]));
    expect([afterGap, next]).to.eql([40, 46]);
  });

  it('give sparse early years less than half of it', () => {
    const [track, step] = [trackOf(longHistory), longHistory.steps.findIndex(({ label }) => label === '1950')];
    expect(track[step]).to.be.within(0.35, 0.45);
    expect(track.map((position) => nearestStep(track, position))).to.eql([...track.keys()]);
  });

  it('give a few early events less than half of it', async () => {
    const years = [900, 1400, ...range(1900, 2000)];
    const table = csv([['lat', 'lon', 'year'], ...years.map((year, at) => [at / 2, at, year])]);
    const { timeline } = (await draw(table, { slider: true })).dataset;
    expect(trackOf(timeline)[timeline.momentAt('1900').step]).to.be.within(0.3, 0.45);
  });

  it('can each be reached by a pointer, though several share a pixel', () => {
    const [track, pixels, reached] = [trackOf(longHistory), 200, new Set()];
    // The pointer goes along the track pixel by pixel, and at each pixel it tries a click and a short drag back.
    for (let [pixel, step] = [1, 0]; pixel <= pixels; pixel++) {
      reached.add((step = draggedStep(track, step, (pixel - 1) / pixels, pixel / pixels, pixels)));
      reached.add(nearestStep(track, pixel / pixels));
      expect(Math.abs(track[step] * pixels - pixel)).to.be.below(9);
      for (let [back, earlier] = [pixel - 1, step]; back >= Math.max(pixel - 6, 0); back--)
        reached.add((earlier = draggedStep(track, earlier, (back + 1) / pixels, back / pixels, pixels)));
    }
    expect([...track.keys()].filter((step) => !reached.has(step))).to.eql([]);
  });

  it('play for times that follow their gaps, and add up to one pass', async () => {
    const stays = staysOf(await timelineOf([2000, 2004, 2008, 2009, 2010]));
    expect(stays[0] / stays[2]).to.be.closeTo(4, 0.02);
    expect(stays.reduce((sum, stay) => sum + stay)).to.be.closeTo(1, 1e-9);
    expect(staysOf(await timelineOf([1543, ...range(2000, 2030)]))[0]).to.be.below(0.15);
  });
});
