import { describe, it } from 'node:test';
import { expect } from 'chai';
import { wholeOutlines as atlasOf } from '../../src/assets/outlines/cut.ts';
import { contains, middleOf } from '../../src/data/geometry/shapes.ts';
import { coordinatesOf } from '../../src/data/geometry/coordinates.ts';
import { shapeOf } from '../../src/data/geometry/unwrap.ts';
import { triangulate } from '../../src/data/geometry/triangles.ts';
import { readOutlines } from '../../src/data/regions/outlines.ts';
import { box, pause } from './support/layers.js';

describe('a polygon', () => {
  const parallel = (latitude) => [-180, -90, 0, 90, 180].map((longitude) => [longitude, latitude]);
  const shapes = {
    'that is a box': [
      [box(10, 10, 30, 30)],
      [[20, 20]],
      [
        [40, 20],
        [-160, -20],
      ],
    ],
    'that is not closed': [[box(10, 10, 30, 30).slice(0, 4)], [[11, 20]], [[9, 20]]],
    'with a hole': [[box(0, 0, 30, 30), box(10, 10, 20, 20)], [[5, 15]], [[15, 15]]],
    'across the date line': [
      [box(170, 0, -170, 30), box(-178, 10, 178, 20)],
      [
        [175, 15],
        [-175, 15],
      ],
      [
        [0, 15],
        [179, 15],
      ],
    ],
    'on a second copy of the world': [
      [box(530, 0, 550, 30)],
      [
        [175, 15],
        [-175, 15],
      ],
      [[0, 15]],
    ],
    'half the globe wide': [
      [box(-90, 0, 90, 30)],
      [[0, 15]],
      [
        [120, 15],
        [0, 60],
      ],
    ],
    'over the north pole': [
      [parallel(70)],
      [
        [0, 80],
        [179, 89],
      ],
      [
        [0, 60],
        [0, -80],
      ],
    ],
    'over the south pole': [
      [
        [
          [10, -70],
          [130, -60],
          [-110, -70],
        ],
      ],
      [
        [0, -80],
        [180, -89],
      ],
      [
        [0, -50],
        [0, 80],
      ],
    ],
    'between two parallels': [
      [parallel(60), parallel(80)],
      [[45, 70]],
      [
        [45, 85],
        [45, 50],
      ],
    ],
    'that is a band': [
      [box(-180, -20, 180, 20)],
      [
        [0, 0],
        [179, 0],
      ],
      [[0, 30]],
    ],
    'that is a band with one straight side': [
      [[...parallel(20), [180, 10], [-180, 10]]],
      [[45, 15]],
      [
        [45, 5],
        [45, 50],
      ],
    ],
    'that masks all but a hole': [[box(-180, -90, 180, 90), box(0, 0, 9, 9)], [[-100, 50]], [[5, 5]]],
  };
  for (const [name, [rings, inside, outside]] of Object.entries(shapes)) {
    it(`${name} holds the same places whichever way it winds`, () => {
      for (const shape of [rings, rings.map((ring) => ring.toReversed())].map((each) =>
        shapeOf(each.map(coordinatesOf)),
      )) {
        expect([...inside, ...outside].filter((place) => contains(shape, place))).to.eql(inside);
        expect(contains(shape, middleOf([shape]))).to.equal(true);
      }
    });
  }

  it('that is drawn very finely costs no more triangles than one that looks the same', async () => {
    const circle = (count) =>
      Array.from({ length: count + 1 }, (_, index) =>
        [Math.cos, Math.sin].map((wave) => 40 * wave((2 * Math.PI * (index % count)) / count)),
      );
    const [plain, fine] = await Promise.all(
      [1000, 200_000].map((count) => triangulate([shapeOf([coordinatesOf(circle(count))])], pause)),
    );
    expect(fine.triangles.length).to.be.within(plain.triangles.length / 2, plain.triangles.length);
  });

  for (const scale of ['110m', '50m']) {
    it(`of the ${scale} outlines holds its own land alone`, async () => {
      const outlines = readOutlines(atlasOf(scale));
      const at = (place) =>
        outlines.countries
          .filter((each) => each.shapes.some((shape) => contains(shape, place)))
          .map(({ code }) => code)
          .join();
      const places = [
        [100, 60],
        [-176, 67],
        [178, -17.8],
        [0, -89],
        [120, -75],
        [28.3, -29.5],
        [-30, 67],
        [0, -16.5],
        [0, 89],
      ];
      expect(places.map(at)).to.eql(['RU', 'RU', 'FJ', 'AQ', 'AQ', 'LS', '', '', '']);
    });
  }
});
