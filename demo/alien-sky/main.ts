import { PerspectiveCamera, Scene, WebGPURenderer } from 'three/webgpu';
import { clamp, RADIANS_PER_DEGREE } from '../../src/model/math.ts';
import { find, prefersStillness } from '../site/dom.ts';
import { onLookAround } from '../site/look-around.ts';
import { createLand } from './land.ts';
import { createSky } from './sky.ts';

const canvas = find<HTMLCanvasElement>('canvas');
const still = find<HTMLInputElement>('#still');
const renderer = new WebGPURenderer({ canvas, antialias: true });
const { sky, planets } = createSky();
const scene = new Scene().add(sky, createLand());
const camera = new PerspectiveCamera(52, 1, 2, 20_000);
camera.position.y = 7;
camera.rotation.set(0.2, 0, 0, 'YXZ');

let frameRequest = 0;

function draw(): void {
  frameRequest = 0;
  const { clientWidth: width, clientHeight: height } = canvas;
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
  if (renderer.initialized) frameRequest ||= requestAnimationFrame(draw);
}

function applyPause(): void {
  for (const planet of planets) planet.set({ paused: still.checked });
  redraw();
}

onLookAround(canvas, (right, down) => {
  const radiansPerPixel = (camera.fov * RADIANS_PER_DEGREE) / canvas.clientHeight;
  camera.rotation.y += right * radiansPerPixel;
  camera.rotation.x = clamp(camera.rotation.x + down * radiansPerPixel, -0.3, 1.2);
  redraw();
});
for (const planet of planets) planet.addEventListener('change', redraw);
addEventListener('resize', redraw);
still.checked = prefersStillness();
still.addEventListener('change', applyPause);
await renderer
  .init()
  .then(
    applyPause,
    () => (find('#message').textContent = 'This scene needs WebGPU or WebGL2, and this browser has neither.'),
  );
