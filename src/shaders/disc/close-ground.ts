import type { Vec2, Vec3, Vec4 } from '../nodes.ts';
import type { Variant } from '../variant.ts';
import type { Lookup } from './mapping.ts';
import type { Patch } from './sphere.ts';
import type { Surface } from './surface.ts';

/** The directions to the sun and to the eye, as east, north and up. */
export interface Sightlines {
  readonly light: Vec3;
  readonly eye: Vec3;
}

/** Invents what is too small for a world's maps. The code is in `shaders/close/`, which only a close view downloads. */
export interface CloseShader {
  /** Unique among these shaders, since materials are cached by it. */
  readonly name: string;
  at(patch: Patch, lines: Sightlines, variant: Variant): CloseDetail;
}

/** The shaders that have been downloaded, by name. */
export const closeShaders = new Map<string | undefined, CloseShader>();

/** The invented detail of one patch of ground. */
export interface CloseDetail {
  /** How far east and north to read the maps. It is less than a texel, and hides their grid. */
  readonly walk: Vec2;
  /** Adds the detail to the surface that the maps describe. `texel` is the ground's colour, with any seas in its alpha. */
  refine(surface: Surface, texel: Vec4, lookup: Lookup): void;
  /** Replaces the night map's colour. Called after `refine()`. */
  lights?(lookup: Lookup): Vec3;
  /** Replaces the sun's reflection on the sea, which `distant` gives from afar. `refine()` has then set the gloss. */
  glint?(distant: () => Vec3, half: Vec3): Vec3;
}
