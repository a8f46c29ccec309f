import type { Texture } from 'three/webgpu';
import { download } from '../../src/io/images/download.ts';
import { textureOf } from '../../src/render/planet/maps/image.ts';

/** One image in the two forms that the lab needs: an address for the elements, and a texture for three. */
export interface LabMap {
  readonly url: string;
  readonly texture: Texture<{ width: number; height: number }>;
  dispose(): void;
}

export async function blobOf(pixels: ImageData): Promise<Blob> {
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
}

/** Goes through the element's own loader, for its limits and its messages. */
export async function openMap(file: Blob, use: 'color' | 'data'): Promise<LabMap> {
  const url = URL.createObjectURL(file);
  const life = new AbortController();
  life.signal.addEventListener('abort', () => URL.revokeObjectURL(url));
  try {
    const request = { url, sendsCookies: false, use, width: 2048, maxSide: 2048 };
    const texture = await textureOf(await download(request, life.signal, () => {}), request, life.signal);
    return { url, texture, dispose: () => life.abort() };
  } catch (cause) {
    life.abort();
    throw cause;
  }
}
