import { resolve } from 'node:path';

/**
 * Left alone, the bundler makes a chunk of whatever two others share. A first picture is then 17 files and 7 KB more,
 * and over HTTP/1.1 the engine waits its turn behind the small ones. The bundler cannot know that each chunk on the
 * right never runs without the one on the left. Once it imports that, what they share stays there.
 */
const NEEDED_BY = {
  'io/shared.ts': ['render/head-start.ts'],
  'io/backoff.ts': ['render/head-start.ts'],
  'io/embed-page.ts': ['render/head-start.ts'],
  'core/color.ts': ['render/head-start.ts'],
  'core/place.ts': ['render/head-start.ts'],
  'core/packed-line.ts': ['render/head-start.ts'],
  '../node_modules/three/src/core/InstancedBufferGeometry.js': ['hosts/element/engine.ts'],
  '../node_modules/three/src/core/InstancedBufferAttribute.js': ['hosts/element/engine.ts'],
  'render/head-start.ts': [
    'hosts/element/engine.ts',
    'io/images/download.ts',
    'features/data/data-controller.ts',
    'model/layers/assets.ts',
    'features/credit/credit.ts',
    'hosts/likeness/land.ts',
    'features/date/date-controller.ts',
    'spec/astronomy.ts',
    'io/tiles/archive.ts',
  ],
  'features/common/color-probes.ts': ['render/head-start.ts'],
  'io/css-color.ts': ['render/head-start.ts'],
  'core/tasks.ts': ['render/head-start.ts'],
  'features/data/data-controller.ts': [
    'marks/marks-pass.ts',
    'features/layers/layer-set.ts',
    'data/reader.ts',
    'hosts/element/picture/flat-marks.ts',
  ],
  'hosts/likeness/land.ts': ['hosts/element/picture/flat-marks.ts'],
  'marks/region/measures.ts': ['features/data/data-controller.ts'],
  'features/common/language.ts': ['model/layers/assets.ts'],
  'data/columns/sum.ts': ['model/layers/assets.ts'],
  'model/layers/assets.ts': ['io/fetch-file.ts', 'features/tiles/tiles-pass.ts'],
  'io/images/download.ts': ['io/tiles/archive.ts'],
  'render/planet/generated/bakes.ts': ['render/planet/generated/close-clouds.ts'],
  'hosts/element/engine.ts': [
    'gpu/webgl2.ts',
    'marks/marks-pass.ts',
    'features/moons/moons-pass.ts',
    'features/tiles/tiles-pass.ts',
    'features/sky/sky-pass.ts',
    'render/planet/generated/bakes.ts',
    'render/planet/maps/pictures.ts',
    'gpu/lending.ts',
  ],
};

const pathOf = (file) => resolve('src', file);
const pairs = Object.entries(NEEDED_BY).flatMap(([needed, users]) => users.map((user) => [user, needed].map(pathOf)));

export const joinChunks = {
  name: 'join-chunks',
  transform: (code, id) => ({
    code: [
      code,
      ...pairs.flatMap(([user, needed]) => (user === resolve(id) ? `import ${JSON.stringify(needed)};` : [])),
    ].join('\n'),
    // Or the import would be dropped as unused.
    ...(pairs.some(([, needed]) => needed === resolve(id)) && { moduleSideEffects: 'no-treeshake' }),
  }),
};
