import 'flat-planet';
import { Planet } from 'flat-planet/three';
import { PerspectiveCamera, Scene, WebGPURenderer } from 'three/webgpu';

window.drawScene = async () => {
  const renderer = new WebGPURenderer({ canvas: document.querySelector('canvas') });
  const planet = new Planet({ preset: 'earth', latitude: 22, longitude: 5, tilt: 0, sun: '22 5', paused: true });
  const camera = new PerspectiveCamera(6, 1);
  planet.position.z = -20;
  renderer.setSize(40, 40);
  await planet.prepare(renderer, camera);
  renderer.render(new Scene().add(planet), camera);
};
