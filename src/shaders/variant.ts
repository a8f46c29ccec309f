import type { Projection } from '../geo/projection.ts';
import { MAP_NAMES, type MapName } from '../spec/parameters.ts';

/** Every map but the colour map is optional, and is a layer under its parameter's name. */
export type OptionalMapName = Exclude<MapName, 'texture'>;
export const OPTIONAL_MAP_NAMES = MAP_NAMES.filter((name) => name !== 'texture');

const FEATURES = [
  'polar',
  /** Heights, from a height map or a rocky surface. */
  'terrain',
  /** The colour map holds tone and depth, which the shader paints from the palette. */
  'rock',
  /** Part of the rock is under water or lava. */
  'seas',
  /** The colour map's bands drift. */
  'bands',
  /** Generated maps may have a finer one for the ground that is in view. */
  'detail',
  /** It shines by itself, and its colour map is its palette. */
  'star',
  /** Other bodies may shade it. */
  'eclipses',
  /** So may its parent's rings. */
  'moon',
  /** Its heights cast shadows and move nothing, so no ray is marched. */
  'horizon',
  /** Its maps may be tiling ones, or be scaled. Otherwise they wrap the globe just once, which is less work to look up. */
  'repeats',
  /** Tiles may replace its colour map. */
  'tiles',
] as const;

export const FLAG_NAMES = [...OPTIONAL_MAP_NAMES, ...FEATURES];

/** The optional parts of the shader. Each set of them is one material, so a planet pays only for what it has. */
export type Variant = Readonly<Record<(typeof FLAG_NAMES)[number], boolean> & { projection: Projection }>;

export const hasRings = (variant: Variant): boolean => variant.ringTexture && variant.projection.isGlobe;

export const keyOf = (variant: Variant): string =>
  [variant.projection.name, ...FLAG_NAMES.filter((name) => variant[name])].join();

/** A shader with these draws a planet without them just as well, but not the other way round. */
const ABILITIES: readonly string[] = ['detail', 'repeats'];

/** Whether a shader draws the same planet as the one that is `needed`, short only of some variant. */
export const canStandIn = (variant: Variant, needed: Variant): boolean =>
  variant.projection === needed.projection &&
  variant.rock === needed.rock &&
  variant.star === needed.star &&
  FLAG_NAMES.every((name) =>
    ABILITIES.includes(name) ? variant[name] || !needed[name] : needed[name] || !variant[name],
  );
