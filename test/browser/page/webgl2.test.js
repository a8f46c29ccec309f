import { expect } from 'chai';
import { after, calls, glContexts, loseGpu, resources } from '../support/spies.js';
import { passTime } from '../support/clock.js';
import {
  add,
  canvasOf,
  claim,
  frames,
  set,
  show,
  stage,
  UNLIT,
  skipUntil,
  until,
  untilGpuCloses,
} from '../support/page.js';
import {
  canvasPixels,
  differences,
  expectColor,
  landmarks,
  largest,
  paintMap,
  Picture,
  plainMap,
  screenshot,
} from '../support/pixels.js';
import { replace } from '../support/stand-ins.js';

// One WebGL2 planet is drawn straight to its canvas, and the others are copied from the sheet.

const [RED, GREEN] = [
  [255, 0, 0],
  [0, 255, 0],
];
const [red, green] = [await plainMap(RED), await plainMap(GREEN)];
const marked = (await paintMap(256, 128, landmarks)).url;
const STILL = { backend: 'webgl2', ...UNLIT, texture: red, size: 32, spin: 180 };
const TURNING = { ...STILL, paused: null };
const LARGER = { ...TURNING, texture: green, size: 64 };

let copies = 0;
after(OffscreenCanvas.prototype, 'transferToImageBitmap', () => copies++);

const isDirect = (planet) => glContexts.some(({ canvas }) => canvas === canvasOf(planet));
const openContexts = () => glContexts.filter((context) => !context.isContextLost()).length;
const expectShown = async (planet, color) => expectColor((await screenshot(planet)).at(0, 0), color);

async function copiesWhileTurning(planet) {
  const [before, drawn] = [copies, planet.stats.frames];
  await until(() => planet.stats.frames > drawn + 3);
  return copies - before;
}

/** Calls `look` as each frame is about to be painted, until `isDone()`. Gives the different answers. */
async function watch(look, isDone) {
  const seen = new Set();
  const probe = stage.appendChild(document.createElement('div'));
  const observer = new ResizeObserver(() => seen.add(String(look())));
  observer.observe(probe);
  for (let width = 1, left = 3; left > 0; width++, left -= isDone() ? 1 : 0) {
    probe.style.cssText = `position:fixed;width:${width}px`;
    await frames(1);
  }
  observer.disconnect();
  return [...seen];
}

const stateOf = (planet) => [getComputedStyle(canvasOf(planet)).opacity, planet.loaded, planet.activeBackend];

