import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, minify } from 'vite';

/** Writes CesiumJS to `folder` as an app would ship it: one bundle of the code in use, beside its workers and assets. */
export async function buildCesium(folder) {
  await build({
    configFile: false,
    logLevel: 'error',
    define: { CESIUM_BASE_URL: '"cesium/"' },
    build: {
      outDir: resolve(folder),
      emptyOutDir: true,
      rolldownOptions: {
        input: 'test/bench/pages/cesium-horizon.js',
        preserveEntrySignatures: 'exports-only',
        output: { entryFileNames: 'horizon.js' },
      },
    },
  });
  const engine = 'test/bench/node_modules/@cesium/engine';
  mkdirSync(`${folder}/Workers`);
  for (const name of readdirSync(`${engine}/Build/Workers`).filter((file) => file.endsWith('.js'))) {
    const { code } = await minify(name, readFileSync(`${engine}/Build/Workers/${name}`, 'utf8'), { module: true });
    writeFileSync(`${folder}/Workers/${name}`, code);
  }
  cpSync(`${engine}/Build/Assets`, `${folder}/Assets`, { recursive: true });
}
