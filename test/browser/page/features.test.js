import { expect } from 'chai';
import { holdClock } from '../support/clock.js';
import {
  box,
  collection,
  FRAMED,
  GROUND,
  line,
  listOf,
  optionsOf,
  pixelOf,
  placeOf,
  PLAIN,
  point,
  polygon,
  positions,
  showArcs,
  showData,
  showLayers,
} from '../support/features.js';
import { expectNoLeak } from '../support/leaks.js';
import { ask, claim, frames, onEachBackend, set, show, stage, until } from '../support/page.js';
import { difference, expectColor, look, screenshot } from '../support/pixels.js';
import { calls, countOf, loseGpu } from '../support/spies.js';

const RED = [255, 0, 0];
const [TOWN, ON_ROAD, IN_PARK] = positions(-30, 30, -30, -30, 15, -45);
const everyKind = () =>
  collection(
    point(TOWN, { name: 'Town', people: 7 }),
    line(positions(-50, 0, 50, 0), { name: 'Flight' }),
    line(positions(-30, -20, -30, -30, -30, -40), { name: 'Road' }),
    polygon([box(10, -55, 50, -25), box(25, -45, 40, -33)], { name: 'Park' }),
  );

const mouse = (...action) => ask('mouse', action);
const press = (key) => ask('key', key);
const nameAt = (planet, ...where) => planet.featureAt(...pixelOf(...where))?.properties.name ?? null;
const tooltipOf = (planet) => planet.shadowRoot.querySelector('[part=tooltip]');

/** The names of the features that events of this type tell of from now on. */
function namesIn(planet, type) {
  const names = [];
  planet.addEventListener(type, ({ detail }) => names.push(detail && detail.properties.name));
  return names;
}

function mark(planet, id, [longitude, latitude], data = {}) {
  const marker = Object.assign(document.createElement('a'), { id, slot: 'marker', href: '#' });
  Object.assign(marker.dataset, { latitude, longitude, ...data });
  marker.style.cssText = 'width:30px;height:10px';
  return planet.appendChild(marker);
}

afterEach(() => mouse('move', 700, 500));

// First, since a count of leaks has to wait for the GPU of any earlier test to close.
onEachBackend('data on the GPU', (backend) => {
  const SMALL = { backend, ...FRAMED, size: 64, preset: 'atlas', 'sea-color': '#0000', highlight: 'DZ' };

  it('is freed when it is replaced or removed', async () => {
    await expectNoLeak(backend, async () => {
      // Each shader keeps a few buffers of its own for as long as the GPU lasts.
      const planet = await showData(SMALL, everyKind());
      const countWith = async (data, attributes = {}) => {
        await set(Object.assign(planet, { data }), attributes).rendered();
        return countOf('Buffer');
      };
      const [full, empty] = [countOf('Buffer'), await countWith(null)];
      expect(empty).to.be.below(full);
      for (const color of ['#f00', '#0f0'])
        expect(await countWith(everyKind(), { 'data-color': color })).to.equal(full);
      await countWith(null, { preset: 'dots', highlight: 'TD' });
      expect(await countWith(null, { preset: 'atlas' })).to.equal(empty);

      const bare = { preset: null, highlight: null, texture: PLAIN.texture };
      const none = await countWith(null, bare);
      expect(none).to.be.below(empty);
      // A planet may compile a shader for the moment until its texture comes. That has two stages, and keeps one buffer.
      const stages = calls.shaders;
      const noneNow = () => none + (calls.shaders - stages) / 2;
      await countWith(everyKind(), { ...SMALL, texture: null });
      expect(await countWith(null, bare)).to.equal(noneNow());
      await countWith(everyKind());
      planet.remove();
      await until(() => countOf('Buffer') <= noneNow(), 10);
    });
  });

  it('comes back after the GPU is lost', async () => {
    const planet = await showData({ ...SMALL, size: 160, 'data-color': '#f00' }, everyKind());
    const before = await screenshot(planet);
    expectColor(before.rgb(...pixelOf(TOWN)), RED);
    loseGpu(backend);
    await until(() => planet.events.error.length === 1 && planet.loaded);
    await frames(2);
    expect(difference(await screenshot(planet), before)).to.equal(0);
    expect(nameAt(planet, TOWN)).to.equal('Town');
    expect(claim('warn')).to.have.length(1);
  });
});

