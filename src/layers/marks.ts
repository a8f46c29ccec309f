import { arcMark } from './arcs/arcs.ts';
import { barMark } from './bars/bars.ts';
import { heatMark } from './heat/heat.ts';
import type { Mark } from './mark.ts';
import { pathMark } from './paths/paths.ts';
import { pointMark } from './points/points.ts';
import { regionMark } from './regions/regions.ts';

/** Drawn in this order, and picked in the opposite one. */
export const MARKS: readonly Mark[] = [regionMark, heatMark, pathMark, arcMark, barMark, pointMark];
