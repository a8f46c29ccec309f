import { loadReaders, openDeck, parsed } from './deck.js';
import { finish, heapMegabytes, measureFrames, nextFrame, query, sleep, timePicking, watchTasks } from './harness.js';
import { once } from './libraries.js';

// One of inputs.js on a turning globe of 800 px. The clock starts when the empty globe is drawn, and runs until the
// picture shows the data. `by` is the way in which the data is given: `src`, `data` or `add`.

const SIZE = 800;
const { library, input, by = 'src' } = query;
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = `position: relative; margin: 20px; width: ${SIZE}px; height: ${SIZE}px`;
// As on any real page, the fonts have been used before.
document.body.insertAdjacentHTML(
  'beforeend',
  '<p>A <b>page</b> <span style="font-family: system-ui">of text</span></p>',
);

const writer = new Worker('input-writer.js', { type: 'module' });
writer.postMessage(query);
const files = Object.entries((await once(writer, 'message')).data);
const { src, shapes } = Object.fromEntries(files.map(([name, blob]) => [name, URL.createObjectURL(blob)]));
writer.terminate();
await loadReaders();
const content = by === 'src' ? undefined : await parsed(src, input);

/** Draws an empty globe, and gives a function that resolves when the data is drawn on it. */
async function openOurs(folder) {
  await import(`./${folder}/flat-planet.js`);
  // The tags are there from the start, as deck.gl's script is.
  box.innerHTML = `<flat-planet preset="atlas" quality="full" size="${SIZE}" spin="20"><flat-planet-layer>`;
  const [planet, layer] = box.querySelectorAll('*');
  await planet.rendered();
  return () => {
    Object.assign(layer, { shapes, slider: input === 'years', mark: input === 'heat' ? 'heat' : 'auto' });
    if (by === 'add') layer.add(content);
    else layer[by] = content ?? src;
    return planet.rendered();
  };
}

async function openPeer() {
  const draw = await openDeck(box, input);
  return async () => draw(...(await Promise.all([content ?? parsed(src, input), shapes && parsed(shapes)])));
}

/** The script that a step of the slider takes, with the frame that draws it. */
async function timeSteps(layer) {
  let year = 2000;
  const { fps, scriptMs } = await measureFrames((elapsed) => {
    layer.at = String(2000 + (year++ % 25));
    return elapsed < 1000;
  });
  return { stepFps: fps, stepScriptMs: scriptMs };
}

const show = await (library === 'deck.gl' ? openPeer() : openOurs(library === 'earlier' ? 'earlier' : 'dist'));
const heapBefore = heapMegabytes();
await sleep(300);

const longestTask = watchTasks();
let isLoading = true;
const meanwhile = measureFrames(() => isLoading);
const start = performance.now();
await show();
isLoading = false;
// A browser begins two frames before the GPU has finished the first. It begins no third.
for (let frame = 0; frame < 3; frame++) await nextFrame();
const shownMs = performance.now() - start;
const { fps } = await measureFrames((elapsed) => elapsed < 400);
const [planet, layer] = box.querySelectorAll('flat-planet, flat-planet-layer');
await finish({
  shownMs,
  fpsMeanwhile: (await meanwhile).fps,
  fps,
  drawn: layer?.report.drawn,
  ...(layer?.slider && (await timeSteps(layer))),
  longestTaskMs: longestTask(),
  ...(planet && 'pick' in query && timePicking(planet)),
  heapMegabytes: heapMegabytes() - heapBefore,
});
