import { expect } from 'chai';
import { holdClock } from '../support/clock.js';
import { box, collection, listOf, pixelOf, PLAIN, point, polygon, showData, showLayers } from '../support/features.js';
import { ask, frames, show, stage, until } from '../support/page.js';
import { difference, screenshot } from '../support/pixels.js';

const TOWN = [-30, 30];
const IN_PARK = [20, -20];
const townInPark = () => collection(polygon([box(-60, -40, 40, 50)], { name: 'Park' }), point(TOWN, { name: 'Town' }));

const click = (pixel, options) => ask('mouse', ['click', ...pixel, options ?? {}]);
const partOf = (planet, name) => planet.shadowRoot.querySelector(`[part=${name}]`);
const tooltipOf = (planet) => (partOf(planet, 'tooltip').hidden ? null : partOf(planet, 'tooltip').textContent);
const viewOf = ({ view }) => [view.longitude, view.latitude].map((degrees) => Math.round(degrees) + 0);

function clicksOn(planet) {
  const names = [];
  planet.addEventListener('feature-click', ({ detail }) => names.push(detail.properties.name));
  return names;
}

afterEach(() => ask('mouse', ['move', 700, 500]));

describe('a click with controls', () => {
  it('turns to that place, and not off the globe or without controls', async () => {
    const planet = await show({ ...PLAIN, controls: 'pause' });
    const clock = await holdClock();
    await click(pixelOf(IN_PARK));
    await clock.run(400, 200);
    planet.controls = true;
    await clock.runUntil(() => planet.shadowRoot.querySelector('.turnable'));
    await click([3, 3]);
    await clock.run(400, 200);
    expect(viewOf(planet)).to.eql([0, 0]);
    await click(pixelOf(IN_PARK));
    await clock.run(1200, 200);
    expect(planet.view.longitude).to.be.closeTo(20, 1.5);
    expect(planet.view.latitude).to.be.closeTo(-20, 1.5);
  });

  it('only chooses a point, and keeps the tooltip of an area while it turns to it', async () => {
    const planet = await showData({ ...PLAIN, controls: '' }, townInPark());
    const [clicked, clock] = [clicksOn(planet), await holdClock()];
    await click(pixelOf(TOWN));
    await clock.run(400, 200);
    expect(viewOf(planet)).to.eql([0, 0]);
    await ask('tap', pixelOf([35, -35]));
    await clock.runUntil(() => clicked.length === 2);
    await clock.run(1200, 200);
    expect(planet.view.longitude).to.be.closeTo(35, 2);
    expect([clicked, tooltipOf(planet)]).to.eql([['Town', 'Park'], 'Park']);
  });

  it('gives way to a page that prevents it, or that flies elsewhere', async () => {
    const planet = await showData({ ...PLAIN, controls: '' }, townInPark());
    const clock = await holdClock();
    planet.addEventListener('click', (event) => event.preventDefault(), { once: true });
    await click(pixelOf(IN_PARK));
    await clock.run(400, 200);
    expect(viewOf(planet)).to.eql([0, 0]);
    planet.addEventListener('feature-click', () => planet.turnTo(10, 100));
    await click(pixelOf(IN_PARK));
    await clock.run(1600, 200);
    expect(viewOf(planet)).to.eql([100, 10]);
  });

  it('leaves a double click to zoom where it points', async () => {
    const planet = await show({ ...PLAIN, controls: 'zoom' });
    const [pixel, clock] = [[100, 100], await holdClock()];
    const before = planet.locate(...pixel);
    await click(pixel, { count: 2 });
    await clock.run(1200, 200);
    expect(planet.zoom).to.equal(2);
    expect(planet.locate(...pixel).longitude).to.be.closeTo(before.longitude, 0.01);
  });
});

