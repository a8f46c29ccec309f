import { expect } from 'chai';
import { addLayers, optionsOf, PLAIN, showLayers } from '../support/features.js';
import { add, claim, frames, rejection, set, until } from '../support/page.js';
import { look, screenshot } from '../support/pixels.js';
import { fileOf, replace } from '../support/stand-ins.js';

const WIDE = { ...PLAIN, size: 240 };
const RED_POINT = 'name,lat,lon,value\nOld,0.01,0,5\nFar,40,40,9';
const RED = { palette: '#f00 #f00', 'size-range': 20 };

const textsOf = ({ shadowRoot }, part) =>
  [...shadowRoot.querySelectorAll(`[part=${part}]`)].map(({ textContent }) => textContent.trim());
const isRedIn = (picture, planet) => {
  const { x, y } = planet.project(0, 0);
  return picture.rgb(x, y)[0] > 200;
};

/** Answers requests for a path by calling `answer`. */
const serve = (path, answer) =>
  replace(window, 'fetch', async (get, url, options) => (url.endsWith(path) ? answer(options) : get(url, options)));

/** A stream that the test writes to. Its server answers 503 while it `isDown`. */
function serveStream(path) {
  const server = { connections: 0, isDown: false };
  serve(path, () => {
    if (server.isDown) return new Response('', { status: 503 });
    server.connections++;
    const { readable, writable } = new TextEncoderStream();
    const writer = writable.getWriter();
    server.send = (row, name = '') => writer.write(`event: ${name}\ndata: ${JSON.stringify(row)}\n\n`);
    server.close = () => writer.close();
    return new Response(readable, { headers: { 'content-type': 'text/event-stream' } });
  });
  return server;
}
const rowOf = (name) => ({ name, lat: 0.01, lon: 0 });

/** Stops the page's clock, and gives a function that sets it to so many seconds later. */
function stopClock() {
  const start = performance.now();
  let seconds = 0;
  replace(performance, 'now', () => start + 1000 * seconds);
  return (to) => (seconds = to);
}

describe('a layer whose rows change', () => {
  for (const [name, change] of Object.entries({
    'a file that is missing': { src: '/trouble/missing' },
    'a file with no places': { src: fileOf('a,b\n1,2') },
    'a column that is not there': { 'color-by': 'nothing' },
    'shapes that are missing': { shapes: '/trouble/missing' },
  }))
    it(`clears and says so after a change to ${name}`, async () => {
      const planet = await showLayers(WIDE, { ...RED, src: fileOf(RED_POINT), label: 'Births', refresh: 60 });
      const [layer] = planet.layers;
      expect(isRedIn(await screenshot(planet), planet)).to.equal(true);
      await rejection(set(layer, { ...change, label: 'Deaths' }).rendered());
      await until(async () => !isRedIn(await screenshot(planet), planet));
      expect([layer.report, textsOf(layer, 'legend-item')]).to.eql([null, []]);
      expect(textsOf(layer, 'legend-note')).to.eql(['The data could not be loaded']);
      expect([claim('error').length, claim('warn')]).to.eql([1, []]);

      const picture = await look(set(layer, { src: fileOf(RED_POINT), 'color-by': null, shapes: null }).parentNode);
      expect([isRedIn(picture, planet), textsOf(layer, 'legend-note')]).to.eql([true, []]);
    });

  it('keeps the old title and unit with the old numbers while the new file is on its way', async () => {
    const { promise, resolve } = Promise.withResolvers();
    let isAsked = false;
    serve('/next.csv', () => {
      isAsked = true;
      return promise;
    });
    const planet = await showLayers(WIDE, { src: fileOf(RED_POINT), label: 'Births', unit: 'b' });
    const layer = set(planet.layers[0], { src: '/next.csv', label: 'Deaths', unit: 'd' });
    await until(() => isAsked);
    expect(textsOf(layer, 'legend-title')[0]).to.match(/^Births/);
    expect(optionsOf(planet)).to.include('Old: 5 b');
    resolve(new Response('name,lat,lon,value\nNew,1,1,7\nFar,9,9,8'));
    await layer.rendered();
    expect(textsOf(layer, 'legend-title')[0]).to.match(/^Deaths/);
    expect(optionsOf(planet)).to.include('New: 7 d');
  });

  it('is refreshed at most once a second, more slowly while that fails, and says since when', async () => {
    const setClock = stopClock();
    let [count, status] = [0, 200];
    serve('/feed.csv', () => ++count && new Response(RED_POINT, { status }));
    const planet = await showLayers(WIDE, { src: '/feed.csv', refresh: 0.001, legend: 'none' });
    const [layer] = planet.layers;
    // The planet learns that it is on screen from an observer.
    await frames(4);
    async function countAt(seconds) {
      setClock(seconds);
      planet.requestUpdate();
      await planet.updateComplete;
      await until(() => !layer.model.outcome.loader.resources.some(({ pending }) => pending));
      return count;
    }
    expect([await countAt(0.9), await countAt(1.1)]).to.eql([1, 2]);
    status = 500;
    const counts = [];
    for (const seconds of [2.2, 3.3, 4.3, 6.4, 8.2, 8.4]) counts.push(await countAt(seconds));
    expect(counts).to.eql([3, 3, 4, 4, 4, 5]);
    expect(textsOf(layer, 'legend-note')[0]).to.match(/^Not updated since \d+:\d\d/);
    expect(optionsOf(planet)).to.include('Old: 5');
    status = 200;
    await countAt(17);
    await until(() => textsOf(layer, 'legend-note').length === 0);
    expect([claim('error').length, claim('warn').length]).to.eql([1, 1]);
  });
});

