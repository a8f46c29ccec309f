import { readFileSync } from 'node:fs';
import { chromeLauncher } from '@web/test-runner';
import { transformWithOxc } from 'vite';
import { chromeOptions } from './test/tools/chrome.js';
import { commands } from './test/tools/commands.js';
import { tileServer } from './test/tools/tile-server.js';
import { troubleServer } from './test/tools/trouble-server.js';

/** The files that ship: the tag with its own trimmed three, and the classes that use the page's. */
const ENTRY_POINTS = { 'flat-planet': '/dist/flat-planet.js', 'flat-planet/three': '/dist/lib/hosts/three/index.js' };

/** For the tables that some tests read from the source. */
const typescript = {
  name: 'typescript',
  resolveImport: ({ source }) => ENTRY_POINTS[source],
  resolveMimeType: ({ path }) => (path.endsWith('.ts') ? 'js' : undefined),
  async transform({ path, body }) {
    return path.endsWith('.ts') ? (await transformWithOxc(body, path, { sourcemap: false })).code : undefined;
  },
};

/** As they are: the server would rewrite their imports. */
async function builtScripts(context, next) {
  if (!/^\/dist\/(flat-planet|chunks\/.*)\.js$/.test(context.path)) return next();
  context.respond = false;
  context.res.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(`.${context.path}`));
}

/** Each has a browser of its own. */
export const configFor = async (files) => ({
  files,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [typescript, commands],
  middleware: [tileServer, troubleServer, builtScripts],
  // One tab at a time: a tab in the background gets no frames, and the software GPU wants every core.
  concurrency: 1,
  browsers: [
    chromeLauncher({ launchOptions: { ...(await chromeOptions()), defaultViewport: { width: 800, height: 600 } } }),
  ],
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 90_000, forbidOnly: true, forbidPending: true } },
  testRunnerHtml: (framework) =>
    `<!doctype html><link rel="icon" href="data:,"><body style="margin:0;background:#000"><script type="module" src="${framework}"></script>`,
});

export default await configFor('test/browser/**/*.test.js');
