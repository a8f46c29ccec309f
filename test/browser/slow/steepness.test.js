import { expect } from 'chai';
import { onEachBackend, show } from '../support/page.js';
import { differences, look, paintMap, screenshot } from '../support/pixels.js';

// Lone spikes on a plain are what a ray would fly through, if it skipped more than the steepness allows.
const spikes = (across, up) => (u, v) => ((u * across + 0.1) % 1 < 0.2 && (v * up + 0.1) % 1 < 0.2 ? 255 : 0);
const map = (await paintMap(1000, 500, spikes(18, 9))).url;
const tile = (await paintMap(300, 300, spikes(7, 7))).url;
// On gentle hills most rays find the ground with no march, and only some of the ground needs a shadow ray.
const hills = (await paintMap(1000, 500, (u, v) => 128 + 100 * Math.sin(38 * Math.PI * u) * Math.sin(20 * Math.PI * v)))
  .url;
const white = (await paintMap(1000, 500, () => 255)).url;

/** A fractional scale turns the steepness off. This one moves no texel, and levels only the ground at the back. */
const HAIR = 1e-8;

const CASES = {
  'at the equator': {},
  'in a low sun': { 'light-azimuth': 80 },
  'on hills in a low sun': { 'height-map': hills, relief: 0.03, 'light-azimuth': 70 },
  'near a pole': { latitude: 50 },
  'on a flattened planet': { flattening: 0.3, latitude: 30 },
  'on a repeated map': { 'texture-scale': 2 },
  'on a pinched tile with a polar patch': { 'height-map': tile, mapping: 'tile', pinch: 1, 'polar-size': 25 },
};

onEachBackend('rays that use the terrain’s steepness', (backend) => {
  for (const [name, values] of Object.entries(CASES)) {
    it(`skip no mountain and no shadow ${name}`, async () => {
      const planet = await show({
        backend,
        size: 320,
        texture: white,
        'height-map': map,
        relief: 0.08,
        latitude: 0,
        'halo-size': 0,
        ...values,
      });
      const skipping = await screenshot(planet);
      const stepping = await look(planet, { 'texture-scale': (values['texture-scale'] ?? 1) + HAIR });
      // The back shows beyond the poles.
      const inFront = (x, y) => Math.abs(y) < 0.5 || Math.abs(x) > 0.4;
      const changed = (a, b) => differences(a, b, inFront).filter((change) => change > 8).length;
      expect(changed(skipping, stepping)).to.be.at.most(2);
      expect(changed(stepping, await look(planet, { 'relief-mode': 'flat' }))).to.be.above(200);
    });
  }
});
