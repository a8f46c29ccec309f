import { describe, it } from 'node:test';
import { expect } from 'chai';
import { flight, turned } from '../../src/camera/camera.ts';
import { CameraRig } from '../../src/camera/rig.ts';
import { cameraOn, project, shownMiddle, viewportOf } from '../../src/camera/viewport.ts';
import { Clock } from '../../src/core/clock.ts';
import { complete, settingsOf } from '../../src/spec/parameter-store.ts';

describe('a camera', () => {
  const from = Object.freeze({ latitude: 10, longitude: 170, zoom: 1 });

  it('stops at the poles', () => expect(turned(from, [100, 20])).to.eql({ latitude: 90, longitude: 190, zoom: 1 }));

  it('flies the short way round, and can be sought in any order', () => {
    const cameraAt = flight(from, { latitude: 30, longitude: -170, zoom: 4 });
    expect([1, 0.5, 0].map(cameraAt)).to.eql([
      { latitude: 30, longitude: 190, zoom: 4 },
      { latitude: 20, longitude: 180, zoom: 2 },
      from,
    ]);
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
