import { resolve } from 'node:path';

/**
 * Left alone, the bundler makes a chunk of whatever two others share, and a first picture is 17 files and 7 KB more.
 * It cannot know that these never run without the engine. Once they import it, what they share stays in its chunk.
 */
const ENGINE = resolve('src/element/engine.ts');
const NEED_ENGINE = [
  'gpu/webgl2.ts',
  'layers/data-layer.ts',
  'layers/moons/moons-layer.ts',
  'planet/generated/bakes.ts',
  'planet/maps/pictures.ts',
  'scene/lending.ts',
].map((file) => resolve('src', file));

export const joinChunks = {
  name: 'join-chunks',
  transform(code, id) {
    // Or the import would be dropped as unused.
    if (resolve(id) === ENGINE) return { code, moduleSideEffects: 'no-treeshake' };
    return NEED_ENGINE.includes(resolve(id)) ? `${code}\nimport ${JSON.stringify(ENGINE)};` : null;
  },
};
