import { expect } from 'chai';
import { box, GROUND, PLAIN, polygon, showLayers } from '../support/features.js';
import { onEachBackend } from '../support/page.js';
import { expectColor, largest, look, screenshot } from '../support/pixels.js';

const RED = [255, 0, 0];
const SOLID = { 'fill-opacity': 1, 'stroke-width': 0 };
const [GREEN_CHANNEL, BLUE_CHANNEL] = [1, 2];

const outlinesAsked = () => performance.getEntriesByType('resource').filter(({ name }) => /countries-\d+m/.test(name));

/** The highest value of a channel within a pixel of a place. */
function peakAt(planet, picture, place, channel) {
  const { x, y } = planet.project(...place);
  return largest([-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down) => picture.rgb(x + right, y + down)[channel])));
}

onEachBackend('the base map’s lines', (backend) => {
  it('have the graticule under filled data with no outlines, and the coasts over it', async () => {
    performance.clearResourceTimings();
    const planet = await showLayers(
      { ...PLAIN, backend, size: 300, graticule: 30, 'graticule-color': '#0f0' },
      { legend: 'none', color: '#f00', data: polygon([box(5, -25, 40, -5)], SOLID) },
    );
    const expectGraticule = (picture) => {
      for (const place of [
        [15, -30],
        [30, -15],
      ])
        expect(peakAt(planet, picture, place, GREEN_CHANNEL)).to.be.above(100);
      expect(peakAt(planet, picture, [15, -22], GREEN_CHANNEL)).to.be.closeTo(GROUND[1], 3);
      const { x, y } = planet.project(-15, 30);
      expectColor(picture.rgb(x, y), RED);
    };
    expectGraticule(await screenshot(planet));
    expect(outlinesAsked()).to.eql([]);

    const picture = await look(planet, { 'coast-color': '#00f' });
    expectGraticule(picture);
    // Angola's coast, and its border with Zambia.
    expect(peakAt(planet, picture, [-17.3, 11.7], BLUE_CHANNEL)).to.be.above(80);
    expect(peakAt(planet, picture, [-14.5, 21.9], BLUE_CHANNEL)).to.equal(0);
  });
});
