import { describe, it } from 'node:test';
import { execFileSync } from 'node:child_process';
import { expect } from 'chai';
import { nothing } from 'lit';
import { dataHeightOf } from '../../src/data/drawing.ts';
import { nameOf, pointFeature, valueOf } from '../../src/data/feature.ts';
import { cssOf } from '../../src/data/style/paint.ts';
import { drawnIndices } from '../../src/data/style/when.ts';
import { keysOf } from '../../src/features/layers/keys.ts';
import { project, viewportOf } from '../../src/geo/viewport.ts';
import { drawMarks } from '../../src/hosts/likeness/marks.ts';
import { layerCandidates } from '../../src/marks/labels.ts';
import { MarksPass } from '../../src/marks/marks-pass.ts';
import { MARKS } from '../../src/marks/marks.ts';
import { point } from '../../src/marks/point/index.ts';
import { DOT } from '../../src/marks/primitives/dots.ts';
import { frameStateOf } from '../../src/render/planet/frame-state.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { LAYER_DEFAULTS } from '../../src/spec/layer-parameters.ts';
import { collection, draw, feature, read } from './support/layers.js';

// A failed download listens for the device to come back online.
globalThis.addEventListener ??= () => {};

const PIN_HEIGHT = 0.2;

/** A mark that exists only here: a stalk of fixed height, with a head whose width shows a value. */
const pin = {
  name: 'pin',
  geometry: 'points',
  channels: { size: { proportion: 'length', isRequired: true, range: (room) => [1, room / 20] } },
  defaultSize: () => 7,
  height: () => PIN_HEIGHT,
  derive: async ({ points }) => ({ count: points.records.length }),
  legend: { swatch: 'line', sizeSample: (size) => [size, 3] },
  features: point.features,
  labels: (drawing) => [...point.labels(drawing)].map((label) => ({ ...label, size: 2 })),
  svg(pen, drawing) {
    const { floats, sizes, paints } = drawing.points;
    for (const index of drawnIndices(drawing, drawing.points)) {
      const foot = floats.subarray(3 * index, 3 * index + 3);
      pen.line([[foot], [foot, PIN_HEIGHT]], sizes[index], cssOf(paints[index]));
    }
  },
  loadMeshes: async () => ({
    groups: ({ points }) => [{ inputs: [points], build: () => DOT.batchesOf(points) }],
    pick(ray, drawing) {
      const { points } = drawing;
      const hits = drawnIndices(drawing, points).filter((index) => {
        const head = ray.project(points.floats, 3 * index, PIN_HEIGHT);
        return Math.hypot(head.x - ray.x, head.y - ray.y) < ray.reachOf(points.sizes[index]);
      });
      return hits.map((index) => pointFeature(drawing, points, index));
    },
  }),
};

const TOWNS = 'name,lat,lon,people\nEast,0,60,100\nNorth,50,0,50';
const AS_PINS = { mark: 'pin', marks: [...MARKS, pin] };
const EAST = { latitude: 0, longitude: 60 };

// Node has no canvas to parse colours with, so those of the base map are given in hex.
const HEX = { landColor: '#ffffff', seaColor: '#000000', borderColor: '#00000000', highlightColor: '#ff0000' };
const settings = settingsOf({ tilt: 0, ...HEX });
const viewport = viewportOf(
  settings,
  { latitude: 0, longitude: 0, zoom: 1 },
  { width: 600, height: 600, pixelRatio: 1 },
);
const dataOf = (drawing) => ({ drawings: [{ ...drawing, key: {}, opacity: 1 }], highlighted: [], isPending: false });

/** The markup that a Lit template would render. */
function markupOf(part) {
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (part?.strings) return String.raw({ raw: part.strings }, ...part.values.map(markupOf));
  return part === nothing ? '' : String(part);
}

/** A pass on a GPU that compiles every shader at once. `update()` waits for the marks' code, and gives the primitives in use. */
function passFor(drawing) {
  const frame = frameStateOf(settings, undefined, viewport, { data: dataOf(drawing) });
  const errors = [];
  const listener = { changed() {}, failed: (error) => errors.push(error) };
  const compiled = new Set();
  const materialFor = (_, createMesh) => {
    const { primitive, material } = createMesh();
    compiled.add(primitive);
    return material;
  };
  const pass = new MarksPass({
    gpu: { renderer: { _geometries: { has: () => true, updateAttribute() {} } }, shaders: { materialFor } },
    listener,
  });
  async function update() {
    for (pass.update(frame); pass.status.isPending; pass.update(frame))
      await new Promise((resolve) => (listener.changed = resolve));
    return [...compiled];
  }
  return { pass, update, errors };
}

