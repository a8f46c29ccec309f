import { expect } from 'chai';
import { collection, GROUND, point, showLayers } from '../support/features.js';
import { ask, onEachBackend, rejection, set, show, until } from '../support/page.js';
import { canvasPixels, expectColor, paintMap, Picture, plainMap, screenshot } from '../support/pixels.js';

const GLOBE = { size: 240, spin: 0, latitude: 20, longitude: 10, tilt: 15, texture: await plainMap(GROUND) };
const shapeOf = (planet) => planet.offsetWidth / planet.offsetHeight;

/** Calls `onFrame` after each frame until `work` ends. Meanwhile each frame takes 150 ms, however slow the GPU is. */
async function watchFrames(planet, onFrame, work) {
  const watching = new AbortController();
  let now = performance.now();
  performance.now = () => now;
  planet.addEventListener('frame', () => void ((now += 150), onFrame()), { signal: watching.signal });
  try {
    await work();
  } finally {
    watching.abort();
    delete performance.now;
  }
}

onEachBackend('a change of projection', (backend) => {
  it('unrolls the ground, the data and the markers together', async () => {
    // The ground is green within 12° of the marker's place.
    const green = (u, v) => (Math.hypot(360 * u - 180 + 35, 180 * v - 90 + 10) < 12 ? [0, 255, 0] : GROUND);
    const planet = await showLayers(
      { backend, ...GLOBE, texture: (await paintMap(360, 180, green)).url, ambient: 1, 'light-intensity': 0 },
      { legend: 'none', color: '#f00', data: collection(point([60, 30], { size: 10 })) },
    );
    planet.insertAdjacentHTML('beforeend', '<b slot="marker" data-latitude="-10" data-longitude="-35">x</b>');
    await planet.rendered();
    const steps = [];
    const onFrame = () => {
      const [picture, dot, spot] = [canvasPixels(planet), planet.project(30, 60), planet.project(-10, -35)];
      const [marker, box] = [planet.querySelector('b'), planet].map((each) => each.getBoundingClientRect());
      const markerError = marker.left + marker.width / 2 - box.left - spot.x;
      steps.push({ x: dot.x, dot: picture.rgb(dot.x, dot.y), ground: picture.rgb(spot.x, spot.y), markerError });
    };
    await watchFrames(planet, onFrame, () => Object.assign(planet, { projection: 'equal-earth' }).rendered());

    expect(new Set(steps.map(({ x }) => Math.round(x))).size).to.be.above(4);
    for (const { dot, ground, markerError } of steps) {
      expectColor(dot, [255, 0, 0]);
      expect(ground[1]).to.be.above(200);
      expect(markerError).to.be.closeTo(0, 1);
    }
    expect(shapeOf(planet)).to.be.closeTo(2.05, 0.02);
    expect(planet.shadowRoot.querySelectorAll('canvas')).to.have.length(1);
  });
});

