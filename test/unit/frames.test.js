import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { FrameRateCap } from '../../src/render/timing/frame-rate-cap.ts';
import { AdaptiveQuality, SHARP } from '../../src/render/timing/adaptive-quality.ts';
import { RedrawStep } from '../../src/render/timing/redraw-step.ts';
import { AtlasLayout } from '../../src/gpu/canvas-atlas.ts';
import { check } from './properties.js';

describe('an atlas', () => {
  it('always takes a cell, and holds its cells apart and inside', () => {
    const side = fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 4096 }));
    check(fc.array(fc.record({ width: side, height: side }), { minLength: 1, maxLength: 12 }), (cells) => {
      const layout = new AtlasLayout();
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

describe('a cap', () => {
  it('keeps its rate, and the clock its time, on a screen of 30, 60 or 144 Hz', () => {
    for (const hertz of [30, 60, 144]) {
      const cap = new FrameRateCap();
      cap.capAt(25);
      const steps = [];
      for (let frame = 0; frame < 10 * hertz; frame++) {
        const now = 5000 + (1000 * frame) / hertz;
        if (cap.nextFrameAt <= now) steps.push(cap.tick(now, true));
      }
      expect(steps.length).to.be.closeTo(250, 1);
      expect(steps.reduce((sum, seconds) => sum + seconds)).to.be.closeTo(10, 0.08);
    }
  });
});

describe('the redraw step', () => {
  /** The redraws in a steady frame, where each planet moves so many pixels. */
  function redraws(planets, pixels, step = new RedrawStep()) {
    const frame = () => {
      const due = Array.from({ length: planets }, () => Math.min(step.count(pixels), 1));
      step.endFrame();
      return due.reduce((sum, share) => sum + share);
    };
    frame();
    return frame();
  }

  it('is a tenth of a pixel until a crowd needs more, and again once it has gone', () => {
    const step = new RedrawStep();
    expect(redraws(100, 0.05, step)).to.be.closeTo(50, 0.01);
    expect(redraws(300, 0.05, step)).to.be.closeTo(80, 0.01);
    expect(redraws(100, 0.05, step)).to.be.closeTo(50, 0.01);
  });

  it('does not answer a late frame with more redraws', () => {
    expect(redraws(300, 0.065)).to.be.closeTo(redraws(300, 0.05), 0.01);
  });

  it('never holds back a planet that has moved a quarter of a pixel', () => {
    expect(redraws(1000, 0.25)).to.equal(1000);
  });
});

describe('the quality', () => {
  function run(seconds, frameTime, quality = new AdaptiveQuality(), start = 0) {
    const levels = [];
    for (let now = start; now < start + 1000 * seconds; now += frameTime(quality.level, now)) {
      quality.record(now, true);
      if (levels.at(-1) !== quality.level) levels.push(quality.level);
    }
    return { quality, levels };
  }

  it('stays sharp at 60 and at 30 frames a second, and through one long task', () => {
    expect(run(20, () => 33.4).levels).to.eql([SHARP]);
    expect(run(20, (_, now) => (now > 5000 && now < 5020 ? 900 : 16.7)).levels).to.eql([SHARP]);
  });

  it('lowers the gas first and the pixel ratio after, and climbs back', () => {
    const { quality, levels } = run(10, () => 80);
    expect(levels[1]).to.include({ pixelRatio: 1 });
    expect(levels[1].gasResolution).to.be.below(1);
    expect(quality.level.pixelRatio).to.be.below(1);
    expect(run(30, () => 16.7, quality, 10_000).quality.level).to.equal(SHARP);
  });

  it('does not pump on a device that is just too slow', () => {
    expect(run(300, (level) => (level === SHARP ? 50 : 20)).levels.length).to.be.below(14);
  });
});
