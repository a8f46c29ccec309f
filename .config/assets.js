import { cpSync, readdirSync } from 'node:fs';
import { build, runnerImport } from 'vite';
import { cached } from './cached.js';

// Runs the pipelines in src/assets/ to write dist/assets/, and tells each kind of build how to find those files.

export const pipeline = async (name) =>
  (await runnerImport(`./src/assets/${name}/cut.ts`, { configFile: false })).module;

/** The data that a pipeline reads from other pipelines' folders. */
const BORROWED_DATA = { states: ['src/assets/names/provinces.topo.json.gz', 'src/assets/outlines/lakes.json'] };

/**
 * Returns a folder with the output of the pipeline in `src/assets/NAME/`. The pipeline runs again only if its data or its
 * minified bundle has changed, so edits to comments and to code that it does not use cost nothing.
 */
export async function cut(name) {
  const source = `src/assets/${name}`;
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { ssr: `${source}/cut.ts`, write: false, rolldownOptions: { output: { minify: true, comments: false } } },
  });
  const data = readdirSync(source).flatMap((file) => (file.endsWith('.ts') ? [] : `${source}/${file}`));
  data.push(...(BORROWED_DATA[name] ?? []));
  return cached(name, data.sort(), async (folder) => (await pipeline(name)).write(folder), output[0].code);
}

export async function writeAssets() {
  for (const name of ['maps', 'countries', 'outlines', 'stars'])
    cpSync(await cut(name), 'dist/assets', { recursive: true });
  cpSync(await cut('names'), 'dist/assets/names', { recursive: true });
  cpSync(await cut('states'), 'dist/assets/states', { recursive: true });
  cpSync('src/assets/CREDITS.md', 'dist/assets/CREDITS.md');
}

/** The code that replaces `src/assets/locate.ts` in each kind of build. */
export const LOCATORS = {
  /** This code ends up in dist/chunks/. Vite leaves a URL alone whose base it does not recognise. */
  module: () =>
    `const base = import.meta.url; export const locateAsset = (file) => new URL('../assets/' + file, base).href;`,
  /** The build notes the script's own address before anything else runs. */
  classic: () => `export const locateAsset = (file) => new URL('assets/' + file, scriptUrl || document.baseURI).href;`,
  /**
   * Bundlers copy the files that are named in full. Vite would put the small ones into the script, for every page.
   * Before Vite 8, its dev server moves this module to node_modules/.vite/deps/ and leaves these paths as they are.
   */
  bundled(name = 'locateAsset', folder = '') {
    const entry = (file) => `  '${file}': () => new URL('../../assets/${file}?no-inline', import.meta.url),`;
    const files = readdirSync(`dist/assets/${folder}`)
      .filter((file) => /\.(webp|json)$/.test(file))
      .map((file) => folder + file);
    return `const urls = {
${files.map(entry).join('\n')}
};
export const ${name} = (file) =>
  urls[file]().href.replace('/node_modules/assets/', '/node_modules/flat-planet/dist/assets/');
`;
  },
};
