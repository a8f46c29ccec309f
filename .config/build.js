import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'vite';
import { LOCATORS, pipeline, writeAssets } from './assets.js';
import { oldestBrowsers } from './browsers.js';
import { chunksAfter, compileHintFor, copyD3Array, logExceptZipAddress, shareFirstScript } from './chunks.js';
import { frameworkTypes } from './framework-types.js';
import { bannerFor, thirdPartyNotices } from './licences.js';
import { element, layer, writeReference } from './reference.js';
import { trimThree, workInHiddenTabs } from './trim-three/index.js';
import { writeWordPressPlugin } from './wordpress.js';

// Writes dist/ and the reference page. It runs after the manifest has been made.

// Vite's runnerImport() has set this to development, which would bundle Lit's larger build with its warnings.
process.env.NODE_ENV = 'production';

writeFileSync('src/hosts/likeness/coasts.generated.ts', (await pipeline('outlines')).coastsModule());

const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const notices = thirdPartyNotices();

/** three's sources tree-shake far better than its bundle. They are a separate copy of three, so `flat-planet/three` may not use them. */
const threeFromSource = {
  'three/webgpu': resolve('node_modules/three/src/Three.WebGPU.js'),
  'three/tsl': resolve('node_modules/three/src/nodes/TSL.js'),
};

const LOCATOR = /assets\/locate\.ts$/;
const ANY_LOCATOR = /assets\/locate(-names|-outlines|-states)?\.ts$/;
const locateWith = (code) => ({
  name: 'locate-assets',
  enforce: 'pre',
  load: (id) => (LOCATOR.test(id) ? code : null),
});

const trimmedThree = await trimThree('src/index.ts', threeFromSource);

function bundle(lib, { output, ...options }, plugins = []) {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [trimmedThree, workInHiddenTabs, notices, ...plugins],
    resolve: { alias: threeFromSource },
    build: {
      target: oldestBrowsers.map(({ target }) => target),
      emptyOutDir: false,
      minify: output.minify,
      lib,
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        checks: { pluginTimings: false },
        onLog: logExceptZipAddress,
        ...options,
        output: { postBanner: (chunk) => bannerFor(chunk), ...output },
      },
    },
  });
}

/**
 * The classic script notes its own address first, to find `assets/` beside it. jsDelivr and unpkg also serve it at the
 * package's bare name, where "beside it" would be another package, so that address is written out in full.
 */
const NOTE_SCRIPT_URL = String.raw`var scriptUrl = document.currentScript?.src.replace(
  /^(https?:\/\/[^/]+(?:\/npm)?)\/flat-planet(?:@[^/?#]*)?\/?(?<!\.js)(?:[?#].*)?$/,
  '$1/flat-planet@${version}/dist/flat-planet.iife.js',
);`;

/** A script for a page with no bundler. */
const bundleScript = (entry, format, fileName) =>
  bundle(
    { entry, formats: [format], name: 'flatPlanet', fileName: () => fileName },
    {
      output: {
        minify: true,
        comments: false,
        chunkFileNames: 'chunks/[name]-[hash].js',
        codeSplitting: format === 'es' && chunksAfter(entry),
        postBanner: (chunk) => compileHintFor(chunk) + bannerFor(chunk, format === 'iife'),
        intro: format === 'iife' ? NOTE_SCRIPT_URL : '',
      },
    },
    format === 'iife'
      ? [locateWith(LOCATORS.classic())]
      : [locateWith(LOCATORS.module()), shareFirstScript, copyD3Array],
  );

/** The element's entry points replace tsc's output. They bundle their own copy of three.js, so it cannot conflict with the app's. */
const bundleEntryPoints = () =>
  bundle(
    {
      entry: { index: 'src/index.ts', 'hosts/element/index': 'src/hosts/element/index.ts' },
      formats: ['es'],
      fileName: (_, name) => `lib/${name}.js`,
    },
    {
      preserveEntrySignatures: 'strict',
      external: [
        new RegExp(
          `^(${Object.keys(dependencies)
            .filter((name) => name !== 'three')
            .join('|')})($|/)`,
        ),
        ANY_LOCATOR,
      ],
      makeAbsoluteExternalsRelative: false,
      output: {
        minify: false,
        comments: { jsdoc: false },
        chunkFileNames: 'lib/chunks/[name]-[hash].js',
        codeSplitting: chunksAfter('src/hosts/element/index.ts'),
        paths: (id) => (ANY_LOCATOR.test(id) ? `../assets/${basename(id, '.ts')}.js` : id),
      },
    },
  );

/** A classic script is read in its page's encoding, and only ASCII is the same in all of them. */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

function escapeScripts() {
  for (const name of readdirSync('dist', { recursive: true }).filter((file) => file.endsWith('.js'))) {
    writeFileSync(`dist/${name}`, toAscii(readFileSync(`dist/${name}`, 'utf8')));
  }
}

rmSync('dist', { recursive: true, force: true });
execSync('tsc --project .config/tsconfig.lib.json', { stdio: 'inherit' });
await writeAssets();
writeFileSync('dist/lib/assets/locate.js', LOCATORS.bundled());
writeFileSync('dist/lib/assets/locate-names.js', LOCATORS.bundled('locateNames', 'names/'));
writeFileSync('dist/lib/assets/locate-outlines.js', LOCATORS.bundled('locateOutlines', 'outlines/'));
writeFileSync('dist/lib/assets/locate-states.js', LOCATORS.bundled('locateStates', 'states/'));
await bundleEntryPoints();
// The paths of the entry points are public, since an import map has to name them.
for (const host of ['element', 'three', 'likeness']) {
  mkdirSync(`dist/lib/${host}`);
  for (const file of ['index.js', 'index.d.ts'])
    writeFileSync(`dist/lib/${host}/${file}`, `export * from '../hosts/${host}/index.js';\n`);
}
await bundleScript('src/index.ts', 'es', 'flat-planet.js');
await bundleScript('src/index.ts', 'iife', 'flat-planet.iife.js');
await bundleScript('src/integrations/iframe/embed.ts', 'iife', 'embed.js');
escapeScripts();
for (const file of ['iframe/embed.html', 'flat-planet.css'])
  copyFileSync(`src/integrations/${file}`, `dist/${basename(file)}`);
await writeWordPressPlugin(version, toAscii);
mkdirSync('dist/types');
for (const [name, text] of Object.entries(frameworkTypes([element, layer]))) writeFileSync(`dist/types/${name}`, text);
await writeReference();
