import type { PlanetHost, PlanetState } from '../model/contract.ts';
import { loadAstronomy } from '../model/dated.ts';
import type { Design } from '../model/design.ts';
import type { DataLayer } from '../model/features.ts';
import type { Motion } from '../model/motion.ts';
import { complete } from '../model/settings.ts';
import type { Box } from '../model/view.ts';
import { loadRenderer } from './renderer.ts';

export type LayerLoader = (
  design: Design,
  motion: Motion,
  box: Box,
  until: AbortSignal,
) => Promise<DataLayer | undefined>;

const ignore = (): void => {};

/** Gives a design the values of its `date`, if the astronomy had not arrived when it was made. */
async function withSky(design: Design, motion: Motion): Promise<Design> {
  if (!design.awaitsSky) return design;
  await loadAstronomy();
  const { sun, latitude, longitude } = complete(design.given);
  const values = { ...design.values, sun, latitude, longitude };
  motion.followSky(values);
  return { ...design, values, awaitsSky: false };
}

/** Draws with a renderer of its own, which fetches and bakes its maps for the size that is asked. */
export async function drawStill(
  state: PlanetState,
  motion: Motion,
  loadLayer: LayerLoader,
): Promise<HTMLCanvasElement> {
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
  const [Renderer, dated] = await Promise.all([loadRenderer(), withSky(state.design, motion)]);
  const design = { ...dated, layer: await loadLayer(dated, motion, state, drawing.signal) };
  const renderer = new Renderer(host, { ...state, design, presence: 'far', reducesMotion: true, hasPoster: true });
  try {
    do await renderer.whenRendered();
    while (!(await renderer.confirmDrawn()));
  } finally {
    renderer.dispose();
    drawing.abort();
  }
  return canvas;
}
