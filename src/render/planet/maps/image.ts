import {
  ClampToEdgeWrapping,
  NoColorSpace,
  RedFormat,
  RGFormat,
  SRGBColorSpace,
  Texture,
  type Renderer,
} from 'three/webgpu';
import { disposedWith, onAbort } from '../../../core/abort.ts';
import { ProblemError } from '../../../core/problems.ts';
import { upload } from '../../../gpu/checks.ts';
import { sampleOnGlobe, type MapTexture } from '../../../gpu/sampling.ts';
import { keyOfAddress, type Address } from '../../../io/address.ts';
import { withTimeout } from '../../../io/code.ts';
import { withoutColorProfile } from '../../../io/images/color-profile.ts';
import type { ImageFile, MapFile } from '../../../io/images/download.ts';
import { formatError } from '../../../io/images/formats.ts';
import { Shared } from '../../../io/shared.ts';
import type { MapUse } from '../../../spec/kinds.ts';

/** The factor that fits an image to the `width` that the screen can show and the `maxSide` that the GPU can hold. */
export const shrinkage = (image: { width: number; height: number }, width: number, maxSide: number): number =>
  Math.min(width / image.width, maxSide / Math.max(image.width, image.height));

/** Paints an SVG at the wanted width. `createImageBitmap` cannot scale an SVG that has no size of its own. */
function paintVector(image: HTMLImageElement, width: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, Math.ceil((width * image.naturalHeight) / image.naturalWidth));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  try {
    context.getImageData(0, 0, 1, 1);
  } catch {
    throw new ProblemError(
      'unsupported-image',
      'this browser lets no script read an SVG with a <foreignObject>. Remove that, or save it as PNG.',
      { values: { format: 'SVG' } },
    );
  }
  return canvas;
}

/**
 * The largest 16-bit PNG to decode in full depth. Decoding is one task, and a larger file would block the page for
 * seconds.
 */
const MOST_DEEP_PIXELS = 8192 * 4096;

/** True for a 16-bit PNG whose depth should be kept. The 25th byte of a PNG is its bit depth. */
const isDeepPng = ({ signature, width, height }: ImageFile, { depth }: ImageRequest): boolean =>
  depth === 'kept' && signature.startsWith('\x89PNG') && signature[24] === '\x10' && width * height <= MOST_DEEP_PIXELS;

async function toBitmap(file: ImageFile, request: ImageRequest, width: number): Promise<ImageBitmap> {
  const { use, maxSide } = request;
  if (isDeepPng(file, request))
    return createImageBitmap(
      await (await withTimeout(import('./deep-heights.ts'))).deepHeightsOf(file.content as Blob, width),
      {
        colorSpaceConversion: 'none',
      },
    );
  let content: ImageBitmapSource = file.content instanceof Blob ? file.content : paintVector(file.content, width);
  if (use === 'data' && content instanceof Blob) content = await withoutColorProfile(content);
  const options = {
    premultiplyAlpha: 'none',
    colorSpaceConversion: use === 'data' ? 'none' : 'default',
    resizeQuality: 'high',
  } as const;
  // Only the width is given, so that a photo that is rotated by its EXIF data keeps its aspect ratio.
  const bitmap = await createImageBitmap(content, { ...options, ...(width !== file.width && { resizeWidth: width }) });
  // The height follows from the width, and may exceed the GPU's limit.
  if (Math.max(bitmap.width, bitmap.height) <= maxSide) return bitmap;
  const fitted = { resizeWidth: Math.min(bitmap.width, maxSide), resizeHeight: Math.min(bitmap.height, maxSide) };
  return createImageBitmap(bitmap, { ...options, ...fitted }).finally(() => bitmap.close());
}

async function decode(file: ImageFile, request: ImageRequest, width: number, life: AbortSignal): Promise<MapTexture> {
  const bitmap = await toBitmap(file, request, width).catch((cause: unknown) => {
    if (!(cause instanceof DOMException)) throw cause;
    throw (
      formatError(file.signature) ??
      new ProblemError('damaged-file', 'the image is damaged or cut off, or too large for this device.')
    );
  });

  const texture = sampleOnGlobe(disposedWith(life, new Texture(bitmap)), bitmap.width / bitmap.height);
  onAbort(life, () => bitmap.close());
  texture.colorSpace = request.use === 'data' ? NoColorSpace : SRGBColorSpace;
  const isDeep = request.depth === 'split' || isDeepPng(file, request);
  if (request.isRed) texture.format = isDeep ? RGFormat : RedFormat;
  // A ring strip is sampled along a line, for which anisotropic filtering picks far too fine a mip level.
  if (request.isStrip)
    Object.assign(texture, { wrapS: ClampToEdgeWrapping, wrapT: ClampToEdgeWrapping, anisotropy: 1 });
  texture.needsUpdate = true;
  return texture;
}

const textures = new Shared<Promise<MapTexture>>();

export interface ImageRequest extends Address {
  use: MapUse;
  isStrip?: boolean;
  isRed?: boolean;
  /**
   * For height maps. `kept` preserves a PNG's 16 bits, and `split` means that red and green already hold the two bytes.
   */
  depth?: 'kept' | 'split' | undefined;
  width: number;
  maxSide: number;
}

/** Returns a texture no larger than the screen can show. Planets that want the same file at the same size share it. */
export function textureOf(file: MapFile, request: ImageRequest, until: AbortSignal): Promise<MapTexture> {
  if ('video' in file) throw new ProblemError('not-an-image', 'it is a video, and only texture takes one.');
  // A vertical ring strip's length is its height.
  const wanted = request.isStrip ? request.width * Math.min(file.width / file.height, 1) : request.width;
  const factor = Math.min(shrinkage(file, wanted, request.maxSide), file.content instanceof Blob ? 1 : Infinity);
  const width = Math.max(Math.round(file.width * factor), 1);
  const key = `${request.use} ${request.isStrip} ${request.isRed} ${request.depth} ${width} ${keyOfAddress(request)}`;
  return textures.use(key, until, (life) => decode(file, request, width, life));
}

export async function openImage(
  renderer: Renderer,
  file: MapFile,
  request: ImageRequest,
  until: AbortSignal,
): Promise<MapTexture> {
  const texture = await textureOf(file, request, until);
  until.throwIfAborted();
  await upload(renderer, texture);
  return texture;
}
