import sharp, { type Sharp } from 'sharp';

/** Heights are rounded to this many source units: half metres on the Moon, metres on Mars. Finer detail is noise that would double the files. */
const ROUNDING = { 'moon-height': 32, 'mars-height': 16 };

export const isDeep = (name: string): name is keyof typeof ROUNDING => name in ROUNDING;

/** A 16-bit height map at a width, with its high byte in red and its low one in green, since browsers decode only 8 bits. */
export async function deepHeights(name: keyof typeof ROUNDING, width: number): Promise<Sharp> {
  const bytes = await sharp(`src/assets/maps/${name}.png`)
    .resize(width, width / 2)
    .toColourspace('grey16')
    .raw({ depth: 'ushort' })
    .toBuffer();
  const pixels = new Uint8Array((3 * bytes.length) / 2);
  for (let at = 0; at < bytes.length / 2; at++) {
    const height = ROUNDING[name] * Math.round(bytes.readUInt16LE(2 * at) / ROUNDING[name]);
    pixels.set([height >> 8, height & 255], 3 * at);
  }
  return sharp(pixels, { raw: { width, height: width / 2, channels: 3 } }).webp({ lossless: true });
}
