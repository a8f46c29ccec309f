/* oxlint-disable no-control-regex */

/** File formats by their signatures: the first bytes, a character for each. */

/** What map sites and game engines hand out, and some or all browsers cannot read. */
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
  ZIP: /^PK\x03/,
};

/** For a file that the browser has refused. */
export function whyUnreadable(signature: string): string | undefined {
  const [format] = Object.entries(FOREIGN_FORMATS).find(([, pattern]) => pattern.test(signature)) ?? [];
  return format && `this browser does not read ${format} files. Convert it to PNG, JPEG or WebP.`;
}

/** WebM, Ogg, or an MP4 whose brand is not that of a still image. */
export const isVideo = (signature: string): boolean =>
  /^(\x1aE\xdf\xa3|OggS|.{4}ftyp(?!avi[fs]|he[iv]|mif1))/s.test(signature);
