/**
 * Strips colour profiles from PNG, JPEG and WebP files before they are decoded. WebKit applies gamma and ICC profiles
 * even when told not to, which distorts normal maps and height maps.
 */

type Bytes = Uint8Array<ArrayBuffer>;

const textAt = (bytes: Bytes, start: number): string => String.fromCharCode(...bytes.subarray(start, start + 4));
const numberAt = (bytes: Bytes, start: number, length: number): number =>
  bytes.subarray(start, start + length).reduce((sum, byte) => 256 * sum + byte, 0);

/**
 * Removes the profile chunks. `next` describes the chunk at an offset, or returns `null` where the pixel data starts.
 */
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

/**
 * Joins the parts into one buffer. Firefox detects a blob's format from its first part alone, which is too short here.
 */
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
