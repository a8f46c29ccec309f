import { describe, it } from 'node:test';
import { expect } from 'chai';
import { direction } from '../../src/core/math.ts';
import { cameraOf } from '../../src/geo/camera.ts';
import { flatMapOf } from '../../src/geo/flat/index.ts';
import { project, viewportOf } from '../../src/geo/viewport.ts';
import { flatTracer } from '../../src/hosts/likeness/flat/index.ts';
import { globeTracer } from '../../src/hosts/likeness/globe-tracer.ts';
import { COAST_RINGS } from '../../src/hosts/likeness/land.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { box } from './support/layers.js';
import { BOX, insideOf, pixelsOfLikeness, pixelsOfTraces, wrongPixels } from './support/likeness.js';

// Draws the SVG of flat maps, and holds its pixels to the projections that place markers and labels.

const MAPS = ['equal-earth', 'equirectangular', 'mercator', 'azimuthal'];

function viewOf(given, insets, size = BOX) {
  const settings = settingsOf(given);
  const view = viewportOf(settings, cameraOf(settings.values), size, flatMapOf(given.projection, insets));
  return { view, tracer: flatTracer(view, settings) };
}

describe('the likeness of a flat map', () => {
  const isLand = insideOf(COAST_RINGS);
  const ATLAS = { preset: 'atlas', seaColor: '#00f', landColor: '#0f0' };

  for (const projection of MAPS)
    it(`has the outline and the coasts of ${projection}, in any view`, async () => {
      for (const pose of [
        {},
        { longitude: 180 },
        { longitude: -75, latitude: -45 },
        { longitude: 100, latitude: 90 },
        { longitude: 15, latitude: 42, zoom: 12 },
        { longitude: -160, latitude: 30, zoom: 1.5, position: '20% 70%' },
      ]) {
        const given = { ...ATLAS, projection, ...pose };
        // Only the element knows how far north its box lets a zoomed map go.
        const { view } = viewOf(given);
        if (pose.position) given.latitude = view.latitude = projection === 'azimuthal' ? 30 : 0;
        const at = await pixelsOfLikeness(given);
        const shown = (x, y) => (at(x, y)[3] < 128 ? 'page' : at(x, y)[1] > 128 ? 'land' : 'sea');
        const wrong = wrongPixels(view, (place) => (place ? (isLand(place) ? 'land' : 'sea') : 'page'), shown);
        // A strait that is narrower than a pixel can hold a sample.
        expect(wrong.length, JSON.stringify({ pose, wrong })).to.be.below(2);
      }
    });

  it('is evenly lit, unless the sun gives it a night', async () => {
    for (const projection of MAPS) {
      const greensOf = async (more) => {
        const given = { ...ATLAS, seaColor: '#0f0', projection, ...more };
        const at = await pixelsOfLikeness(given);
        return [-60, 0, 120].map((longitude) => {
          const { x, y } = project(viewOf(given).view, { latitude: 0, longitude });
          return at(x, y)[1];
        });
      };
      expect(await greensOf({})).to.eql([255, 255, 255]);
      const [night, ...day] = await greensOf({ sun: [10, 60] });
      expect(day).to.eql([255, 255]);
      expect(night).to.be.closeTo(255 * 0.25 ** (1 / 2.2), 4);
    }
  });

  it('has polar caps where the map has them', async () => {
    for (const projection of MAPS) {
      const given = { preset: 'mars', polarSize: 34, projection };
      const at = await pixelsOfLikeness(given);
      const isWhite = (latitude) => {
        const { x, y } = project(viewOf(given).view, { latitude, longitude: 0 });
        return at(x, y)[2] > 200;
      };
      expect([-70, -45, 45, 70].map(isWhite), projection).to.eql([true, false, false, true]);
    }
  });
});

