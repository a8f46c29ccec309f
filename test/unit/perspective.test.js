import { describe, it } from 'node:test';
import { expect } from 'chai';
import { PerspectiveCamera, Vector3 } from 'three';
import { direction, wrapDegrees } from '../../src/core/math.ts';
import { flightTo } from '../../src/features/places/stop-view.ts';
import { altitudeOf, cameraOf, changed } from '../../src/geo/camera.ts';
import { flight } from '../../src/geo/flight.ts';
import { eyeOf } from '../../src/geo/perspective/eye.ts';
import { perspective } from '../../src/geo/perspective/projection.ts';
import { usePerspective } from '../../src/geo/projections.ts';
import { cameraOn, project, shownBounds, unproject, viewportOf } from '../../src/geo/viewport.ts';
import { ElementModel } from '../../src/model/element-model.ts';
import { HandSteering } from '../../src/model/hand-steering.ts';
import { readValue, settingsOf } from '../../src/spec/complete.ts';

usePerspective(perspective);

const box = { width: 800, height: 450, pixelRatio: 1 };
const EARTH_KM = 6378;
const VIEWS = [
  { latitude: 42, longitude: 12, altitude: 420, pitch: 70, heading: 140 },
  { latitude: -33, longitude: 179.99, altitude: 5, pitch: 85, heading: -20, fov: 70 },
  { latitude: 88, longitude: -60, altitude: 2000, pitch: 30, heading: 200 },
  { latitude: 0, longitude: 0, altitude: 400_000, fov: 3 },
];
const POINTS = [100, 400, 700].flatMap((x) => [20, 225, 300, 440].map((y) => ({ x, y })));

function viewOf(given) {
  const settings = settingsOf(given);
  return viewportOf(settings, cameraOf(settings.values), box);
}

function modelOf(given) {
  const model = new ElementModel();
  model.observe({ isConnected: true, presence: 'on-screen', box });
  for (const [name, value] of Object.entries(given)) model.set(name, value);
  return model;
}

const vectorOf = ({ latitude, longitude }) => new Vector3(...direction(longitude, latitude));

/** The same view as a three.js camera, placed by the law of sines. */
function threeCamera({ altitude, pitch = 0, heading = 0, fov = 40, ...place }) {
  const [up, radians] = [vectorOf(place), Math.PI / 180];
  const east = new Vector3(0, 1, 0).cross(up).normalize();
  const ahead = up
    .clone()
    .cross(east)
    .applyAxisAngle(up, -heading * radians);
  const height = 1 + altitude / EARTH_KM;
  const back = pitch * radians - Math.asin(Math.sin(pitch * radians) / height);
  const camera = new PerspectiveCamera(fov, box.width / box.height, 1e-5, 1e3);
  camera.position
    .copy(up)
    .multiplyScalar(Math.cos(back))
    .addScaledVector(ahead, -Math.sin(back))
    .multiplyScalar(height);
  camera.up.copy(pitch ? up : ahead);
  camera.lookAt(up);
  camera.updateMatrixWorld();
  return camera;
}

