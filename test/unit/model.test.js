import { describe, it } from 'node:test';
import { expect } from 'chai';
import { isEqual, keepEqual } from '../../src/core/equal.ts';
import { ElementModel } from '../../src/model/element-model.ts';
import { LayerModel } from '../../src/model/layers/layer-model.ts';
import { Steering } from '../../src/model/steering.ts';
import { anyWorld } from '../../src/spec/any-world.ts';

const box = { width: 300, height: 200, pixelRatio: 1 };

function onScreen(options) {
  const model = new ElementModel(options);
  model.observe({ isConnected: true, presence: 'on-screen', box });
  return model;
}

describe('ElementModel', () => {
  it('reports a condition only when it is new', () => {
    let changes = 0;
    const model = new ElementModel({ changed: () => changes++ });
    model.observe({ presence: 'far', isPrinting: false });
    expect(changes).to.equal(0);
    model.observe({ presence: 'near', isPrinting: false });
    expect(changes).to.equal(1);
  });

  it('derives the same settings and viewport until one of their inputs changes', () => {
    const moon = new ElementModel();
    const model = onScreen({ moons: () => [moon.settings] });
    model.set('rings', '1.2 2');
    const settings = model.sceneSettings;
    model.set('rings', [1.2, 2]);
    const viewport = model.viewport();
    model.observe({ isPageHidden: true });
    expect(model.viewport()).to.equal(viewport);

    model.observe({ box: { ...box, width: 100 } });
    expect(model.viewport().width).to.equal(100);
    expect(model.sceneSettings).to.equal(settings);
    moon.set('radius', 0.3);
    expect(model.sceneSettings.children[0].values.radius).to.equal(0.3);
  });

  it('moves the camera and the clock with the attributes, in any order', () => {
    const [first, second] = [new ElementModel(), new ElementModel()];
    const values = Object.entries({ time: 10, spin: 3, longitude: 50 });
    for (const [name, value] of values) first.set(name, value);
    for (const [name, value] of values.toReversed()) second.set(name, value);
    expect([first.get('time'), first.rig.camera.longitude]).to.eql([10, 20]);
    expect(second.rig.camera).to.eql(first.rig.camera);
  });

  it('is incomplete with preset="any" until it is given the generator', () => {
    const code = {};
    const model = new ElementModel({ anyWorld: () => code.anyWorld });
    model.set('preset', 'any');
    expect(model.settings.isIncomplete).to.equal(true);
    code.anyWorld = anyWorld;
    model.refreshWorld();
    expect(model.settings.isIncomplete).to.equal(false);
    expect(model.rig.camera.latitude).to.equal(anyWorld(model.values.seed).latitude);
  });

  it('loads far from the screen only while a script waits, even if the wait fails', async () => {
    const model = onScreen();
    model.observe({ presence: 'far' });
    const waiting = model.whileAwaited(() => Promise.reject(new Error('no picture')));
    expect(model.shouldLoad).to.equal(true);
    expect(await waiting.catch(({ message }) => message)).to.equal('no picture');
    expect(model.shouldLoad).to.equal(false);
  });

  it('gives the renderer device pixels, and no size until the place has been found', () => {
    const model = onScreen();
    model.observe({ devicePixelRatio: 4 });
    expect(model.rendererState(model.settings, false)).to.include({ width: 1200, height: 800, mapDensity: 0.5 });
    expect(model.rendererState(model.settings, true)).to.include({ width: 0, height: 0 });
  });

  it('keeps the SVG fallback when there is no GPU, unless there is a poster that works', () => {
    const model = onScreen();
    model.set('poster', 'earth.jpg', 'https://example.com/page/');
    model.observe({ hasGpuFailed: true });
    expect([model.posterUrl, model.isFallbackFinal]).to.eql(['https://example.com/page/earth.jpg', false]);
    model.observe({ brokenPoster: model.settings.files.poster });
    expect([model.posterUrl, model.isFallbackFinal]).to.eql([null, true]);
  });

  it('flies to a place, or jumps there for a user who prefers reduced motion', () => {
    const model = onScreen();
    model.observe({ hasPicture: true });
    void new Steering(model).turnTo({ latitude: 40, longitude: 0 });
    expect([model.rig.isAnimating, model.rig.camera.latitude]).to.eql([true, 0]);
    model.observe({ prefersReducedMotion: true });
    void new Steering(model).turnTo({ latitude: 40, longitude: 0 });
    expect(model.rig.isAnimating).to.equal(false);
    expect(model.rig.camera.latitude).to.be.closeTo(40, 1e-9);
  });
});

describe('LayerModel', () => {
  it('prefers data to src, and makes a new reference each time that a URL is set', () => {
    const layer = new LayerModel();
    layer.set('src', 'rows.csv', 'https://example.com/');
    const { file } = layer;
    layer.data = [];
    expect(layer.file.content).to.equal(layer.data);
    layer.data = null;
    expect(layer.file).to.equal(file);
    layer.set('src', 'rows.csv', 'https://example.com/');
    expect(layer.file).to.eql(file).and.not.equal(file);
  });

  it('restores a default when a value is removed', () => {
    const layer = new LayerModel();
    layer.set('opacity', '0.5');
    expect(layer.get('opacity')).to.equal(0.5);
    layer.set('opacity', null);
    expect(layer.get('opacity')).to.equal(1);
  });
});

describe('comparing by value', () => {
  it('tells plain data apart, also by which keys it has', () => {
    expect(isEqual({ a: [1, NaN], b: null }, { b: null, a: [1, NaN] })).to.equal(true);
    expect([isEqual([1], [1, 2]), isEqual({ a: undefined }, { b: 1 }), isEqual(null, {})]).to.eql([
      false,
      false,
      false,
    ]);
  });

  it('keeps an object for as long as new ones are equal to it', () => {
    const keep = keepEqual();
    const first = keep({ radius: 1 });
    expect(keep({ radius: 1 })).to.equal(first);
    expect(keep({ radius: 2 })).to.eql({ radius: 2 });
  });
});
