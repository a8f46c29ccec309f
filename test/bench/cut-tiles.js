import { mkdirSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';

const SIDE = 256;
const LAST_WHOLE = 3;
const downAt = (latitude) => 0.5 - Math.asinh(Math.tan((latitude * Math.PI) / 180)) / (2 * Math.PI);

/** The whole Earth to level 3. Around `town`, levels to 14 are filled with one of those tiles, which costs as much as any. */
export async function cutTiles(map, folder, town) {
  const width = SIDE * 2 ** LAST_WHOLE;
  const rows = await sharp(map).resize(width, width, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  const mercator = Buffer.concat(
    Array.from({ length: width }, (_, y) => {
      const latitude = Math.atan(Math.sinh(Math.PI * (1 - (2 * y + 1) / width)));
      const row = Math.floor((0.5 - latitude / Math.PI) * width);
      return rows.subarray(3 * width * row, 3 * width * (row + 1));
    }),
  );
  const cut = (z, x, y) =>
    sharp(mercator, { raw: { width, height: width, channels: 3 } })
      .extract({ left: (x * width) >> z, top: (y * width) >> z, width: width >> z, height: width >> z })
      .resize(SIDE)
      .jpeg()
      .toBuffer();
  mkdirSync(folder);
  const filler = await cut(3, 4, 2);
  for (let z = 0; z <= 14; z++) {
    const count = Math.min(2 ** z, 9);
    const [left, top] = [town.longitude / 360 + 0.5, downAt(town.latitude)].map((at) =>
      z > LAST_WHOLE ? Math.floor(at * 2 ** z) - 4 : 0,
    );
    for (let x = left; x < left + count; x++)
      for (let y = top; y < top + count; y++)
        writeFileSync(`${folder}/${z}-${x}-${y}.jpg`, z > LAST_WHOLE ? filler : await cut(z, x, y));
  }
}
