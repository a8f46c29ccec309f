import type { Renderer } from 'three/webgpu';
import { plainPalette, urlOf, type Design } from '../model/design.ts';
import { clamp, powerOfTwoAbove } from '../model/math.ts';
import { attributeOf, type MAP_NAMES } from '../model/parameters.ts';
import { bakeClouds, bakeRock, cloudRecipe, rockRecipe, bakeTerrain } from './bakes.ts';
import { addressOf, download, type MapFile } from './download.ts';
import { openGas } from './gas.ts';
import { maxSideOn, upload } from './gpu.ts';
import type { Ground } from './ground.ts';
import { textureOf, type ImageRequest, type ImageUse } from './image.ts';
import { openSource, type SourceListener } from './live.ts';
import type { MapTexture } from './sampling.ts';
import { onePer } from './shared.ts';
import type { Wish } from './slot.ts';
import { plainStrip, ringStrip } from './strips.ts';
import { openVideo } from './video.ts';

/** Turns a planet's values and its size on screen into the maps that it needs. */

export interface Needs extends Design {
  readonly renderer: Renderer;
  /** The disc's radius in device pixels. */
  readonly radius: number;
}

type MapName = (typeof MAP_NAMES)[number];

const MAX_AUTO_BAKE = 4096;

/** Sizes come in powers of two, so that planets of similar size share maps and a resize seldom needs new ones. */
const sizeStep = (texels: number): number => clamp(powerOfTwoAbove(texels), 256, 8192);

const aroundEquator = ({ radius, values }: Needs): number => (2 * Math.PI * radius) / values.textureScale;

/** Generated maps cost time as well as memory, so they may fall a little short of the screen. */
const bakeWidth = ({ values }: Needs, texels: number): number =>
  values.surfaceResolution === 'auto' ? Math.min(sizeStep(0.8 * texels), MAX_AUTO_BAKE) : values.surfaceResolution;

function then<From, To>(
  wish: Wish<From> | null,
  next: (value: From, until: AbortSignal) => To | Promise<To>,
): Wish<To> | null {
  return wish && { ...wish, load: async (until, onProgress) => next(await wish.load(until, onProgress), until) };
}

type Open<T> = (file: MapFile, request: ImageRequest, until: AbortSignal) => Promise<T>;

function fileWish<T>(needs: Needs, name: MapName, use: ImageUse, texels: number, open: Open<T>): Wish<T> | null {
  const file = needs.files[name];
  if (!file) return null;
  const size = sizeStep(texels);
  return {
    identity: `${needs.values.crossOrigin} ${urlOf(file) ?? file.text}`,
    size,
    attribute: attributeOf(name),
    file,
    async load(until, onProgress) {
      const request = { ...addressOf(file, needs.values), use, width: size, maxSide: maxSideOn(needs.renderer) };
      return open(await download(request, until, onProgress), request, until);
    },
  };
}

const openImageOn =
  (renderer: Renderer): Open<MapTexture> =>
  async (file, request, until) => {
    const texture = await textureOf(file, request, until);
    until.throwIfAborted();
    await upload(renderer, texture);
    return texture;
  };

export const imageWish = (needs: Needs, name: MapName, use: ImageUse, texels = aroundEquator(needs)) =>
  fileWish(needs, name, use, texels, openImageOn(needs.renderer));

let sourcesSeen = 0;
const sourceNumber = onePer(() => ++sourcesSeen);

/** The author's own picture, if there is one. */
export function pictureWish(needs: Needs, listener: SourceListener): Wish<Ground> | null {
  const { source, renderer } = needs;
  if (!source) {
    return fileWish<Ground>(needs, 'texture', 'color', aroundEquator(needs), async (file, request, until) =>
      'video' in file
        ? openVideo(file.video, request, listener, until)
        : { kind: 'picture', color: await openImageOn(renderer)(file, request, until) },
    );
  }
  const size = sizeStep(aroundEquator(needs));
  return {
    identity: `source ${sourceNumber(source)}`,
    size,
    attribute: 'source',
    load: (until) => openSource(source, size, maxSideOn(renderer), listener, until),
  };
}

export function generatedWish(needs: Needs, onRefused: (cause: unknown) => void): Wish<Ground> {
  const { renderer, values } = needs;
  const plain = plainPalette(needs);
  if (plain)
    return {
      identity: plain.join(),
      size: 0,
      load: async (until) => ({ kind: 'plain', color: plainStrip(plain, until) }),
    };
  // Gas follows its values and size by itself, frame by frame.
  if (values.surface === 'gas')
    return { identity: 'gas', size: 0, load: (until) => openGas(renderer, needs, onRefused, until) };
  const size = bakeWidth(needs, aroundEquator(needs));
  return { identity: rockRecipe(values), size, load: (until) => bakeRock(renderer, values, size, until) };
}

export const heightWish = (needs: Needs): Wish<MapTexture> | null =>
  then(imageWish(needs, 'heightMap', 'data'), (heights, until) => bakeTerrain(needs.renderer, heights, until));

export function generatedCloudWish(needs: Needs): Wish<MapTexture> | null {
  const { renderer, values, radius } = needs;
  if (values.clouds === 0) return null;
  const size = bakeWidth(needs, 2 * Math.PI * radius);
  return { identity: cloudRecipe(values), size, load: (until) => bakeClouds(renderer, values, size, until) };
}

export function ringWish(needs: Needs): Wish<MapTexture> | null {
  const { rings } = needs.values;
  return rings && imageWish(needs, 'ringTexture', 'strip', 2 * needs.radius * (rings[1] - rings[0]));
}

export const generatedRingWish = ({ values: { rings, seed } }: Needs): Wish<MapTexture> | null =>
  rings && { identity: `rings ${seed}`, size: 0, load: async (until) => ringStrip(seed, until) };

export const polarWish = (needs: Needs): Wish<MapTexture> | null =>
  needs.values.polarSize > 0 ? imageWish(needs, 'polarTexture', 'color', 2.5 * needs.radius) : null;
