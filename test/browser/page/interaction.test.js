import { expect } from 'chai';
import { holdClock } from '../support/clock.js';
import {
  activityDuring,
  add,
  ask,
  canvasOf,
  claim,
  frames,
  rejection,
  restPointer,
  set,
  show,
  stage,
  UNLIT,
  until,
} from '../support/page.js';
import { difference, expectColor, look, paintMap, plainMap, screenshot } from '../support/pixels.js';

const grey = await plainMap(128);
const GLOBE = { ...UNLIT, texture: grey, size: 200 };
const mouse = (...action) => ask('mouse', action);

async function drag([fromX, fromY], [toX, toY], { rests = true } = {}) {
  await mouse('move', fromX, fromY);
  await mouse('down');
  await mouse('move', toX, toY, { steps: 6 });
  if (rests) await restPointer();
  await mouse('up');
}

describe('locate and project', () => {
  it('agree with the pixels on a scrolled page, in a scaled parent, at ratio 2 and tilt 23', async () => {
    const dot = await paintMap(720, 360, (u, v) => (Math.hypot(360 * u - 180 - 40, 180 * v - 90 - 25) < 2 ? 255 : 0));
    await ask('pixelRatio', 2);
    stage.style.cssText = 'scale:0.8;transform-origin:0 0;padding:500px 50px 2000px';
    const planet = await show({
      ...GLOBE,
      texture: dot.url,
      tilt: 23,
      latitude: 10,
      time: 2,
      'halo-size': 0.25,
      'halo-intensity': 0,
      style: 'padding:10px 20px;border:5px solid #000',
    });
    scrollTo(0, 300);
    const picture = await screenshot(planet);
    await ask('pixelRatio', 1);
    const lit = picture.collect((x, y) => [x + 0.5, y + 0.5]).filter(([x, y]) => picture.rgb(x, y)[0] > 128);
    const [x, y] = [0, 1].map((axis) => lit.reduce((sum, point) => sum + point[axis], 0) / lit.length / 2);
    const box = planet.getBoundingClientRect();

    const projected = planet.project(25, 40);
    expect(Math.hypot(projected.x - x / 0.8, projected.y - y / 0.8)).to.be.below(1);
    const found = planet.locate(box.x + x, box.y + y);
    // One pixel is 0.9° at the centre of this disc.
    expect(Math.hypot(found.latitude - 25, found.longitude - 40)).to.be.below(0.9);
    expect([projected.visible, planet.project(-25, -140).visible]).to.eql([true, false]);
    expect(planet.locate(box.x + box.width / 2 + 0.8 * 85, box.y + box.height / 2)).to.equal(null);
  });
});

describe('turnTo', () => {
  it('goes the short way round, and ends on its place though the planet spins', async () => {
    const planet = await show({ ...GLOBE, size: 32, longitude: 170, paused: null, spin: 0.5 });
    const views = [];
    planet.addEventListener('view-change', ({ detail }) => views.push(detail));
    const clock = await holdClock();
    let ended;
    void planet.turnTo(40, -170, { duration: 600 }).then(() => (ended = planet.view));
    await clock.run(550);
    expect(ended).to.equal(undefined);
    await clock.run(100);
    expect(ended.latitude).to.be.closeTo(40, 1e-6);
    expect(ended.longitude).to.be.closeTo(-170, 1e-6);
    expect(views.length).to.be.above(30);
    expect(views.every(({ longitude }) => Math.abs(longitude) > 168)).to.equal(true);
  });

  it('gives way to a view that a script sets', async () => {
    const planet = await show({ ...GLOBE, size: 32 });
    const turn = planet.turnTo(0, 90, { duration: 60_000 });
    await frames(2);
    planet.longitude = -50;
    await turn;
    expect(planet.view.longitude).to.equal(-50);
  });

  it('lets two planets follow each other, and come to rest', async () => {
    const pair = [await show({ ...GLOBE, size: 32 }), await show({ ...GLOBE, size: 32 })];
    pair.forEach((planet, index) =>
      planet.addEventListener('view-change', ({ detail }) => Object.assign(pair[1 - index], detail)),
    );
    await pair[0].turnTo(20, 200, { duration: 300 });
    await pair[1].rendered();
    expect(pair[1].view.longitude).to.be.closeTo(-160, 1e-6);
    expect(await activityDuring(200)).to.eql({ gpuWork: 0, animationFrames: 0 });
  });

  it('gives way to a later turn, and refuses what is not a place', async () => {
    const planet = await show({ ...GLOBE, size: 32 });
    await Promise.all([planet.turnTo(0, 90, { duration: 60_000 }), planet.turnTo(-10, -30, { duration: 50 })]);
    expect(planet.view.longitude).to.be.closeTo(-30, 1e-6);
    expect(await rejection(planet.turnTo('north', 0))).to.be.instanceOf(TypeError);
    expect(await activityDuring(200)).to.eql({ gpuWork: 0, animationFrames: 0 });
  });
});

