import { describe, it } from 'node:test';
import { expect } from 'chai';
import { direction } from '../../src/core/math.ts';
import { cameraOf } from '../../src/geo/camera.ts';
import { perspective } from '../../src/geo/perspective/projection.ts';
import { project, viewportOf } from '../../src/geo/viewport.ts';
import { cameraTracer } from '../../src/hosts/likeness/camera-tracer.ts';
import * as cameraCode from '../../src/hosts/likeness/camera/index.ts';
import { COAST_RINGS } from '../../src/hosts/likeness/land.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { box } from './support/layers.js';
import { BOX, insideOf, pixelsOfLikeness, pixelsOfTraces, wrongPixels } from './support/likeness.js';

// Draws the SVG of a camera's view, and holds its pixels to the projection that the GPU, markers and labels use.

function viewOf(given, size = BOX) {
  const settings = settingsOf(given);
  return viewportOf(settings, cameraOf(settings.values), size, perspective);
}

const FLAT = { preset: 'atlas', seaColor: '#00f', landColor: '#0f0', haloSize: 0, ambient: 1 };
const ITALY = { latitude: 42, longitude: 13 };

describe('the likeness under a camera', () => {
  const isLand = insideOf(COAST_RINGS);
  for (const [name, given, size] of [
    ['Italy from orbit', { ...ITALY, altitude: 420, pitch: 70, heading: 140 }],
    ['the same in a tall box', { ...ITALY, altitude: 420, pitch: 70, position: '30% 80%' }, { ...BOX, width: 90 }],
    ['land alone, from 5 km', { latitude: 23, longitude: 10, altitude: 5, pitch: 85, tilt: 20 }],
    ['the sea opposite Asia', { latitude: -45, longitude: -100, altitude: 100, pitch: 80 }],
    ['the antimeridian', { latitude: 65, longitude: 180, altitude: 900, pitch: 60, heading: 80, fov: 100 }],
    ['the south pole', { latitude: -88, longitude: 0, altitude: 2000, pitch: 45, flattening: 0.1 }],
    ['a pitch with no altitude', { ...ITALY, pitch: 40, heading: 30, position: '40% 30%' }],
  ])
    it(`has the horizon and the coasts of ${name}`, async () => {
      const at = await pixelsOfLikeness({ ...FLAT, ...given }, size);
      const shown = (x, y) => (at(x, y)[3] < 128 ? 'sky' : at(x, y)[1] > at(x, y)[2] ? 'land' : 'sea');
      const expected = (place) => (place ? (isLand(place) ? 'land' : 'sea') : 'sky');
      expect(wrongPixels(viewOf({ ...FLAT, ...given }, size), expected, shown)).to.eql([]);
    });

  it('is dark where the sun has set', async () => {
    const given = { ...FLAT, ambient: 0, shading: 'lambert', latitude: 0, longitude: -150, altitude: 3000 };
    const at = await pixelsOfLikeness({ ...given, sun: '0 -60' });
    const blueAt = (longitude) => {
      const { x, y } = project(viewOf(given), { latitude: 0, longitude });
      return at(x, y)[2];
    };
    expect(blueAt(-158)).to.be.below(5);
    expect(blueAt(-140)).to.be.closeTo(
      255 * Math.sqrt(Math.sin(Math.PI / 18) * settingsOf(given).values.lightIntensity),
      15,
    );
  });

  it('has rings before and behind the planet, and none from behind the eye', async () => {
    const ringed = { ...FLAT, rings: '1.5 2.5', ringColor: '#f00', latitude: 20, fov: 100 };
    const hasRings = async (given, x, y) => (await pixelsOfLikeness({ ...ringed, ...given }))(x, y)[0] > 40;
    expect(await hasRings({ altitude: 20_000, latitude: 8 }, 120, 86)).to.equal(true);
    expect(await hasRings({ altitude: 20_000, latitude: 8 }, 120, 68)).to.equal(false);
    expect(await hasRings({ altitude: 100, pitch: 90, heading: 180, latitude: 35 }, 120, 50)).to.equal(true);
    for (const y of [5, 30, 50, 70]) expect(await hasRings({ altitude: 100, pitch: 90 }, 120, y)).to.equal(false);
  });
});

describe('marks in the SVG under a camera', () => {
  const view = viewOf({ ...ITALY, altitude: 30, pitch: 80, heading: 20 });
  const tracer = cameraTracer(view, cameraCode);

  it('fill an area that reaches from behind the eye to beyond the horizon, and leave out its hole', async () => {
    const [outer, hole] = [box(13, 20, 40, 70), box(13.2, 41.5, 14, 43)];
    const at = await pixelsOfTraces(tracer, tracer.areas([outer], [hole]), {});
    const isFilled = insideOf([outer, hole]);
    const wrong = wrongPixels(
      view,
      (place) => Boolean(place && isFilled(place)),
      (x, y) => at(x, y)[3] > 127,
    );
    expect(wrong).to.eql([]);
  });

  it('draw a line whose two ends are out of sight', async () => {
    const line = [30, 55].map((latitude) => [direction(13, latitude)]);
    const at = await pixelsOfTraces(tracer, tracer.lines([line]), { fill: 'none', stroke: '#000', 'stroke-width': 30 });
    for (const latitude of [41.3, 42, 44]) {
      const { x, y } = project(view, { latitude, longitude: 13 });
      expect([at(x, y)[3], at(x + 8, y)[3]], `at ${latitude}`).to.eql([255, 0]);
    }
  });
});
