import { MAX_CANVAS_SIDE, type PlanetState } from '../model/contract.ts';
import type { Design } from '../model/design.ts';
import type { Motion } from '../model/motion.ts';
import type { Box } from '../model/view.ts';
import type { LayerLoader } from './still.ts';

export interface BlobOptions {
  /** `image/png` by default. A type that the browser cannot write gives a PNG too, and the blob's `type` says so. */
  type?: string;
  /** For lossy types, from 0 to 1. */
  quality?: number;
  /** In pixels. One side alone keeps the element's shape, and neither gives its size on screen. */
  width?: number;
  height?: number;
}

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

/** A canvas or a video will have moved on by the time that it is drawn. */
async function withStillSource(design: Design): Promise<Design> {
  const { source } = design;
  if (!source || !('getContext' in source || 'videoWidth' in source)) return design;
  return { ...design, source: await createImageBitmap(source).catch(() => source) };
}

/** Takes an element's pictures one after another, so that fifty calls do not hold fifty worlds on the GPU. */
export class Snapshots {
  #last: Promise<unknown> = Promise.resolve();

  /** The picture is of this very moment, whatever changes while it waits its turn. */
  async take(state: PlanetState, motion: Motion, options: BlobOptions, loadLayer: LayerLoader): Promise<Blob> {
    const size = sizeFor(options, state);
    const { type, quality } = options;
    const moment = motion.clone();
    const drawn = Promise.all([withStillSource(state.design), import('./still.ts'), this.#last]).then(
      ([design, { drawStill }]) => drawStill({ ...state, ...size, design, mapDensity: 1 }, moment, loadLayer),
    );
    this.#last = drawn.then(ignore, ignore);
    const canvas = await drawn;
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, quality));
    if (!blob) throw new Error('<flat-planet> could not encode its picture.');
    return blob;
  }
}