describe('controls', () => {
  it('keep the ground under a dragging mouse, at any tilt', async () => {
    for (const tilt of [0, 70]) {
      stage.replaceChildren();
      const planet = await show({ ...GLOBE, controls: '', tilt });
      const grabbed = planet.locate(100, 100);
      await drag([100, 100], [125, 115]);
      const { x, y } = planet.project(grabbed.latitude, grabbed.longitude);
      expect(Math.hypot(x - 125, y - 115)).to.be.below(1.5);
    }
  });

  it('tell a click from a drag', async () => {
    const planet = await show({ ...GLOBE, controls: '' });
    let clicks = 0;
    planet.addEventListener('click', () => clicks++);
    await drag([100, 100], [140, 100]);
    expect(clicks).to.equal(0);
    await drag([100, 100], [102, 100]);
    expect(clicks).to.equal(1);
  });

  it('coast after a throw, and come to rest', async () => {
    const planet = await show({ ...GLOBE, controls: '' });
    const send = (type, clientX) =>
      canvasOf(planet).dispatchEvent(new PointerEvent(type, { clientX, isPrimary: true, bubbles: true }));
    send('pointerdown', 0);
    send('pointermove', 4);
    send('pointerup', 4);
    const released = planet.view.longitude;
    await until(async () => (await activityDuring(100)).animationFrames === 0);
    expect(planet.view.longitude).to.be.below(released - 1);
  });

  it('are off without the attribute, and with pause alone', async () => {
    for (const controls of [null, 'pause', 'false', 'none']) {
      stage.replaceChildren();
      const planet = await show({ ...GLOBE, controls });
      await drag([100, 100], [150, 100]);
      expect([planet.view.longitude, canvasOf(planet).tabIndex]).to.eql([0, -1]);
      expect(Boolean(planet.shadowRoot.querySelector('button'))).to.equal(controls === 'pause');
    }
  });

  it('work by keyboard, with a focus ring and a pause button', async () => {
    document.body.style.color = 'white';
    const planet = await show({ ...GLOBE, controls: '', 'pause-label': 'Anhalten', paused: null, spin: 0 });
    const unfocused = await screenshot(planet);
    stage.insertAdjacentHTML('beforeend', '<button style="opacity:0"></button>');
    stage.prepend(stage.lastChild);
    stage.firstChild.focus();
    await ask('key', 'Tab');
    stage.firstChild.remove();
    expect(planet.shadowRoot.activeElement).to.equal(canvasOf(planet));
    expect(difference(unfocused, await screenshot(planet))).to.be.above(2);
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await ask('key', key);
    expect(planet.view).to.eql({ latitude: 10, longitude: -20 });

    await look(planet, { spin: 5 });
    await ask('key', 'Tab');
    await ask('key', 'Space');
    expect(planet.shadowRoot.activeElement).to.include({ ariaLabel: 'Anhalten', ariaPressed: 'true' });
    expect(planet.paused).to.equal(true);
  });

  for (const controls of [null, '']) {
    it(`let the page scroll by wheel and by swipe, ${controls === null ? 'without' : 'with'} controls`, async () => {
      stage.style.height = '3000px';
      const planet = await show({ ...GLOBE, size: 400, controls });
      await ask('swipe', { from: [150, 200], by: [100, 0] });
      expect(planet.view.longitude < -15).to.equal(controls !== null);
      expect(scrollY).to.equal(0);
      await ask('swipe', { from: [200, 300], by: [0, -120] });
      await until(() => scrollY > 50);
      const swiped = scrollY;
      await mouse('move', 200, 100);
      await mouse('wheel', { deltaY: 100 });
      await until(() => scrollY > swiped + 50);
    });
  }
});

