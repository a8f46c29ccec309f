import { resolve } from 'node:path';

/**
 * Left alone, the bundler makes a chunk of whatever two others share, and each such import costs a slow link a round
 * trip. A chunk that imports the whole of another leaves what they share in that one.
 */
const IMPORTS = {
  'scene/head-start.ts': ['io/shared.ts', 'core/color.ts', 'camera/rotation.ts'],
  'element/engine.ts': ['scene/head-start.ts'],
  'io/images/download.ts': ['scene/head-start.ts'],
  'planet/maps/pictures.ts': ['element/engine.ts'],
  'planet/generated/bakes.ts': ['element/engine.ts'],
  'layers/moons-layer.ts': ['element/engine.ts'],
  'layers/marks/overlay.ts': ['element/engine.ts'],
  'gpu/webgl2.ts': ['element/engine.ts'],
  'element/data/data-controller.ts': ['io/images/download.ts'],
};
const pathOf = (file) => resolve('src', file);
const imports = new Map(Object.entries(IMPORTS).map(([file, others]) => [pathOf(file), others.map(pathOf)]));
const imported = new Set([...imports.values()].flat());

export const joinChunks = {
  name: 'join-chunks',
  transform: (code, id) => ({
    code: [code, ...(imports.get(resolve(id)) ?? []).map((other) => `import ${JSON.stringify(other)};`)].join('\n'),
    // Or the import would be dropped as unused.
    ...(imported.has(resolve(id)) && { moduleSideEffects: 'no-treeshake' }),
  }),
};
