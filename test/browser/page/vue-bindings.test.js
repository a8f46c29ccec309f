import { expect } from 'chai';
import { PLAIN } from '../support/features.js';
import { add, canvasOf, claim } from '../support/page.js';

/** What Vue's `patchDOMProp` does with `undefined` for a property that holds a string or a number. */
function bindUndefined(element, key) {
  element[key] = typeof element[key] === 'string' ? '' : 0;
  element.removeAttribute(key);
}

describe('undefined from Vue', () => {
  it('gives the default, and an empty alt is still decorative', async () => {
    const planet = Object.assign(add({ texture: PLAIN.texture }), { alt: 'Home', spin: 2, haloSize: 0.5, zoom: 2 });
    for (const key of ['alt', 'spin', 'haloSize', 'zoom']) bindUndefined(planet, key);
    await planet.rendered();
    expect(planet).to.include({ alt: 'Planet', spin: 6, haloSize: 0.08, zoom: 1 });
    expect(canvasOf(planet).ariaLabel).to.equal('Planet');
    await Object.assign(planet, { alt: '' }).updateComplete;
    expect(canvasOf(planet).ariaHidden).to.equal('true');
    expect(claim('warn')).to.eql([]);
  });

  it('gives a layer its default', () => {
    const layer = document.createElement('flat-planet-layer');
    bindUndefined(layer, 'opacity');
    expect(layer.opacity).to.equal(1);
  });
});
