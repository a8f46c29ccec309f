/**
 * WebKit applies an image's gamma and ICC profile even when told not to, which bends normals and heights. So the
 * bytes of a data map lose them before any browser decodes it.
 */

type Bytes = Uint8Array<ArrayBuffer>;

const textAt = (bytes: Bytes, start: number): string => String.fromCharCode(...bytes.subarray(start, start + 4));
const numberAt = (bytes: Bytes, start: number, length: number): number =>
  bytes.subarray(start, start + length).reduce((sum, byte) => 256 * sum + byte, 0);

/** `next` measures the chunk at an offset, and gives `null` where the pixels begin. */
function dropChunks(bytes: Bytes, first: number, next: (at: number) => { length: number; isProfile: boolean } | null) {
  const kept = [bytes.subarray(0, first)];
  let at = first;
  for (let chunk; at < bytes.length && (chunk = next(at)); at += chunk.length) {
    if (!chunk.isProfile) kept.push(bytes.subarray(at, at + chunk.length));
  }
  return [...kept, bytes.subarray(at)];
}

const barePng = (bytes: Bytes) =>
  dropChunks(bytes, 8, (at) => {
    const type = textAt(bytes, at + 4);
    const isProfile = ['gAMA', 'cHRM', 'iCCP', 'sRGB', 'cICP'].includes(type);
    return type === 'IDAT' ? null : { length: numberAt(bytes, at, 4) + 12, isProfile };
  });

const START_OF_SCAN = 0xffda;

const bareJpeg = (bytes: Bytes) =>
  dropChunks(bytes, 2, (at) =>
    bytes[at] !== 0xff || numberAt(bytes, at, 2) === START_OF_SCAN
      ? null
      : { length: numberAt(bytes, at + 2, 2) + 2, isProfile: textAt(bytes, at + 4) === 'ICC_' },
  );

/** Firefox tells a file's format from a blob's first part alone, and that is too short here. */
const joined = async (parts: Bytes[]): Promise<Blob> => new Blob([await new Blob(parts).arrayBuffer()]);

const WEBP_FLAGS = 20;
const HAS_PROFILE = 0x20;

export async function withoutColorProfile(file: Blob): Promise<Blob> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (textAt(bytes, 0) === '\x89PNG') return joined(barePng(bytes));
  if (numberAt(bytes, 0, 2) === 0xffd8) return joined(bareJpeg(bytes));
  if (textAt(bytes, 12) === 'VP8X') bytes[WEBP_FLAGS] = numberAt(bytes, WEBP_FLAGS, 1) & ~HAS_PROFILE;
  return new Blob([bytes]);
}
