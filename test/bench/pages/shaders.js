import { finish, query } from './harness.js';
import {
  DirectionalLight,
  LinearSRGBColorSpace,
  Mesh,
  MeshLambertNodeMaterial,
  OrthographicCamera,
  Scene,
  SphereGeometry,
  WebGPURenderer,
} from 'three/webgpu';
import { cameraOf } from '../../../src/geo/camera.ts';
import { viewportOf } from '../../../src/geo/viewport.ts';
import { timesAfter } from '../../../src/model/clock.ts';
import { GpuContext } from '../../../src/gpu/gpu-context.ts';
import { canvasOutput } from '../../../src/render/passes/material.ts';
import { PlanetPass } from '../../../src/render/passes/planet-pass.ts';
import { frameStateOf } from '../../../src/render/planet/frame-state.ts';
import { ParameterStore } from '../../../src/model/parameter-store.ts';

// GPU time for each megapixel: many draws in one pass, up to the moment that the queue is done.

const side = Number(query.side);
const repeats = Number(query.repeats);
const gpu = await GpuContext.open('webgpu', new AbortController().signal);
const { device } = gpu.renderer.backend;
const camera = new OrthographicCamera(-1, 1, 1, -1, -2, 2);

async function time(megapixels, draw) {
  const runs = [];
  for (let run = 0; run < 6; run++) {
    await device.queue.onSubmittedWorkDone();
    const start = performance.now();
    draw();
    await device.queue.onSubmittedWorkDone();
    runs.push((performance.now() - start) / repeats / megapixels);
  }
  // The first run warms up.
  return runs.slice(1).sort((a, b) => a - b)[2];
}

function timeMesh(renderer, mesh, ...lights) {
  const scene = new Scene();
  scene.children = [...lights, ...Array(repeats).fill(mesh)];
  renderer.setSize(side, side, false);
  return time(side ** 2 / 1e6, () => renderer.render(scene, camera));
}

async function prepare(given) {
  const store = new ParameterStore();
  for (const [name, value] of Object.entries(given)) store.set(name, value);
  const viewport = viewportOf(store.settings, cameraOf(store.values), { width: side, height: side, pixelRatio: 1 });
  const frame = frameStateOf(store.settings, gpu.renderer, viewport);
  const layer = await new Promise((resolve, failed) => {
    const changed = () => (made.update(frame), made.status.isPending || resolve(made));
    const listener = { changed, progressed() {}, failed, refused: failed };
    const made = new PlanetPass(listener, canvasOutput({ gpu, listener }));
    changed();
  });
  layer.draw(frame, [], {});
  return { layer, frame };
}

const urlOf = (file) => new URL(file, location).href;
const EARTH = { texture: urlOf('earth.jpg') };
const RELIEF = { ...EARTH, heightMap: urlOf('height.png') };
const modes = {
  'plain, no air': { ...EARTH, haloSize: 0 },
  plain: EARTH,
  'normal map': { ...EARTH, normalMap: urlOf('normal.jpg') },
  'occlusion, no shadows': { ...RELIEF, reliefShadows: false },
  occlusion: RELIEF,
  'occlusion at relief 0': { ...RELIEF, relief: 0 },
  'flat relief': { ...RELIEF, reliefMode: 'flat' },
};
const result = {};
const three = new WebGPURenderer({ device, depth: false });
three.outputColorSpace = LinearSRGBColorSpace;
await three.init();
const map = (await prepare(EARTH)).layer.maps.ground.value.color;
result['three.js sphere'] = await timeMesh(
  three,
  new Mesh(new SphereGeometry(1, 64, 32), new MeshLambertNodeMaterial({ map })),
  new DirectionalLight(),
);
for (const [name, given] of Object.entries(modes))
  result[name] = await timeMesh(gpu.renderer, (await prepare(given)).layer.mesh);

const { layer, frame } = await prepare({ surfaceResolution: side });
let frames = 0;
result['gas surface'] = await time(side ** 2 / 2 / 1e6, () => {
  for (let draw = 0; draw < repeats; draw++) {
    layer.draw({ ...frame, times: timesAfter(++frames / 60, frame.values) }, [], {});
  }
});
await finish({ msPerMegapixel: result });
