import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { direction, wrapDegrees } from '../../src/core/math.ts';
import { framedRegionOf } from '../../src/geo/flat/framed-region.ts';
import { flatMapOf } from '../../src/geo/flat/index.ts';
import { framingOf } from '../../src/geo/framing.ts';
import { globe } from '../../src/geo/globe.ts';
import { useFlatMaps } from '../../src/geo/projections.ts';
import { tilesInView } from '../../src/geo/tiles-in-view.ts';
import { cameraOn, project, unproject, viewportOf } from '../../src/geo/viewport.ts';
import { HandSteering } from '../../src/model/hand-steering.ts';
import { CameraRig } from '../../src/model/rig.ts';
import { Unrolling } from '../../src/model/unrolling.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { aspectRatioOf } from '../../src/spec/projections.ts';
import { d3MapOf, FLAT_MAPS } from '../browser/support/d3-maps.js';
import { check } from './properties.js';

useFlatMaps(flatMapOf);

const BOX = { width: 1200, height: 700, pixelRatio: 1 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const places = (most) => fc.record({ latitude: between(-most, most), longitude: between(-179, 179) });

function steeringFor(settings, camera) {
  const rig = Object.assign(new CameraRig(), { camera });
  const viewport = (replaced) => viewportOf(settings, { ...rig.camera, ...replaced }, BOX);
  return { viewport, steering: new HandSteering({ rig, viewport, changed() {} }) };
}

for (const projection of Object.keys(FLAT_MAPS)) {
  describe(`projection="${projection}"`, () => {
    const settings = settingsOf({ projection, tilt: 20, flattening: 0.1 });

    it('agrees with d3-geo in both directions', () => {
      check(places(50), fc.constantFrom(1, 8), places(84), (centre, zoom, { latitude, longitude: east }) => {
        const longitude = wrapDegrees(centre.longitude + east);
        const viewport = viewportOf(settings, { ...centre, zoom }, BOX);
        const map = d3MapOf({ projection, ...centre, zoom }, BOX);
        const [[x, y], own] = [map([longitude, latitude]), project(viewport, { latitude, longitude })];
        expect(Math.hypot(own.x - x, own.y - y)).to.be.below(0.02 * zoom);
        const found = unproject(viewport, own);
        expect(Math.hypot(found.latitude - latitude, wrapDegrees(found.longitude - longitude))).to.be.below(1e-4);
      });
    });

    it('has the aspect ratio that its element gets before the code has loaded', () => {
      const { right, top } = flatMapOf(projection).bounds({ latitude: 0, longitude: 0 });
      expect(aspectRatioOf(settings)).to.be.closeTo(right / top, 1e-4);
    });

    it('keeps dragged ground under the pointer', () => {
      const { viewport, steering } = steeringFor(settings, { latitude: 30, longitude: 170, zoom: 3 });
      const place = unproject(viewport(), { x: 330, y: 250 });
      steering.drag({ x: 330, y: 250 }, { x: 750, y: 310 }, 1.5);
      const { x, y } = project(viewport(), place);
      expect(Math.hypot(x - 750, y - 310)).to.be.below(1e-6);
    });

    it('unrolls from the globe to the map by steps that each have an inverse', () => {
      const camera = { latitude: 25, longitude: -40, zoom: 1 };
      const [unrolling, place] = [new Unrolling(globe, camera, flatMapOf(projection)), { latitude: 50, longitude: 5 }];
      const round = viewportOf({ ...settings, values: { ...settings.values, flattening: 0 } }, camera, BOX, globe);
      const path = [project(round, place)];
      for (let milliseconds = 0; unrolling.advance(milliseconds, flatMapOf(projection), camera); milliseconds = 16) {
        const viewport = unrolling.step(settings, camera, BOX);
        path.push(project(viewport, place));
        const found = unproject(viewport, path.at(-1));
        expect(Math.hypot(found.latitude - 50, found.longitude - 5)).to.be.below(1e-6);
      }
      path.push(project(viewportOf(settings, camera, BOX), place));
      const moves = path.slice(1).map(({ x, y }, index) => Math.hypot(x - path[index].x, y - path[index].y));
      expect(Math.max(moves[0], moves.at(-1))).to.be.below(0.5);
      expect(Math.max(...moves)).to.be.below(8);
    });

    it('needs no tiles from its edge for a close view', () => {
      const viewport = viewportOf(settings, { latitude: 48, longitude: 2.3, zoom: 500 }, BOX);
      const tiles = tilesInView(viewport, ({ pixels }) => pixels > 320);
      expect(tiles.length).to.be.within(12, 60);
      for (const { x, z } of tiles) expect((360 * x) / 2 ** z - 180).to.be.closeTo(2.3, 2);
    });
  });
}

describe('a world map', () => {
  it('stops at its top edge, and moves at once when it is dragged back', () => {
    const { viewport, steering } = steeringFor(settingsOf({ projection: 'flat' }), {
      latitude: 0,
      longitude: 0,
      zoom: 2,
    });
    const top = () => project(viewport(), { latitude: 90, longitude: 0 }).y;
    for (let count = 0; count < 5; count++) steering.push(0, 30);
    expect(top()).to.be.closeTo(0, 1e-6);
    steering.push(0, -1);
    expect(top()).to.be.below(-5);
  });
});

describe('the region that span="fit" shows', () => {
  const regionOf = (...degrees) => framedRegionOf(degrees.flatMap((position) => direction(...position)));
  const [SEATTLE, MIAMI, ANCHORAGE, HONOLULU] = [
    [-122, 47.6],
    [-80, 26],
    [-150, 61],
    [-158, 21.3],
  ];

  it('has an inset for each outlying part of the United States that has data', () => {
    expect(regionOf(SEATTLE, MIAMI, HONOLULU).insets).to.eql(['Hawaii']);
    expect(regionOf(SEATTLE, MIAMI, ANCHORAGE, HONOLULU, [-66, 18.4]).insets).to.have.length(3);
  });

  it('can bring a place in an inset to the middle, and frame it', () => {
    const settings = { ...settingsOf({ projection: 'flat' }), framedRegion: regionOf(SEATTLE, MIAMI, ANCHORAGE) };
    const viewportAt = (camera) => viewportOf(settings, camera, BOX);
    const start = viewportAt({ latitude: 38, longitude: -97, zoom: 6 });
    const { place, zoom } = framingOf([...direction(...ANCHORAGE), ...direction(-147.7, 64.8)], start);
    const framed = viewportAt(cameraOn(place, viewportAt({ ...start, zoom })));
    const [middle, south] = [project(framed, place), project(framed, { longitude: -150, latitude: 61 })];
    expect(Math.hypot(middle.x - 600, middle.y - 350)).to.be.below(0.01);
    expect(south.y).to.be.within(620, 700);
  });

  it('has none for a part of the country, or for more than the country', () => {
    expect(regionOf(SEATTLE, ANCHORAGE, HONOLULU).insets).to.eql([]);
    expect(regionOf(SEATTLE, MIAMI, ANCHORAGE, [-99, 19]).insets).to.eql([]);
  });

  it('is no region if it is larger than a hemisphere', () => {
    expect(regionOf([0, 0], [120, 10], [-120, -10], [60, 80], [-60, -80])).to.equal(undefined);
  });
});
