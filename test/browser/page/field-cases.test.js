import { expect } from 'chai';
import { calls } from '../support/spies.js';
import { add, ask, claim, frames, nextTask, onEachBackend, set, show, stage, UNLIT, until } from '../support/page.js';
import { differences, expectColor, largest, look, plainMap, screenshot } from '../support/pixels.js';
import { fileOf, replace } from '../support/stand-ins.js';

// What has gone wrong on real pages.

const black = await plainMap(0);
const PLAIN = { ...UNLIT, texture: black, size: 64 };
const partOf = (planet, name) => planet.shadowRoot.querySelector(`[part=${name}]`);
const centreOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};
const dot = (color) => `latitude,longitude,color,size\n0.01,0,${color},20`;

describe('a file that is set again', () => {
  it('is fetched again at the same URL, also while another planet has it', async () => {
    const data = fileOf('');
    let color = 'red';
    replace(window, 'fetch', (get, url, options) =>
      url === data ? Promise.resolve(new Response(dot(color))) : get(url, options),
    );
    const [planet, other] = [await show({ ...PLAIN, data }), await show({ ...PLAIN, data })];
    color = 'lime';
    expectColor((await look(planet, { data })).at(0, 0), [0, 255, 0]);
    expectColor((await look(other)).at(0, 0), [255, 0, 0]);
  });

  const kinds = {
    data: (count) => `/trouble/point/ff0000?delay=300&count=${count}`,
    texture: (count) => `/trouble/color/ff0000?delay=300&count=${count}`,
  };
  for (const [name, urlFor] of Object.entries(kinds)) {
    it(`shows the newest answer where ${name} is set faster than the server answers`, async () => {
      const planet = await show(PLAIN);
      const before = calls.fetches.length;
      const timer = setInterval(() => planet.setAttribute(name, urlFor(performance.now())), 50);
      await until(async () => (await screenshot(planet)).at(0, 0)[0] > 250).finally(() => clearInterval(timer));
      expect(calls.fetches.length - before).to.be.above(3);
    });
  }
});