describe('the line for visitors', () => {
  it('counts the rows that could not be placed, in the author’s words, and only in a legend', async () => {
    const planet = await showLayers(WIDE, { src: fileOf(`${RED_POINT}\nLost,north,1,3`) });
    const [layer] = planet.layers;
    expect(textsOf(layer, 'legend-note')).to.eql(['1 of 3 rows could not be placed']);
    await set(layer, { 'unplaced-label': '<b>{count}</b> von {total} fehlen' }).rendered();
    expect(textsOf(layer, 'legend-note')).to.eql(['<b>1</b> von 3 fehlen']);
    await set(layer, { legend: 'none' }).rendered();
    expect(textsOf(layer, 'legend-note')).to.eql([]);
    claim('warn');
  });

  it('counts the rows that a slider leaves out for having no time', async () => {
    const src = fileOf('lat,lon,year\n1,1,1990\n2,2,\n3,3,2010');
    const planet = await showLayers(WIDE, { src, slider: '' });
    expect(textsOf(planet.layers[0], 'legend-note')).to.eql(['1 of 3 rows could not be placed']);
    claim('warn');
  });

  it('says that the planet’s own data or its tiles have failed, until they are cured', async () => {
    const planet = await showLayers({ ...WIDE, data: fileOf(RED_POINT), 'tiles-failed-label': 'Keine Karte' });
    await rejection(set(planet, { data: '/trouble/missing' }).rendered());
    await until(() => textsOf(planet, 'legend-note')[0] === 'The data could not be loaded');
    expect(optionsOf(planet)).to.eql([]);
    await rejection(set(planet, { data: null, tiles: '/trouble/missing/{z}/{x}/{y}' }).rendered());
    await until(() => textsOf(planet, 'legend-note')[0] === 'Keine Karte');
    await set(planet, { tiles: null }).rendered();
    expect(textsOf(planet, 'legend-note')).to.eql([]);
    expect(claim('error')).to.have.length(2);
  });

  it('says that a stream is dead, and goes when it is back', async () => {
    const server = Object.assign(serveStream('/dead'), { isDown: true });
    const [layer] = addLayers(WIDE, { stream: '/dead' }).layers;
    await until(() => textsOf(layer, 'legend-note')[0] === 'The data could not be loaded');
    server.isDown = false;
    dispatchEvent(new Event('online'));
    await until(() => textsOf(layer, 'legend-note').length === 0);
    await server.send(rowOf('A'));
    server.isDown = true;
    await server.close();
    await until(() => textsOf(layer, 'legend-note')[0]?.startsWith('Not updated since'));
    expect([layer.report.drawn, claim('error').length]).to.eql([1, 2]);
  });
});

