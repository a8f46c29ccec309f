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
import { Motion } from '../../../src/camera/motion.ts';
import { ParameterStore } from '../../../src/spec/parameter-store.ts';
import { View } from '../../../src/camera/viewport.ts';
import { GpuContext } from '../../../src/gpu/gpu-context.ts';
import { PlanetMaps } from '../../../src/planet/planet-maps.ts';
import { PlanetMesh } from '../../../src/planet/planet-mesh.ts';
import { frameStateOf } from '../../../src/planet/ground.ts';

// GPU time for each megapixel: many draws in one pass, up to the moment that the queue is done.

const side = Number(query.side);
const repeats = Number(query.repeats);
const stage = await GpuContext.open('webgpu', new AbortController().signal);
const { device } = stage.renderer.backend;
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
  const settings = new ParameterStore();
  for (const [name, value] of Object.entries(given)) settings.set(name, value);
  const motion = new Motion();
  motion.follow(settings.values);
  const view = new View().update(settings.design, motion, { width: side, height: side, pixelRatio: 1 });
  const moment = frameStateOf(settings.design, stage.renderer, motion, view);
  const maps = await new Promise((resolve, failed) => {
    const made = new PlanetMaps({ arrived: () => made.isPending || resolve(made), progressed() {}, failed });
    made.want(moment, false);
  });
  await stage.materialFor(maps.variantFor(moment));
  const globe = new PlanetMesh(stage.materialFor(maps.variantFor(moment)));
  globe.adopt(moment, maps);
  globe.pose(moment, maps);
  return { globe, maps, moment };
}

const EARTH = { texture: 'earth.jpg' };
const RELIEF = { ...EARTH, heightMap: 'height.png' };
const modes = {
  'plain, no air': { ...EARTH, haloSize: 0 },
  plain: EARTH,
  'normal map': { ...EARTH, normalMap: 'normal.jpg' },
  'occlusion, no shadows': { ...RELIEF, reliefShadows: false },
  occlusion: RELIEF,
  'occlusion at relief 0': { ...RELIEF, relief: 0 },
  'flat relief': { ...RELIEF, reliefMode: 'flat' },
};
const result = {};
const three = new WebGPURenderer({ device, depth: false });
three.outputColorSpace = LinearSRGBColorSpace;
await three.init();
const map = (await prepare(EARTH)).maps.ground.value.color;
result['three.js sphere'] = await timeMesh(
  three,
  new Mesh(new SphereGeometry(1, 64, 32), new MeshLambertNodeMaterial({ map })),
  new DirectionalLight(),
);
for (const [name, given] of Object.entries(modes))
  result[name] = await timeMesh(stage.renderer, (await prepare(given)).globe);

const { globe, maps, moment } = await prepare({ surfaceResolution: side });
result['gas surface'] = await time(side ** 2 / 2 / 1e6, () => {
  for (let draw = 0; draw < repeats; draw++) {
    moment.motion.advance(1 / 60);
    globe.pose(moment, maps);
  }
});
await finish({ msPerMegapixel: result });
