import { afterEach, beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { Texture } from 'three/webgpu';
import { PASS_FEATURES } from '../../src/features/registry.ts';
import { PlanetModel } from '../../src/model/planet-model.ts';
import { NOTHING_TO_SHOW } from '../../src/render/passes/pass.ts';
import { CanvasScene } from '../../src/render/canvas-scene.ts';
import { SHARP } from '../../src/render/timing/adaptive-quality.ts';
import { WHITE } from '../../src/shaders/nodes.ts';

// A scene with the real planet pass, on a GPU that records the meshes of each frame. Its surfaces need no download.

const swatch = { fillRect() {}, getImageData: () => ({ data: [128, 128, 128] }) };
const BROWSER = {
  OffscreenCanvas: class {
    getContext = () => swatch;
  },
  addEventListener() {},
};
const scenes = [];

/** Gives each test of a suite the few globals that a scene needs. */
function useBrowser() {
  const original = Object.fromEntries(Object.keys(BROWSER).map((name) => [name, globalThis[name]]));
  beforeEach(() => Object.assign(globalThis, BROWSER));
  afterEach(() => {
    for (const scene of scenes.splice(0)) scene.dispose();
    Object.assign(globalThis, original);
  });
}

/** `compile` stands in for the GPU's compiler: it may return a promise to keep a shader waiting. */
function open(attributes, features = [], compile = () => {}) {
  const model = new PlanetModel();
  const [frames, errors, listeners] = [[], [], []];
  const materials = new Map();
  const gpu = {
    renderer: {},
    shaders: {
      materialFor: (key) => compile(key) ?? materials.get(key) ?? materials.set(key, { key }).get(key),
    },
    presenter: {
      open: (client) => ({ client }),
      queue: ({ client }) => frames.push([...client.meshes]),
      isBehind: () => false,
      close() {},
      flush() {},
    },
  };
  const host = { features, rig: model.rig, clock: model.clock, stats: { frames: 0, surfaceFrames: 0 }, slot: {} };
  const scene = new CanvasScene(gpu, host, {
    changed: () => listeners.splice(0).forEach((resolve) => resolve()),
    failed: (error) => errors.push(error),
    keepsPicture: () => false,
  });
  scenes.push(scene);
  const planet = {
    scene,
    model,
    frames,
    errors,
    set(values) {
      for (const [name, value] of Object.entries(values)) model.set(name, value);
      planet.state = { settings: model.settings, width: 100, height: 100, pixelRatio: 1, mapDensity: 1 };
      return planet;
    },
    /** Prepares the scene after each change, as its renderer does, until `isDone()`. */
    async prepare(isDone = () => !scene.status.isPending) {
      for (scene.prepareFor(planet.state); !isDone(); scene.prepareFor(planet.state))
        await new Promise((resolve) => listeners.push(resolve));
      return planet;
    },
    draw() {
      scene.show(SHARP);
      return frames.at(-1);
    },
  };
  return planet.set({ surface: 'star', spin: 0, flow: 0, ...attributes });
}

/** A feature whose pass has these members. It is always needed, unless `options` say otherwise. */
const featureOf = (members, options) => ({
  name: 'glare',
  isNeeded: () => true,
  load: async () =>
    function () {
      return { status: NOTHING_TO_SHOW, update() {}, retry() {}, dispose() {}, ...members };
    },
  ...options,
});

const drawing = (...own) => ({ draw: (_frame, meshes) => meshes.push(...own) });
const offering = (overlay) => ({ offer: (_frame, inputs) => ({ ...inputs, overlay }) });
const whileGlaring = { isNeeded: ({ values }) => values.glare > 0 };

describe('a scene', () => {
  useBrowser();

  it('takes an attribute to the uniforms of the planet', async () => {
    const planet = await open({ haloSize: '20%' }).prepare();
    expect(planet.draw().map(({ uniforms }) => uniforms.haloSize)).to.eql([0.2]);
    expect(planet.scene.isPreparedFor(planet.set({ haloSize: 0.3 }).state)).to.equal(false);
    await planet.prepare();
    expect(planet.draw()[0].uniforms.haloSize).to.equal(0.3);
  });

  it('draws again only when the settings or the camera have changed', async () => {
    const planet = await open().prepare();
    const { rig } = planet.model;
    const countAfterDraws = () => (planet.draw(), planet.draw(), planet.frames.length);
    expect(countAfterDraws()).to.equal(1);
    rig.moveTo({ ...rig.camera, latitude: 90 });
    expect([planet.scene.isOutdated, planet.scene.isViewStale, countAfterDraws()]).to.eql([true, false, 2]);
    expect(planet.frames[1][0].uniforms.eye.y).to.be.closeTo(1, 1e-9);
    await planet.set({ ambient: 0.5 }).prepare();
    expect(countAfterDraws()).to.equal(3);
    rig.moveTo({ ...rig.camera, zoom: 2 });
    expect(planet.scene.isViewStale).to.equal(true);
  });

  it('sizes the planet for a coarse frame, and back', async () => {
    const planet = await open({ haloSize: 0 }).prepare();
    const pixelAt = (level) => (planet.scene.show(level), planet.frames.at(-1)[0].uniforms.pixel);
    expect([SHARP, { gasResolution: 1, pixelRatio: 0.5 }, SHARP].map(pixelAt)).to.eql([1 / 50, 1 / 25, 1 / 50]);
  });

  it('has no outcome until its shader is compiled and a frame is drawn', async () => {
    let finish;
    let compiling = new Promise((resolve) => (finish = resolve)).then(() => (compiling = undefined));
    const planet = open({}, [], () => compiling);
    const { scene, state } = planet;
    await planet.prepare(() => scene.planet.maps.ground.value);
    expect([scene.isReady, scene.outcomeFor(state, false)]).to.eql([false, undefined]);
    finish();
    await planet.prepare();
    expect([scene.isReady, scene.outcomeFor(state, false)]).to.eql([true, undefined]);
    planet.draw();
    expect(scene.outcomeFor(state, false)).to.equal(scene.status.identity);
  });

  it('draws its passes in order, and picks from the topmost', async () => {
    const features = ['lower', 'upper'].map((name) => featureOf({ ...drawing(name), pick: () => [name] }));
    const planet = await open({}, features).prepare();
    expect(planet.draw().slice(1)).to.eql(['lower', 'upper']);
    expect(planet.scene.pick({ x: 0, y: 0 })).to.eql(['upper']);
  });

  it('loads a feature when it is needed, and disposes of its pass when it is not', async () => {
    const log = [];
    const { load, ...feature } = featureOf({ dispose: () => log.push('dispose') }, whileGlaring);
    const planet = open({}, [{ ...feature, load: () => (log.push('load'), load()) }]);
    for (const glare of [0, 1, 0.5, 0])
      await planet
        .set({ glare })
        .prepare()
        .then(() => log.push(glare));
    expect(log).to.eql([0, 'load', 1, 0.5, 'dispose', 0]);
  });

  for (const isEssential of [true, false]) {
    it(`${isEssential ? 'waits' : 'does not wait'} for the code of a feature that is ${isEssential ? '' : 'not '}essential`, async () => {
      const planet = open({}, [featureOf({}, { isEssential: () => isEssential, load: () => new Promise(() => {}) })]);
      await planet.prepare(() => planet.scene.planet.maps.ground.value);
      expect(planet.scene.status).to.include({ isReady: !isEssential, isPending: true });
    });
  }

  it('draws without a feature whose code is missing, reports it once, and tries again', async () => {
    const { load, ...feature } = featureOf(drawing('found'));
    let tries = 0;
    const planet = await open({}, [
      { ...feature, load: () => (tries++ ? load() : Promise.reject(new Error('404'))) },
    ]).prepare();
    expect(planet.draw()).to.have.length(1);
    expect(planet.scene.outcomeFor(planet.state, true)).to.include({ code: 'missing-code' });
    planet.scene.retry();
    await planet.prepare();
    expect([planet.draw()[1], planet.errors.length]).to.eql(['found', 1]);
  });
});

describe('the inputs of the planet', () => {
  useBrowser();
  const overlay = { texture: new Texture(), closeUp: 0.5 };

  it('include an overlay for as long as a pass offers one', async () => {
    const planet = await open({ glare: 1 }, [featureOf(offering(overlay), whileGlaring)]).prepare();
    expect(planet.draw()[0].uniforms).to.include({ tiles: overlay.texture, tileShare: 1, closeUp: 0.5 });
    await planet.set({ glare: 0 }).prepare();
    expect(planet.draw()[0].uniforms).to.include({ tiles: WHITE, tileShare: 0 });
  });

  it('go from each pass to the next, before any pass draws', async () => {
    const log = [];
    const first = featureOf({ ...offering(overlay), draw: () => log.push('draw') });
    const second = featureOf({ offer: (_frame, inputs) => (log.push(inputs.overlay), inputs) });
    (await open({}, [first, second]).prepare()).draw();
    expect(log).to.eql([overlay, 'draw']);
  });

  it('put the overlay of an atlas over its land and under its marks', async () => {
    const [land, dots] = [{ isGround: true }, {}];
    const features = [featureOf(drawing(land, dots)), featureOf(offering(overlay))];
    const planet = await open({ surface: 'atlas', tiles: '/{z}/{x}/{y}.png' }, features).prepare();
    const [sea, second, cover, fourth] = planet.draw();
    expect([second === land, fourth === dots, cover.material === sea.material]).to.eql([true, true, true]);
    expect(sea.uniforms).to.include({ tileShare: 0, tilesOnly: 0 });
    expect(cover.uniforms).to.include({ tiles: overlay.texture, tileShare: 1, tilesOnly: 1 });
  });

  it('include the shadow of a moon, which is drawn behind the planet on the far side of its orbit', async () => {
    const moons = PASS_FEATURES.filter(({ name }) => name === 'moons');
    const planet = open({ lightAzimuth: 0, lightElevation: 0, latitude: 0, tilt: 0 }, moons);
    async function drawWithMoonAt(phase) {
      const moon = new PlanetModel();
      for (const [name, value] of Object.entries({ surface: 'star', phase, inclination: 0 })) moon.set(name, value);
      planet.state = { ...planet.state, settings: { ...planet.model.settings, children: [moon.settings] } };
      await planet.prepare();
      return planet.draw().map(({ material, uniforms }) => [/\bmoon\b/.test(material.key), uniforms.shadowCount]);
    }
    const [isMoon, isPlanet] = [true, false];
    expect((await drawWithMoonAt(0)).flat()).to.eql([isPlanet, 1, isMoon, 0]);
    expect((await drawWithMoonAt(180)).flat()).to.eql([isMoon, 0, isPlanet, 0]);
  });
});
