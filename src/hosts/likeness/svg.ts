/** An SVG element as plain data, so that a server can write it out and a page can build it with no `innerHTML`. */
export type SvgNode = readonly [tag: string, attributes: Record<string, string | number>, ...children: SvgNode[]];

/** For what is not known yet, and for a token that the page lacks, which would paint black. */
export const UNKNOWN_COLOR = '#9a9da3';

export const paintOf = (color: string): string => color.replace(/var\((--[\w-]+)\)/g, `var($1,${UNKNOWN_COLOR})`);

export type Stop = readonly [offset: number, color: string, opacity?: number];

/** Around the origin, with a radius of 1 unless `shape` says otherwise. */
export const gradient = (id: string, stops: readonly Stop[], shape: SvgNode[1] = {}): SvgNode => [
  'radialGradient',
  { id, gradientUnits: 'userSpaceOnUse', cx: 0, cy: 0, r: 1, ...shape },
  ...stops.map(([offset, color, opacity = 1]): SvgNode => [
    'stop',
    { offset, 'stop-color': paintOf(color), 'stop-opacity': opacity },
  ]),
];