onEachBackend('a planet', (backend) => {
  it('reports an exception while its frame is presented, and goes on', async () => {
    const planets = [await show({ ...PLAIN, backend }), await show({ ...PLAIN, backend })];
    let isDue = true;
    const [owner, name] = backend === 'webgpu' ? [GPUQueue, 'submit'] : [OffscreenCanvas, 'transferToImageBitmap'];
    replace(owner.prototype, name, (original, ...values) => {
      if (!isDue) return original(...values);
      isDue = false;
      throw new Error('no room');
    });
    const planet = set(planets[1], { tilt: 5 });
    await until(() => planet.events.error.length > 0);
    await planet.rendered();
    expect(planet.events.error.map(({ type, message }) => [type, message.endsWith('no room')])).to.eql([
      ['backend', true],
    ]);
    expect([planet.loaded, planets[0].events.error, claim('error').length]).to.eql([true, [], 1]);
  });

  it('plays a video on its moon', async () => {
    const planet = add({ ...PLAIN, backend, paused: null, spin: 0 });
    add(
      {
        slot: 'moon',
        texture: '/test/fixtures/red-then-blue.webm',
        orbit: 1.2,
        radius: 0.9,
        period: 0,
        'halo-size': 0,
        size: null,
      },
      planet,
    );
    await planet.rendered();
    for (const channel of [0, 2]) await until(async () => (await screenshot(planet)).at(0, 0)[channel] > 200);
  });

  it('hides the far side of dots behind a source', async () => {
    const source = await createImageBitmap(await (await fetch(black)).blob());
    const dots = { ...UNLIT, backend, preset: 'dots', 'sea-color': 'transparent', latitude: 0, longitude: -160 };
    const [textured, sourced] = [await show({ ...dots, texture: black }), Object.assign(add(dots), { source })];
    expect(largest(differences(await look(sourced), await look(textured)))).to.be.at.most(1);
  });

  it('has no pinholes in Antarctica', async () => {
    const atlas = { ...UNLIT, backend, preset: 'atlas', 'land-color': 'white', 'sea-color': 'black' };
    const picture = await screenshot(await show({ ...atlas, size: 400, zoom: 64, latitude: -89.5 }));
    expect(largest(picture.collect((x, y) => 255 - picture.rgb(x, y)[0]))).to.be.below(3);
  });

  it('has no dense band of dots at its limb', async () => {
    const dots = { ...UNLIT, backend, preset: 'dots', 'land-color': 'white', 'sea-color': 'black', size: 300 };
    // Asia fills the upper right of this view, from the middle to the limb.
    const picture = await screenshot(await show({ ...dots, latitude: 25, longitude: 20 }));
    const between = (inner, outer) => (x, y) =>
      Math.hypot(x, y) > inner && Math.hypot(x, y) < outer && Math.abs(Math.atan2(y, x) - 0.75) < 0.15;
    expect(picture.meanBrightness(between(0.985, 0.998))).to.be.below(0.2 * picture.meanBrightness(between(0.6, 0.8)));
  });

  it('keeps the hue of a pale sea in its shade', async () => {
    const pacific = { backend, preset: 'atlas', 'halo-size': 0, latitude: -20, longitude: -160 };
    const picture = await screenshot(await show({ ...pacific, 'sea-color': '#dbeafe' }));
    const [lit, shaded] = [picture.at(-0.2, 0.3), picture.at(0.8, -0.4)];
    expect(shaded[1]).to.be.below(lit[1] - 30);
    expect(shaded[2] - shaded[0]).to.be.above(1.3 * (0xfe - 0xdb));
  });

  const worlds = {
    'a generated world': { preset: 'moon', zoom: 2, size: 64 },
    'an atlas': { preset: 'atlas', zoom: 1, size: 200 },
  };
  for (const [name, world] of Object.entries(worlds)) {
    it(`is the same after a zoom in and out, as ${name}`, async () => {
      const planet = await show({ ...world, backend, paused: null, spin: 0 });
      const first = await screenshot(planet);
      for (const factor of [5, 1.1]) await look(planet, { zoom: factor * world.zoom });
      expect(largest(differences(await look(planet, { zoom: world.zoom }), first))).to.be.at.most(1);
    });
  }
});

describe('layout', () => {
  it('lets a planet in a figure shrink in a grid, as an image does, and keeps its size in a float', async () => {
    stage.innerHTML = `<div style="display:grid;grid-template-columns:repeat(8,1fr);width:400px">${'<figure style="margin:0"><flat-planet hidden></flat-planet></figure>'.repeat(8)}</div>
      <div style="float:left"><flat-planet hidden size="120" style="display:inline-block"></flat-planet></div>`;
    const planets = [...stage.querySelectorAll('flat-planet')].map((planet) =>
      set(planet, { hidden: null, texture: black, paused: '' }),
    );
    set(planets[1], { size: 200 });
    await frames(2);
    expect(planets.map(({ offsetWidth, offsetHeight }) => `${offsetWidth}×${offsetHeight}`)).to.eql([
      ...Array(8).fill('50×50'),
      '120×120',
    ]);
  });
});

