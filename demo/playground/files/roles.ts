import { documentKindOf } from '../../../src/integrations/editing/file-kinds.ts';
import type { Values } from '../../../src/spec/parameters.ts';

/** Words that name a kind of map wherever they stand. */
const TERMS: [RegExp, string][] = [
  [/normal|\b(nor?m?|nrm)\b/, 'normal-map'],
  [/height|bump|\b(disp|displacement|elev|elevation|dem)\b/, 'height-map'],
  [/specular|\b(spec|gloss|glossiness)\b/, 'specular-map'],
];

/** Words that may as well describe a colour map, as in ocean-world.jpg, and so count only at the end. */
const ENDINGS: [RegExp, string][] = [
  [/(night|lights)$/, 'night-map'],
  [/clouds?$/, 'cloud-map'],
  [/(spec|ocean|water)$/, 'specular-map'],
  [/\brings?$/, 'ring-texture'],
];

/** Formats that browsers cannot show count too, so that the error says what to convert them to. */
const PICTURE =
  /\.(a?png|jpe?g|jfif|gif|webp|avif|svg|bmp|ico|tiff?|hei[cf]|jxl|jp2|exr|hdr|tga|psd|dds|ktx2?|mp4|m4v|webm|ogv|mov)$/i;

const isPicture = ({ name, type }: File): boolean => /^(image|video)\//.test(type) || PICTURE.test(name);

/** Why a file cannot be a map or a poster, in words that follow a colon. A file with no extension may be anything. */
export const whyNoPicture = (file: File): string | undefined =>
  isPicture(file) || !file.name.includes('.')
    ? undefined
    : `it is ${documentKindOf(file.name) ? `${documentKindOf(file.name)}, and ` : ''}not a picture.`;

/** Why a picture is more likely a photo than a map. A square tile suits an invented world, and not a globe of countries. */
export function whyNoMap({ naturalWidth: width, naturalHeight: height }: HTMLImageElement, { surface }: Values) {
  const leastRatio = surface === 'atlas' || surface === 'dots' ? 1.9 : 0.95;
  return width / height < leastRatio
    ? `it is ${width} × ${height} px, and a map of a globe is twice as wide as it is high. To use it anyway, choose it in this field.`
    : undefined;
}

/** The attribute that a dropped file is for: `src`, a layer's, unless it is a picture. A picture's name says which map it is. */
export function roleOf(file: File): string {
  if (!isPicture(file)) return 'src';
  const words = file.name
    .replace(/\.\w+$/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\d+[kx]?|map|mask|alpha/g, ' ')
    .replace(/[^a-z]+/g, ' ')
    .trim();
  const roles = /\b(with|and|no)\b/.test(words) ? TERMS : [...TERMS, ...ENDINGS];
  return roles.find(([pattern]) => pattern.test(words))?.[1] ?? 'texture';
}

export const isDirectX = (fileName: string): boolean => /directx|dx(?![a-z])/i.test(fileName);
