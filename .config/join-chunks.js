import { resolve } from 'node:path';

/**
 * Left alone, the bundler makes a chunk of whatever two others share. A first picture is then 17 files and 7 KB more,
 * and over HTTP/1.1 the engine waits its turn behind the small ones. The bundler cannot know that each chunk on the
 * right never runs without the one on the left. Once it imports that, what they share stays there.
 */
const NEEDED_BY = {
  'io/shared.ts': ['scene/head-start.ts'],
  'io/backoff.ts': ['scene/head-start.ts'],
  'io/embed-page.ts': ['scene/head-start.ts'],
  'core/color.ts': ['scene/head-start.ts'],
  'core/place.ts': ['scene/head-start.ts'],
  'core/packed-line.ts': ['scene/head-start.ts'],
  '../node_modules/three/src/core/InstancedBufferGeometry.js': ['element/engine.ts'],
  '../node_modules/three/src/core/InstancedBufferAttribute.js': ['element/engine.ts'],
  'scene/head-start.ts': [
    'element/engine.ts',
    'io/images/download.ts',
    'element/data/data-controller.ts',
    'data/load/assets.ts',
    'element/credit.ts',
    'likeness/land.ts',
    'element/picture/date-controller.ts',
    'spec/astronomy.ts',
    'io/tiles/archive.ts',
  ],
  'element/page/color-probes.ts': ['scene/head-start.ts'],
  'io/css-color.ts': ['scene/head-start.ts'],
  'core/tasks.ts': ['scene/head-start.ts'],
  'element/data/data-controller.ts': [
    'layers/data-layer.ts',
    'element/layer/layer-set.ts',
    'data/load/reader.ts',
    'data/ground.ts',
    'data/load/cell-outlines.ts',
    'data/load/exact.ts',
    'element/data/flat-marks.ts',
  ],
  'likeness/land.ts': ['element/data/flat-marks.ts'],
  'data/style/measures.ts': ['element/data/data-controller.ts'],
  'element/language.ts': ['data/load/assets.ts'],
  'data/columns/sum.ts': ['data/load/assets.ts'],
  'data/load/assets.ts': [
    'io/fetch-file.ts',
    'layers/tiles/tiles-layer.ts',
    'data/load/names-file.ts',
    'data/regions/countries.ts',
  ],
  'io/images/download.ts': ['io/tiles/archive.ts'],
  'element/places/errors.ts': ['data/load/names-file.ts'],
  'data/places/bodies.ts': ['data/load/names-file.ts'],

  'data/load/names-file.ts': ['data/load/gazetteer.ts', 'element/labels/label-controller.ts'],
  'data/load/gazetteer.ts': ['element/places/place-controller.ts', 'data/places/locator.ts'],
  'data/load/reader.ts': [
    'data/columns/where.ts',
    'data/formats/rows.ts',
    'data/formats/topojson.ts',
    'data/formats/xml.ts',
    'data/geometry/reader.ts',
    'data/places/locator.ts',
    'data/read/by-name.ts',
    'data/read/conflicts.ts',
    'data/read/find-timeline.ts',
    'data/regions/country-join.ts',
    'data/regions/shape-join.ts',
    'data/style/scales.ts',
  ],
  'planet/generated/bakes.ts': ['planet/generated/close-clouds.ts'],
  'element/engine.ts': [
    'gpu/webgl2.ts',
    'layers/data-layer.ts',
    'layers/moons/moons-layer.ts',
    'layers/tiles/tiles-layer.ts',
    'layers/sky/sky-layer.ts',
    'planet/generated/bakes.ts',
    'planet/maps/pictures.ts',
    'scene/lending.ts',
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
