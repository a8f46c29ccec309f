import { MAX_CANVAS_SIDE, type PlanetHost, type PlanetState } from '../model/contract.ts';
import type { Motion } from '../model/motion.ts';
import { loadRenderer } from './renderer.ts';

export interface BlobOptions {
  /** A MIME type that the browser can write; PNG by default. */
  type?: string;
  /** For lossy types, from 0 to 1. */
  quality?: number;
  /** In pixels. One side alone keeps the element's shape, and neither gives its size on screen. */
  width?: number;
  height?: number;
}

/** The size of a picture of an element that is not laid out. */
const UNSIZED = 300;

function sizeFor(options: BlobOptions, state: PlanetState): { width: number; height: number } {
  const [shownWidth, shownHeight] = state.width && state.height ? [state.width, state.height] : [UNSIZED, UNSIZED];
  const width = Math.round(options.width ?? ((options.height ?? shownHeight) * shownWidth) / shownHeight);
  const height = Math.round(options.height ?? (width * shownHeight) / shownWidth);
  if (![width, height].every((side) => side >= 1 && side <= MAX_CANVAS_SIDE)) {
    throw new RangeError(
      `<flat-planet> cannot draw ${width}×${height} px: each side must be from 1 to ${MAX_CANVAS_SIDE}.`,
    );
  }
  return { width, height };
}

const ignore = (): void => {};

/** Draws this moment with a renderer of its own, which fetches and bakes its maps for the size that is asked. */
export async function snapshot(state: PlanetState, motion: Motion, options: BlobOptions): Promise<Blob> {
  const size = sizeFor(options, state);
  const canvas = document.createElement('canvas');
  const host: PlanetHost = {
    isSnapshot: true,
    motion: motion.clone(),
    stats: { frames: 0, surfaceFrames: 0 },
    takeCanvas: () => canvas,
    ticked: ignore,
    loaded: ignore,
    progressed: ignore,
    failed: ignore,
  };
  const Renderer = await loadRenderer();
  const renderer = new Renderer(host, { ...state, ...size, presence: 'far', reducesMotion: true, hasPoster: true });
  try {
    await renderer.whenRendered();
  } finally {
    renderer.dispose();
  }
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, options.type, options.quality));
  if (!blob) throw new Error('<flat-planet> could not encode its picture.');
  return blob;
}
