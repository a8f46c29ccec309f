import sharp from 'sharp';

/** In the source's steps, of half a metre on the Moon and a metre on Mars. Finer ones are noise, and would double the files. */
const ROUNDING = { 'moon-height': 32, 'mars-height': 16 };

export const isDeep = (name) => name in ROUNDING;

/** A 16-bit height map at a width, with its high byte in red and its low one in green, since browsers decode only 8 bits. */
export async function deepHeights(name, width) {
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