describe('marks on a flat map with no GPU', () => {
  const AREAS = {
    'a box across the date line': [box(150, -20, 200, 30)],
    'a band around the world': [box(-180, -50, 180, -20)],
    'a northern cap': [box(-180, 55, 180, 90)],
    'a southern cap that runs the other way': [box(-180, -90, 180, -60).toReversed()],
    'the whole world, with a hole': [box(-180, -90, 180, 90), box(-40, -30, 60, 30)],
    'a cap that turns back past its own cut': [
      [
        [-100, -60],
        [0, -40],
        [100, -20],
        [200, -30],
        [300, -20],
        [300, -35],
        [220, -45],
        [260, -60],
        [260, -90],
        [-100, -90],
        [-100, -60],
      ],
    ],
    'a hemisphere': [box(0, -90, 180, 90)],
    'a sliver that great circles would turn over': [
      [
        [0, 60],
        [0.5, 60.0001],
        [1, 60],
        [0, 60],
      ],
    ],
  };
  for (const [what, rings] of Object.entries(AREAS))
    it(`cuts ${what} at the map’s edge`, async () => {
      const isInside = insideOf(rings);
      for (const projection of MAPS)
        for (const pose of [{}, { longitude: 180, latitude: 35 }, { longitude: -20, latitude: -90 }]) {
          const { view, tracer } = viewOf({ projection, ...pose });
          const at = await pixelsOfTraces(tracer, tracer.areas(rings.slice(0, 1), rings.slice(1)), {});
          const expected = (place) => place !== null && isInside(place);
          const wrong = wrongPixels(view, expected, (x, y) => at(x, y)[3] > 128);
          expect(wrong, JSON.stringify({ projection, pose })).to.eql([]);
        }
    });

  it('fills polygons where they overlap, but not their holes, as on the globe', async () => {
    const flat = viewOf({ projection: 'equal-earth' });
    const globe = viewportOf(settingsOf({}), { latitude: 0, longitude: 0, zoom: 1 }, BOX);
    for (const { view, tracer } of [flat, { view: globe, tracer: globeTracer(globe) }]) {
      const outers = [box(-120, -30, 10, 30), box(-10, -20, 40, 20).toReversed()];
      const at = await pixelsOfTraces(tracer, tracer.areas(outers, [box(-40, -10, -20, 10)]), {});
      const isFilled = (longitude) => {
        const { x, y } = project(view, { latitude: 0, longitude });
        return at(x, y)[3] > 128;
      };
      expect([-55, -30, 0, 25, 55].map(isFilled)).to.eql([true, false, true, true, false]);
    }
  });

  it('shows Alaska and Hawaii in their insets, and not the ground under those', async () => {
    const given = { projection: 'azimuthal', latitude: 37, longitude: -96, zoom: 7 };
    const { view, tracer } = viewOf(given, ['Alaska', 'Hawaii']);
    const rings = [box(-165, 58, -145, 68), box(-159, 19, -156, 22), box(-125, 20, -90, 40)];
    const at = await pixelsOfTraces(tracer, tracer.areas(rings, []), {});
    const isInside = insideOf(rings);
    const wrong = wrongPixels(view, isInside, (x, y) => at(x, y)[3] > 128);
    expect(wrong).to.eql([]);
    for (const [latitude, longitude] of [
      [63, -155],
      [20.5, -157.5],
    ]) {
      const { x, y } = project(view, { latitude, longitude });
      expect(at(x, y)[3]).to.equal(255);
    }
  });

  const STROKE = { fill: 'none', stroke: '#000', 'stroke-width': 30 };

  it('cuts a raised line at the edge, and keeps its height', async () => {
    const { view, tracer } = viewOf({ projection: 'equirectangular' });
    const line = [150, 170, 190, 210].map((longitude) => [direction(longitude, 0), 0.5]);
    const at = await pixelsOfTraces(tracer, tracer.lines([line]), STROKE);
    const isDrawn = (longitude) => {
      const { x, y } = project(view, { latitude: 0, longitude }, 0.5);
      return at(x, y)[3] > 128;
    };
    expect([160, 178, -178, -160, 0].map(isDrawn)).to.eql([true, true, true, true, false]);
  });

  it('draws the meridian at which the map is cut on both edges', async () => {
    const { view, tracer } = viewOf({ projection: 'equal-earth', longitude: 150 });
    const line = Array.from({ length: 161 }, (_, at) => [Float32Array.from(direction(-30, at - 80))]);
    const at = await pixelsOfTraces(tracer, tracer.lines([line]), STROKE);
    for (let latitude = -75; latitude < 80; latitude += 5)
      for (const longitude of [-30.2, -29.8]) {
        const { x, y } = project(view, { latitude, longitude });
        expect(at(x, y)[3], `${latitude} ${longitude}`).to.be.above(128);
      }
  });

  it('fills a triangle on both sides of the edge, whichever way it runs', async () => {
    const { view, tracer } = viewOf({ projection: 'mercator' });
    const corners = [direction(165, -10), direction(195, -10), direction(180, 25)];
    for (const triangle of [corners, corners.toReversed()]) {
      const at = await pixelsOfTraces(tracer, tracer.triangles([triangle]), {});
      const isFilled = (longitude) => {
        const { x, y } = project(view, { latitude: 0, longitude });
        return at(x, y)[3] > 128;
      };
      expect([176, -176, 0].map(isFilled)).to.eql([true, true, false]);
    }
  });
});
