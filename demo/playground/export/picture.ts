import type { FlatPlanet } from 'flat-planet';
import { MARKER } from '../children.ts';

type Context = OffscreenCanvasRenderingContext2D;

interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
}

function labelsOf(planet: FlatPlanet): Label[] {
  return [...planet.querySelectorAll<HTMLElement>('[slot=marker]')].flatMap(({ dataset, textContent }) => {
    const { x, y, visible } = planet.project(Number(dataset.latitude), Number(dataset.longitude));
    return visible ? { x, y, text: textContent } : [];
  });
}

/** Markers are HTML, which `toBlob()` leaves out. This paints them as their CSS rule does. */
function paintLabels(context: Context, labels: readonly Label[], scale: number, declutters: boolean): void {
  context.save();
  context.scale(scale, scale);
  Object.assign(context, { font: MARKER.font, textAlign: 'center', textBaseline: 'middle', fillStyle: '#fff' });
  Object.assign(context, { lineWidth: MARKER.outline, lineJoin: 'round' });
  const painted: Label[] = [];
  const widthOf = ({ text }: Label) => context.measureText(text).width;
  const meet = (a: Label, b: Label) =>
    Math.abs(a.x - b.x) < (widthOf(a) + widthOf(b)) / 2 && Math.abs(a.y - b.y) < MARKER.height;
  for (const label of labels) {
    if (declutters && painted.some((other) => meet(label, other))) continue;
    painted.push(label);
    const { x, y, text } = label;
    const textY = y - (MARKER.height - MARKER.line) / 2;
    context.strokeText(text, x, textY);
    context.fillText(text, x, textY);
    context.beginPath();
    context.arc(x, y, MARKER.dot - 1, 0, 2 * Math.PI);
    context.stroke();
    context.fill();
  }
  context.restore();
}

export const contextOf = (canvas: OffscreenCanvas): Context =>
  canvas.getContext('2d', { willReadFrequently: true }) as Context;

/** A planet with its markers, as it is at the call. */
export async function drawView(planet: FlatPlanet, width: number, height: number): Promise<OffscreenCanvas> {
  const [blob, labels, scale] = [planet.toBlob({ width, height }), labelsOf(planet), width / planet.offsetWidth];
  const bitmap = await createImageBitmap(await blob);
  const canvas = new OffscreenCanvas(width, height);
  const context = contextOf(canvas);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  paintLabels(context, labels, scale, planet.declutter);
  return canvas;
}

/** A still twin of a planet at this moment, laid out beyond the screen. Whoever asks for it removes it. */
export function twinOf(planet: FlatPlanet, width = planet.offsetWidth, height = planet.offsetHeight): FlatPlanet {
  const twin = planet.cloneNode(true) as FlatPlanet;
  Object.assign(twin, { paused: true, controls: false, inert: true, time: planet.time });
  twin.style.cssText = `position: fixed; top: 0; right: 200vw; width: ${width}px; height: ${height}px; max-width: none`;
  // Under the same parent, colours that are tokens mean the same.
  planet.after(twin);
  return twin;
}

/** Unframed, since the element moves and scales a poster to its framing. */
export async function drawPoster(planet: FlatPlanet, width: number): Promise<File> {
  const side = Math.min(planet.offsetWidth, planet.offsetHeight);
  const twin = twinOf(planet, side, side);
  Object.assign(twin, { fit: null, position: null, zoom: null });
  try {
    return new File([await twin.toBlob({ width, height: width })], 'poster.png', { type: 'image/png' });
  } finally {
    twin.remove();
  }
}
