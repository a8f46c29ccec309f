import { expect } from 'chai';
import { loseGpu, pageListeners, resources } from '../support/spies.js';
import { expectNoLeak } from '../support/leaks.js';
import { randomFor } from '../../../src/core/random.ts';
import { attributeOf, names, parameters } from '../../../src/spec/parameters.ts';
import { activityDuring, add, ask, claim, onEachBackend, set, show, sleep, stage, until } from '../support/page.js';
import { differences, landmarks, largest, paintMap, screenshot } from '../support/pixels.js';
import { tileServer } from '../support/tiles.js';

// SOAK_STEPS and SOAK_SEED make it longer, or another.
const STEPS = Number(await ask('setting', 'SOAK_STEPS')) || 60;
const SEED = (await ask('setting', 'SOAK_SEED')) || '1';

const MAPS = [
  (await paintMap(64, 32, landmarks)).url,
  (await paintMap(32, 32, landmarks)).url,
  '/trouble/color/4080c0?delay=60',
];
const BAD_URLS = ['/trouble/missing', '/trouble/html?delay=40', '/trouble/cut-png'];
const isMap = (name) => parameters[name].accepts === 'an image URL';

/** Only the files that are meant to fail may, and only the values that are meant to be odd may get advice. */
const EXPECTED_ERROR = /^could not load [a-z-]+="\/trouble\/(missing": .*404|html.*HTML page|cut-png.*damaged)/;
const EXPECTED_WARNINGS = [/^ignores [a-z-]+="(nonsense|gold|var\(--none, pink\)|)"/, /^ignores its (date|palette):/];

/** Adds, changes and removes planets at random, and holds each survivor to a fresh planet with its attributes. */
async function soak(backend, { losesGpu }) {
  const random = randomFor(SEED, backend);
  const pick = (list) => list[Math.floor(random(0, list.length))];

  function valueFor(name) {
    const { range, type } = parameters[name];
    const special = {
      size: [24, 40, '3em'],
      surfaceResolution: [32, 64, 'auto'],
      backend: [backend],
      zoom: [0.5, 1, 3, null],
      position: ['top', '20% 80%', null],
      data: ['data:text/csv,lat,lon%0A10,20', null],
      highlight: ['PT, Japan', null],
      assets: [null],
      tiles: [tileServer('smooth', 'max=2').template, null],
      observer: ['51.5 0', null],
      place: ['10, 20', null],
      date: ['2026-03-20', null],
      rings: ['', '1.1 1.6', 'none'],
      palette: ['red blue', 'teal currentColor white'],
    }[name];
    if (special) return pick(special);
    if (random() < 0.2) return pick([null, null, isMap(name) ? '' : 'nonsense']);
    if (isMap(name)) return pick(MAPS);
    if (range) return random(Math.max(range[0], -90), Math.min(range[1], name === 'textureScale' ? 3 : 90));
    return pick(type.match(/(?<=')[\w-]+(?=')/g) ?? (type === 'boolean' ? ['', 'off'] : ['gold', 'var(--none, pink)']));
  }

  stage.style.cssText = 'display:flex;flex-wrap:wrap;align-items:start';
  const planets = [];
  const change = (planet, name = pick(names)) => set(planet, { [attributeOf(name)]: valueFor(name) });
  const actions = [
    [
      3,
      () =>
        planets.length < 12 &&
        planets.push(change(add({ backend, size: 32, paused: null }), pick(['preset', 'texture', 'seed']))),
    ],
    [1, (planet) => planets.splice(planets.indexOf(planet), 1)[0].remove()],
    [1, (planet) => stage.prepend(planet)],
    [1, (planet) => sleep(random(0, 30)).then(() => planets.includes(planet) && stage.append(planet), planet.remove())],
    [2, (planet) => change(planet, 'size')],
    [1, (planet) => planet.toggleAttribute('hidden')],
    [9, (planet) => change(planet)],
    [1, (planet) => set(planet, { [attributeOf(pick(names.filter(isMap)))]: pick(BAD_URLS) })],
    [losesGpu ? 0.4 : 0, () => loseGpu(backend)],
  ];
  const bag = actions.flatMap(([weight, action]) => Array(5 * weight).fill(action));
  for (let step = 0; step < STEPS; step++) {
    (planets.length ? pick(bag) : bag[0])(pick(planets));
    if (random() < 0.7) await sleep(random(0, 120));
  }
  await sleep(100);

  // A failed map leaves the last good one, which a fresh planet never had. So those are taken away first.
  for (const planet of planets) {
    for (const { name, value } of Array.from(planet.attributes))
      if (BAD_URLS.includes(value)) planet.removeAttribute(name);
    set(planet, { hidden: null, paused: '', time: 7, controls: null });
  }
  expect(planets).not.to.have.length(0);
  for (const planet of planets) {
    await planet.rendered();
    const fresh = await show(Object.fromEntries([...planet.attributes].map(({ name, value }) => [name, value])));
    expect(largest(differences(await screenshot(planet), await screenshot(fresh))), planet.outerHTML).to.be.at.most(1);
    fresh.remove();
  }

  stage.replaceChildren();
}

onEachBackend('the soak', (backend) => {
  // A lost GPU takes what had leaked on it along, so only a run without losses answers for all of its steps.
  for (const losesGpu of [true, false]) {
    it(`ends whole after ${STEPS} random steps, ${losesGpu ? 'with' : 'without'} losses of the GPU`, async function () {
      this.timeout(60_000 + 1500 * STEPS);
      await expectNoLeak(backend, () => soak(backend, { losesGpu }));
      await until(() => resources.size === 0 && pageListeners.size === 0, 15);
      expect(await activityDuring(200)).to.eql({ gpuWork: 0, animationFrames: 0 });
      const warnings = [...EXPECTED_WARNINGS, ...(losesGpu ? [/^lost its GPU/] : [])];
      const unexpected = (level, patterns) =>
        claim(level).filter((line) => !patterns.some((pattern) => pattern.test(line.replace('<flat-planet> ', ''))));
      expect([...unexpected('warn', warnings), ...unexpected('error', [EXPECTED_ERROR])]).to.eql([]);
    });
  }
});
