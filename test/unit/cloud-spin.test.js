import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Clock } from '../../src/model/clock.ts';
import { complete } from '../../src/spec/complete.ts';

const KM_PER_DEGREE = 111;

describe('the clouds’ drift', () => {
  it('is by default slower under a lower camera', () => {
    const speedAt = (altitude) => complete({ preset: 'earth', altitude }).cloudSpin * KM_PER_DEGREE;
    expect(speedAt(5)).to.be.within(0.001, 0.01);
    expect(speedAt(420)).to.be.within(0.1, 0.5);
    expect(speedAt(400_000)).to.equal(speedAt(null));
    expect(complete({ preset: 'earth' }).cloudSpin).to.equal(0.3);
  });

  it('is the author’s own at any height', () => {
    expect(complete({ preset: 'earth', altitude: 5, cloudSpin: 2 }).cloudSpin).to.equal(2);
  });

  it('slows down without a jump while a flight descends', () => {
    const clock = new Clock();
    clock.follow(complete({ preset: 'earth' }));
    clock.advance(10);
    clock.advance(10, 420);
    expect(clock.times.cloudDrift).to.be.closeTo(3 + 10 * complete({ altitude: 420 }).cloudSpin, 1e-9);
  });
});
