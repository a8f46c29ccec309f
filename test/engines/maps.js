import { crc32, deflateSync } from 'node:zlib';

function chunk(type, content) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)]);
  bytes.writeUInt32BE(content.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A map's pixels, and the same as a PNG that no browser has had a hand in. `paint(u, v)` has v = 1 at the top. */
function paintMap(width, height, paint) {
  const data = new Uint8ClampedArray(4 * width * height);
  const rows = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      data.set([...paint((x + 0.5) / width, 1 - (y + 0.5) / height), 255], 4 * (y * width + x));
    rows.push(Buffer.of(0), Buffer.from(data.buffer, 4 * y * width, 4 * width));
  }
  const header = Buffer.of(0, 0, width >> 8, width, 0, 0, height >> 8, height, 8, 6, 0, 0, 0);
  const png = Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.of()),
  ]);
  return { width, height, data, png };
}

const wave = (turns) => Math.sin(2 * Math.PI * turns);

export const MAPS = {
  white: paintMap(8, 4, () => [255, 255, 255]),
  /** It has no symmetry that could hide a flip or a shift. */
  landmarks: paintMap(512, 256, (u, v) => [
    128 + 100 * wave(u) + 20 * wave(5 * v),
    128 + 100 * wave(v + 0.1) + 20 * wave(4 * u),
    128 + 90 * wave(3 * u + 2 * v),
  ]),
  bumps: paintMap(512, 256, (u, v) => [128 + 60 * wave(6 * u), 128 + 60 * wave(4.5 * v), 225]),
  /** Close enough together to show how far relief shifts the ground. */
  stripes: paintMap(512, 256, (u, v) => [
    128 + 110 * wave(12 * u),
    128 + 110 * wave(6 * v),
    128 + 110 * wave(6 * u + 3 * v),
  ]),
  hills: paintMap(512, 256, (u, v) => Array(3).fill(127.5 + 127 * wave(8 * u) * wave(4 * v))),
};
