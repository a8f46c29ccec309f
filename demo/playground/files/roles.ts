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

/** Workbooks count too, so that the error says what to save them as. */
const DATA = /\.(csv|tsv|tab|txt|dat|(geo|topo|nd)?json|xlsx?|ods|numbers|zip|km[lz]|gpx)$/i;

/** The attribute that a dropped file is for, by its name: `src` is a layer's. Any that is not known is the colour map. */
export function roleOf(fileName: string): string {
  if (DATA.test(fileName)) return 'src';
  const words = fileName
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
