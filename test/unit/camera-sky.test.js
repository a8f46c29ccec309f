import { describe, it } from 'node:test';
import { Body, Equator, Observer, SiderealTime } from 'astronomy-engine';
import { expect } from 'chai';
import { PerspectiveCamera, Vector3 } from 'three/webgpu';
import { direction, RADIANS_PER_DEGREE, wrapDegrees } from '../../src/core/math.ts';
import { companionsOf } from '../../src/features/moons/companions.ts';
import { sightingOf, turnToward } from '../../src/features/moons/sighting.ts';
import { turnedBody } from '../../src/features/moons/turned.ts';
import { sunSpotOf } from '../../src/features/sky/sun-spot.ts';
import { vantageOf } from '../../src/features/sky/vantage.ts';
import { risingSunOf } from '../../src/features/sun/refraction.ts';
import { cameraOf } from '../../src/geo/camera.ts';
import { globe } from '../../src/geo/globe.ts';
import { eyeOf } from '../../src/geo/perspective/eye.ts';
import { perspective } from '../../src/geo/perspective/projection.ts';
import { toBox, viewportOf } from '../../src/geo/viewport.ts';
import { createAirUniforms } from '../../src/shaders/air/uniforms.ts';
import { writeLayers } from '../../src/shaders/air/write-layers.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { loadAstronomy } from '../../src/spec/dated.ts';

await loadAstronomy();

const BOX = { width: 1600, height: 900, pixelRatio: 1 };

function frameOf(given, { children = [], camera, projection = perspective } = {}) {
  const settings = { ...settingsOf(given), children: children.map(settingsOf) };
  const viewport = viewportOf(settings, { ...cameraOf(settings.values), ...camera }, BOX, projection);
  return { ...settings, viewport, times: { time: 0 } };
}

