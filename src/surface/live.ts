import { SRGBColorSpace, Texture } from 'three/webgpu';
import { PlanetError } from '../model/failure.ts';
import type { Source } from '../model/source.ts';
import { checkSides } from './download.ts';
import type { Ground } from './ground.ts';
import { shrinkage } from './image.ts';
import { sampleOnGlobe } from './sampling.ts';
import { disposedWith } from './shared.ts';

export interface SourceListener {
  /** A video or an image has something new to show. */
  woke(): void;
  failed(error: PlanetError): void;
}

const FOREIGN = 'it holds pixels from another origin. Load them with crossorigin and CORS.';

/** The GPU may not read such pixels, and a canvas can come to hold them at any time. */
function isForeign(source: Source): boolean {
  try {
    new VideoFrame(source, { timestamp: 0 }).close();
    return false;
  } catch (cause) {
    return cause instanceof DOMException && cause.name === 'SecurityError';
  }
}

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
    // With <source> children the error comes from each of them in turn.
    const lastSource = [...source.querySelectorAll('source')].at(-1);
    for (const target of [source, lastSource]) target?.addEventListener('error', fail, { signal });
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
  readonly #listener: SourceListener;
  #frameRequest = 0;

  constructor(source: Source, width: number, maxSide: number, listener: SourceListener) {
    this.#source = source;
    this.#width = width;
    this.#maxSide = maxSide;
    this.#listener = listener;
  }

  readonly markStale = (): void => {
    this.isStale = true;
    this.#listener.woke();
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
    if (isForeign(source)) {
      this.isStale = false;
      if (isVideo(source)) source.cancelVideoFrameCallback(this.#frameRequest);
      // After this frame, because the page's listener may change anything.
      queueMicrotask(() =>
        this.#listener.failed(
          new PlanetError('map', `<flat-planet> stopped following its source: ${FOREIGN}`, 'source'),
        ),
      );
      return false;
    }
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

export async function openSource(
  source: Source,
  width: number,
  maxSide: number,
  listener: SourceListener,
  until: AbortSignal,
): Promise<Ground> {
  await whenReadable(source, until);
  until.throwIfAborted();
  checkSides(widthOf(source), heightOf(source));
  if (isForeign(source)) throw new Error(FOREIGN);
  const ground = disposedWith(until, new LiveGround(source, width, maxSide, listener));
  if (isImage(source) || isVideo(source)) {
    for (const type of ['load', 'loadeddata', 'seeked'])
      source.addEventListener(type, ground.markStale, { signal: until });
  }
  ground.refresh();
  return ground;
}
