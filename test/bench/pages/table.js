import { finish, measureFrames, nextFrame, query, sleep, timePicking, watchTasks } from './harness.js';
import { addScript, once } from './libraries.js';

// A CSV of points, each coloured by its value, on an 800 px globe. The clock starts when the empty globe is drawn, and
// runs from the fetch to the picture.

const SIZE = 800;
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = `position: relative; width: ${SIZE}px; height: ${SIZE}px`;
// As on any real page, the fonts have been used before.
document.body.insertAdjacentHTML(
  'beforeend',
  '<p>A <b>page</b> <span style="font-family: system-ui">of text</span></p>',
);
const hasTimes = 'times' in query;

const ours =
  (folder, show, html = '') =>
  async () => {
    await import(`./${folder}/flat-planet.js`);
    const look = { preset: 'atlas', quality: 'full', size: SIZE, spin: 20 };
    const planet = box.appendChild(Object.assign(document.createElement('flat-planet'), look));
    // The tags are there from the start, as deck.gl's script is.
    planet.innerHTML = html;
    await planet.rendered();
    return (url) => (show(planet, url), planet.rendered());
  };

/** Each draws an empty globe, and gives a function that resolves when a file's points are drawn on it. */
const libraries = {
  'flat-planet': ours(
    'dist',
    (planet, src) => Object.assign(planet.firstChild, { src, slider: hasTimes }),
    '<flat-planet-layer></flat-planet-layer>',
  ),
  earlier: ours('earlier', (planet, data) => Object.assign(planet, { data })),

  async 'deck.gl'() {
    await Promise.all(['deck.gl.js', 'd3-dsv.js'].map(addScript));
    const { deck, d3 } = window;
    let onDraw;
    const drawn = () => new Promise((resolve) => (onDraw = resolve));
    const view = (now) => ({ longitude: now / 50, latitude: 0, zoom: 1.8 });
    const globe = new deck.Deck({
      parent: box,
      views: new (deck.GlobeView ?? deck._GlobeView)(),
      viewState: view(0),
      onAfterRender: () => onDraw?.(),
    });
    requestAnimationFrame(function turn(now) {
      globe.setProps({ viewState: view(now) });
      requestAnimationFrame(turn);
    });
    await drawn();
    return async (url) => {
      const text = await (await fetch(url)).text();
      const layer = new deck.ScatterplotLayer({
        data: d3.csvParse(text, ({ latitude, longitude, value }) => [+longitude, +latitude, +value]),
        getPosition: ([longitude, latitude]) => [longitude, latitude],
        getFillColor: (row) => [255, 2.55 * row[2], 80],
        radiusUnits: 'pixels',
        getRadius: 1,
        pickable: true,
      });
      globe.setProps({ layers: [layer] });
      await drawn();
    };
  },
};

/** The script that a step of the slider takes, with the frame that draws it, beyond that of any frame. */
async function timeSteps(layer) {
  let year = 2000;
  const { fps, scriptMs } = await measureFrames((elapsed) => {
    layer.at = String(2000 + (year++ % 25));
    return elapsed < 2000;
  });
  return { stepFps: fps, stepScriptMs: scriptMs };
}

const writer = new Worker('table-writer.js', { type: 'module' });
writer.postMessage({ count: Number(query.n), hasTimes });
const url = URL.createObjectURL((await once(writer, 'message')).data);
writer.terminate();
const show = await libraries[query.library]();
await sleep(500);

const longestTask = watchTasks();
const start = performance.now();
await show(url);
await nextFrame();
await nextFrame();
const shownMs = performance.now() - start;
// A browser begins two frames before the GPU has finished the first. It begins no third.
await nextFrame();
const finishedMs = performance.now() - start;
await sleep(300);
const [planet, layer] = ['flat-planet', 'flat-planet-layer'].map((tag) => document.querySelector(tag));
await finish({
  shownMs,
  finishedMs,
  longestTaskMs: longestTask(),
  drawn: layer?.report.drawn,
  ...(await measureFrames((elapsed) => elapsed < 1000)),
  ...(layer && hasTimes && { ...(await timeSteps(layer)), longestTaskMs: longestTask() }),
  ...(planet && timePicking(planet)),
});