/** Where three.js's own camera, at the same eye, shows a ground-space point. */
function pixelOf(point, { viewport, values }) {
  const { position, place, axes } = eyeOf(viewport);
  const camera = new PerspectiveCamera(values.fov, BOX.width / BOX.height, 1e-3, 1e12);
  camera.position.set(...position);
  camera.up.set(...axes[1]);
  camera.lookAt(...place);
  camera.updateMatrixWorld();
  const { x, y } = point.clone().project(camera);
  return { x: ((x + 1) * BOX.width) / 2, y: ((1 - y) * BOX.height) / 2 };
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function lastMoonIn(frame) {
  const [position, vantage] = [companionsOf(frame).at(-1).positionIn(frame), vantageOf(frame.viewport)];
  const sighting = sightingOf(position, vantage);
  return { sighting, facing: sighting && turnedBody(position, turnToward(sighting).multiply(vantage.fromOverhead)) };
}

describe('a moon under a camera', () => {
  const VIEW = { latitude: 25, longitude: 0, altitude: 900, pitch: 80, heading: 70, fov: 90, tilt: 10 };

  it('has the outline of a sphere in perspective', () => {
    const frame = frameOf(VIEW, { children: [{ orbit: 3, radius: 0.5, phase: 65 }] });
    const { sighting } = lastMoonIn(frame);
    const [centre, eye] = [
      new Vector3(...direction(65, 0)).multiplyScalar(3),
      new Vector3(...eyeOf(frame.viewport).position),
    ];
    const toEye = eye.clone().sub(centre);
    const [middle, outward] = [toBox(frame.viewport, sighting), Math.atan2(-sighting.y, sighting.x)];
    expect(sighting.major / sighting.minor).to.be.above(1.1);
    for (let turn = 0; turn < 6; turn++) {
      const sine = 0.5 / toEye.length();
      const aside = new Vector3(0, 1, 0).cross(toEye).applyAxisAngle(toEye.clone().normalize(), turn);
      const touch = aside.setLength(0.5 * Math.sqrt(1 - sine ** 2)).add(toEye.clone().setLength(0.5 * sine));
      const { x, y } = pixelOf(touch.add(centre), frame);
      const [angle, distance] = [Math.atan2(y - middle.y, x - middle.x) - outward, apart({ x, y }, middle)];
      const share = Math.hypot(Math.cos(angle) / sighting.major, Math.sin(angle) / sighting.minor) * distance;
      expect(share / frame.viewport.radius).to.be.closeTo(1, 1e-6);
    }
  });

  it('is not sighted behind the eye', () =>
    expect(lastMoonIn(frameOf(VIEW, { children: [{ orbit: 3, phase: -90 }] })).sighting).to.equal(undefined));
});

describe('the Earth over the Moon', () => {
  const EARTHRISE = { preset: 'luna', altitude: 110, pitch: 88, longitude: 86, heading: 270 };
  const degreesAcross = ({ sighting }, { viewport }) =>
    (2 * sighting.minor * viewport.convergence * sighting.toEye.z) / RADIANS_PER_DEGREE;

  it('stands over 0°N 0°E and is 1.9° wide, as a child too', () => {
    for (const children of [[], [{ preset: 'earth' }]]) {
      const frame = frameOf(EARTHRISE, { children });
      const earth = lastMoonIn(frame);
      expect(companionsOf(frame)).to.have.length(1);
      expect(
        apart(toBox(frame.viewport, earth.sighting), pixelOf(new Vector3(0, 0, 384_400 / 1738), frame)),
      ).to.be.below(0.1);
      expect(degreesAcross(earth, frame)).to.be.closeTo(1.9, 0.02);
      // Looking west from the equator, north is to the right.
      expect(earth.facing.tilt).to.be.closeTo(90, 0.5);
    }
  });

  it('shows on a date the ground that has the Moon overhead, at that day’s distance', () => {
    const date = '1968-12-24T16:39:00Z';
    const frame = frameOf({ ...EARTHRISE, latitude: 0, date });
    const earth = lastMoonIn(frame);
    const { ra, dec, dist } = Equator(Body.Moon, new Date(date), new Observer(0, 0, -6_378_137), true, true);
    expect(earth.facing.latitude).to.be.closeTo(dec, 0.7);
    expect(wrapDegrees(earth.facing.longitude - 15 * (ra - SiderealTime(new Date(date))))).to.be.closeTo(0, 0.8);
    expect(degreesAcross(earth, frame)).to.be.closeTo((2 * 6378) / (dist * 149_597_871) / RADIANS_PER_DEGREE, 0.02);
  });

  it('is left out with no altitude, with `moons="0"`, and over other worlds', () => {
    for (const given of [{ preset: 'luna' }, { ...EARTHRISE, moons: 0 }, { ...EARTHRISE, preset: 'moon' }])
      expect(companionsOf(frameOf(given))).to.eql([]);
  });
});

describe('the sun under a camera', () => {
  const SUNRISE = { preset: 'earth', latitude: 0, longitude: 0, altitude: 420, pitch: 90, heading: 90 };

  it('has its true direction and size', () => {
    const frame = frameOf({ ...SUNRISE, heading: 75, tilt: 20, sun: [5, 82] });
    const { centre } = sunSpotOf(frame);
    const far = new Vector3(...direction(82, 5)).multiplyScalar(1e9);
    expect(apart(toBox(frame.viewport, centre), pixelOf(far, frame))).to.be.below(0.01);
    const degreesOver = (preset) => {
      const own = frameOf({ ...SUNRISE, preset, sun: [0, 90] });
      return (2 * sunSpotOf(own).radius * own.viewport.convergence) / RADIANS_PER_DEGREE;
    };
    expect(degreesOver('earth')).to.be.closeTo(0.533, 0.002);
    expect(degreesOver('mars')).to.be.closeTo(0.35, 0.002);
  });

  it('starts a flight from where the orthographic globe has it', () => {
    const given = { lightAzimuth: 170, lightElevation: 15, tilt: 25, flattening: 0.1, latitude: 30 };
    const frames = [frameOf(given, { projection: globe }), frameOf(given, { camera: { perspective: 1e-5 } })];
    const [still, flying] = frames.map((frame) => toBox(frame.viewport, sunSpotOf(frame).centre));
    expect(apart(still, flying)).to.be.below(0.05);
  });

  it('shows from a degree below the horizon, flattened by the air, and is round above it', () => {
    const flatnessAt = (elevation, hasAir = true) => {
      const frame = frameOf({ ...SUNRISE, fov: 5, sun: [0, 90 - elevation] });
      const air = createAirUniforms();
      writeLayers(air, frame, frame.viewport);
      const spot = sunSpotOf(frame);
      const rising = risingSunOf(spot, vantageOf(frame.viewport), hasAir ? air : undefined);
      return rising ? (rising.high.level - rising.low.level) / (2 * spot.radius) : 0;
    };
    expect(flatnessAt(-1.6)).to.equal(0);
    expect(flatnessAt(-0.8)).to.be.within(0.13, 0.25);
    expect(flatnessAt(2.5)).to.be.closeTo(1, 0.01);
    expect([flatnessAt(-0.3, false), flatnessAt(0, false).toFixed(2)]).to.eql([0, '0.50']);
  });
});
