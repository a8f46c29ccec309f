import { DataTexture, NoColorSpace, RedFormat, RGBAFormat, SRGBColorSpace, type Renderer } from 'three/webgpu';
import { memoize } from '../../../core/memoize.ts';
import { upload } from '../../../gpu/checks.ts';
import { sampleOnGlobe } from '../../../gpu/sampling.ts';
import { nativeApiOf } from '../../../gpu/three-internals/native-api.ts';
import type { ImageRequest } from './image.ts';

const preparedOn = memoize(() => new Set<string>());

/**
 * On WebGPU, three compiles a shader for the mipmaps of each format when it first meets that format. Uploading a blank
 * map has that done while the real one downloads.
 */
export function prepareMipmaps(renderer: Renderer, { use, isRed }: ImageRequest): void {
  const format = `${use} ${isRed}`;
  if (!nativeApiOf(renderer).device || preparedOn(renderer).has(format)) return;
  preparedOn(renderer).add(format);
  const blank = Object.assign(sampleOnGlobe(new DataTexture(new Uint8Array(8), 2, 1), 2), {
    format: isRed ? RedFormat : RGBAFormat,
    colorSpace: use === 'data' ? NoColorSpace : SRGBColorSpace,
    generateMipmaps: true,
    needsUpdate: true,
  });
  void Promise.allSettled([upload(renderer, blank)]).then(() => blank.dispose());
}
