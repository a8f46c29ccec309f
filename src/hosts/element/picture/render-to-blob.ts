import { mapSizeOf, viewportOf, type Box, type Viewport } from '../../../geo/viewport.ts';
import { MAX_CANVAS_SIDE } from '../../../core/limits.ts';
import { dataHeightOf, type GlobeData } from '../../../data/drawing.ts';
import { anyWorldIfLoaded, PAGE_FEATURES, PASS_FEATURES } from '../../../features/registry.ts';
import { CanvasSlot } from '../../../gpu/canvas-slot.ts';
import type { PlanetHost, PlanetState } from '../../../render/contract.ts';
import { isDated, loadAstronomy } from '../../../spec/dated.ts';
import { complete } from '../../../spec/complete.ts';
import type { MapKind, PlanetSettings } from '../../../spec/settings.ts';
import type { Inscription } from '../../../features/common/lettering/inscription.ts';
import { withInscriptions } from '../../../features/common/lettering/paint.ts';
import type { StartedFeatures } from '../feature-loader.ts';
import { surfaceMapState } from './surface-map.ts';
import { loadEngine } from '../load-engine.ts';

export interface BlobOptions {
  /** `image/png` by default. A type that the browser cannot write gives a PNG too, and the blob's `type` says so. */
  type?: string;
  /** For lossy types, from 0 to 1. */
  quality?: number;
  /** In pixels. Give one side to keep the element's aspect ratio, or neither for its size on screen. */
  width?: number;
  height?: number;
  /** `false` leaves out the labels, and the texts of markers with `data-label`. */
  labels?: boolean;
  /** Gives one map of the whole surface in place of the view: an equirectangular texture, 2,048 px wide by default. */
  map?: MapKind;
}

/** The features that give a picture its data and its labels. */
interface PictureParts {
  readonly features: StartedFeatures;
  loadFeatures(): Promise<void>;
}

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

/**
 * Zooms out as far as a picture with another aspect ratio needs, to include everything that `span="fit"` shows on
 * screen.
 */
function keepAllInView(screen: PlanetState, picture: Box, { rig }: Instant): void {
  const { settings } = screen;
  if (settings.values.span !== 'fit' || settings.values.altitude || !screen.width || !screen.height) return;
  const [shown, drawn] = [viewportOf(settings, rig.camera, screen), viewportOf(settings, rig.camera, picture)];
  const [width, height] = mapSizeOf(shown.projection);
  const whole = { width, height };
  const shareOf = (side: 'width' | 'height') =>
    drawn[side] / drawn.radius / Math.min(shown[side] / shown.radius, whole[side] * shown.reach);
  rig.camera = { ...rig.camera, zoom: rig.camera.zoom * Math.min(shareOf('width'), shareOf('height'), 1) };
}

const ignore = (): void => {};

/** Adds the values of `date` or `preset="any"` to settings that were derived before that code had loaded. */
async function completed(settings: PlanetSettings, instant?: Instant): Promise<PlanetSettings> {
  const { given, isIncomplete } = settings;
  const children = await Promise.all((settings.children ?? []).map((moon) => completed(moon)));
  if (!isIncomplete) return { ...settings, children };
  await (isDated(given) ? loadAstronomy() : PAGE_FEATURES.any.load());
  // The author's own values are kept, because their colours have already been resolved against the page.
  const own = Object.fromEntries(Object.entries(settings.values).filter(([name]) => name in given));
  const values = { ...complete(given, anyWorldIfLoaded()), ...own };
  if (isDated(given)) instant?.rig.followDate(values);
  else instant?.rig.follow(values);
  return { ...settings, values, children, isIncomplete: false };
}

/** Draws with a separate renderer, which fetches and bakes its maps for the requested size. */
async function drawStill(state: PlanetState, instant: Instant, parts: PictureParts) {
  const slot = new CanvasSlot();
  const host: PlanetHost = {
    ...instant,
    features: PASS_FEATURES,
    stats: { frames: 0, surfaceFrames: 0 },
    slot,
    drew: ignore,
    loaded: ignore,
    progressed: ignore,
    failed: ignore,
  };
  const drawing = new AbortController();
  const [{ PlanetRenderer }, whole] = await Promise.all([loadEngine(), completed(state.settings, instant)]);
  await parts.loadFeatures();
  const all = await parts.features.data?.dataFor(whole, viewportOf(whole, instant.rig.camera, state), drawing.signal);
  const data = all && whole.exportedMap ? { ...all, drawings: [] } : all;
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
  return { canvas: slot.canvas, settings, data };
}

/** Lays out the labels for a picture that the screen does not show. `viewport` is in CSS pixels. */
async function labelsFor(
  { markers, labels }: StartedFeatures,
  settings: PlanetSettings,
  viewport: Viewport,
  data: GlobeData | undefined,
): Promise<Inscription[]> {
  const { inscriptions = [], taken = [] } = markers?.letteringFor(viewport) ?? {};
  return [...((await labels?.inscriptionsFor(settings, viewport, data, taken)) ?? []), ...inscriptions];
}

/** An element's pictures are drawn one after another, so that fifty calls do not hold fifty worlds on the GPU. */
const queues = new WeakMap<object, Promise<unknown>>();

export async function blobOf(
  state: PlanetState,
  instant: Instant,
  options: BlobOptions,
  parts: PictureParts,
  onScreen: Inscription[] | undefined,
): Promise<Blob> {
  if (options.map)
    state = await surfaceMapState({ ...state, settings: await completed(state.settings) }, options.map, instant.rig);
  // A map is always twice as wide as it is high.
  const { height: _, ...byWidth } = options;
  const sized = { ...state, ...sizeFor(options.map && options.width ? byWidth : options, state), mapDensity: 1 };
  const { width, height, pixelRatio } = sized;
  const box = { width: width / pixelRatio, height: height / pixelRatio, pixelRatio: 1 };
  // The tolerance allows for both heights having been rounded to whole pixels.
  const hasScreensShape = Math.abs(box.height - state.height / state.pixelRatio) <= 1 + 1 / pixelRatio;
  if (!hasScreensShape) keepAllInView(state, sized, instant);
  const drawn = Promise.resolve(queues.get(parts.features)).then(() => drawStill(sized, instant, parts));
  queues.set(parts.features, drawn.then(ignore, ignore));
  const { canvas: picture, settings, data } = await drawn;

  const labels =
    options.labels === false || options.map
      ? []
      : ((hasScreensShape ? onScreen : undefined) ??
        (await labelsFor(parts.features, settings, viewportOf(settings, instant.rig.camera, box), data)));
  const canvas = labels.length > 0 ? withInscriptions(picture, labels, pixelRatio) : picture;
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, options.type, options.quality));
  if (!blob) throw new Error('<flat-planet> could not encode its picture.');
  return blob;
}
