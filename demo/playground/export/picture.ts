import type { FlatPlanet } from 'flat-planet';
import { MAX_CANVAS_SIDE } from '../../../src/core/limits.ts';
import { isCropped, pictureBoxOf, zoomToShowAll } from '../framing.ts';

export const contextOf = (canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D =>
  canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;

export const layersIn = (planet: FlatPlanet) => [...planet.querySelectorAll('flat-planet-layer')];

/** Changes when any layer shows another time. */
export const timesOf = (planet: FlatPlanet): string =>
  layersIn(planet)
    .map(({ at }) => at)
    .join();

export const hasText = (planet: FlatPlanet): boolean =>
  planet.labels || Boolean(planet.credit || planet.querySelector('flat-planet-layer, [slot=marker]'));

/** The copy has rounded widths, so items that just fill a row of a legend would wrap onto the line below. */
function leaveSlack(copy: Node): void {
  for (const { style } of (copy as Element).querySelectorAll<HTMLElement>('[style]'))
    if (style.flexWrap === 'wrap') style.columnGap = `${Math.max((parseFloat(style.columnGap) || 0) - 1, 0)}px`;
}

/** Legends, markers and the credit are HTML, which `toBlob()` leaves out. The labels are drawn with them. */
async function drawText(planet: FlatPlanet, scale: number): Promise<HTMLCanvasElement> {
  const { domToCanvas } = await import('modern-screenshot');
  return domToCanvas(planet, {
    width: planet.offsetWidth,
    height: planet.offsetHeight,
    scale,
    font: false,
    onCloneNode: leaveSlack,
    style: { position: 'static', scale: 'none' },
    filter: (node) =>
      !(node instanceof Element && node.matches('canvas, .likeness, .poster, [slot=moon], [role=listbox], table')),
  });
}

const lastTexts = new WeakMap<FlatPlanet, { times: string; canvas: HTMLCanvasElement }>();

/** Through a loop, legends change only with their times. Labels and markers move. */
async function textOf(twin: FlatPlanet, scale: number): Promise<HTMLCanvasElement> {
  const moves = twin.labels || layersIn(twin).some(({ labels }) => labels) || twin.querySelector('[slot=marker]');
  const [times, last] = [timesOf(twin), lastTexts.get(twin)];
  const canvas = !moves && last?.times === times ? last.canvas : await drawText(twin, scale);
  lastTexts.set(twin, { times, canvas });
  return canvas;
}

/** A twin with all that is written on it. With no `background` the picture is transparent around the planet. */
export async function drawView(twin: FlatPlanet, width: number, height: number, background?: string) {
  const isLettered = hasText(twin);
  if (isLettered) await twin.rendered();
  // Legends take their room from the picture.
  const box = twin.getBoundingClientRect();
  const picture = pictureBoxOf(twin);
  const [scaleX, scaleY] = [width / box.width, height / box.height];
  const [across, down] = [Math.round(picture.width * scaleX), Math.round(picture.height * scaleY)];
  const fit = Math.min(MAX_CANVAS_SIDE / Math.max(across, down), 1);
  const bitmap = await createImageBitmap(await twin.toBlob({ width: across * fit, height: down * fit, labels: false }));

  const canvas = new OffscreenCanvas(width, height);
  const context = Object.assign(contextOf(canvas), {
    fillStyle: background ?? 'transparent',
    imageSmoothingQuality: 'high',
  });
  context.fillRect(0, 0, width, height);
  context.drawImage(
    bitmap,
    Math.round((picture.x - box.x) * scaleX),
    Math.round((picture.y - box.y) * scaleY),
    across,
    down,
  );
  bitmap.close();
  if (isLettered) context.drawImage(await textOf(twin, width / twin.offsetWidth), 0, 0, width, height);
  return canvas;
}

/** A flat map's `place` and `span` decide its projection, its shape and its insets, so a twin keeps them. */
const keepsAim = ({ projection, place, span }: FlatPlanet): boolean => projection !== 'globe' && Boolean(place || span);

/**
 * A still twin of a planet at this moment, laid out beyond the screen. With no `height` it has its own. Whoever asks for
 * it removes it.
 */
export function twinOf(planet: FlatPlanet, width: number, height?: number): FlatPlanet {
  const twin = planet.cloneNode(true) as FlatPlanet;
  const { time, spin, place, span, latitude, longitude, zoom } = planet;
  Object.assign(twin, { paused: true, controls: false, inert: true, tour: null, time });
  if ((place || span) && !keepsAim(planet))
    Object.assign(twin, { place: '', span: null, spin, latitude, longitude, zoom });
  // A layer that cannot be drawn would keep the twin from being rendered.
  const reports = layersIn(planet).map(({ report }) => report);
  layersIn(twin).forEach((layer, index) => reports[index] ?? layer.remove());
  // With no slider, a legend names its time in its title.
  for (const layer of layersIn(twin)) Object.assign(layer, { slider: false, playing: false });
  twin.style.cssText = `position: fixed; top: 0; right: 200vw; width: ${width}px; max-width: none; max-height: none`;
  if (height) twin.style.height = `${height}px`;
  // Under the same parent, colours that are tokens mean the same.
  planet.after(twin);
  return twin;
}

/** Renders a twin, zoomed out where its legends leave it a box that would not show all that the planet does. */
export async function renderTwin(twin: FlatPlanet, planet: FlatPlanet): Promise<void> {
  const { zoom } = planet;
  await twin.rendered();
  if (layersIn(twin).length > 0 && !isCropped(twin) && !keepsAim(twin))
    twin.zoom = zoomToShowAll(planet, zoom, pictureBoxOf(twin));
}

const NARROWEST_LEGEND = 360;
/** The width that a planet is laid out at when it has a legend and spans its page. */
const SPANNING_WIDTH = 800;

/** A twin for a picture of some `width`. A small window squeezes the preview, and its lettering would be too large for the planet's own width. */
export function twinFor(planet: FlatPlanet, width: number, height?: number): FlatPlanet {
  const { offsetWidth, size } = planet;
  const own = Math.max(
    offsetWidth,
    size?.endsWith('px') ? parseFloat(size) : size?.endsWith('%') && layersIn(planet).length > 0 ? SPANNING_WIDTH : 0,
  );
  const laidOut = hasText(planet) ? Math.min(own, Math.max(width, NARROWEST_LEGEND)) : offsetWidth;
  return twinOf(planet, laidOut, height && (laidOut * height) / width);
}

/** The height of a picture of a flat map in its own shape, with its legends. */
export async function ownHeightOf(planet: FlatPlanet, width: number): Promise<number> {
  const twin = twinFor(planet, width);
  try {
    await twin.rendered();
    const box = twin.getBoundingClientRect();
    return Math.max(Math.round((width * box.height) / box.width), 1);
  } finally {
    twin.remove();
  }
}

export const fileOf = (blob: Blob, name: string): File => new File([blob], name, { type: 'image/png' });

/** A legend is lettered for the preview's page, so a picture with one has that page behind it. */
export async function drawPicture(planet: FlatPlanet, width: number, height: number, background: string) {
  const twin = twinFor(planet, width, height);
  try {
    if (hasText(twin) || keepsAim(twin)) await renderTwin(twin, planet);
    const canvas = await drawView(twin, width, height, layersIn(twin).length > 0 ? background : undefined);
    return fileOf(await canvas.convertToBlob(), 'planet.png');
  } finally {
    twin.remove();
  }
}

/** A globe's poster is unframed, since the element moves and scales it to the framing. That of a flat map or a camera is the view itself. */
export async function drawPoster(planet: FlatPlanet, width: number): Promise<File> {
  const side = Math.min(planet.offsetWidth, planet.offsetHeight);
  const isDisc = planet.projection === 'globe' && planet.altitude === null && planet.pitch === 0;
  const ownHeight = planet.classList.contains('own-shape') ? undefined : pictureBoxOf(planet).height;
  const twin = isDisc ? twinOf(planet, side, side) : twinOf(planet, planet.offsetWidth, ownHeight);
  if (isDisc) Object.assign(twin, { fit: null, position: null, zoom: null });
  for (const layer of layersIn(twin)) layer.legend = 'none';
  try {
    await twin.rendered();
    return fileOf(await twin.toBlob({ width, labels: false }), 'poster.png');
  } finally {
    twin.remove();
  }
}
