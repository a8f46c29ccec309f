import { describe, it } from 'node:test';
import { expect } from 'chai';
import { direction, dot, RADIANS_PER_DEGREE } from '../../src/core/math.ts';
import { drapedEnds, drapedShape } from '../../src/data/geometry/drape.ts';
import { shapeOfRings } from '../../src/data/geometry/shapes.ts';
import { triangulate } from '../../src/data/geometry/triangles.ts';
import { vectorOf } from '../../src/data/labels/candidates.ts';
import { LabelSpots } from '../../src/features/labels/label-spots.ts';
import { cameraOf } from '../../src/geo/camera.ts';
import { groundInView, nearestRadius } from '../../src/geo/ground-in-view.ts';
import { perspective } from '../../src/geo/perspective/projection.ts';
import { project, unproject, viewportOf } from '../../src/geo/viewport.ts';
import { pointsAt } from '../../src/marks/point/pick.ts';
import { Ray } from '../../src/marks/ray.ts';
import { drapeOf } from '../../src/model/layers/drape.ts';
import { graticuleOf } from '../../src/model/layers/graticule.ts';
import { readValue, settingsOf } from '../../src/spec/complete.ts';
import { draw, pause } from './support/layers.js';

const BOX = { width: 1920, height: 1080, pixelRatio: 1 };

function viewOf(kilometres, more) {
  const altitude = readValue('altitude', `${kilometres} km`);
  const settings = settingsOf({ latitude: 60, longitude: 179, altitude, ...more });
  return viewportOf(settings, cameraOf(settings.values), BOX, perspective);
}

const VIEWS = [5, 40, 420].flatMap((kilometres) =>
  [
    {},
    { pitch: 55, heading: 90 },
    { pitch: 80, heading: 200, fov: 90 },
    { pitch: 90, heading: 90, tilt: 30, flattening: 0.1 },
  ].map((more) => viewOf(kilometres, more)),
);

/** The ground at every 30th pixel of a view. */
const placesIn = (view) =>
  Array.from({ length: 65 * 37 }, (_, at) =>
    unproject(view, { x: 30 * (at % 65), y: 30 * Math.floor(at / 65) }),
  ).filter(Boolean);

describe('the ground that a camera sees', () => {
  it('lies in a circle that is not much larger, also with the horizon in the box', () => {
    for (const view of VIEWS) {
      const circle = groundInView(view);
      const nearness = Math.min(...placesIn(view).map((place) => dot(vectorOf(place), vectorOf(circle))));
      expect(Math.acos(nearness) / RADIANS_PER_DEGREE / circle.radius).to.be.within(0.7, 1);
    }
  });

  it('is the whole globe from far away', () => expect(groundInView(viewOf(30_000, { pitch: 20 }))).to.equal(undefined));

  it('needs the detail of its nearest part', () => {
    const view = viewOf(420, { pitch: 75 });
    const [left, right] = [959, 961].map((x) => vectorOf(unproject(view, { x, y: 1080 })));
    expect(nearestRadius(view) * Math.acos(dot(left, right))).to.be.closeTo(2, 0.01);
  });

  it('has a limited number of graticule lines', () => {
    for (const view of VIEWS) {
      const { step, area } = graticuleOf(0.01, view);
      expect(area.radius / step).to.be.at.most(300);
    }
  });
});

describe('edges in a camera’s view', () => {
  const square = shapeOfRings([Float64Array.of(170, 50, 179.01, 50, 179.01, 70, 170, 70, 170, 50)]);
  const run = (steps) => {
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value;
    }
  };

  it('sag by less than a pixel', () => {
    for (const view of VIEWS.filter(({ flattening }) => !flattening)) {
      const ends = drapedEnds(Float32Array.of(...direction(178, 59), ...direction(180, 61)), drapeOf(view));
      const projector = view.projection.projector(view);
      for (let at = 0; at < ends.length; at += 6) {
        const middle = [0, 1, 2].map((axis) => (ends[at + axis] + ends[at + 3 + axis]) / 2);
        const { x, y, isOccluded } = projector(middle.map((part) => part / Math.hypot(...middle)));
        if (isOccluded || Math.abs(x) * view.radius > 960 || Math.abs(y) * view.radius > 540) continue;
        const sunk = projector(middle);
        expect(Math.hypot(sunk.x - x, sunk.y - y) * view.radius).to.be.below(1);
      }
    }
  });

  it('leave no crack between triangles, and keep the outline on their edges', async () => {
    const whole = await triangulate([square], pause);
    const { vertices, triangles, edges } = run(drapedShape(whole, drapeOf(viewOf(5, { pitch: 80 }))));
    expect(triangles.length / 3).to.be.within(1000, 100_000);
    const keyOf = (floats, at) => floats.subarray(at, at + 3).join();
    const open = new Set();
    const toggle = (...ends) => open.delete(ends.sort().join()) || open.add(ends.join());
    for (let at = 0; at < triangles.length; at++)
      toggle(keyOf(vertices, 3 * triangles[at]), keyOf(vertices, 3 * triangles[at % 3 === 2 ? at - 2 : at + 1]));
    for (let at = 0; at < edges.length; at += 6) toggle(keyOf(edges, at), keyOf(edges, at + 3));
    expect(open.size).to.equal(0);
  });

  it('are not cut again for each small move, nor at all from far away', () => {
    const drapes = Array.from({ length: 100 }, (_, step) => drapeOf(viewOf(420, { pitch: 70, longitude: step / 5 })));
    expect(new Set(drapes.map((drape) => JSON.stringify(drape))).size).to.be.below(6);
    expect(drapeOf(viewOf(20_000, { pitch: 40 }))).to.equal(undefined);
  });
});

describe('features under a camera', () => {
  it('are picked by their edge at any distance, among many', async () => {
    for (const view of [viewOf(5, { pitch: 60, fov: 90 }), viewOf(420, { pitch: 50, fov: 90 })]) {
      const places = placesIn(view);
      const drawing = await draw(
        `lat,lon\n${places.map((place) => `${place.latitude},${place.longitude}`).join('\n')}`,
      );
      await drawing.pointGrid.sort(pause);
      const missed = places.filter((place, record) => {
        const { x, y } = project(view, place);
        return pointsAt(new Ray(view, { x: x + 7, y }), drawing, 10)[0]?.record !== record;
      });
      expect(missed).to.eql([]);
    }
  });

  it('get labels by their own distance, so that fewer show toward the horizon', () => {
    const view = viewOf(420, { pitch: 75 });
    const rowsFrom = (from) => {
      const candidates = placesIn(view).map((place) => ({ vector: vectorOf(place), from }));
      const middle = candidates.filter((each) => Math.abs(perspective.projector(view)(each.vector).x) < 1e-6);
      return new LabelSpots().inView(middle, view).map(({ y }) => y);
    };
    const [large, small] = [0, view.radius].map((from) => Math.min(...rowsFrom(from)));
    expect(large).to.be.below(view.y);
    expect(small).to.be.within(view.y + 100, 1000);
  });
});
