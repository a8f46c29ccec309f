import type { Projection } from '../geo/projection.ts';
import { MAP_NAMES, type MapName } from '../spec/parameters.ts';

/** Every map except the colour map is optional, and has a flag and a uniform under its parameter's name. */
export type OptionalMapName = Exclude<MapName, 'texture'>;
export const OPTIONAL_MAP_NAMES = MAP_NAMES.filter((name) => name !== 'texture');

const FEATURES = [
  'polar',
  /** The planet has heights, from a height map or a generated rocky surface. */
  'terrain',
  /** The colour map holds tone and depth, which the shader paints from the palette. */
  'rock',
  /** Part of the rock is under water or lava. */
  'seas',
  /** Its seas are of lava. */
  'lava',
  /** The planet may be flattened. Without this flag it is a sphere, which is cheaper. */
  'flattened',
  /** The colour map's bands drift. */
  'bands',
  /** Generated maps may have a finer one for the ground that is in view. */
  'detail',
  /** The clouds have height and fine shapes, for a close view. */
  'cloudLayer',
  /** The body is a star: it emits light, and its colour map holds its palette. */
  'star',
  /** Other bodies may cast shadows on this one. */
  'eclipses',
  /** The body is a moon, on which its parent's rings may cast a shadow. */
  'moon',
  /** Heights cast shadows but do not displace the ground, so no ray is marched. */
  'horizon',
  /** The relief is drawn by parallax: one sample of the height map shifts the maps, and no ray is marched. */
  'parallax',
  /** The colour map is a single colour. */
  'plain',
  /** The planet has `shading="soft"` or `shading="lunar"`. */
  'soft',
  'lunar',
  /** The air is physical, and no halo. If it is `layered` too, rays that graze the planet are marched through it. */
  'physical',
  'layered',
  /** The maps may tile or be scaled. Without this flag they wrap the planet exactly once, which is cheaper. */
  'repeats',
  /** Map tiles may replace the colour map. */
  'tiles',
  /** A flat map shows the ground's heights, or its normals, in place of its colours. */
  'heights',
  'normals',
] as const;

export const FLAG_NAMES = [...OPTIONAL_MAP_NAMES, ...FEATURES];

/**
 * A projection and the optional parts of the shader. Each variant is one material, so a planet pays only for what it
 * has.
 */
export type Variant = Readonly<
  Record<(typeof FLAG_NAMES)[number], boolean> & {
    projection: Projection;
    /** The name of the shader that invents a close view's detail. */
    close?: string | undefined;
  }
>;

export const variantKey = (variant: Variant): string =>
  [
    variant.projection.name,
    ...(variant.close ? [variant.close] : []),
    ...FLAG_NAMES.filter((name) => variant[name]),
  ].join();

/** A shader with these flags can also draw a planet that lacks them, but not the other way round. */
const ABILITIES: readonly string[] = ['detail', 'repeats', 'flattened'];

/** True if a compiled variant can draw the planet while the `needed` one compiles, at worst leaving out some parts. */
export const canStandIn = (variant: Variant, needed: Variant): boolean =>
  variant.projection === needed.projection &&
  variant.rock === needed.rock &&
  variant.lava === needed.lava &&
  variant.star === needed.star &&
  variant.physical === needed.physical &&
  FLAG_NAMES.every(
    (name) =>
      name === 'layered' ||
      // A camera's altitude switches between shaded and displaced relief, where the two look alike.
      (name === 'horizon' && needed.projection.isOblique) ||
      (ABILITIES.includes(name) ? variant[name] || !needed[name] : needed[name] || !variant[name]),
  );
