import { SRGBColorSpace, Texture } from 'three/webgpu';
import type { Source } from '../model/source.ts';
import { checkSides } from './download.ts';
import type { Ground } from './ground.ts';
import { shrinkage } from './image.ts';
import { sampleOnGlobe } from './sampling.ts';
import { disposedWith } from './shared.ts';

// By members and not by class, which would miss an element from another frame.
const isVideo = (source: Source): source is HTMLVideoElement => 'videoWidth' in source;
const isImage = (source: Source): source is HTMLImageElement => 'naturalWidth' in source;
const isCanvas = (source: Source): boolean => 'getContext' in source;

const widthOf = (source: Source): number =>
  isVideo(source) ? source.videoWidth : isImage(source) ? source.naturalWidth : source.width;
const heightOf = (source: Source): number =>
  isVideo(source) ? source.videoHeight : isImage(source) ? source.naturalHeight : source.height;
const hasPixels = (source: Source): boolean =>
  widthOf(source) > 0 && heightOf(source) > 0 && !(isVideo(source) && source.readyState < source.HAVE_CURRENT_DATA);

async function whenReadable(source: Source, signal: AbortSignal): Promise<void> {
  if (isImage(source)) await source.decode().catch(() => Promise.reject(new Error('the image did not load.')));
  if (!isVideo(source) || hasPixels(source)) return;
  await new Promise((resolve, reject) => {
    const fail = () => reject(new Error('the video did not load.'));
    if (source.error) fail();
    source.addEventListener('loadeddata', resolve, { signal });
    source.addEventListener('error', fail, { signal });
  });
}

/** A picture that the page owns. It goes through a canvas of our own, which shrinks it and makes all kinds alike. */
class LiveGround implements Ground {
  readonly kind = 'picture';
  isStale = true;
  color = new Texture(new OffscreenCanvas(1, 1));
  readonly #source: Source;
  readonly #width: number;
  readonly #maxSide: number;
  readonly #wake: () => void;
  #frameRequest = 0;

  constructor(source: Source, width: number, maxSide: number, wake: () => void) {
    this.#source = source;
    this.#width = width;
    this.#maxSide = maxSide;
    this.#wake = wake;
  }

  readonly markStale = (): void => {
    this.isStale = true;
    this.#wake();
  };

  refresh(): boolean {
    const source = this.#source;
    if (!this.isStale) return false;
    // A canvas does not tell when it is painted, so it is read for every frame.
    this.isStale = isCanvas(source);
    if (isVideo(source)) {
      source.cancelVideoFrameCallback(this.#frameRequest);
      this.#frameRequest = source.requestVideoFrameCallback(this.markStale);
    }
    if (!hasPixels(source)) return false;
    const context = this.#fit(widthOf(source), heightOf(source));
    context.globalCompositeOperation = 'copy';
    context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
    this.color.needsUpdate = true;
    return true;
  }

  #fit(sourceWidth: number, sourceHeight: number): OffscreenCanvasRenderingContext2D {
    const factor = Math.min(shrinkage({ width: sourceWidth, height: sourceHeight }, this.#width, this.#maxSide), 1);
    const width = Math.ceil(sourceWidth * factor);
    const height = Math.ceil(sourceHeight * factor);
    const { image } = this.color;
    if (image.width !== width || image.height !== height || this.color.version === 0) {
      this.color.dispose();
      this.color = sampleOnGlobe(new Texture(new OffscreenCanvas(width, height)), width / height);
      this.color.colorSpace = SRGBColorSpace;
    }
    const context = this.color.image.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    return context;
  }

  dispose(): void {
    this.color.dispose();
    if (isVideo(this.#source)) this.#source.cancelVideoFrameCallback(this.#frameRequest);
  }
}

/** `wake` is called when a video or an image has something new to show. */
export async function openSource(
  source: Source,
  width: number,
  maxSide: number,
  wake: () => void,
  until: AbortSignal,
): Promise<Ground> {
  await whenReadable(source, until);
  checkSides(widthOf(source), heightOf(source));
  const ground = disposedWith(until, new LiveGround(source, width, maxSide, wake));
  if (isImage(source) || isVideo(source)) {
    for (const type of ['load', 'loadeddata', 'seeked'])
      source.addEventListener(type, ground.markStale, { signal: until });
  }
  until.throwIfAborted();
  ground.refresh();
  try {
    ground.color.image.getContext('2d')?.getImageData(0, 0, 1, 1);
  } catch {
    throw new Error('it holds pixels from another origin. Load them with crossorigin and CORS.');
  }
  return ground;
}
