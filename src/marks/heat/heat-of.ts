import type { Drawing } from '../../data/drawing.ts';
import type { HeatMap } from './density.ts';

/** The heat map that the mark's `derive()` made for a layer. */
export const heatOf = ({ derived }: Drawing): HeatMap => derived.heat as HeatMap;