describe('a stream', () => {
  it('has one connection for all its layers, gives them named events, and gives a late layer what it missed', async () => {
    const server = serveStream('/shared');
    const planet = await showLayers(PLAIN, ...Array(6).fill({ stream: '/shared' }), { stream: '/shared#refund' });
    await until(() => server.connections > 0);
    for (const name of ['', 'order', 'ping', 'refund']) await server.send(rowOf(name), name);
    const counts = (layers) => layers.map(({ report }) => report?.rows).join();
    await until(() => counts(planet.layers) === '3,3,3,3,3,3,1');
    const late = await showLayers(PLAIN, { stream: '/shared' });
    await until(() => counts(late.layers) === '3');

    // Neither a move nor the same URL gives a layer its rows twice.
    late.append(planet.layers[0]);
    set(planet.layers[1], { stream: '/shared' });
    await Promise.all([planet.rendered(), late.rendered()]);
    await server.send(rowOf('last'));
    await until(() => counts(planet.layers) === '4,4,4,4,4,4,1');
    expect(server.connections).to.equal(1);
  });

  it('takes its rows with it when another replaces it, and leaves those of add()', async () => {
    const [first, second] = [serveStream('/first'), serveStream('/second')];
    const planet = await showLayers(PLAIN, { stream: '/first' });
    await until(() => first.connections > 0);
    planet.layers[0].add(rowOf('Mine'));
    await first.send(rowOf('First'));
    await until(() => optionsOf(planet).length === 2);
    set(planet.layers[0], { stream: '/second' });
    await until(() => second.connections > 0);
    await second.send(rowOf('Second'));
    await until(() => optionsOf(planet).sort().join() === 'Mine,Second');
  });
});

describe('a live globe that is paused', () => {
  it('holds its rows as far as they had faded, keeps its button, and catches up on play', async () => {
    const server = serveStream('/held');
    let fetches = 0;
    serve('/base.csv', () => ++fetches && new Response('name,lat,lon\nBase,-50,0'));
    const planet = await showLayers(
      { ...PLAIN, paused: null, controls: 'pause' },
      { src: '/base.csv', refresh: 100, stream: '/held', lifetime: 60, color: '#f00', 'size-range': 20 },
    );
    await until(() => server.connections > 0);
    const setClock = stopClock();
    await server.send(rowOf('Early'));
    await until(async () => (await planet.rendered(), optionsOf(planet).includes('Early')));
    setClock(50);
    const button = () => planet.shadowRoot.querySelector('[part=pause-button]');
    button().click();
    const fading = (await look(planet)).rgb(80, 80)[0];
    expect(fading).to.be.within(70, 220);

    setClock(120);
    await server.send(rowOf('Late'));
    await frames(2);
    expect((await look(planet, { alt: 'Redrawn' })).rgb(80, 80)[0]).to.equal(fading);
    expect([optionsOf(planet), fetches]).to.eql([['Base', 'Early'], 1]);
    button().click();
    await until(async () => (await planet.rendered(), optionsOf(planet).join() === 'Base,Late' && fetches === 2));
  });
});

describe('a file that fails', () => {
  it('has a code for its cause, with the facts in values', async () => {
    const planet = add({ size: 32 });
    for (const [texture, code, values = {}] of [
      ['/trouble/missing', 'http-status', { status: 404 }],
      ['/trouble/heavy', 'too-large', { limit: 256 }],
      ['/trouble/garbage', 'not-an-image'],
      ['/trouble/html', 'html-page'],
      ['/trouble/empty', 'empty-file'],
      [fileOf('II*\0 and so on'), 'unsupported-image', { format: 'TIFF' }],
      [fileOf('PK\x03\x04 and so on'), 'not-an-image'],
      ['http://', 'invalid-url'],
    ]) {
      const error = await rejection(set(planet, { texture }).rendered());
      expect(error).to.include({ code, attribute: 'texture' });
      expect(error.values).to.include({ ...values, reason: error.cause.message });
    }
    claim('error');
  });
});
