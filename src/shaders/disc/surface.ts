import type { Float, Vec3, Vec4 } from '../nodes.ts';

/** The ground's properties at one patch. The normal is given as east, north and up. */
export interface Surface {
  albedo: Vec3;
  normal: Vec3;
  gloss: Float;
  emission: Vec3;
  /** The terrain map's texel, if the planet has heights. */
  terrain: Vec4 | null;
}
