import { expect } from 'chai';
import fc from 'fast-check';
import { wrapDegrees } from '../../../src/model/math.ts';
import { placeAt, pointOf } from '../../../src/model/pose.ts';
import { Pace, SHARP } from '../../../src/render/pace.ts';
import { SheetLayout } from '../../../src/render/sheet.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 3000 });

describe('places and points', () => {
  const poses = fc.record({ tilt: between(-720, 720), latitude: between(-90, 90), longitude: between(-1e7, 1e7) });

  it('go there and back', () => {
    check(poses, between(-89, 89), between(-180, 180), (pose, latitude, longitude) => {
      const [x, y, z] = pointOf({ latitude, longitude }, pose);
      fc.pre(z > 0.01);
      const found = placeAt(x, y, pose);
      expect(found.latitude).to.be.closeTo(latitude, 1e-5);
      expect(wrapDegrees(found.longitude - longitude)).to.be.closeTo(0, 1e-4);
    });
  });

  it('have no place off the disc, and a finite one on it', () => {
    check(poses, between(-1.5, 1.5), between(-1.5, 1.5), (pose, x, y) => {
      const found = placeAt(x, y, pose);
      if (x * x + y * y > 1) expect(found).to.equal(null);
      else expect(found.latitude + found.longitude).to.be.within(-270, 270);
    });
  });
});

describe('a sheet', () => {
  it('always takes a cell, and holds its cells apart and inside', () => {
    const side = fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 4096 }));
    check(fc.array(fc.record({ width: side, height: side }), { minLength: 1, maxLength: 12 }), (cells) => {
      const layout = new SheetLayout();
      const placed = cells.slice(0, layout.place(cells, 0, cells.length));
      const overlap = (a, b) =>
        a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      const fits = (cell) => cell.x + cell.width <= layout.width && cell.y + cell.height <= layout.height;
      return (
        placed.length > 0 &&
        Math.max(layout.width, layout.height) <= 4096 &&
        placed.every((a) => fits(a) && !placed.some((b) => overlap(a, b)))
      );
    });
  });
});

describe('the pace', () => {
  function run(seconds, frameTime, pace = new Pace(), start = 0) {
    const rungs = [];
    for (let now = start; now < start + 1000 * seconds; now += frameTime(pace.rung, now)) {
      pace.record(now, true);
      if (rungs.at(-1) !== pace.rung) rungs.push(pace.rung);
    }
    return { pace, rungs };
  }

  it('stays sharp at 60 and at 30 frames a second, and through one long task', () => {
    expect(run(20, () => 33.4).rungs).to.eql([SHARP]);
    expect(run(20, (_, now) => (now > 5000 && now < 5020 ? 900 : 16.7)).rungs).to.eql([SHARP]);
  });

  it('lowers the gas first and the pixel ratio after, and climbs back', () => {
    const { pace, rungs } = run(10, () => 80);
    expect(rungs[1]).to.include({ pixelRatio: 1 });
    expect(rungs[1].detail).to.be.below(1);
    expect(pace.rung.pixelRatio).to.be.below(1);
    expect(run(30, () => 16.7, pace, 10_000).pace.rung).to.equal(SHARP);
  });

  it('does not pump on a device that is just too slow', () => {
    expect(run(300, (rung) => (rung === SHARP ? 50 : 20)).rungs.length).to.be.below(14);
  });
});
