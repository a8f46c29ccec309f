import { zipSync } from 'fflate';
import { asBytes } from '../bench/pages/archive-files.js';

export { projected, shapefile, WGS_84, workbook } from '../bench/pages/archive-files.js';

/** A zip archive of texts or bytes, by their paths. */
export const zipped = (files, options) => Buffer.from(zipSync(asBytes(files), options));

/** A polygon of a shapefile, whose outer ring runs clockwise. */
export const rectangle = (west, south, east, north) => [
  [
    [west, south],
    [west, north],
    [east, north],
    [east, south],
    [west, south],
  ],
];
