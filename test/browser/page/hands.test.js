import { expect } from 'chai';
import Swiper from 'swiper';
import { loseGpu } from '../support/spies.js';
import { add, ask, canvasOf, claim, frames, restPointer, set, show, stage, UNLIT, until } from '../support/page.js';
import { plainMap } from '../support/pixels.js';
import { replace } from '../support/stand-ins.js';

const grey = await plainMap(128);
const GLOBE = { ...UNLIT, texture: grey, size: 200, controls: '' };
const mouse = (...action) => ask('mouse', action);
const marker = (latitude, longitude, tag = 'button', text = 'x') =>
  `<${tag} slot="marker" href="#followed" data-latitude="${latitude}" data-longitude="${longitude}">${text}</${tag}>`;
const isShown = (element) => getComputedStyle(element).visibility === 'visible';

async function withMarker(attributes, markup) {
  const planet = add({ ...GLOBE, ...attributes });
  planet.innerHTML = markup;
  await planet.rendered();
  return planet;
}

async function drag([fromX, fromY], [toX, toY], halfWay = () => {}) {
  await mouse('move', fromX, fromY);
  await mouse('down');
  await mouse('move', (fromX + toX) / 2, (fromY + toY) / 2, { steps: 3 });
  await halfWay();
  await mouse('move', toX, toY, { steps: 3 });
  await restPointer();
  await mouse('up');
}

afterEach(() => mouse('move', 790, 590));

describe('hands', () => {
  it('move the ground the way that a key points, at any tilt', async () => {
    for (const tilt of [90, -40, 180]) {
      stage.replaceChildren();
      const planet = await show({ ...GLOBE, tilt });
      canvasOf(planet).focus();
      await ask('key', 'ArrowRight');
      const { x, y } = planet.project(0, 0);
      expect(x).to.be.closeTo(117, 1);
      expect(y).to.be.closeTo(100, 1);
    }
  });

  it('leave the planet as it is when they scroll the page over it', async () => {
    stage.style.height = '3000px';
    const planet = await show({ ...GLOBE, size: 400 });
    await ask('swipe', { from: [200, 300], by: [12, -80] });
    await until(() => scrollY > 30);
    expect(planet.view).to.eql({ latitude: 0, longitude: 0 });
  });

  it('turn only the planet inside a carousel', async () => {
    const slide = '<div class="swiper-slide" style="flex:none;height:300px"></div>';
    stage.innerHTML = `<div style="width:300px;overflow:hidden;touch-action:pan-y"><div class="swiper-wrapper" style="display:flex">${slide}${slide}</div></div>`;
    const planet = await show({ ...GLOBE, size: 250 }, stage.querySelector('.swiper-slide'));
    const carousel = new Swiper(stage.firstChild, { speed: 0 });
    await drag([230, 125], [20, 125]);
    await ask('swipe', { from: [230, 125], by: [-210, 0] });
    expect(carousel.activeIndex).to.equal(0);
    expect(Math.abs(planet.view.longitude)).to.be.above(120);
    await drag([280, 280], [20, 280]);
    expect(carousel.activeIndex, 'a drag beside the planet').to.equal(1);
    carousel.destroy();
  });

  it('keep a drag through a change of canvas, even outside the planet', async () => {
    const planet = await show({ ...GLOBE, size: 100 });
    const canvas = canvasOf(planet);
    await drag([50, 50], [170, 50], async () => {
      loseGpu('webgpu');
      await until(() => canvasOf(planet) !== canvas && planet.loaded);
    });
    // The first half of the drag leaves the disc, and brings it no further than this.
    expect(planet.view.longitude).to.be.within(-170, -130);
    expect(claim('warn')).to.have.length(1);
  });

  for (const tag of ['button', 'a', 'span']) {
    it(`turn the globe from a marker that is a <${tag}>, which still takes clicks`, async () => {
      stage.style.height = '3000px';
      const planet = await withMarker({}, marker(0, 0, tag, 'Here'));
      let clicks = 0;
      planet.firstChild.addEventListener('click', (event) => (event.preventDefault(), clicks++));
      await mouse('click', 100, 100);
      await ask('key', 'ArrowDown');
      expect([clicks, planet.view.latitude, scrollY]).to.eql([1, 10, 0]);
      await drag([100, 117], [140, 117]);
      expect(planet.view.longitude).to.be.below(-20);
      expect([clicks, location.hash]).to.eql([1, '']);
    });
  }

  it('leave the arrow keys to a field in a marker', async () => {
    const planet = await withMarker({}, marker(0, 0, 'div', '<input>'));
    planet.querySelector('input').focus();
    await ask('key', 'ArrowLeft');
    expect(planet.view.longitude).to.equal(0);
  });
});

