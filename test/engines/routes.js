import { serve } from '../tools/serve.js';
import { startDesktop } from './desktop.js';
import { startFirefox } from './firefox.js';
import { MAPS } from './maps.js';
import { installPackages } from './packages.js';
import { startWebKit } from './webkit.js';

// What a frame of a phone-wide WebGL2 planet costs the main thread, by the sheet and on its own canvas. Build first.

const ROUNDS = 3;

/** Runs in the page, before the element. A planet that is refused the lent canvas goes by the sheet. */
function prepare(route) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return route === 'sheet' && options?.preserveDrawingBuffer ? null : getContext.call(this, type, options);
  };
  const request = requestAnimationFrame;
  window.spans = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      window.spans.push([start, performance.now()]);
    });
}

/** Runs in the page. */
async function measure() {
  await customElements.whenDefined('flat-planet');
  const planet = document.querySelector('flat-planet');
  await planet.rendered();
  while (window.spans.length < 50) await new Promise((resolve) => setTimeout(resolve, 200));
  const spans = window.spans.slice(-40);
  return {
    isCopied: planet.shadowRoot.querySelector('canvas').getContext('2d') !== null,
    'script, ms a frame': spans.reduce((sum, [start, end]) => sum + end - start, 0) / spans.length,
    'ms between frames': (spans.at(-1)[0] - spans[0][0]) / (spans.length - 1),
  };
}

installPackages();
const server = await serve(
  { '/dist/': 'dist' },
  ({ url }, response) => url === '/map' && response.end(MAPS.landmarks.png),
);
const desktop = await startDesktop();
const rows = [];
try {
  for (const [engine, start] of Object.entries({ 'Firefox ESR': startFirefox, WebKitGTK: startWebKit })) {
    const { page, close } = await start(desktop.env);
    try {
      for (let round = 0; round < ROUNDS; round++) {
        for (const route of ['sheet', 'direct']) {
          await page.goto(
            server.page(`<script>(${prepare})('${route}')</script><script type="module" src="/dist/flat-planet.js"></script>
              <flat-planet size="1170" style="max-width:none" texture="/map" spin="90" quality="full"></flat-planet>`),
          );
          rows.push({ engine, route, ...(await page.evaluate(measure)) });
        }
      }
    } finally {
      await close();
    }
  }
} finally {
  console.table(rows);
  server.close();
  await desktop.close();
}
