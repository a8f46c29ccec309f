import { expect } from 'chai';
import { box, collection, line, PLAIN, point, polygon, positions, showLayers } from '../support/features.js';
import { onEachBackend, set } from '../support/page.js';
import { look, mean } from '../support/pixels.js';
import { Satellite, vectorOf } from '../support/satellite.js';

const SIZE = 200;
const PLACE = { latitude: 40, longitude: 10 };
/** Along the ground, from the space station, and from far away. */
const VIEWS = [
  { ...PLACE, altitude: 5, pitch: 84, heading: 10, fov: 40 },
  { ...PLACE, altitude: 420, pitch: 68, heading: 340, fov: 70 },
  { ...PLACE, altitude: 15_000, pitch: 30, heading: 100, fov: 40 },
];

const attributesOf = (view) => ({ ...view, altitude: `${view.altitude} km` });
const redness = (picture, x, y) => Math.max(picture.rgb(x, y)[0] - picture.rgb(x, y)[1], 0) / 255;
const isInBox = (pixel, margin = 0) => pixel?.every((part) => part > margin && part < SIZE - margin);
const pixels = (step = 1) =>
  Array.from({ length: (SIZE / step) ** 2 }, (_, index) =>
    [index % (SIZE / step), Math.floor(index / (SIZE / step))].map((part) => step * part + 0.5),
  );

/** Shows a layer in each view in turn. `check` gets the picture, the reference, and the kind of feature at a pixel. */
async function inEachView(backend, layer, check, views = VIEWS) {
  const plain = { ...PLAIN, backend, size: SIZE, 'halo-size': 0, atmosphere: 'halo', 'arc-height': 0.05 };
  const planet = await showLayers({ ...plain, ...attributesOf(views[0]) }, { legend: 'none', color: '#f00', ...layer });
  for (const view of views) {
    const picture = await look(planet, attributesOf(view));
    const { left, top } = planet.getBoundingClientRect();
    const kindAt = (x, y) => planet.featureAt(left + x, top + y)?.kind;
    check(picture, new Satellite(view, SIZE, SIZE), kindAt, `from ${view.altitude} km`, planet);
  }
}

/** Red must lie on the curve, without gaps, and nowhere else. So must the feature that is picked. */
function expectCurve(points, kind, picture, satellite, kindAt, name) {
  const seen = points.map((each) => satellite.pixelOf(each)).filter((pixel) => isInBox(pixel, -8));
  const awayAt = (x, y) => Math.sqrt(seen.reduce((least, [a, b]) => Math.min(least, (a - x) ** 2 + (b - y) ** 2), 1e9));
  // A line has a square end, so its last pixel may be only partly covered.
  const isAtEnd = ([x, y]) => [seen[0], seen.at(-1)].some(([a, b]) => Math.hypot(a - x, b - y) < 2);
  const inside = seen.filter((pixel) => isInBox(pixel, 1) && !isAtEnd(pixel));
  expect(inside.length, name).to.be.above(20);
  expect(
    inside.filter((pixel) => redness(picture, ...pixel) < 0.25),
    `gaps ${name}`,
  ).to.eql([]);
  const red = pixels().filter((pixel) => redness(picture, ...pixel) > 0.5);
  expect(
    red.filter((pixel) => awayAt(...pixel) > 2),
    `strays ${name}`,
  ).to.eql([]);
  expect(
    red.filter((pixel, index) => index % 7 === 0 && kindAt(...pixel) !== kind),
    `missed ${name}`,
  ).to.eql([]);
  const picked = pixels(8).filter((pixel) => kindAt(...pixel) === kind);
  expect(
    picked.filter((pixel) => awayAt(...pixel) > 6),
    `picked ${name}`,
  ).to.eql([]);
}

/** Shares from 0 to 1, which are densest around one half, where the camera is. */
const SHARES = Array.from({ length: 8001 }, (_, index) => 0.5 + 0.5 * (index / 4000 - 1) ** 3);