describe('featureAt', () => {
  it('finds a point at the limb and at a pole, however the planet is turned and flattened', async () => {
    const planet = await show({ preset: 'dots', size: 400, 'point-size': 2, tilt: 30 });
    const data = Array.from({ length: 600 }, (_, index) => ({
      latitude: 0.3 * index - 90,
      longitude: (137.5 * index) % 360,
    }));
    for (const [flattening, latitude] of [
      [0, 0],
      [0, 70],
      [0.02, -40],
      [0.3, 25],
      [0.3, -85],
    ]) {
      await Object.assign(planet, { data, flattening, latitude }).rendered();
      const pixels = data
        .map((place) => planet.project(place.latitude, place.longitude))
        .filter(({ visible }) => visible);
      expect(pixels.length).to.be.above(200);
      for (const [right, down] of [
        [0, 0],
        [0, 3.5],
        [-3.5, 0],
      ])
        expect(pixels.filter(({ x, y }) => planet.featureAt(x + right, y + down)?.kind !== 'point')).to.eql([]);
    }
  });

  it('gives each kind with its properties, and nothing beside them or behind the globe', async () => {
    const planet = await showArcs(PLAIN, everyKind());
    const [layer] = planet.layers;
    expect(planet.featureAt(...pixelOf(TOWN))).to.eql({
      kind: 'point',
      properties: { name: 'Town', people: 7 },
      layer,
    });
    const kinds = [[0, 0], ON_ROAD, IN_PARK].map((place) => planet.featureAt(...pixelOf(place)).kind);
    expect(kinds).to.eql(['arc', 'path', 'polygon']);
    for (const bare of positions(32, -39, 0, 50, -15, 30)) expect(nameAt(planet, bare)).to.equal(null);
    for (const off of positions(2, 2, -50, 80, 500, 80, NaN, NaN)) expect(planet.featureAt(...off)).to.equal(null);

    const behind = { longitude: 180 };
    await set(planet, behind).rendered();
    for (const place of [TOWN, [0, 0], ON_ROAD, IN_PARK]) expect(nameAt(planet, place, behind)).to.equal(null);
  });

  it('finds an arc where it is lifted to, beyond the limb too', async () => {
    const view = { latitude: -80 };
    const planet = await showArcs({ ...PLAIN, ...view, 'arc-height': 0.2 }, everyKind());
    expect(nameAt(planet, [0, 0], view, 0.2)).to.equal('Flight');
    expect(nameAt(planet, [0, 0], view)).to.equal(null);
  });

  it('gives the point that is seen on top, which is that of the rare category', async () => {
    const data = ['up', 'down', ...Array(49).fill('up')].map((status) => ({ lat: 0, lon: 0.1, status }));
    const colors = { domain: 'up, down', palette: '#00f #f00', 'size-range': 12, legend: 'none' };
    const planet = await showLayers(PLAIN, { data, 'color-by': 'status', ...colors });
    expectColor((await screenshot(planet)).rgb(...pixelOf([0, 0])), RED);
    expect(planet.featureAt(...pixelOf([1, 1])).value).to.equal('down');
  });

  it('takes the upper of two points where they overlap, over the area that they lie in, on a flattened planet', async () => {
    const view = { flattening: 0.3, tilt: 25, latitude: 30 };
    const [one, other] = [placeOf(60, 56, view), placeOf(64, 56, view)].map((at) => [at.longitude, at.latitude]);
    const area = polygon([box(-80, 0, 80, 80)], { name: 'area' });
    const data = collection(point(one, { name: 'one' }), point(other, { name: 'other' }), area);
    const planet = await showData({ ...PLAIN, ...view }, data);
    const names = [53, 55, 62, 63, 70, 72].map((x) => planet.featureAt(x, 56.5).properties.name);
    expect(names).to.eql(['area', 'one', 'other', 'other', 'other', 'area']);
  });

  it('gives a country its code and name, and its row if it has one', async () => {
    const planet = await showData({ ...FRAMED, preset: 'atlas' }, [{ country: 'Chad', value: 3, note: 'dry' }]);
    expect(planet.featureAt(...pixelOf([3, 27]))).to.eql({
      kind: 'country',
      properties: { code: 'DZ', name: 'Algeria' },
    });
    expect(planet.featureAt(...pixelOf([19, 15])).properties).to.include({ code: 'TD', value: 3, note: 'dry' });
    expect(nameAt(planet, [-15, -15])).to.equal(null);
  });
});

