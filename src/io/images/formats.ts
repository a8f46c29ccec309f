/* oxlint-disable no-control-regex */
import { ProblemError } from '../../core/problems.ts';

/** Detects file formats by their signature: the first bytes, as one character per byte. */

/** Formats that are common on map sites and in game engines, but that some or all browsers cannot read. */
const FOREIGN_FORMATS = {
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  KTX2: /^\xabKTX 20/,
  KTX: /^\xabKTX 11/,
  DDS: /^DDS /,
  OpenEXR: /^v\/1\x01/,
  'Radiance HDR': /^#\?R/,
  Photoshop: /^8BPS/,
  'JPEG 2000': /^.{4}jP {2}/s,
  'JPEG XL': /^(\xff\n|.{4}JXL )/s,
  HEIC: /^.{4}ftyp(he[iv]|mif1)/s,
  PDF: /^%PDF/,
};

/** Explains why the browser refused an image, if its signature shows the reason. */
export function formatError(signature: string): ProblemError | undefined {
  if (signature.startsWith('PK\x03'))
    return new ProblemError('not-an-image', 'it is a ZIP archive or an office document, not an image.');
  const [format] = Object.entries(FOREIGN_FORMATS).find(([, pattern]) => pattern.test(signature)) ?? [];
  if (!format) return undefined;
  const message = `this browser does not read ${format} files. Convert it to PNG, JPEG or WebP.`;
  return new ProblemError('unsupported-image', message, { values: { format } });
}

/** True for WebM, Ogg and MP4, but not for still images in an MP4-style container, such as AVIF and HEIC. */
export const isVideo = (signature: string): boolean =>
  /^(\x1aE\xdf\xa3|OggS|.{4}ftyp(?!avi[fs]|he[iv]|mif1))/s.test(signature);
