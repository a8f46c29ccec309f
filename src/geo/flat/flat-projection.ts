import type { Projected, Projection } from '../projection.ts';

/** A projection that lays all the ground out flat, with north up. It ignores a pose's tilt and flattening. */
export interface FlatProjection extends Projection {
  /** How much the map stretches the ground eastward and northward at the place looked at. */
  scaleAt(latitude: number): [across: number, up: number];
}

/** The result for a flat map's projector to fill in. Ground is seen from above, and altitude points up the screen. */
export const flatResult = (): Projected => ({ x: 0, y: 0, facing: 1, isOccluded: false, areaScale: 1, heightScale: 1 });
