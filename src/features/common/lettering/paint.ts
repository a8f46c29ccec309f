import type { Inscription } from './inscription.ts';

/** The stroke width of a label's halo in CSS pixels. It matches the text shadows that make the halo on the page. */
const HALO_WIDTH = 3;

/** Returns a copy of a picture with labels painted on it. `pixelRatio` is the picture's pixels for each CSS pixel. */
export function withInscriptions(
  picture: HTMLCanvasElement,
  inscriptions: readonly Inscription[],
  pixelRatio: number,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.drawImage(picture, 0, 0);
  context.scale(pixelRatio, pixelRatio);
  Object.assign(context, { textAlign: 'center', lineJoin: 'round' });
  for (const { opacity, patches, lines } of inscriptions) {
    context.globalAlpha = opacity;
    for (const { left, top, width, height, radius, color, halo } of patches) {
      Object.assign(context, { fillStyle: color, strokeStyle: halo || 'transparent', lineWidth: 2 });
      context.beginPath();
      context.roundRect(left, top, width, height, radius);
      context.stroke();
      context.fill();
    }
    for (const { text, x, y, color, halo, ...type } of lines) {
      Object.assign(context, type, { fillStyle: color, strokeStyle: halo || 'transparent', lineWidth: HALO_WIDTH });
      const metrics = context.measureText(text);
      const baseline = y + (metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / 2;
      context.strokeText(text, x, baseline);
      context.fillText(text, x, baseline);
    }
  }
  return canvas;
}
