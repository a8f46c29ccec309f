import { expect } from 'chai';
import { add, canvasOf, frames, set, stage, UNLIT, until } from '../support/page.js';
import { canvasPixels, differences, largest, paintMap, plainMap } from '../support/pixels.js';
import { replace } from '../support/stand-ins.js';

// Over a hundred small planets that are redrawn in every frame reach their canvases by a readback.

const white = await plainMap(255);
const { url: halves } = await paintMap(64, 32, (u) => (u < 0.5 ? 0 : 255));

const isReadBack = (planet) => canvasOf(planet).getContext('2d')?.getContextAttributes().willReadFrequently === true;

/** Plain planets, whose pictures do not change as they turn. Each has its own size, colour and translucent halo. */
async function showCrowd() {
  stage.style.cssText = 'display:flex;flex-wrap:wrap;align-items:start';
  const planets = Array.from({ length: 104 }, (_, index) =>
    add({
      texture: white,
      size: 8 + (index % 7),
      spin: 720,
      'halo-size': 0.4,
      'light-color': `hsl(${37 * index} 90% 60%)`,
    }),
  );
  await Promise.all(planets.map((planet) => planet.rendered()));
  return planets;
}

async function start(planets, expected = planets) {
  for (const planet of planets) planet.paused = false;
  await until(() => expected.every(isReadBack));
}

describe('a crowd of small planets', () => {
  it('shows the same pixels when it is read back as when it is copied, and keeps turning', async () => {
    const planets = await showCrowd();
    const [turning, ...others] = planets;
    await set(turning, { ...UNLIT, texture: halves }).rendered();
    // A few planets start on WebGPU canvases, which cannot be read between frames.
    const plain = others.filter((planet) => canvasOf(planet).getContext('2d'));
    const copied = plain.map(canvasPixels);
    expect(copied[0].data.some((value, index) => index % 4 === 3 && value > 20 && value < 200)).to.equal(true);
    await start(planets);
    const errors = plain.map((planet, index) => largest(differences(canvasPixels(planet), copied[index])));
    expect(largest(errors)).to.equal(0);
    await until(() => canvasPixels(turning).brightness(0, 0) < 50);
    await until(() => canvasPixels(turning).brightness(0, 0) > 200);
    expect(isReadBack(turning)).to.equal(true);
  });

  it('shows a change at once, and lets no late frame undo it', async () => {
    const planets = await showCrowd();
    const [changed, followed] = planets;
    await start(planets);

    const held = [];
    let isHolding = true;
    replace(GPUBuffer.prototype, 'mapAsync', async (map, ...values) => {
      await map(...values);
      if (isHolding) await new Promise((resolve) => held.push(resolve));
    });
    await until(() => held.length > 0);
    await set(changed, { ...UNLIT, ambient: 0, paused: '' }).rendered();
    expect(canvasPixels(changed).brightness(0, 0)).to.equal(0);
    isHolding = false;
    for (const resolve of held) resolve();
    await frames(2);
    expect(canvasPixels(changed).brightness(0, 0)).to.equal(0);

    // A listener has to be in step with the picture, so its planet is copied again.
    const routes = [];
    followed.addEventListener('frame', () => queueMicrotask(() => routes.push(isReadBack(followed))));
    await until(() => routes.length > 12);
    expect(routes).not.to.include(true);
  });

  it('is copied again if a readback fails', async () => {
    const planets = await showCrowd();
    await start(planets);
    replace(GPUBuffer.prototype, 'mapAsync', () => Promise.reject(new DOMException('refused', 'OperationError')));
    await until(() => !planets.some(isReadBack));
    expect(planets.every((planet) => canvasPixels(planet).brightness(0, 0) > 0)).to.equal(true);
  });
});
