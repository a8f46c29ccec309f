import { expect } from 'chai';
import { collection, point, showData } from '../support/features.js';
import { onEachBackend, UNLIT } from '../support/page.js';
import { paintMap, screenshot } from '../support/pixels.js';

// The CPU, the planet's shader and the marks' shaders each project for themselves. Here all three have to agree.

const [LATITUDE, LONGITUDE] = [35, -50];
const isNear = (latitude, longitude) => Math.hypot(latitude - LATITUDE, longitude - LONGITUDE) < 2;
const { url: texture } = await paintMap(1440, 720, (u, v) =>
  isNear(180 * v - 90, 360 * u - 180) ? [255, 0, 0] : [0, 0, 0],
);
const data = collection(point([LONGITUDE, LATITUDE], { color: 'lime', size: 5 }));

function middleOf(picture, channel) {
  const sums = [0, 0, 0];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const weight = picture.rgb(x, y)[channel];
      [x + 0.5, y + 0.5, 1].forEach((value, index) => (sums[index] += weight * value));
    }
  }
  return [sums[0] / sums[2], sums[1] / sums[2]];
}

const VIEWS = [
  { latitude: 20, longitude: -30 },
  { latitude: 70, longitude: -100, tilt: 130, flattening: 0.3 },
  { latitude: 10, longitude: 36_000 - 60, tilt: -35, flattening: 0.1, zoom: 1.4, position: '30% 60%' },
];

onEachBackend('one place', (backend) => {
  for (const view of VIEWS) {
    it(`is at one pixel on the map, as a point, and for scripts, with ${JSON.stringify(view)}`, async () => {
      const planet = await showData({ backend, ...UNLIT, size: 200, texture, ...view }, null);
      const { x, y } = planet.project(LATITUDE, LONGITUDE);
      const onMap = middleOf(await screenshot(planet), 0);
      await Object.assign(planet, { data }).rendered();
      const asPoint = middleOf(await screenshot(planet), 1);
      for (const [across, down] of [onMap, asPoint]) expect(Math.hypot(across - x, down - y)).to.be.below(0.3);

      const { left, top } = planet.getBoundingClientRect();
      const { latitude, longitude } = planet.locate(left + x, top + y);
      expect(Math.hypot(latitude - LATITUDE, longitude - LONGITUDE)).to.be.below(1e-6);
      expect(planet.featureAt(left + x, top + y).kind).to.equal('point');
    });
  }
});
