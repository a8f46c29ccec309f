import { describe, it } from 'node:test';
import { expect } from 'chai';
import { turned } from '../../src/geo/camera.ts';
import { flight } from '../../src/geo/flight.ts';
import { CameraRig } from '../../src/model/rig.ts';
import { cameraOn, project, shownMiddle, viewportOf } from '../../src/geo/viewport.ts';
import { Clock } from '../../src/model/clock.ts';
import { complete, settingsOf } from '../../src/spec/complete.ts';

describe('a camera', () => {
  const from = Object.freeze({ latitude: 10, longitude: 170, zoom: 1, pitch: 0, heading: 0, perspective: 0 });

  it('stops at the poles', () => expect(turned(from, [100, 20])).to.eql({ ...from, latitude: 90, longitude: 190 }));

  const flightOf = (start, end) =>
    flight(viewportOf(settingsOf({ fit: 'globe' }), start, { width: 400, height: 400, pixelRatio: 1 }), end);

  it('flies the short way round, and can be sought in any order', () => {
    const { at } = flightOf(from, { latitude: 30, longitude: -170, zoom: 1 });
    const [end, middle, start] = [1, 0.5, 0].map(at);
    expect([end, start]).to.eql([{ ...from, latitude: 30, longitude: 190 }, from]);
    expect([middle.latitude, middle.longitude, middle.zoom].map((value) => Number(value.toFixed(6)))).to.eql([
      20, 180, 1,
    ]);
  });

  it('zooms out as far as the distance needs, on van Wijk and Nuij’s path', () => {
    const deep = { latitude: 0, longitude: 0, zoom: 40 };
    // Between equal widths w and a distance u apart, the widest is the root of w² + (ρ²u/2)², here with ρ² = 2.
    for (const degrees of [1, 10, 60]) {
      const { at } = flightOf(deep, { ...deep, longitude: degrees });
      expect(2 / at(0.5).zoom).to.be.closeTo(Math.hypot(2 / 40, (degrees * Math.PI) / 180), 1e-9);
      expect(at(0.5).longitude).to.be.closeTo(degrees / 2, 1e-9);
    }
    const far = flightOf(deep, { ...deep, longitude: 175 });
    expect(far.at(0.5).zoom).to.equal(1);
    expect(far.milliseconds).to.be.within(2000, 4000);
    expect(flightOf(deep, { ...deep, zoom: 10 }).at(0.5).zoom).to.be.closeTo(20, 1e-9);
  });

  it('brings a place to the middle of what a cut box shows', () => {
    const settings = settingsOf({ position: 'top', fit: 'cover', tilt: 20 });
    const [box, place] = [
      { width: 600, height: 200, pixelRatio: 1 },
      { latitude: 40, longitude: -9 },
    ];
    const viewport = viewportOf(settings, cameraOn(place, viewportOf(settings, from, box)), box);
    const [{ x, y }, middle] = [project(viewport, place), shownMiddle(viewport)];
    expect(Math.hypot(x - middle.x, y - middle.y)).to.be.below(1e-6);
    expect(Math.abs(y - viewport.y)).to.be.above(100);
  });
});

describe('the rig and the clock', () => {
  function planet(given) {
    const [rig, clock] = [new CameraRig(), new Clock()];
    const chosen = {};
    function set(change) {
      for (const [name, value] of Object.entries(change)) {
        const values = complete(Object.assign(chosen, { [name]: value }));
        rig.follow(values, name);
        clock.follow(values, name === 'time');
      }
    }
    set(given);
    const run = (seconds) => (rig.spin(seconds), clock.advance(seconds));
    return { set, run, state: () => [rig.camera.longitude, clock.times.flowTime] };
  }

  it('do not depend on the order of values before the first frame', () => {
    const given = { time: 3, spin: 10, longitude: 50, flow: 2 };
    for (const order of [given, Object.fromEntries(Object.entries(given).reverse())])
      expect(planet(order).state()).to.eql([20, 6]);
  });

  it('change their rates with no jump, and seek as if the rates had always been these', () => {
    const { set, run, state } = planet({ spin: 10, flow: 1 });
    run(2);
    set({ spin: 1, flow: 5 });
    expect(state()).to.eql([-20, 2]);
    run(1);
    expect(state()).to.eql([-21, 7]);
    set({ time: 3 });
    expect(state()).to.eql([-3, 15]);
  });
});
