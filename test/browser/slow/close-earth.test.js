import { expect } from 'chai';
import { onEachBackend, show, UNLIT } from '../support/page.js';
import { colorOf, isLand, SMALL_BOX } from '../support/close-ground.js';
import { difference, look, screenshot } from '../support/pixels.js';
import { roughness } from '../support/texture-measures.js';

// The slow suite has the Moon, Mars, the night and generated worlds.

const GIBRALTAR = { latitude: 35.97, longitude: -5.55, altitude: '100 km' };

onEachBackend('the Earth’s ground, close up', (backend) => {
  it('has sharp coasts where the outlines put them, and detail that is fixed to the land', async () => {
    const planet = await show({ preset: 'earth', clouds: 0, ...UNLIT, ...SMALL_BOX, ...GIBRALTAR, backend });
    const picture = await screenshot(planet);
    // Each pair is 7 km apart across a coast, which is less than a texel of the colour map.
    const shores = {
      Spain: [
        [36.075, -5.55],
        [36.01, -5.52],
      ],
      Morocco: [
        [35.81, -5.6],
        [35.87, -5.63],
      ],
    };
    for (const [name, places] of Object.entries(shores))
      expect(
        places.map((place) => isLand(colorOf(planet, picture, ...place))),
        name,
      ).to.eql([true, false]);

    const inland = await look(planet, { latitude: 37.5, longitude: -4 });
    expect(roughness(inland, (x, y) => Math.max(Math.abs(x), Math.abs(y)) < 0.9)).to.be.above(2);
    // A whole turn of the globe, and half a turn of the camera.
    const turned = await look(planet, { longitude: 356, heading: 180 });
    expect(difference(inland, turned)).to.be.above(5);
    const upsideDown = { ...turned, rgb: (x, y) => turned.rgb(turned.width - 1 - x, turned.height - 1 - y) };
    expect(difference(inland, upsideDown)).to.be.below(1);
  });
});