describe('a pointer over features', () => {
  it('sends one event for each feature that it comes to, leaves or clicks', async () => {
    const planet = await showData({ ...PLAIN, controls: '' }, everyKind());
    const [hovered, clicked] = [namesIn(planet, 'feature-hover'), namesIn(planet, 'feature-click')];
    for (const place of [TOWN, [-29, 30], IN_PARK, [0, 50]]) await mouse('move', ...pixelOf(place));
    expect(hovered).to.eql(['Town', 'Park', null]);
    for (const place of [[0, 50], ON_ROAD]) await mouse('click', ...pixelOf(place));
    expect(clicked).to.eql(['Road']);

    await mouse('down');
    await mouse('move', ...pixelOf([-10, -30]), { steps: 3 });
    await mouse('up');
    expect(clicked, 'the end of a drag is no click').to.eql(['Road']);
  });

  it('shows a name as text inside the box, until Escape or until the feature has gone', async () => {
    const name = '<img src=x onerror="throw 1">';
    const planet = await showData(PLAIN, [{ latitude: 30, longitude: -30, name }]);
    const tooltip = tooltipOf(planet);
    await mouse('move', ...pixelOf(TOWN));
    expect([tooltip.checkVisibility(), tooltip.textContent, listOf(planet).textContent]).to.eql([true, name, name]);
    expect(planet.shadowRoot.querySelector('img')).to.equal(null);
    const { left, top, right } = tooltip.getBoundingClientRect();
    expect(Math.min(left, top, planet.offsetWidth - right)).to.be.at.least(0);

    await set(planet, { longitude: 40 }).rendered();
    expect(tooltip.checkVisibility()).to.equal(false);
    await set(planet, { longitude: 0 }).rendered();
    expect(tooltip.checkVisibility()).to.equal(true);
    // The focus is elsewhere, as it mostly is while a pointer hovers.
    await press('Escape');
    expect(tooltip.checkVisibility()).to.equal(false);
  });

  it('holds the spin while it is on a named point', async () => {
    const planet = await showData({ ...PLAIN, spin: 30 }, everyKind());
    await mouse('move', ...pixelOf(TOWN));
    const clock = await holdClock();
    planet.paused = false;
    await clock.run(300, 50);
    expect(planet.view.longitude).to.be.closeTo(0, 1e-6);
    await mouse('move', 700, 500);
    await clock.run(300, 50);
    expect(planet.view.longitude).to.be.below(-5);
  });
});

describe('the list of features', () => {
  it('has the named ones, with their values, and is absent without any', async () => {
    const rows = [
      { latitude: 1, longitude: 0, name: 'Buoy' },
      { latitude: 9, longitude: 9 },
      { country: 'Chad', value: 3 },
    ];
    const planet = await showData({ ...PLAIN, highlight: 'PT' }, rows);
    const list = listOf(planet);
    expect(optionsOf(planet)).to.have.members(['Buoy', 'Chad: 3', 'Portugal']);
    expect([list.ariaLabel, list.checkVisibility(), list.closest('[aria-hidden=true]')]).to.eql(['Places', true, null]);
    await set(Object.assign(planet, { data: [rows[1]] }), { highlight: null }).rendered();
    expect(list.checkVisibility()).to.equal(false);
  });

  it('is one tab stop, whose keys turn to each feature and activate it', async () => {
    const before = stage.appendChild(document.createElement('button'));
    const data = collection(point(TOWN, { name: 'Town' }), point([150, -20], { name: 'Reef' }));
    const planet = await showData(PLAIN, data);
    const after = stage.appendChild(document.createElement('button'));
    const [hovered, clicked] = [namesIn(planet, 'feature-hover'), namesIn(planet, 'feature-click')];
    const clock = await holdClock();
    before.focus();
    for (const key of ['Tab', 'ArrowDown', 'Enter']) await press(key);
    await clock.run(1200, 100);
    expect(planet.view.longitude).to.be.closeTo(150, 0.01);
    expect(planet.view.latitude).to.be.closeTo(-20, 0.01);
    const tooltip = tooltipOf(planet);
    expect([tooltip.textContent, tooltip.checkVisibility()]).to.eql(['Reef', true]);
    const { left, right } = tooltip.getBoundingClientRect();
    expect((left + right) / 2).to.be.closeTo(planet.offsetLeft + 80, 1);
    await press('Tab');
    expect([document.activeElement, tooltip.checkVisibility()]).to.eql([after, false]);
    expect([hovered, clicked]).to.eql([['Town', 'Reef', null], ['Reef']]);
  });

  it('stays on its feature when the data is renewed, and lets go when the planet is moved', async () => {
    const rows = (...names) => names.map((name) => ({ name, latitude: 0, longitude: name.length }));
    const planet = await showData(PLAIN, rows('a', 'bb'));
    listOf(planet).focus();
    await press('ArrowDown');
    await Object.assign(planet, { data: rows('new', 'a', 'bb') }).rendered();
    expect([listOf(planet).querySelector('[aria-selected=true]').textContent, tooltipOf(planet).textContent]).to.eql([
      'bb',
      'bb',
    ]);
    stage.append(planet);
    await planet.rendered();
    expect(tooltipOf(planet).checkVisibility()).to.equal(false);
  });
});

