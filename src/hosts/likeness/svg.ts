/** An SVG element as plain data, so that a server can write it out and a page can build it with no `innerHTML`. */
export type SvgNode = readonly [tag: string, attributes: Record<string, string | number>, ...children: SvgNode[]];

/**
 * The grey for a colour that is not known yet, and for an undefined custom property, which would otherwise paint
 * black.
 */
export const UNKNOWN_COLOR = '#9a9da3';

/** Gives each `var()` in a colour a fallback. */
export const withFallback = (color: string): string => color.replace(/var\((--[\w-]+)\)/g, `var($1,${UNKNOWN_COLOR})`);

export type Stop = readonly [offset: number, color: string, opacity?: number];

/** A radial gradient around the origin, with a radius of 1 unless `shape` says otherwise. */
export const gradient = (id: string, stops: readonly Stop[], shape: SvgNode[1] = {}): SvgNode => [
  'radialGradient',
  { id, gradientUnits: 'userSpaceOnUse', cx: 0, cy: 0, r: 1, ...shape },
  ...stops.map(([offset, color, opacity = 1]): SvgNode => [
    'stop',
    { offset, 'stop-color': withFallback(color), 'stop-opacity': opacity },
  ]),
];