describe('the perspective projection', () => {
  it('puts the ground, and points above it, where a three.js camera does', () => {
    for (const given of VIEWS) {
      const [view, camera] = [viewOf(given), threeCamera(given)];
      const places = POINTS.flatMap((point) => unproject(view, point) ?? []);
      expect(places.length).to.be.above(1);
      for (const place of places) {
        for (const height of [0, 0.0002]) {
          const { x, y } = vectorOf(place)
            .multiplyScalar(1 + height)
            .project(camera);
          const shown = project(view, place, height);
          expect(Math.hypot(shown.x - 400 * (1 + x), shown.y - 225 * (1 - y))).to.be.below(1e-4);
          expect(shown.visible).to.equal(true);
        }
      }
      expect(eyeOf(view).altitude * EARTH_KM).to.be.closeTo(given.altitude, 1e-6 * given.altitude);
    }
  });

  it('finds the place at a pixel, and the camera that brings a place there, also on a flattened planet', () => {
    for (const given of [...VIEWS, { ...VIEWS[0], flattening: 0.1, tilt: 15 }, { latitude: 20, pitch: 40 }]) {
      const view = viewOf(given);
      for (const point of POINTS.filter((each) => unproject(view, each))) {
        const place = unproject(view, point);
        const { x, y } = project(view, place);
        expect(Math.hypot(x - point.x, y - point.y)).to.be.below(1e-4);
        if (Math.abs(view.latitude) > 80) continue;
        const far = { ...view, latitude: view.latitude + 3, longitude: 77 };
        const moved = project({ ...view, ...cameraOn(place, far, point) }, place);
        expect(Math.hypot(moved.x - point.x, moved.y - point.y)).to.be.below(0.01);
      }
    }
  });

  it('stays above a flattened planet, at about its altitude', () => {
    for (const pitch of [0, 70, 90]) {
      for (const heading of [0, 180]) {
        const { altitude } = eyeOf(viewOf({ flattening: 0.1, latitude: 45, altitude: 5, pitch, heading }));
        expect(altitude * EARTH_KM).to.be.within(4.5, 6);
      }
    }
  });

  it('has sky above the horizon, also where a ray would meet the ground behind the eye', () => {
    const view = viewOf({ altitude: 5, pitch: 90, fov: 100 });
    expect([0, 100, 224].map((y) => unproject(view, { x: 400, y }))).to.eql([null, null, null]);
    expect(unproject(view, { x: 400, y: 226 })).to.not.equal(null);
    expect(shownBounds(view).top).to.be.closeTo(225, 1e-6);
  });

  it('hides what is behind the eye or the horizon, but not what rises above the horizon', () => {
    const view = viewOf({ altitude: 420, pitch: 80 });
    const isShown = (latitude, height) => project(view, { latitude, longitude: 0 }, height).visible;
    // The eye is at 12.4° S, and sees 20.2° of ground.
    expect([isShown(7), isShown(9), isShown(9, 0.002), isShown(30, 0.002), isShown(-20)]).to.eql([
      true,
      false,
      true,
      false,
      false,
    ]);
    expect(isShown(-5, 0.1), 'above the eye').to.equal(true);
  });

  it('is the plain globe while the camera is upright', () => {
    const given = { preset: 'saturn', latitude: 30, position: '100% 20%', zoom: 1.5 };
    const [plain, upright] = [viewOf(given), viewOf({ ...given, controls: 'pitch' })];
    expect([plain.projection.name, upright.projection.name]).to.eql(['globe', 'perspective']);
    for (const longitude of [-70, 0, 40, 160]) {
      const [a, b] = [plain, upright].map((view) => project(view, { latitude: 25, longitude }));
      expect(Math.hypot(a.x - b.x, a.y - b.y)).to.be.below(1e-6);
      expect(b.visible).to.equal(a.visible);
    }
  });

  it('gives a point of the sky the ground of the horizon below it, also with parallel rays', () => {
    for (const latitude of [0, 37]) {
      const [plain, upright] = [{}, { controls: 'pitch' }].map((more) => viewOf({ latitude, ...more }));
      const [[a], [b]] = [plain, upright].map((view) => view.projection.groundDirections(view, 1.5, -2));
      a.forEach((part, axis) => expect(b[axis]).to.be.closeTo(part, 1e-5));
    }
  });

  it('puts the place at `position`, with its heading up whatever the preset’s tilt', () => {
    for (const altitude of [420, null]) {
      const view = viewOf({ preset: 'earth', altitude, pitch: 50, heading: 90, latitude: 0, position: '25% 80%' });
      const [here, east] = [8, 9].map((longitude) => project(view, { latitude: 0, longitude }));
      for (const [found, wanted] of [
        [here.x, 200],
        [here.y, 360],
        [east.x, 200],
      ])
        expect(found).to.be.closeTo(wanted, 1e-6);
      expect(east.y).to.be.below(here.y);
    }
  });
});

