import { expect } from 'chai';
import { presets } from '../../../src/spec/presets.ts';
import { show, stage } from '../support/page.js';
import { difference, screenshot, within } from '../support/pixels.js';

const GENERATED = ['gas-giant', 'ringed-giant', 'ice-giant', 'moon', 'desert', 'ocean', 'lava', 'ice'];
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

const pictures = new Map();

/** On WebGPU, and drawn for whichever test asks first. */
async function pictureOf(name) {
  stage.style.cssText = 'background:#888;display:flex;flex-wrap:wrap';
  if (!pictures.has(name)) pictures.set(name, await screenshot(await show({ ...scenes[name], size: 96 })));
  return pictures.get(name);
}

describe('the two back ends', () => {
  for (const [name, values] of Object.entries(scenes)) {
    it(`draw ${name} alike`, async () => {
      const picture = await pictureOf(name);
      const fallback = await screenshot(await show({ ...values, size: 96, backend: 'webgl2' }));
      expect(picture.meanBrightness(within(0.3))).to.be.within(15, 240);
      expect(difference(picture, fallback, within(1))).to.be.below(1);
    });
  }
});

describe('the eight generated presets', () => {
  it('are all unlike', async () => {
    expect(presets).to.include.keys(GENERATED);
    for (const a of GENERATED) {
      for (const b of GENERATED.filter((name) => name < a))
        expect(difference(await pictureOf(a), await pictureOf(b), within(1)), `${a}, ${b}`).to.be.above(20);
    }
  });
});
