import { gzipSync } from 'node:zlib';
import { zxyToTileId } from 'pmtiles';

// Writes a PMTiles file of version 3, for the demo and the tests. The library only reads them.

const HEADER_BYTES = 127;
const TYPES = { mvt: 1, png: 2, jpeg: 3, webp: 4 };
const [NONE, GZIP] = [1, 2];

function varint(number) {
  return number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];
}

/** A run of 0 points to a leaf directory. */
function directoryOf(entries) {
  const columns = [
    entries.length,
    ...entries.map(({ id }, index) => id - (entries[index - 1]?.id ?? 0)),
    ...entries.map(({ run }) => run),
    ...entries.map(({ bytes }) => bytes.length),
    ...entries.map(({ offset }) => offset + 1),
  ];
  return gzipSync(Uint8Array.from(columns.flatMap(varint)));
}

function oneAfterAnother(entries) {
  let end = 0;
  return entries.map((entry) => ({ ...entry, offset: (end += entry.bytes.length) - entry.bytes.length }));
}

/** `tiles` are `{z, x, y, bytes}`, and `bounds` west, south, east and north. */
export function pmtilesOf(tiles, { type, metadata = {}, bounds = [-180, -85, 180, 85], leafSize = 4096 }) {
  const entries = oneAfterAnother(
    tiles.map(({ z, x, y, bytes }) => ({ id: zxyToTileId(z, x, y), run: 1, bytes })).sort((a, b) => a.id - b.id),
  );
  const leaves = oneAfterAnother(
    Array.from({ length: entries.length > leafSize ? Math.ceil(entries.length / leafSize) : 0 }, (_, index) => {
      const own = entries.slice(index * leafSize, (index + 1) * leafSize);
      return { id: own[0].id, run: 0, bytes: directoryOf(own) };
    }),
  );
  const sections = oneAfterAnother(
    [
      directoryOf(leaves.length > 0 ? leaves : entries),
      gzipSync(JSON.stringify(metadata)),
      ...[leaves, entries].map((each) => Buffer.concat(each.map(({ bytes }) => bytes))),
    ].map((bytes) => ({ bytes })),
  );
  const levels = tiles.map(({ z }) => z);
  const header = Buffer.alloc(HEADER_BYTES);
  header.write('PMTiles\x03', 'latin1');
  [
    ...sections.flatMap(({ offset, bytes }) => [HEADER_BYTES + offset, bytes.length]),
    ...Array(3).fill(tiles.length),
  ].forEach((number, index) => header.writeBigUInt64LE(BigInt(number), 8 + 8 * index));
  header.set([1, GZIP, NONE, TYPES[type], Math.min(...levels), Math.max(...levels)], 96);
  bounds.forEach((degrees, index) => header.writeInt32LE(Math.round(degrees * 1e7), 102 + 4 * index));
  header[118] = Math.min(...levels);
  [0, 1].forEach((axis) => header.writeInt32LE(Math.round((bounds[axis] + bounds[axis + 2]) * 5e6), 119 + 4 * axis));
  return Buffer.concat([header, ...sections.map(({ bytes }) => bytes)]);
}
