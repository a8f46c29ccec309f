import { SRGBColorSpace, Texture } from 'three/webgpu';
import { disposedWith, onAbort } from '../../../core/abort.ts';
import { PlanetError } from '../../../core/errors.ts';
import { problem, ProblemError } from '../../../core/problems.ts';
import { sampleOnGlobe } from '../../../gpu/sampling.ts';
import { checkSides } from '../../../io/images/limits.ts';
import { SILENCE_SECONDS, silenceError, watchdog } from '../../../io/watchdog.ts';
import type { Source } from '../../../spec/source.ts';
import type { Ground } from '../ground.ts';
import { shrinkage } from '../maps/image.ts';

export interface SourceListener {
  /** Called when a video or an image has a new frame to show. */
  woke(): void;
  failed(error: PlanetError): void;
}

const PRESENTING_MS = 500;
const FOREIGN = 'it holds pixels from another origin. Load them with crossorigin and CORS.';

/** True if the source holds cross-origin pixels, which the GPU may not read. A canvas can be tainted at any time. */
function isForeign(source: Source): boolean {
  try {
    new VideoFrame(source, { timestamp: 0 }).close();
    return false;
  } catch (cause) {
    return cause instanceof DOMException && cause.name === 'SecurityError';
  }
}

// These test for members, because `instanceof` fails for an element from another frame.
const isVideo = (source: Source): source is HTMLVideoElement => 'videoWidth' in source;
const isImage = (source: Source): source is HTMLImageElement => 'naturalWidth' in source;
const isCanvas = (source: Source): boolean => 'getContext' in source;

const widthOf = (source: Source): number =>
  isVideo(source) ? source.videoWidth : isImage(source) ? source.naturalWidth : source.width;
const heightOf = (source: Source): number =>
  isVideo(source) ? source.videoHeight : isImage(source) ? source.naturalHeight : source.height;
const hasPixels = (source: Source): boolean =>
  widthOf(source) > 0 && heightOf(source) > 0 && !(isVideo(source) && source.readyState < source.HAVE_CURRENT_DATA);

function firstFrameOf(video: HTMLVideoElement, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const fail = () =>
      reject(
        new ProblemError(
          'unplayable-video',
          'the video did not load, or is in a format that this browser does not play.',
        ),
      );
    if (video.error) return fail();
    // A video frame can be copied only after it has been presented. A hidden page never reports that, hence the timer.
    video.requestVideoFrameCallback(resolve);
    video.addEventListener('loadeddata', () => setTimeout(resolve, PRESENTING_MS), { signal });
    // A video with <source> children fires its errors on each of them in turn.
    const lastSource = [...video.querySelectorAll('source')].pop();
    for (const target of [video, lastSource]) target?.addEventListener('error', fail, { signal });
    // With preload="none", and on iOS, a video that has not played fetches no frame until `load()` is called.
    const wake = () => video.paused && !hasPixels(video) && video.load();
    if (video.networkState === video.NETWORK_IDLE) wake();
    else video.addEventListener('suspend', () => video.readyState === 0 && wake(), { signal, once: true });
  });
}

async function whenReadable(source: Source, until: AbortSignal): Promise<void> {
  const waiting = new AbortController();
  const { signal } = waiting;
  onAbort(until, () => waiting.abort());
  const silence = new Promise((_, reject) => {
    const why = `it gave no picture for ${SILENCE_SECONDS} s. A video may have to be played, and a lazy image shown.`;
    const expectMore = watchdog(signal, () => reject(silenceError(why)));
    if (isVideo(source)) source.addEventListener('progress', expectMore, { signal });
  });
  const picture = isImage(source)
    ? source.decode().catch(() => Promise.reject(new ProblemError('not-an-image', 'the image did not load.')))
    : isVideo(source) && !hasPixels(source) && firstFrameOf(source, signal);
  await Promise.race([picture, silence]).finally(() => waiting.abort());
}

/** A surface from an image, a video or a canvas. Frames are copied through a canvas, which also scales them down. */
export class LiveGround implements Ground {
  readonly kind = 'picture';
  isStale = true;
  /** Set to false to keep the current frame. */
  isFollowing = true;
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
    if (!this.isFollowing) return;
    this.isStale = true;
    this.#listener.woke();
  };

  refresh(): boolean {
    const source = this.#source;
    if (!this.isStale) return false;
    // A canvas gives no notice when it is painted, so it is read for every frame.
    this.isStale = isCanvas(source);
    if (isVideo(source)) {
      source.cancelVideoFrameCallback(this.#frameRequest);
      this.#frameRequest = source.requestVideoFrameCallback(this.markStale);
    }
    if (!hasPixels(source)) return false;
    if (isForeign(source)) {
      this.isStale = false;
      if (isVideo(source)) source.cancelVideoFrameCallback(this.#frameRequest);
      // Report after this frame, because the page's listener may change anything.
      queueMicrotask(() =>
        this.#listener.failed(
          new PlanetError(
            'map',
            problem('foreign-source', `<flat-planet> stopped following its source: ${FOREIGN}`, {
              attribute: 'source',
            }),
          ),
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
    const width = Math.round(sourceWidth * factor) || 1;
    const height = Math.round(sourceHeight * factor) || 1;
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
): Promise<LiveGround> {
  await whenReadable(source, until);
  until.throwIfAborted();
  checkSides(widthOf(source), heightOf(source));
  if (isForeign(source)) throw new ProblemError('foreign-source', FOREIGN);
  const ground = disposedWith(until, new LiveGround(source, width, maxSide, listener));
  if (isImage(source) || isVideo(source)) {
    for (const type of ['load', 'loadeddata', 'seeked'])
      source.addEventListener(type, ground.markStale, { signal: until });
  }
  ground.refresh();
  return ground;
}
