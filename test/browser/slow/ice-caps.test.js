import { expect } from 'chai';
import { calls } from '../support/spies.js';
import { onEachBackend, show } from '../support/page.js';
import { difference, differences, largest, look, screenshot } from '../support/pixels.js';

/** In degrees: the largest cap whose noise is baked, and one that is a hair larger. */
const [BAKED, COMPUTED] = [25.783, 25.784];

const WORLD = { size: 320, surface: 'rocky', 'surface-resolution': 128, 'relief-mode': 'flat', 'halo-size': 0 };

onEachBackend('the ice caps of a large planet', (backend) => {
  it('look the same from their map as from computed noise, at both poles and for a new seed', async () => {
    const planet = await show({ backend, ...WORLD, 'polar-size': COMPUTED, latitude: 60 });
    for (const view of [{}, { latitude: -60, seed: 'another' }]) {
      const computed = await look(planet, { ...view, 'polar-size': COMPUTED });
      const before = calls.gpuWork;
      const baked = await look(planet, { 'polar-size': BAKED });
      expect(calls.gpuWork - before, 'slices of the bake').to.be.above(4);
      expect(difference(baked, computed)).to.be.below(0.2);
      expect(largest(differences(baked, computed))).to.be.below(20);
    }
    expect(difference(await screenshot(planet), await look(planet, { 'polar-size': 0 }))).to.be.above(3);
  });
});
