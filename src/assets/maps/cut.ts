import sharp from 'sharp';
import { ASSET_WIDTHS, SMALLEST_ASSET, assetFile, type AssetName } from '../../spec/assets.ts';
import { deepHeights, isDeep } from './deep-heights.ts';
import { MAPS } from './paint.ts';

/** The Earth's first picture waits for the smallest size of these maps, and they look the same at a lower quality. */
const FIRST_QUALITY: Partial<Record<AssetName, number>> = { 'earth-clouds': 50, 'earth-water': 25 };

/** Height maps and rings are lossless, since compression errors would show as false slopes and false gaps. */
function encodingOf(name: AssetName, width: number) {
  if (/height|ring/.test(name)) return { lossless: true };
  const usual = { quality: /color|night/.test(name) ? 84 : 74, smartSubsample: true };
  return width === SMALLEST_ASSET ? { ...usual, quality: FIRST_QUALITY[name] ?? usual.quality, effort: 6 } : usual;
}

/** Writes each of the package's maps as WebP files of several widths. */
export async function write(folder: string): Promise<void> {
  for (const [name, largest] of Object.entries(ASSET_WIDTHS) as [AssetName, number][]) {
    if (isDeep(name)) {
      for (let width = SMALLEST_ASSET; width <= largest; width *= 2)
        await (await deepHeights(name, width)).toFile(`${folder}/${assetFile(name, width)}`);
      continue;
    }
    const { data, info } = await (await MAPS[name]()).raw().toBuffer({ resolveWithObject: true });
    const raw = { width: info.width, height: info.height, channels: info.channels };
    for (let step = SMALLEST_ASSET; step < 2 * largest; step *= 2) {
      const width = Math.min(step, largest);
      await sharp(data, { raw })
        .resize(width, raw.height === 1 ? 1 : width / 2, { fit: 'fill' })
        .webp(encodingOf(name, width))
        .toFile(`${folder}/${assetFile(name, width)}`);
    }
  }
}
