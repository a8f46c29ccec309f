import { expect } from 'chai';
import { calls } from '../support/spies.js';
import {
  canvasOf,
  claim,
  frames,
  onEachBackend,
  once,
  rejection,
  set,
  show,
  UNLIT,
  until,
  add,
  activityDuring,
} from '../support/page.js';
import {
  canvasPixels,
  difference,
  expectColor,
  look,
  mean,
  paintMap,
  plainMap,
  screenshot,
  within,
} from '../support/pixels.js';

const [black, grey, white] = await Promise.all([0, 128, 255].map(plainMap));
const spot = (await paintMap(512, 256, (u, v) => (Math.abs(u - 0.5) < 0.02 && Math.abs(v - 0.5) < 0.04 ? 255 : 0))).url;

onEachBackend('layers', (backend) => {
  const LIT = { backend, size: 200, ambient: 0, 'halo-size': 0, 'light-elevation': 0, spin: 0 };

  it('shows the night map on the dark side only', async () => {
    const picture = await look(
      await show({ ...LIT, texture: black, 'night-map': await plainMap([250, 180, 60]), 'light-azimuth': 90 }),
    );
    expectColor(picture.at(-0.6, 0), [250, 180, 60]);
    expectColor(picture.at(0.6, 0), [0, 0, 0]);
  });

  it('glints where the specular map is white, halfway between sun and eye', async () => {
    const north = await paintMap(64, 32, (u, v) => (v > 0.5 ? 255 : 0));
    const planet = await show({
      ...LIT,
      texture: black,
      'specular-map': north.url,
      'light-azimuth': 0,
      'light-elevation': 60,
    });
    const picture = await screenshot(planet);
    expect(picture.brightness(0, 0.5)).to.be.above(140);
    expect(picture.brightness(0.5, 0.2)).to.be.below(20);
    expect((await look(planet, { 'light-elevation': -60 })).brightness(0, -0.5)).to.be.below(2);
  });

  it('drifts the cloud map over the ground by cloud-spin', async () => {
    const planet = await show({ ...LIT, ...UNLIT, texture: black, 'cloud-map': spot, 'cloud-spin': 10 });
    expect((await screenshot(planet)).brightness(0, 0)).to.be.above(250);
    const later = await look(planet, { time: 3 });
    expect([later.brightness(0, 0), later.brightness(0.5, 0)]).to.eql([0, 255]);
  });

  it('casts cloud shadows away from the sun', async () => {
    const planet = await show({ ...LIT, size: 400, texture: grey, 'light-azimuth': 70 });
    const clear = await screenshot(planet);
    const cloudy = await look(planet, { 'cloud-map': spot });
    expect(cloudy.brightness(-0.137, 0)).to.be.below(0.75 * clear.brightness(-0.137, 0));
    expect(cloudy.brightness(0.145, 0)).to.be.closeTo(clear.brightness(0.145, 0), 1);
  });

  it('generates more cloud for more cover, by seed', async () => {
    const planet = await show({ ...LIT, ...UNLIT, size: 96, texture: black });
    const cover = async (attributes) => (await look(planet, attributes)).meanBrightness(within(0.95));
    const [none, some, much] = [await cover({}), await cover({ clouds: 0.3 }), await cover({ clouds: '90%' })];
    expect(none).to.equal(0);
    expect(some).to.be.within(10, 100);
    expect(much).to.be.above(150);
    expect(difference(await screenshot(planet), await look(planet, { seed: 2 }))).to.be.above(10);
  });

  it('builds a shader for a new set of layers, and none for new values or another planet', async () => {
    const values = { ...LIT, size: 64, texture: grey, 'night-map': grey, 'specular-map': grey };
    // The last test's planet gives up its context a task later.
    await frames(1);
    const start = calls.shaders;
    const planet = await show(values);
    // On WebGL2 the first planet has a context of its own, and all the others share a second.
    if (backend === 'webgl2') await show(values);
    const built = calls.shaders;
    // Two for each context, WebGPU's for mip levels, and none for the maps that came first.
    expect(built - start).to.be.within(1, backend === 'webgl2' ? 4 : 3);
    await set(planet, {
      tilt: 9,
      'halo-size': 0.2,
      'halo-color': 'red',
      texture: white,
      mapping: 'tile',
      'night-map': black,
    }).rendered();
    await show(values);
    // A shader that the last planet has asked for would be built in the next few tasks.
    await frames(3);
    expect(calls.shaders).to.equal(built);
  });

  describe('rings', () => {
    const RINGED = { ...LIT, size: 240, texture: white, rings: '1.5 2', 'ring-texture': white };

    it('lie between their radii, with the strip running outward', async () => {
      const strip = await paintMap(64, 2, (u) => (u < 0.5 ? [255, 0, 0] : [0, 0, 255]));
      const picture = await look(await show({ ...RINGED, ...UNLIT, 'ring-texture': strip.url, latitude: 90 }));
      const expected = { 0.45: [255, 255, 255], 0.62: [0, 0, 0], 0.8: [255, 0, 0], 0.95: [0, 0, 255] };
      for (const [radius, color] of Object.entries(expected)) expectColor(picture.at(0, Number(radius)), color);
      expectColor(picture.at(0.75, 0.75), [0, 0, 0]);
    });

    it('blend ringlets that are finer than a pixel', async () => {
      const strip = await paintMap(256, 8, (u) => (Math.floor(128 * u) % 2) * 255);
      const picture = await look(await show({ ...RINGED, ...UNLIT, 'ring-texture': strip.url, latitude: 90 }));
      const tones = picture.collect(
        (x, y) => picture.rgb(x, y)[0],
        (x, y) => Math.abs(Math.hypot(x, y) - 0.87) < 0.08,
      );
      expect(Math.max(...tones) - Math.min(...tones)).to.be.below(8);
    });

    it('pass in front of the planet and behind it, tinted by ring-color', async () => {
      const picture = await look(await show({ ...RINGED, ...UNLIT, 'ring-color': 'lime' }));
      const crossing = (1.75 * Math.sin((20 * Math.PI) / 180)) / 2;
      expectColor(picture.at(0, -crossing), [0, 255, 0]);
      expectColor(picture.at(0, crossing), [255, 255, 255]);
    });

    it('lie in the shadow of the planet', async () => {
      const picture = await look(await show({ ...RINGED, latitude: 90, 'light-azimuth': 75 }));
      expect(picture.brightness(-0.87, 0)).to.be.below(3);
      expect(picture.brightness(0.87, 0)).to.be.above(200);
      expect(picture.brightness(-0.6, 0.6)).to.be.above(200);
    });

    it('shade the planet', async () => {
      // Light from 25° above passes radii 1.5 to 2 on its way to latitudes 14° to 33° south.
      const picture = await look(await show({ ...RINGED, latitude: 0, 'light-azimuth': 0, 'light-elevation': 25 }));
      const atSouth = (degrees) => picture.brightness(0, -Math.sin((degrees * Math.PI) / 180) / 2);
      expect(atSouth(23)).to.be.below(90);
      expect(atSouth(9)).to.be.above(200);
      expect(atSouth(39)).to.be.above(160);
    });

    it('fade when edge-on', async () => {
      const picture = await look(await show({ ...RINGED, ...UNLIT, latitude: 0.05, tilt: 10 }));
      expect(picture.meanBrightness((x, y) => Math.hypot(x, y) > 0.55)).to.be.below(0.05);
    });

    it('are generated by seed, with gaps that the page shows through', async () => {
      const planet = await show({ ...RINGED, ...UNLIT, 'ring-texture': null, rings: '1.2 2.4', latitude: 90 });
      const pixels = canvasPixels(planet);
      const opacities = Array.from({ length: 50 }, (_, step) => pixels.rgba(186 + step, 120)[3]);
      expect(Math.max(...opacities)).to.be.above(220);
      expect(Math.min(...opacities.slice(15))).to.be.below(90);
      expect(difference(await screenshot(planet), await look(planet, { seed: 2 }))).to.be.above(2);
    });
  });

  describe('source', () => {
    function swatch(color, width = 64) {
      const canvas = Object.assign(document.createElement('canvas'), { width, height: 32 });
      canvas.paint = (next) =>
        Object.assign(canvas.getContext('2d'), { fillStyle: next }).fillRect(0, 0, canvas.width, 16);
      canvas.paint(color);
      return canvas;
    }
    const north = async (planet) => (await screenshot(planet)).at(0, 0.5);
    const SMALL = { backend, ...UNLIT, size: 64, texture: grey };

    it('takes a bitmap or an image, north up, over the texture', async () => {
      const planet = await show(SMALL);
      planet.source = await createImageBitmap(swatch('#ff8000'));
      expectColor((await look(planet)).at(0, 0.5), [255, 128, 0]);
      planet.source = Object.assign(new Image(), { src: swatch('#0040ff').toDataURL() });
      expectColor((await look(planet)).at(0, 0.5), [0, 64, 255]);
      expect(await activityDuring(200)).to.eql({ gpuWork: 0, animationFrames: 0 });
      planet.source = null;
      expectColor((await look(planet)).at(0, 0.5), [128, 128, 128]);
    });

    it('keeps a canvas live, through a resize too', async () => {
      const planet = await show(SMALL);
      const canvas = (planet.source = swatch('red'));
      await planet.rendered();
      canvas.paint('lime');
      await until(async () => (await north(planet))[1] === 255);
      canvas.width = 100;
      canvas.paint('blue');
      await planet.rendered();
      expectColor(canvasPixels(planet).at(0, 0.5), [0, 0, 255]);
      expect(canvasOf(planet).width).to.equal(64);
    });

    it('keeps a video live, in its own colours, and rests with it', async () => {
      const canvas = swatch('#c04020');
      let color = '#c04020';
      const painter = setInterval(() => canvas.paint(color), 30);
      const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() });
      const planet = Object.assign(add(SMALL), { source: video });
      await video.play();
      expectColor((await look(planet)).at(0, 0.5), [192, 64, 32], 6);
      color = '#2040c0';
      await until(async () => (await north(planet))[2] > 180);
      clearInterval(painter);
      video.pause();
      await once(video, 'pause');
      expect(await activityDuring(300)).to.eql({ gpuWork: 0, animationFrames: 0 });
    });

    it('keeps its last picture, with one error, when a canvas comes to hold foreign pixels', async () => {
      const planet = Object.assign(add(SMALL), { source: swatch('red') });
      const foreign = Object.assign(new Image(), { src: `http://127.0.0.1:${location.port}/trouble/earth` });
      await Promise.all([planet.rendered(), foreign.decode()]);
      planet.source.getContext('2d').drawImage(foreign, 0, 0);
      await once(planet, 'error');
      expectColor((await look(planet, { tilt: 1 })).at(0, 0.5), [255, 0, 0]);
      expect(claim('error')).to.have.length(1);
    });

    it('fails for a video whose sources all fail', async () => {
      const planet = await show(SMALL);
      planet.source = Object.assign(document.createElement('video'), {
        innerHTML: '<source src="/trouble/missing?delay=300">',
      });
      await rejection(planet.rendered());
      expect(claim('error').join()).to.include('the video did not load');
    });

    it('names the cause for pixels from another origin, and for a URL', async () => {
      const planet = await show(SMALL);
      planet.source = Object.assign(new Image(), { src: `http://127.0.0.1:${location.port}/trouble/earth` });
      expect(await rejection(planet.rendered())).to.include({ attribute: 'source' });
      expect(claim('error').join()).to.match(/another origin/);
      planet.source = 'earth.jpg';
      expect(claim('warn').join()).to.match(/A URL goes in texture/);
      expect(mean((await look(planet)).at(0, 0))).to.equal(128);
    });
  });
});
