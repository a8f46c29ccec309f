import { cpSync, readdirSync } from 'node:fs';
import sharp from 'sharp';
import { runnerImport } from 'vite';
import { cached, filesIn } from './cached.js';
import { COUNTRY_SOURCES, writeCountries } from './countries.js';
import { deepHeights, isDeep } from './deep-heights.js';
import { MAPS } from './maps.js';
import { cutNames } from './names.js';
import { OUTLINE_SOURCES, writeOutlines } from './outlines.js';
import { writeStars } from './stars.js';

// Writes dist/assets/, and tells each kind of build how to find it.

const { ASSET_WIDTHS, SMALLEST_ASSET, assetFile } = (await runnerImport('./src/spec/assets.ts', { configFile: false }))
  .module;

/** Heights and rings would show a lossy file's errors as false slopes and false gaps. */
const encodingOf = (name) =>
  /height|ring/.test(name) ? { lossless: true } : { quality: /color|night/.test(name) ? 84 : 74, smartSubsample: true };

async function cutMaps(folder) {
  for (const [name, largest] of Object.entries(ASSET_WIDTHS)) {
    if (isDeep(name)) {
      for (let width = SMALLEST_ASSET; width <= largest; width *= 2)
        await (await deepHeights(name, width)).toFile(`${folder}/${assetFile(name, width)}`);
      continue;
    }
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

export async function writeAssets() {
  const sources = [
    ...filesIn('src/assets/maps'),
    '.config/maps.js',
    '.config/deep-heights.js',
    '.config/assets.js',
    'src/spec/assets.ts',
  ];
  const cut = await cached('maps', sources, cutMaps);
  const outlines = await cached('outlines', [...OUTLINE_SOURCES, ...COUNTRY_SOURCES], (folder) => {
    writeCountries(folder);
    writeOutlines(folder);
  });
  for (const folder of [cut, outlines]) cpSync(folder, 'dist/assets', { recursive: true });
  writeStars('dist/assets');
  cpSync(await cutNames(), 'dist/assets/names', { recursive: true });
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
