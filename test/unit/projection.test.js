import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { wrapDegrees } from '../../src/core/math.ts';
import { globe, pointOf } from '../../src/geo/globe.ts';
import { check } from './properties.js';

const between = (min, max) => fc.double({ min, max, noNaN: true });

describe('places and points', () => {
  const poses = fc.record({
    tilt: between(-720, 720),
    latitude: between(-90, 90),
    longitude: between(-1e7, 1e7),
    flattening: between(0, 0.3),
  });

  it('go there and back', () => {
    check(poses, between(-89, 89), between(-180, 180), (pose, latitude, longitude) => {
      const [x, y, z] = pointOf({ latitude, longitude }, pose);
      fc.pre(z > 0.01);
      const found = globe.unproject(pose, x, y);
      expect(found.latitude).to.be.closeTo(latitude, 1e-5);
      expect(wrapDegrees(found.longitude - longitude)).to.be.closeTo(0, 1e-4);
    });
  });

  it('have no place off the disc, and a finite one on it', () => {
    check(poses, between(-1.5, 1.5), between(-1.5, 1.5), (pose, x, y) => {
      const found = globe.unproject(pose, x, y);
      if (x * x + y * y > 1 + 1e-9) expect(found).to.equal(null);
      if (Math.hypot(x, y) < 1 - pose.flattening) expect(found.latitude + found.longitude).to.be.within(-270, 270);
    });
  });
});
