import { expect } from 'chai';
import { loseGpu } from '../support/spies.js';
import { add, claim, frames, onEachBackend, rejection, set, show, stage, UNLIT, until } from '../support/page.js';
import { expectColor, look, paintMap, Picture, plainMap, screenshot, within } from '../support/pixels.js';
import { replace, svgMap } from '../support/stand-ins.js';

// A fault belongs to the planet that caused it, and never passes for success.

const [GREEN, RED] = [
  [0, 255, 0],
  [255, 0, 0],
];
const [green, red] = [await plainMap(GREEN), await plainMap(RED)];
const gl = WebGL2RenderingContext.prototype;

onEachBackend('beside a planet with a fault', (backend) => {
  const SMALL = { backend, ...UNLIT, size: 24, spin: 90 };
  let crowd;
  beforeEach(async () => {
    stage.style.cssText = 'display:flex;flex-wrap:wrap;align-items:start';
    crowd = await Promise.all(Array.from({ length: 20 }, () => show({ ...SMALL, texture: green })));
  });

  async function expectCrowdWhole() {
    const before = crowd.map(({ stats }) => stats.frames);
    for (const planet of crowd) planet.paused = false;
    await until(() => crowd.every(({ stats }, index) => stats.frames > before[index] + 2));
    for (const planet of crowd) planet.paused = true;
    const page = await screenshot(stage);
    for (const { offsetLeft, offsetTop, events } of crowd) {
      expectColor(page.rgb(offsetLeft + 12, offsetTop + 12), GREEN);
      expect(events.error).to.eql([]);
    }
  }

  it('a map of any shape is shrunk to what the GPU holds', async () => {
    const tall = async (width, height) => (await paintMap(width, height, () => RED)).url;
    const shapes = [
      [await tall(300, 10_000), 300],
      [await tall(1, 20_000), 32],
      [svgMap(100, 300, '<rect width="100" height="300" fill="red"/>'), 720],
    ];
    for (const [texture, size] of shapes) {
      const planet = await show({
        ...SMALL,
        texture,
        mapping: 'tile',
        style: `width:${size}px;height:${Math.min(size, 500)}px`,
      });
      expectColor((await screenshot(planet)).at(0, 0), RED);
      await expectCrowdWhole();
      planet.remove();
    }
  });

  it('an SVG that taints its canvas is one error of its own', async () => {
    const texture = svgMap(
      64,
      32,
      '<foreignObject width="64" height="32"><p xmlns="http://www.w3.org/1999/xhtml">x</p></foreignObject>',
    );
    const planet = add({ ...SMALL, texture });
    const error = await rejection(planet.rendered());
    expect([planet.events.error, planet.events.load, error.type]).to.eql([[error], [], 'map']);
    expect(claim('error').join()).to.include('<foreignObject>');
    await expectCrowdWhole();
  });

  /** Has the GPU refuse each new texture of this width. */
  function refuseTextures(width) {
    replace(GPUDevice.prototype, 'createTexture', (create, descriptor) =>
      create(descriptor.size.width === width ? { ...descriptor, size: [1e6, 1e6] } : descriptor),
    );
    replace(gl, 'texStorage2D', (store, target, levels, format, ...size) =>
      store(target, levels, format, ...(size[0] === width ? [1e6, 1e6] : size)),
    );
  }

  it('a map that the GPU refuses is an error of each planet that shows it', async () => {
    refuseTextures(78);
    const texture = (await paintMap(78, 39, () => RED)).url;
    const planets = [add({ ...SMALL, texture }), add({ ...SMALL, texture })];
    for (const planet of planets) {
      expect((await rejection(planet.rendered())).message).to.include('the GPU refused it');
      expect([planet.events.error.map(({ type }) => type), planet.events.load]).to.eql([['map'], []]);
    }
    expect(claim('error')).to.have.length(2);
    await expectCrowdWhole();
  });

  for (const surface of ['gas', 'rocky']) {
    it(`a ${surface} surface that the GPU refuses leaves the poster, and comes with one that it takes`, async () => {
      refuseTextures(78);
      const planet = add({ ...SMALL, surface, 'surface-resolution': 78, poster: red, palette: 'blue blue' });
      await until(() => planet.events.error.length > 0);
      await expectCrowdWhole();
      expect(planet.events.error.map(({ type }) => type)).to.eql(['backend']);
      expect([claim('error').length, planet.events.load.length]).to.eql([1, 0]);
      expectColor((await screenshot(planet)).at(0, 0), RED);
      expect((await look(planet, { 'surface-resolution': 64 })).at(0, 0)[2]).to.be.above(200);
    });
  }

  it('a shader that is rejected is an error of the planets that need it, which keep their posters', async () => {
    replace(GPUDevice.prototype, 'createShaderModule', (create, { code }) => create({ code: `${code} nonsense` }));
    replace(gl, 'shaderSource', (give, shader, code) => give(shader, `${code} nonsense`));
    const planet = add({ ...SMALL, texture: green, 'night-map': green, 'polar-size': 5, poster: red });
    expect((await rejection(planet.rendered())).message).to.include('rejects the shader');
    await expectCrowdWhole();
    expect([planet.events.error.length, planet.events.load.length, planet.loaded]).to.eql([1, 0, false]);
    expectColor((await screenshot(planet)).at(0, 0), RED);
    // three adds the compiler's own words.
    expect(claim('error').filter((line) => line.startsWith('<flat-planet>'))).to.have.length(1);
  });
});

