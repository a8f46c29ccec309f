import type { FlatPlanet } from 'flat-planet';
import 'flat-planet';
import { find, follow } from './dom.ts';

function paintMap(hasGrid: boolean): ImageBitmap {
  const canvas = new OffscreenCanvas(1440, 720);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = '#e9e4d8';
  context.fillRect(0, 0, 1440, 720);
  for (let column = 0; hasGrid && column < 24; column++) {
    for (let row = 0; row < 12; row++) {
      context.fillStyle = `oklch(${0.72 - 0.025 * row} 0.11 ${column * 15})`;
      context.fillRect(60 * column + 1, 60 * row + 1, 58, 58);
    }
  }
  return canvas.transferToImageBitmap();
}

for (const step of document.querySelectorAll('.step')) {
  const planet = find<FlatPlanet>('flat-planet', step);
  const slider = find<HTMLInputElement>('input', step);
  if (planet.dataset.map) planet.source = paintMap(planet.dataset.map === 'grid');
  slider.defaultValue = planet.getAttribute(slider.name) ?? '1';
  follow(slider, () => planet.setAttribute(slider.name, slider.value));
}