describe('a change of projection', () => {
  afterEach(() => ask('media', []));

  it('turns back half way, and ends as the globe that it was', async () => {
    const planet = await show({ ...GLOBE, style: 'height: 240px' });
    const [before, places] = [await screenshot(planet), []];
    const onFrame = () => {
      if (places.push(planet.project(0, 80).x) === 6) planet.projection = 'globe';
    };
    await watchFrames(planet, onFrame, async () => {
      planet.projection = 'mercator';
      await until(() => places.length > 6);
      await planet.rendered();
    });
    const moves = places.slice(1).map((x, index) => Math.abs(x - places[index]));
    expect(Math.max(...moves)).to.be.within(3, 25);
    expect((await screenshot(planet)).data).to.eql(before.data);
  });

  it('jumps for a user who prefers reduced motion', async () => {
    await ask('media', [{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const [planet, places] = [await show({ ...GLOBE, style: 'height: 240px' }), new Set()];
    planet.addEventListener('frame', () => places.add(planet.project(0, 80).x));
    set(planet, { projection: 'equirectangular' });
    await planet.rendered();
    expect([...places].map(Math.round)).to.eql([Math.round(120 + (70 * 240) / 360)]);
  });

  it('changes the height of an element with a legend in one direction only', async () => {
    const planet = await showLayers(GLOBE, { data: [1, 2].map((value) => ({ lat: value, lon: 0, value })) });
    const heights = [planet.offsetHeight];
    const flatten = () => Object.assign(planet, { projection: 'flat' }).rendered();
    await watchFrames(planet, () => heights.push(planet.offsetHeight), flatten);
    expect(heights).to.eql(heights.toSorted((a, b) => b - a));
    expect(new Set(heights).size).to.be.above(4);
  });

  it('keeps the scale of a close view, and a flight that has just begun', async () => {
    const planet = await show({ ...GLOBE, tilt: 0, controls: 'projection', style: 'height: 240px' });
    const scale = () => planet.project(0, 101).x - planet.project(0, 100).x;
    const flight = planet.turnTo(0, 100, { zoom: 5, duration: 100 });
    await Promise.all([flight, Object.assign(planet, { projection: 'mercator' }).rendered()]);
    expect([planet.view.longitude, planet.zoom]).to.eql([100, 5]);
    const before = scale();
    await Object.assign(planet, { projection: 'globe' }).rendered();
    expect(scale()).to.be.closeTo(before, 0.01);
  });

  it('has a button, which leaves the size of the element alone', async () => {
    const planet = await show({ ...GLOBE, projection: 'equirectangular', controls: 'Projection, zoom' });
    const button = planet.shadowRoot.querySelector('[part=projection-button]');
    for (const [projection, pressed] of [
      ['globe', 'false'],
      ['equirectangular', 'true'],
    ]) {
      button.click();
      await planet.rendered();
      expect([planet.projection, button.ariaPressed, shapeOf(planet)]).to.eql([projection, pressed, 2]);
      expect(planet.project(0, -160).visible).to.equal(projection !== 'globe');
    }
    expect(planet.controls).to.equal('zoom projection');
  });
});

describe('toBlob({ map })', () => {
  it('gives the colours, heights and normals of the whole surface, whatever the view', async () => {
    const heights = await paintMap(256, 128, (u) => Array(3).fill(128 + 100 * Math.sin(2 * Math.PI * u)));
    const planet = await show({
      ...GLOBE,
      'height-map': heights.url,
      relief: 0.3,
      clouds: 0.9,
      zoom: 2,
      sun: '0 90',
      graticule: 5,
      highlight: 'CN',
      'coast-color': 'red',
    });
    const mapOf = async (map) => Picture.of(await planet.toBlob({ map, width: 128 }));
    const [color, height, normal] = [await mapOf('color'), await mapOf('height'), await mapOf('normal')];
    expect([color.width, color.height]).to.eql([128, 64]);
    for (const x of [0, 32, 96]) expectColor(color.rgb(x, 20), GROUND);
    expectColor(height.rgb(32, 20), [228, 228, 228]);
    expectColor(height.rgb(96, 20), [28, 28, 28]);
    // At longitude 0 the ground falls toward the east by 0.3 × 100 / 255, so its normal leans east.
    expectColor(normal.rgb(64, 32), [142, 128, 254], 3);
  });

  it('says that a world with no relief has no heights', async () => {
    const error = await rejection((await show(GLOBE)).toBlob({ map: 'height' }));
    expect(error.message).to.include('has no relief');
  });
});

describe('projection="flat"', () => {
  const showFitted = (...places) =>
    showLayers(
      { size: 240, texture: GLOBE.texture, projection: 'flat', span: 'fit' },
      { legend: 'none', data: collection(...places.map((place) => point(place))) },
    );

  it('is Equal Earth around the prime meridian for data of the whole world, and stands still', async () => {
    const planet = await showFitted([-120, 40], [20, -30], [140, 35], [-60, -40], [170, -40]);
    expect([planet.view, planet.zoom, planet.spin]).to.eql([{ latitude: 0, longitude: 0 }, 1, 0]);
    expect(shapeOf(planet)).to.be.closeTo(2.05, 0.02);
  });

  it('is an azimuthal map in the shape of a smaller region', async () => {
    const planet = await showFitted([26, 39], [44, 39], [35, 34.5], [35, 43.5]);
    expect(shapeOf(planet)).to.be.closeTo(1.55, 0.07);
    expect(planet.project(39, 26).x).to.be.within(5, 15);
    // A parallel curves toward the pole.
    expect(planet.project(39, 26).y).to.be.below(planet.project(39, 35).y - 3);
  });

  it('makes room for a legend under the map, which keeps its size', async () => {
    const planet = await showLayers(
      { size: 320, preset: 'atlas', projection: 'flat' },
      { data: ['FR', 'BR', 'CN'].map((country, value) => ({ country, value })) },
    );
    const { width, height } = planet.shadowRoot.querySelector('canvas').getBoundingClientRect();
    expect([width, Math.round(height)]).to.eql([320, 156]);
    expect(planet.offsetHeight).to.be.above(180);
  });

  it('follows the page’s limits on its height', async () => {
    for (const [style, height] of [
      ['max-height: 60px', 60],
      ['min-height: 200px', 200],
    ]) {
      const planet = await show({ ...GLOBE, projection: 'flat', style });
      expect(planet.project(0, 10).y).to.be.closeTo(height / 2, 0.01);
    }
  });

  it('gives toBlob() of an equirectangular planet as its colour map', async () => {
    const { url: texture } = await paintMap(64, 32, (u, v) => [255 * u, 255 * v, 90]);
    const planet = await show({ texture, projection: 'equirectangular', 'light-azimuth': 120 });
    const picture = await Picture.of(await planet.toBlob({ width: 128 }));
    expect([picture.width, picture.height]).to.eql([128, 64]);
    expectColor(picture.rgb(96, 16), [192, 189, 90], 3);
    expect(picture.collect((x, y) => picture.rgba(x, y)[3]).every((alpha) => alpha === 255)).to.equal(true);
  });
});
