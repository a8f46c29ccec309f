import { arcMark } from './arcs/arcs.ts';
import { countryMark } from './countries/countries.ts';
import type { Mark } from './mark.ts';
import { pathMark } from './paths/paths.ts';
import { pointMark } from './points/points.ts';
import { polygonMark } from './polygons/polygons.ts';

/** Drawn in this order, and picked in the opposite one. */
export const MARKS: readonly Mark[] = [countryMark, polygonMark, pathMark, arcMark, pointMark];
