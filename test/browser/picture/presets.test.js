import { expect } from 'chai';
import { presets } from '../../../src/model/presets.ts';
import { set, show, stage } from '../support/page.js';
import { difference, look, screenshot, within } from '../support/pixels.js';

const MAPS = '/demo/public/maps';
const EARTH = { texture: `${MAPS}/earth-day.jpg`, latitude: 25, longitude: 70, 'light-azimuth': -70 };

const scenes = {
  ...Object.fromEntries(Object.keys(presets).map((preset) => [preset, { preset, time: 12 }])),
  'the Earth with every map': {
    ...EARTH,
    'normal-map': `${MAPS}/earth-normal.jpg`,
    'night-map': `${MAPS}/earth-night.jpg`,
    'specular-map': `${MAPS}/earth-ocean.png`,
    clouds: 0.4,
  },
  'the Earth in relief': { ...EARTH, 'height-map': `${MAPS}/earth-height.png`, relief: 0.15 },
};

describe('the two back ends', () => {
  const pictures = {};

  for (const [name, values] of Object.entries(scenes)) {
    it(`draw ${name} alike`, async () => {
      stage.style.background = '#888';
      const planet = await show({ ...values, size: 96, backend: 'webgpu' });
      pictures[name] = await screenshot(planet);
      const fallback = await look(set(planet, { backend: 'webgl2' }));
      expect(planet.activeBackend).to.equal('webgl2');
      expect(pictures[name].meanBrightness(within(0.3))).to.be.within(15, 240);
      expect(difference(pictures[name], fallback, within(1))).to.be.below(1);
    });
  }

  it('have drawn eight presets that are all unlike', () => {
    const names = Object.keys(presets);
    expect(names).to.have.length(8);
    for (const a of names) {
      for (const b of names.filter((name) => name < a))
        expect(difference(pictures[a], pictures[b], within(1)), `${a}, ${b}`).to.be.above(20);
    }
  });
});
