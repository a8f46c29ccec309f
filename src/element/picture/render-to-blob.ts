import { viewportOf, type Box, type Viewport } from '../../camera/viewport.ts';
import { MAX_CANVAS_SIDE } from '../../core/limits.ts';
import type { GlobeData } from '../../data/drawing.ts';
import type { PlanetHost, PlanetState } from '../../scene/contract.ts';
import { isDated, loadAstronomy } from '../../spec/dated.ts';
import { complete } from '../../spec/parameter-store.ts';
import { dataHeightOf, type PlanetSettings } from '../../spec/settings.ts';
import { loadEngine } from '../load-engine.ts';

export interface BlobOptions {
  /** `image/png` by default. A type that the browser cannot write gives a PNG too, and the blob's `type` says so. */
  type?: string;
  /** For lossy types, from 0 to 1. */
  quality?: number;
  /** In pixels. One side alone keeps the element's shape, and neither gives its size on screen. */
  width?: number;
  height?: number;
}

/** Loads the data for a picture of another size, and holds it until `until`. */
export type DataSource = (
  settings: PlanetSettings,
  viewport: Viewport,
  until: AbortSignal,
) => Promise<GlobeData | undefined>;

type Instant = Pick<PlanetHost, 'rig' | 'clock'>;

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
async function completed(settings: PlanetSettings, instant?: Instant): Promise<PlanetSettings> {
  const { given, isIncomplete } = settings;
  const children = await Promise.all((settings.children ?? []).map((moon) => completed(moon)));
  if (!isIncomplete) return { ...settings, children };
  await (isDated(given) ? loadAstronomy() : import('../../spec/any-world.ts'));
  // The author's own colours have been resolved against the page.
  const own = Object.fromEntries(Object.entries(settings.values).filter(([name]) => name in given));
  const values = { ...complete(given), ...own };
  if (isDated(given)) instant?.rig.followDate(values);
  else instant?.rig.follow(values);
  return { ...settings, values, children, isIncomplete: false };
}

/** Draws with a renderer of its own, which fetches and bakes its maps for the size that is asked. */
async function drawStill(state: PlanetState, instant: Instant, loadData: DataSource): Promise<HTMLCanvasElement> {
  const canvas = document.createElement('canvas');
  const host: PlanetHost = {
    ...instant,
    isSnapshot: true,
    stats: { frames: 0, surfaceFrames: 0 },
    canvas,
    takeCanvas: () => canvas,
    drew: ignore,
    loaded: ignore,
    progressed: ignore,
    failed: ignore,
  };
  const drawing = new AbortController();
  const [{ PlanetRenderer }, whole] = await Promise.all([loadEngine(), completed(state.settings, instant)]);
  const data = await loadData(whole, viewportOf(whole, instant.rig.camera, state), drawing.signal);
  const settings = { ...whole, dataHeight: dataHeightOf(whole.values, data) };
  const renderer = new PlanetRenderer(host, {
    ...state,
    settings,
    data,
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
  instant: Instant,
  options: BlobOptions,
  loadData: DataSource,
): Promise<Blob> {
  const sized = { ...state, ...sizeFor(options, state), mapDensity: 1 };
  const drawn = Promise.resolve(queues.get(loadData)).then(() => drawStill(sized, instant, loadData));
  queues.set(loadData, drawn.then(ignore, ignore));
  const canvas = await drawn;
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, options.type, options.quality));
  if (!blob) throw new Error('<flat-planet> could not encode its picture.');
  return blob;
}
