import { readFileSync } from 'node:fs';
import { likeness } from '../../dist/lib/hosts/likeness/index.js';
import { HORIZONS, tagOf } from './pages/horizon-views.js';

/**
 * Pages as each library's users would write them, with the script and one 300 px globe in the HTML, for the time from
 * navigation. A moment counts once the frame after it has begun, since by then its own has been handed over.
 */

const WATCH = `<script>
  const result = { page: 'start.html', ...Object.fromEntries(new URLSearchParams(location.search)), longestTaskMs: 0, errors: [] };
  const frame = () => new Promise(requestAnimationFrame);
  addEventListener('error', ({ message }) => result.errors.push(message));
  new PerformanceObserver((list) => {
    result.tasks = [...(result.tasks ?? []), ...list.getEntries().map(({ startTime, duration }) => [Math.round(startTime), duration])];
    result.longestTaskMs = Math.max(...result.tasks.map(([, duration]) => duration));
  }).observe({ type: 'longtask' });
  async function note(name, isThere) {
    do await frame();
    while (!isThere());
    await frame();
    result[name] = performance.now();
  }
  async function finish(...moments) {
    await Promise.all(moments);
    await frame();
    result.requests = performance.getEntriesByType('resource').map(({ name, startTime, responseEnd }) =>
      [name.split('/').pop(), Math.round(startTime), Math.round(responseEnd)].join(' '));
    const files = performance.getEntriesByType('resource');
    const kilobytesBy = (time) => files.reduce((sum, file) => sum + (file.responseEnd < time ? file.encodedBodySize / 1000 : 0), 0);
    [result.shownKilobytes, result.kilobytes] = [kilobytesBy(result.shownMs), kilobytesBy(Infinity)];
    result.adapter = (await navigator.gpu.requestAdapter()).info.description;
    fetch('/done', { method: 'POST', body: JSON.stringify(result) });
  }
</script>`;

const ours = (
  folder,
  content = '',
) => `<script type="module" src="${folder}/flat-planet.js"></script><flat-planet>${content}</flat-planet><script>
  const planet = document.querySelector('flat-planet');
  if (result.preset) planet.setAttribute('preset', result.preset);
  note('likenessMs', () => (planet.shadowRoot ?? planet).querySelector('svg'));
  note('continentsMs', () => planet.stats?.frames || planet.querySelector('.land') || planet.shadowRoot?.querySelector('.land'));
  finish(note('shownMs', () => planet.stats?.frames), note('loadedMs', () => planet.loaded));
</script>`;

const tableOf = (heading, names) =>
  [`${heading},value`, ...names.map((name, index) => `"${name}",${(index * 37) % 100}`)].join('\n');
const namesIn = (file) => JSON.parse(readFileSync(new URL(`../../dist/assets/${file}`, import.meta.url), 'utf8'));

const TABLES = {
  countries: tableOf(
    'country',
    Object.values(namesIn('countries.json')).map(([name]) => name),
  ),
  states: tableOf(
    'state',
    namesIn('states/US.json').levels[0].flatMap(({ name, isOptional }) => (isOptional ? [] : name)),
  ),
};

/** A table counts as shown with the first frame after its layer has a report. */
const ofTable = (name) => `<script type="module" src="dist/flat-planet.js"></script>
  <flat-planet preset="atlas" spin="0"><flat-planet-layer src="start-${name}.csv"></flat-planet-layer></flat-planet><script>
    const planet = document.querySelector('flat-planet');
    let isShown;
    customElements.whenDefined('flat-planet').then(() =>
      planet.addEventListener('frame', () => (isShown ||= planet.firstElementChild.report?.drawn > 0)));
    finish(note('shownMs', () => isShown), note('loadedMs', () => isShown && planet.loaded));
  </script>`;

const TILES = 'tiles/{z}-{x}-{y}.jpg';

/** The horizons are 1920 px wide, unless the page's URL gives a `width`. */
const RESIZE = `if (result.width) box.style.cssText = 'width:' + result.width + 'px;height:' + result.width * 9 / 16 + 'px';`;

const BODIES = {
  'flat-planet': ours('dist'),
  'server-rendered': ours('dist', likeness({ preset: 'earth' })),
  countries: ofTable('countries'),
  states: ofTable('states'),
  tiles: `<script type="module" src="dist/flat-planet.js"></script><flat-planet tiles="${TILES}" spin="0"></flat-planet><script>
    const planet = document.querySelector('flat-planet');
    finish(note('shownMs', () => planet.stats?.frames), note('loadedMs', () => planet.loaded));
  </script>`,
  maplibre: `<div id="map" style="width:300px;height:300px"></div><script type="module">
    import * as maplibre from './maplibre-gl.js';
    maplibre.setWorkerUrl('maplibre-gl-worker.js');
    const sources = { earth: { type: 'raster', tiles: [new URL('.', location) + '${TILES}'], tileSize: 256 } };
    const layers = [{ id: 'earth', type: 'raster', source: 'earth' }];
    const map = new maplibre.Map({ container: 'map', zoom: 1, style: { version: 8, projection: { type: 'globe' }, sources, layers } });
    let isLoaded, isIdle;
    map.on('load', () => (isLoaded = true));
    map.on('idle', () => (isIdle = true));
    finish(note('shownMs', () => isLoaded), note('loadedMs', () => isIdle));
  </script>`,
  horizon: `<script type="module" src="dist/flat-planet.js"></script>${tagOf(HORIZONS.day, 1920)}<script>
    const box = document.querySelector('flat-planet');
    ${RESIZE}
    finish(note('shownMs', () => box.stats?.frames), note('loadedMs', () => box.loaded));
  </script>`,
  cesium: `<style>#box * { width: 100%; height: 100% }</style><div id="box" style="width:1920px;height:1080px"></div>
    <link rel="modulepreload" href="cesium/horizon.js"><script type="module">
    import { showHorizon } from './cesium/horizon.js';
    ${RESIZE}
    const view = showHorizon(box);
    finish(note('shownMs', view.isShown), note('loadedMs', view.isLoaded));
  </script>`,
  earlier: ours('earlier'),
  'model-viewer': `<script type="module" src="model-viewer.js"></script>
    <model-viewer src="earth.glb" auto-rotate style="width:300px;height:300px"></model-viewer>
    <script>finish(note('shownMs', () => document.querySelector('model-viewer').loaded))</script>`,
  'globe.gl': `<script src="globe.gl.js"></script><div></div><script>
    let isReady;
    new Globe(document.querySelector('div'), { animateIn: false }).width(300).height(300).globeImageUrl('earth.jpg').onGlobeReady(() => (isReady = true));
    finish(note('shownMs', () => isReady));
  </script>`,
  cobe: `<canvas></canvas><script type="module">
    import createGlobe from './cobe.js';
    const globe = createGlobe(document.querySelector('canvas'), { devicePixelRatio: 1, width: 300, height: 300, phi: 0, theta: 0, dark: 1,
      diffuse: 1.2, mapSamples: 16000, mapBrightness: 6, baseColor: [1, 1, 1], markerColor: [1, 1, 1], glowColor: [1, 1, 1], markers: [] });
    finish(note('shownMs', () => (globe.update({}), true)));
  </script>`,
};

export const startPages = Object.fromEntries([
  ...Object.entries(TABLES).map(([name, text]) => [`start-${name}.csv`, text]),
  ...Object.entries(BODIES).map(([library, body]) => [
    `start-${library}.html`,
    `<!doctype html><link rel="icon" href="data:,"><body style="margin:0;background:#000">${WATCH}${body}`,
  ]),
]);