describe('a tap', () => {
  it('keeps its tooltip, and the spin still, until it is dismissed', async () => {
    const planet = await showData({ ...PLAIN, spin: 30 }, townInPark());
    const clock = await holdClock();
    const tapTown = async () => {
      await ask('tap', pixelOf(TOWN));
      await clock.runUntil(() => tooltipOf(planet) === 'Town');
    };
    await tapTown();
    planet.paused = false;
    await clock.run(3000, 500);
    expect([tooltipOf(planet), viewOf(planet)]).to.eql(['Town', [0, 0]]);
    planet.paused = true;
    const dismissals = [
      ['tap', pixelOf(TOWN)],
      ['tap', [3, 3]],
      ['tap', [600, 400]],
      ['key', 'Escape'],
    ];
    for (const dismissal of dismissals) {
      await ask(...dismissal);
      await clock.runUntil(() => tooltipOf(planet) === null);
      await tapTown();
    }
  });

  it('finds a point from further off than a mouse does, also where a click has no pointerType', async () => {
    const planet = await showData({ ...PLAIN, 'point-size': 4 }, townInPark());
    const hideType = (event) => Object.defineProperty(event, 'pointerType', { value: undefined });
    planet.addEventListener('click', hideType, true);
    const [[x, y], clicked] = [pixelOf(TOWN), clicksOn(planet)];
    await click([x + 9, y]);
    for (const away of [9, 30]) await ask('tap', [x + away, y]);
    await until(() => clicked.length === 3);
    expect(clicked).to.eql(['Park', 'Town', 'Park']);
  });
});

describe('the dot of a marker', () => {
  const PLACE = 'slot="marker" data-label data-latitude="0" data-longitude="0"';
  const markers = {
    'is a link': `<a ${PLACE} href="#office">Office</a>`,
    'holds a link': `<span ${PLACE}><a href="#office">Office</a></span>`,
  };
  for (const [kind, markup] of Object.entries(markers)) {
    it(`follows the link of one that ${kind}, as one click`, async () => {
      const planet = await show({ ...PLAIN, controls: '' });
      planet.innerHTML = markup;
      await until(() => planet.featureAt(80, 80)?.marker);
      const [clicked, links] = [clicksOn(planet), []];
      planet.addEventListener('click', (event) => {
        links.push(event.target.hash);
        // Following it would change the address of the test's page.
        event.preventDefault();
      });
      await click([79, 80]);
      expect([clicked, links]).to.eql([['Office'], ['#office']]);
      expect(getComputedStyle(partOf(planet, 'canvas')).cursor).to.equal('pointer');
    });
  }
});

describe('the list of features', () => {
  const data = ['Lima', 'São Paulo', 'Santiago', 'San José'].map((name, index) => ({
    name,
    latitude: 0,
    longitude: (index + 1) / 10,
  }));
  const selectedIn = (planet) =>
    planet.shadowRoot.getElementById(listOf(planet).getAttribute('aria-activedescendant')).textContent;

  it('shows a ring on the feature that has the focus, also with no tooltip', async () => {
    const before = stage.appendChild(document.createElement('button'));
    const planet = await showLayers(PLAIN, { data, tooltip: 'none' });
    const unfocused = await screenshot(planet);
    before.focus();
    await ask('key', 'Tab');
    await frames(2);
    const onRing = (x, y) => Math.abs(80 * Math.hypot(x, y) - 10) < 0.7;
    expect(difference(unfocused, await screenshot(planet), onRing)).to.be.above(150);
    expect(tooltipOf(planet)).to.equal(null);
    before.focus();
    expect(partOf(planet, 'focus-ring').checkVisibility()).to.equal(false);
  });

  it('moves by End, Home and typing, and leaves the arrow keys of the globe alone', async () => {
    const planet = await showData({ ...PLAIN, controls: '' }, data);
    const clicked = clicksOn(planet);
    listOf(planet).focus();
    const seen = [];
    for (const key of ['End', 'ArrowDown', 'Home', 's', 's', 'PageUp', 'Space']) {
      await ask('key', key);
      seen.push(selectedIn(planet));
    }
    expect(seen).to.eql(['San José', 'San José', 'Lima', 'São Paulo', 'Santiago', 'Lima', 'Lima']);
    // Sent in one task, so that they count as one word however busy the machine is.
    for (const key of 'san j') listOf(planet).dispatchEvent(new KeyboardEvent('keydown', { key }));
    expect([selectedIn(planet), clicked]).to.eql(['San José', ['Lima']]);
    expect(planet.view.latitude).to.be.closeTo(0, 0.01);
  });

  it('activates the option that a screen reader clicks', async () => {
    const planet = await showData(PLAIN, data);
    const clicked = clicksOn(planet);
    listOf(planet).children[2].click();
    expect([clicked, tooltipOf(planet)]).to.eql([['Santiago'], 'Santiago']);
  });
});
