import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { cross, direction, wrapDegrees } from '../../src/core/math.ts';
import { flatMapOf } from '../../src/geo/flat/index.ts';
import { globe, pointOf } from '../../src/geo/globe.ts';
import { groundRadius } from '../../src/geo/pose.ts';
import { project, unproject, viewportOf } from '../../src/geo/viewport.ts';
import { flatTracer } from '../../src/hosts/likeness/flat/index.ts';
import { drawMarks } from '../../src/hosts/likeness/marks.ts';
import { HandSteering } from '../../src/model/hand-steering.ts';
import { CameraRig } from '../../src/model/rig.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { check } from './properties.js';
import { box, collection, draw, feature } from './support/layers.js';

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

  it('lie on the line of sight through their point', () => {
    check(poses, between(-90, 90), between(-180, 180), between(0, 1), (pose, latitude, longitude, altitude) => {
      const toPlace = direction(longitude, latitude);
      const { x, y } = globe.projector(pose)(toPlace, 0, altitude);
      const { origin, toViewer } = globe.ray(pose, x, y);
      const distance = groundRadius(toPlace[1], pose.flattening) + altitude;
      const fromOrigin = toPlace.map((part, axis) => distance * part - origin[axis]);
      expect(Math.hypot(...cross(fromOrigin, toViewer))).to.be.below(1e-9);
    });
  });
});

const BOX = { width: 360, height: 360, pixelRatio: 1 };

describe('a drag', () => {
  it('keeps the ground of a tilted, flattened globe under the pointer', () => {
    const [rig, settings] = [new CameraRig(), settingsOf({ tilt: 30, flattening: 0.1 })];
    const viewport = () => viewportOf(settings, rig.camera, BOX);
    const from = { x: 130, y: 150 };
    const place = unproject(viewport(), from);
    new HandSteering({ rig, viewport, changed() {} }).drag(from, { x: 250, y: 210 }, 1.5);
    const { x, y } = project(viewport(), place);
    expect(Math.hypot(x - 250, y - 210)).to.be.below(1e-6);
  });
});

describe('the SVG fallback', () => {
  it('draws an area on a flat map', async () => {
    const settings = settingsOf({ projection: 'equirectangular' });
    const viewport = viewportOf(settings, { latitude: 0, longitude: 0, zoom: 1 }, BOX, flatMapOf('equirectangular'));
    const drawing = await draw(collection(feature('Polygon', [box(150, 10, 152, 13)])));
    const data = { drawings: [drawing], highlighted: [] };
    const [, , [, path]] = drawMarks(settings, data, viewport, flatTracer(viewport, settings)).at(-1);
    // A degree is a pixel here, and the path is in tenths of one.
    expect(path.d).to.equal('M3300 1700l0-15 0-15 20 0 0 15 0 15z');
    expect(path).not.to.have.property('clip-path');
  });
});
