import { resolve } from 'node:path';

/**
 * Left alone, the bundler makes a chunk of whatever two others share, and each such import costs a slow link a round
 * trip. A chunk that imports the whole of another leaves what they share in that one.
 */
const PARENTS = {
  'render/head-start.ts': 'surface/shared.ts',
  'element/engine.ts': 'render/head-start.ts',
  'surface/download.ts': 'render/head-start.ts',
  'surface/pictures.ts': 'element/engine.ts',
  'surface/bakes.ts': 'element/engine.ts',
  'render/moons.ts': 'element/engine.ts',
  'overlay/overlay.ts': 'element/engine.ts',
  'render/webgl2.ts': 'element/engine.ts',
  'element/data/data.ts': 'surface/download.ts',
};
const parents = new Map(Object.entries(PARENTS).map((pair) => pair.map((file) => resolve('src', file))));

export const joinChunks = {
  name: 'join-chunks',
  transform(code, id) {
    const parent = parents.get(resolve(id));
    return {
      code: parent ? `${code}\nimport ${JSON.stringify(parent)};` : code,
      // Or the import would be dropped as unused.
      ...([...parents.values()].includes(resolve(id)) && { moduleSideEffects: 'no-treeshake' }),
    };
  },
};