describe('the camera’s attributes', () => {
  it('take an altitude as people write it', () => {
    const read = (text) => readValue('altitude', text);
    expect(['420', '420km', '420 KM', '420,000 m', '35,786 km', 'none'].map(read)).to.eql([
      420,
      420,
      420,
      420,
      35_786,
      null,
    ]);
    expect(read('260 mi')).to.be.closeTo(418.43, 0.01);
    expect(['-5 km', 'high', '0'].map(read)).to.eql([undefined, undefined, undefined]);
  });

  it('give the same camera in any order, and keep the altitude', () => {
    const entries = Object.entries({ altitude: '110 km', pitch: 80, fov: 20, preset: 'luna', zoom: 3 });
    const [one, other] = [entries, entries.toReversed()].map((each) => modelOf(Object.fromEntries(each)));
    expect(one.rig.camera.zoom).to.be.closeTo(other.rig.camera.zoom, 1e-9);
    expect([one.get('altitude'), other.get('altitude'), one.values.spin]).to.eql([110, 110, 0]);
    one.set('altitude', null);
    expect([one.get('altitude'), one.get('zoom'), one.get('pitch')]).to.eql([null, 3, 80]);
  });

  it('leave a flat map as it is', () => {
    const { values } = settingsOf({ projection: 'mercator', altitude: 400, pitch: 60, heading: 10 });
    expect(cameraOf(values)).to.include({ zoom: 1, pitch: 0, heading: 0, perspective: 0 });
  });

  it('fill in what a chapter leaves out', () => {
    const own = settingsOf({ altitude: 9000, pitch: 20 }).values;
    expect(flightTo({ heading: '90' }, own)).to.include({ altitude: 9000, pitch: 20, heading: 90 });
    expect(flightTo({ span: '300 km' }, own)).to.include({ altitude: undefined, span: 300 });
    expect(flightTo({ altitude: 'none' }, own)).to.include({ altitude: null, zoom: 1 });
  });
});

describe('a camera’s flight', () => {
  const settings = { ...settingsOf({ preset: 'earth', position: '80% 50%' }), flownCamera: 'altitude' };
  const viewAt = (camera) => viewportOf(settings, camera, box);
  const whole = cameraOf(settings.values);
  const low = changed({ ...whole, latitude: 42 }, { altitude: 50, pitch: 80, heading: 300 }, settings.values);

  it('goes from the whole globe to a horizon and back with no jump, and stays above the ground', () => {
    for (const [from, to] of [
      [whole, low],
      [low, whole],
    ]) {
      const { at } = flight(viewAt(from), to);
      const steps = Array.from({ length: 2001 }, (_, step) => at(step / 2000));
      expect(steps.at(-1)).to.eql(to);
      steps.slice(1).forEach((camera, index) => {
        const { x, y } = project(viewAt(camera), unproject(viewAt(steps[index]), viewAt(steps[index])));
        expect(Math.hypot(x - viewAt(steps[index]).x, y - viewAt(steps[index]).y)).to.be.below(4);
        expect(Math.abs(wrapDegrees(camera.heading - steps[index].heading))).to.be.below(0.031);
        expect(altitudeOf(camera, settings.values) ?? Infinity).to.be.above(49.9);
      });
    }
  });

  it('ends no lower than 5 km, whatever its zoom', () => {
    expect(altitudeOf(changed(low, { zoom: 16_384 }, settings.values), settings.values)).to.be.closeTo(5, 1e-6);
  });

  it('looks down while it climbs between two horizons', () => {
    const middle = flight(viewAt(low), { ...low, longitude: 100 }).at(0.5);
    expect(middle.pitch).to.be.below(30);
    expect(altitudeOf(middle, settings.values)).to.be.above(3000);
  });
});

describe('a hand on a camera', () => {
  it('keeps the ground under the pointer', () => {
    const model = modelOf({ ...VIEWS[0], preset: 'earth' });
    const held = unproject(model.viewport(), { x: 300, y: 400 });
    new HandSteering(model).drag({ x: 300, y: 400 }, { x: 520, y: 250 });
    const { x, y } = project(model.viewport(), held);
    expect(Math.hypot(x - 520, y - 250)).to.be.below(0.01);
    expect([model.get('altitude'), model.get('pitch'), model.get('heading')]).to.eql([420, 70, 140]);
  });

  it('pushes the ground the way that a key points, at any heading', () => {
    const model = modelOf(VIEWS[0]);
    new HandSteering(model).push(0.1, 0);
    const { x, y } = project(model.viewport(), VIEWS[0]);
    expect(x).to.be.above(405);
    // The heading is kept from north, so the picture turns a little as the meridians converge.
    expect(y).to.be.closeTo(225, 0.5);
  });

  it('swings at the same altitude, and stops short of the horizontal', () => {
    const model = modelOf(VIEWS[0]);
    new HandSteering(model).swing(40, 230);
    expect([model.get('altitude'), model.get('pitch'), model.get('heading')]).to.eql([420, 85, 10]);
  });
});
