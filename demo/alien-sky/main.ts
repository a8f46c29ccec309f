import { PerspectiveCamera, Scene, type WebGPURenderer } from 'three/webgpu';
import { clamp, RADIANS_PER_DEGREE } from '../../src/core/math.ts';
import { find, follow, prefersStillness } from '../site/dom.ts';
import { onLookAround } from '../site/look-around.ts';
import { keepRenderer } from '../site/renderer.ts';
import { createLand } from './land.ts';
import { createSky } from './sky.ts';

const view = find('.sky');
const still = find<HTMLInputElement>('#still');
const { sky, planets } = createSky();
const scene = new Scene().add(sky, createLand());
const camera = new PerspectiveCamera(52, 1, 2, 20_000);
camera.position.y = 7;
camera.rotation.set(0.2, 0, 0, 'YXZ');

let renderer: WebGPURenderer | undefined;
let frameRequest = 0;

function draw(): void {
  frameRequest = 0;
  if (!renderer) return;
  const canvas = renderer.domElement;
  const { clientWidth: width, clientHeight: height } = view;
  const ratio = Math.min(devicePixelRatio, 1.5);
  if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio))
    renderer.setDrawingBufferSize(width, height, ratio);
  camera.aspect = width / height;
  camera.fov = camera.aspect < 1 ? 84 : 52;
  camera.updateProjectionMatrix();
  renderer.render(scene, camera);
  if (!still.checked) redraw();
}

function redraw(): void {
  frameRequest ||= requestAnimationFrame(draw);
}

function applyPause(): void {
  for (const planet of planets) planet.set({ paused: still.checked });
  redraw();
}

function turn(right: number, down: number): void {
  const radiansPerPixel = (camera.fov * RADIANS_PER_DEGREE) / view.clientHeight;
  camera.rotation.y += right * radiansPerPixel;
  camera.rotation.x = clamp(camera.rotation.x + down * radiansPerPixel, -0.3, 1.2);
  redraw();
}

// The view is the whole page, so Left and Right work wherever the focus is.
onLookAround(view, turn, document.body);
for (const planet of planets) planet.addEventListener('change', redraw);
addEventListener('resize', redraw);
still.defaultChecked = prefersStillness();
follow(still, applyPause);
await keepRenderer((next) => {
  renderer = next;
  if (next) view.replaceChildren(next.domElement);
  redraw();
});
