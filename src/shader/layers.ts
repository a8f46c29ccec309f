import { MAP_NAMES, type MapName } from '../model/parameters.ts';

/** Every map but the colour map is optional, and is a layer under its parameter's name. */
export type LayerMapName = Exclude<MapName, 'texture'>;
export const LAYER_MAP_NAMES = MAP_NAMES.filter((name) => name !== 'texture');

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
] as const;

export const LAYER_NAMES = [...LAYER_MAP_NAMES, ...FEATURES];

/** The optional parts of the shader. Each set of them is one material, so a planet pays only for what it has. */
export type Layers = Readonly<Record<(typeof LAYER_NAMES)[number], boolean>>;

export const keyOf = (layers: Layers): string => LAYER_NAMES.filter((name) => layers[name]).join();

/** Whether a shader draws the same planet as the one that is `needed`, short only of some layers. */
export const canStandIn = (layers: Layers, needed: Layers): boolean =>
  layers.rock === needed.rock &&
  layers.star === needed.star &&
  (layers.detail || !needed.detail) &&
  LAYER_NAMES.every((name) => name === 'detail' || needed[name] || !layers[name]);
