import 'flat-planet';
import { uniform, vec3 } from 'three/tsl';
import {
  OrthographicCamera,
  PerspectiveCamera,
  Vector3,
  type Camera,
  type Mesh,
  type WebGPURenderer,
} from 'three/webgpu';
import { messageOf } from '../../src/core/problems.ts';
import { clamp, direction } from '../../src/core/math.ts';
import { aspectOf, EQUIRECT_ASPECT } from '../../src/gpu/sampling.ts';
import { find, follow, prefersStillness } from '../site/dom.ts';
import { onLookAround } from '../site/look-around.ts';
import { keepRenderer } from '../site/renderer.ts';
import { cobblestones } from './cobblestones.ts';
import { blobOf, openMap } from './maps.ts';
import { AMBIENT, createGlobe, createPlane, type PlaneMode } from './surfaces.ts';

const ORBIT_RADIANS_PER_MS = 0.00018;
const GLOBE_LIGHT = { lightAzimuth: -45, lightElevation: 25 };

const control = (name: string) => find<HTMLInputElement>(`[name="${name}"]`);
const planeViews = [...document.querySelectorAll<HTMLCanvasElement>('[data-plane]')];
const globeView = find<HTMLCanvasElement>('[data-globe]');
const planets = [...document.querySelectorAll('flat-planet')];

const uniforms = { amplitude: uniform(0), steps: uniform(0), refine: uniform(0), fadeDistance: uniform(0) };
const globeLight = uniform(new Vector3());
const planeCamera = new PerspectiveCamera(44, 1, 0.1, 20);
const globeCamera = new OrthographicCamera(-1, 1, 1, -1, -2, 2);
const orbit = { azimuth: 0.5, elevation: 0.62 };

const stones = cobblestones();
const maps = {
  color: await openMap(await blobOf(stones.color), 'color'),
  height: await openMap(await blobOf(stones.height), 'data'),
};

function build() {
  const relief = { ...uniforms, colorMap: maps.color.texture, heightMap: maps.height.texture };
  const look = {
    texture: maps.color.url,
    heightMap: maps.height.url,
    ambient: AMBIENT,
    haloSize: 0,
    spin: 0,
    reliefShadows: false,
  };
  for (const planet of planets) Object.assign(planet, look, GLOBE_LIGHT);
  return {
    planes: planeViews.map((view) => {
      const plane = createPlane(view.dataset.plane as PlaneMode, { ...relief, light: vec3(-0.6, -0.35, 0.72) });
      // A map's top row is at v = 0, which a plane has at its near edge.
      plane.scale.y = -1;
      return plane;
    }),
    globe: createGlobe({ ...relief, light: globeLight }, aspectOf(maps.color.texture) <= EQUIRECT_ASPECT),
  };
}

let renderer: WebGPURenderer | undefined;
let meshes = build();
let frameRequest = 0;
let lastFrame = NaN;

/** One renderer draws each view in turn, and its picture is copied out. */
function drawInto(view: HTMLCanvasElement, mesh: Mesh, camera: Camera): void {
  if (!renderer) return;
  const side = Math.max(Math.round(view.clientWidth * devicePixelRatio), 1);
  if (renderer.domElement.width !== side || renderer.domElement.height !== side) renderer.setSize(side, side, false);
  renderer.render(mesh, camera);
  view.width = view.height = side;
  view.getContext('2d')?.drawImage(renderer.domElement, 0, 0);
}

function draw(now: number): void {
  frameRequest = 0;
  const orbits = control('orbit').checked;
  if (orbits) orbit.azimuth += (now - lastFrame || 0) * ORBIT_RADIANS_PER_MS;
  lastFrame = orbits ? now : NaN;

  const relief = (uniforms.amplitude.value = control('amplitude').valueAsNumber);
  uniforms.steps.value = control('steps').valueAsNumber;
  uniforms.refine.value = Number(control('refine').checked);
  uniforms.fadeDistance.value = control('fade').valueAsNumber;
  const { azimuth, elevation } = orbit;
  planeCamera.up.set(0, 0, 1);
  planeCamera.position.set(Math.sin(azimuth), -Math.cos(azimuth), Math.tan(elevation)).setLength(3.9);
  planeCamera.lookAt(0, 0, -0.1);
  meshes.planes.forEach((plane, index) => drawInto(planeViews[index] as HTMLCanvasElement, plane, planeCamera));

  const longitude = (azimuth * 180) / Math.PI;
  for (const planet of planets)
    Object.assign(planet, {
      relief,
      longitude,
      reliefSteps: uniforms.steps.value,
      reliefRefine: control('refine').checked,
    });
  meshes.globe.rotation.y = -azimuth;
  globeLight.value.set(...direction(GLOBE_LIGHT.lightAzimuth + longitude, GLOBE_LIGHT.lightElevation));
  globeCamera.zoom = 1 / (1 + relief / 2);
  globeCamera.updateProjectionMatrix();
  drawInto(globeView, meshes.globe, globeCamera);
  if (orbits) redraw();
}

function redraw(): void {
  if (renderer) frameRequest ||= requestAnimationFrame(draw);
}

const chosen: { color?: File; height?: File } = {};

async function useFile(name: keyof typeof maps): Promise<void> {
  const [file] = control(name).files ?? [];
  if (!file || file === chosen[name]) return;
  chosen[name] = file;
  find('#message').textContent = '';
  try {
    const opened = await openMap(file, name === 'color' ? 'color' : 'data');
    if (file !== chosen[name]) return opened.dispose();
    for (const { geometry, material } of [...meshes.planes, meshes.globe])
      for (const part of [geometry, material]) part.dispose();
    maps[name].dispose();
    maps[name] = opened;
    meshes = build();
    redraw();
  } catch (cause) {
    find('#message').textContent = `${file.name} was not used: ${messageOf(cause)}`;
    if (file === chosen[name]) control(name).value = '';
  }
}

control('orbit').defaultChecked = !prefersStillness();
for (const name of ['color', 'height'] as const) follow(control(name), () => useFile(name));
follow(find('form'), () => {
  for (const output of document.querySelectorAll('output')) output.value = control(output.htmlFor.value).value;
  redraw();
});
addEventListener('resize', redraw);
for (const view of [...planeViews, globeView, ...planets]) {
  onLookAround(view, (right, down) => {
    orbit.azimuth -= right * 0.008;
    orbit.elevation = clamp(orbit.elevation + down * 0.006, 0.12, 1.5);
    redraw();
  });
}
await keepRenderer((next) => {
  renderer = next;
  redraw();
});