onEachBackend('marks under a camera', (backend) => {
  it('fills a region that passes behind the eye up to the true horizon, and picks it there', async () => {
    const [west, south, east, north] = [10.02, 12, 50, 70];
    const data = polygon([box(west, south, east, north)], { fill: '#f00', 'fill-opacity': 1, 'stroke-width': 0 });
    await inEachView(backend, { data }, (picture, satellite, kindAt, name) => {
      const isIn = (x, y) => {
        const [longitude, latitude] = satellite.positionAt(x, y) ?? [];
        return longitude > west && longitude < east && latitude > south && latitude < north;
      };
      const steps = [-1, -0.5, -0.25, 0, 0.25, 0.5, 1];
      const isOffEdge = ([x, y]) =>
        steps.every((right) => steps.every((down) => isIn(x + right, y + down) === isIn(x, y)));
      // The software GPU may drop a very thin triangle that it has to cut at the side of the canvas.
      const all = pixels().filter(([x]) => Math.min(x, SIZE - x) > 15);
      expect(all.filter((pixel) => isIn(...pixel)).length, name).to.be.above(1000);
      const wrong = all.filter((pixel) => Math.abs(redness(picture, ...pixel) - isIn(...pixel)) > 0.4);
      expect(wrong.filter(isOffEdge), name).to.eql([]);
      const mispicked = pixels(10).filter((pixel) => (kindAt(...pixel) === 'polygon') !== isIn(...pixel));
      expect(mispicked, name).to.eql([]);
    });
  });

  it('lays a line on the ground, however long its pieces are', async () => {
    // So many long lines leave none of them any finer pieces than a whole globe needs.
    const others = Array.from({ length: 1200 }, () => line(positions(-170, -80, -170, 5)));
    const data = collection(line(positions(9.95, 10, 9.95, 70), { stroke: '#f00', 'stroke-width': 3 }), ...others);
    const points = SHARES.map((share) => vectorOf([9.95, 10 + 60 * share]));
    await inEachView(backend, { data }, (...seen) => expectCurve(points, 'path', ...seen));
  });

  it('draws arcs that pass over the camera against the sky', async () => {
    for (const [view, half] of [
      [VIEWS[0], 1],
      [VIEWS[1], 40],
    ]) {
      const [from, to] = [39.7 - half, 39.7 + half];
      const height = 0.05 * Math.min((half * Math.PI) / 90 / 1.4, 1) ** 0.8;
      const points = SHARES.map((t) => vectorOf([10, from + (to - from) * t], 4 * height * t * (1 - t)));
      const layer = { data: [{ from_lon: 10, from_lat: from, to_lon: 10, to_lat: to }] };
      await inEachView(backend, layer, (...seen) => expectCurve(points, 'arc', ...seen), [view]);
    }
  });

  it('centres points on their places, and shows none that is behind the eye or the horizon', async () => {
    const places = positions(10, 40, 10.03, 39.75, 10.2, 40.3, 10, 39, 10, 43, 6, 37, 10, 20, 40, 30, -170, -40);
    for (const view of VIEWS) {
      const satellite = new Satellite(view, SIZE, SIZE);
      // From higher up, the first three would overlap.
      const own = places.slice(view.altitude > 5 ? 3 : 0).filter((_, index) => view.altitude < 1000 || index > 1);
      const data = collection(...own.map((place, size) => point(place, { size: size + 1 })));
      const layer = { data, 'size-by': 'size', 'size-range': '6 6' };
      const check = (picture, _, kindAt, name, planet) => {
        const red = pixels().filter((pixel) => redness(picture, ...pixel) > 0.1);
        let found = 0;
        for (const place of own) {
          const expected = satellite.pixelOf(vectorOf(place));
          const { x, y, visible } = planet.project(place[1], place[0]);
          expect(visible, `${place} ${name}`).to.equal(expected !== null);
          if (!isInBox(expected)) continue;
          const near = red.filter(([a, b]) => Math.hypot(a - expected[0], b - expected[1]) < 4.5);
          found += near.length;
          for (const [axis, projected] of [x, y].entries()) {
            expect(projected).to.be.closeTo(expected[axis], 0.01);
            expect(mean(near.map((pixel) => pixel[axis])), `${place} ${name}`).to.be.closeTo(expected[axis], 0.5);
          }
          expect(kindAt(...expected)).to.equal('point');
        }
        expect(found, name).to.equal(red.length).and.above(0);
      };
      await inEachView(backend, layer, check, [view]);
    }
  });

  it('stands a bar upright with the length that the legend shows, even if it is taller than the camera is high', async () => {
    const foot = [10.05, 39.95];
    const layer = { data: [{ lon: foot[0], lat: foot[1], n: 1 }], mark: 'bar', 'size-by': 'n', 'size-range': '2 70' };
    await inEachView(backend, layer, (picture, satellite, kindAt, name) => {
      const [from, next] = [0, 1e-6].map((height) => satellite.pixelOf(vectorOf(foot, height)));
      const step = Math.hypot(next[0] - from[0], next[1] - from[1]);
      const along = (length) => from.map((part, axis) => part + ((next[axis] - part) * length) / step);
      for (const length of [0, 35, 69]) {
        expect(redness(picture, ...along(length)), `${length} ${name}`).to.be.above(0.6);
        expect(kindAt(...along(length))).to.equal('point');
      }
      for (const length of [-4, 74]) expect(redness(picture, ...along(length)), `${length} ${name}`).to.be.below(0.1);
      expect(kindAt(...along(78))).to.equal(undefined);
    });
  });
});

describe('markers and labels under a camera', () => {
  it('stand on their places, and are hidden behind the eye', async () => {
    const view = { latitude: 42, longitude: 12.5, altitude: 420, pitch: 78, heading: 140 };
    const planet = await showLayers({ preset: 'atlas', spin: 0, size: 400, ...attributesOf(view) });
    const satellite = new Satellite(view, 400, 400);
    const [naples, dublin] = positions(14.25, 40.85, -6.26, 53.35);
    const markers = [naples, dublin].map(([longitude, latitude]) => {
      const attributes = { slot: 'marker', 'data-latitude': latitude, 'data-longitude': longitude };
      return planet.appendChild(set(document.createElement('span'), attributes));
    });
    await set(planet, { labels: '' }).rendered();
    const origin = planet.getBoundingClientRect();
    const centreOf = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2 - origin.x, y + height / 2 - origin.y];
    };
    const expectOn = (element, place) =>
      satellite
        .pixelOf(vectorOf(place))
        .forEach((part, axis) => expect(centreOf(element)[axis]).to.be.closeTo(part, 1));
    expectOn(markers[0], naples);
    expect(markers.map(({ style }) => style.visibility)).to.eql(['inherit', 'hidden']);

    const labels = [...planet.shadowRoot.querySelectorAll('.labels .shown')];
    expectOn(labels.find(({ textContent }) => textContent === 'Milan').querySelector('i'), [9.19, 45.47]);
    // No label belongs to the few pixels below the horizon, which hold hundreds of kilometres.
    for (const dot of labels.flatMap((label) => label.querySelector('i') ?? [])) {
      const [x, y] = centreOf(dot);
      expect(satellite.positionAt(x, y - 6)).to.not.equal(null);
    }
  });
});