describe('markers', () => {
  const marker = (latitude, longitude) =>
    `<button slot="marker" data-latitude="${latitude}" data-longitude="${longitude}">x</button>`;
  const centreOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };

  /** How far a point is from the middle of the white dot that lies under it; NaN if none does. */
  function missOf(picture, [x, y]) {
    const sum = { x: 0, y: 0, weight: 0 };
    for (let row = Math.floor(y) - 8; row <= y + 8; row++) {
      for (let column = Math.floor(x) - 8; column <= x + 8; column++) {
        const [weight] = picture.rgb(column, row);
        sum.x += weight * (column + 0.5 - x);
        sum.y += weight * (row + 0.5 - y);
        sum.weight += weight;
      }
    }
    return Math.hypot(sum.x, sum.y) / sum.weight;
  }

  it('track their place through a full turn, and are out of reach behind the limb', async () => {
    const planet = await show({ ...GLOBE, spin: 1 });
    planet.innerHTML = marker('30° S', '20,0 W');
    const button = planet.firstChild;
    for (let time = 0; time < 360; time += 30) {
      await set(planet, { time }).rendered();
      const longitude = ((time - 20) * Math.PI) / 180;
      const [x, y] = [100 + 100 * Math.cos(Math.PI / 6) * Math.sin(longitude), 150];
      const isInFront = Math.cos(longitude) > 0;
      button.blur();
      button.focus();
      expect([document.activeElement === button, document.elementFromPoint(x, y) === button], `at ${time}`).to.eql([
        isInFront,
        isInFront,
      ]);
      if (isInFront) expectColor(centreOf(button), [x, y], 0.5);
    }
  });

  it('follow their data, are given back as they came, and are hidden with a warning when bad', async () => {
    const planet = await show(GLOBE);
    planet.innerHTML = marker(0, 0) + marker('up', 0);
    await planet.rendered();
    const [good, bad] = planet.children;
    good.dataset.longitude = 30;
    await frames(1);
    expectColor(centreOf(good), [150, 100], 0.5);
    expect([getComputedStyle(bad).visibility, claim('warn').length]).to.eql(['hidden', 1]);
    stage.append(good);
    await frames(1);
    expect(good.style.length).to.equal(0);
  });

  it('stay in place when a template rewrites their style, on a planet that is still', async () => {
    const planet = await show(GLOBE);
    planet.innerHTML = marker(0, 30);
    await frames(2);
    planet.firstChild.setAttribute('style', 'color:blue');
    await frames(1);
    expect(document.elementFromPoint(150, 100)).to.equal(planet.firstChild);
  });

  it('follow a spinning planet by the five hundred, with no layout', async () => {
    // Each row of dots starts at another longitude, so that a mirrored or shifted set of markers misses them.
    const places = Array.from({ length: 50 }, (_, index) => [
      (index % 5) * 25 - 45,
      Math.floor(index / 5) * 36 + (index % 5) ** 2 * 2,
    ]);
    const isDot = (latitude, longitude) =>
      places.some(([north, east]) => Math.hypot(latitude - north, ((longitude - east + 540) % 360) - 180) < 2.5);
    const dots = await paintMap(720, 360, (u, v) => 255 * isDot(180 * v - 90, 360 * u + 180));
    const planet = add({ ...GLOBE, texture: dots.url, paused: null, spin: 90, tilt: 20, latitude: 15 });
    planet.innerHTML = Array.from({ length: 500 }, (_, index) => marker(...places[index % 50])).join('');
    for (const button of planet.children) button.style.opacity = 0;
    await planet.rendered();
    const clock = await holdClock();
    const layouts = await ask('layouts');
    await clock.run(250);
    expect((await ask('layouts')) - layouts).to.be.below(3);

    // The ground moves up to 2.6 px in a frame, so markers that were one frame off would fail.
    for (let round = 0; round < 3; round++) {
      if (round === 2) void planet.turnTo(0, planet.view.longitude + 60, { duration: 400 });
      await clock.run(200);
      const picture = await screenshot(planet);
      const centres = [...planet.children]
        .filter((child) => child.checkVisibility({ visibilityProperty: true }))
        .map(centreOf)
        .filter(([x, y]) => Math.hypot(x - 100, y - 100) < 80);
      expect(centres.length).to.be.above(80);
      for (const centre of centres) expect(missOf(picture, centre), `at ${centre}`).to.be.below(0.5);
    }
  });
});

describe('the accessible name', () => {
  it('is on the canvas, and is gone for a decorative planet', async () => {
    const planet = await show({ ...GLOBE, size: 24 });
    expect(canvasOf(planet)).to.include({ role: 'img', ariaLabel: 'Planet', ariaHidden: null });
    await set(planet, { alt: '<b>Mars</b>' }).rendered();
    expect(canvasOf(planet).ariaLabel).to.equal('<b>Mars</b>');
    await set(planet, { alt: '' }).rendered();
    expect(canvasOf(planet)).to.include({ role: null, ariaHidden: 'true' });
  });
});
