import { ClampToEdgeWrapping, NoColorSpace, SRGBColorSpace, Texture } from 'three/webgpu';
import { download, type Address, type ImageFile } from './download.ts';
import { sampleOnGlobe, type MapTexture } from './sampling.ts';
import { disposedWith, onAbort, Shared } from './shared.ts';

/** A `color` map looks as it does in `<img>`; `data` is read as stored, whatever its profile; a `strip` ends at its sides. */
export type ImageUse = 'color' | 'data' | 'strip';

/** The factor that fits an image to the `width` that the screen can show and the `maxSide` that the GPU can hold. */
export const shrinkage = (image: { width: number; height: number }, width: number, maxSide: number): number =>
  Math.min(width / image.width, maxSide / Math.max(image.width, image.height));

/** An SVG is painted at the size that is wanted: one with no size of its own gives `createImageBitmap` nothing to scale. */
function paintVector(image: HTMLImageElement, width: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, Math.ceil((width * image.naturalHeight) / image.naturalWidth));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

async function decode(file: ImageFile, use: ImageUse, width: number, life: AbortSignal): Promise<MapTexture> {
  const content = file.content instanceof Blob ? file.content : paintVector(file.content, width);
  const bitmap = await createImageBitmap(content, {
    premultiplyAlpha: 'none',
    colorSpaceConversion: use === 'data' ? 'none' : 'default',
    // Only the width is given, so that a photo which its metadata turns upright keeps its shape.
    ...(width !== file.width && { resizeWidth: width, resizeQuality: 'high' }),
  }).catch(() =>
    Promise.reject(new Error('the image is damaged or cut off, or in a format that this browser does not read.')),
  );

  const texture = sampleOnGlobe(disposedWith(life, new Texture(bitmap)), bitmap.width / bitmap.height);
  onAbort(life, () => bitmap.close());
  texture.colorSpace = use === 'data' ? NoColorSpace : SRGBColorSpace;
  // A strip's footprint has no width, for which anisotropic filtering picks far too fine a mip level.
  if (use === 'strip') Object.assign(texture, { wrapS: ClampToEdgeWrapping, anisotropy: 1 });
  texture.needsUpdate = true;
  return texture;
}

const textures = new Shared<Promise<MapTexture>>();

export interface ImageRequest extends Address {
  use: ImageUse;
  width: number;
  maxSide: number;
}

/** A texture no larger than the screen can show, shared by all who want the same file at the same size. */
export async function loadImage(
  request: ImageRequest,
  until: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<MapTexture> {
  const file = await download(request, until, onProgress);
  const factor = Math.min(shrinkage(file, request.width, request.maxSide), file.content instanceof Blob ? 1 : Infinity);
  const width = Math.max(Math.round(file.width * factor), 1);
  const key = `${request.use} ${width} ${request.sendsCookies} ${request.url}`;
  return textures.use(key, until, (life) => decode(file, request.use, width, life));
}
