import type { Motion } from '../../camera/motion.ts';
import type { Box } from '../../camera/viewport.ts';
import type { DataLayer } from '../../data/features.ts';
import { MAX_CANVAS_SIDE, type PlanetHost, type PlanetState } from '../../scene/contract.ts';
import { isDated, loadAstronomy } from '../../spec/dated.ts';
import { complete } from '../../spec/parameter-store.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { loadEngine } from '../load-engine.ts';
import type { BlobOptions } from './snapshot.ts';

export type LayerLoader = (
  settings: PlanetSettings,
  motion: Motion,
  box: Box,
  until: AbortSignal,
) => Promise<DataLayer | undefined>;

/** The size of a picture of an element that is not laid out. */
const UNSIZED = 300;

function sizeFor(options: BlobOptions, state: PlanetState): Box {
  const [shownWidth, shownHeight] = state.width && state.height ? [state.width, state.height] : [UNSIZED, UNSIZED];
  const width = Math.round(options.width ?? ((options.height ?? shownHeight) * shownWidth) / shownHeight);
  const height = Math.round(options.height ?? (width * shownHeight) / shownWidth);
  if (![width, height].every((side) => side >= 1 && side <= MAX_CANVAS_SIDE)) {
    throw new RangeError(
      `<flat-planet> cannot draw ${width}×${height} px: each side must be from 1 to ${MAX_CANVAS_SIDE}.`,
    );
  }
  return { width, height, pixelRatio: (state.pixelRatio * width) / shownWidth };
}

const ignore = (): void => {};

/** Gives settings the values of its `date` or of `preset="any"`, if their code had not arrived when they were made. */
async function completed(settings: PlanetSettings, motion?: Motion): Promise<PlanetSettings> {
  const { given, isIncomplete } = settings;
  const children = await Promise.all((settings.children ?? []).map((moon) => completed(moon)));
  if (!isIncomplete) return { ...settings, children };
  await (isDated(given) ? loadAstronomy() : import('../../spec/any-world.ts'));
  // The author's own colours have been resolved against the page.
  const own = Object.fromEntries(Object.entries(settings.values).filter(([name]) => name in given));
  const values = { ...complete(given), ...own };
  if (isDated(given)) motion?.followSky(values);
  else motion?.follow(values);
  return { ...settings, values, children, isIncomplete: false };
}

/** Draws with a renderer of its own, which fetches and bakes its maps for the size that is asked. */
async function drawStill(state: PlanetState, motion: Motion, loadLayer: LayerLoader): Promise<HTMLCanvasElement> {
  const canvas = document.createElement('canvas');
  const host: PlanetHost = {
    isSnapshot: true,
    motion,
    stats: { frames: 0, surfaceFrames: 0 },
    canvas,
    takeCanvas: () => canvas,
    drew: ignore,
    loaded: ignore,
    progressed: ignore,
    failed: ignore,
  };
  const drawing = new AbortController();
  const [{ PlanetRenderer }, dated] = await Promise.all([loadEngine(), completed(state.settings, motion)]);
  const settings = { ...dated, layer: await loadLayer(dated, motion, state, drawing.signal) };
  const renderer = new PlanetRenderer(host, {
    ...state,
    settings,
    presence: 'far',
    reducesMotion: true,
    hasPoster: true,
  });
  try {
    do await renderer.whenRendered();
    while (!(await renderer.confirmDrawn()));
  } finally {
    renderer.dispose();
    drawing.abort();
  }
  return canvas;
}

/** An element's pictures are drawn one after another, so that fifty calls do not hold fifty worlds on the GPU. */
const queues = new WeakMap<object, Promise<unknown>>();

export async function blobOf(
  state: PlanetState,
  motion: Motion,
  options: BlobOptions,
  loadLayer: LayerLoader,
): Promise<Blob> {
  const sized = { ...state, ...sizeFor(options, state), mapDensity: 1 };
  const drawn = Promise.resolve(queues.get(loadLayer)).then(() => drawStill(sized, motion, loadLayer));
  queues.set(loadLayer, drawn.then(ignore, ignore));
  const canvas = await drawn;
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, options.type, options.quality));
  if (!blob) throw new Error('<flat-planet> could not encode its picture.');
  return blob;
}
