import { ClampToEdgeWrapping, DataTexture, RedFormat, type Texture } from 'three/webgpu';
import { locateOutlines } from '../../../assets/locate-outlines.ts';
import { disposedWith } from '../../../core/abort.ts';
import { RADIANS_PER_DEGREE, wrapDegrees } from '../../../core/math.ts';
import { unpackLine } from '../../../core/packed-line.ts';
import { slicer } from '../../../core/tasks.ts';
import { CELL_DEGREES, cellName } from '../../../data/regions/cells.ts';
import type { OutlineFile } from '../../../data/regions/outlines.ts';
import type { Viewport } from '../../../geo/viewport.ts';
import { upload } from '../../../gpu/checks.ts';
import { sampleOnGlobe } from '../../../gpu/sampling.ts';
import { prefetchAsset } from '../../../io/open-asset.ts';
import { Resource, type ResourceListener } from '../../../io/resource.ts';
import { Shared } from '../../../io/shared.ts';
import type { Uniforms } from '../../../shaders/uniforms.ts';
import type { FrameState } from '../frame-state.ts';
import { coastWindowOf, COLUMNS, type CoastWindow } from './coast-window.ts';
import { detailError } from './errors.ts';

/** About how far from the coast the sea is drawn as shallow, in radii. */
const SHALLOWS = 0.0011;
/** The texels that are drawn and read back in one task. */
const STRIP_TEXELS = 2 ** 18;

/** Draws the land of one cell, as a byte for each texel, with the southern row first. */
async function drawLand(file: Blob, column: number, row: number, side: number, until: AbortSignal) {
  const pause = slicer(until);
  const { countries, grid } = JSON.parse(await file.text()) as OutlineFile;
  const land = new Uint8Array(side * side);
  if (countries.length === 0) return land;
  const path = new Path2D();
  for (const ring of countries.flatMap(([, , ...polygons]) => polygons.flat())) {
    unpackLine(ring, grid).forEach(([east, north], index) => {
      const [x, y] = [(east + 180) / CELL_DEGREES - column, (north + 90) / CELL_DEGREES - row];
      path[index ? 'lineTo' : 'moveTo'](x * side, y * side);
    });
    await pause();
  }
  const rows = Math.min(STRIP_TEXELS / side, side);
  const canvas = new OffscreenCanvas(side, rows);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  for (let first = 0; first < side; first += rows) {
    context.setTransform(1, 0, 0, 1, 0, -first);
    context.clearRect(0, first, side, rows);
    // All countries are one path, so that their borders leave no seams.
    context.fill(path, 'evenodd');
    const { data } = context.getImageData(0, 0, side, rows);
    for (let at = 0; at < side * rows; at++) land[first * side + at] = data[4 * at + 3] as number;
    await pause();
  }
  return land;
}

const cells = new Shared<Promise<Uint8Array>>();

async function drawWindow(window: CoastWindow, frame: FrameState, until: AbortSignal): Promise<Texture> {
  const { columns, rows, side } = window;
  const bytes = new Uint8Array(columns * rows * side * side);
  const pause = slicer(until);
  const paste = async (_: unknown, index: number) => {
    const [across, up] = [index % columns, Math.floor(index / columns)];
    const [column, row] = [(window.column + across) % COLUMNS, window.row + up];
    const name = `outlines/${cellName(column, row)}.json`;
    const land = await cells.use(`${side} ${name} ${frame.values.assets}`, until, async (life) =>
      drawLand(await prefetchAsset(name, frame, life, locateOutlines), column, row, side, life),
    );
    await pause();
    for (let y = 0; y < side; y++)
      bytes.set(land.subarray(y * side, (y + 1) * side), ((up * side + y) * columns + across) * side);
  };
  await Promise.all(Array.from({ length: columns * rows }, paste));
  until.throwIfAborted();
  const texture = sampleOnGlobe(disposedWith(until, new DataTexture(bytes, columns * side, rows * side, RedFormat)), 2);
  Object.assign(texture, { wrapS: ClampToEdgeWrapping, anisotropy: 4, generateMipmaps: true, needsUpdate: true });
  await upload(frame.renderer, texture);
  return texture;
}

const identityOf = (window: CoastWindow | undefined) => window && JSON.stringify(window);

/** A mask of the Earth's land under the view, drawn from the package's finest outlines. */
export class Coasts {
  /** True while the picture waits for a mask. One that only keeps up with the spin does not count. */
  isPending = false;
  readonly #mask: Resource<{ window: CoastWindow; texture: Texture }>;
  #wanted: string | undefined;

  constructor(listener: ResourceListener) {
    this.#mask = new Resource(listener);
  }

  /** A mask that is being drawn is left to finish. Otherwise a moving camera would never get one. */
  isStale({ viewport }: FrameState): boolean {
    return !this.#mask.pending && identityOf(coastWindowOf(viewport)) !== this.#wanted;
  }

  update(frame: FrameState): void {
    const mask = this.#mask;
    if (this.isStale(frame)) {
      const window = coastWindowOf(frame.viewport);
      this.#wanted = identityOf(window);
      mask.want(
        window && {
          identity: this.#wanted as string,
          load: async (until) => ({ window, texture: await drawWindow(window, frame, until) }),
          describe: detailError,
        },
      );
    }
    this.isPending = mask.pending !== undefined && (!mask.value || frame.values.spin === 0 || frame.values.paused);
  }

  write(uniforms: Uniforms, { longitude }: Viewport): void {
    if (!this.#mask.value) return void uniforms.coastBounds.setScalar(0);
    const { column, row, columns, rows, side } = this.#mask.value.window;
    const cell = CELL_DEGREES * RADIANS_PER_DEGREE;
    const middle = wrapDegrees((column + columns / 2) * CELL_DEGREES - 180 - longitude) * RADIANS_PER_DEGREE;
    uniforms.coasts = this.#mask.value.texture;
    uniforms.coastBounds.set(
      middle - (columns / 2) * cell,
      row * cell - Math.PI / 2,
      1 / columns / cell,
      1 / rows / cell,
    );
    uniforms.coastTexel.set(cell / side, Math.round(Math.log2((SHALLOWS * side) / cell)));
  }

  retry(): void {
    this.#mask.retry();
  }

  dispose(): void {
    this.#mask.want(undefined);
  }
}
