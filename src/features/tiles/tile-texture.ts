import { ClampToEdgeWrapping, SRGBColorSpace, Texture, type Renderer } from 'three/webgpu';
import { ProblemError } from '../../core/problems.ts';
import { sampleOnGlobe } from '../../gpu/sampling.ts';
import type { TileImage } from '../../io/tiles/tile-cache.ts';

export interface TileTexture extends TileImage {
  readonly texture: Texture;
}

const LARGEST_SIDE = 1024;

/** The GPU memory of a square tile, including its mip levels. */
export const bytesOfTile = (side: number): number => (16 / 3) * side * side;

export async function tileTexture(blob: Blob, renderer: Renderer): Promise<TileTexture> {
  const bitmap = await createImageBitmap(blob, { premultiplyAlpha: 'none' }).catch(() =>
    Promise.reject(
      new ProblemError(
        'not-an-image',
        `the server sent ${blob.type.includes('html') ? 'an HTML page' : 'a file'} that is no image. It takes PNG, JPEG, WebP or AVIF.`,
      ),
    ),
  );
  const side = Math.max(bitmap.width, bitmap.height);
  try {
    if (side > LARGEST_SIDE)
      throw new ProblemError('too-large', `a tile is ${side} px wide, over the limit of ${LARGEST_SIDE}.`, {
        values: { width: bitmap.width, height: bitmap.height },
      });
    const texture = Object.assign(sampleOnGlobe(new Texture(bitmap), 2), {
      wrapS: ClampToEdgeWrapping,
      colorSpace: SRGBColorSpace,
      needsUpdate: true,
    });
    renderer.initTexture(texture);
    return { texture, side, bytes: bytesOfTile(side), dispose: () => texture.dispose() };
  } finally {
    bitmap.close();
  }
}
