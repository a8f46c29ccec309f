import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { oldestBrowsers } from './browsers.js';
import { logExceptZipAddress } from './chunks.js';
import { NOTICES_FILE } from './licences.js';
import { potOf } from './pot.js';
import { element, layer } from './reference.js';

// Writes the WordPress plugin's zip, from its sources and the rest of dist/.

const SOURCES = 'src/integrations/wordpress';
const POT = 'languages/flat-planet.pot';
const read = (name) => readFileSync(`${SOURCES}/${name}`, 'utf8');

/** WordPress serves `@wordpress/block-editor` as the script `wp-block-editor`, which sets `wp.blockEditor`. */
const handleOf = (id) => id.replace('@wordpress/', 'wp-');
const globalOf = (id) =>
  id === 'react' ? 'React' : id.replace('@wordpress/', 'wp.').replace(/-(.)/g, (_, letter) => letter.toUpperCase());

async function bundleEditor() {
  const reference = element.attributes.map(({ name, group, description }) => [name, { group, description }]);
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { REFERENCE: JSON.stringify(Object.fromEntries(reference)) },
    build: {
      write: false,
      target: oldestBrowsers.map(({ target }) => target),
      lib: { entry: `${SOURCES}/editor/index.tsx`, formats: ['iife'], name: 'flatPlanetEditor' },
      rolldownOptions: {
        external: [/^@wordpress\//, 'react'],
        onLog: logExceptZipAddress,
        output: { globals: globalOf, comments: false, minify: true },
      },
    },
  });
  return output[0];
}

/** Each of the element's attributes is one of the block's, so that the editor undoes them one by one. */
function blockMetadata(version) {
  const block = JSON.parse(read('block.json'));
  for (const { name } of element.attributes) block.attributes[name] = { type: 'string' };
  return JSON.stringify({ ...block, version });
}

/** `toAscii` makes a script safe in any page's encoding. */
export async function writeWordPressPlugin(version, toAscii) {
  const editor = await bundleEditor();
  writeFileSync(`${SOURCES}/${POT}`, potOf(SOURCES, editor.moduleIds));
  const blanks = {
    VERSION: version,
    ATTRIBUTES: element.attributes.map(({ name }) => name).join(' '),
    LAYER_ATTRIBUTES: layer.attributes.map(({ name }) => name).join(' '),
    FILE_ATTRIBUTES: [...element.attributes, ...layer.attributes]
      .flatMap(({ name, accepts }) => (/\bURL\b/.test(accepts) ? name : []))
      .join(' '),
    PACKAGES: editor.imports.map(handleOf).join(' '),
  };
  const files = {
    // Caching plugins minify again, and break, any script that is not named so.
    'flat-planet.min.js': readFileSync('dist/flat-planet.iife.js'),
    'flat-planet.css': readFileSync('dist/flat-planet.css', 'utf8') + read('block.css'),
    'LICENSE.txt': readFileSync('LICENSE'),
    [NOTICES_FILE]: readFileSync(`dist/${NOTICES_FILE}`),
    'block.json': blockMetadata(version),
    'editor.min.js': toAscii(editor.code),
    [POT]: read(POT),
    'editor.css': read('editor/editor.css'),
  };
  for (const name of readdirSync(SOURCES).filter((file) => /\.(php|txt)$/.test(file)))
    files[name] = read(name).replace(/%([A-Z_]+)%/g, (_, blank) => blanks[blank]);
  for (const name of readdirSync('dist/assets', { recursive: true })
    .filter((each) => each.includes('.'))
    .map((each) => each.replaceAll('\\', '/')))
    files[`assets/${name}`] = readFileSync(`dist/assets/${name}`);
  const entries = Object.entries(files).map(([name, content]) => [`flat-planet/${name}`, Buffer.from(content)]);
  writeFileSync('dist/flat-planet-wordpress.zip', zipSync(Object.fromEntries(entries)));
}