describe('a mark that no file of the package knows', () => {
  it('gets the column that it requires, where points would take none', async () => {
    expect((await read(TOWNS, AS_PINS)).columns.size).to.equal('people');
    expect((await read(TOWNS)).columns.size).to.equal(undefined);
  });

  it('gets countries as points, and is reported where a file has none of its geometry', async () => {
    const { features } = await read('country,people\nPeru,30\nKenya,50', AS_PINS);
    expect(features.map(({ kind, name }) => `${kind} ${name}`)).to.eql(['point Peru', 'point Kenya']);
    const route = feature('LineString', [
      [0, 0],
      [9, 9],
    ]);
    expect((await read(collection(route), AS_PINS)).notes).to.eql([
      'mark has no effect: pin needs points or regions, and the file has only lines.',
    ]);
  });

  it('is styled by its own scale, default size and derived data', async () => {
    const { points, derived } = await draw(TOWNS, AS_PINS);
    expect([[...points.sizes], derived]).to.eql([[30, 15], { pin: { count: 2 } }]);
    expect([...(await draw('lat,lon\n1,2', AS_PINS)).points.sizes]).to.eql([7]);
  });

  it('has room left above the globe, and labels at its own distance', async () => {
    const drawing = await draw(TOWNS, AS_PINS);
    expect(dataHeightOf(settings.values, dataOf(drawing))).to.equal(PIN_HEIGHT);
    expect(layerCandidates(drawing, 'en').map(({ text, mark }) => [text(), mark])).to.eql([
      ['East', 2],
      ['North', 2],
    ]);
  });

  it('has a legend with its own samples', async () => {
    const legend = markupOf(keysOf(await draw(TOWNS, AS_PINS), { values: LAYER_DEFAULTS, lang: 'en', time: '' }));
    const samples = [...legend.matchAll(/width: (\d+)px; height: (\d+)px[^>]*><\/i>(\d+)/g)];
    expect(legend).to.include('people');
    expect(samples.map(([, width, height, text]) => `${text}: ${width}x${height}`)).to.eql(['50: 15x3', '100: 30x3']);
  });

  it('is drawn in the SVG fallback', async () => {
    const [, , ...stalks] = drawMarks(settings, dataOf(await draw(TOWNS, AS_PINS)), viewport).at(-1);
    const [foot, head] = [1, 1 + PIN_HEIGHT].map((radius) =>
      Math.round(10 * (300 + radius * viewport.radius * Math.sin(Math.PI / 3))),
    );
    expect(stalks.map(([tag]) => tag)).to.eql(['path', 'path']);
    expect(stalks[0][1]).to.include({ d: `M${foot} 3000l${head - foot} 0`, stroke: '#ffb454ff', 'stroke-width': 300 });
  });

  it('has its shader compiled, and picked at its head and not at its foot', async () => {
    const { pass, update } = passFor(await draw(TOWNS, AS_PINS));
    const pickAt = (altitude) =>
      pass.pick(project(viewport, EAST, altitude), viewport).map((found) => [nameOf(found), valueOf(found)]);
    expect(await update()).to.have.members([DOT]);
    expect([pickAt(PIN_HEIGHT), pickAt(0)]).to.eql([[['East', 100]], []]);
  });

  it('reports code that fails to load, and asks for it again', async () => {
    let tries = 0;
    const loadMeshes = () => (tries++ === 0 ? Promise.reject(new Error('offline')) : pin.loadMeshes());
    const { pass, update, errors } = passFor(
      await draw(TOWNS, { mark: 'pin', marks: [...MARKS, { ...pin, loadMeshes }] }),
    );
    expect([await update(), pass.status.failure.code, errors.length]).to.eql([[], 'missing-code', 1]);
    pass.retry();
    expect([(await update()).length, pass.status.failure]).to.eql([1, undefined]);
  });
});

describe('the declarations of the marks', () => {
  it('load with the SVG fallback, without three and without the code of heat', () => {
    const refuse = `export const resolve = (name, context, next) => {
      if (/^three|density/.test(name)) throw new Error(name + ' is imported');
      return next(name, context);
    };`;
    const script = `
      (await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(refuse)}`)});
      await import('./src/hosts/likeness/marks.ts');
      console.log((await import('./src/marks/marks.ts')).MARKS.length);`;
    const flags = ['--import', './test/tools/typescript.js', '--input-type=module', '--eval', script];
    expect(Number(execFileSync(process.execPath, flags, { encoding: 'utf8' }))).to.equal(MARKS.length);
  });
});

describe('the legend of a time series of regions', () => {
  const triangle = (west) => [
    [
      [west, 0],
      [west + 1, 0],
      [west, 1],
      [west, 0],
    ],
  ];
  const shapes = collection(...['A', 'B'].map((name, index) => feature('Polygon', triangle(2 * index), { name })));
  const legendOf = async (rows) =>
    markupOf(
      keysOf(await draw(`name,year,value\n${rows}`, { shapes }), { values: LAYER_DEFAULTS, lang: 'en', time: '' }),
    );

  it('has "No data" only if a region lacks a value at some time', async () => {
    expect(await legendOf('A,2020,1\nB,2020,2\nA,2021,3\nB,2021,4')).to.not.include('No data');
    expect(await legendOf('A,2020,1\nA,2021,3\nB,2021,4')).to.include('No data');
  });
});
