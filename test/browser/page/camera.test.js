import { expect } from 'chai';
import { add, ask, canvasOf, claim, onEachBackend, rejection, show, stage, UNLIT, until } from '../support/page.js';
import { expectColor, look, paintMap, plainMap } from '../support/pixels.js';

const BOX = { size: null, style: 'width:240px;height:160px;background:#000' };
const PLAIN = { ...UNLIT, ...BOX, texture: await plainMap(128), spin: 0 };
const ITALY = { latitude: 42, longitude: 12, altitude: '420 km', pitch: 70, heading: 140 };

/** Red rises steadily to the east, and green to the north, so a pixel's colour says where it is. */
const colorAt = (latitude, longitude) => [128 + 5 * (longitude - 12), 128 + 8 * (latitude - 42), 200];
const gradient = (await paintMap(1024, 512, (u, v) => colorAt(180 * v - 90, 360 * u - 180))).url;

const mouse = (...action) => ask('mouse', action);
const cameraOf = ({ altitude, pitch, heading }) => ({ altitude, pitch, heading });

afterEach(() => mouse('move', 790, 590));

onEachBackend('a camera', (backend) => {
  it('draws at each pixel the place that locate() finds, and sky where it finds none', async () => {
    const planet = await show({ ...PLAIN, ...ITALY, texture: gradient, backend });
    for (const view of [{}, { altitude: '5 km', pitch: 90, fov: 90 }, { altitude: null, pitch: 70, zoom: 9 }]) {
      const picture = await look(planet, view);
      const { left, top } = planet.getBoundingClientRect();
      const seen = { ground: 0, sky: 0 };
      for (const x of [10, 120, 230]) {
        for (const y of [2, 20, 100, 130, 158]) {
          const place = planet.locate(left + x + 0.5, top + y + 0.5);
          const color = place ? colorAt(place.latitude, place.longitude) : [0, 0, 0];
          expectColor(
            picture.rgb(x, y),
            color.map((value) => Math.min(Math.max(value, 0), 255)),
            3,
          );
          seen[place ? 'ground' : 'sky']++;
        }
      }
      expect(Math.min(seen.ground, seen.sky)).to.be.above(2);
    }
  });
});

describe('a camera', () => {
  it('flies from a whole globe down to a horizon through the views between, and back', async () => {
    const planet = await show(PLAIN);
    const pitches = [];
    planet.addEventListener('frame', () => pitches.push(planet.pitch));
    await planet.turnTo(42, 12, { altitude: '260 mi', pitch: 70, heading: 140, duration: 1000 });
    expect(pitches.some((pitch) => pitch > 0 && pitch < 70)).to.equal(true);
    expect(pitches).to.eql(pitches.toSorted((a, b) => a - b));
    expect(cameraOf(planet)).to.eql({ altitude: 418.42944, pitch: 70, heading: 140 });
    expect(planet.project(42, 12).x).to.be.closeTo(120, 0.01);
    await planet.turnTo(0, 0, { altitude: null, pitch: 0, heading: 0, duration: 0 });
    expect({ ...cameraOf(planet), zoom: planet.zoom }).to.eql({ altitude: null, pitch: 0, heading: 0, zoom: 1 });
    expect((await rejection(planet.turnTo(0, 0, { altitude: 'high' }))).message).to.contain('km or mi');
  });

  it('gives up a flight if the planet is moved while the flight waits for its shaders', async () => {
    const planet = await show(PLAIN);
    const flight = planet.turnTo(40, 10, { altitude: 400, pitch: 60 });
    planet.latitude = -33;
    await flight;
    expect([planet.view.latitude, planet.pitch]).to.eql([-33, 0]);
  });

  it('is swung by the right button, by two fingers and by Shift with an arrow', async () => {
    const planet = await show({ ...PLAIN, ...ITALY, pitch: 30, controls: 'pitch' });
    await mouse('move', 100, 100);
    await mouse('down', { button: 'right' });
    await mouse('move', 140, 75, { steps: 3 });
    await mouse('up', { button: 'right' });
    expect([planet.pitch, planet.heading].map(Math.round)).to.eql([40, 160]);
    const fingers = (y) => [80, 160].map((x) => [x, y]);
    await ask('pinch', { from: fingers(140), to: fingers(60) });
    expect(planet.pitch).to.be.within(60, 72);
    canvasOf(planet).dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', shiftKey: true, bubbles: true }));
    expect([planet.heading, planet.altitude].map(Math.round)).to.eql([145, 420]);
    expect(planet.view).to.eql({ latitude: 42, longitude: 12 });
  });

  it('says that it ignores a zoom', async () => {
    await show({ ...PLAIN, ...ITALY, zoom: 4 });
    expect(claim('warn').join()).to.contain('ignores zoom');
  });
});

describe('a story with a camera', () => {
  before(() => ask('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]));
  after(() => ask('media', []));

  it('gives each chapter the same view in both directions', async () => {
    stage.innerHTML = '<div style="overflow:auto;width:240px;height:160px"><div></div></div>';
    const [box, story] = stage.querySelectorAll('div');
    const planet = add({ ...PLAIN, follow: 'section', style: `${BOX.style};position:sticky;top:0` }, story);
    const chapters = [
      ['data-place="42, 12" data-altitude="420 km" data-pitch="70"', { altitude: 420, pitch: 70, heading: 0 }],
      ['data-heading="90"', { altitude: 420, pitch: 70, heading: 90 }],
      ['data-place="10, 20"', { altitude: null, pitch: 0, heading: 0 }],
    ];
    for (const [data] of chapters)
      story.insertAdjacentHTML('beforeend', `<section ${data} style="height:160px"></section>`);
    await planet.rendered();
    for (const index of [0, 1, 2, 1, 0]) {
      box.scrollTop = 160 * (index + 1);
      await until(() => JSON.stringify(cameraOf(planet)) === JSON.stringify(chapters[index][1]), 10);
    }
  });
});