onEachBackend('toBlob', (backend) => {
  it('gives the picture though the GPU is lost as it draws', async () => {
    const planet = await show({ backend, ...UNLIT, size: 24, texture: green });
    let losses = 0;
    replace(OffscreenCanvas.prototype, 'transferToImageBitmap', (transfer) => {
      if (losses++ === 0) loseGpu(backend);
      return transfer();
    });
    expect((await Picture.of(await planet.toBlob())).rgba(12, 12)).to.eql([...GREEN, 255]);
    expect(losses).to.be.above(1);
    await planet.rendered();
    expect(claim('warn')).to.have.length(1);
  });
});

describe('toBlob', () => {
  const bytesOf = async (blob) => (await Picture.of(await blob)).data.join();

  it('keeps the values that each call was made with', async () => {
    const planet = await show({ size: 16 });
    const blobs = Array.from({ length: 50 }, (_, seed) => Object.assign(planet, { seed }).toBlob());
    const pictures = await Promise.all(blobs.map(bytesOf));
    expect(new Set(pictures).size).to.equal(50);
    expect(pictures[7]).to.equal(await bytesOf(Object.assign(planet, { seed: 7 }).toBlob()));
  });

  it('keeps the size, and what a canvas held', async () => {
    const { canvas } = await paintMap(8, 4, () => RED);
    const planet = Object.assign(await show({ ...UNLIT, size: 16 }), { source: canvas, size: 20 });
    const blob = planet.toBlob();
    canvas.getContext('2d').fillRect(0, 0, 8, 4);
    planet.size = 30;
    const picture = await Picture.of(await blob);
    expect([picture.width, picture.at(0, 0)]).to.eql([20, RED]);
  });

  it('says that it is a PNG when the browser cannot write the type', async () => {
    expect((await add({ size: 16 }).toBlob({ type: 'image/gif' })).type).to.equal('image/png');
  });
});

describe('what stands in for a missing picture', () => {
  async function failed(attributes) {
    const planet = add({ texture: '/trouble/missing', ...attributes });
    await rejection(planet.rendered());
    await frames(2);
    expect(claim('error')).to.have.length(1);
    return planet;
  }

  it('is a plain grey globe, unless a world was asked for', async () => {
    const planet = await failed(UNLIT);
    const colorsOn = (picture) => new Set(picture.collect((x, y) => picture.rgb(x, y).join(), within(0.9)));
    const plain = await screenshot(planet);
    expect(colorsOn(plain).size).to.equal(1);
    expectColor(plain.at(0, 0), [157, 157, 157], 8);
    await rejection(set(planet, { surface: 'gas' }).rendered());
    expect(colorsOn(await screenshot(planet)).size).to.be.above(100);
  });

  it('fits its box, mountains and all', async () => {
    const planet = await failed({ ...UNLIT, preset: 'moon', relief: 0.3, 'surface-resolution': 128 });
    const picture = await screenshot(planet);
    expect(picture.meanBrightness((x, y) => Math.hypot(x, y) > 1.01)).to.equal(0);
    expect(picture.meanBrightness(within(0.9))).to.be.above(60);
  });
});
