import { arcMark } from './arc/arcs.ts';
import { barMark } from './bar/bars.ts';
import { heatMark } from './heat/heat.ts';
import type { Mark } from './mark.ts';
import { pathMark } from './line/paths.ts';
import { pointMark } from './point/points.ts';
import { regionMark } from './region/regions.ts';

/** Drawn in this order, and picked in the opposite one. */
export const MARKS: readonly Mark[] = [regionMark, heatMark, pathMark, arcMark, barMark, pointMark];