describe('a marker', () => {
  const addMarker = (planet, latitude, longitude) => {
    planet.innerHTML = `<button slot="marker" data-latitude="${latitude}" data-longitude="${longitude}">here</button>`;
    return planet.firstChild;
  };

  it('takes degrees as a table does', async () => {
    const planet = await show(PLAIN);
    const marker = addMarker(planet, '38:43:20', '9 8 W');
    await planet.rendered();
    const { x, y } = planet.project(38.7222, -9.1333);
    expect(Math.hypot(centreOf(marker)[0] - x, centreOf(marker)[1] - y)).to.be.below(0.1);
  });

  it('is hidden, with a warning, where its coordinates look swapped', async () => {
    const planet = await show({ ...PLAIN, latitude: 60 });
    const marker = addMarker(planet, 139.7, 35.7);
    await planet.rendered();
    expect(getComputedStyle(marker).visibility).to.equal('hidden');
    expect(claim('warn'))
      .to.have.length(1)
      .and.match(/"139.7".*swapped/);
  });

  it('lets the spin go on after a touch', async () => {
    const planet = await show({ ...PLAIN, size: 200, paused: null, spin: 2 });
    const marker = addMarker(planet, 0, 0);
    await planet.rendered();
    await ask('tap', centreOf(marker));
    await until(() => document.activeElement === marker);
    const { longitude } = planet.view;
    await until(() => planet.view.longitude < longitude - 0.2, 5);
  });
});

describe('controls', () => {
  it('have a pause button only while something moves', async () => {
    const planet = await show({ ...PLAIN, controls: '', spin: 0 });
    const hasButton = async (attributes) => (
      await set(planet, attributes).rendered(),
      Boolean(partOf(planet, 'pause-button'))
    );
    expect([
      await hasButton({}),
      await hasButton({ spin: 5 }),
      await hasButton({ spin: 0 }),
      await hasButton({ texture: null }),
    ]).to.eql([false, true, false, true]);
  });

  it('turn by the arrow keys after a click on a zoom button', async () => {
    const planet = await show({ ...PLAIN, size: 200, controls: 'zoom' });
    await ask('mouse', ['click', ...centreOf(partOf(planet, 'zoom-in-button'))]);
    await until(() => planet.zoom === 2);
    await ask('key', 'ArrowRight');
    expect(planet.view.longitude).to.be.closeTo(-5, 0.01);
  });
});

describe('the credit', () => {
  const shownCredit = (planet) => {
    const line = partOf(planet, 'credit');
    return line?.checkVisibility({ opacityProperty: true }) ? line.innerText.trim() : null;
  };
  beforeEach(() => ask('mouse', ['move', 700, 500]));

  it('of a map under CC BY shows on hover and on focus, and links to the licence', async () => {
    const planet = await show({ preset: 'mars', size: 200 });
    expect(shownCredit(planet)).to.equal(null);
    await ask('mouse', ['move', 100, 100]);
    expect(shownCredit(planet)).to.match(/adapted from Solar System Scope, CC BY 4\.0/);
    await ask('mouse', ['move', 700, 500]);
    const link = partOf(planet, 'credit').querySelector('a');
    link.focus();
    expect([shownCredit(planet) !== null, link.href]).to.eql([true, 'https://creativecommons.org/licenses/by/4.0/']);
    await set(planet, { credit: 'none' }).rendered();
    expect(shownCredit(planet)).to.equal(null);
  });

  it('is owed for a moon too, and not for the Earth or a map of one’s own', async () => {
    const planets = [
      await show({ preset: 'earth', size: 32 }),
      await show({ preset: 'mars', texture: black, size: 32 }),
    ];
    expect(planets.map((planet) => partOf(planet, 'credit'))).to.eql([null, null]);
    add({ slot: 'moon', preset: 'mercury' }, planets[1]);
    await nextTask();
    await planets[1].rendered();
    expect(partOf(planets[1], 'credit').textContent).to.include('Solar System Scope');
  });

  it('of the author always shows, as text or with links, beside what is owed', async () => {
    const planet = await show({ ...PLAIN, size: 300, credit: '<b>USGS</b>' });
    expect(shownCredit(planet)).to.equal('USGS');
    await set(planet, { preset: 'mars', texture: null }).rendered();
    expect(shownCredit(planet)).to.match(/^USGS · Map adapted/);
    planet.innerHTML = '<a slot="credit" href="#usgs">USGS</a>';
    await nextTask();
    await planet.rendered();
    expect([planet.firstChild.checkVisibility(), shownCredit(planet).includes('USGS')]).to.eql([true, false]);
  });
});
