import type { Ring } from '../../core/place.ts';
import type { Spot } from '../../marks/mark.ts';
import type { SvgNode } from './svg.ts';

/** The unit of the marks' SVG is a tenth of a CSS pixel, so that paths can have whole numbers. */
export const TENTHS = 10;

/** The attributes that give a `<path>` its shape. */
export interface Trace {
  readonly d: string;
  readonly 'clip-path'?: string;
}

/** Turns geometry on the ground into SVG paths for one view, and cuts off what the view does not show. */
export interface Tracer {
  /** The clip paths that the traces refer to. */
  readonly clips: readonly SvgNode[];
  /** The shade to lay over the land, if there is one. */
  readonly night?: readonly SvgNode[];
  /**
   * Closed rings that may run either way, with edges that are straight in longitude and latitude. The traces of holes run
   * against the others, so that polygons may overlap in one path.
   */
  areas(outers: readonly Ring[], holes: readonly Ring[]): Trace[];
  lines(lines: readonly (readonly Spot[])[]): Trace[];
  /** Small triangles, each as three unit vectors. */
  triangles(triangles: readonly (readonly ArrayLike<number>[])[]): Trace[];
}

/** A `<path>` for each trace that is not empty. */
export const pathsOf = (traces: readonly Trace[], look: SvgNode[1]): SvgNode[] =>
  traces.filter(({ d }) => d).map((trace) => ['path', { ...trace, ...look }]);
