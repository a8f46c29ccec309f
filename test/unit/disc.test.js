import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DISC, SMALLEST_DISC } from '../../src/render/planet/disc.ts';
import { QUAD } from '../../src/render/planet/planet-mesh.ts';

const corners = DISC.getAttribute('position');
const triangles = Array.from({ length: DISC.index.count / 3 }, (_, triangle) =>
  [0, 1, 2].map((corner) => DISC.index.getX(3 * triangle + corner)).map((at) => [corners.getX(at), corners.getY(at)]),
);
const isLeftOf = ([x, y], from, to) => (to[0] - from[0]) * (y - from[1]) > (to[1] - from[1]) * (x - from[0]);
const coversOf = (point) =>
  triangles.filter(([a, b, c]) => isLeftOf(point, a, b) && isLeftOf(point, b, c) && isLeftOf(point, c, a)).length;

describe('the polygon that a large planet is drawn on', () => {
  it('covers the circle and two pixels around it exactly once, as far as the box goes', () => {
    for (const radius of [0.3, 0.8, 0.95, 0.99, 1 + 2 / SMALLEST_DISC])
      for (let angle = 0.001; angle < 2 * Math.PI; angle += 0.01) {
        const point = [radius * Math.cos(angle), radius * Math.sin(angle)];
        const isInBox = point.every((value) => Math.abs(value) < 1);
        expect(coversOf(point), `${point}`).to.equal(isInBox ? 1 : 0);
      }
  });

  it('has the attributes of the quad, so that both share a shader', () => {
    expect(Object.keys(DISC.attributes)).to.deep.equal(Object.keys(QUAD.attributes));
  });
});