describe('declutter', () => {
  const shownOn = async (planet) => {
    await planet.rendered();
    await frames(3);
    return [...planet.children]
      .filter((each) => each.checkVisibility({ visibilityProperty: true }))
      .map(({ id }) => id);
  };

  it('hides a marker that would cover an earlier one, for as long as it would', async () => {
    const planet = await show(PLAIN);
    const [a, b] = Object.entries({ a: [0, 0], b: [15, 0], c: [32, 0] }).map((entry) => mark(planet, ...entry));
    expect(await shownOn(planet)).to.eql(['a', 'b', 'c']);
    // The third would cover only the second, which is hidden.
    expect(await shownOn(set(planet, { declutter: '' }))).to.eql(['a', 'c']);
    expect(await shownOn(set(planet, { zoom: 2.2 }))).to.eql(['a', 'b', 'c']);
    b.style.width = '60px';
    expect(await shownOn(planet)).to.eql(['a', 'c']);
    a.before(b);
    expect(await shownOn(planet)).to.eql(['b']);
    expect(await shownOn(set(planet, { declutter: null }))).to.eql(['b', 'a', 'c']);
  });

  it('gives no room to a marker that does not show, and keeps one that has the focus', async () => {
    const planet = await show({ ...PLAIN, declutter: '' });
    const [, first, second] = Object.entries({ far: [180, 0], first: [0, 0], second: [5, 0] }).map((entry) =>
      mark(planet, ...entry),
    );
    expect(await shownOn(planet)).to.eql(['first']);
    first.hidden = true;
    expect(await shownOn(planet)).to.eql(['second']);
    second.focus();
    first.hidden = false;
    expect(await shownOn(planet)).to.eql(['first', 'second']);
    second.blur();
    expect(await shownOn(planet)).to.eql(['first']);
  });
});

describe('data-arc-to', () => {
  it('draws arcs to the markers that it names, and follows them', async () => {
    const planet = await show({ ...PLAIN, 'data-color': '#f00', 'arc-height': 0 });
    const start = mark(planet, 'home', [0, 0], { arcTo: 'east, north' });
    const east = mark(planet, 'east', [60, 0]);
    mark(planet, 'north', [0, 60]);
    const arcsAt = async (...places) => {
      await frames(2);
      const picture = await look(planet);
      return places.map((place) => {
        const to = planet.featureAt(...pixelOf(place))?.properties.to ?? null;
        if (to) expect(picture.rgb(...pixelOf(place))[0]).to.be.above(200);
        else expectColor(picture.rgb(...pixelOf(place)), GROUND);
        return to;
      });
    };
    const places = positions(30, 0, 0, 30, -30, 0);
    expect(await arcsAt(...places)).to.eql(['east', 'north', null]);
    expect(planet.featureAt(...pixelOf([30, 0]))).to.eql({ kind: 'arc', properties: { from: 'home', to: 'east' } });
    east.dataset.longitude = -60;
    expect(await arcsAt(...places)).to.eql([null, 'north', 'east']);
    east.remove();
    expect(await arcsAt(...places)).to.eql([null, 'north', null]);
    expect(claim('warn').join()).to.include('no arc to "east"');
    delete start.dataset.arcTo;
    expect(await arcsAt(...places)).to.eql([null, null, null]);
  });

  it('keeps its arcs when another marker moves', async () => {
    const planet = await show(PLAIN);
    mark(planet, 'home', [0, 0], { arcTo: 'east' });
    mark(planet, 'east', [60, 0]);
    const ship = mark(planet, 'ship', [0, 50]);
    await frames(2);
    await planet.rendered();
    const hovered = namesIn(planet, 'feature-hover');
    await mouse('move', ...pixelOf([30, 0]));
    ship.dataset.longitude = 10;
    await frames(2);
    await planet.rendered();
    expect(hovered).to.have.length(1);
  });
});
