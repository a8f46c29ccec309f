import { pointOf } from '../../geo/globe.ts';
import type { Pose } from '../../geo/pose.ts';
import { direction } from '../../core/math.ts';
import { unpackLine } from '../../core/packed-line.ts';
import type { Ring } from '../../core/place.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { COAST_GRID, COASTS } from './coasts.generated.ts';
import { parallels } from './draw.ts';
import { outlinesOf, pathOf, type Point, type Project } from './ring-path.ts';
import { withFallback, type SvgNode } from './svg.ts';

// Draws the Earth's continents on the SVG stand-in for a planet. A page downloads this only for a planet that has them.

/** The number of path units in one planet radius. */
const STEPS = 500;
const DOT_STEPS = 17;

/**
 * The land's colour in bands from north to south: ice, tundra, forest, steppe, desert and so on. `least` is the sine
 * of the latitude at which a band ends.
 */
const CLIMATES: readonly [least: number, color: string][] = [
  [0.94, '#e9edf0'],
  [0.87, '#969a86'],
  [0.72, '#6b7d52'],
  [0.56, '#98936a'],
  [0.24, '#c9b083'],
  [-0.27, '#66824a'],
  [-0.57, '#b59b70'],
  [-0.86, '#838560'],
  [-2, '#eef2f6'],
];

export const climateAt = (height: number): string => CLIMATES.find(([least]) => height >= least)?.[1] as string;

export const COAST_RINGS = COASTS.split(' ').map((ring) => unpackLine(ring, COAST_GRID));

/** The coasts on a disc. `refined` may add points to a ring before it is projected. */
export const coastOutlines = (project: Project, refined = (ring: Ring) => ring): Point[][] =>
  COAST_RINGS.flatMap((ring) => outlinesOf(refined(ring), project));

/** An SVG pattern of dots in staggered rows. `side` is their spacing. */
export const dotPattern = (id: string, side: number, fill: string): SvgNode => [
  'pattern',
  { id, width: side, height: 2 * side, patternUnits: 'userSpaceOnUse', viewBox: '0 0 2 4' },
  ...[
    [1, 1],
    [0, 3],
    [2, 3],
  ].map(([cx = 0, cy = 0]): SvgNode => ['circle', { cx, cy, r: 0.6, fill }]),
];

export function drawLand(id: string, { values: { surface, landColor } }: PlanetSettings, pose: Pose): SvgNode {
  const outlines = coastOutlines(([longitude, latitude]) => pointOf({ latitude, longitude }, pose));
  const d = pathOf(outlines, ([x, y]) => [STEPS * x, -STEPS * y]);
  const transform = `scale(${1 / STEPS})`;
  const fill = withFallback(landColor);
  const ground: SvgNode[] =
    surface === 'dots'
      ? [dotPattern(`${id}p`, DOT_STEPS, fill), ['circle', { r: STEPS, transform, fill: `url(#${id}p)` }]]
      : surface === 'atlas'
        ? [['circle', { r: 1, fill }]]
        : parallels(`${id}p`, direction(0, 90 - pose.latitude), 1, (height) => [climateAt(height)]);
  return [
    'g',
    { class: 'land', 'clip-path': `url(#${id})` },
    ['clipPath', { id }, ['path', { d, transform, 'clip-rule': 'evenodd' }]],
    ...ground,
  ];
}