describe('a marker', () => {
  it('stops the spin while it has the focus or the pointer', async () => {
    const planet = await withMarker({ spin: 2 }, marker(0, 0, 'button', 'A wide marker'));
    const turnsInAWhile = async () => {
      const { time, view } = planet;
      await until(() => planet.time > time + 0.2);
      return Math.abs(planet.view.longitude - view.longitude) > 1e-6;
    };
    await mouse('move', 100, 100);
    planet.paused = false;
    expect(await turnsInAWhile(), 'under the pointer').to.equal(false);
    await mouse('move', 100, 180);
    expect(await turnsInAWhile()).to.equal(true);
    planet.firstChild.focus();
    expect(await turnsInAWhile(), 'with the focus').to.equal(false);
    planet.firstChild.remove();
    await frames(2);
    expect(await turnsInAWhile()).to.equal(true);
  });

  it('hands the focus to the globe when keys turn it out of sight', async () => {
    const planet = await withMarker({}, marker(0, 75));
    planet.firstChild.focus();
    for (let press = 0; press < 2; press++) await ask('key', 'ArrowRight');
    await planet.rendered();
    expect([isShown(planet.firstChild), planet.shadowRoot.activeElement]).to.eql([false, canvasOf(planet)]);
  });

  it('shows only once there is a globe under it', async () => {
    for (const poster of [grey, null]) {
      const planet = add({ ...GLOBE, texture: '/trouble/never', poster });
      planet.innerHTML = marker(0, 0);
      await frames(4);
      expect(isShown(planet.firstChild)).to.equal(false);
      await set(planet, { texture: grey }).rendered();
      expect(isShown(planet.firstChild)).to.equal(true);
    }
  });

  it('may hang out of the planet without widening the page', async () => {
    stage.style.cssText = 'width:390px;overflow:auto';
    const planet = await withMarker({ size: '100%' }, marker(0, 80, 'button', 'A long name at the very edge'));
    expect(planet.firstChild.getBoundingClientRect().right).to.be.above(420);
    expect(stage.scrollWidth).to.equal(390);
  });

  it('costs the same to append, however many there are', async () => {
    const planet = await show(GLOBE);
    planet.innerHTML = marker(0, 0, 'i');
    await planet.rendered();
    let visits = 0;
    replace(HTMLSlotElement.prototype, 'assignedElements', (list, options) => {
      const all = list(options);
      visits += all.length;
      return all;
    });
    replace(Number.prototype, 'toFixed', (format, digits) => (visits++, format(digits)));
    for (let index = 0; index < 2000; index++) {
      planet.insertAdjacentHTML('beforeend', marker(0, index % 80, 'i'));
      await planet.updateComplete;
    }
    await frames(2);
    expect([...planet.children].every(isShown)).to.equal(true);
    expect(visits).to.be.within(2000, 2000 * 10);
  });
});

describe('the pause button', () => {
  const buttonOf = (planet) => planet.shadowRoot.querySelector('[part=pause-button]');

  it('starts the planet for a visitor who prefers reduced motion', async () => {
    await ask('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    try {
      const planet = await show({ ...GLOBE, size: 64, paused: null });
      expect([buttonOf(planet).ariaPressed, planet.time]).to.eql(['true', 0]);
      buttonOf(planet).click();
      await until(() => planet.time > 0);
      expect(buttonOf(planet).ariaPressed).to.equal('false');
    } finally {
      await ask('media', []);
    }
  });

  it('fits a small planet, and leaves its middle free', async () => {
    const { left, top, right, bottom } = buttonOf(await show({ ...GLOBE, size: 32 })).getBoundingClientRect();
    expect(Math.min(left, top)).to.be.above(16);
    expect(Math.max(right, bottom)).to.be.within(28, 32);
  });
});