describe('on WebGL2', () => {
  // A removed planet lets go of its canvas in the next task.
  beforeEach(() => passTime(20));

  it('a lone planet is never copied, whether it turns, stands, moves, grows or is printed', async () => {
    const before = copies;
    const planet = await show(TURNING);
    await copiesWhileTurning(planet);
    await set(planet, { paused: '', size: 48 }).rendered();
    stage.appendChild(document.createElement('p')).append(planet);
    for (const type of ['beforeprint', 'afterprint']) dispatchEvent(new Event(type));
    await frames(3);
    await expectShown(planet, RED);
    expect([isDirect(planet), copies - before, openContexts()]).to.eql([true, 0, 1]);
  });

  it('its own canvas, the sheet and toBlob() give the same picture', async () => {
    const values = { backend: 'webgl2', texture: marked, rings: '', size: 101, 'halo-size': 0.3 };
    stage.style.cssText = 'display:flex;background:#789';
    const [direct, copied] = [await show(values), await show(values)];
    expect([direct, copied].map(isDirect)).to.eql([true, false]);
    expect(largest(differences(await screenshot(direct), await screenshot(copied)))).to.be.at.most(1);
    expect(largest(differences(await Picture.of(await direct.toBlob()), canvasPixels(copied)))).to.be.at.most(1);
    expect(isDirect(direct)).to.equal(true);
  });

  it('a larger planet that comes later takes the canvas, and nothing of the first one changes', async () => {
    const first = await show({
      ...STILL,
      texture: marked,
      'cloud-map': '/trouble/color/404040?delay=50',
      controls: '',
    });
    canvasOf(first).focus();
    const [canvas, picture, progress] = [canvasOf(first), canvasPixels(first), first.events.progress.length];
    const drawn = first.stats.frames;
    const larger = add(LARGER);
    const seen = await watch(
      () => [
        largest(differences(canvasPixels(first), picture)) <= 1,
        first.shadowRoot.activeElement === canvasOf(first),
        stateOf(first),
      ],
      () => larger.loaded && first.stats.frames > drawn,
    );
    expect(seen).to.eql(['true,true,1,true,webgl2']);
    expect([canvasOf(larger) === canvas, canvas.tabIndex, await copiesWhileTurning(larger)]).to.eql([true, -1, 0]);
    expect([first.events.load.length, first.events.progress.length]).to.eql([1, progress]);
    await expectShown(larger, GREEN);
  });

  it('a planet that changes its route shows no preview on the way', async () => {
    const earth = await show({ backend: 'webgl2', preset: 'earth', size: 128 });
    const picture = canvasPixels(earth);
    const drawn = earth.stats.frames;
    add(LARGER);
    const isSame = () => largest(differences(canvasPixels(earth), picture)) <= 1;
    expect(await watch(isSame, () => earth.stats.frames > drawn)).to.eql(['true']);
    expect(isDirect(earth)).to.equal(false);
  });

  it('a planet that starts to turn takes the canvas with no flash, and gives it up when it stops', async () => {
    const [small, large] = [await show(TURNING), await show({ ...LARGER, paused: '' })];
    expect([small, large].map(isDirect)).to.eql([true, false]);
    const look = () => [small, large].map((planet) => [canvasPixels(planet).at(0, 0), stateOf(planet)]);
    for (const [paused, next] of [
      [false, large],
      [true, small],
    ]) {
      large.paused = paused;
      expect(await watch(look, () => isDirect(next))).to.eql([`${RED},1,true,webgl2,${GREEN},1,true,webgl2`]);
    }
  });

  it('the last planet of several leaves the sheet, and all contexts are given back after it', async () => {
    const [first, last] = [await show(LARGER), await show(STILL)];
    first.remove();
    await until(() => isDirect(last) && openContexts() === 1);
    await expectShown(last, RED);
    last.remove();
    await skipUntil(() => openContexts() === 0 && resources.size === 0);
  });

  it('a crowd has two contexts, compiles twice, and draws its largest directly', async () => {
    await until(() => openContexts() === 0);
    stage.style.cssText = 'display:flex;flex-wrap:wrap;align-items:start';
    const [contexts, shaders] = [glContexts.length, calls.shaders];
    const planets = Array.from({ length: 30 }, (_, index) => add({ ...TURNING, size: index === 20 ? 80 : 8 + index }));
    await Promise.all(planets.map((planet) => planet.rendered()));
    await until(() => isDirect(planets[20]));
    // Each program is two shaders.
    expect([glContexts.length - contexts, calls.shaders - shaders, planets.filter(isDirect).length]).to.eql([2, 4, 1]);
    for (const planet of planets) expectColor(canvasPixels(planet).at(0, 0), RED);
  });

  it('a planet far from the screen gives up the canvas and keeps its picture', async () => {
    stage.style.cssText = 'display:grid;gap:4000px';
    const top = await show(LARGER);
    const bottom = add(TURNING);
    bottom.scrollIntoView();
    await until(() => isDirect(bottom));
    expectColor(canvasPixels(top).at(0, 0), GREEN);
    scrollTo(0, 0);
    await until(() => isDirect(top));
    await expectShown(top, GREEN);
  });

  it('a planet that is about to turn into view starts on an idle canvas', async () => {
    await show(STILL);
    const coming = await show({ ...TURNING, style: 'position:absolute;top:calc(100vh + 20px)' });
    expect(isDirect(coming)).to.equal(true);
  });

  it('a planet whose map has failed is not started again', async () => {
    const planet = await show(STILL);
    set(planet, { texture: '/trouble/missing' });
    await until(() => planet.events.error.length > 0);
    await expectShown(await show(LARGER), GREEN);
    await expectShown(planet, RED);
    expect(claim('error')).to.have.length(1);
  });

  it('the canvas outlives a document that its planet was taken to', async () => {
    const planet = await show(STILL);
    const frame = stage.appendChild(document.createElement('iframe'));
    frame.contentDocument.body.append(planet);
    await planet.rendered();
    expectColor((await screenshot(frame)).rgb(26, 26), RED);
    frame.remove();
    stage.append(planet);
    await set(planet, { texture: green }).rendered();
    await expectShown(planet, GREEN);
    expect([isDirect(planet), planet.events.error]).to.eql([true, []]);
  });

  it('a lost context is replaced, and troubles only the planets that were on it', async () => {
    const [direct, copied] = [await show(LARGER), await show(STILL)];
    canvasOf(direct).getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    await until(() => direct.events.error.length === 1 && direct.loaded);
    await expectShown(direct, GREEN);
    expect([isDirect(direct), copied.events.error, claim('warn').length]).to.eql([true, [], 1]);
  });

  it('the sheet serves where a canvas gets no context', async () => {
    loseGpu('webgl2');
    await untilGpuCloses();
    replace(HTMLCanvasElement.prototype, 'getContext', (get, type, options) =>
      type === 'webgl2' ? null : get(type, options),
    );
    const planet = await show(STILL);
    await expectShown(planet, RED);
    expect(isDirect(planet)).to.equal(false);
  });
});
