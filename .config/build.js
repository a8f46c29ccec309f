import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { frameworkTypes } from './framework-types.js';
import { element, writeReference } from './reference.js';

// Writes dist/ and the reference page. It runs after the manifest has been made.

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const banner = `/*! flat-planet ${version} (MIT), with three.js (MIT), Lit (BSD-3-Clause) and image-dimensions (MIT) */`;

/** three's sources shake out far better than its bundle. They are separate copies, so only self-contained builds may. */
const threeFromSource = {
  'three/webgpu': resolve('node_modules/three/src/Three.WebGPU.js'),
  'three/tsl': resolve('node_modules/three/src/nodes/TSL.js'),
};

/** three's renderer imports these whether or not they are used: headsets, and blurred or lit backgrounds. */
const UNUSED_IN_THREE = {
  'XRManager.js': 'export default class { enabled = false; isPresenting = false; getEnvironmentBlendMode() {} }',
  'PMREMGenerator.js': 'export default null',
  'BackgroundBlurGenerator.js': 'export default null',
};
const leaveOutUnused = {
  name: 'leave-out-unused',
  load: (id) => (id.includes('/three/src/renderers/common/') ? UNUSED_IN_THREE[basename(id)] : null),
};

/** A minifier leaves the inside of template strings alone. */
const compactStyles = {
  name: 'compact-styles',
  transform: (code, id) =>
    id.endsWith('element/styles.ts') ? code.replace(/\/\*.*?\*\//gs, '').replace(/\s*\n\s*/g, '') : null,
};

function bundle(entry, format, fileName) {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [leaveOutUnused, compactStyles],
    resolve: { alias: threeFromSource },
    build: {
      target: 'es2022',
      emptyOutDir: false,
      lib: { entry, formats: [format], name: 'flatPlanet', fileName: () => fileName },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        output: { minify: true, comments: false, postBanner: banner, chunkFileNames: 'chunks/[name]-[hash].js' },
      },
    },
  });
}

function writeWordPressPlugin() {
  const attributes = element.attributes.map(({ name }) => name).join(' ');
  const php = readFileSync('src/embed/wordpress.php', 'utf8')
    .replaceAll('%VERSION%', version)
    .replace('%ATTRIBUTES%', attributes);
  const files = {
    'flat-planet/flat-planet.php': Buffer.from(php),
    'flat-planet/flat-planet.iife.js': readFileSync('dist/flat-planet.iife.js'),
  };
  writeFileSync('dist/flat-planet-wordpress.zip', zipSync(files));
}

rmSync('dist', { recursive: true, force: true });
execSync('tsc --project .config/tsconfig.lib.json', { stdio: 'inherit' });
await bundle('src/index.ts', 'es', 'flat-planet.js');
await bundle('src/index.ts', 'iife', 'flat-planet.iife.js');
await bundle('src/embed/embed.ts', 'iife', 'embed.js');
copyFileSync('src/embed/embed.html', 'dist/embed.html');
writeWordPressPlugin();
mkdirSync('dist/types');
for (const [name, text] of Object.entries(frameworkTypes(element))) writeFileSync(`dist/types/${name}`, text);
await writeReference();
