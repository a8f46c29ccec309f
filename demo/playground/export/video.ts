import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import type { Progress } from './job.ts';
import { framesOf, type LoopOptions } from './loop.ts';

const RATE = 30;
/** Generous, since the first frame is sharper than a starved last one, and that shows as a seam. */
const BITS_PER_PIXEL = 0.25;
const MIN_BITRATE = 1e6;

/** H.264 takes no odd side. */
const even = (pixels: number): number => 2 * Math.round(pixels / 2);

/** An MP4 where the browser encodes H.264, which plays in the most places, and else a WebM. */
export async function makeVideo(options: LoopOptions, progress: Progress): Promise<File> {
  const size = { width: even(options.width), height: even(options.height) };
  const bitrate = Math.max(Math.round(size.width * size.height * RATE * BITS_PER_PIXEL), MIN_BITRATE);
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { ...size, bitrate });
  if (!codec) throw new Error('This browser encodes no video of that size. A GIF needs no encoder.');
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new VideoSampleSource({ codec, bitrate });
  output.addVideoTrack(source, { frameRate: RATE });
  await output.start();
  try {
    let index = 0;
    for await (const canvas of framesOf({ ...options, ...size }, RATE, progress)) {
      const sample = new VideoSample(canvas, { timestamp: index++ / RATE, duration: 1 / RATE });
      await source.add(sample).finally(() => sample.close());
    }
  } catch (cause) {
    await output.cancel();
    throw cause;
  }
  await output.finalize();
  return new File([output.target.buffer as ArrayBuffer], `planet${format.fileExtension}`, { type: format.mimeType });
}
