import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import sharp from 'sharp';
import { runnerImport } from 'vite';
import { writeCountries } from './countries.js';
import { MAPS } from './maps.js';

// Writes dist/assets/, and tells each kind of build how to find it.

const { ASSET_WIDTHS, SMALLEST_ASSET, assetFile } = (await runnerImport('./src/spec/assets.ts', { configFile: false }))
  .module;

/** Heights and rings would show a lossy file's errors as false slopes and false gaps. */
const encodingOf = (name) =>
  /height|ring/.test(name) ? { lossless: true } : { quality: /color/.test(name) ? 84 : 74, smartSubsample: true };

async function cutMaps(folder) {
  for (const [name, largest] of Object.entries(ASSET_WIDTHS)) {
    const { data, info } = await (await MAPS[name]()).raw().toBuffer({ resolveWithObject: true });
    const raw = { width: info.width, height: info.height, channels: info.channels };
    for (let step = SMALLEST_ASSET; step < 2 * largest; step *= 2) {
      const width = Math.min(step, largest);
      await sharp(data, { raw })
        .resize(width, raw.height === 1 ? 1 : width / 2, { fit: 'fill' })
        .webp(encodingOf(name))
        .toFile(`${folder}/${assetFile(name, width)}`);
    }
  }
}

const COUNTRY_SOURCES = ['.config/countries.js', 'src/data/regions/country-key.ts', 'src/data/geometry/shapes.ts'];

/** Cutting takes a while, so its result is kept for as long as its inputs stay the same. */
export async function writeAssets() {
  const sources = readdirSync('src/assets/maps').map((file) => `src/assets/maps/${file}`);
  const hash = createHash('sha1');
  for (const file of [...sources, '.config/maps.js', '.config/assets.js', 'src/spec/assets.ts', ...COUNTRY_SOURCES])
    hash.update(readFileSync(file));
  const cache = `node_modules/.cache/flat-planet/${hash.digest('hex')}`;
  if (!existsSync(cache)) {
    rmSync('node_modules/.cache/flat-planet', { recursive: true, force: true });
    mkdirSync(`${cache}.new`, { recursive: true });
    await cutMaps(`${cache}.new`);
    writeCountries(`${cache}.new`);
    renameSync(`${cache}.new`, cache);
  }
  cpSync(cache, 'dist/assets', { recursive: true });

  cpSync('src/assets/CREDITS.md', 'dist/assets/CREDITS.md');
}

/** What stands for `src/assets/locate.ts`. */
export const LOCATORS = {
  /** It ends up in dist/chunks/. Vite leaves a URL alone whose base it does not recognise. */
  module: () =>
    `const base = import.meta.url; export const locateAsset = (file) => new URL('../assets/' + file, base).href;`,
  /** The build notes the script's own address before anything else runs. */
  classic: () => `export const locateAsset = (file) => new URL('assets/' + file, scriptUrl || document.baseURI).href;`,
  /**
   * Bundlers copy the files that are named in full. Vite would put the small ones into the script, for every page.
   * Before Vite 8, its dev server moves this module to node_modules/.vite/deps/ and leaves these paths as they are.
   */
  bundled() {
    const entry = (file) => `  '${file}': () => new URL('../../assets/${file}?no-inline', import.meta.url),`;
    const files = readdirSync('dist/assets').filter((file) => !file.endsWith('.md'));
    return `const urls = {
${files.map(entry).join('\n')}
};
export const locateAsset = (file) =>
  urls[file]().href.replace('/node_modules/assets/', '/node_modules/flat-planet/dist/assets/');
`;
  },
};
